"""The ticks of the audio clock."""

from dataclasses import dataclass

import numpy as np
import soxr

from voicegame.speech.audio.samples import FRAME, RATE, Samples


@dataclass(frozen=True)
class Frame:
    """FRAME samples at RATE, in and out, from the same moment."""

    microphone: Samples
    speaker: Samples  # what was handed to the speaker meanwhile: an echo canceller's reference
    played: int  # the Playback position that had been heard in the room by then
    dropout: bool = False  # the device lost some sound, so the two signals may have slipped apart

    @property
    def seconds(self) -> float:
        return FRAME / RATE


class Framer:
    """Cuts a device's blocks, of any size and rate, into frames."""

    def __init__(self, rate: int) -> None:
        # Two channels of one resampler cannot drift apart.
        self._resampler = soxr.ResampleStream(rate, RATE, 2, dtype="float32")
        self._rest = np.zeros((0, 2), np.float32)
        self._stretch = rate / RATE
        self._dropout = False

    def push(self, microphone: Samples, speaker: Samples, played: int, *, dropout: bool = False) -> list[Frame]:
        self._dropout |= dropout
        pairs = np.concatenate([self._rest, self._resampler.resample_chunk(np.column_stack([microphone, speaker]))])
        frames = []
        while len(pairs) >= FRAME:
            frame, pairs = pairs[:FRAME], pairs[FRAME:]
            held_back = round((len(pairs) + self._resampler.delay()) * self._stretch)
            frames.append(Frame(frame[:, 0].copy(), frame[:, 1].copy(), played - held_back, self._dropout))
            self._dropout = False
        self._rest = pairs
        return frames
