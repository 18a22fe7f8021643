"""What the dialogue may ask about the players' voices, and the changes that it asks for. The session does both."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from voicegame.core.game import Effect
from voicegame.core.hearing import Hearing, Take, Taught
from voicegame.core.match import Match
from voicegame.core.message import Message
from voicegame.core.talk import Prompt


class KnownVoices(Protocol):
    def obstacle(self) -> Message | None:
        """Why no voice can be learned now."""
        ...

    def players(self) -> Sequence[str]:
        """The keys of those who have consented."""
        ...

    def has_consent(self, player: str) -> bool: ...

    def speakers(self, prompt: Prompt, player: str) -> Sequence[str]:
        """By whose takes the answer is heard."""
        ...

    def taught(self, player: str, language: str) -> tuple[Taught, ...]:
        """What the game can hear now, by this player's takes."""
        ...

    def flaw(self, hearing: Hearing) -> Message | None:
        """Why its take cannot be learned from."""
        ...

    def agree(self, one: Take, other: Take) -> bool: ...

    def too_alike(self, one: Sequence[Take], other: Sequence[Take]) -> bool: ...


class Place(NamedTuple):
    """A point in one round."""

    round: tuple[int, int]
    moves: int

    @classmethod
    def of(cls, match: Match) -> "Place":
        return cls((match.seed, match.setup.round), len(match.moves))


@dataclass(frozen=True)
class VoiceChange(Effect):
    pass


@dataclass(frozen=True)
class Consent(VoiceChange):
    player: str


@dataclass(frozen=True)
class Teach(VoiceChange):
    """In place of the player's earlier takes of the phrase."""

    player: str
    taught: Taught


@dataclass(frozen=True)
class Learn(VoiceChange):
    """From an answer that the player confirmed, if they have consented."""

    player: str
    text: str
    hearing: Hearing
    place: Place | None  # None in the menus


@dataclass(frozen=True)
class Unlearn(VoiceChange):
    """The answers from this place on were taken back."""

    since: Place


@dataclass(frozen=True)
class Rename(VoiceChange):
    """Someone with no name gave one, or took it back. What they taught in this sitting goes with them."""

    old: str
    new: str


@dataclass(frozen=True)
class Forget(VoiceChange):
    player: str
