"""Best play over counts of open windows, solved exactly for the case where any subset can be asked about.

It counts the pairs of secrets with which a side wins. Whole numbers keep that quick for a hundred figures.
"""

from fractions import Fraction
from functools import cache


def winning_chance(mine: int, theirs: int) -> Fraction:
    """Of the side to move, when both play their best."""
    return Fraction(_won(mine, theirs), mine * theirs)


def after_guess(mine: int, theirs: int) -> Fraction:
    return 1 - Fraction(_won(theirs, mine - 1), mine * theirs)


def after_split(mine: int, part: int, theirs: int) -> Fraction:
    """After a question that is true of `part` of the open figures."""
    return 1 - Fraction(_won(theirs, part) + _won(theirs, mine - part), mine * theirs)


@cache
def _won(mine: int, theirs: int) -> int:
    if not theirs:  # the rival's guess was their last window, so it was right
        return 0
    lost = [_won(theirs, left) for left in range(mine)]
    return mine * theirs - min([lost[-1], *(lost[part] + lost[-part] for part in range(1, mine // 2 + 1))])
