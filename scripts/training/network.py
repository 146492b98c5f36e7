"""Packed BERT-SPC: one sequence holds a sentence and any number of its aspects."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import torch
import torch.nn.functional as F
from safetensors.torch import load_file
from torch import Tensor, nn

HEADS, DEPTH, POSITIONS = 12, 12, 512
FIRST_WIDTH, SECOND_WIDTH = 384, 768
# As each reader's public encoder was trained.
NORM_EPSILON = {FIRST_WIDTH: 1e-12, SECOND_WIDTH: 1e-5}
# The layers, counted from 1, whose states the parser and the screen read from the first reader.
TAPS = (3, 5, 7, 9)
STATE_WIDTH = len(TAPS) * FIRST_WIDTH
START, PAD, STOP = 0, 1, 2


@dataclass
class Batch:
    """The graph's inputs. A segment is 0 for the sentence, k for its k-th aspect and -1 for padding."""

    ids: Tensor  # [rows, tokens]
    positions: Tensor  # [rows, tokens]
    segments: Tensor  # [rows, tokens]
    pooling: Tensor  # [rows, aspects, tokens]: the weights that average tokens into an aspect's vector


def collate(sequences: list[tuple[list[int], list[tuple[list[int], list[int]]]]]) -> Batch:
    """Lays out (text ids, [(aspect ids, span)]) as src/neural/layout.ts does."""
    length = max(len(text) + 2 + sum(len(ids) for ids, _ in aspects) for text, aspects in sequences)
    pooling = torch.zeros(len(sequences), max(1, *(len(aspects) for _, aspects in sequences)), length).numpy()
    rows = []
    for row, (text, aspects) in enumerate(sequences):
        ids = [START, *text, STOP]
        positions, segments = list(range(len(ids))), [0] * len(ids)
        for k, (aspect, span) in enumerate(aspects):
            pooling[row, k, len(ids) : len(ids) + len(aspect)] = (0.5 if span else 1) / len(aspect)
            for token in span:
                pooling[row, k, token + 1] = 0.5 / len(span)
            first = span[0] + 1 if span else len(text) + 2
            ids += aspect
            positions += range(first, first + len(aspect))
            segments += [k + 1] * len(aspect)
        rest = length - len(ids)
        rows.append((ids + [PAD] * rest, positions + [0] * rest, segments + [-1] * rest))
    return Batch(*torch.tensor(rows).unbind(1), torch.from_numpy(pooling))


class Dropout(nn.Module):
    """Cuts masks from one long random strip: on a processor, drawing each afresh costs a fifth of a step."""

    def __init__(self, rate: float) -> None:
        super().__init__()
        self.strip = ((torch.rand(1 << 23) > rate) / (1 - rate)).bfloat16()

    def forward(self, x: Tensor) -> Tensor:
        if not self.training:
            return x
        start = int(torch.randint(len(self.strip) - x.numel(), ()))
        return x * self.strip[start : start + x.numel()].view(x.shape)


class Layer(nn.Module):
    def __init__(self, width: int, dropout: Dropout) -> None:
        super().__init__()
        self.qkv, self.mix = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.up, self.down = nn.Linear(width, 4 * width), nn.Linear(4 * width, width)
        self.mix_norm, self.down_norm = (nn.LayerNorm(width, NORM_EPSILON[width]) for _ in range(2))
        self.dropout = dropout

    def forward(self, x: Tensor, bias: Tensor) -> Tensor:
        q, k, v = self.qkv(x).unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4).contiguous()
        # Spelled out: the fused kernel is several times slower on a processor at these lengths.
        weights = torch.add(bias, q @ k.mT, alpha=q.shape[-1] ** -0.5).softmax(-1)
        attended = (weights @ v).transpose(1, 2).flatten(2)
        x = self.mix_norm(x + self.dropout(self.mix(attended)))
        return self.down_norm(x + self.dropout(self.down(F.gelu(self.up(x)))))


