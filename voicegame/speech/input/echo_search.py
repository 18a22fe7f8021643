"""Looks for what the speaker played in what the microphone heard, at each delay up to a second."""

import numpy as np

from voicegame.speech.audio.samples import RATE, Samples

WINDOW = 16_384  # samples
MATCH = 14.0  # times the typical correlation; unrelated speech reaches about 10

_PEAK, _NEARBY = RATE // 500, RATE // 20  # samples on either side of the best match
_FADE = np.minimum(1, np.hanning(WINDOW) * 50)  # the edges of two windows would match each other
_LONG_FADE = np.concatenate([_FADE[: WINDOW // 2], np.ones(WINDOW), _FADE[WINDOW // 2 :]])
_SILENT = 1e-6  # the energy of a piece that is too faint to be compared


def delay_of(speaker: Samples, heard: Samples) -> int | None:
    """How many samples late two windows of the speaker are in one that was heard. Correlates phases (GCC-PHAT)."""
    if not heard.any():
        return None
    cross = np.fft.rfft(np.pad(heard * _FADE, (WINDOW, 0))) * np.fft.rfft(speaker * _LONG_FADE).conj()
    match = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-9))[:WINDOW])
    best = int(match.argmax())
    # Any two short sounds match a little at all the delays that overlap them, so only those are a fair comparison.
    nearby = np.concatenate(
        [match[max(0, best - _NEARBY) : max(0, best - _PEAK)], match[best + _PEAK : best + _NEARBY]]
    )
    return best if match[best] > MATCH * np.sqrt(max(np.mean(nearby**2), np.mean(match**2))) else None


def left_by_a_copy(speaker: Samples, frame: Samples) -> float:
    """The power that is left of a frame once the piece of the speaker that is most like it has been taken out."""
    played, heard = speaker[-WINDOW:].astype(np.float64), frame.astype(np.float64)
    match = np.fft.irfft(np.fft.rfft(played) * np.fft.rfft(heard, WINDOW).conj())[: WINDOW - len(heard) + 1]
    so_far = np.pad(np.cumsum(played**2), (1, 0))
    energies = so_far[len(heard) :] - so_far[: -len(heard)]
    return float(heard @ heard - (match**2 / (energies + _SILENT)).max()) / len(heard)
