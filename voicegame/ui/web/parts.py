"""What the templates are given, whatever the game."""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import cycle
from typing import Any, ClassVar
from zlib import crc32

from voicegame.core.game import Setup
from voicegame.core.intent import Intent
from voicegame.core.message import Message, say
from voicegame.core.seats import DEFAULT_SEATS, UNNAMED, player_key, seat_name, who
from voicegame.core.snapshot import Snapshot
from voicegame.language.wording import Wording
from voicegame.ui.web.scene import Question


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

    @classmethod
    def of(cls, emoji: str) -> "Picture":
        """A space separates several."""
        return cls(tuple(emoji.split()))

    def framed(self, frame: str) -> "Picture":
        """In a `speech` or `thought` bubble, `crossed` out, `ticked`, or `small`."""
        return Picture(drawings=(Drawing("drawings.html", "framed", (self, frame)),))

    def __add__(self, other: "Picture") -> "Picture":
        """Side by side, in this order."""
        return Picture(drawings=(Drawing("drawings.html", "row", (self, other)),))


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
    is_bot: bool
    cheered: bool  # with confetti: people won, or nobody was playing against the winner


@dataclass(frozen=True)
class Exhibit:
    """Something in the gallery."""

    id: str
    title: Message
    drawing: Drawing
    pdf: Callable[[Wording], bytes]


class Presenter:
    """Shows a game's view, which holds no secret. A game subclasses it, and its board.html gets it as `table`."""

    constants: ClassVar[Mapping[str, object]] = {}  # for its templates, by names that no other game uses
    commands: tuple[str, ...] = ()  # its own, besides those of every game
    players: Sequence[Player] = ()
    shows_gallery = False  # a link to it, as in the menus

    def __init__(self, view: Any, turn: str | None) -> None:
        """`turn` is the name of the seat that is being asked."""

    def tell(self, step: Snapshot) -> None:
        """Called first when the view is a step of a reply. `turn` is then the seat that acts."""

    def ask(self, question: Question) -> None:
        """Called first when a question is open."""

    def own_buttons(self) -> Sequence[Button]:
        """In place of all the turn's choices, where those do not suit a finger."""
        return ()

    @staticmethod
    def menu_picture(meaning: Intent) -> Picture | None:
        """For an intent that needs no view, as when the game is set up."""
        return None

    @staticmethod
    def photo(name: str) -> bytes | None:
        """The JPEG that its templates ask for as GAME/photos/NAME. Called from any thread, with any name."""
        return None

    @staticmethod
    def menu_extras(question: Question) -> Sequence[Button]:
        """What a menu takes besides the few choices that it reads out."""
        return ()

    @staticmethod
    def gallery(people: Sequence[str]) -> Sequence[Exhibit]:
        """What these players have made, the latest first. Called from any thread; raises Problem."""
        return ()

    def extras(self, question: Question) -> Sequence[Button]:
        """Buttons to fold away behind the turn's choices."""
        return ()

    def answers(self) -> Mapping[str, Picture]:
        """Pictures for the answers to the game's own question, by intent, in the order in which to show them."""
        return {}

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
    faces = _faces(setup)
    return [
        Player(
            _name(setup, n),
            faces[n],
            wins[n],
            has_turn=seat.name == turn and not winners,
            has_won=n in winners,
            is_bot=seat.is_bot,
            cheered=n in winners and not (seat.is_bot and scorers),
        )
        for n, seat in enumerate(setup.seats)
    ]


def token(number: int) -> Picture:
    """For what has no picture of its own. No two numbers look alike."""
    tokens = icons()["tokens"]
    rest, last = divmod(number, len(tokens))
    return Picture((*(token(rest - 1).emoji if rest else ()), tokens[last]))


def face(name: str, taken: Sequence[str] = ()) -> str:
    """A person's own, so that they can find their name without reading it."""
    faces = icons()["faces"]
    if own := faces["people"][0] if name == UNNAMED else icons()["name"].get(name):
        return str(own)
    first = crc32(player_key(name).encode(errors="replace")) % len(faces["named"])
    in_turn: list[str] = faces["named"][first:] + faces["named"][:first]
    return next((each for each in in_turn if each not in taken), in_turn[0])


def _name(setup: Setup, seat: int) -> Message:
    unnamed = setup.seats[seat] == DEFAULT_SEATS[0] or who(setup, seat)["who"] == "me"
    return say("page-seat", **who(setup, seat)) if unnamed else seat_name(setup, seat)


def _faces(setup: Setup) -> list[str]:
    faces: list[str] = []
    computers = cycle(icons()["faces"]["computers"])
    for seat in setup.seats:
        faces.append(next(computers) if seat.is_bot else face(seat.name, faces))
    return faces
