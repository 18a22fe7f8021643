"""From what an engine made of each clip to the figures of a row."""

from collections.abc import Sequence
from dataclasses import dataclass

from accuracy.recordings import Clip
from voicegame.core.intent import Intent, intent
from voicegame.dialogue.policy import Outcome
from voicegame.session.sample_turns import HeardTurn


@dataclass(frozen=True)
class Result:
    clip: Clip
    outcome: Outcome
    understood: bool  # the meaning that was acted on or offered is the right one
    heard: str


@dataclass(frozen=True)
class Score:
    """In percent of the clips."""

    right: float
    right_after_asking: float
    wrong: float
    speaks_up: float


@dataclass(frozen=True)
class Target:
    """The least for the first two, the most for the others."""

    right: float = 0
    right_after_asking: float = 0
    wrong: float = 100
    speaks_up: float = 100


def is_right(label: str, meant: Intent | None, turn: HeardTurn) -> bool:
    """A label is a value as `voicegame hear` prints it, or "ask TRAIT", or "guess FIGURE"."""
    match label.split():
        case []:
            return False
        case ["ask", trait]:
            return turn.value(meant) == turn.value(intent("ask", trait=trait))
        case ["guess", figure]:
            return turn.value(meant) == {"guess": figure}
    return turn.value(meant) == label


def score(results: Sequence[Result]) -> Score:
    def percent(*outcomes: Outcome, understood: bool | None = None) -> float:
        count = sum(result.outcome in outcomes and understood in (None, result.understood) for result in results)
        return 100 * count / len(results)

    return Score(
        right=percent(Outcome.ACT, understood=True),
        right_after_asking=percent(Outcome.ACT, Outcome.CONFIRM, understood=True),
        wrong=percent(Outcome.ACT, understood=False),
        speaks_up=percent(Outcome.ACT, Outcome.CONFIRM, Outcome.RETRY),
    )
