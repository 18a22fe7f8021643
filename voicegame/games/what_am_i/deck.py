"""A deck: its figures, and what is true of each.

A question is a trait's id, two joined by | (or) or & (and), or `letter:b/c:banana,bicycle,cowboy`. That last form
carries its own figures because names, unlike saves, depend on the language.
"""

from __future__ import annotations

import tomllib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import Any

PEOPLE = "people"  # the deck whose figures have first names
BIG = "big"  # all the built-in decks together
LETTER = "letter:"
NEGATED = "!"  # before a question as it was heard; the game always asks it the plain way round


class Fact(StrEnum):
    YES = "yes"
    NO = "no"
    DEPENDS = "sometimes"


_WEAKEST_FIRST = (Fact.NO, Fact.DEPENDS, Fact.YES)


@dataclass(frozen=True)
class Trait:
    yes: frozenset[str]
    sometimes: frozenset[str]
    simple: bool  # a four-year-old knows it for sure
    text: str | None  # the question, in a home-made deck
    also: tuple[str, ...] = ()  # other ways to ask that


@dataclass(frozen=True)
class Deck:
    figures: tuple[str, ...]
    traits: Mapping[str, Trait]
    own: Mapping[str, Mapping[str, str]]  # a home-made figure's name, description and picture

    @classmethod
    def from_content(cls, content: Mapping[str, Any]) -> Deck:
        traits = {
            name: Trait(
                frozenset(trait["yes"]),
                frozenset(trait["sometimes"]),
                trait["simple"],
                trait.get("text"),
                tuple(trait.get("also", ())),
            )
            for name, trait in content["traits"].items()
        }
        return cls(tuple(content["figures"]), traits, content.get("own", {}))

    def is_person(self, figure: str) -> bool:
        return figure not in self.own and figure in _data("decks")["decks"][PEOPLE].split()

    def knows(self, question: str) -> bool:
        if question.startswith(LETTER):
            return question.count(":") == 2
        return all(part in self.traits for part in parts(question)[1])

    def fact(self, figure: str, question: str, *, settled: bool = False) -> Fact:
        """`settled` turns "it depends" into the answer that most figures give, which tells the least."""
        if trait := self.traits.get(question):
            if figure not in trait.sometimes:
                return Fact.YES if figure in trait.yes else Fact.NO
            mostly_yes = 2 * len(trait.yes) >= len(self.figures) - len(trait.sometimes)
            return Fact.DEPENDS if not settled else Fact.YES if mostly_yes else Fact.NO
        if question.startswith(LETTER):
            return Fact.YES if figure in question.split(":")[2].split(",") else Fact.NO
        joiner, traits = parts(question)
        strongest_or_weakest = max if joiner == "|" else min
        facts = (self.fact(figure, part, settled=settled) for part in traits)
        return strongest_or_weakest(facts, key=_WEAKEST_FIRST.index)

    def fitting(self, figures: Iterable[str], question: str, answer: Fact) -> tuple[str, ...]:
        """The figures whose windows stay open: "it depends" fits either answer."""
        return tuple(figure for figure in figures if self.fact(figure, question) in (answer, Fact.DEPENDS))


def parts(question: str) -> tuple[str, list[str]]:
    joiner = "|" if "|" in question else "&"
    return joiner, question.split(joiner)


@cache
def _data(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / f"{name}.toml").read_text(encoding="utf-8"))


def built_in_decks() -> dict[str, list[str]]:
    return {deck: figures.split() for deck, figures in _data("decks")["decks"].items()}


def built_in_traits() -> list[str]:
    return list(_data("decks")["traits"])


def absent_figures(deck: Deck) -> list[str]:
    """Built-in figures that a player may think of, but that are not on this board.

    A first name is left out where no figure has one: there it is far likelier someone in the room.
    """
    decks = built_in_decks()
    if not any(map(deck.is_person, deck.figures)):
        del decks[PEOPLE]
    return [figure for figures in decks.values() for figure in figures if figure not in deck.figures]


def built_in_content(figures: Collection[str]) -> dict[str, Any]:
    decks = built_in_decks()
    in_play = [name for name, its_figures in decks.items() if any(figure in figures for figure in its_figures)]

    def listed(words: str) -> list[str]:
        return [figure for word in words.split() for figure in (decks[word[1:]] if word[0] == "@" else [word])]

    traits = {
        name: {
            "yes": listed(row["yes"]),
            "sometimes": listed(row.get("sometimes", "")),
            "simple": row.get("simple") in (True, *in_play),
        }
        for name, row in _data("decks")["traits"].items()
    }
    return narrowed({"figures": list(figures), "traits": traits}, figures)


def narrowed(content: Mapping[str, Any], figures: Collection[str]) -> dict[str, Any]:
    """The deck with only some of its figures."""

    def among(listed: Iterable[str]) -> list[str]:
        return [figure for figure in listed if figure in figures]

    traits = {
        name: {**trait, "yes": among(trait["yes"]), "sometimes": among(trait["sometimes"])}
        for name, trait in content["traits"].items()
    }
    return {**content, "figures": among(content["figures"]), "traits": traits}
