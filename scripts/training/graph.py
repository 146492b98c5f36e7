"""A small ONNX builder, with the int8 arithmetic that our graphs share."""

from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, external_data_helper, helper, numpy_helper
from torch import Tensor, nn

FLOAT, INT = TensorProto.FLOAT, TensorProto.INT32
CONTRIB = {"MatMulIntegerToFloat", "FusedMatMul"}
# Seven bits: x86 processors without VNNI add pairs of products in 16 bits, and full-range weights overflow there.
WEIGHT_RANGE = 63
# How far GELU goes below zero.
GELU_DEPTH = 0.17

Operand = str | Tensor | np.ndarray | float | list[int]


def quantise(matrix: Tensor, limit: int) -> tuple[np.ndarray, np.ndarray]:
    """Symmetric int8 values, and a scale for each row."""
    values = matrix.detach().float().numpy()
    scales = np.maximum(np.abs(values).max(1), 1e-8) / limit
    return np.round(values / scales[:, None]).astype(np.int8), scales.astype(np.float32)


class Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self.inputs: list[onnx.ValueInfoProto] = []
        self.outputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, kind: int, shape: list[str | int]) -> str:
        self.inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str, shape: list[str | int], kind: int = FLOAT) -> None:
        self.nodes.append(helper.make_node("Identity", [value], [name]))
        self.outputs.append(helper.make_tensor_value_info(name, kind, shape))

    def _name_of(self, operand: Operand) -> str:
        if isinstance(operand, str):
            return operand
        if isinstance(operand, Tensor):
            operand = operand.detach().float().numpy()
        elif not isinstance(operand, np.ndarray):
            operand = np.array(operand, np.float32 if isinstance(operand, float) else np.int64)
        self.constants.append(numpy_helper.from_array(operand, f"c{len(self.constants)}"))
        return self.constants[-1].name

    def ops(self, kind: str, count: int, *operands: Operand, **attributes: object) -> list[str]:
        """Adds a node with `count` results. Operands that are not names become constants."""
        results = [f"v{len(self.nodes)}_{index}" for index in range(count)]
        domain = "com.microsoft" if kind in CONTRIB else ""
        names = [self._name_of(operand) for operand in operands]
        self.nodes.append(helper.make_node(kind, names, results, domain=domain, **attributes))
        return results

    def op(self, kind: str, *operands: Operand, **attributes: object) -> str:
        return self.ops(kind, 1, *operands, **attributes)[0]

    def embedding(self, table: Tensor, ids: str) -> str:
        values, scales = quantise(table, 127)
        rows = self.op("Cast", self.op("Gather", values, ids), to=FLOAT)
        return self.op("Mul", rows, self.op("Gather", scales[:, None], ids))

    def product(self, x: str, weight: Tensor, peak: str | None = None) -> str:
        """x @ weight.T in int8, for x of [tokens, width]. Each token has its own scale, so that no result
        depends on its batch-mates. `peak` bounds each token's magnitudes, where that is known more cheaply."""
        peak = peak or self.op("ReduceMax", self.op("Abs", x), [1], keepdims=0)
        scale = self.op("Add", self.op("Mul", peak, 1 / 127), 1e-12)
        middle = np.array(128, np.uint8)
        levels = self.op("QuantizeLinear", x, scale, self.op("Expand", middle, self.op("Shape", scale)), axis=0)
        values, scales = quantise(weight, WEIGHT_RANGE)
        result = self.op("MatMulIntegerToFloat", levels, values.T.copy(), 1.0, scales, middle)
        return self.op("Mul", result, self.op("Unsqueeze", scale, [1]))

    def linear(self, x: str, layer: nn.Linear, peak: str | None = None) -> str:
        return self.op("Add", self.product(x, layer.weight, peak), layer.bias)

    def feed_forward(self, x: str, up: nn.Linear, down: nn.Linear) -> str:
        inner = self.op("Gelu", self.linear(x, up))
        return self.linear(inner, down, self.op("Max", self.op("ReduceMax", inner, [1], keepdims=0), GELU_DEPTH))

    def layer_norm(self, x: str, norm: nn.LayerNorm) -> str:
        """Run the graph with no more than basic optimisation, or this is fused into a far slower kernel."""
        return self.op("LayerNormalization", x, norm.weight, norm.bias, epsilon=norm.eps)

    def save(self, path: Path, largest_apart: str | None = None) -> None:
        """`largest_apart` names a file for the largest constant: git hosts refuse a file of 100 MB."""
        if largest_apart:
            largest = max(self.constants, key=lambda constant: len(constant.raw_data))
            (path.parent / largest_apart).write_bytes(largest.raw_data)
            external_data_helper.set_external_data(largest, largest_apart, 0, len(largest.raw_data))
            largest.ClearField("raw_data")
        graph = helper.make_graph(self.nodes, path.stem, self.inputs, self.outputs, self.constants)
        opsets = [helper.make_opsetid("", 21), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=10), path)


class FloatGraph(Graph):
    """The same graph at full precision."""

    def embedding(self, table: Tensor, ids: str) -> str:
        return self.op("Gather", table, ids)

    def product(self, x: str, weight: Tensor, peak: str | None = None) -> str:
        return self.op("MatMul", x, weight.T.contiguous())
