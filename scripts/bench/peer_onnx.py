"""The fastest that a Python user could build: a plain BERT-SPC on our own vocabulary, in stock int8 ONNX Runtime.

Its weights are untrained, which costs no time. Usage: peer_onnx.py WIDTH PAIRS.json. Prints JSON.
"""

import json
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from os import cpu_count
from pathlib import Path

import numpy as np
import onnxruntime as ort
import torch
from onnxruntime.quantization import quantize_dynamic
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers
from transformers import BertConfig, BertForSequenceClassification

VOCABULARY = json.loads((Path(__file__).parents[2] / "models/default/tokenizer.json").read_text())["model"]
LEVELS = {"fused": ort.GraphOptimizationLevel.ORT_ENABLE_ALL, "plain": ort.GraphOptimizationLevel.ORT_ENABLE_BASIC}
Pair = list[str]


def export(width: int, folder: Path) -> Path:
    config = BertConfig(
        vocab_size=len(VOCABULARY["vocab"]),
        hidden_size=width,
        intermediate_size=4 * width,
        num_labels=3,
        attn_implementation="eager",
    )
    names = ["input_ids", "attention_mask"]
    example = torch.tensor([[5, 6, 7], [5, 6, 0]])
    axes = dict.fromkeys(names, {0: "rows", 1: "tokens"})
    model, full, quantised = BertForSequenceClassification(config).eval(), folder / "full.onnx", folder / "int8.onnx"
    torch.onnx.export(model, (example, example.sign()), full, input_names=names, dynamic_axes=axes, dynamo=False)
    quantize_dynamic(full, quantised)
    return quantised


class Peer:
    """`shared` gives each run all the cores. Otherwise each core has runs of its own."""

    def __init__(self, model: Path, level: str, shared: bool, batch_size: int) -> None:
        options = ort.SessionOptions()
        options.intra_op_num_threads, options.graph_optimization_level = cpu_count() if shared else 1, LEVELS[level]
        self.session, self.level, self.batch_size = ort.InferenceSession(model, options), level, batch_size
        self.threads = ThreadPoolExecutor(1 if shared else cpu_count())
        self.setup = f"{level}, {'one run' if shared else 'a run a core'}, {batch_size} a batch"
        self.tokenizer = Tokenizer(models.Unigram(list(map(tuple, VOCABULARY["vocab"])), VOCABULARY["unk_id"]))
        self.tokenizer.normalizer, self.tokenizer.pre_tokenizer = normalizers.Lowercase(), pre_tokenizers.Metaspace()

    def classify(self, batch: list[list[int]]) -> list[np.ndarray]:
        ids = np.array([row + [1] * (len(batch[-1]) - len(row)) for row in batch])
        return self.session.run(None, {"input_ids": ids, "attention_mask": (ids != 1).astype(np.int64)})

    def seconds(self, pairs: list[Pair]) -> float:
        """Tokenises, sorts by length, and classifies."""
        began = time.perf_counter()
        texts, aspects = (self.tokenizer.encode_batch(list(column)) for column in zip(*pairs, strict=True))
        rows = sorted(([0, *a.ids, 2, *b.ids, 2] for a, b in zip(texts, aspects, strict=True)), key=len)
        batches = [rows[first : first + self.batch_size] for first in range(0, len(rows), self.batch_size)]
        list(self.threads.map(self.classify, batches))
        return time.perf_counter() - began


def fastest(model: Path, sample: list[Pair]) -> Peer:
    def trial(peer: Peer) -> float:
        peer.seconds(sample[:16])
        return peer.seconds(sample)

    return min((Peer(model, *setup) for setup in product(LEVELS, (True, False), (4, 12))), key=trial)


if __name__ == "__main__":
    sets: dict[str, list[Pair]] = json.loads(Path(sys.argv[2]).read_text())
    exported = export(int(sys.argv[1]), Path(sys.argv[2]).parent)
    by_length = sorted(sets["pairs"], key=lambda pair: len(pair[0]))
    best = fastest(exported, by_length[len(by_length) // 2 :][:96])
    result = {name: len(sets[name]) / best.seconds(sets[name]) for name in ("pairs", "analyze")}
    single = Peer(exported, best.level, True, 1)
    latency = statistics.median(single.seconds([pair]) for pair in sets["singles"])
    print(json.dumps(result | {"latencyMs": 1000 * latency, "setup": best.setup}))
