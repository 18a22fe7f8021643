"""How long storing a move delays its reply, on the disk that holds FOLDER: python -m benchmarks.saves FOLDER"""

import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from voicegame.games import GAMES
from voicegame.session.options import GameOptions, new_dialogue
from voicegame.storage.autosave import Autosave

MOVES = 500


def seconds_to_store(folder: Path) -> list[float]:
    chance = Random(0)
    times: list[float] = []
    with closing(Autosave(folder, GAMES)) as autosave:
        while len(times) < MOVES:
            dialogue = new_dialogue(GameOptions(chance.choice(["color-it", "what-am-i"]), seed=len(times)))
            reply = dialogue.start()
            while True:
                start = time.perf_counter()
                autosave.keep(reply, dialogue)
                if reply.matches:
                    times.append(time.perf_counter() - start)
                if reply.turn is None or any(match.is_over for match in reply.matches):
                    break
                reply = dialogue.typed(chance.choice(reply.turn.choices))
    return times[:MOVES]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=sys.argv[1]) as scratch:
        taken = seconds_to_store(Path(scratch))
        size = (Path(scratch) / "saves.db").stat().st_size
    median, slow = statistics.median(taken), statistics.quantiles(taken, n=20)[-1]
    print(f"{len(taken)} stores: median {median * 1000:.1f} ms, 95% within {slow * 1000:.1f} ms; {size // 1024} KiB")
