"""The big game counts a side's questions, and keeps the fewest of each person who beats the computer alone."""

from collections.abc import Sequence

from voicegame.core.game import Setup
from voicegame.core.match import Move
from voicegame.core.message import Message, say
from voicegame.core.seats import player_key
from voicegame.games.what_am_i.board import View
from voicegame.games.what_am_i.deck import BIG

_COUNTED = ("ask", "guess")


def is_counted(setup: Setup) -> bool:
    return (setup.options.get("deck"), setup.options.get("size")) == (BIG, "full")


def result(setup: Setup, moves: Sequence[Move]) -> tuple[str, int] | None:
    """Of a finished round. A person's guess is its last move only if it was right."""
    player, last = _lone_player(setup), moves[-1]
    if not (player and last.seat in setup.people and last.action.verb == "guess"):
        return None
    return player, sum(move.seat == last.seat and move.action.verb in _COUNTED for move in moves)


def question_number(view: View, side: int) -> list[Message]:
    return [say("question-number", count=_questions(view, side))] if _counts_for(view, side) else []


def so_far(view: View, side: int) -> list[Message]:
    if not _counts_for(view, side):
        return []
    count, best = _questions(view, side), _best(view)
    if _lone_player(view.setup) and view.winners == view.sides[side]:
        best = min(best or count, count)
    return [say("questions-so-far", count=count), *([say("best-so-far", count=best)] if best else [])]


def best_to_beat(view: View) -> list[Message]:
    return [say("best-so-far", count=best)] if (best := _best(view)) else []


def summing_up(view: View) -> list[Message]:
    """When a side has won."""
    if not _counts_for(view, view.asker):
        return []
    count, best = _questions(view, view.asker), _best(view)
    taken = say("questions-taken", count=count)
    if not _lone_player(view.setup):
        return [taken]
    if best is None:
        return [taken, say("best-first")]
    if count == best:
        return [taken, say("best-equalled")]
    return [taken, say("best-beaten", count=best) if count < best else say("best-so-far", count=best)]


def _counts_for(view: View, side: int) -> bool:
    return is_counted(view.setup) and view.guesses(side) and not view.is_computer(side)


def _questions(view: View, side: int) -> int:
    return sum(clue.asked.verb in _COUNTED for clue in view.clues[side])


def _lone_player(setup: Setup) -> str | None:
    is_alone = is_counted(setup) and len(setup.people) == 1 and setup.options["guesser"] != "computer"
    return player_key(setup.seats[setup.people[0]].name) if is_alone else None


def _best(view: View) -> int | None:
    return view.setup.bests.get(_lone_player(view.setup) or "")
