"""Synthetic voices that play the player's part."""

import io
import re
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

import soundfile

from voicegame.core.languages import FALLBACK
from voicegame.core.message import Problem, say
from voicegame.scripting.steps import UseVoice, VoiceName
from voicegame.speech.audio.samples import Sound
from voicegame.speech.models.locate import find_piper_voices
from voicegame.speech.output.choose import has_natural_extra
from voicegame.speech.output.normalise import normalised, plain
from voicegame.speech.output.pinyin import readable
from voicegame.speech.output.piper import PiperVoice
from voicegame.speech.output.protocol import Voice
from voicegame.speech.output.system import espeak_names
from voicegame.speech.worker import VoiceWorker

TIMEOUT = 60.0
ESPEAK_WORDS_A_MINUTE = 145


class Espeak:
    def __init__(self, name: str, language: str = FALLBACK) -> None:
        self._name, self._language = name, language
        if not re.fullmatch(r"\w[\w+-]*", name):
            raise _no_such_voice("espeak-ng", name)
        _run(["espeak-ng", "-q", "-v", name, "--stdin"], name)  # fails now if there is no such voice

    def synthesise(self, text: str, speed: float = 1.0) -> Sound:
        pace = str(round(ESPEAK_WORDS_A_MINUTE * speed))
        command = ["espeak-ng", "-v", self._name, "-s", pace, "-b", "1", "--stdin", "--stdout"]
        text = readable(plain(text), self._name, self._language)
        return _sound(_run(command, self._name, text), "espeak-ng", self._name)


class Flite:
    def __init__(self, name: str) -> None:
        self._name = name
        # Flite would take any other name as a file or an address, or quietly use its default.
        if name not in _run(["flite", "-lv"], name).decode().partition(":")[2].split():
            raise _no_such_voice("flite", name)

    def synthesise(self, text: str, speed: float = 1.0) -> Sound:
        with tempfile.TemporaryDirectory(prefix="voicegame-") as folder:
            file = Path(folder) / "speech.wav"
            stretch = f"duration_stretch={1 / speed}"
            _run(["flite", "-voice", self._name, "--setf", stretch, "-t", f"{text} ", "-o", str(file)], self._name)
            return _sound(file.read_bytes(), "flite", self._name)


def load_voice(wanted: UseVoice, language: str, cleanup: ExitStack) -> Voice:
    *preferred, last = wanted.candidates
    for candidate in preferred:
        with suppress(Problem):
            return _load(candidate, language, cleanup)
    return _load(last, language, cleanup)


def _load(voice: VoiceName, language: str, cleanup: ExitStack) -> Voice:
    if voice.engine == "espeak-ng":
        return Espeak(voice.name or _usual_espeak(language), language)
    if voice.engine == "flite":
        return Flite(voice.name or "rms")
    return cleanup.enter_context(VoiceWorker(partial(PiperVoice, _piper_file(voice.name, language))))


def _usual_espeak(language: str) -> str:
    """Asked for a voice that it lacks, eSpeak may quietly take another, so its list decides."""
    names = espeak_names(language)
    listed = _run(["espeak-ng", "--voices"], names[0]).decode(errors="replace").split()
    return next((name for name in names if name in listed), language)


def _piper_file(name: str | None, language: str) -> Path:
    if name and name.endswith(".onnx"):
        files = [Path(name)]
    else:
        files = [file for file in find_piper_voices(language) if name in (None, file.stem)]
    if not (files and files[0].is_file() and has_natural_extra()):
        raise _no_such_voice("piper", name or language)
    return files[0]


def _run(command: Sequence[str], voice: str, text: str = "") -> bytes:
    try:
        return subprocess.run(command, input=text.encode(), capture_output=True, check=True, timeout=TIMEOUT).stdout
    except FileNotFoundError as error:
        raise Problem(say("script-no-program", program=command[0])) from error
    except (OSError, subprocess.SubprocessError) as error:
        raise _no_such_voice(command[0], voice) from error


def _sound(wav: bytes, engine: str, voice: str) -> Sound:
    try:
        return normalised(Sound(*soundfile.read(io.BytesIO(wav), dtype="float32")))
    except soundfile.SoundFileError as error:
        raise _no_such_voice(engine, voice) from error


def _no_such_voice(engine: str, name: str) -> Problem:
    return Problem(say("script-no-such-voice", engine=engine, voice=name))
