"""From starting the program to its first spoken word, and what it costs while it then waits."""

import statistics
import time

from speed.card import Card
from speed.figures import Figure, milliseconds
from speed.process import Program, voicegame
from tables import met

LAUNCHES = 3
SETTLING_SECONDS = 2  # in which it may still be preparing replies
IDLE_SECONDS = 5
MOST_IDLE_CORES = 0.1


def measure(card: Card) -> list[Figure]:
    waits = []
    for launch in range(1, LAUNCHES + 1):
        time.sleep(0.5)  # for the last greeting to leave the card
        began = time.time()
        with voicegame(card.environment) as game:
            if (voice := card.first_voice(began)) is None:
                raise RuntimeError("voicegame said nothing")
            waits.append(voice - began)
            if launch == LAUNCHES:
                idle = _idle_cores(game)
    return [
        Figure(f"Launch to first spoken word, median of {LAUNCHES}", milliseconds(statistics.median(waits))),
        Figure("Idle processor, all processes", f"{idle:.1%} of a core", "", "", "≤ 10%", met(idle <= MOST_IDLE_CORES)),
    ]


def _idle_cores(game: Program) -> float:
    game.turn()
    time.sleep(SETTLING_SECONDS)
    before = game.cpu_seconds()
    time.sleep(IDLE_SECONDS)
    return (game.cpu_seconds() - before) / IDLE_SECONDS
