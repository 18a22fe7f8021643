"""Two seats take one or two stones in turn. Whoever takes the last one wins."""

from dataclasses import dataclass, replace

from voicegame.core.game import Action, Event, RoundEnded, Setup
from voicegame.core.message import say


@dataclass(frozen=True)
class State:
    setup: Setup
    stones: int
    seat: int = 0
    winners: tuple[int, ...] = ()


@dataclass(frozen=True)
class Took(Event):
    seat: int
    count: int


def take(count):
    return Action("take", (str(count),))


class LastStone:
    def begin(self, setup):
        return State(setup, int(setup.options["stones"]))

    def mover(self, state):
        return state.seat if state.stones else None

    def chance(self, state, draw):
        return None

    def legal(self, state):
        return [take(count) for count in (1, 2) if count <= state.stones]

    def refusal(self, state, action):
        return None if action in self.legal(state) else say("stones-too-many")

    def apply(self, state, action):
        took = Took(state.seat, int(action.args[0]))
        after = replace(state, stones=state.stones - took.count, seat=1 - state.seat)
        if after.stones:
            return after, [took]
        return replace(after, winners=(took.seat,)), [took, RoundEnded((took.seat,))]

    def undo_refusal(self, state):
        return None

    def view(self, state):
        return state

    def public(self, action):
        return str(action)
