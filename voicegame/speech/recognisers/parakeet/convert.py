"""The makers' Parakeet weights as an ONNX graph of the FastConformer encoder and its CTC head.

The libraries that read these weights (NeMo, Transformers) need PyTorch, and those that do without it (sherpa-onnx,
onnx-asr) read only graphs that were exported with it.
"""

import json
import shutil
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto
from safetensors import safe_open

from voicegame.speech.recognisers.parakeet import GRAPH, TOKENIZER, WEIGHTS
from voicegame.speech.recognisers.parakeet.graph import GraphWriter
from voicegame.speech.recognisers.parakeet.layout import FARTHEST, KERNEL, VOICE_LAYER

# 7 bits. With 8, sums overflow on processors without VNNI, and sentences silently come out empty.
_LARGEST_WEIGHT = 63
_BATCH_NORM_EPSILON = 1e-5


def convert_parakeet(source: Path, target: Path) -> None:
    with (target / WEIGHTS).open("wb") as weights:
        graph = GraphWriter(weights)
        _Encoder(source, graph).write()
    indices = dict.fromkeys(("distances", "pairs", "windows"), TensorProto.INT64)
    graph.save(target / GRAPH, {"mel": TensorProto.FLOAT, **indices}, ["log_probs", "voice"])
    shutil.copyfile(source / TOKENIZER, target / TOKENIZER)


