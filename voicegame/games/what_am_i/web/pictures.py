"""Figures and questions as pictures for buttons."""

import tomllib
from collections.abc import Iterable
from functools import cache, reduce
from importlib.resources import files
from operator import add
from typing import Any

from voicegame.games.what_am_i.deck import LETTER, Deck, parts
from voicegame.games.what_am_i.web.looks import Look, look_of, looks
from voicegame.ui.web.parts import Drawing, Picture, token

MOST_EXAMPLES = 2  # figures beside a home-made question's token


def drawn(shown: Iterable[Look]) -> Picture:
    return Picture(drawings=tuple(Drawing(f"{__package__}/figure.html", "figure", (look,)) for look in shown))


def question_picture(deck: Deck, question: str) -> Picture:
    if question.startswith(LETTER):
        return Picture(("🔤", *question.split(":")[1].upper().split("/")))
    return reduce(add, (_trait_picture(deck, trait) for trait in parts(question)[1]))


def _trait_picture(deck: Deck, name: str) -> Picture:
    """A home-made question has its column's token, and some figures for which the answer is yes."""
    trait = deck.traits.get(name)
    if trait is None or not trait.text:
        return drawn(map(look_of, _built_in(name).split()))
    examples = [look for figure, look in looks(deck).items() if figure in trait.yes]
    return token(list(deck.traits).index(name)) + drawn(examples[:MOST_EXAMPLES]).framed("small")


def _built_in(name: str) -> str:
    table = _table()
    comparison, _, yardstick = name.partition("-than-")
    if comparison in table["comparisons"] and yardstick in table["yardsticks"]:
        return f"{table['comparisons'][comparison]} {table['yardsticks'][yardstick]}"
    return str(table["traits"].get(name, ""))


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "questions.toml").read_text(encoding="utf-8"))
