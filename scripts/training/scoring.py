"""Runs the network over held-out sentences, to follow training. Reported scores come from `hustings evaluate`."""

import random
from collections import defaultdict

import torch
from network import Batch, Network, collate
from torch import Tensor

from examples import UNKNOWN, Corpus, Example, Question, batches, target_examples


def batch_of(examples: list[Example]) -> Batch:
    return collate([(e.text, [(q.ids, q.span) for q in e.questions]) for e in examples])


def logits_of(network: Network, examples: list[Example]) -> tuple[Tensor, list[Question]]:
    """One row of logits for each question."""
    with torch.autocast("cpu", torch.bfloat16):
        logits = network(batch_of(examples))
    counts = torch.tensor([len(example.questions) for example in examples])
    return logits[torch.arange(logits.shape[1]) < counts[:, None]], [q for e in examples for q in e.questions]


def macro_f1(gold: Tensor, guess: Tensor) -> float:
    gold, guess = gold[gold != UNKNOWN], guess[gold != UNKNOWN]
    return sum(2 * ((gold == c) & (guess == c)).sum() / ((gold == c).sum() + (guess == c).sum()) for c in range(3)) / 3


@torch.no_grad()
def report(network: Network, corpus: Corpus) -> str:
    """Macro-F1 on dev. The target sets have no dev of their own sentences, so they use the gate's."""
    sets: dict[str, list[Example]] = defaultdict(list)
    for row in corpus.rows:
        if row["split"] == "dev" and row["aspects"]:
            questions = [corpus.code_question(row, code) for code in row["aspects"]]
            sets[row["set"]].append(Example(row["ids"], questions))
        elif row["split"] == "gate" and row["set"] in ("ru.rusentne", "en.newsmtsc"):
            sets[row["set"]] += target_examples(row)
    network.eval()
    lines = []
    for name, examples in sorted(sets.items()):
        parts = [logits_of(network, batch) for batch in batches(examples, 2000, random.Random(0))]
        logits, questions = torch.cat([part[0] for part in parts]), [q for part in parts for q in part[1]]
        line = f"{name} {macro_f1(torch.tensor([q.polarity for q in questions]), logits[:, :3].argmax(1)):.3f}"
        if name.endswith("real"):
            line += f" (frame {macro_f1(torch.tensor([q.frame for q in questions]), logits[:, 4:].argmax(1)):.3f})"
        lines.append(line)
    network.train()
    return ", ".join(lines)
