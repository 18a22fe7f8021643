"""From starting the program to its first spoken word, and what it costs while it then waits."""

import statistics
import time

from speed.card import Card
from speed.figures import Figure, milliseconds
from speed.process import Program, voicegame

LAUNCHES = 3
SETTLING_SECONDS = 2  # in which it may still be preparing replies
IDLE_SECONDS = 5


def measure(card: Card, engine: str, launches: int = LAUNCHES) -> list[Figure]:
    waits = []
    for launch in range(1, launches + 1):
        time.sleep(0.5)  # for the last greeting to leave the card
        began = time.time()
        with voicegame(card.environment, engine) as game:
            if (voice := card.first_voice(began)) is None:
                raise RuntimeError("voicegame said nothing")
            waits.append(voice - began)
            if launch == launches:
                idle = _idle_cores(game)
    return [
        Figure(f"Launch to first spoken word, median of {launches}", milliseconds(statistics.median(waits))),
        Figure("Idle processor, all processes", f"{idle:.1%} of a core"),
    ]


def _idle_cores(game: Program) -> float:
    game.turn()
    time.sleep(SETTLING_SECONDS)
    before = game.cpu_seconds()
    time.sleep(IDLE_SECONDS)
    return (game.cpu_seconds() - before) / IDLE_SECONDS
