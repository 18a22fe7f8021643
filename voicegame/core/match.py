"""A match is its action log: saving, resuming and undo all follow from that."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from voicegame.core.game import Action, Event, Game, RoundEnded, Setup
from voicegame.core.message import Problem


@dataclass(frozen=True)
class Move:
    seat: int | None  # None for chance
    action: Action
    chosen: bool = False  # by a person, as against a bot, chance or a forced move


@dataclass(frozen=True)
class Match:
    game: Game[Any, Any]
    setup: Setup
    moves: tuple[Move, ...]
    state: Any
    scorers: tuple[int, ...] = ()

    @classmethod
    def replay(cls, game: Game[Any, Any], setup: Setup, moves: Iterable[Move] = ()) -> Match:
        match = cls(game, setup, (), game.begin(setup))
        for move in moves:
            match, _ = match.play(move.action, chosen=move.chosen)
        return match

    @property
    def view(self) -> Any:
        return self.game.view(self.state)

    @property
    def mover(self) -> int | None:
        return self.game.mover(self.state)

    @property
    def score(self) -> tuple[int, ...]:
        """Rounds won by each seat, this one included."""
        return self.setup.score(self.scorers)

    @property
    def is_over(self) -> bool:
        return not self.game.legal(self.state)

    def undone(self) -> Match | None:
        """The match before the last choice that a person made, if there was one."""
        chosen = [number for number, move in enumerate(self.moves) if move.chosen]
        return Match.replay(self.game, self.setup, self.moves[: chosen[-1]]) if chosen else None

    def play(self, action: Action, *, chosen: bool = False) -> tuple[Match, Sequence[Event]]:
        """The match after the action. Raises Problem, with the reason, if the rules refuse it."""
        if reason := self.game.refusal(self.state, action):
            raise Problem(reason)
        state, events = self.game.apply(self.state, action)
        ended = (event.winners for event in events if isinstance(event, RoundEnded) and event.scored)
        moves = (*self.moves, Move(self.mover, action, chosen))
        return replace(self, moves=moves, state=state, scorers=next(ended, self.scorers)), events
