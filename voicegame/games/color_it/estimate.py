"""How many more rolls a picture will take in variant 2.

An estimate: it lets the six numbers fill up side by side, and lets each space keep the colors that fit it now.
"""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import product
from math import prod

from voicegame.games.color_it.dice import COLORS, FACES, NUMBERS, Dice
from voicegame.games.color_it.rules import Picture, clash
from voicegame.games.color_it.sheet import Sheet

HORIZON = 60  # rolls; few games last longer
NUMBER_SHOWS = 1 - (1 - 1 / len(NUMBERS)) ** 2  # on either die

Needs = tuple[tuple[str, ...], ...]  # for each white space of one number, the colors that fit; the fussiest first

_COLOR_ROLLS = Counter(frozenset(Dice(faces, ()).colors) for faces in product(FACES, repeat=2))


def rolls_to_finish(sheet: Sheet, picture: Picture) -> float:
    by_number = defaultdict(list)
    for name, space in sheet.spaces.items():
        if name not in picture:
            fitting = tuple(color for color in COLORS if clash(sheet, picture, name, color) is None)
            by_number[space.number].append(fitting)
    chances = [_chances_done(tuple(sorted(needs, key=len))) for needs in by_number.values()]
    return sum(1 - prod(done) for done in zip(*chances, strict=True))


@lru_cache(maxsize=4096)
def _chances_done(needs: Needs) -> tuple[float, ...]:
    """The chance that these spaces are all filled after 0, 1, 2... rolls, filling the fussiest that a roll allows."""
    if not needs:
        return (1.0,) * HORIZON
    fills: defaultdict[int, float] = defaultdict(float)
    for colors, ways in _COLOR_ROLLS.items():
        filled = next((place for place, fitting in enumerate(needs) if colors.intersection(fitting)), None)
        if filled is not None:
            fills[filled] += NUMBER_SHOWS * ways / _COLOR_ROLLS.total()
    onward = [(chance, _chances_done(needs[:place] + needs[place + 1 :])) for place, chance in fills.items()]
    miss = 1 - sum(fills.values())
    done = [0.0]
    for rolls in range(HORIZON - 1):
        done.append(miss * done[rolls] + sum(chance * rest[rolls] for chance, rest in onward))
    return tuple(done)
