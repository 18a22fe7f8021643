"""The sound cues, made from sine waves: soft, short, and in one key."""

from collections.abc import Iterable

import numpy as np

from voicegame.core.message import Cue
from voicegame.speech.audio.samples import Samples

PEAK = 0.15  # well under the voice, which speaks over it
C5, E5, G5, A5, C6 = 523.25, 659.25, 783.99, 880.0, 1046.5

# When each note starts, its pitch in hertz, and how long it rings.
_NOTES: dict[Cue, list[tuple[float, float, float]]] = {
    Cue.DICE: [(0.0, 900, 0.04), (0.06, 1250, 0.04), (0.14, 760, 0.04), (0.24, 1100, 0.05), (0.38, 840, 0.07)],
    Cue.COLOR: [(0.0, E5, 0.2), (0.07, G5, 0.2), (0.14, A5, 0.3)],
    Cue.WINDOW: [(0.0, G5 / 2, 0.12), (0.1, C5 / 2, 0.2)],
    Cue.WIN: [(0.0, C5, 0.3), (0.12, E5, 0.3), (0.24, G5, 0.3), (0.4, C6, 0.7), (0.4, G5, 0.7), (0.4, E5, 0.7)],
}


def cue_samples(cue: Cue, rate: int) -> Samples:
    mix = _mix((round(start * rate), _marimba_note(pitch, seconds, rate)) for start, pitch, seconds in _NOTES[cue])
    return np.asarray(mix * (PEAK / np.abs(mix).max()), dtype=np.float32)


def with_cue(speech: Samples, cue: Cue, rate: int) -> Samples:
    """Both begin together, so that the cue does not hold the words back."""
    return np.clip(_mix([(0, speech), (0, cue_samples(cue, rate))]), -1, 1)


def _marimba_note(pitch: float, seconds: float, rate: int) -> Samples:
    """A marimba's note: the overtone two octaves up dies away first."""
    time = np.arange(round(seconds * rate)) / rate
    left = 1 - time / seconds
    tone = np.sin(2 * np.pi * pitch * time) + 0.2 * left**6 * np.sin(2 * np.pi * 4 * pitch * time)
    return np.asarray(tone * np.minimum(time / 0.003, 1) * left**3, dtype=np.float32)


def _mix(notes: Iterable[tuple[int, Samples]]) -> Samples:
    mix = np.zeros(0, np.float32)
    for start, note in notes:
        mix = np.pad(mix, (0, max(0, start + len(note) - len(mix))))
        mix[start : start + len(note)] += note
    return mix
