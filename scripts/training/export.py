"""Writes the encoder as int8 ONNX, and the heads as plain numbers, into WORK/pack.

Usage: export.py WORK CHECKPOINT
"""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
import torch
from graph import FLOAT, INT, Graph
from network import FEATURES, HEADS, TAPS, WIDTH, Layer, Network, load


def embed(g: Graph, network: Network, ids: str, positions: str, segments: str) -> str:
    words = network.words.weight.clone()
    words[-1] += network.mask_shift
    marker = g.op("Cast", g.op("Greater", segments, np.array(0, np.int32)), to=INT)
    x = g.op("Add", g.embedding(words, ids), g.op("Gather", network.positions.weight, positions))
    return g.layer_norm(g.op("Add", x, g.op("Gather", network.markers, marker)), network.norm)


def transform(g: Graph, layer: Layer, x: str, bias: str, shape: str) -> str:
    """`x` is [rows × tokens, width], and `shape` is [rows, tokens]."""
    head_width = WIDTH // HEADS
    qkv = g.op("Reshape", g.product(x, layer.qkv.weight), g.op("Concat", shape, [3 * HEADS, head_width], axis=0))
    q, k, v = g.ops("Split", 3, g.op("Transpose", qkv, perm=[0, 2, 1, 3]), axis=1, num_outputs=3)
    # The keys' bias cancels in the softmax, and the values' passes through it into the next bias.
    q_bias, _, v_bias = layer.qkv.bias.chunk(3)
    q = g.op("Add", q, q_bias.view(HEADS, 1, head_width))
    weights = g.op("Softmax", g.op("Add", g.op("FusedMatMul", q, k, transB=1, alpha=head_width**-0.5), bias))
    attended = g.op("Reshape", g.op("Transpose", g.op("MatMul", weights, v), perm=[0, 2, 1, 3]), [-1, WIDTH])
    mixed = g.op("Add", g.product(attended, layer.mix.weight), layer.mix(v_bias))
    x = g.layer_norm(g.op("Add", x, mixed), layer.mix_norm)
    return g.layer_norm(g.op("Add", x, g.feed_forward(x, layer.up, layer.down)), layer.down_norm)


def encoder_graph(network: Network) -> Graph:
    g = Graph()
    ids, positions, segments = (g.input(name, INT, ["rows", "tokens"]) for name in ("ids", "positions", "segments"))
    pooling = g.input("pooling", FLOAT, ["rows", "aspects", "tokens"])

    keys = g.op("Unsqueeze", segments, [1])
    in_sentence = g.op("Equal", keys, np.array(0, np.int32))
    visible = g.op("Or", in_sentence, g.op("Equal", keys, g.op("Unsqueeze", segments, [2])))
    bias = g.op("Unsqueeze", g.op("Where", visible, 0.0, -1e4), [1])
    shape = g.op("Shape", ids)
    states = [g.op("Reshape", embed(g, network, ids, positions, segments), [-1, WIDTH])]
    for layer in network.layers:
        states.append(transform(g, layer, states[-1], bias, shape))

    in_rows = g.op("Concat", shape, [-1], axis=0)
    x = g.op("Reshape", states[-1], in_rows)
    aspects = g.op("MatMul", pooling, x)
    directions = g.op("Transpose", g.op("LpNormalization", x), perm=[0, 2, 1])
    scores = g.op("Mul", g.op("MatMul", g.op("LpNormalization", aspects), directions), network.log_scale.exp())
    scores = g.op("Where", in_sentence, scores, -1e4)
    attention = g.op("Softmax", scores)
    parts = aspects, g.op("MatMul", attention, x), g.op("ReduceLogSumExp", scores, [-1])
    g.output("features", g.op("Concat", *parts, axis=-1), ["rows", "aspects", FEATURES])
    g.output("attention", attention, ["rows", "aspects", "tokens"])
    tapped = g.op("Concat", *(states[tap] for tap in TAPS), axis=-1)
    g.output("states", g.op("Reshape", tapped, in_rows), ["rows", "tokens", len(TAPS) * WIDTH])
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
    encoder_graph(trained).save(pack / "encoder.onnx")
    (pack / "heads.json").write_text(json.dumps(heads_of(trained), separators=(",", ":")))
    for name in ("tokenizer.json", "common-words.txt"):
        shutil.copy(work / name, pack)
