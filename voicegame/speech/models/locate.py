"""Which of the models on this computer to use. Nothing here touches the network."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from voicegame.core.message import Problem, say
from voicegame.speech.models.catalog import catalog
from voicegame.speech.models.folders import is_converted_whisper, kind_of, model_folders, piper_files
from voicegame.speech.models.store import converted_copy


@dataclass(frozen=True)
class RecogniserModel:
    engine: Literal["whisper", "vosk"]
    folder: Path  # ready for that engine to load


def find_recogniser(language: str, engine: str | None, folder: Path | None) -> RecogniserModel | None:
    """The user's own folder if one is named; else an installed Whisper model; else an installed Vosk model."""
    if folder is not None:
        return _own_recogniser(folder.expanduser().absolute(), engine)
    installed = model_folders()
    for kind in [engine] if engine else ["whisper", "vosk"]:
        for candidate in installed:
            if kind_of(candidate) == kind and (kind == "whisper" or _vosk_knows(candidate, language)):
                return _own_recogniser(candidate, kind)
    return None


def find_piper_voices(language: str) -> list[Path]:
    """The .onnx file of each installed voice that speaks the language, the default first."""
    return [file for folder in model_folders() for file in piper_files(folder) if piper_language(file) == language]


def _own_recogniser(folder: Path, engine: str | None) -> RecogniserModel:
    kind = kind_of(folder)
    if kind is None or kind == "piper":
        raise Problem(say("models-not-a-recogniser", folder=str(folder)))
    if engine not in (None, kind):
        raise Problem(say("models-other-engine", folder=str(folder), found=kind, wanted=str(engine)))
    if kind == "whisper" and not is_converted_whisper(folder):
        folder = converted_copy(folder)
    return RecogniserModel(kind, folder)


def _vosk_knows(folder: Path, language: str) -> bool:
    """Only a Vosk model's name tells its language. One that is not named in the makers' way is taken on trust."""
    for model in catalog():
        if model.name == folder.name:
            return model.knows(language)
    named = re.match(r"vosk-model-(?:small-)?([a-z]{2})(?:-|$)", folder.name)
    return named is None or named[1] == language


def piper_language(voice: Path) -> str | None:
    try:
        config = json.loads(Path(f"{voice}.json").read_text(encoding="utf-8"))
        code = config["language"]["code"] if "language" in config else config["espeak"]["voice"]
        return str(re.split("[-_]", code)[0])
    except (OSError, ValueError, LookupError, TypeError):
        return None
