"""Writes a trained parser as int8 ONNX. The graph takes one sentence, so it needs no padding."""

import numpy as np
import torch
from graph import FLOAT, INT, Graph
from network import STATE_WIDTH
from torch import Tensor

from parser.model import (
    ARC_WIDTH,
    DISTANCES,
    HEADS,
    NEIGHBOUR_WIDTH,
    PAIR_WIDTH,
    REACH,
    WIDTH,
    Layer,
    Parser,
)


def scalar(value: int) -> np.ndarray:
    return np.array(value, np.int64)


def distances_of(g: Graph, x: str) -> str:
    places = g.op("Range", scalar(0), g.op("Gather", g.op("Shape", x), scalar(0)), scalar(1))
    offsets = g.op("Sub", places, g.op("Unsqueeze", places, [1]))
    return g.op("Add", g.op("Clip", offsets, scalar(-REACH), scalar(REACH)), scalar(REACH))


def transform(g: Graph, layer: Layer, x: str, distances: str) -> str:
    head_width = WIDTH // HEADS
    qkv = g.op("Reshape", g.product(g.layer_norm(x, layer.mix_norm), layer.qkv.weight), [-1, 3 * HEADS, head_width])
    q, k, v = g.ops("Split", 3, g.op("Transpose", qkv, perm=[1, 0, 2]), axis=0, num_outputs=3)
    bias = g.op("Transpose", g.op("Gather", layer.by_distance.T, distances), perm=[2, 0, 1])
    weights = g.op("Softmax", g.op("Add", g.op("FusedMatMul", q, k, transB=1, alpha=head_width**-0.5), bias))
    attended = g.op("Reshape", g.op("Transpose", g.op("MatMul", weights, v), perm=[1, 0, 2]), [-1, WIDTH])
    x = g.op("Add", x, g.product(attended, layer.mix.weight))

    own = g.layer_norm(x, layer.up_norm)
    padded = g.op("Pad", own, [1, 0, 1, 0])
    before = g.op("Slice", padded, [0, 0], [-2, NEIGHBOUR_WIDTH])
    after = g.op("Slice", padded, [2, NEIGHBOUR_WIDTH], [np.iinfo(np.int32).max, 2 * NEIGHBOUR_WIDTH])
    return g.op("Add", x, g.feed_forward(g.op("Concat", own, before, after, axis=1), layer.up, layer.down))


def best(g: Graph, scores: str) -> str:
    return g.op("Cast", g.op("ArgMax", scores, axis=-1, keepdims=0), to=INT)


def parser_graph(parser: Parser, mean: Tensor, deviation: Tensor) -> Graph:
    g = Graph()
    states = g.input("states", FLOAT, ["rows", STATE_WIDTH])
    pooling = g.input("pooling", FLOAT, ["tokens", "rows"])
    features = g.input("features", INT, ["tokens", "slots"])

    pooled = g.op("Mul", g.op("Sub", g.op("MatMul", pooling, states), mean), 1 / deviation)
    table = torch.cat([torch.zeros_like(parser.features.weight[:1]), parser.features.weight[1:]])
    bags = g.op("ReduceSum", g.embedding(table, features), [1], keepdims=0)
    x = g.op("Add", g.linear(pooled, parser.from_states), g.linear(bags, parser.from_features))
    distances = distances_of(g, x)
    for layer in parser.layers:
        x = transform(g, layer, x, distances)
    x = g.layer_norm(x, parser.norm)

    tags = g.op("Gather", g.linear(x, parser.tags), parser.tag_places.numpy(), axis=1)
    g.output("tags", best(g, g.op("Add", tags, parser.tag_bias)), ["tokens", len(parser.tag_bias)], INT)

    widths = [ARC_WIDTH] * 2 + [PAIR_WIDTH] * 2
    dependent, head, as_dependent, as_head = g.ops("Split", 4, g.linear(x, parser.parts), widths, axis=1)
    queries = g.linear(g.op("Gelu", dependent), parser.query)
    query, by_distance = g.ops("Split", 2, queries, [ARC_WIDTH, DISTANCES], axis=1)
    arcs = g.op("FusedMatMul", query, g.op("Gelu", head), transB=1, alpha=ARC_WIDTH**-0.5)
    g.output("arcs", g.op("Add", arcs, g.op("GatherElements", by_distance, distances, axis=1)), ["tokens", "tokens"])

    # Every pair is labelled, which costs less than a second run once the tree is known.
    pairs = g.op("Add", g.op("Gather", parser.pair_distance, distances), g.op("Unsqueeze", as_dependent, [1]))
    relations = g.op("MatMul", g.op("Relu", g.op("Add", pairs, as_head)), parser.relations.weight.T)
    g.output("relations", best(g, g.op("Add", relations, parser.relations.bias)), ["tokens", "tokens"], INT)
    return g
