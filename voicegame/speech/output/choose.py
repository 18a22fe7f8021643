"""Which voices to try for a language."""

import os
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from voicegame.core.message import Problem, say
from voicegame.speech.models.locate import find_piper_voices, piper_language
from voicegame.speech.output.piper import PiperVoice
from voicegame.speech.output.protocol import Voice
from voicegame.speech.output.system import SYSTEM_VOICES, SystemVoice


def has_natural_extra() -> bool:
    return find_spec("piper") is not None


def own_voice(name: Path, language: str) -> Path:
    """The .onnx file that a user means: by its path, or by the name of an installed voice."""
    installed = (file for file in find_piper_voices(language) if file.stem == str(name))
    file = next(installed, Path(os.path.expanduser(name)).absolute())  # noqa: PTH111 (Path raises for an unknown user)
    speaks = piper_language(file) if os.path.isfile(file) else None  # noqa: PTH113 (and for an overlong name)
    if speaks is None:
        raise Problem(say("voices-not-a-voice", file=str(name)))
    if speaks != language:
        raise Problem(say("voices-other-language", file=str(name), speaks=speaks, language=language))
    if not has_natural_extra():
        raise Problem(say("models-needs-natural"))
    return file


def voice_makers(language: str, own: Path | None = None) -> list[Callable[[], Voice]]:
    """Best first. Each can be pickled, loads its engine only when called, and raises if that cannot speak."""
    return [*_natural(language, own)[:1], partial(SystemVoice, language)]


def voice_choices(language: str, own: Path | None = None) -> list[Callable[[], Voice]]:
    """All that a player can choose from, the usual one first."""
    return [*_natural(language, own), *(partial(SystemVoice, language, number) for number in range(SYSTEM_VOICES))]


def _natural(language: str, own: Path | None) -> list[Callable[[], Voice]]:
    files = [own] if own and piper_language(own) == language else []
    files += [file for file in find_piper_voices(language) if file != own]
    return [partial(PiperVoice, file) for file in files] if has_natural_extra() else []
