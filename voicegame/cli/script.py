"""`voicegame script`."""

from pathlib import Path

import click

from voicegame.core.resources import shipped
from voicegame.scripting.parse import parse_script, read_script
from voicegame.scripting.player import Mismatch
from voicegame.scripting.runner import run_script
from voicegame.scripting.steps import Script
from voicegame.ui.command_line import Command
from voicegame.ui.terminal import Terminal
from voicegame.ui.usage import command_line_wording, usage

MISMATCH_EXIT_CODE = 1


@click.command(cls=Command, help=usage("usage-script"))
@click.argument("file", type=Path)
@click.option("--record", type=Path, metavar="OUT.wav", help=usage("usage-script-record"))
@click.option("--json", "as_json", is_flag=True, help=usage("usage-script-json"))
def script(file: Path, record: Path | None, as_json: bool) -> None:
    try:
        run_script(_find(file), Terminal(as_json), record)
    except Mismatch as mismatch:
        click.echo(command_line_wording().text(mismatch.message), err=True)
        raise click.exceptions.Exit(MISMATCH_EXIT_CODE) from mismatch


def _find(file: Path) -> Script:
    if file == Path("demo") and not file.is_file():
        return parse_script((shipped("examples") / "demo.txt").read_text(encoding="utf-8"), "demo", Path())
    return read_script(file)
