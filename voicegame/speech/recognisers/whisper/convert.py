"""The makers' Whisper weights as an int8 CTranslate2 model, with numpy in place of PyTorch."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file
from tokenizers import Tokenizer


def convert_whisper(source: Path, target: Path) -> None:
    """Write model.bin, config.json, vocabulary.json and tokenizer.json into the folder `target`."""
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    generation = json.loads((source / "generation_config.json").read_text(encoding="utf-8"))
    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    vocabulary = tokenizer.get_vocab()

    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _Weights(source / "model.safetensors").fill(spec)
    spec.register_vocabulary(sorted(vocabulary, key=vocabulary.__getitem__))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    (target / "tokenizer.json").write_bytes((source / "tokenizer.json").read_bytes())


class _Weights:
    """Copies tensors from their Hugging Face names to their places in CTranslate2's description of the model."""

    def __init__(self, file: Path) -> None:
        self._tensors = {
            name.removeprefix("model."): tensor.astype(np.float32, copy=False)
            for name, tensor in load_file(file).items()
        }

    def fill(self, spec: Any) -> None:
        self._stack(spec.encoder, "encoder")
        self._stack(spec.decoder, "decoder")
        self._linear(spec.encoder.conv1, "encoder.conv1")
        self._linear(spec.encoder.conv2, "encoder.conv2")
        spec.decoder.embeddings.weight = spec.decoder.projection.weight = self._tensors["decoder.embed_tokens.weight"]

    def _stack(self, stack: Any, side: str) -> None:
        stack.position_encodings.encodings = self._tensors[f"{side}.embed_positions.weight"]
        self._norm(stack.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(stack.layer):
            name = f"{side}.layers.{number}"
            self._attention(layer.self_attention, f"{name}.self_attn", ["q", "k", "v"], ["out"])
            if side == "decoder":
                self._attention(layer.attention, f"{name}.encoder_attn", ["q"], ["k", "v"], ["out"])
            self._linear(layer.ffn.linear_0, f"{name}.fc1")
            self._linear(layer.ffn.linear_1, f"{name}.fc2")
            self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")

    def _attention(self, target: Any, name: str, *fused: list[str]) -> None:
        for linear, parts in zip(target.linear, fused, strict=True):
            self._linear(linear, *(f"{name}.{part}_proj" for part in parts))
        self._norm(target.layer_norm, f"{name}_layer_norm")

    def _linear(self, target: Any, *names: str) -> None:
        weights = {name: self._tensors[f"{name}.weight"] for name in names}
        target.weight = np.concatenate(list(weights.values()))
        target.bias = np.concatenate(  # key projections have no bias
            [self._tensors.get(f"{name}.bias", np.zeros(len(weight), np.float32)) for name, weight in weights.items()]
        )

    def _norm(self, target: Any, name: str) -> None:
        target.gamma, target.beta = self._tensors[f"{name}.weight"], self._tensors[f"{name}.bias"]
