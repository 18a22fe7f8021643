"""How high a voice is, and where in the audio it begins and ends."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicegame.speech.audio.samples import RATE, Samples

_LOWEST, _HIGHEST = 70, 500  # hertz
_WINDOW, _HOP = 640, 160  # samples
_LOUD = 0.2  # of the loudest frame's power
_PERIODIC = 0.5  # the least autocorrelation of a voiced frame
_AUDIBLE = 1e-3  # of the loudest 10 ms
_ABOVE_THE_ROOM = 4.0  # times the power of the quietest tenth
_SPARE = 3  # hops


def cropped(audio: Samples) -> Samples:
    """Without the quiet on either side."""
    hops = audio[: len(audio) // _HOP * _HOP].reshape(-1, _HOP)
    audible = np.zeros(len(hops), bool)
    for power in (hops.var(axis=1), np.diff(hops).var(axis=1)):  # the second finds a faint "s" or "f"
        if power.any():
            room = np.percentile(power[power > 0], 10)
            audible |= power > max(_AUDIBLE * power.max(), min(_ABOVE_THE_ROOM * room, power.max() / _ABOVE_THE_ROOM))
    found = np.flatnonzero(audible)
    return audio[max(0, found[0] - _SPARE) * _HOP : (found[-1] + 1 + _SPARE) * _HOP] if len(found) else audio


def pitch(audio: Samples) -> float:
    """The median over the loud, voiced frames, in hertz. Zero if there are none."""
    frames = sliding_window_view(np.pad(audio, (0, _WINDOW)), _WINDOW)[::_HOP]
    power = frames.var(axis=1)
    frames = frames[power > _LOUD * power.max()]
    spectra = np.fft.rfft(frames - frames.mean(axis=1, keepdims=True), 2 * _WINDOW)
    correlation = np.fft.irfft(np.abs(spectra) ** 2)
    by_period = correlation[:, RATE // _HIGHEST : RATE // _LOWEST]
    voiced = by_period.max(axis=1) > _PERIODIC * correlation[:, 0]
    periods = by_period[voiced].argmax(axis=1) + RATE // _HIGHEST
    return float(RATE / np.median(periods)) if voiced.any() else 0.0
