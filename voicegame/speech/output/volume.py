"""Louder and softer."""

import numpy as np

from voicegame.speech.audio.samples import Samples

SOFTEST, LOUDEST = 0.2, 2.0
KNEE = 0.6  # louder samples are bent towards full scale, since cutting them off crackles


def at_volume(samples: Samples, volume: float) -> Samples:
    scaled = samples * np.float32(min(max(volume, SOFTEST), LOUDEST))
    if volume <= 1:
        return scaled
    bent = np.sign(scaled) * (KNEE + (1 - KNEE) * np.tanh((np.abs(scaled) - KNEE) / (1 - KNEE)))
    return np.where(np.abs(scaled) > KNEE, bent, scaled).astype(np.float32)
