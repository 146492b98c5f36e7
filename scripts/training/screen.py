"""Trains the screen on the first reader's frozen states, and writes it into WORK/pack.

Usage: screen.py WORK CHECKPOINT
"""

import random
import sys
from pathlib import Path

import torch
import torch.nn.functional as F
from graph import FLOAT, Graph
from network import STATE_WIDTH, Network, load, tapped_states
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from examples import LONGEST_TEXT, Corpus, language_of, topics_of

KEY_WIDTH, EPOCHS, BATCH_ROWS, RATE = 64, 6, 96, 2e-3
# A dismissal is final, so a missed mention costs far more than a needless reading.
MENTION_WEIGHT = 8.0
# Sentences with no topic teach less, as the codes are few.
PLAIN_SHARE = 0.5
# A query's own part learns this much slower than the keys, and a logit starts this far down.
SHIFT_RATE, FIRST_BIAS = 0.2, -9.0


class Screen(nn.Module):
    """An aspect's logit is the log-sum-exp of its query's products with the tokens' keys, plus its own bias."""

    def __init__(self) -> None:
        super().__init__()
        self.key = nn.Linear(STATE_WIDTH, KEY_WIDTH)
        # A query starts as the key of the aspect's own words, which carries over to aspects never seen.
        self.shift = nn.Linear(STATE_WIDTH, KEY_WIDTH + 1)
        nn.init.zeros_(self.shift.weight)
        self.log_scale = nn.Parameter(torch.tensor(12.0).log())

    def forward(self, texts: list[Tensor], aspects: Tensor) -> Tensor:
        """[texts, aspects], from the texts' states and each aspect's mean state."""
        with torch.autocast("cpu", torch.bfloat16):
            keys = F.normalize(self.key(torch.cat(texts)).float(), dim=-1)
        aspects = F.dropout(aspects, 0.2, self.training)
        shift, bias = (SHIFT_RATE * self.shift(aspects)).split([KEY_WIDTH, 1], -1)
        queries = self.log_scale.exp() * F.normalize(self.key(aspects) + shift, dim=-1)
        products = pad_sequence((keys @ queries.T).split([len(text) for text in texts]), padding_value=-1e4)
        return products.logsumexp(0) + bias.T + FIRST_BIAS

    def graph(self) -> Graph:
        g = Graph()
        states = g.input("states", FLOAT, ["tokens", STATE_WIDTH])
        g.output("keys", g.op("LpNormalization", g.linear(states, self.key)), ["tokens", KEY_WIDTH])
        joint = nn.Linear(STATE_WIDTH, KEY_WIDTH + 1).requires_grad_(False)
        joint.weight.copy_(SHIFT_RATE * self.shift.weight + F.pad(self.key.weight, (0, 0, 0, 1)))
        joint.bias.copy_(SHIFT_RATE * self.shift.bias + F.pad(self.key.bias, (0, 1), value=FIRST_BIAS))
        query, bias = g.ops("Split", 2, g.linear(g.op("ReduceMean", states, [0]), joint), [KEY_WIDTH, 1], axis=1)
        query = g.op("Mul", g.op("LpNormalization", query), self.log_scale.exp())
        g.output("query", g.op("Concat", query, bias, axis=1), [1, KEY_WIDTH + 1])
        return g


class Lessons:
    """The sentences' states, and the mean state of each aspect's name and of each topic."""

    def __init__(self, corpus: Corpus, network: Network, rng: random.Random) -> None:
        self.corpus = corpus
        self.rows = [
            row
            for row in corpus.political
            if len(row["ids"]) <= LONGEST_TEXT and (topics_of(row) or rng.random() < PLAIN_SHARE)
        ]
        self.states = dict(tapped_states(network, [row["ids"] for row in self.rows]))
        phrases = sorted({tuple(each["ids"]) for each in corpus.names + [t for r in self.rows for t in topics_of(r)]})
        self.means = {phrases[at]: states.float().mean(0) for at, states in tapped_states(network, phrases)}

    def loss_of(self, screen: Screen, batch: list[int], rng: random.Random) -> Tensor:
        """Every sentence of a batch is asked of every code, and of every topic of the batch."""
        corpus, rows = self.corpus, [self.rows[index] for index in batch]
        names = [corpus.names[corpus.any_name(code, language_of(rows[0]), rng)] for code in corpus.codes]
        topics = [(topic, row) for row in rows for topic in topics_of(row)]
        answers = [
            [(code in row["aspects"], float(corpus.is_labelled_for(row, code))) for code in corpus.codes]
            + [answer_on(topic, owner, row) for topic, owner in topics]
            for row in rows
        ]
        mentioned, weights = torch.tensor(answers).unbind(-1)
        aspects = torch.stack([self.means[tuple(each["ids"])] for each in names + [topic for topic, _ in topics]])
        logits = screen([self.states[index] for index in batch], aspects)
        return F.binary_cross_entropy_with_logits(logits, mentioned, weights, pos_weight=torch.tensor(MENTION_WEIGHT))


def answer_on(topic: dict, owner: dict, row: dict) -> tuple[bool, float]:
    """Whether a row speaks of a topic, and how far that is known. Another's topic may be there if they share a code."""
    if row is owner:
        return topic["label"] != "absent", 2.0
    return False, 0.0 if row["aspects"].keys() & owner["aspects"].keys() else 0.3


def train(lessons: Lessons, rng: random.Random) -> Screen:
    torch.manual_seed(rng.getrandbits(32))
    batches = []
    for _ in range(EPOCHS):
        order = sorted(
            range(len(lessons.rows)),
            key=lambda at: (language_of(lessons.rows[at]), len(lessons.states[at]) + 20 * rng.random()),
        )
        epoch = [order[first : first + BATCH_ROWS] for first in range(0, len(order), BATCH_ROWS)]
        batches += rng.sample(epoch, len(epoch))
    screen = Screen()
    optimizer = torch.optim.AdamW(screen.parameters(), RATE, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 50, 1 - step / len(batches)))
    for batch in batches:
        lessons.loss_of(screen, batch, rng).backward()
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    return screen.eval().requires_grad_(False)


if __name__ == "__main__":
    work, seeded = Path(sys.argv[1]), random.Random("screen")
    trained = train(Lessons(Corpus(work), load(work / f"{sys.argv[2]}.pt"), seeded), seeded)
    trained.graph().save(work / "pack/screen.onnx")
