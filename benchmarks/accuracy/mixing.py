"""Puts a clean recording into a noisy or echoing room."""

import numpy as np

from voicegame.speech.audio.samples import RATE, Samples

NOISE_BELOW_DB = 10
LOUDEST_SECONDS = 0.24
NOISE_MARGIN = RATE  # samples before the word and after it
ROOM_MARGIN = RATE // 2
ROOM_PEAK = 0.3
MICROPHONE_HISS = 1e-3


def in_noise(word: Samples, noise: Samples, rng: np.random.Generator) -> Samples:
    clean = np.pad(word, NOISE_MARGIN)
    piece = np.resize(np.roll(noise, -rng.integers(len(noise))), len(clean)).astype(np.float64)
    wanted_power = _loudest_power(word) / 10 ** (NOISE_BELOW_DB / 10)
    mix = clean + piece * np.sqrt(wanted_power / max(np.mean(piece**2), 1e-20))
    return (mix / max(1.0, np.abs(mix).max())).astype(np.float32)


def in_room(speech: Samples, impulse_response: Samples, rng: np.random.Generator) -> Samples:
    length = len(speech) + len(impulse_response) - 1
    echoing = np.fft.irfft(np.fft.rfft(speech, length) * np.fft.rfft(impulse_response, length), length)
    heard = np.pad(echoing * ROOM_PEAK / np.abs(echoing).max(), ROOM_MARGIN)
    return (heard + rng.normal(0, MICROPHONE_HISS, len(heard))).astype(np.float32)


def _loudest_power(word: Samples) -> float:
    window = round(LOUDEST_SECONDS * RATE)
    energy = np.cumsum(np.pad(word, window).astype(np.float64) ** 2)
    return float((energy[window:] - energy[:-window]).max() / window)
