"""`voicegame sheet`: a sheet or a colored picture to print."""

from pathlib import Path

import click

from voicegame.core.message import Listing, Problem, say
from voicegame.games.color_it.artwork import Artwork
from voicegame.games.color_it.names import sheet_name
from voicegame.games.color_it.printing.files import rendered_picture
from voicegame.games.color_it.printing.layout import LARGE, USUAL, blank_page
from voicegame.games.color_it.printing.pdf import to_pdf
from voicegame.games.color_it.printing.stored import stored_pictures
from voicegame.games.color_it.printing.svg import to_svg
from voicegame.games.color_it.sheet import SHEETS, built_in
from voicegame.games.paper.files import why_not_written, write_over
from voicegame.games.paper.sizes import SIZES, usual_size
from voicegame.language.wording import Wording
from voicegame.storage.home import home
from voicegame.storage.language_choice import chosen_language
from voicegame.ui.command_line import Command
from voicegame.ui.usage import usage

_FORMATS = {".pdf": to_pdf, ".svg": to_svg}


@click.command(cls=Command, help=usage("usage-sheet"))
@click.argument("name", type=click.Choice(SHEETS, case_sensitive=False))
@click.option("--out", required=True, metavar="FILE", help=usage("usage-sheet-out"))
@click.option("--page", type=click.Choice(list(SIZES), case_sensitive=False), help=usage("usage-sheet-page"))
@click.option("--large", is_flag=True, help=usage("usage-sheet-large"))
@click.option("--player", metavar="NAME", help=usage("usage-sheet-player"))
@click.option("--lang", metavar="CODE", help=usage("usage-sheet-lang"))
def sheet(name: str, out: str, page: str | None, large: bool, player: str | None, lang: str | None) -> None:
    wording = Wording(chosen_language(lang))
    render = _FORMATS.get(Path(out).suffix.lower())
    if render is None:
        raise Problem(say("paper-bad-ending", file=out))
    size, style = page or usual_size(), LARGE if large else USUAL
    if player is None:
        content, nameless = render(blank_page(built_in(name), wording, size, style)), False
    else:
        content, nameless = rendered_picture(_latest_picture(name, player), render, wording, size, style)
    try:
        write_over(Path(out), content)
    except OSError as error:
        raise Problem(say("paper-not-written", file=out, why=why_not_written(error))) from error
    if nameless:
        click.echo(wording.text(say("paper-name-left-off")), err=True)


def _latest_picture(name: str, player: str) -> Artwork:
    pictures = [picture for picture in stored_pictures(home()) if picture.sheet == name]
    if found := next((picture for picture in pictures if picture.is_by(player)), None):
        return found
    others = tuple(say("quoted", words=other) for other in dict.fromkeys(picture.player for picture in pictures))
    raise Problem(
        say("paper-no-picture", sheet=sheet_name(name), player=player, others=Listing(others), count=len(others))
    )
