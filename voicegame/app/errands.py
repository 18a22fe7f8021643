"""Does what a player asks for outside the game, and says how it went."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from voicegame.core.message import Message, Problem, say
from voicegame.core.talk import Errand
from voicegame.dialogue.reply import Line, Reply
from voicegame.language.wording import Wording

# Each is given its errand and the language of the moment, and returns what to say, or raises a Problem.
Runners: TypeAlias = Mapping[type[Errand], Callable[[Any, Wording], Message]]


def run_errands(reply: Reply, runners: Runners, wording: Wording, line: Callable[[Message], Line]) -> Reply:
    """The reply to say instead."""
    told = tuple(line(_outcome(errand, runners, wording)) for errand in reply.errands)
    return reply.preceded_by(told)


def _outcome(errand: Errand, runners: Runners, wording: Wording) -> Message:
    if type(errand) not in runners:
        return say("not-now")
    try:
        return runners[type(errand)](errand, wording)
    except Problem as problem:
        return problem.message
