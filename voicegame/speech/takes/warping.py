"""How unlike two utterances are, by dynamic time warping."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from voicegame.speech.takes.frames import Frames


def distances(heard: Frames, others: Sequence[Frames]) -> NDArray[np.float32]:
    """To each of the others: the mean cosine distance of their frames, along the best alignment."""
    lengths = np.array([len(each) for each in others])
    joined = np.concatenate(others)
    heard, joined = (each / np.linalg.norm(each, axis=1, keepdims=True) for each in (heard, joined))
    columns = np.minimum((lengths.cumsum() - lengths)[:, None] + np.arange(lengths.max()), len(joined) - 1)
    best = np.full((len(others), lengths.max() + 1), np.inf, np.float32)
    best[:, 0] = 0
    for cost in (1 - heard @ joined.T)[:, columns]:
        entered = np.minimum(best[:, :-1] + cost, best[:, 1:]) + cost
        along = cost.cumsum(axis=1)
        best[:, 1:] = np.minimum.accumulate(entered - along, axis=1) + along
        best[:, 0] = np.inf
    return np.asarray(best[np.arange(len(others)), lengths] / (len(heard) + lengths), np.float32)
