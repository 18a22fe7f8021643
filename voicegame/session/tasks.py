"""Does what a player asks for outside the game, and says how it went."""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from typing import Any, TypeAlias, cast

from voicegame.core.message import Message, Problem, say
from voicegame.core.talk import Task
from voicegame.dialogue.reply import Line, Reply
from voicegame.games import GAMES
from voicegame.language.wording import Wording

# Each is given its task and the language of the moment, and returns what to say, or raises a Problem.
Runners: TypeAlias = Mapping[type[Task], Callable[[Any, Wording], Message]]


def games_runners() -> Runners:
    def imported(name: str) -> Callable[[Any, Wording], Message]:
        return lambda task, wording: cast(Message, resolve_name(name)(task, wording))

    return {kind: imported(name) for game in GAMES.values() for kind, name in game.tasks.items()}


def run_tasks(reply: Reply, runners: Runners, wording: Wording, line: Callable[[Message], Line]) -> Reply:
    """The reply to say instead."""
    return reply.preceded_by(tuple(line(_outcome(task, runners, wording)) for task in reply.tasks))


def _outcome(task: Task, runners: Runners, wording: Wording) -> Message:
    if type(task) not in runners:
        return say("not-now")
    try:
        return runners[type(task)](task, wording)
    except Problem as problem:
        return problem.message
