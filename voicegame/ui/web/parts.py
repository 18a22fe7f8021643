"""What the templates are given, whatever the game."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, ClassVar

from voicegame.core.game import Setup
from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.core.seats import DEFAULT_SEATS, seat_name, who


@dataclass(frozen=True)
class Drawing:
    """A call of a template's macro."""

    template: str  # as "package/file"
    macro: str
    arguments: tuple[object, ...] = ()


@dataclass(frozen=True)
class Picture:
    """What words mean, for a player who cannot read them."""

    emoji: tuple[str, ...] = ()
    drawings: tuple[Drawing, ...] = ()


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


class Presenter:
    """Shows a game's view, which holds no secret. A game subclasses it, and its board.html gets it as `table`."""

    constants: ClassVar[Mapping[str, object]] = {}  # for its templates, by names that no other game uses
    commands: tuple[str, ...] = ()  # its own, besides those of every game
    players: Sequence[Player] = ()

    def __init__(self, view: Any, turn: str | None) -> None:
        """`turn` is the name of the seat that is being asked."""

    @staticmethod
    def menu_picture(meaning: Intent) -> Picture | None:
        """For an intent that needs no view, as when the game is set up."""
        return None

    @staticmethod
    def photo(name: str) -> bytes | None:
        """The JPEG that its templates ask for as GAME/photos/NAME. Called from any thread, with any name."""
        return None

    def picture(self, meaning: Intent) -> Picture | None:
        """For one of this game's own intents."""
        return None

    def question_picture(self) -> Picture | None:
        """For the question that the game itself is asking."""
        return None

    def shortcuts(self, expect: str) -> Sequence[Button]:
        """A few buttons that narrow down too many choices, if the first few choices will not do."""
        return ()


@cache
def icons() -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "icons.toml").read_text(encoding="utf-8"))


def players(setup: Setup, turn: str | None, winners: Sequence[int], scorers: Sequence[int]) -> list[Player]:
    """`turn` is the name of the seat that is being asked."""
    wins = setup.score(scorers)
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
