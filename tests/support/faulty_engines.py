"""A voice that misbehaves on request. A child process must be able to import it, so it cannot live in a test file."""

import os
import time

import numpy as np

from voicegame.core.hearing import Hearing
from voicegame.core.message import Problem, say
from voicegame.speech.audio.samples import Sound


class FaultyVoice:
    """Its sound has its process id for a rate, so a test can tell which child spoke."""

    def synthesise(self, text: str, speed: float = 1.0) -> Sound:
        match text:
            case "crash":
                os._exit(1)
            case "abort":
                os.abort()
            case "hang":
                time.sleep(600)
            case "raise":
                raise RuntimeError(text)
            case "refuse":
                raise Problem(say("sound-no-voice"))
            case "print":
                os.write(1, b"native noise")
                os.write(2, b"native noise")
        return Sound(np.zeros(1, np.float32), os.getpid())


def unloadable() -> FaultyVoice:
    os.write(2, b"no phoneme data\n")
    os._exit(1)  # as Piper does


def lacking_its_runtime() -> FaultyVoice:
    raise ImportError("DLL load failed while importing onnxruntime_pybind11_state")


class Named:
    """Stands in for a model's recogniser, and hears the name of its folder."""

    def __init__(self, engine, folder):
        if (folder / "broken").exists():
            raise RuntimeError("damaged")
        self._name = folder.name

    def recognise(self, audio, expectation):
        return Hearing(self._name, ())
