"""What comes out of the dialogue."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from voicegame.core.hearing import Expectation, Hearing
from voicegame.core.intent import Intent
from voicegame.core.languages import FALLBACK
from voicegame.core.match import Match
from voicegame.core.message import Cue
from voicegame.core.seats import UNNAMED
from voicegame.core.settings import Settings
from voicegame.core.snapshot import Snapshot
from voicegame.core.talk import Task
from voicegame.dialogue.judge import Judge
from voicegame.dialogue.policy import Outcome
from voicegame.dialogue.progress import Counts
from voicegame.dialogue.voice.known import VoiceChange


class Source(StrEnum):
    VOICE = "voice"
    KEYS = "keys"
    PAGE = "page"


@dataclass(frozen=True)
class Heard:
    text: str
    source: Source
    outcome: Outcome
    hearing: Hearing | None = field(default=None, compare=False, repr=False)  # None if it was not spoken


@dataclass(frozen=True)
class Line:
    """One printed line, spoken sentence by sentence after its cue."""

    text: str
    sentences: tuple[str, ...]
    cue: Cue | None = None
    language: str = FALLBACK
    snapshot: Snapshot | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Played:
    """A move as anyone may see it."""

    seat: str | None
    action: str


@dataclass(frozen=True)
class RoundOver:
    winners: tuple[str, ...]


@dataclass(frozen=True)
class Turn:
    """What the game waits for once it has finished speaking."""

    id: int
    seat: str | None
    expect: str
    choices: tuple[str, ...]
    judge: Judge
    remind_after: float | None  # seconds of quiet before Dialogue.silence(); None while resting
    meanings: tuple[Intent, ...] = ()  # of the choices
    aside: bool = False  # a side question, in front of the game's own
    doubted: Intent | None = None  # what the player is asked to confirm
    player: str = UNNAMED  # who is spoken to, in the menus too
    people: tuple[str, ...] = ()  # at the table, or else the player
    asked: str = ""  # the id of the question's message
    proposes: Intent | None = None  # what a yes would choose
    settled: Intent | None = None  # the part of the answer that has been given
    refused: Intent | None = None  # the answer just given, if it cannot be played
    with_takes: Expectation | None = None  # for a player whose voice was learned

    @property
    def expectation(self) -> Expectation:
        """Worked out when first needed, so that it never holds up the reply."""
        return self.with_takes or self.judge.parser.expectation


@dataclass(frozen=True)
class Reply:
    """The answer to one input. Unless the input was ignored, it replaces whatever is still being said."""

    heard: Heard | None
    happenings: tuple[Played | RoundOver, ...]
    lines: tuple[Line, ...]
    turn: Turn | None  # None after goodbye
    question_at: int = 0  # the line with which the question begins
    settings: Settings = field(default_factory=Settings)  # of the player who is spoken to
    # To be stored before anything is said: each match that began or changed, oldest first, and changes by player.
    matches: tuple[Match, ...] = ()
    changed_settings: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    reseated: tuple[tuple[Match, Match], ...] = ()  # matches under their old and their new names; before `matches`
    met: Mapping[str, bool] = field(default_factory=dict)  # names that were given; False for a new one taken back
    counts: Counts = field(default_factory=dict)  # towards progress, besides what the matches show
    chose_language: bool = False  # the player asked for the one that is now spoken
    tasks: tuple[Task, ...] = ()
    voice_changes: tuple[VoiceChange, ...] = ()
    game: str | None = None  # on the table
    view: object = None  # None in the menus and after goodbye

    def preceded_by(self, lines: tuple[Line, ...]) -> "Reply":
        """Notices go first, so that the question still comes last."""
        return replace(self, lines=(*lines, *self.lines), question_at=self.question_at + len(lines))