class Network(nn.Module):
    def __init__(self, vocabulary: int, width: int) -> None:
        super().__init__()
        self.width = width
        self.dropout = Dropout(0.1)
        self.words = nn.Embedding(vocabulary, width).requires_grad_(False)
        self.positions = nn.Embedding(POSITIONS, width).requires_grad_(False)
        # Added to the tokens of the sentence, and of an aspect.
        self.markers = nn.Parameter(torch.zeros(2, width))
        # Added to the mask, the last token, which alone of the frozen embeddings takes on a new meaning.
        self.mask_shift = nn.Parameter(torch.zeros(width))
        self.norm = nn.LayerNorm(width, NORM_EPSILON[width])
        self.layers = nn.ModuleList(Layer(width, self.dropout) for _ in range(DEPTH))
        self.log_scale = nn.Parameter(torch.tensor(8.0).log())
        # Three polarities, the mention, three frames.
        self.heads = nn.Linear(2 * width + 1, 7)

    def states(self, batch: Batch, depth: int = DEPTH) -> list[Tensor]:
        """The output of each layer. The sentence sees itself; an aspect sees the sentence and itself."""
        segments = batch.segments
        visible = (segments[:, None, :] == 0) | (segments[:, None, :] == segments[:, :, None])
        x = self.words(batch.ids) + self.positions(batch.positions)
        x = x + self.markers[0] + (segments > 0)[..., None] * (self.markers[1] - self.markers[0])
        x = x + (batch.ids == self.words.num_embeddings - 1)[..., None] * self.mask_shift
        x = self.dropout(self.norm(x))
        if torch.is_autocast_enabled("cpu"):
            x = x.bfloat16()
        bias = torch.where(visible, 0.0, -1e4)[:, None].to(x.dtype)
        states = []
        for layer in self.layers[:depth]:
            x = layer(x, bias)
            states.append(x)
        return states

    def forward(self, batch: Batch) -> Tensor:
        """Logits, [rows, aspects, 7]."""
        x = self.states(batch)[-1].float()
        with torch.autocast("cpu", enabled=False):
            aspects = batch.pooling @ x
            scores = self.log_scale.exp() * F.normalize(aspects, dim=-1) @ F.normalize(x, dim=-1).mT
            scores = scores.masked_fill(batch.segments[:, None, :] != 0, -1e4)
            evidence = scores.logsumexp(-1, keepdim=True)
            return self.heads(torch.cat([aspects, scores.softmax(-1) @ x, evidence], -1))


def grouped(lengths: list[int], order: list[int], limit: int) -> list[list[int]]:
    """Groups of indices, each of like lengths and at most `limit` tokens when padded."""
    groups: list[list[int]] = [[]]
    for index in sorted(order, key=lengths.__getitem__):
        if groups[-1] and (len(groups[-1]) + 1) * lengths[index] > limit:
            groups.append([])
        groups[-1].append(index)
    return groups


@torch.no_grad()
def tapped_states(network: Network, texts: list[list[int]]) -> Iterator[tuple[int, Tensor]]:
    """Each text's index and its states, [tokens, STATE_WIDTH], in order of length."""
    for group in grouped([len(text) + 2 for text in texts], list(range(len(texts))), 1500):
        with torch.autocast("cpu", torch.bfloat16):
            layers = network.states(collate([(texts[index], []) for index in group]), max(TAPS))
        tapped = torch.cat([layers[tap - 1] for tap in TAPS], -1).bfloat16()
        for index, states in zip(group, tapped, strict=True):
            yield index, states[1 : len(texts[index]) + 1]


def pieces_of(tokenizer: Path) -> list[str]:
    return [piece for piece, _ in json.loads(tokenizer.read_text())["model"]["vocab"]]


def pretrained(work: Path, encoder: str = "encoder") -> Network:
    """A public encoder, with our cut of its vocabulary and untrained heads."""
    source = load_file(work / encoder / "model.safetensors")
    source_ids = {piece: index for index, piece in enumerate(pieces_of(work / encoder / "tokenizer.json"))}
    kept = [source_ids[piece] for piece in pieces_of(work / "tokenizer.json")]
    weights = {
        "words.weight": source["embeddings.word_embeddings.weight"][kept],
        # RoBERTa counts positions from 2.
        "positions.weight": source["embeddings.position_embeddings.weight"][-POSITIONS:],
        "markers": source["embeddings.token_type_embeddings.weight"][[0, 0]],
    }
    names = {"mix": "attention.output.dense", "mix_norm": "attention.output.LayerNorm"}
    names |= {"up": "intermediate.dense", "down": "output.dense", "down_norm": "output.LayerNorm"}
    for part in ("weight", "bias"):
        weights[f"norm.{part}"] = source[f"embeddings.LayerNorm.{part}"]
        for index in range(DEPTH):
            layer = f"encoder.layer.{index}"
            qkv = [source[f"{layer}.attention.self.{name}.{part}"] for name in ("query", "key", "value")]
            weights[f"layers.{index}.qkv.{part}"] = torch.cat(qkv)
            for ours, theirs in names.items():
                weights[f"layers.{index}.{ours}.{part}"] = source[f"{layer}.{theirs}.{part}"]
    network = Network(*weights["words.weight"].shape)
    network.load_state_dict(weights, strict=False)
    with torch.no_grad():
        network.heads.weight[3, -1], network.heads.bias[3] = 1.0, -6.0
    return network


def load(checkpoint: Path) -> Network:
    weights = torch.load(checkpoint)
    network = Network(*weights["words.weight"].shape)
    network.load_state_dict(weights)
    return network.eval()
