"""The computer's moves. It sees the dice on the table, never those to come."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from voicegame.core.game import Action
from voicegame.games.color_it.estimate import rolls_to_finish
from voicegame.games.color_it.rules import ROLL, Phase, View, paint

Cost = Callable[[View, str, str], float]  # of filling a space with a color


def choose(view: View, random: Random) -> Action:
    if view.phase is Phase.ROLL:
        return ROLL
    cost = _dullness if view.variant == 1 else _LEVELS[view.preferences["level"]]
    options = view.options(view.seat)
    random.shuffle(options)  # breaks ties
    return paint(*min(options, key=lambda option: cost(view, *option)))


def best_of(view: View, options: Sequence[tuple[str, str]]) -> tuple[str, str]:
    """As advice to a person."""
    cost = _dullness if view.variant == 1 else _rolls_left
    return min(options, key=lambda option: cost(view, *option))


def _dullness(view: View, space: str, color: str) -> float:
    """No choice changes who wins variant 1, so stand out from the neighbours first, then use every color."""
    picture = view.pictures[view.seat]
    alike = sum(picture.get(other) == color for other in view.sheet.spaces[space].touches)
    return alike * len(view.sheet.spaces) + Counter(picture.values())[color]


def _anything(view: View, space: str, color: str) -> float:
    return 0


def _commonest_number(view: View, space: str, color: str) -> float:
    spaces = view.sheet.spaces
    return -sum(spaces[other].number == spaces[space].number for other in view.white(view.seat))


def _rolls_left(view: View, space: str, color: str) -> float:
    return rolls_to_finish(view.sheet, {**view.pictures[view.seat], space: color})


_LEVELS: dict[str, Cost] = {"easy": _anything, "normal": _commonest_number, "best": _rolls_left}
