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


def log_mel(audio: Samples, warp: float = 1.0) -> NDArray[np.float32]:
    """One row for each 10 ms. With a warp of 1.2, a voice looks as if its frequencies were that much lower."""
    audio = audio * (_PEAK / max(np.abs(audio).max(), 1e-9))
    audio = audio + np.random.default_rng(0).normal(0, _DITHER, len(audio)).astype(np.float32)
    emphasised = np.append(audio[:1], audio[1:] - _PREEMPHASIS * audio[:-1])
    frames = sliding_window_view(np.pad(emphasised, _FFT // 2), _FFT)[::_HOP]
    power = np.abs(np.fft.rfft(frames * np.pad(np.hanning(_WINDOW), (_FFT - _WINDOW) // 2))) ** 2
    mel = np.log(power @ _filters(warp) + 2.0**-24)
    return np.asarray((mel - mel.mean(axis=0)) / (mel.std(axis=0, ddof=1) + 1e-5), np.float32)


@lru_cache(maxsize=8)
def _filters(warp: float) -> NDArray[np.float64]:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz (mel 15) and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(_TOP / 1000) / step, MELS + 2)
    hertz = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))
    corners = sliding_window_view(np.interp(hertz, [0, _KNEE / warp, _TOP], [0, _KNEE, _TOP]), 3)
    bins = np.fft.rfftfreq(_FFT, 1 / RATE)
    return np.column_stack([np.interp(bins, each, [0, 2 / (each[2] - each[0]), 0]) for each in corners])
