"""Writes an ONNX graph node by node. Weights go straight to a file, so memory never holds the whole model."""

from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import ArrayLike
from onnx import TensorProto, helper, numpy_helper

_LARGEST_INLINE = 1024  # bytes; ONNX Runtime needs shapes and axes inside the graph
_ALIGNMENT = 64
_OPSETS = {"": 17, "com.microsoft": 1}
_IR_VERSION = 9


class GraphWriter:
    def __init__(self, weights: BinaryIO) -> None:
        self._weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def __call__(self, operator: str, *inputs: ArrayLike, output: str = "", **attributes: Any) -> str:
        """Adds a node and returns the name of its result. An input is such a name, or a constant."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = output or f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def save(self, file: Path, inputs: dict[str, int], outputs: list[str]) -> None:
        graph = helper.make_graph(
            self._nodes,
            file.stem,
            [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self._constants,
        )
        opsets = [helper.make_opsetid(*each) for each in _OPSETS.items()]
        file.write_bytes(helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION).SerializeToString())

    def _constant(self, value: ArrayLike) -> str:
        array = np.asarray(value)
        if array.dtype != np.int8:
            array = array.astype(np.float32 if array.dtype.kind == "f" else np.int64)
        tensor = numpy_helper.from_array(array, f"constant{len(self._constants)}")
        if array.nbytes > _LARGEST_INLINE:
            self._weights.write(bytes(-self._weights.tell() % _ALIGNMENT))
            place = {"location": Path(self._weights.name).name, "offset": self._weights.tell(), "length": array.nbytes}
            self._weights.write(tensor.raw_data)
            # A new message, since protobuf keeps the memory of a field that was cleared.
            tensor = TensorProto(name=tensor.name, dims=tensor.dims, data_type=tensor.data_type)
            tensor.data_location = TensorProto.EXTERNAL
            for key, setting in place.items():
                tensor.external_data.add(key=key, value=str(setting))
        self._constants.append(tensor)
        return tensor.name
