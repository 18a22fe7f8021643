"""From the model's frames to texts and their probabilities."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

LogProbs: TypeAlias = NDArray[np.float32]  # a row for each frame, and a column for each token; the last is the blank
Tokens: TypeAlias = tuple[int, ...]


def best_path(log_probs: LogProbs) -> Tokens:
    best = log_probs.argmax(axis=1)
    return tuple(best[(np.diff(best, prepend=-1) != 0) & (best != log_probs.shape[1] - 1)].tolist())


def log_likelihoods(log_probs: LogProbs, texts: Sequence[Tokens]) -> NDArray[np.float64]:
    """Of each text, summed over every way to lay it on the frames: the CTC forward algorithm."""
    ends = np.array([2 * len(tokens) for tokens in texts])
    states = np.full((len(texts), ends.max() + 2), log_probs.shape[1] - 1)  # a blank around each token
    for row, tokens in zip(states, texts, strict=True):
        row[1 : 2 * len(tokens) : 2] = tokens
    may_skip = states[:, 2:] != states[:, :-2]
    reached = np.zeros(states.shape)
    reached[:, 0] = 1
    for frame in np.exp(log_probs, dtype=np.float64):
        before = reached.copy()
        reached[:, 1:] += before[:, :-1]
        reached[:, 2:] += before[:, :-2] * may_skip
        reached *= frame[states]
    rows = np.arange(len(texts))
    total = reached[rows, ends] + reached[rows, ends - 1] * (ends > 0)
    return np.asarray(np.log(np.maximum(total, np.finfo(float).tiny)))
