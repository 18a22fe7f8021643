"""Best play over counts of open windows, solved exactly for the case where any subset can be asked about."""

from fractions import Fraction
from functools import cache


@cache
def winning_chance(mine: int, theirs: int) -> Fraction:
    """Of the side to move, when both play their best."""
    return max([after_guess(mine, theirs), *(after_split(mine, part, theirs) for part in range(1, mine // 2 + 1))])


def after_guess(mine: int, theirs: int) -> Fraction:
    if mine == 1:
        return Fraction(1)
    return Fraction(1, mine) + Fraction(mine - 1, mine) * (1 - winning_chance(theirs, mine - 1))


def after_split(mine: int, part: int, theirs: int) -> Fraction:
    """After a question that is true of `part` of the open figures."""
    return sum((Fraction(left, mine) * (1 - winning_chance(theirs, left)) for left in (part, mine - part)), Fraction(0))
