"""The paper's two networks. Each turns a pair into features, and has a linear head on them."""

from dataclasses import dataclass

import torch
from network import STOP, Network, collate
from torch import Tensor, nn

IAN_WIDTH = 128


@dataclass(frozen=True)
class Pair:
    text: tuple[int, ...]
    aspect: tuple[int, ...]
    label: int

    def __len__(self) -> int:
        return len(self.text) + len(self.aspect) + 3


def last_layer(encoder: Network, sequences: list[tuple[int, ...]]) -> Tensor:
    """With no aspect packed in, every token sees every other, as in any BERT."""
    with torch.autocast("cpu", torch.bfloat16):
        return encoder.states(collate([(ids, []) for ids in sequences]))[-1].float()


class BertSpc(nn.Module):
    """Reads <s> sentence </s> aspect </s>, and classifies the state of <s>."""

    def __init__(self, encoder: Network) -> None:
        super().__init__()
        self.body = encoder
        self.head = nn.Linear(encoder.width, 3)

    def forward(self, pairs: list[Pair]) -> Tensor:
        return last_layer(self.body, [(*pair.text, STOP, *pair.aspect) for pair in pairs])[:, 0]


class Side(nn.Module):
    """IAN's reader of the sentence, or of the aspect."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.dropout = nn.Dropout(0.1)
        self.lstm = nn.LSTM(width, IAN_WIDTH, batch_first=True)
        self.query = nn.Linear(IAN_WIDTH, IAN_WIDTH, bias=False)
        self.bias = nn.Parameter(torch.zeros(()))

    def forward(self, sequences: list[Tensor]) -> tuple[Tensor, Tensor, Tensor]:
        """The states, which of them are not padding, and their mean."""
        states, _ = self.lstm(self.dropout(nn.utils.rnn.pad_sequence(sequences, batch_first=True)))
        lengths = torch.tensor([len(sequence) for sequence in sequences])[:, None, None]
        real = torch.arange(states.shape[1])[:, None] < lengths
        return states, real, (states * real / lengths).sum(1)

    def attend(self, states: Tensor, real: Tensor, other: Tensor) -> Tensor:
        scores = (states @ self.query(other)[..., None] + self.bias).tanh()
        return (scores.masked_fill(~real, -torch.inf).softmax(1) * states).sum(1)


class Ian(nn.Module):
    """The interactive attention network, on the frozen states of each text and aspect."""

    def __init__(self, frozen: dict[tuple[int, ...], Tensor], width: int) -> None:
        super().__init__()
        self.frozen = frozen
        self.body = nn.ModuleList([Side(width), Side(width)])
        self.head = nn.Linear(2 * IAN_WIDTH, 3)

    def forward(self, pairs: list[Pair]) -> Tensor:
        text_side, aspect_side = self.body
        *text, text_mean = text_side([self.frozen[pair.text] for pair in pairs])
        *aspect, aspect_mean = aspect_side([self.frozen[pair.aspect] for pair in pairs])
        return torch.cat([text_side.attend(*text, aspect_mean), aspect_side.attend(*aspect, text_mean)], -1)
