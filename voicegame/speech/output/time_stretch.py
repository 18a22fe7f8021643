"""Speeding speech up at the same pitch, by waveform-similarity overlap-add (WSOLA)."""

import numpy as np

from voicegame.speech.audio.samples import Sound

STEP_SECONDS = 0.012  # half a piece; a piece holds a few pitch periods
SEARCH_SECONDS = 0.006  # either way, so that a whole pitch period of a low voice is searched


def time_stretched(sound: Sound, speed: float) -> Sound:
    """Skips through the sound in short pieces, shifting each a little so that its waves continue the last one's."""
    if speed <= 1:
        return sound
    step, search = round(sound.rate * STEP_SECONDS), round(sound.rate * SEARCH_SECONDS)
    piece = 2 * step
    fade = np.hanning(piece + 1)[:-1]
    source = np.pad(sound.samples, (search, 2 * piece + search))
    starts = np.arange(0, len(sound.samples), step * speed).astype(int)
    result = np.zeros(len(starts) * step + step, np.float32)
    continuation = source[search : search + piece]
    for number, start in enumerate(starts):
        likeness = np.correlate(source[start : start + piece + 2 * search], continuation)
        best = start + int(likeness.argmax())
        result[number * step : number * step + piece] += source[best : best + piece] * fade
        continuation = source[best + step : best + step + piece]
    return Sound(result, sound.rate)
