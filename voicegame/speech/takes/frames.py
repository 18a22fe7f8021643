"""Between a model's features and a Take."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from voicegame.core.hearing import Take
from voicegame.speech.audio.samples import RATE, Samples

Frames: TypeAlias = NDArray[np.float32]  # a row for each step of time

LONGEST_SECONDS = 3.5


def take_of(model: str, audio: Samples, frames: Frames) -> Take | None:
    if len(audio) > LONGEST_SECONDS * RATE or not len(frames):
        return None
    return Take(model, frames.shape[1].to_bytes(2, "little") + frames.astype("<f2").tobytes())


def frames_of(take: Take) -> Frames:
    width = int.from_bytes(take.frames[:2], "little")
    return np.frombuffer(take.frames, "<f2", offset=2).reshape(-1, width).astype(np.float32)
