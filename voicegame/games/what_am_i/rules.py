"""The rules of What Am I?

The program holds only a computer's secret; a person keeps theirs in their head and answers for it.
A question or guess is never used twice on a board, so every round ends.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voicegame.core.game import Action, Draw, Event, RoundEnded, SeatEvent, Setup
from voicegame.core.message import Message, say
from voicegame.games.levels import LEVELS
from voicegame.games.what_am_i.board import Clue, Phase, View, ask, guess
from voicegame.games.what_am_i.deck import Deck, Fact
from voicegame.games.what_am_i.names import figure_name, question_text

READY, FORGOT, GO_ON, GIVE_UP = Action("ready"), Action("forgot"), Action("go-on"), Action("start-again")
OWN_QUESTION, DONE = Action("own-question"), Action("done")
YES, NO, UNSURE = (Action("answer", (word,)) for word in ("yes", "no", "unsure"))
MOST_MENDS = 2  # a round; after that it is kinder to start again


def reveal(figure: str) -> Action:
    return Action("reveal", (figure,))


def prefer_level(level: str) -> Action:
    return Action("prefer", ("level", level))


@dataclass(frozen=True)
class State:
    view: View
    secret: str | None = None
    # The deal of a format 1 save names the questions that were answered before "it depends" was settled.
    unsettled: tuple[str, ...] = ()


@dataclass(frozen=True)
class Began(Event):
    pass


@dataclass(frozen=True)
class Answered(SeatEvent):
    side: int
    seat: int  # that asked
    clue: Clue
    closed: tuple[str, ...]


@dataclass(frozen=True)
class WindowsMoved(Event):
    side: int
    move: Action


@dataclass(frozen=True)
class OwnQuestionDone(Event):
    side: int


@dataclass(frozen=True)
class LevelChanged(Event):
    level: str


@dataclass(frozen=True)
class Revealed(Event):
    figure: str
    differing: tuple[Clue, ...]


@dataclass(frozen=True)
class Mended(Event):
    pass


@dataclass(frozen=True)
class Unveiled(Event):
    """The computer's secret, once the round is over."""

    figure: str


Outcome = tuple[State, Sequence[Event]]


class WhatAmI:
    def begin(self, setup: Setup) -> State:
        level = setup.options.get("level", "normal")
        view = View(setup, Deck.from_content(setup.content), Phase.PICK, setup.round % 2, level)
        if not view.guesses(view.asker):
            view = replace(view, asker=view.answerer)
        return State(replace(view, phase=Phase.DEAL) if view.pairing in ("both", "people") else view)

    def mover(self, state: State) -> int | None:
        view = state.view
        if view.phase in (Phase.DEAL, Phase.OVER):
            return None
        return view.speaker(view.asker if view.phase is Phase.ASK else view.people_side)

    def chance(self, state: State, draw: Draw) -> Action | None:
        view = state.view
        if view.phase is not Phase.DEAL:
            return None
        return Action("deal", (draw("secret", 0).choice(view.deck.figures),))

    def legal(self, state: State) -> Sequence[Action]:
        """Joined questions, first letters and several windows at once are allowed too, but too many to list."""
        view = state.view
        levels = [prefer_level(level) for level in LEVELS if view.pairing in ("both", "computer")]
        asides = [*levels, GIVE_UP, *([] if view.pairing == "people" else [FORGOT])]
        match view.phase:
            case Phase.DEAL:
                return [Action("deal", (figure,)) for figure in view.deck.figures]
            case Phase.PICK:
                return [READY, GIVE_UP, *levels]
            case Phase.ASK:
                moves = [*map(ask, view.unasked(view.asker)), *map(guess, view.open(view.asker))]
                if view.pairing == "pair":
                    moves += [OWN_QUESTION, *_window_moves(view)]
                return moves if view.is_computer(view.asker) else [*moves, *asides]
            case Phase.BY_NAME:
                return [DONE, *_window_moves(view), *asides]
            case Phase.ANSWER:
                assert view.pending
                return [YES, NO, *([UNSURE] if view.pending.verb == "ask" else []), *asides]
            case Phase.REVEAL:
                return [*map(reveal, view.deck.figures), GIVE_UP, FORGOT]
            case Phase.MEND:
                # A rival who has heard the secret cannot forget it as the computer can.
                can_go_on = view.mends < MOST_MENDS and view.pairing != "pair"
                return [GO_ON, GIVE_UP, FORGOT] if can_go_on else [GIVE_UP]
            case Phase.OVER:
                return []

    def refusal(self, state: State, action: Action) -> Message | None:
        view = state.view
        if (Action("deal", action.args[:1]) if action.verb == "deal" else action) in self.legal(state):
            return None
        if action.verb in ("open", "close") and view.pairing == "pair" and view.phase in (Phase.ASK, Phase.BY_NAME):
            return _window_refusal(view, action)
        if view.phase is Phase.ASK and action in map(guess, view.deck.figures):
            return _closed_because(view, action.args[0])
        if view.phase is Phase.ASK and action.verb == "ask" and len(action.args) == 1:
            return _question_refusal(view, action)
        return say("not-now")

    def apply(self, state: State, action: Action) -> Outcome:
        view = state.view
        match action.verb:
            case "deal":
                return State(replace(view, phase=Phase.PICK), action.args[0], action.args[1:]), ()
            case "ready":
                return _with(state, phase=Phase.ASK), (Began(),)
            case "prefer":
                return _with(state, level=action.args[1]), (LevelChanged(action.args[1]),)
            case "ask" | "guess" if view.is_computer(view.answerer):
                return _answer(state, Clue(action, _truth(state, action)))
            case "ask" | "guess":
                return _with(state, phase=Phase.ANSWER, pending=action), ()
            case "answer":
                assert view.pending
                return _answer(state, Clue(view.pending, None if action == UNSURE else Fact(action.args[0])))
            case "own-question":
                return _with(state, phase=Phase.BY_NAME), ()
            case "open" | "close":
                clue = Clue(action, Fact.NO if action.verb == "close" else None)
                return _with_clues(state, (*view.clues[view.asker], clue)), (WindowsMoved(view.asker, action),)
            case "done":
                return _pass_turn(state), (OwnQuestionDone(view.asker),)
            case "reveal":
                differing = tuple(view.against(view.asker, action.args[0]))
                return _with(state, phase=Phase.MEND, pending=action), (Revealed(action.args[0], differing),)
            case "go-on":
                return _mended(state), (Mended(),)
            case _:
                return _end(state, ())

    def undo_refusal(self, state: State) -> Message | None:
        return say("secret-is-out") if state.secret and state.view.phase is Phase.OVER else None

    def view(self, state: State) -> View:
        return state.view

    def public(self, action: Action) -> str:
        return action.verb if action.verb in ("deal", "reveal") else str(action)


