"""Trains the network in stages. A stage that is done is skipped, and a broken one resumes.

Usage: train.py WORK
"""

import random
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import torch
import torch.nn.functional as F
from network import DEPTH, Network, load, pretrained
from scoring import logits_of, report
from torch import Tensor

from examples import UNKNOWN, Corpus, Example, batches

BATCH_TOKENS = 2400
# Each layer learns at this share of the rate of the one above.
LAYER_DECAY = 0.93
# The second reader's lowest layers stay as they are, which saves a tenth of its time.
FROZEN_LAYERS = 3
# Neutral, pledge and demand are rare, and macro-F1 counts them in full.
POLARITY_WEIGHTS = torch.tensor([1.0, 1.25, 1.0])
FRAME_WEIGHTS = torch.tensor([1.0, 1.4, 1.4])


@dataclass(frozen=True)
class Stage:
    # An earlier stage, or the folder of a public encoder.
    after: str
    epochs: int
    # The learning rate falls from the first to the second.
    rates: tuple[float, float]
    # How many times an epoch draws each sentence of a set, in either language.
    shares: dict[str, float]
    is_second: bool = False


SOME_TARGETS = {"rusentne": 0.7, "rurebus": 0.1, "newsmtsc": 0.7, "election-tweets": 0.1}
ADDED = {"added": 0.9, "added-actors": 0.8, "added-leaflets": 1.5}
EVERYTHING = SOME_TARGETS | ADDED | {"real": 0.9, "leaflets": 1.3}
SECOND = {"real": 1.7, "leaflets": 1.8, "rusentne": 1.8, "newsmtsc": 1.4}
SECOND |= {"added": 1.4, "added-actors": 1.1, "added-leaflets": 1.8, "contrasts": 1.2}
STAGES = {
    "targets": Stage("encoder", 1, (1.2e-4, 0), dict.fromkeys(SOME_TARGETS, 1.0)),
    "political": Stage("targets", 2, (1.6e-4, 0), SOME_TARGETS | {"real": 1, "leaflets": 2}),
    "added": Stage("political", 2, (1.5e-4, 0.75e-4), EVERYTHING),
    "final": Stage("added", 3, (1e-4, 0), EVERYTHING | {"rusentne": 1, "newsmtsc": 0.9, "contrasts": 2}),
    "second-start": Stage("second-encoder", 1, (6e-5, 5.7e-5), dict.fromkeys(SECOND, 0.3), is_second=True),
    "second": Stage("second-start", 1, (6e-5, 0), SECOND, is_second=True),
}
# The first reader is the mean of these stages' ends, which does better on held-out text than the last.
AVERAGED = ["political", "added", "final", "final"]


def loss_of(network: Network, examples: list[Example]) -> Tensor:
    logits, questions = logits_of(network, examples)
    polarity, mention, frame = torch.tensor([(q.polarity, q.mention, q.frame) for q in questions]).T
    losses = F.cross_entropy(logits[:, :3], polarity, POLARITY_WEIGHTS, reduction="none", label_smoothing=0.05)
    losses = losses + 0.6 * F.cross_entropy(logits[:, 4:], frame, FRAME_WEIGHTS, reduction="none")
    mentions = F.binary_cross_entropy_with_logits(logits[:, 3], mention.clamp(min=0).float(), reduction="none")
    losses = losses + 0.6 * mentions * (mention != UNKNOWN)
    # A fixed divisor, so that a label counts the same in a batch of long sentences and of short ones.
    return losses @ torch.tensor([q.weight for q in questions]) / 64


def optimizer_for(network: Network, rate: float) -> torch.optim.Optimizer:
    groups = [
        {"params": list(layer.parameters()), "lr": rate * LAYER_DECAY ** (DEPTH - 1 - index)}
        for index, layer in enumerate(network.layers)
    ]
    fresh = [network.markers, network.mask_shift, network.log_scale, *network.heads.parameters()]
    groups += [{"params": fresh, "lr": 5 * rate}, {"params": list(network.norm.parameters())}]
    return torch.optim.AdamW(groups, rate, betas=(0.9, 0.98), weight_decay=0.01, fused=True)


def train(work: Path, name: str) -> None:
    stage, rng = STAGES[name], random.Random(name)
    corpus = Corpus(work, hard=stage.is_second)
    torch.manual_seed(rng.getrandbits(32))
    network = (load(work / f"{stage.after}.pt") if stage.after in STAGES else pretrained(work, stage.after)).train()
    if stage.is_second:
        network.layers[:FROZEN_LAYERS].requires_grad_(False)
    epochs = [batches(corpus.epoch(stage.shares, rng), BATCH_TOKENS, rng) for _ in range(stage.epochs)]
    steps = sum(map(len, epochs))
    optimizer = optimizer_for(network, stage.rates[0])
    fall = 1 - stage.rates[1] / stage.rates[0]
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 80, 1 - fall * step / steps))
    parts = {"network": network, "optimizer": optimizer, "schedule": schedule}
    partial = work / f"{name}.partial.pt"
    if partial.exists():
        for key, state in torch.load(partial).items():
            parts[key].load_state_dict(state)

    step, tokens, total, began = 0, 0, 0.0, time.time()
    for number, epoch in enumerate(epochs, 1):
        for examples in epoch:
            step += 1
            if step <= schedule.last_epoch:
                continue
            loss = loss_of(network, examples)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
            tokens, total = tokens + sum(map(len, examples)), total + loss.item()
            if step % 100 == 0:
                print(f"{name} {step}/{steps}: loss {total / 100:.3f}, {tokens / (time.time() - began):.0f} tokens/s")
                torch.save({key: part.state_dict() for key, part in parts.items()}, partial.with_suffix(".tmp"))
                partial.with_suffix(".tmp").replace(partial)
                tokens, total, began = 0, 0.0, time.time()
        if step == schedule.last_epoch:
            print(f"{name}, epoch {number}: {report(network, corpus)}")
    torch.save(network.state_dict(), work / f"{name}.pt")
    partial.unlink(missing_ok=True)


def average(work: Path) -> None:
    ends = [torch.load(work / f"{name}.pt") for name in AVERAGED]
    torch.save({key: sum(end[key] for end in ends) / len(ends) for key in ends[0]}, work / "averaged.pt")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for wanted in STAGES:
        if not (folder / f"{wanted}.pt").exists():
            train(folder, wanted)
    average(folder)
