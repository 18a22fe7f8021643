"""What the dialogue is told of earlier play, and of this household."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from voicegame.core.game import Setup
from voicegame.core.match import Match
from voicegame.core.settings import Settings


@dataclass(frozen=True)
class Memory:
    unfinished: Match | None = None
    settings: Mapping[str, Settings] = field(default_factory=dict)  # by player
    waits: bool = False  # for "let's play", at the start and after goodbye
    own_words: Mapping[str, str] = field(default_factory=dict)  # "wed" means "red"
    wins: Callable[[Setup], tuple[int, ...]] = lambda setup: ()  # by seat, when these players last played this game
