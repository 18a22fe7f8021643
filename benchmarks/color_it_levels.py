"""The computer's levels in variant 2 of Color It!, and how much room the dice leave above them.

python benchmarks/color_it_levels.py [--games 2000]
"""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from random import Random

from voicegame.core.game import Action, Seat
from voicegame.core.talk import Wishes
from voicegame.games.color_it import GAME as COLOR_IT
from voicegame.games.color_it import bot
from voicegame.games.color_it.dice import COLORS, FACES, NUMBERS, Dice
from voicegame.games.color_it.rules import ROLL, ColorIt, Phase, View, paint
from voicegame.games.color_it.sheet import SHEETS, built_in
from voicegame.games.levels import LEVELS

SEATS = (Seat("one", is_bot=True), Seat("two", is_bot=True))
SOLVED_SHEETS = ("rainbow", "flowers")
NUMBER_ROLLS = Counter(map(frozenset, product(NUMBERS, repeat=2)))
sheet_named = cache(built_in)

Player = Callable[[View, Random], Action]


@cache
def groups_rolled(groups: tuple[str, ...], begun: frozenset[str | None]) -> Counter[tuple[str, ...]]:
    """How many rolls of the color dice allow each set of rows or flowers. It does not matter which has which color."""
    own = dict(zip((group for group in groups if group in begun), COLORS, strict=False))
    rolls = (set(Dice(faces, ()).colors) for faces in product(FACES, repeat=2))
    return Counter(
        tuple(group for group in groups if (own[group] in colors if group in own else colors - set(own.values())))
        for colors in rolls
    )


@cache
def fewest_rolls(name: str, colored: frozenset[str]) -> float:
    """Exactly how many more rolls a sheet of rows or flowers takes on average, if every move is perfect."""
    sheet = sheet_named(name)
    onward = [
        (space, fewest_rolls(name, colored | {space.id})) for space in sheet.spaces.values() if space.id not in colored
    ]
    if not onward:
        return 0
    onward.sort(key=lambda move: move[1])
    color_rolls = groups_rolled(sheet.groups, frozenset(sheet.spaces[space].group for space in colored))
    total, useful = float(color_rolls.total() * NUMBER_ROLLS.total()), 0
    for (groups, color_ways), (numbers, number_ways) in product(color_rolls.items(), NUMBER_ROLLS.items()):
        for space, rolls in onward:
            if space.number in numbers and space.group in groups:
                total, useful = total + color_ways * number_ways * rolls, useful + color_ways * number_ways
                break
    return total / useful


def perfect(view: View, random: Random) -> Action:
    options, colored = view.options(view.seat), frozenset(view.pictures[view.seat])
    random.shuffle(options)
    return paint(*min(options, key=lambda option: fewest_rolls(view.sheet.id, colored | {option[0]})))


def at_random(view: View, random: Random) -> Action:
    return paint(*random.choice(view.options(view.seat)))


def at_level(level: str) -> Player:
    return lambda view, random: bot.choose(ColorIt().apply(view, Action("prefer", ("level", level)))[0], random)


def play(player: Player, rival: Player, sheets: Sequence[str], seed: int) -> str:
    """How the game ends for the player."""
    seat, sheet = seed % 2, sheets[seed // 2 % len(sheets)]
    game, random = ColorIt(), Random(seed)
    start = COLOR_IT.new_match(Wishes(seed, SEATS, {"variant": "2", "sheet": sheet}))
    view = start.view
    while not view.winners:
        if view.phase in (Phase.ROLL, Phase.ROLLING):
            action = game.chance(view, start.draw) or ROLL
        else:
            action = (player if view.seat == seat else rival)(view, random)
        view, _ = game.apply(view, action)
    return "shared" if len(view.winners) > 1 else "won" if seat in view.winners else "lost"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    players = {"random": at_random, "perfect": perfect, **{level: at_level(level) for level in LEVELS}}
    pairings: list[tuple[str, str, Sequence[str]]] = [(level, "random", SHEETS) for level in LEVELS]
    pairings += [(name, "normal", SOLVED_SHEETS) for name in ("best", "perfect")]
    print("| Player | Rival | Sheets | Won | Shared | Lost | Won, of games with one winner |")
    print("|---|---|---|---|---|---|---|")
    for name, rival, sheets in pairings:
        ends = Counter(play(players[name], players[rival], sheets, seed) for seed in range(games))
        decided = ends["won"] + ends["lost"]
        share = ends["won"] / decided
        margin = 1.96 * (share * (1 - share) / decided) ** 0.5
        print(
            f"| {name} | {rival} | {'all' if sheets == SHEETS else ', '.join(sheets)} "
            f"| {ends['won']} | {ends['shared']} | {ends['lost']} | {share:.0%} ± {margin:.0%} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
