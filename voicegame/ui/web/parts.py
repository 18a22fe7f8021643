"""What the templates are given, whatever the game."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Protocol

from voicegame.core.game import Setup
from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.core.seats import DEFAULT_SEATS, seat_name, who
from voicegame.games.color_it.sheet import Sheet, Space


@dataclass(frozen=True)
class Picture:
    """What words mean, for a player who cannot read them."""

    emoji: tuple[str, ...] = ()
    color: str | None = None
    number: int | None = None
    space: Space | None = None
    sheet: Sheet | None = None


@dataclass(frozen=True)
class Button:
    words: str | Message
    picture: Picture
    kind: str = ""  # the name of its intent


@dataclass(frozen=True)
class Player:
    name: Message
    emoji: str
    wins: int
    has_turn: bool
    has_won: bool


class Presenter(Protocol):
    """Shows one game's view. Its template sees nothing else of the view, which holds the seed."""

    game: str  # also names the template
    commands: tuple[str, ...]  # its own, besides those of every game

    @property
    def players(self) -> Sequence[Player]: ...

    def picture(self, meaning: Intent) -> Picture | None:
        """For one of this game's own intents."""
        ...

    def question_picture(self) -> Picture | None:
        """For the question that the game itself is asking."""
        ...

    def shortcuts(self, expect: str) -> Sequence[Button]:
        """A few buttons that narrow down too many choices, if the first few choices will not do."""
        ...


@cache
def icons() -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "icons.toml").read_text(encoding="utf-8"))


def players(setup: Setup, turn: str | None, winners: Sequence[int], *, scored: bool = True) -> list[Player]:
    """`turn` is the name of the seat that is being asked."""
    wins = setup.score(winners if scored else ())
    return [
        Player(_name(setup, n), _face(setup, n), wins[n], seat.name == turn and not winners, n in winners)
        for n, seat in enumerate(setup.seats)
    ]


def _name(setup: Setup, seat: int) -> Message:
    unnamed = setup.seats[seat] == DEFAULT_SEATS[0] or who(setup, seat)["who"] == "me"
    return say("page-seat", **who(setup, seat)) if unnamed else seat_name(setup, seat)


def _face(setup: Setup, seat: int) -> str:
    own = setup.seats[seat]
    faces = icons()["faces"]["computers" if own.is_bot else "people"]
    place = sum(other.is_bot == own.is_bot for other in setup.seats[:seat])
    return str(icons()["name"].get(own.name, faces[place % len(faces)]))
