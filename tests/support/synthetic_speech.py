"""Synthetic players for the tests of hearing: Flite in English, eSpeak NG in other languages."""

import subprocess
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

import numpy as np

from voicegame.speech.audio.recordings import Recorder, read_recording
from voicegame.speech.audio.samples import FRAME, RATE, Samples

FLITE_VOICES = ("rms", "slt", "awb")


@cache
def spoken(text: str, voice: str = "rms") -> Samples:
    """The words, with no silence around them."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "speech.wav"
        if voice in FLITE_VOICES:
            command = ["flite", "-voice", voice, "-t", text, "-o", str(file)]
        else:
            command = ["espeak-ng", "-v", voice, "-s", "140", "-w", str(file), text]
        subprocess.run(command, check=True)
        samples = read_recording(file).at(RATE)
    audible = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
    return samples[audible[0] : audible[-1]]


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), dtype=np.float32)


def hiss(samples: int, level: float) -> Samples:
    return np.random.default_rng(0).normal(0, level, samples).astype(np.float32)


def frames(*parts: Samples) -> list[Samples]:
    audio = np.concatenate(parts)
    return list(np.pad(audio, (0, -len(audio) % FRAME)).reshape(-1, FRAME))


def write_recording(path, sound):
    with closing(Recorder(path, sound.rate)) as recorder:
        recorder.write(sound.samples)
