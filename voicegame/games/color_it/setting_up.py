"""From what the players wish for to a round of Color It!"""

from collections import Counter
from dataclasses import replace
from random import Random

from voicegame.core.game import Draw, Setup
from voicegame.core.message import Problem, say
from voicegame.core.playable import Option
from voicegame.core.seats import DEFAULT_SEATS
from voicegame.core.talk import Wishes
from voicegame.games.color_it.dice import COLORS
from voicegame.games.color_it.rules import MOST_SEATS, PREFERENCES, View, clash
from voicegame.games.color_it.sheet import SHEETS, Sheet, built_in_content
from voicegame.games.levels import LEVEL_OPTION

GAME = "color-it"
WHITE_GROUPS = 2  # in a quick variant 2; once a row or flower is begun, it has no color left to choose
OPTIONS = (
    LEVEL_OPTION,
    Option("--variant", "variant", say("usage-variant"), ("1", "2")),
    Option("--sheet", "sheet", say("usage-sheet-name"), SHEETS),
    Option("--quick", "length", say("usage-quick"), value="quick"),
    Option("--full", "length", say("usage-full"), value="full"),
    Option("--dice", "dice", say("usage-dice"), PREFERENCES["dice"]),
    Option("--goal", "goal", say("usage-goal"), PREFERENCES["goal"]),
    Option("--paper", "paper", say("usage-paper"), value="on"),
)


def set_up(wishes: Wishes) -> Setup:
    seats, wished = wishes.seats or DEFAULT_SEATS, wishes.options
    if len(seats) > MOST_SEATS:
        raise Problem(say("color-it-seats"))
    variant = wished.get("variant", "1")
    quick = len(seats) > 2 and wished.get("paper") != "on"  # a printed sheet is white
    options = {"variant": variant, "length": wished.get("length", "quick" if quick else "full")}
    options |= {name: wished[name] for name in PREFERENCES if name in wished}
    sheet = wished.get("sheet", "house" if variant == "1" else "rainbow")
    return Setup(GAME, seats, options, {"sheet": built_in_content(sheet)})


def next_round(view: View, sheet: str) -> Setup:
    setup = view.setup.next_round(view.scorers)
    if view.away:
        setup = replace(setup, seats=tuple(setup.seats[seat] for seat in view.present), wins=())
    options = {**setup.options, **view.preferences}
    if view.on_paper and setup.options.get("paper") != "on":
        options["length"] = "full"
    return replace(setup, options=options, content={"sheet": built_in_content(sheet)})


def prepare(setup: Setup, draw: Draw) -> Setup:
    sheet = Sheet.from_content(setup.content["sheet"])
    colored = {}
    if setup.options["length"] == "quick":
        colored = _head_start(sheet, draw("head start", 0), WHITE_GROUPS if setup.options["variant"] == "2" else 0)
    return replace(setup, content={**setup.content, "colored": colored})


def _head_start(sheet: Sheet, random: Random, white_groups: int) -> dict[str, str]:
    """Half the picture, the same for every seat, spread evenly over the rows or numbers and fit for variant 2.

    The smallest `white_groups` rows or flowers are left out.
    """
    seen: Counter[object] = Counter()
    rank = {}
    for space in random.sample(list(sheet.spaces.values()), len(sheet.spaces)):
        rank[space.id] = seen[space.group or space.number]
        seen[space.group or space.number] += 1
    white = sorted((group for group in seen if group in sheet.groups), key=seen.__getitem__)[:white_groups]
    colored: dict[str, str] = {}
    for name in sorted(rank, key=lambda name: (sheet.spaces[name].group in white, rank[name]))[: len(rank) // 2]:
        colored[name] = random.choice([color for color in COLORS if clash(sheet, colored, name, color) is None])
    return colored
