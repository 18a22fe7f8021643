"""Personal bests. They are not stored: they follow from the finished rounds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from voicegame.core.game import Setup
from voicegame.core.match import Move
from voicegame.core.playable import Playable


@dataclass(frozen=True)
class Bests:
    by_game: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # and then by player key

    def of(self, game: str) -> Mapping[str, int]:
        return self.by_game.get(game, {})

    def after(self, game: Playable, setup: Setup, moves: Sequence[Move]) -> "Bests":
        """With one more finished round."""
        if not (result := game.result(setup, moves)):
            return self
        (player, count), bests = result, self.of(game.id)
        return Bests({**self.by_game, game.id: {**bests, player: min(count, bests.get(player, count))}})
