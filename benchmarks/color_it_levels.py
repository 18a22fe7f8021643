"""Each level of the computer against random play, in variant 2 of Color It!

python benchmarks/color_it_levels.py [--games 2000]
"""

import argparse
import time
from collections import Counter
from random import Random

from voicegame.core.game import Seat
from voicegame.core.talk import Wishes
from voicegame.games.color_it import GAME as COLOR_IT
from voicegame.games.color_it import bot
from voicegame.games.color_it.rules import ROLL, ColorIt, Phase, paint
from voicegame.games.color_it.sheet import SHEETS

SEATS = (Seat("one", is_bot=True), Seat("two", is_bot=True))


def play(level: str, seed: int, thinking: list[float]) -> str:
    """How the game ends for the level. Each move's processor time is added to `thinking`."""
    seat, sheet = seed % 2, SHEETS[seed // 2 % len(SHEETS)]
    game, random = ColorIt(), Random(seed)
    start = COLOR_IT.new_match(Wishes(seed, SEATS, {"variant": "2", "sheet": sheet, "level": level}))
    view = start.view
    while not view.winners:
        if view.phase in (Phase.ROLL, Phase.ROLLING):
            action = game.chance(view, start.draw) or ROLL
        elif view.seat == seat:
            began = time.process_time()
            action = bot.choose(view, random)
            thinking.append(time.process_time() - began)
        else:
            action = paint(*random.choice(view.options(view.seat)))
        view, _ = game.apply(view, action)
    return "shared" if len(view.winners) > 1 else "won" if seat in view.winners else "lost"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    print("| Level | Won | Shared | Lost | Won, of games with one winner | Slowest move |")
    print("|---|---|---|---|---|---|")
    for level in ("easy", "normal", "best"):
        thinking: list[float] = []
        ends = Counter(play(level, seed, thinking) for seed in range(games))
        decided = ends["won"] + ends["lost"]
        share = ends["won"] / decided
        margin = 1.96 * (share * (1 - share) / decided) ** 0.5
        print(
            f"| {level} | {ends['won']} | {ends['shared']} | {ends['lost']} "
            f"| {share:.0%} ± {margin:.0%} | {max(thinking) * 1000:.0f} ms |",
            flush=True,
        )


if __name__ == "__main__":
    main()