class _Encoder:
    """Each method takes the name of a value with one row for each frame, and returns the name of its result."""

    def __init__(self, source: Path, graph: GraphWriter) -> None:
        self._file, self._op = source / "model.safetensors", graph
        self._config = json.loads((source / "config.json").read_bytes())["encoder_config"]
        self._width, self._heads = self._config["hidden_size"], self._config["num_attention_heads"]

    def write(self) -> None:
        op, x = self._op, self._subsampled("mel")
        for number in range(self._config["num_hidden_layers"]):
            layer = f"encoder.layers.{number}"
            x = op("Add", x, self._feed_forward(x, layer, 1))
            x = op("Add", x, self._attention(self._norm(x, f"{layer}.norm_self_att"), f"{layer}.self_attn"))
            x = op("Add", x, self._convolution(self._norm(x, f"{layer}.norm_conv"), f"{layer}.conv"))
            x = self._norm(op("Add", x, self._feed_forward(x, layer, 2)), f"{layer}.norm_out")
            if number + 1 == VOICE_LAYER:
                op("Identity", x, output="voice")
        op("LogSoftmax", self._exact_linear(x, "ctc_head"), output="log_probs")

    def _tensor(self, name: str) -> NDArray[np.float32]:
        with safe_open(self._file, "np") as tensors:  # anew each time, or all that was read stays mapped
            return np.asarray(tensors.get_tensor(name), np.float32)

    def _matrix(self, name: str) -> NDArray[np.float32]:
        weight = self._tensor(f"{name}.weight")
        return weight.reshape(len(weight), -1).T

    def _exact_linear(self, x: str, name: str) -> str:
        return self._op("Add", self._op("MatMul", x, self._matrix(name)), self._tensor(f"{name}.bias"))

    def _linear(self, x: str, *names: str) -> str:
        """In integers. Each column has its own scale, and so has each frame, since a few frames are far larger."""
        op, matrix = self._op, np.hstack([self._matrix(name) for name in names])
        scales = np.maximum(np.abs(matrix).max(axis=0), 1e-10) / _LARGEST_WEIGHT
        peaks = op("Add", op("ReduceMax", op("Abs", x), axes=[-1]), 1e-6)
        integers = np.rint(matrix / scales).astype(np.int8)
        product = op("DynamicQuantizeMatMul", op("Div", x, peaks), integers, scales, domain="com.microsoft")
        return op("Add", op("Mul", product, peaks), np.hstack([self._tensor(f"{name}.bias") for name in names]))

    def _norm(self, x: str, name: str) -> str:
        return self._op("LayerNormalization", x, self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias"))

    def _swish(self, x: str) -> str:
        return self._op("Mul", x, self._op("Sigmoid", x))

    def _subsampled(self, mel: str) -> str:
        """From frames of 10 ms to frames of 80 ms."""
        op, channels = self._op, self._config["subsampling_conv_channels"]

        def convolved(x: str, number: int, **attributes: object) -> str:
            name = f"encoder.subsampling.layers.{number}"
            return op("Conv", x, self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias"), output="", **attributes)

        halving = {"strides": [2, 2], "pads": [1, 1, 1, 1]}
        x = op("Relu", convolved(op("Unsqueeze", mel, [0, 1]), 0, **halving))
        for number in (2, 5):
            x = op("Relu", convolved(convolved(x, number, group=channels, **halving), number + 1))
        x = op("Flatten", op("Transpose", x, perm=[0, 2, 1, 3]), axis=2)
        x = self._exact_linear(x, "encoder.subsampling.linear")
        return op("Mul", x, self._width**0.5) if self._config["scale_input"] else x

    def _feed_forward(self, x: str, layer: str, number: int) -> str:
        name = f"{layer}.feed_forward{number}"
        hidden = self._linear(self._norm(x, f"{layer}.norm_feed_forward{number}"), f"{name}.linear1")
        return self._op("Mul", self._linear(self._swish(hidden), f"{name}.linear2"), 0.5)

    def _attention(self, x: str, name: str) -> str:
        op, depth = self._op, self._width // self._heads
        fused = self._linear(x, f"{name}.q_proj", f"{name}.k_proj", f"{name}.v_proj")
        by_head = op("Transpose", op("Reshape", fused, [-1, 3, self._heads, depth]), perm=[1, 2, 0, 3])
        queries, keys, values = (op("Gather", by_head, part) for part in range(3))

        def matched(bias: str, others: str) -> str:
            biased = op("Add", queries, self._tensor(f"{name}.{bias}")[:, None])
            return op("MatMul", biased, op("Transpose", others, perm=[0, 2, 1]))

        # The key of each distance between two frames does not depend on the sound, so it is worked out here.
        angles = np.outer(np.arange(-FARTHEST, FARTHEST + 1), 1e4 ** -(np.arange(0, self._width, 2) / self._width))
        waves = np.dstack([np.sin(angles), np.cos(angles)]).reshape(-1, self._width).astype(np.float32)
        table = (waves @ self._matrix(f"{name}.relative_k_proj")).reshape(-1, self._heads, depth).swapaxes(0, 1)
        by_distance = matched("bias_v", op("Gather", table, "distances", axis=1))
        scores = op("Add", matched("bias_u", keys), op("GatherElements", by_distance, "pairs", axis=2))
        mixed = op("MatMul", op("Softmax", op("Mul", scores, depth**-0.5)), values)
        return self._linear(op("Flatten", op("Transpose", mixed, perm=[1, 0, 2])), f"{name}.o_proj")

    def _convolution(self, x: str, name: str) -> str:
        op = self._op
        halves = op("Reshape", self._linear(x, f"{name}.pointwise_conv1"), [-1, 2, self._width])
        gated = op("Mul", op("Gather", halves, 0, axis=1), op("Sigmoid", op("Gather", halves, 1, axis=1)))
        # The batch norm is folded into the depthwise kernel.
        weight, bias, mean, variance = (
            self._tensor(f"{name}.norm.{part}") for part in ("weight", "bias", "running_mean", "running_var")
        )
        gain = weight / np.sqrt(variance + _BATCH_NORM_EPSILON)
        kernel = self._matrix(f"{name}.depthwise_conv") * gain
        shift = (self._tensor(f"{name}.depthwise_conv.bias") - mean) * gain + bias
        windows = op("Gather", op("Pad", gated, [KERNEL // 2, 0, KERNEL // 2, 0]), "windows")
        filtered = op("Add", op("ReduceSum", op("Mul", windows, kernel), [1], keepdims=0), shift)
        return self._linear(self._swish(filtered), f"{name}.pointwise_conv2")
