"""What talk in the room costs the real game, and whether it leaves the game behind."""

import time
from itertools import cycle

from accuracy.recordings import Recordings
from speed.card import Card
from speed.figures import Figure, milliseconds
from speed.process import Program, voicegame
from synthetic_voices import spoken
from voicegame.speech.audio.samples import Samples

BREATH_SECONDS = 1.5  # between the television and the player


def measure(card: Card, engine: str, recordings: Recordings, seconds: float) -> list[Figure]:
    programme, request = cycle(recordings.sounds("chatter")), spoken("Whose turn is it?", "flite rms")
    with voicegame(card.environment, engine, "play", "color-it", "--seed", "1") as game:
        game.turn()
        before = card.reply_time(request)
        game.turn()
        began, used = time.time(), game.cpu_seconds()
        while time.time() - began < seconds:
            card.play(next(programme))
        cores = (game.cpu_seconds() - used) / (time.time() - began)
        after = _reply_time(card, game, request)
    shown = ", then ".join("no reply" if wait is None else milliseconds(wait) for wait in (before, after))
    return [
        Figure("Processor with the television on, all processes", f"{cores:.1%} of a core"),
        Figure(f"Reply before and after {seconds:g} s of television", shown),
    ]


def _reply_time(card: Card, game: Program, request: Samples) -> float | None:
    time.sleep(BREATH_SECONDS)
    game.turn()  # it may be in the middle of a reminder
    return card.reply_time(request)
