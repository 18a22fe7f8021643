"""What the speaker played, for a microphone that has a stream and a clock of its own."""

import numpy as np
import soxr

from voicegame.speech.audio.samples import Samples

MOST_LAG_SECONDS = 0.1  # a reference that falls further behind could come after its own echo


class Reference:
    def __init__(self, speaker_rate: int, microphone_rate: int) -> None:
        # soxr's quick setting holds no samples back.
        self._resampler = soxr.ResampleStream(speaker_rate, microphone_rate, 1, dtype="float32", quality="QQ")
        self._most_waiting = round(MOST_LAG_SECONDS * microphone_rate)
        self._waiting: Samples = np.zeros(0, np.float32)

    def beside(self, count: int, played: Samples) -> tuple[Samples, bool]:
        """Takes all that was played since the last call. Gives `count` samples, and whether their delay has changed."""
        waiting = np.concatenate([self._waiting, self._resampler.resample_chunk(played)])
        slipped = not count <= len(waiting) <= count + self._most_waiting
        if slipped:  # start again with a block in hand, since the two callbacks come in either order
            waiting = np.concatenate([np.zeros(2 * count, np.float32), waiting])[-2 * count :]
        self._waiting = waiting[count:]
        return waiting[:count], slipped
