"""Where models are kept, and what a folder holds."""

import os
from pathlib import Path

import platformdirs

from voicegame.core.resources import shipped
from voicegame.speech.models.catalog import VOICE, Model, catalog
from voicegame.speech.recognisers import ENGINES
from voicegame.speech.recognisers.engine import holds


def models_home() -> Path:
    """The folder that models are fetched into."""
    if chosen := os.environ.get("VOICEGAME_MODELS"):
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("voicegame", appauthor=False) / "models"


def model_folders() -> list[Path]:
    """Every folder that holds a model, fetched or dropped in: the catalog's in its order, then the others."""
    found: list[Path] = []
    for root in (models_home(), Path(str(shipped("models")))):
        try:
            found += [folder for folder in sorted(root.iterdir()) if kind_of(folder)]
        except OSError:
            continue
    rank = {model.name: place for place, model in enumerate(catalog())}
    return sorted(dict.fromkeys(found), key=lambda folder: rank.get(folder.name, len(rank)))


def is_installed(model: Model) -> bool:
    return any(folder.name == model.name for folder in model_folders())


def kind_of(folder: Path) -> str | None:
    engines = (name for name, engine in ENGINES.items() if engine.is_ready(folder) or engine.is_source(folder))
    return next(engines, VOICE if piper_files(folder) else None)


def piper_files(folder: Path) -> list[Path]:
    """The voices in a folder: each is an .onnx file with its .onnx.json beside it."""
    try:
        return [file for file in sorted(folder.glob("*.onnx")) if holds(folder, file.name, f"{file.name}.json")]
    except OSError:
        return []
