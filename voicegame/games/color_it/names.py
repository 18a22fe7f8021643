"""The messages that stand for colors, dice and the parts of a sheet."""

from collections.abc import Iterable
from typing import Literal

from voicegame.core.message import Listing, Message, say
from voicegame.games.color_it.dice import STAR, Dice
from voicegame.games.color_it.sheet import Sheet

Joiner = Literal["and", "or"]


def color_name(color: str) -> Message:
    return say(f"color-{color}")


def color_names(colors: Iterable[str], joined_by: Joiner = "or") -> Listing:
    return Listing(tuple(map(color_name, colors)), joined_by)


def number_name(number: int) -> Message:
    return say(f"number-{number}")


def number_names(numbers: Iterable[int], joined_by: Joiner = "or") -> Listing:
    return Listing(tuple(map(number_name, dict.fromkeys(numbers))), joined_by)


def sheet_name(sheet: str) -> Message:
    return say(f"sheet-{sheet}")


def space_name(sheet: Sheet, space: str) -> Message:
    return say(f"space-{sheet.id}-{space}")


def space_names(sheet: Sheet, spaces: Iterable[str], joined_by: Joiner = "and") -> Listing:
    return Listing(tuple(space_name(sheet, space) for space in spaces), joined_by)


def group_name(sheet: Sheet, group: str) -> Message:
    return say(f"group-{sheet.id}-{group}")


def dice_text(dice: Dice) -> Message:
    numbers = number_names(dice.numbers)
    if STAR in dice.faces:
        return say("dice-star", numbers=numbers)
    return say("dice-colors", colors=color_names(dice.colors), numbers=numbers)


def dice_words(dice: Dice) -> Message:
    """Every die as a player would read it out."""
    first, second = map(color_name, dice.faces)
    numbers = Listing(tuple(map(number_name, dice.numbers)))
    return say("word-dice", first=first, second=second, numbers=numbers)
