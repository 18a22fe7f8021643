"""`voicegame best-take`."""

import click
from voicegame.games.last_stone import GAME

from voicegame.core.talk import Wishes
from voicegame.ui.usage import usage


@click.command(help=usage("usage-best-take"))
@click.argument("stones", type=click.IntRange(1))
def best_take(stones):
    match = GAME.new_match(Wishes(0, options={"stones": str(stones)}))
    click.echo(GAME.bot(match.view, match.draw("bot", 0)))
