"""Which of the models on this computer to use. Nothing here touches the network."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from voicegame.core.message import Problem, say
from voicegame.speech.models.catalog import better_model, catalog
from voicegame.speech.models.folders import kind_of, model_folders, piper_files
from voicegame.speech.models.store import converted_copy, has_memory_for
from voicegame.speech.recognisers import ENGINES


@dataclass(frozen=True)
class RecogniserModel:
    engine: str
    folder: Path  # ready for that engine to load


def find_recogniser(language: str, engine: str | None, folder: Path | None) -> RecogniserModel | None:
    """The user's own folder if one is named; else the best installed model for the language."""
    if folder is not None:
        return _own_recogniser(folder.expanduser().absolute(), engine)
    return next(installed_recognisers(language, engine), None)


def installed_recognisers(language: str, engine: str | None) -> Iterator[RecogniserModel]:
    """The best first: the language's better model, then by engine. It comes last on a machine too small for it."""
    better = better_model(language)
    kinds = [engine] if engine else list(ENGINES)

    def rank(model: RecogniserModel) -> tuple[int, int]:
        place = (-1 if has_memory_for(better) else 1) if better and model.folder.name == better.name else 0
        return place, kinds.index(model.engine)

    installed = [RecogniserModel(kind, folder) for folder in model_folders() if (kind := str(kind_of(folder))) in kinds]
    for model in sorted(installed, key=rank):
        if knows(model, language):
            yield _own_recogniser(model.folder, model.engine)


def find_piper_voices(language: str) -> list[Path]:
    """The .onnx file of each installed voice that speaks the language, the default first."""
    return [file for folder in model_folders() for file in piper_files(folder) if piper_language(file) == language]


def _own_recogniser(folder: Path, engine: str | None) -> RecogniserModel:
    kind = kind_of(folder)
    if kind is None or kind not in ENGINES:
        raise Problem(say("models-not-a-recogniser", folder=str(folder)))
    if engine not in (None, kind):
        raise Problem(say("models-other-engine", folder=str(folder), found=kind, wanted=str(engine)))
    if not ENGINES[kind].is_ready(folder):
        folder = converted_copy(folder, ENGINES[kind])
    return RecogniserModel(kind, folder)


def knows(model: RecogniserModel, language: str) -> bool:
    listed = next((entry for entry in catalog() if entry.name == model.folder.name), None)
    return listed.knows(language) if listed else ENGINES[model.engine].knows(model.folder, language)


def piper_language(voice: Path) -> str | None:
    try:
        config = json.loads(Path(f"{voice}.json").read_text(encoding="utf-8"))
        code = config["language"]["code"] if "language" in config else config["espeak"]["voice"]
        return str(re.split("[-_]", code)[0])
    except (OSError, ValueError, LookupError, TypeError):
        return None
