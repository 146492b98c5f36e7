"""The prepared sentences, with the encoder's state for each token, and their batches."""

import json
import random
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from network import STATE_WIDTH, Network, grouped, tapped_states
from torch import Tensor

SILVER = "silver"
# Enough tokens to estimate the states' means and deviations.
MOMENT_SAMPLE = 20_000


@dataclass
class Batch:
    states: Tensor  # [rows, tokens, STATE_WIDTH]
    features: Tensor  # [rows, tokens, slots]
    present: Tensor  # [rows, tokens]
    # -1 for padding and for labels that are not to be learned.
    tags: Tensor  # [rows, tokens, attributes]
    heads: Tensor  # [rows, tokens]
    relations: Tensor  # [rows, tokens]


def encode(network: Network, rows: list[dict], starts: list[int]) -> Tensor:
    """Each token's state, the mean over its pieces, as src/syntax/parser.ts pools it."""
    states = torch.empty(starts[-1], STATE_WIDTH, dtype=torch.bfloat16)
    for index, pieces in tapped_states(network, [row["ids"] for row in rows]):
        places, spans = torch.arange(len(pieces)), rows[index]["spans"]
        inside = (places >= spans[:, :1]) & (places < spans[:, 1:])
        states[starts[index] : starts[index + 1]] = (inside / inside.sum(1, keepdim=True)).bfloat16() @ pieces
    return states


def read_rows(path: Path, silver: int) -> list[dict]:
    """The gold sentences, and the first `silver` of the teacher's, which come last."""
    rows, seen = [], Counter()
    for line in path.open():
        row = json.loads(line)
        seen[row["set"]] += 1
        if seen[SILVER] > silver:
            break
        arrays = {key: np.array(row[key], np.int32) for key in ("spans", "features", "tags", "heads", "relations")}
        rows.append(row | {key: torch.from_numpy(array) for key, array in arrays.items()})
    return rows


def build(network: Network, path: Path, silver: int) -> dict:
    """What a `Treebank` is made of. Every tensor but the moments has a row for each token."""
    rows = read_rows(path, silver)
    starts = [0, *np.cumsum([len(row["heads"]) for row in rows]).tolist()]
    states = encode(network, rows, starts)
    deviation, mean = torch.std_mean(states[:: max(1, len(states) // MOMENT_SAMPLE)].float(), 0)
    for chunk in states.split(1024):
        chunk.copy_((chunk - mean) / deviation)
    columns = {key: torch.cat([row[key] for row in rows]) for key in ("features", "tags", "heads", "relations")}
    columns |= {"states": states, "features": columns["features"].view(len(states), -1)}
    return {"sets": [row["set"] for row in rows], "starts": starts, "mean": mean, "deviation": deviation, **columns}


class Treebank:
    def __init__(self, path: Path) -> None:
        self.data = torch.load(path, mmap=True)
        self.starts = torch.tensor(self.data["starts"])
        self.lengths: list[int] = self.starts.diff().tolist()
        self.sets: dict[str, list[int]] = defaultdict(list)
        for index, name in enumerate(self.data["sets"]):
            self.sets[name].append(index)

    def groups(self, sentences: list[int], limit: int, rng: random.Random) -> list[list[int]]:
        groups = grouped(self.lengths, rng.sample(sentences, len(sentences)), limit)
        return rng.sample(groups, len(groups))

    def batch(self, group: list[int]) -> Batch:
        indices = torch.tensor(group)
        places = self.starts[indices, None] + torch.arange(max(self.lengths[index] for index in group))
        present = places < self.starts[indices + 1, None]

        def take(key: str) -> Tensor:
            return self.data[key].index_select(0, (places * present).flatten()).unflatten(0, present.shape)

        tags = take("tags").long().masked_fill(~present[..., None], -1)
        heads, relations = (take(key).long().masked_fill(~present, -1) for key in ("heads", "relations"))
        return Batch(take("states"), take("features").long(), present, tags, heads, relations)
