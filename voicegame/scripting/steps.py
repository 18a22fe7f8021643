"""What a script is made of. docs/reference/scripts.md describes the format."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import TypeAlias


class Verb(StrEnum):
    """What the game can be seen to do."""

    SAY = "say"
    HEAR = "hear"
    ACT = "act"
    CONFIRM = "confirm"
    RETRY = "retry"
    IGNORE = "ignore"
    MOVE = "move"
    END = "end"
    AWAIT = "await"


@dataclass(frozen=True)
class Options:
    game_arguments: tuple[str, ...] = ()
    engine: str | None = None
    model: Path | None = None
    line: int = 0
    folder: Path = Path()  # the script's


@dataclass(frozen=True)
class VoiceName:
    engine: str
    name: str | None


@dataclass(frozen=True)
class UseVoice:
    candidates: tuple[VoiceName, ...]  # the first that is installed


@dataclass(frozen=True)
class Say:
    pieces: tuple[str | float, ...]  # words, and seconds of silence between them


@dataclass(frozen=True)
class Type:
    text: str


@dataclass(frozen=True)
class Play:
    recording: Path


@dataclass(frozen=True)
class Pause:
    seconds: float


@dataclass(frozen=True)
class Interrupt:
    after: float  # seconds of the game's reply


@dataclass(frozen=True)
class Echo:
    delay: float  # seconds
    decibels: float  # against the speaker


@dataclass(frozen=True)
class Noise:
    decibels: float  # against a voice


@dataclass(frozen=True)
class Check:
    verb: Verb
    phrases: tuple[str, ...]  # any one of them will do; none means any words at all


@dataclass(frozen=True)
class Must:
    check: Check
    happen: bool


@dataclass(frozen=True)
class Never:
    check: Check


@dataclass(frozen=True)
class When:
    asked: tuple[str, ...]
    answer: Say


@dataclass(frozen=True)
class PlayOn:
    turns: int | None  # None: until the round ends


Input: TypeAlias = Say | Type | Play | Pause | PlayOn
Action: TypeAlias = Input | UseVoice | Interrupt | Echo | Noise | Must | Never | When


@dataclass(frozen=True)
class Step:
    line: int
    source: str
    action: Action


@dataclass(frozen=True)
class Script:
    name: str
    options: Options
    steps: tuple[Step, ...]

    @property
    def uses_microphone(self) -> bool:
        return any(isinstance(step.action, Say | Play | Pause | PlayOn) for step in self.steps)
