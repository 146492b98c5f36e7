"""The parser: a few small layers over the frozen encoder's states."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from network import STATE_WIDTH, Dropout
from torch import Tensor, nn

WIDTH, HEADS, DEPTH, INNER = 256, 8, 3, 384
FEATURE_WIDTH, ARC_WIDTH, PAIR_WIDTH = 96, 128, 96
# How much of each neighbour a feed-forward layer reads, beside the token itself.
NEIGHBOUR_WIDTH = 64
# Distances beyond this are all alike.
REACH = 16
DISTANCES = 2 * REACH + 1


@dataclass
class Scores:
    tags: Tensor  # [rows, tokens, attributes, values]
    arcs: Tensor  # [rows, dependents, heads]; a token that is its own head is the root
    # [rows, tokens, PAIR_WIDTH]: what a token adds to a pair that is to be labelled, in either part.
    as_dependent: Tensor
    as_head: Tensor


def distance_ids(offsets: Tensor) -> Tensor:
    return offsets.clamp(-REACH, REACH) + REACH


class Layer(nn.Module):
    """Attention that knows only distances, then a feed-forward layer that also sees both neighbours."""

    def __init__(self, dropout: Dropout) -> None:
        super().__init__()
        self.mix_norm, self.up_norm = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.qkv, self.mix = nn.Linear(WIDTH, 3 * WIDTH, bias=False), nn.Linear(WIDTH, WIDTH, bias=False)
        self.up, self.down = nn.Linear(WIDTH + 2 * NEIGHBOUR_WIDTH, INNER), nn.Linear(INNER, WIDTH)
        # The heads start out in pairs, one looking left and one right, each pair further than the last.
        offsets = torch.arange(-REACH, REACH + 1)
        slopes, sides = 0.8 * 0.4 ** (torch.arange(HEADS)[:, None] // 2), torch.arange(HEADS)[:, None] % 2 * 2 - 1
        self.by_distance = nn.Parameter(-slopes * offsets.abs() - 2.0 * (offsets * sides <= 0))
        self.dropout = dropout

    def forward(self, x: Tensor, distances: Tensor, present: Tensor) -> Tensor:
        q, k, v = self.qkv(self.mix_norm(x)).unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4).contiguous()
        bias = self.by_distance[:, distances].to(q.dtype) + torch.where(present, 0.0, -1e4).to(q.dtype)[:, None, None]
        weights = torch.add(bias, q @ k.mT, alpha=(WIDTH // HEADS) ** -0.5).softmax(-1)
        x = x + self.dropout(self.mix((weights @ v).transpose(1, 2).flatten(2)))
        own = self.up_norm(x)
        before, after = (own[..., : 2 * NEIGHBOUR_WIDTH] * present[..., None]).chunk(2, -1)
        window = torch.cat([own, F.pad(before, (0, 0, 1, -1)), F.pad(after, (0, 0, -1, 1))], -1)
        return x + self.dropout(self.down(F.gelu(self.up(window))))


class Parser(nn.Module):
    def __init__(self, tables: dict) -> None:
        super().__init__()
        self.dropout = Dropout(0.2)
        self.features = nn.Embedding(len(tables["features"]) + 1, FEATURE_WIDTH)
        nn.init.normal_(self.features.weight, std=0.05)
        self.from_states, self.from_features = nn.Linear(STATE_WIDTH, WIDTH), nn.Linear(FEATURE_WIDTH, WIDTH)
        self.layers = nn.ModuleList(Layer(self.dropout) for _ in range(DEPTH))
        self.norm = nn.LayerNorm(WIDTH)
        sizes = torch.tensor([len(attribute["values"]) for attribute in tables["attributes"]])
        self.tags = nn.Linear(WIDTH, int(sizes.sum()))
        # Lays the tags' scores out with a row for each attribute, and rules out the ends of the short rows.
        places = torch.arange(int(sizes.max()))
        self.tag_places = ((sizes.cumsum(0) - sizes)[:, None] + places) * (places < sizes[:, None])
        self.tag_bias = torch.where(places < sizes[:, None], 0.0, -1e4)
        self.parts = nn.Linear(WIDTH, 2 * ARC_WIDTH + 2 * PAIR_WIDTH)
        # A dependent's query: for its head's key, and for the distance to it.
        self.query = nn.Linear(ARC_WIDTH, ARC_WIDTH + DISTANCES)
        self.pair_distance = nn.Parameter(torch.zeros(DISTANCES, PAIR_WIDTH))
        self.relations = nn.Linear(PAIR_WIDTH, len(tables["relations"]))

    def forward(self, states: Tensor, features: Tensor, present: Tensor) -> Scores:
        """`states` are standardised, `features` are ids with 0 for none, and `present` is false for padding."""
        used = features > 0
        counts = used.sum(-1).flatten()
        bags = F.embedding_bag(features[used], self.features.weight, counts.cumsum(0) - counts, mode="sum")
        x = self.from_states(self.dropout(states)) + self.from_features(self.dropout(bags.view(*present.shape, -1)))
        places = torch.arange(present.shape[1])
        distances = distance_ids(places - places[:, None])
        for layer in self.layers:
            x = layer(x, distances, present)
        x = self.dropout(self.norm(x))

        dependent, head, as_dependent, as_head = self.parts(x).split([ARC_WIDTH] * 2 + [PAIR_WIDTH] * 2, -1)
        query, by_distance = self.query(F.gelu(dependent)).split([ARC_WIDTH, DISTANCES], -1)
        arcs = (query @ F.gelu(head).mT).float() * ARC_WIDTH**-0.5
        arcs = arcs + by_distance.float().gather(2, distances.expand_as(arcs))
        tags = self.tags(x).float()[..., self.tag_places] + self.tag_bias
        return Scores(tags, arcs.masked_fill(~present[:, None], -1e4), as_dependent, as_head)

    def label(self, scores: Scores, heads: Tensor) -> Tensor:
        """The scores of each token's relation to a given head, [rows, tokens, relations]."""
        pairs = scores.as_dependent + scores.as_head.gather(1, heads[..., None].expand_as(scores.as_head))
        distances = distance_ids(heads - torch.arange(heads.shape[1]))
        return self.relations(F.relu(pairs + F.embedding(distances, self.pair_distance))).float()
