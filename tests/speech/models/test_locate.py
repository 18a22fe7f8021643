"""Choosing among the models on this computer."""

import json
import shutil
from pathlib import Path

import ctranslate2
import numpy as np
import pytest
from safetensors.numpy import save_file

from voicegame.core.message import Problem
from voicegame.speech.models.locate import RecogniserModel, find_piper_voices, find_recogniser
from voicegame.speech.recognisers.whisper import SOURCE_FILES

WHISPER = ("model.bin", "config.json", "tokenizer.json")
VOSK = ("am/final.mdl", "conf/mfcc.conf")


def make(folder: Path, names: tuple[str, ...], content: str = "x") -> Path:
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    return folder


def refusal(engine: str | None, folder: Path) -> str:
    with pytest.raises(Problem) as raised:
        find_recogniser("en", engine, folder)
    return raised.value.message.id


def test_whisper_comes_first_and_vosk_when_asked_for_or_alone(models):
    assert find_recogniser("en", None, None) is None
    vosk = RecogniserModel("vosk", make(models / "vosk-model-small-en-us-0.15", VOSK))
    assert find_recogniser("en", None, None) == vosk
    assert find_recogniser("en", "whisper", None) is None
    make(models / "another-whisper", WHISPER)
    whisper = RecogniserModel("whisper", make(models / "whisper-base", WHISPER))
    assert find_recogniser("en", None, None) == whisper
    assert find_recogniser("en", "vosk", None) == vosk


def test_a_vosk_model_serves_only_its_language(models):
    german = make(models / "vosk-model-small-de-0.15", VOSK)
    assert find_recogniser("en", None, None) is None
    assert find_recogniser("de", None, None) == RecogniserModel("vosk", german)


def test_a_model_dropped_into_the_checkout_is_found(checkout_models):
    folder = make(checkout_models / "mine", VOSK)
    assert find_recogniser("en", None, None) == RecogniserModel("vosk", folder)


@pytest.mark.parametrize(
    ("engine", "names"), [("whisper", WHISPER), ("vosk", VOSK), ("vosk", ("final.mdl", "mfcc.conf"))]
)
def test_an_own_folder_chooses_its_engine(models, tmp_path, engine, names):
    make(models / "whisper-base", WHISPER)
    folder = make(tmp_path / "mine", names)
    assert find_recogniser("en", None, folder) == RecogniserModel(engine, folder)


def test_an_own_folder_that_will_not_do_is_refused(tmp_path):
    assert refusal(None, tmp_path / "absent") == "models-not-a-recogniser"
    assert refusal(None, make(tmp_path / "part", WHISPER[:2])) == "models-not-a-recogniser"
    assert refusal(None, tmp_path / "part" / "model.bin") == "models-not-a-recogniser"
    assert refusal(None, make(tmp_path / "empty", WHISPER, content="")) == "models-not-a-recogniser"
    assert refusal(None, make(tmp_path / "damaged", SOURCE_FILES)) == "models-unusable"
    assert refusal("whisper", make(tmp_path / "vosk", VOSK)) == "models-other-engine"


def test_the_makers_weights_are_converted_once_and_left_untouched(whisper_folder, tmp_path):
    source = miniature_whisper(tmp_path / "mine", whisper_folder / "tokenizer.json")
    folder = find_recogniser("en", None, source).folder
    assert sorted(file.name for file in source.iterdir()) == sorted(SOURCE_FILES)
    features = ctranslate2.StorageView.from_array(np.zeros((1, 80, 100), np.float32))
    assert ctranslate2.models.Whisper(str(folder)).encode(features).shape == [1, 50, 8]
    written = (folder / "model.bin").stat().st_mtime_ns
    assert (find_recogniser("en", None, source).folder / "model.bin").stat().st_mtime_ns == written


def test_piper_voices_are_found_by_language_with_the_default_first(models):
    for name, code in [("a", "en_GB"), ("b", "de_DE"), ("en_US-ljspeech-medium", "en_US")]:
        make(models / name, (f"{name}.onnx", f"{name}.onnx.json"), json.dumps({"language": {"code": code}}))
    make(models / "damaged", ("c.onnx", "c.onnx.json"))
    assert [file.stem for file in find_piper_voices("en")] == ["en_US-ljspeech-medium", "a"]
    assert find_piper_voices("fr") == []


def miniature_whisper(folder: Path, tokenizer: Path) -> Path:
    """Random weights under the makers' names: one layer a side, eight wide."""
    shapes = {"encoder.conv1": (8, 80, 3), "encoder.conv2": (8, 8, 3), "decoder.embed_tokens": (51865, 8)}
    for side, attentions in [("encoder", ["self_attn"]), ("decoder", ["self_attn", "encoder_attn"])]:
        layer = f"{side}.layers.0"
        shapes |= {f"{side}.embed_positions": (1500, 8), f"{layer}.fc1": (8, 8), f"{layer}.fc2": (8, 8)}
        shapes |= {f"{side}.layer_norm": (8,)} | {f"{layer}.{name}_layer_norm": (8,) for name in [*attentions, "final"]}
        shapes |= {f"{layer}.{name}.{part}_proj": (8, 8) for name in attentions for part in ("q", "k", "v", "out")}
    random = np.random.default_rng(1)
    tensors = {f"model.{name}.weight": random.random(shape, np.float32) for name, shape in shapes.items()}
    tensors |= {f"model.{name}.bias": np.zeros(8, np.float32) for name in shapes if "k_proj" not in name}
    sizes = {f"{side}_{what}": 1 for side in ("encoder", "decoder") for what in ("layers", "attention_heads")}
    generation = {"suppress_tokens": [], "begin_suppress_tokens": [], "alignment_heads": [[0, 0]]}
    make(folder, ("config.json",), json.dumps(sizes))
    make(folder, ("generation_config.json",), json.dumps(generation))
    save_file(tensors, folder / "model.safetensors")
    shutil.copy(tokenizer, folder)
    return folder
