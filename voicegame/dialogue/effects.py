"""What can happen to the conversation itself, as against the game."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from voicegame.core.game import Effect
from voicegame.core.match import Match
from voicegame.core.talk import Prompt, Response, Task
from voicegame.dialogue.memory import Saved

if TYPE_CHECKING:
    from voicegame.dialogue.flow import Flow
    from voicegame.dialogue.ownership import Naming


@dataclass(frozen=True)
class Quit(Effect):
    for_good: bool = False  # even where the game would otherwise wait for "let's play"


@dataclass(frozen=True)
class Greet(Effect):
    """Find out who is playing, and make them an offer."""


@dataclass(frozen=True)
class Offer(Effect):
    """This unfinished game, or else the choice of games."""

    saved: Saved | None


@dataclass(frozen=True)
class SetAside(Effect):
    """Keep the game for later. Whoever gives a name next is not the one who played so far."""


@dataclass(frozen=True)
class Meet(Effect):
    """From now on, this is who plays."""

    name: str


@dataclass(frozen=True)
class Reseat(Effect):
    old: str
    new: str


@dataclass(frozen=True)
class Introduce(Effect):
    """What comes of a name, in a way that can be taken back."""

    name: str
    response: Response
    asked: Prompt | None = None  # a game's side question that the name answers


@dataclass(frozen=True)
class TakeNameBack(Effect):
    naming: Naming


@dataclass(frozen=True)
class Later(Effect):
    """A response that depends on the effects before it."""

    respond: Callable[[Flow], Response]


@dataclass(frozen=True)
class Resume(Effect):
    match: Match


@dataclass(frozen=True)
class Adjust(Effect):
    changes: Mapping[str, Any]  # by field of Settings
    player: str | None = None  # None: whoever is spoken to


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


@dataclass(frozen=True)
class StopSharing(Task):
    """Cut off the devices that show the picture page."""


@dataclass(frozen=True)
class Remind(Effect):
    """Say what the next question leans on, once, and right before it."""
