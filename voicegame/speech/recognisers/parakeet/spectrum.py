"""The log-mel spectrum that Parakeet was trained on."""

from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicegame.speech.audio.samples import RATE, Samples
from voicegame.speech.recognisers.parakeet.layout import MELS

_FFT, _WINDOW, _HOP = 512, 400, 160  # samples
_PREEMPHASIS = 0.97
_PEAK = 0.5
_DITHER = 1e-5  # exact silence would swamp the spread by which each band is scaled
_TOP = RATE / 2
_KNEE = 6000  # hertz; above it a warp eases off, so that the filters still end at the top
# Each band is scaled by its own mean and spread. In a cropped word those are the vowel's, which would be scaled away.
# So they are mixed with this many rows of usual speech, given the level and the broad tilt of the recording.
_USUAL_ROWS = 50
_BANDS = np.arange(MELS)
_USUAL_MEAN = np.interp(_BANDS, [0, 5, 12, 26, 42, 60, 77, 79], [-14.4, -8.6, -8.2, -9.8, -9.8, -8.8, -9.6, -11.0])
_USUAL_SPREAD = np.interp(_BANDS, [0, 5, 16, 36, 79], [1.2, 3.4, 3.5, 2.8, 2.6])
_NEARNESS = np.exp(-(((_BANDS[:, None] - _BANDS) / 25) ** 2) / 2)  # of two bands, for the tilt


def log_mel(audio: Samples, warp: float = 1.0, *, cropped: bool = False) -> NDArray[np.float32]:
    """One row for each 10 ms. With a warp of 1.2, a voice looks as if its frequencies were that much lower."""
    audio = audio * (_PEAK / max(np.abs(audio).max(), 1e-9))
    audio = audio + np.random.default_rng(0).normal(0, _DITHER, len(audio)).astype(np.float32)
    emphasised = np.append(audio[:1], audio[1:] - _PREEMPHASIS * audio[:-1])
    frames = sliding_window_view(np.pad(emphasised, _FFT // 2), _FFT)[::_HOP]
    power = np.abs(np.fft.rfft(frames * np.pad(np.hanning(_WINDOW), (_FFT - _WINDOW) // 2))) ** 2
    mel = np.log(power @ _filters(warp) + 2.0**-24)
    mean, spread = _tempered(mel) if cropped else (mel.mean(axis=0), mel.std(axis=0, ddof=1))
    return np.asarray((mel - mean) / (spread + 1e-5), np.float32)


def _tempered(mel: NDArray[np.float64]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    own, share = mel.mean(axis=0), len(mel) / (len(mel) + _USUAL_ROWS)
    tilt = _NEARNESS @ (own - _USUAL_MEAN) / _NEARNESS.sum(axis=1)
    mean = share * own + (1 - share) * (_USUAL_MEAN + tilt)
    return mean, np.sqrt(share * ((mel - mean) ** 2).mean(axis=0) + (1 - share) * _USUAL_SPREAD**2)


@lru_cache(maxsize=8)
def _filters(warp: float) -> NDArray[np.float64]:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz (mel 15) and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(_TOP / 1000) / step, MELS + 2)
    hertz = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))
    corners = sliding_window_view(np.interp(hertz, [0, _KNEE / warp, _TOP], [0, _KNEE, _TOP]), 3)
    bins = np.fft.rfftfreq(_FFT, 1 / RATE)
    return np.column_stack([np.interp(bins, each, [0, 2 / (each[2] - each[0]), 0]) for each in corners])
