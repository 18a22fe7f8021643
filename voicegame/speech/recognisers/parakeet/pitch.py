"""How high a voice is."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicegame.speech.audio.samples import RATE, Samples

_LOWEST, _HIGHEST = 70, 500  # hertz
_WINDOW, _HOP = 640, 160  # samples
_LOUD = 0.2  # of the loudest frame's power
_PERIODIC = 0.5  # the least autocorrelation of a voiced frame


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
