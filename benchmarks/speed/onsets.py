"""Where a voice begins and ends in a recording."""

from functools import cache

import numpy as np

from voicegame.core.message import Cue
from voicegame.speech.audio.samples import Samples, Sound
from voicegame.speech.output.cues import cue_samples

WINDOW_SECONDS = 0.02
HOP_SECONDS = 0.005
CUE_MARGIN = 2  # in power, for the card's resampling
VOICE_LEVEL = 0.004  # root mean square of what no cue explains; our voices speak at 0.1
LASTING_SECONDS = 0.03  # longer than a window, so that a click does not count
AUDIBLE = 0.01  # of the peak


def voice_begins(sound: Sound) -> float | None:
    """Seconds to the first sound that is louder, at some pitch, than any cue ever is at that pitch."""
    hop, lasting = round(HOP_SECONDS * sound.rate), round(LASTING_SECONDS / HOP_SECONDS)
    if sound.seconds < WINDOW_SECONDS + LASTING_SECONDS:
        return None
    unexplained = np.maximum(0, _powers(sound.samples, sound.rate, hop) - CUE_MARGIN * _cue_ceiling(sound.rate))
    loud = unexplained.sum(axis=1) > VOICE_LEVEL**2
    voiced = np.flatnonzero(np.convolve(loud, np.ones(lasting), "valid") == lasting)
    # The end of the first window that holds any voice, so that the error is never in the game's favour.
    return voiced[0] * hop / sound.rate + WINDOW_SECONDS if len(voiced) else None


def sound_ends(sound: Sound) -> float:
    level = np.abs(sound.samples)
    return np.flatnonzero(level >= AUDIBLE * level.max())[-1] / sound.rate


@cache
def _cue_ceiling(rate: int) -> Samples:
    cues = np.concatenate([np.pad(cue_samples(cue, rate), rate // 20) for cue in Cue])
    return _powers(cues, rate, hop=rate // 1000).max(axis=0)


def _powers(samples: Samples, rate: int, hop: int) -> Samples:
    taper = np.hanning(round(WINDOW_SECONDS * rate))
    spectra = np.fft.rfft(np.lib.stride_tricks.sliding_window_view(samples, len(taper))[::hop] * taper)
    return 2 * np.abs(spectra) ** 2 / (len(taper) * np.sum(taper**2))
