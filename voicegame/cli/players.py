"""`voicegame players`: who plays on this machine, how they are doing, and forgetting them."""

import click

from voicegame.cli.teach import teach
from voicegame.ui.usage import usage


@click.group(invoke_without_command=True, help=usage("usage-players-command"))
def players() -> None: ...


players.add_command(teach)
