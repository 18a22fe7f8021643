"""All that the page is told."""

from collections.abc import Mapping
from dataclasses import dataclass

from voicegame.core.intent import Intent
from voicegame.core.playable import Playable
from voicegame.core.snapshot import Snapshot
from voicegame.dialogue.reply import Turn
from voicegame.language.wording import Wording
from voicegame.ui.screen import Activity


@dataclass(frozen=True)
class Captions:
    number: int = 0  # of the reply, so that the same words said again are announced again
    heard: str = ""
    said: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()
    question: tuple[str, ...] = ()


@dataclass(frozen=True)
class Question:
    """The open turn."""

    id: int
    seat: str | None
    expect: str
    choices: tuple[tuple[str, Intent], ...]  # words, and what they mean
    aside: bool = False
    asked: str = ""  # these five as in Turn
    proposes: Intent | None = None
    people: tuple[str, ...] = ()
    settled: Intent | None = None
    refused: Intent | None = None

    @classmethod
    def of(cls, turn: Turn) -> "Question":
        choices = tuple(zip(turn.choices, turn.meanings, strict=True))
        details = turn.aside, turn.asked, turn.proposes, turn.people, turn.settled, turn.refused
        return cls(turn.id, turn.seat, turn.expect, choices, *details)

    @property
    def resting(self) -> bool:
        return self.expect == "rest"


@dataclass(frozen=True)
class Scene:
    wording: Wording
    games: Mapping[str, Playable]
    game: str | None = None  # on the table
    view: object = None  # a game's view, never its state; None in the menus
    captions: Captions = Captions()
    question: Question | None = None  # None before the start and after goodbye
    activity: Activity = Activity.STARTING
    contrast: str = "system"  # as in Settings
    has_voice: bool = False
    step: Snapshot | None = None  # while a reply is played; the question is not yet shown
