"""The dice."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from itertools import product
from random import Random

from voicegame.core.game import Action

COLORS = ("red", "yellow", "green", "blue", "purple")
STAR = "star"
FACES = (*COLORS, STAR)
NUMBERS = (1, 2, 3, 4, 5, 6)


@dataclass(frozen=True)
class Dice:
    faces: tuple[str, ...]  # of the two color dice
    numbers: tuple[int, ...]  # one die in variant 1, two in variant 2

    @classmethod
    def rolled(cls, random: Random, number_dice: int) -> Dice:
        return cls(tuple(random.choices(FACES, k=2)), tuple(random.choices(NUMBERS, k=number_dice)))

    @classmethod
    def of(cls, action: Action) -> Dice:
        return cls(action.args[:2], tuple(map(int, action.args[2:])))

    @property
    def action(self) -> Action:
        return Action("dice", (*self.faces, *map(str, self.numbers)))

    @property
    def colors(self) -> tuple[str, ...]:
        """A star is any color."""
        return COLORS if STAR in self.faces else tuple(dict.fromkeys(self.faces))


@cache
def every_roll(number_dice: int) -> tuple[Action, ...]:
    rolls = product(product(FACES, repeat=2), product(NUMBERS, repeat=number_dice))
    return tuple(Dice(faces, numbers).action for faces, numbers in rolls)
