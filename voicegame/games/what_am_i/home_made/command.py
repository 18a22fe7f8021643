"""`voicegame deck`: a workbook to fill in, and what the game makes of a home-made deck."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from voicegame.core.message import Listing, Message, say
from voicegame.games.what_am_i.cards.command import print_cards
from voicegame.games.what_am_i.deck import Deck, Fact
from voicegame.games.what_am_i.home_made.deck_file import check_deck
from voicegame.games.what_am_i.home_made.photos import read_photos
from voicegame.games.what_am_i.home_made.template import write_template
from voicegame.language.wording import Wording
from voicegame.storage.language_choice import chosen_language
from voicegame.ui.command_line import Group
from voicegame.ui.usage import usage


@click.group(cls=Group, help=usage("usage-deck-group"))
@click.pass_context
def deck(context: click.Context) -> None:
    context.default_map = dict.fromkeys(deck.commands, context.default_map)  # a --lang from before the command


deck.add_command(print_cards)


@deck.command(help=usage("usage-deck-check"))
@click.argument("file", type=Path)
@click.option("--lang", metavar="CODE", help=usage("usage-deck-lang"))
def check(file: Path, lang: str | None) -> None:
    wording = Wording(chosen_language(lang))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a pipe on Windows cannot carry emoji
    content, notes = check_deck(file, wording.code)
    _, unused_photos = read_photos(content, file.parent)
    for line in (*_report(content), *notes, *unused_photos):
        click.echo(wording.text(line).rstrip())


@deck.command(help=usage("usage-deck-new"))
@click.argument("file", type=Path)
@click.option("--lang", metavar="CODE", help=usage("usage-deck-lang"))
def new(file: Path, lang: str | None) -> None:
    wording = Wording(chosen_language(lang))
    click.echo(wording.text(say("deck-written", file=str(write_template(file, wording.code)))))


def _report(content: dict[str, Any]) -> Iterator[Message]:
    checked, own = Deck.from_content(content), content["own"]
    yield say("deck-fine", figures=len(own), questions=len(content["traits"]))
    for figure in own.values():
        name = f"{figure['name']} {figure['picture']}".rstrip()
        yield say("deck-figure", name=name, about=figure["about"]) if figure["about"] else say("deck-text", text=name)
    for question, trait in content["traits"].items():
        yield say("deck-text", text=trait["text"])
        for fact in Fact:
            if names := tuple(own[figure]["name"] for figure in own if checked.fact(figure, question) is fact):
                yield say("deck-facts", fact=fact.value, names=Listing(names))
