"""Trains the parser on an encoder checkpoint, and writes it into WORK/pack. A broken run resumes.

Usage: PYTHONPATH=scripts/training python -m parser.train WORK CHECKPOINT [SHARE]
SHARE, 1 by default, scales the number of rounds and of the teacher's sentences, and so the time.
"""

import hashlib
import itertools
import json
import random
import sys
import time
from pathlib import Path

import torch
import torch.nn.functional as F
from network import STATE_WIDTH, load
from torch import Tensor

from parser.export import parser_graph
from parser.model import Parser
from parser.treebank import SILVER, Batch, Treebank, build

ROUNDS, SILVER_SENTENCES = 20, 64_000
BATCH_TOKENS = 2000
RATE, WARMUP_STEPS = 3e-3, 40
# How many times a round draws each gold sentence. The last rounds are mostly gold.
GOLD = {"en_ewt.train": 1, "ru_gsd.train": 2, "ru_taiga.train": 1, "ru_poetry.dev": 1, "ru_poetry.test": 1}
LAST_ROUNDS = 0.2
SILVER_A_ROUND, SILVER_A_LAST_ROUND = 18_000, 4_000
DEV = ("en_ewt.dev", "ru_gsd.dev", "ru_taiga.dev")
FEATURE_DROPOUT = 0.15
# The part of speech counts as much as all the features.
FEATURE_LOSS = 0.25


def plan(treebank: Treebank, rounds: int, rng: random.Random) -> list[list[list[int]]]:
    """The batches of each round."""
    gold = [index for name, times in GOLD.items() for index in treebank.sets[name] * times]
    silver = itertools.cycle(treebank.sets[SILVER])
    last = max(1, round(rounds * LAST_ROUNDS))
    counts = [SILVER_A_ROUND] * (rounds - last) + [SILVER_A_LAST_ROUND] * last
    return [treebank.groups([*gold, *itertools.islice(silver, count)], BATCH_TOKENS, rng) for count in counts]


def loss_of(parser: Parser, batch: Batch) -> Tensor:
    kept = torch.rand(batch.features.shape) > FEATURE_DROPOUT
    # The style, which is in the first slot, is always known.
    kept[..., 0] = True
    with torch.autocast("cpu", torch.bfloat16):
        scores = parser(batch.states, batch.features * kept, batch.present)
        relations = parser.label(scores, batch.heads.clamp(min=0))

    def losses(logits: Tensor, labels: Tensor) -> Tensor:
        return F.cross_entropy(logits.flatten(0, -2), labels.flatten(), ignore_index=-1, reduction="none")

    tags = losses(scores.tags, batch.tags).view(-1, batch.tags.shape[-1]).sum(0)
    tree = losses(scores.arcs, batch.heads).sum() + losses(relations, batch.relations).sum()
    return (tree + tags[0] + FEATURE_LOSS * tags[1:].sum()) / BATCH_TOKENS


@torch.no_grad()
def rough_las(parser: Parser, treebank: Treebank, name: str) -> float:
    """On the treebank's own tokens, and with each token's best head, tree or not."""
    right = total = 0
    for group in treebank.groups(treebank.sets[name], BATCH_TOKENS, random.Random(0)):
        batch = treebank.batch(group)
        with torch.autocast("cpu", torch.bfloat16):
            scores = parser(batch.states, batch.features, batch.present)
            heads = scores.arcs.argmax(-1)
            labelled = parser.label(scores, heads).argmax(-1) == batch.relations
        right += int(((heads == batch.heads) & (labelled | (heads == torch.arange(heads.shape[1])))).sum())
        total += int(batch.present.sum())
    return right / total


def optimizers_for(parser: Parser) -> list[torch.optim.Optimizer]:
    """Muon for the hidden matrices, which it trains in fewer steps than Adam."""
    linears = [module for module in parser.layers.modules() if isinstance(module, torch.nn.Linear)]
    matrices = [module.weight for module in (*linears, parser.from_states, parser.from_features, parser.parts)]
    rest = [weight for weight in parser.parameters() if all(weight is not matrix for matrix in matrices)]
    return [
        torch.optim.Muon(matrices, RATE, weight_decay=0.1, momentum=0.9, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, RATE, betas=(0.9, 0.98), weight_decay=0.02, fused=True),
    ]


def save(value: object, path: Path) -> None:
    torch.save(value, path.with_suffix(".tmp"))
    path.with_suffix(".tmp").replace(path)


def train(parser: Parser, treebank: Treebank, rounds: int, progress: Path) -> None:
    batches, optimizers = plan(treebank, rounds, random.Random(0)), optimizers_for(parser)
    parts, done = [parser, *optimizers], 0
    if progress.exists():
        done, states = torch.load(progress)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    steps = sum(map(len, batches))
    for number in range(done, rounds):
        torch.manual_seed(number)
        parser.train()
        began = time.time()
        for step, group in enumerate(batches[number], sum(map(len, batches[:number]))):
            loss_of(parser, treebank.batch(group)).backward()
            torch.nn.utils.clip_grad_norm_(parser.parameters(), 2.0, foreach=True)
            for optimizer in optimizers:
                optimizer.param_groups[0]["lr"] = RATE * min((step + 1) / WARMUP_STEPS, 1, 1.25 * (1 - step / steps))
                optimizer.step()
                optimizer.zero_grad()
        save((number + 1, [part.state_dict() for part in parts]), progress)
        figures = ", ".join(f"{name} {rough_las(parser.eval(), treebank, name):.3f}" for name in DEV)
        print(f"round {number + 1}/{rounds}, {time.time() - began:.0f} s: {figures}", flush=True)


def run_folder(work: Path, checkpoint: Path, share: float) -> Path:
    """Named by what it depends on, so that a run never resumes from another's states."""
    digest = hashlib.sha256(checkpoint.read_bytes() + (work / "parser/tables.json").read_bytes()).hexdigest()
    folder = work / f"parser/{checkpoint.stem}-{share}-{digest[:8]}"
    folder.mkdir(exist_ok=True)
    return folder


def main(work: Path, checkpoint: Path, share: float) -> None:
    folder = run_folder(work, checkpoint, share)
    if not (folder / "states.pt").exists():
        sentences = work / "parser/sentences.jsonl"
        save(build(load(checkpoint), sentences, round(SILVER_SENTENCES * share)), folder / "states.pt")
    treebank = Treebank(folder / "states.pt")
    tables = json.loads((work / "parser/tables.json").read_text("utf8"))
    torch.manual_seed(0)
    parser = Parser(tables)
    train(parser, treebank, max(1, round(ROUNDS * share)), folder / "progress.pt")

    pack = work / "pack"
    pack.mkdir(exist_ok=True)
    parser_graph(parser, treebank.data["mean"], treebank.data["deviation"]).save(pack / "parser.onnx")
    packed = json.dumps({"stateWidth": STATE_WIDTH, **tables}, ensure_ascii=False, separators=(",", ":"))
    (pack / "parser.json").write_text(packed, "utf8")


if __name__ == "__main__":
    root = Path(sys.argv[1])
    main(root, root / f"{sys.argv[2]}.pt", float(sys.argv[3]) if len(sys.argv) > 3 else 1.0)
