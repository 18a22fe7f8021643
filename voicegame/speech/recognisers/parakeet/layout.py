"""What the converted graph and the code that runs it must agree on."""

import numpy as np
from numpy.typing import NDArray

MELS = 80
SUBSAMPLING = 8  # mel frames to one of the encoder's, which lasts 80 ms
HEADS = 8
KERNEL = 9  # frames
FARTHEST = 159  # frames; attention takes any greater distance for this one
VOICE_LAYER = 12  # its frames are the best for comparing two takes of one voice


def indices(mel_frames: int) -> dict[str, NDArray[np.int64]]:
    """The graph's inputs that depend on the length alone."""
    count = -(-mel_frames // SUBSAMPLING)
    frames = np.arange(count, dtype=np.int64)
    return {
        "distances": np.arange(1 - count, count, dtype=np.int64).clip(-FARTHEST, FARTHEST) + FARTHEST,
        "pairs": np.tile(frames[:, None] - frames + count - 1, (HEADS, 1, 1)),  # each pair's place in `distances`
        "windows": frames[:, None] + np.arange(KERNEL),
    }
