"""Writes a reader's encoder as int8 ONNX, and the heads as plain numbers, into WORK/pack.

Usage: export.py WORK CHECKPOINT [float]. With `float`, nothing is quantised, to measure what int8 costs.
"""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
import torch
from graph import FLOAT, INT, FloatGraph, Graph
from network import FIRST_WIDTH, HEADS, STATE_WIDTH, TAPS, Layer, Network, load
from onnx import TensorProto


def embed(g: Graph, network: Network, ids: str, positions: str, segments: str) -> str:
    words = network.words.weight.clone()
    words[-1] += network.mask_shift
    marker = g.op("Cast", g.op("Greater", segments, np.array(0, np.int32)), to=INT)
    x = g.op("Add", g.embedding(words, ids), g.op("Gather", network.positions.weight, positions))
    return g.layer_norm(g.op("Add", x, g.op("Gather", network.markers, marker)), network.norm)


class Layout:
    """Tokens run through the graph as [tokens, width] with no padding, and are spread into rows only to attend."""

    def __init__(self, g: Graph, segments: str, head_width: int) -> None:
        present = g.op("Reshape", g.op("GreaterOrEqual", segments, np.array(0, np.int32)), [-1])
        shape = g.op("Shape", segments)
        # Where each real token is in the padded rows, and which real token each place holds.
        self.places = g.op("Squeeze", g.op("NonZero", present), [0])
        counted = g.op("CumSum", g.op("Cast", present, to=TensorProto.INT64), np.array(0))
        self.tokens = g.op("Reshape", g.op("Sub", counted, [1]), shape)
        # The same two maps, for the slices of each head.
        first = g.op("Unsqueeze", g.op("Mul", self.tokens, [3 * HEADS]), [1])
        heads = np.arange(HEADS)
        self.qkv = [g.op("Add", first, (part * HEADS + heads)[:, None]) for part in range(3)]
        length = g.op("Shape", segments, start=1)
        skipped = g.op("Mul", g.op("Div", self.places, length), g.op("Mul", length, [HEADS - 1]))
        self.merged = g.op("Add", g.op("Unsqueeze", g.op("Add", self.places, skipped), [1]), g.op("Mul", length, heads))

        keys = g.op("Unsqueeze", segments, [1])
        self.in_sentence = g.op("Equal", keys, np.array(0, np.int32))
        visible = g.op("Or", self.in_sentence, g.op("Equal", keys, g.op("Unsqueeze", segments, [2])))
        self.bias = g.op("Unsqueeze", g.op("Where", visible, 0.0, -1e4), [1])
        self.ones = g.op("Expand", 1.0, g.op("Concat", length, [head_width], axis=0))


def attend(g: Graph, layer: Layer, x: str, layout: Layout) -> str:
    width = layer.mix.in_features
    head_width = width // HEADS
    slices = g.op("Reshape", g.product(x, layer.qkv.weight), [-1, head_width])
    q, k, v = (g.op("Gather", slices, indices) for indices in layout.qkv)
    # The keys' bias cancels in the softmax, and the values' passes through it into the next bias.
    q_bias, _, v_bias = layer.qkv.bias.chunk(3)
    q = g.op("Add", q, q_bias.view(HEADS, 1, head_width))
    scores = g.op("Add", g.op("FusedMatMul", q, k, transB=1, alpha=head_width**-0.5), layout.bias)
    # Softmax sums in an order that depends on padding and on the other aspects, and int8 rounding magnifies
    # that last bit into the second decimal of a probability. A matrix product sums in order.
    weights = g.op("Exp", g.op("Sub", scores, g.op("ReduceMax", scores, [-1])))
    attended = g.op("Div", g.op("MatMul", weights, v), g.op("MatMul", weights, layout.ones))
    merged = g.op("Gather", g.op("Reshape", attended, [-1, head_width]), layout.merged)
    return g.op("Add", g.product(g.op("Reshape", merged, [-1, width]), layer.mix.weight), layer.mix(v_bias))


def encoder_graph(g: Graph, network: Network) -> Graph:
    inputs = [g.input(name, INT, ["rows", "tokens"]) for name in ("ids", "positions", "segments")]
    pooling = g.input("pooling", FLOAT, ["rows", "aspects", "tokens"])
    layout = Layout(g, inputs[-1], network.width // HEADS)

    states = [embed(g, network, *(g.op("Gather", g.op("Reshape", name, [-1]), layout.places) for name in inputs))]
    for layer in network.layers:
        x = g.layer_norm(g.op("Add", states[-1], attend(g, layer, states[-1], layout)), layer.mix_norm)
        states.append(g.layer_norm(g.op("Add", x, g.feed_forward(x, layer.up, layer.down)), layer.down_norm))

    x = g.op("Gather", states[-1], layout.tokens)
    aspects = g.op("MatMul", pooling, x)
    directions = g.op("Transpose", g.op("LpNormalization", x), perm=[0, 2, 1])
    scores = g.op("Mul", g.op("MatMul", g.op("LpNormalization", aspects), directions), network.log_scale.exp())
    scores = g.op("Where", layout.in_sentence, scores, -1e4)
    attention = g.op("Softmax", scores)
    parts = aspects, g.op("MatMul", attention, x), g.op("ReduceLogSumExp", scores, [-1])
    g.output("features", g.op("Concat", *parts, axis=-1), ["rows", "aspects", network.heads.in_features])
    g.output("attention", attention, ["rows", "aspects", "tokens"])
    if network.width == FIRST_WIDTH:
        tapped = g.op("Concat", *(states[tap] for tap in TAPS), axis=-1)
        g.output("states", g.op("Gather", tapped, layout.tokens), ["rows", "tokens", STATE_WIDTH])
    return g


def heads_of(network: Network) -> dict:
    """Each row is a class's weights over the features, then its bias."""
    table = torch.cat([network.heads.weight, network.heads.bias[:, None]], 1).tolist()
    rows = [[round(value, 6) for value in row] for row in table]
    return {"polarity": rows[:3], "mention": rows[3:4], "frame": rows[4:]}


if __name__ == "__main__":
    work = Path(sys.argv[1])
    trained = load(work / f"{sys.argv[2]}.pt").requires_grad_(False)
    pack = work / "pack"
    pack.mkdir(exist_ok=True)
    graph = encoder_graph(FloatGraph() if "float" in sys.argv[3:] else Graph(), trained)
    is_first = trained.width == FIRST_WIDTH
    if is_first:
        graph.save(pack / "encoder.onnx")
    else:
        graph.save(pack / "second.onnx", largest_apart="second-words.bin")
    (pack / ("heads.json" if is_first else "second-heads.json")).write_text(
        json.dumps(heads_of(trained), separators=(",", ":"))
    )
    for name in ("tokenizer.json", "common-words.txt"):
        shutil.copy(work / name, pack)
