"""A match is its action log: saving, resuming and undo all follow from that."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from voicegame.core.game import JOIN, Action, Draw, Event, Game, Joined, RoundEnded, Seat, Setup, drawing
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
    seed: int
    moves: tuple[Move, ...]
    state: Any
    scorers: tuple[int, ...] = ()
    joined: tuple[Seat, ...] = ()

    @classmethod
    def replay(cls, game: Game[Any, Any], setup: Setup, seed: int, moves: Iterable[Move] = ()) -> Match:
        match = cls(game, setup, seed, (), game.begin(setup))
        for move in moves:
            match, _ = match.play(move.action, chosen=move.chosen)
        return match

    @property
    def seats(self) -> tuple[Seat, ...]:
        return (*self.setup.seats, *self.joined)

    @property
    def view(self) -> Any:
        return self.game.view(self.state)

    @property
    def mover(self) -> int | None:
        return self.game.mover(self.state)

    @property
    def draw(self) -> Draw:
        return drawing(self.seed, self.setup)

    @property
    def is_begun(self) -> bool:
        """False while there is nothing that a person would miss."""
        return bool(self.scorers) or any(move.chosen for move in self.moves)

    @property
    def is_over(self) -> bool:
        return not self.game.legal(self.state)

    def chance(self) -> Action | None:
        return self.game.chance(self.state, self.draw)

    def with_wins(self, total: Sequence[int]) -> Match:
        """The same match, given the rounds that each seat has won so far, this one included."""
        before = tuple(max(0, wins - (seat in self.scorers)) for seat, wins in enumerate(total))
        if before == self.setup.score():
            return self
        return Match.replay(self.game, replace(self.setup, wins=before), self.seed, self.moves)

    def with_bests(self, bests: Mapping[str, int]) -> Match:
        if bests == self.setup.bests:
            return self
        return Match.replay(self.game, replace(self.setup, bests=bests), self.seed, self.moves)

    def renamed(self, old: str, new: str) -> Match:
        """The same match, with another name for one person."""
        seats = tuple(Seat(new) if seat == Seat(old) else seat for seat in self.setup.seats)
        joining = Action(JOIN, (old,))
        moves = (replace(move, action=Action(JOIN, (new,))) if move.action == joining else move for move in self.moves)
        return Match.replay(self.game, replace(self.setup, seats=seats), self.seed, moves)

    def undone(self) -> Match | None:
        """The match before the last choice that a person made, if there was one and the rules allow it."""
        chosen = [number for number, move in enumerate(self.moves) if move.chosen]
        if not chosen or self.game.undo_refusal(self.state):
            return None
        return Match.replay(self.game, self.setup, self.seed, self.moves[: chosen[-1]])

    def play(self, action: Action, *, chosen: bool = False) -> tuple[Match, Sequence[Event]]:
        """The match after the action. Raises Problem, with the reason, if the rules refuse it."""
        if reason := self.game.refusal(self.state, action):
            raise Problem(reason)
        state, events = self.game.apply(self.state, action)
        ended = (event.winners for event in events if isinstance(event, RoundEnded) and event.scored)
        moves = (*self.moves, Move(self.mover, action, chosen))
        joined = (*self.joined, *(event.seat for event in events if isinstance(event, Joined)))
        return replace(self, moves=moves, state=state, scorers=next(ended, self.scorers), joined=joined), events
