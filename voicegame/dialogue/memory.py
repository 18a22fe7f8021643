"""What the dialogue is told of earlier play, and of this household."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from voicegame.core.game import Setup
from voicegame.core.match import Match
from voicegame.core.seats import DEFAULT_SEATS, group_key, player_key
from voicegame.core.settings import Settings
from voicegame.dialogue.bests import Bests


@dataclass(frozen=True)
class Saved:
    match: Match
    language: str | None = None  # None: whichever is being spoken


@dataclass(frozen=True)
class Records:
    """What other copies of the game may change at any time. Names are player keys."""

    settings: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # only those that each player changed
    wins: Mapping[tuple[str, ...], Mapping[str, int]] = field(default_factory=dict)  # by group key

    def settings_of(self, player: str) -> Settings:
        """What a player has not changed is as it was set before anyone had a name."""
        unnamed, own = (self.settings.get(player_key(name), {}) for name in (DEFAULT_SEATS[0].name, player))
        return Settings(**{**unnamed, **own})

    def changed(self, player: str, changes: Mapping[str, Any]) -> "Records":
        own = {**self.settings.get(player_key(player), {}), **changes}
        return Records({**self.settings, player_key(player): own}, self.wins)

    def wins_at(self, setup: Setup) -> tuple[int, ...]:
        wins = self.wins.get(group_key(setup.game, setup.seats), {})
        return tuple(wins.get(player_key(seat.name), 0) for seat in setup.seats)


@dataclass(frozen=True)
class Memory:
    unfinished: Saved | None = None
    records: Records = field(default_factory=Records)
    waits: bool = False  # for "let's play", at the start and after goodbye
    own_words: Mapping[str, str] = field(default_factory=dict)  # "wed" means "red"
    bests: Bests = field(default_factory=Bests)
