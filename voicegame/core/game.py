"""What every game is: a pure state machine over frozen state."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Protocol, TypeAlias, TypeVar

from voicegame.core.message import Message


class Effect:
    """Something that a player's words make happen."""


@dataclass(frozen=True)
class Action(Effect):
    """A move. Dice and deals are actions too."""

    verb: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *self.args))


class Event:
    """Something that a move brought about. Every event is put into words."""


class SeatEvent(Event):
    """Belongs to a seat that need not have made the move, as a roll does."""

    seat: int


@dataclass(frozen=True)
class RoundEnded(Event):
    winners: tuple[int, ...]  # none when the round was abandoned
    scored: bool = True  # not when the winner had no rival


@dataclass(frozen=True)
class Seat:
    name: str
    is_bot: bool = False


JOIN = "join"  # the verb of the one move that holds a name


@dataclass(frozen=True)
class Joined(Event):
    seat: Seat  # after the others


@dataclass(frozen=True)
class Setup:
    """What a round begins with, as anyone may see it. The seed is not here: it would give the secrets away."""

    game: str
    seats: tuple[Seat, ...]
    options: Mapping[str, str] = field(default_factory=dict)
    content: Mapping[str, Any] = field(default_factory=dict)  # the round's own copy of its deck or sheet
    round: int = 0
    wins: tuple[int, ...] = ()  # by seat, before this round
    bests: Mapping[str, int] = field(default_factory=dict)  # personal bests by player key, before this round

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if not seat.is_bot)

    def score(self, winners: Sequence[int] = ()) -> tuple[int, ...]:
        before = self.wins or (0,) * len(self.seats)
        return tuple(wins + (seat in winners) for seat, wins in enumerate(before))

    def next_round(self, winners: Sequence[int]) -> Setup:
        return replace(self, round=self.round + 1, wins=self.score(winners))


Draw: TypeAlias = Callable[[str, int], Random]  # by purpose, and a count within the round


def drawing(seed: int, setup: Setup) -> Draw:
    """Randomness that depends on nothing a player can take back, so that undo cannot re-roll."""
    return lambda purpose, number: Random(f"{seed}/{purpose}/{setup.round}/{number}")


State = TypeVar("State")
View_co = TypeVar("View_co", covariant=True)


class Game(Protocol[State, View_co]):
    def begin(self, setup: Setup) -> State: ...

    def mover(self, state: State) -> int | None:
        """The seat to move, or None when chance moves or the game is over."""
        ...

    def chance(self, state: State, draw: Draw) -> Action | None:
        """The deal or roll that is due, if any."""
        ...

    def legal(self, state: State) -> Sequence[Action]:
        """The usual moves that may be played now; empty when the game is over."""
        ...

    def refusal(self, state: State, action: Action) -> Message | None:
        """Why the action is not allowed now, or None if it is."""
        ...

    def apply(self, state: State, action: Action) -> tuple[State, Sequence[Event]]:
        """Plays an action that was not refused."""
        ...

    def undo_refusal(self, state: State) -> Message | None:
        """Why no move may be taken back from here, or None if one may."""
        ...

    def view(self, state: State) -> View_co:
        """The state without its secrets: all that bots, narration and the page ever get."""
        ...

    def public(self, action: Action) -> str:
        """The action as anyone may see it."""
        ...
