"""How unlike two utterances are, by dynamic time warping.

The libraries for it (dtaidistance, librosa, tslearn) align one pair a call. Here one pass aligns all of a player's.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from voicegame.core.hearing import Take
from voicegame.speech.takes.frames import frames_of


def distances(heard: Take, others: Sequence[Take]) -> NDArray[np.float64]:
    """To each of the others: the mean cosine distance of their frames, along the best alignment."""
    each = [frames_of(take) for take in others]
    lengths = np.array([len(frames) for frames in each])
    rows, columns = frames_of(heard).astype(np.float32), np.concatenate(each, dtype=np.float32)
    costs = 1 - rows @ columns.T / np.outer(_norms(rows), _norms(columns))
    # Each take is padded to the longest. What lies past its end does not reach its result.
    places = np.minimum((lengths.cumsum() - lengths)[:, None] + np.arange(lengths.max()), len(columns) - 1)
    best = np.full((len(others), lengths.max() + 1), np.inf)
    best[:, 0] = 0
    for cost in costs[:, places]:
        entered = np.minimum(best[:, :-1] + cost, best[:, 1:]) + cost  # a diagonal step counts twice
        along = cost.cumsum(axis=1, dtype=float)  # steps within the row, as a running minimum
        best[:, 1:] = np.minimum.accumulate(entered - along, axis=1) + along
        best[:, 0] = np.inf
    return np.asarray(best[np.arange(len(others)), lengths] / (len(rows) + lengths))


def _norms(frames: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(np.sqrt(np.einsum("ij,ij->i", frames, frames)).clip(1))
