"""Trains each network on each fold, and writes its answers on the fold's test pairs. What is written is skipped.

Usage: cross_validate.py FOLDER
"""

import json
import random
import sys
from collections.abc import Callable
from copy import deepcopy
from functools import cache
from pathlib import Path

import torch
import torch.nn.functional as F
from classifiers import BertSpc, Ian, Pair, last_layer
from network import FIRST_WIDTH, Network, pretrained
from tokenizers import Tokenizer
from torch import Tensor

from examples import POLARITIES, batches

# About 16 pairs.
BATCH_TOKENS = 850
# For the encoder, and for the weights that start at random.
TUNING_RATE, FRESH_RATE = 1e-4, 1e-3

Classifier = BertSpc | Ian


def fit(model: Classifier, pairs: list[Pair], epochs: int, rate: float) -> Classifier:
    rng = random.Random(1)
    steps = [batch for _ in range(epochs) for batch in batches(pairs, BATCH_TOKENS, rng)]
    groups = [{"params": model.body.parameters(), "lr": rate}, {"params": model.head.parameters()}]
    optimizer = torch.optim.AdamW(groups, FRESH_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min(10 * (step + 1), len(steps) - step) / len(steps)
    )
    model.train()
    for batch in steps:
        labels = torch.tensor([pair.label for pair in batch])
        # A fixed divisor, so that a label counts the same in a batch of long sentences and of short ones.
        (F.cross_entropy(model.head(model(batch)), labels, reduction="sum") / 16).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    return model


@torch.no_grad()
def answers_of(model: Classifier, pairs: list[Pair]) -> list[dict]:
    model.eval()
    answers = {}
    for batch in batches(pairs, BATCH_TOKENS, random.Random(1)):
        for pair, features in zip(batch, model(batch), strict=True):
            answers[pair] = {"polarity": model.head(features).softmax(-1).tolist(), "features": features.tolist()}
    return [answers[pair] for pair in pairs]


def once(name: str, write: Callable[..., None], *arguments: object) -> None:
    """Makes a file unless it is there. A break leaves no half of it."""
    if not (folder / name).exists():
        print(f"Making {name}", file=sys.stderr)
        write(folder / "partial", *arguments)
        (folder / "partial").replace(folder / name)


def encode(rows: list[dict]) -> list[Pair]:
    def ids_of(text: str) -> tuple[int, ...]:
        return tuple(tokenizer.encode(text, add_special_tokens=False).ids)

    return [Pair(ids_of(row["text"]), ids_of(row["name"]), POLARITIES.index(row["label"])) for row in rows]


def fresh_encoder() -> Network:
    """Copies share the word embeddings, which are large and frozen."""
    return deepcopy(public, {id(public.words): public.words})


def after_targets() -> BertSpc:
    model = BertSpc(fresh_encoder())
    model.load_state_dict(torch.load(folder / "explicit.pt"), strict=False)
    return model


def train_on_targets(path: Path) -> None:
    model = fit(BertSpc(fresh_encoder()), encode(sample["targets"]), 1, TUNING_RATE)
    torch.save({name: weight for name, weight in model.named_parameters() if weight.requires_grad}, path)


@cache
@torch.no_grad()
def frozen_states() -> dict[tuple[int, ...], Tensor]:
    sequences = {ids for pair in task for ids in (pair.text, pair.aspect)}
    return {ids: last_layer(public, [ids])[0, 1:-1] for ids in sequences}


NETWORKS: dict[str, Callable[[list[Pair]], Classifier]] = {
    "explicit": lambda _: after_targets(),
    "ian": lambda pairs: fit(Ian(frozen_states(), FIRST_WIDTH), pairs, 10, FRESH_RATE),
    "task": lambda pairs: fit(BertSpc(fresh_encoder()), pairs, 5, TUNING_RATE),
    "two-stage": lambda pairs: fit(after_targets(), pairs, 5, TUNING_RATE),
}


def answer_fold(path: Path, network: str, number: int) -> None:
    torch.manual_seed(number)
    train, test = ([task[at] for at in sample["folds"][number][part]] for part in ("train", "test"))
    path.write_text(json.dumps(answers_of(NETWORKS[network](train), test)))


folder = Path(sys.argv[1])
sample = json.loads((folder / "sample.json").read_text())
tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
tokenizer.no_truncation()
task = encode(sample["pairs"])
torch.manual_seed(1)
public = pretrained(folder, "../encoder").eval()

once("explicit.pt", train_on_targets)
for network in NETWORKS:
    for number in range(len(sample["folds"])):
        once(f"{network}.{number}.json", answer_fold, network, number)
