"""NVIDIA's Parakeet CTC on ONNX Runtime, for English."""

import json
from pathlib import Path

from voicegame.speech.recognisers.engine import Engine, Recogniser, holds

LANGUAGE = "en"
GRAPH, WEIGHTS, TOKENIZER = "parakeet.onnx", "parakeet.weights", "tokenizer.json"


def _load(folder: Path) -> Recogniser:
    from voicegame.speech.recognisers.parakeet.model import ParakeetModel
    from voicegame.speech.recognisers.parakeet.recogniser import ParakeetRecogniser

    return ParakeetRecogniser(ParakeetModel(folder))


def _build(source: Path, target: Path) -> Path:
    from voicegame.speech.recognisers.parakeet.convert import convert_parakeet

    convert_parakeet(source, target)
    return target


def _is_source(folder: Path) -> bool:
    try:
        config = json.loads((folder / "config.json").read_bytes())
        return config["model_type"] == "parakeet_ctc" and holds(folder, "model.safetensors", TOKENIZER)
    except (OSError, ValueError, LookupError, TypeError):
        return False


ENGINE = Engine(
    "parakeet",
    _load,
    is_ready=lambda folder: holds(folder, GRAPH, WEIGHTS, TOKENIZER),
    build=_build,
    room_to_build=0.3,
    is_source=_is_source,
    knows=lambda folder, language: language == LANGUAGE,
)
