"""Where models are kept, and what a folder holds."""

import os
from pathlib import Path

import platformdirs

from voicegame.core.resources import shipped
from voicegame.speech.models.catalog import Kind, catalog

WHISPER_SOURCE_FILES = ("model.safetensors", "config.json", "generation_config.json", "tokenizer.json")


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


def kind_of(folder: Path) -> Kind | None:
    if is_converted_whisper(folder) or _holds(folder, *WHISPER_SOURCE_FILES):
        return "whisper"
    if _holds(folder, "am/final.mdl", "conf/mfcc.conf") or _holds(folder, "final.mdl", "mfcc.conf"):  # new, old layout
        return "vosk"
    return "piper" if piper_files(folder) else None


def is_converted_whisper(folder: Path) -> bool:
    return _holds(folder, "model.bin", "config.json", "tokenizer.json")


def piper_files(folder: Path) -> list[Path]:
    """The voices in a folder: each is an .onnx file with its .onnx.json beside it."""
    try:
        return [file for file in sorted(folder.glob("*.onnx")) if _holds(folder, file.name, f"{file.name}.json")]
    except OSError:
        return []


def _holds(folder: Path, *names: str) -> bool:
    try:
        return all((folder / name).stat().st_size for name in names)
    except OSError:
        return False
