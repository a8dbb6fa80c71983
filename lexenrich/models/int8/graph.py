"""Builds an ONNX graph whose matrix products are in int8, and whose rankings survive it.

A transformer's activations hold a few channels tens of times larger than the rest. Rounded on one scale,
as plain dynamic quantisation does it, all the others vanish. Three exact changes of basis come first here:
channels trade scale with the weights, blocks of channels are rotated so that each shares its outliers, and
every token gets a scale of its own. So no text's result depends on the others in its batch, either.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
import onnx
import scipy.linalg
from onnx import helper, numpy_helper

BLOCK = 32  # larger ones cost more than they mend
_ROTATION = (scipy.linalg.hadamard(BLOCK) / BLOCK**0.5).astype(np.float32)
_RUNTIME_OWN = ("MatMulIntegerToFloat", "FusedMatMul")


class Graph:
    """A value is known by its name. `seen` has, for each linear layer, its inputs on some sample texts."""

    def __init__(self, seen: Mapping[Any, np.ndarray], *, rotate: bool = True) -> None:
        self._seen, self._rotate = seen, rotate
        self._model = onnx.ModelProto(ir_version=11)
        self._model.opset_import.extend(
            [helper.make_opsetid("", 23), helper.make_opsetid("com.microsoft", 1)]
        )

    def input(self, name: str, dtype: type) -> str:
        kind = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
        self._model.graph.input.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        """Add an operator. An input that is no name is a constant."""
        names = [x if isinstance(x, str) else self._constant(x) for x in inputs]
        output, domain = f"{kind}{len(self._model.graph.node)}", "com.microsoft" * (kind in _RUNTIME_OWN)
        self._model.graph.node.append(helper.make_node(kind, names, [output], domain=domain, **attributes))
        return output

    def norm(self, x: str, layer: Any) -> str:
        if not hasattr(layer, "eps"):  # an identity
            return x
        bias = [] if layer.bias is None else [layer.bias]
        return self.op("LayerNormalization", x, layer.weight, *bias, epsilon=layer.eps)

    def linear(self, x: str, *layers: Any) -> str:
        """The outputs of these layers, side by side, for tokens × channels."""
        weights = np.concatenate([layer.weight.numpy() for layer in layers])
        balance = _balance(self._seen[layers[0]], weights)
        x, weights = self.op("Mul", x, 1 / balance), weights * balance
        if self._rotate:
            blocks = self.op("MatMul", self.op("Reshape", x, [-1, BLOCK]), _ROTATION)
            x = self.op("Reshape", blocks, [-1, len(balance)])
            weights = (weights.reshape(-1, BLOCK) @ _ROTATION).reshape(weights.shape)
        whole, steps = _rounded(weights)
        peak = self.op("Max", self.op("ReduceMax", self.op("Abs", x), [1]), np.float32(1e-12))
        step, zero = np.float32(1 / 127), np.uint8(128)
        own_steps = self.op("Reshape", self.op("Mul", peak, step), [-1])
        x = self.op(
            "QuantizeLinear", x, own_steps, self.op("Expand", zero, self.op("Shape", own_steps)), axis=0
        )
        y = self.op("Mul", self.op("MatMulIntegerToFloat", x, whole.T, step, steps, zero), peak)
        if layers[0].bias is None:
            return y
        return self.op("Add", y, np.concatenate([layer.bias.numpy() for layer in layers]))

    def finish(self, output: str) -> bytes:
        self._model.graph.output.append(helper.make_tensor_value_info(output, onnx.TensorProto.FLOAT, None))
        return self._model.SerializeToString()

    def _constant(self, value: Any) -> str:
        name = f"constant{len(self._model.graph.initializer)}"
        self._model.graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
        return name


def _balance(inputs: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """For each channel, the factor that leaves its inputs and its weights equally hard to round."""
    inputs = inputs / np.maximum(np.abs(inputs).max(1, keepdims=True), 1e-12)
    theirs, ours = (np.sqrt(np.square(x).mean(0)) + 1e-6 for x in (inputs, weights))
    return np.sqrt(theirs / ours)


def _rounded(weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Whole numbers, and each row's step. AVX2 sums neighbours in 16 bits, so their sum must fit too."""
    peaks = np.maximum(np.abs(weights).max(1), np.abs(weights[:, ::2] + weights[:, 1::2]).max(1))
    steps = np.maximum(peaks, 1e-12) / np.float32(127)
    return np.rint(weights / steps[:, None]).astype(np.int8), steps
