"""A stopwatch on the tests' virtual sound card."""

import contextlib
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from speed.onsets import sound_ends, voice_begins
from voicegame.speech.audio.samples import RATE, Samples, Sound
from voicegame.speech.models.folders import models_home

sys.path.append(str(Path(__file__).parents[2] / "tests" / "support"))
import rig

BLOCK = 160  # samples: 10 ms
KEPT_BLOCKS = 6000
TIMEOUT = 10.0  # seconds


class Tap:
    """Records one side of the card, noting when each block came."""

    def __init__(self, recorder: subprocess.Popen) -> None:
        self._blocks: deque[tuple[float, bytes]] = deque(maxlen=KEPT_BLOCKS)
        threading.Thread(target=self._read, args=(recorder.stdout,), daemon=True).start()
        deadline = time.time() + TIMEOUT
        while not self._blocks and time.time() < deadline:
            time.sleep(0.05)

    def since(self, moment: float) -> tuple[Sound, float]:
        """The sound, and the time of its first sample."""
        blocks = [(came, block) for came, block in self._blocks.copy() if came >= moment]
        # A block can come late but never early, so the most punctual one sets the clock.
        began = min((came - count * BLOCK / RATE for count, (came, _) in enumerate(blocks, 1)), default=moment)
        return Sound(np.frombuffer(b"".join(block for _, block in blocks), np.float32), RATE), began

    def _read(self, pipe) -> None:
        with contextlib.suppress(ValueError):
            while len(block := pipe.read(4 * BLOCK)) == 4 * BLOCK:
                self._blocks.append((time.time(), block))


class Card:
    """Times are Unix seconds."""

    def __init__(self, virtual: rig.Rig, microphone: Tap, speaker: Tap) -> None:
        self.environment = virtual.environment | {"VOICEGAME_MODELS": str(models_home())}
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # or each launch compiles every library afresh
        self._rig = virtual
        self._microphone = microphone
        self._speaker = speaker

    def play(self, samples: Samples) -> None:
        self._rig.speak(Sound(samples, RATE))

    def reply_time(self, speech: Samples) -> float | None:
        """Speaks, and returns the seconds from the end of that to the first sound of a voice, if one comes."""
        before = time.time()
        self.play(speech)
        voice = self.first_voice(before)
        heard, began = self._microphone.since(before)
        return None if voice is None else voice - (began + sound_ends(heard))

    def first_voice(self, after: float) -> float | None:
        deadline, looked_until = time.time() + TIMEOUT, after
        while time.time() < deadline:
            time.sleep(0.5)  # seldom, and over little audio, to leave the processor to what is being measured
            sound, began = self._speaker.since(max(after, looked_until - 0.5))
            if (seconds := voice_begins(sound)) is not None:
                return began + seconds
            looked_until = began + sound.seconds
        return None


@contextlib.contextmanager
def virtual_card() -> Iterator[Card]:
    with rig.running_rig() as virtual, _tap(virtual, "room") as microphone, _tap(virtual, "speaker") as speaker:
        yield Card(virtual, microphone, speaker)


@contextlib.contextmanager
def _tap(virtual: rig.Rig, sink: str) -> Iterator[Tap]:
    command = ["parec", f"--device={sink}.monitor", f"--rate={RATE}", *rig.RAW, "--latency-msec=10"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=virtual.environment) as recorder:
        try:
            yield Tap(recorder)
        finally:
            recorder.kill()
