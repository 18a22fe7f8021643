"""Where a round stands, as anyone may see it.

There are two sides: a person each, or all the people against the computer. A side's open windows are never stored:
they follow from its clues.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from voicegame.core.game import Action, Setup
from voicegame.games.what_am_i.deck import Deck, Fact


def ask(question: str) -> Action:
    return Action("ask", (question,))


def guess(figure: str) -> Action:
    return Action("guess", (figure,))


class Phase(Enum):
    DEAL = auto()
    PICK = auto()
    ASK = auto()
    ANSWER = auto()
    BY_NAME = auto()  # the asker moves windows after a question that the game does not know
    REVEAL = auto()  # no figure fits a person's answers
    MEND = auto()
    OVER = auto()


@dataclass(frozen=True)
class Clue:
    """A question or guess with its answer, or a window moved by name. None is "I don't know"."""

    asked: Action
    answer: Fact | None

    def fits(self, deck: Deck, figure: str) -> bool:
        if self.answer is None:
            return True
        if self.asked.verb == "ask":
            return bool(deck.fitting([figure], self.asked.args[0], self.answer))
        return (figure in self.asked.args) == (self.answer is Fact.YES)


@dataclass(frozen=True)
class View:
    setup: Setup
    deck: Deck
    phase: Phase
    asker: int  # a side
    level: str
    clues: tuple[tuple[Clue, ...], ...] = ((), ())  # by the side that asked
    pending: Action | None = None  # what waits for an answer, or the figure that was revealed
    mends: int = 0
    winners: tuple[int, ...] = ()  # seats

    @property
    def answerer(self) -> int:
        return 1 - self.asker

    @property
    def pairing(self) -> str:
        """Who guesses: `both`, only the `people`, only the `computer`, or a `pair` of people with no computer."""
        return self.setup.options["guesser"] if len(self.setup.people) < len(self.setup.seats) else "pair"

    @property
    def is_race(self) -> bool:
        return self.pairing in ("both", "pair")

    @property
    def scorers(self) -> tuple[int, ...]:
        """The winners, unless only the computer guessed: then nobody was playing against it."""
        return () if self.pairing == "computer" else self.winners

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side. The first seat's side comes first."""
        people, seats = self.setup.people, range(len(self.setup.seats))
        if self.pairing == "pair":
            return tuple((seat,) for seat in seats)
        return tuple(sorted((people, tuple(seat for seat in seats if seat not in people))))

    def is_computer(self, side: int) -> bool:
        return self.sides[side][0] not in self.setup.people

    def guesses(self, side: int) -> bool:
        return self.pairing != ("people" if self.is_computer(side) else "computer")

    def speaker(self, side: int) -> int:
        """The seat that speaks for a side now. People who play together take turns."""
        seats, counted = self.sides[side], side if self.guesses(side) else 1 - side
        return seats[(len(self.clues[counted]) + self.setup.round) % len(seats)]

    @property
    def people_side(self) -> int:
        """The side of the people who are being spoken to."""
        if self.pairing == "pair":
            return self.answerer if self.phase in (Phase.ANSWER, Phase.REVEAL, Phase.MEND) else self.asker
        return int(self.is_computer(0))

    def open(self, side: int) -> tuple[str, ...]:
        return self._open[side]

    def against(self, side: int, figure: str) -> list[Clue]:
        """The clues that close a figure's window. Opening it by name overrules those before."""
        found: list[Clue] = []
        for clue in self.clues[side]:
            if clue.asked.verb == "open" and figure in clue.asked.args:
                found = []
            elif not clue.fits(self.deck, figure):
                found.append(clue)
        return found

    def unasked(self, side: int) -> list[str]:
        asked = {clue.asked.args[0] for clue in self.clues[side] if clue.asked.verb == "ask"}
        return [question for question in self.deck.traits if question not in asked]

    def tells_nothing(self, side: int, question: str) -> bool:
        return len({self.deck.fact(figure, question) for figure in self.open(side)}) == 1

    @cached_property
    def _open(self) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(f for f in self.deck.figures if not self.against(side, f)) for side in (0, 1))
