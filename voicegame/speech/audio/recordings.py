"""Sound files, in and out."""

import re
from pathlib import Path

import numpy as np
import soundfile

from voicegame.core.message import Problem, say
from voicegame.speech.audio.samples import Samples, Sound

MAX_MINUTES = 10
MAX_SAMPLES = MAX_MINUTES * 60 * 48_000 * 2  # over all channels: bounds memory whatever the header claims
LOWEST_RATE = 4_000

# libsndfile reads a cut-off WAV or AIFF without complaint, and notes the missing bytes only in its log.
_SHORT_DATA = re.compile(r"^\s*(?:data|SSND)\s*: (\d+) \(should be (\d+)\)", re.MULTILINE)
_UNKNOWN_LENGTH = 0x7FFF_0000  # programs that record to a pipe write a size near the largest possible


def read_recording(path: Path) -> Sound:
    """A WAV, FLAC, Ogg, MP3 or AIFF file of at most MAX_MINUTES, mixed down to mono."""
    name = str(path)
    try:
        if not path.is_file():
            raise Problem(say("recording-missing", file=name))
        if path.stat().st_size == 0:
            raise Problem(say("recording-empty", file=name))
        with soundfile.SoundFile(path) as file:
            _check_header(file, name)
            channels = file.read(dtype="float32", always_2d=True)
            rate = file.samplerate
    except (OSError, ValueError, TypeError, soundfile.SoundFileError) as error:
        raise Problem(say("recording-unreadable", file=name)) from error
    if len(channels) == 0:
        raise Problem(say("recording-empty", file=name))
    return Sound(np.clip(np.nan_to_num(channels), -1, 1).mean(axis=1, dtype=np.float32), rate)


def _check_header(file: soundfile.SoundFile, name: str) -> None:
    if file.samplerate < LOWEST_RATE:
        raise Problem(say("recording-unreadable", file=name))
    if file.frames > MAX_MINUTES * 60 * file.samplerate or file.frames * file.channels > MAX_SAMPLES:
        raise Problem(say("recording-too-long", file=name, minutes=MAX_MINUTES))
    sizes = _SHORT_DATA.search(file.extra_info)
    if sizes and int(sizes[2]) < int(sizes[1]) < _UNKNOWN_LENGTH:
        raise Problem(say("recording-cut-off", file=name))


class Recorder:
    """Writes a mono 16-bit WAV piece by piece."""

    def __init__(self, path: Path, rate: int) -> None:
        self._cannot_write = Problem(say("recording-cannot-write", file=str(path)))
        try:
            self._file = soundfile.SoundFile(path, "w", rate, channels=1, subtype="PCM_16", format="WAV")
        except (OSError, soundfile.SoundFileError) as error:
            raise self._cannot_write from error

    def write(self, samples: Samples) -> None:
        try:
            self._file.write(np.clip(samples, -1, 1))
        except (OSError, soundfile.SoundFileError) as error:
            raise self._cannot_write from error

    def close(self) -> None:
        self._file.close()
