"""Whisper on CTranslate2, for every language."""

from pathlib import Path

from voicegame.core.hearing import Thresholds
from voicegame.speech.recognisers.engine import Engine, Recogniser, holds

THRESHOLDS = Thresholds(sure=0.76, sure_in_noise=0.79, worth_confirming=0.19)
WARY_THRESHOLDS = Thresholds(sure=0.85, sure_in_noise=0.88, worth_confirming=0.19)  # for base in a hard language
SOURCE_FILES = ("model.safetensors", "config.json", "generation_config.json", "tokenizer.json")


def _load(folder: Path) -> Recogniser:
    from voicegame.speech.recognisers.whisper.recogniser import WhisperRecogniser

    return WhisperRecogniser(folder)


def _build(source: Path, target: Path) -> Path:
    from voicegame.speech.recognisers.whisper.convert import convert_whisper

    convert_whisper(source, target)
    return target


ENGINE = Engine(
    "whisper",
    _load,
    is_ready=lambda folder: holds(folder, "model.bin", "config.json", "tokenizer.json"),
    build=_build,
    room_to_build=0.3,
    is_source=lambda folder: holds(folder, *SOURCE_FILES),
)
