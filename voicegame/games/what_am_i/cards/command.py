"""`voicegame deck print`: cards to cut out, so that a child can hold their secret."""

from pathlib import Path

import click

from voicegame.core.message import Problem, say
from voicegame.games.paper.files import why_not_written, write_over
from voicegame.games.paper.sizes import SIZES, usual_size
from voicegame.games.what_am_i.deck import BIG, Deck, built_in_content, built_in_decks
from voicegame.games.what_am_i.home_made.choosing import find_deck
from voicegame.games.what_am_i.home_made.deck_file import read_deck
from voicegame.games.what_am_i.home_made.photos import read_photos, without_photos
from voicegame.games.what_am_i.setting_up import MIXED, MIXED_FROM, deck_names
from voicegame.language.wording import Wording
from voicegame.storage.language_choice import chosen_language
from voicegame.ui.command_line import Command
from voicegame.ui.usage import usage


@click.command("print", cls=Command, help=usage("usage-deck-print"))
@click.argument("name", metavar="[DECK]", default="default")
@click.option("--out", required=True, metavar="FILE", help=usage("usage-deck-print-out"))
@click.option("--page", type=click.Choice(list(SIZES), case_sensitive=False), help=usage("usage-sheet-page"))
@click.option("--lang", metavar="CODE", help=usage("usage-deck-print-lang"))
def print_cards(name: str, out: str, page: str | None, lang: str | None) -> None:
    from voicegame.games.what_am_i.cards.layout import cards_pdf

    wording = Wording(chosen_language(lang))
    if Path(out).suffix.lower() != ".pdf":
        raise Problem(say("cards-bad-ending", file=out))
    if name in deck_names():
        content, folder = built_in_content(_figures(name)), Path()
    else:
        file = find_deck(name, Path())
        content, folder = read_deck(file, wording.code), file.parent
    photos, unused = read_photos(content, folder)
    pdf = cards_pdf(Deck.from_content(without_photos(content)), photos, wording, page or usual_size())
    try:
        write_over(Path(out), pdf)
    except OSError as error:
        raise Problem(say("paper-not-written", file=out, why=why_not_written(error))) from error
    for note in unused:
        click.echo(wording.text(note), err=True)


def _figures(name: str) -> list[str]:
    """All that a round with this built-in deck may have."""
    decks = built_in_decks()
    return [figure for deck in {BIG: tuple(decks), MIXED: MIXED_FROM}.get(name, (name,)) for figure in decks[deck]]
