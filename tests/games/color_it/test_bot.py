from dataclasses import replace
from random import Random

import pytest

from voicegame.core.game import Seat
from voicegame.core.talk import Wishes
from voicegame.games.color_it import GAME as COLOR_IT
from voicegame.games.color_it.bot import choose
from voicegame.games.color_it.dice import Dice
from voicegame.games.color_it.estimate import rolls_to_finish
from voicegame.games.color_it.rules import Phase, paint
from voicegame.games.color_it.sheet import Sheet, Space

LEVELS = ("easy", "normal", "best")


def sheet_of(**spaces):
    """Each space is its number and its neighbours."""
    made = {name: Space(name, number, None, touches, "", (0, 0), "") for name, (number, touches) in spaces.items()}
    return Sheet("test", made, (1, 1), "")


def moves(variant, level, sheet, picture, dice):
    """All that the computer picks over many tries. Its view has no setup, and so no way to the coming dice."""
    view = COLOR_IT.new_match(Wishes(1, (Seat("computer", True),), {"variant": variant, "level": level})).view
    view = replace(view, setup=None, sheet=sheet, pictures=(picture,), dice=dice, phase=Phase.COLOR, waiting=(0,))
    return {choose(view, Random(seed)) for seed in range(30)}


@pytest.mark.parametrize("level", LEVELS)
def test_variant_one_picks_a_color_that_stands_out(level):
    sheet = sheet_of(door=(1, ("wall",)), wall=(2, ("door",)), sun=(3, ()))
    picture, dice = {"wall": "red", "sun": "blue"}, Dice(("star", "red"), (1,))
    assert moves("1", level, sheet, picture, dice) == {paint("door", color) for color in ("yellow", "green", "purple")}


@pytest.mark.parametrize(
    ("level", "spaces"), [("easy", {"door", "sun", "moon"}), ("normal", {"door", "sun"}), ("best", {"door"})]
)
def test_each_level_sees_more(level, spaces):
    """Two ones are left, and the door is the one that fewer colors fit."""
    sheet = sheet_of(door=(1, ("wall",)), wall=(3, ("door",)), sun=(1, ()), moon=(2, ()))
    picked = moves("2", level, sheet, {"wall": "red"}, Dice(("blue", "blue"), (1, 2)))
    assert picked == {paint(space, "blue") for space in spaces}


def test_the_outlook_is_exact_for_a_last_space():
    sheet = sheet_of(door=(1, ("wall",)), wall=(3, ("door",)))
    assert rolls_to_finish(sheet, {"wall": "red"}) == pytest.approx(1 / (11 / 36 * 35 / 36))
    assert rolls_to_finish(sheet, {"wall": "red", "door": "blue"}) == 0
