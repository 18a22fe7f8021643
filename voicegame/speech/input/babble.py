"""Picks a nearby speaker out of a murmur of voices, in which Silero hears speech without end."""

from dataclasses import dataclass

import numpy as np

from voicegame.speech.audio.samples import Samples

# Levels are ratios of power to the murmur's own, and lengths are in frames.
STANDS_OUT = 6.0  # at the loudest; a murmur's own swells reach about half of this
AUDIBLE = 2.5
# One talker falls almost silent between syllables, and many at once do not. Without this limit on the mean against
# the quietest fifth, a stressed word would be picked out of a sentence.
STEADY = 4.0
SMOOTHING = 8
SHORTEST_LEAD = 12


@dataclass(frozen=True)
class Burst:
    start: int  # frame
    murmur: float  # power


def finished_burst(powers: Samples) -> Burst | None:
    """Speech that rose out of a steady murmur and has just sunk back into it."""
    if len(powers) < SHORTEST_LEAD + 2 * SMOOTHING:
        return None
    levels = np.convolve(powers, np.ones(SMOOTHING) / SMOOTHING, "valid")  # each of its frame and those that follow
    peak = int(levels.argmax())
    sunk = levels < AUDIBLE * np.percentile(levels, 30)
    before = np.flatnonzero(sunk[:peak])
    if not sunk[-2:].all() or len(before) == 0 or (start := int(before[-1]) + SMOOTHING) < SHORTEST_LEAD:
        return None
    around = np.concatenate([powers[:start], powers[-SMOOTHING:]])
    murmur = float(around.mean())
    steady = murmur < STEADY * min(np.percentile(around, 20), levels[-1])
    return Burst(start, murmur) if steady and levels[peak] > STANDS_OUT * murmur else None
