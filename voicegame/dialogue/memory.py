"""What the dialogue is told of earlier play, and of this household."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from voicegame.core.game import Setup
from voicegame.core.match import Match
from voicegame.core.seats import UNNAMED, group_key, is_among, people, player_key
from voicegame.core.settings import CHILD_MODE, Settings
from voicegame.dialogue.bests import Bests
from voicegame.dialogue.progress import Counts


@dataclass(frozen=True)
class Saved:
    match: Match
    language: str | None = None  # None: whichever is being spoken


@dataclass(frozen=True)
class Player:
    name: str
    introduced: bool = False  # they gave their name in play, and were not only seated under it


@dataclass(frozen=True)
class Records:
    """What other copies of the game may change at any time. Names are player keys."""

    settings: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # only those that each player changed
    wins: Mapping[tuple[str, ...], Mapping[str, int]] = field(default_factory=dict)  # by group key
    players: Mapping[str, Player] = field(default_factory=dict)  # the latest to play first
    progress: Counts = field(default_factory=dict)

    def settings_of(self, player: str) -> Settings:
        """What a player has not changed is as it was set before anyone had a name, unless that was for a child."""
        unnamed, own = (self.settings.get(player_key(name), {}) for name in (UNNAMED, player))
        personal = ("language", "little", *(CHILD_MODE if unnamed.get("little") else ()))
        return Settings(**{**{name: value for name, value in unnamed.items() if name not in personal}, **own})

    def changed(self, player: str, changes: Mapping[str, Any]) -> "Records":
        own = {**self.settings.get(player_key(player), {}), **changes}
        return replace(self, settings={**self.settings, player_key(player): own})

    def meeting(self, name: str) -> "Records":
        key = player_key(name)
        return replace(self, players={key: Player(name, True), **_without(self.players, key)})

    def without(self, name: str) -> "Records":
        key = player_key(name)
        return replace(self, settings=_without(self.settings, key), players=_without(self.players, key))

    def wins_at(self, setup: Setup) -> tuple[int, ...]:
        wins = self.wins.get(group_key(setup.game, setup.seats), {})
        return tuple(wins.get(player_key(seat.name), 0) for seat in setup.seats)


@dataclass(frozen=True)
class Memory:
    unfinished: Saved | None = None  # the one to offer when nobody has said who they are
    records: Records = field(default_factory=Records)
    waits: bool = False  # for "let's play", at the start and after goodbye
    own_words: Mapping[str, str] = field(default_factory=dict)  # "wed" means "red"
    bests: Bests = field(default_factory=Bests)
    kept: tuple[Saved, ...] = ()  # unfinished matches, newest first: at least each player's newest
    voiced: tuple[str, ...] = ()  # the keys of those who, at launch, had let the game learn their voice
    language_given: bool = False  # on the command line, so no player's own replaces it

    def unfinished_of(self, *names: str) -> Saved | None:
        seated = ((saved, people(saved.match)) for saved in self.kept)
        return next((saved for saved, theirs in seated if any(is_among(name, theirs) for name in names)), None)


def _without(entries: Mapping[str, Any], key: str) -> dict[str, Any]:
    return {other: entry for other, entry in entries.items() if other != key}
