"""What users run today: a base-size BERT-SPC in `transformers`. Its weights are untrained, which costs no time.

Usage: peer.py throughput PAIRS.json | peer.py one TEXT ASPECT. Prints JSON.
"""

import json
import statistics
import sys
import time
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

NAME = "FacebookAI/xlm-roberta-base"
Pair = list[str]


class Peer:
    def __init__(self, dtype: torch.dtype, attention: str = "sdpa") -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(NAME)
        self.model = AutoModelForSequenceClassification.from_pretrained(
            NAME, num_labels=3, dtype=dtype, attn_implementation=attention
        ).eval()

    @torch.inference_mode()
    def seconds(self, pairs: list[Pair], batch_size: int) -> float:
        """Tokenises, sorts by length, and classifies."""
        began = time.perf_counter()
        encoded = sorted(self.tokenizer(*map(list, zip(*pairs, strict=True)), truncation=True)["input_ids"], key=len)
        for first in range(0, len(encoded), batch_size):
            batch = self.tokenizer.pad({"input_ids": encoded[first : first + batch_size]}, return_tensors="pt")
            self.model(**batch).logits.softmax(-1).tolist()
        return time.perf_counter() - began


def fastest(sample: list[Pair]) -> tuple[Peer, int, str]:
    trials = []
    for dtype, attention in (torch.bfloat16, "sdpa"), (torch.bfloat16, "eager"), (torch.float32, "sdpa"):
        peer = Peer(dtype, attention)
        peer.seconds(sample[:8], 8)
        # Of like length, as the batches of a large sorted set are.
        trials += [
            (peer.seconds(sample, size), peer, size, f"{dtype}, {attention}, {size} a batch") for size in (16, 48)
        ]
    return min(trials, key=lambda trial: trial[0])[1:]


if __name__ == "__main__":
    if sys.argv[1] == "one":
        print(json.dumps(Peer(torch.float32).seconds([sys.argv[2:4]], 1)))
    else:
        sets: dict[str, list[Pair]] = json.loads(Path(sys.argv[2]).read_text())
        by_length = sorted(sets["pairs"], key=lambda pair: len(pair[0]))
        best, size, setup = fastest(by_length[len(by_length) // 2 :][:96])
        result = {name: len(sets[name]) / best.seconds(sets[name], size) for name in ("pairs", "analyze")}
        latency = statistics.median(best.seconds([pair], 1) for pair in sets["singles"])
        print(json.dumps(result | {"latencyMs": 1000 * latency, "setup": setup}))
