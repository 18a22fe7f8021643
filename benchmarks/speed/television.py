"""Whether minutes of talk leave the real game behind the room."""

import time
from itertools import cycle

from accuracy.recordings import Recordings
from speed.card import Card
from speed.figures import Figure, milliseconds
from speed.process import Program, voicegame
from synthetic_voices import spoken
from tables import met
from voicegame.speech.audio.samples import Samples

BREATH_SECONDS = 1.5  # between the television and the player
MOST_BACKLOG = 0.5  # seconds; two replies differ by less than this by chance


def measure(card: Card, recordings: Recordings, seconds: float) -> list[Figure]:
    programme, request = cycle(recordings.sounds("chatter")), spoken("What can I say?", "flite rms")
    with voicegame(card.environment, "play", "color-it", "--seed", "1") as game:
        game.turn()
        before = card.reply_time(request)
        game.turn()
        began = time.time()
        while time.time() - began < seconds:
            card.play(next(programme))
        after = _reply_time(card, game, request)
    shown = ", then ".join("no reply" if wait is None else milliseconds(wait) for wait in (before, after))
    kept_up = before is not None and after is not None and 0 < after < before + MOST_BACKLOG
    return [Figure(f"Reply before and after {seconds:g} s of television", shown, "", "", "no backlog", met(kept_up))]


def _reply_time(card: Card, game: Program, request: Samples) -> float | None:
    time.sleep(BREATH_SECONDS)
    game.turn()  # it may be in the middle of a reminder
    return card.reply_time(request)