def _with(state: State, **changes: object) -> State:
    return replace(state, view=replace(state.view, **changes))  # type: ignore[arg-type]


def _with_clues(state: State, clues: Sequence[Clue]) -> State:
    view = state.view
    both = tuple(tuple(clues) if side == view.asker else old for side, old in enumerate(view.clues))
    return _with(state, clues=both, pending=None)


def _pass_turn(state: State) -> State:
    view = state.view
    return _with(state, phase=Phase.ASK, asker=view.answerer if view.guesses(view.answerer) else view.asker)


def _window_moves(view: View) -> list[Action]:
    left = view.open(view.asker)
    moves = [Action("close" if figure in left else "open", (figure,)) for figure in view.deck.figures]
    return [move for move in moves if move.verb == "open" or len(left) > 1]


def _window_refusal(view: View, action: Action) -> Message | None:
    if not action.args or not set(action.args) <= set(view.deck.figures):
        return say("not-now")
    left = view.open(view.asker)
    if all((figure in left) == (action.verb == "open") for figure in action.args):
        return say("window-already", figure=figure_name(view.deck, action.args[0]), verb=action.verb)
    return say("last-window") if action.verb == "close" and set(left) <= set(action.args) else None


def _closed_because(view: View, figure: str) -> Message:
    name, clue = figure_name(view.deck, figure), view.against(view.asker, figure)[0]
    if clue.asked.verb == "guess":
        return say("guessed-already", figure=name)
    if clue.asked.verb == "close":
        return say("window-already", figure=name, verb="close")
    question = question_text(view.deck, clue.asked.args[0])
    return say("window-closed", figure=name, question=question, answer=str(clue.answer))


def _question_refusal(view: View, action: Action) -> Message | None:
    if not view.deck.knows(action.args[0]):
        return say("not-now")
    for clue in view.clues[view.asker]:
        if clue.asked == action:
            question = question_text(view.deck, action.args[0])
            return say("asked-already", question=question, answer=str(clue.answer or "unsure"))
    return None


def _truth(state: State, asked: Action) -> Fact:
    assert state.secret
    if asked.verb == "guess":
        return Fact.YES if asked.args[0] == state.secret else Fact.NO
    return state.view.deck.fact(state.secret, asked.args[0], settled=asked.args[0] not in state.unsettled)


def _answer(state: State, clue: Clue) -> Outcome:
    before, side = state.view, state.view.asker
    state = _with_clues(state, (*before.clues[side], clue))
    left = state.view.open(side)
    closed = tuple(figure for figure in before.open(side) if figure not in left)
    answered = Answered(side, before.speaker(side), clue, closed)
    if clue.asked.verb == "guess" and clue.answer is Fact.YES:
        state, events = _end(state, before.sides[side])
        return state, (answered, *events)
    if not left:
        return _with(state, phase=Phase.REVEAL), (answered,)
    return _with(state, phase=Phase.ASK) if clue.answer is None else _pass_turn(state), (answered,)


def _mended(state: State) -> State:
    """Turns round the answers that differed, and forgets the revealed figure: it still has to be found."""
    view = state.view
    assert view.pending
    figure = view.pending.args[0]
    clues = [
        clue if clue.fits(view.deck, figure) else Clue(clue.asked, view.deck.fact(figure, clue.asked.args[0]))
        for clue in view.clues[view.asker]
        if clue.asked != guess(figure)
    ]
    return _pass_turn(_with(_with_clues(state, clues), mends=view.mends + 1))


def _end(state: State, winners: tuple[int, ...]) -> Outcome:
    found = any(seat in state.view.setup.people for seat in winners)
    unveiled = [Unveiled(state.secret)] if state.secret and not found else []
    state = _with(state, phase=Phase.OVER, pending=None, winners=winners)
    return state, (*unveiled, RoundEnded(winners, scored=bool(state.view.scorers)))
