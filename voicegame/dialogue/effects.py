"""What can happen to the conversation itself, as against the game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from voicegame.core.game import Effect
from voicegame.core.match import Match
from voicegame.core.talk import Task


@dataclass(frozen=True)
class Quit(Effect):
    for_good: bool = False  # even where the game would otherwise wait for "let's play"


@dataclass(frozen=True)
class Greet(Effect):
    """Offer the unfinished game, or else the choice of games."""


@dataclass(frozen=True)
class Resume(Effect):
    match: Match


@dataclass(frozen=True)
class Adjust(Effect):
    changes: Mapping[str, Any]  # by field of Settings


@dataclass(frozen=True)
class Speak(Effect):
    language: str
    remember: bool = True  # as the one to begin in next time


@dataclass(frozen=True)
class Pause(Effect):
    pass


@dataclass(frozen=True)
class Repeat(Effect):
    pass


@dataclass(frozen=True)
class StopTalking(Effect):
    pass


@dataclass(frozen=True)
class Undo(Effect):
    pass


@dataclass(frozen=True)
class ChooseGame(Effect):
    pass


@dataclass(frozen=True)
class ShowPage(Task):
    """Open the picture page."""
