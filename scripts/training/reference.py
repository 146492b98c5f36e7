"""Stores what PyTorch and the Rust tokenizer make of a few pairs, for the tests to hold the product to.

Usage: reference.py WORK FIRST SECOND, which name the readers' checkpoints.
"""

import json
import sys
from pathlib import Path

import torch
from network import Network, collate, load
from tokenizers import Tokenizer, models, pre_tokenizers

FIXTURE = Path(__file__).parents[2] / "test/fixtures/reference.json"

# A text and an aspect, already folded but for a name's capital; and where the aspect is written, in brackets.
PAIRS = [
    ("в нашей поликлинике очереди с пяти утра, зато дороги отремонтировали.", "качество здравоохранения"),
    ("в нашей поликлинике очереди с пяти утра, зато [дороги] отремонтировали.", "дороги"),
    ("тарифы выросли на 12 процентов, а батареи еле теплые!", "качество и стоимость услуг жкх"),
    ("мы построим в районе три новые школы.", "образование"),
    ("законопроект уточняет порядок уплаты земельного налога.", "налоговая политика"),
    ("нужно наконец навести порядок с вывозом мусора.", "экология"),
    ("депутат [Зюзин] развалил все, за что брался.", "Зюзин"),
    ("you can't get a doctor's appointment for love nor money.", "quality of healthcare"),
    ("we will put 500 more police officers on the beat.", "law and order"),
    ("the committee will report on [farm subsidies] in march.", "farm subsidies"),
    ("rents have doubled, while the buses have never been better.", "public transport"),
    ("congress must stop the waste of taxpayers' money.", "defence"),
    ("thanks to [Okafor], the library is open again.", "Okafor"),
]


def rust_tokenizer(work: Path) -> Tokenizer:
    model = json.loads((work / "tokenizer.json").read_text())["model"]
    tokenizer = Tokenizer(models.Unigram([tuple(entry) for entry in model["vocab"]], model["unk_id"]))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    return tokenizer


def scores_of(logits: torch.Tensor) -> dict:
    return {
        "polarity": [round(value, 5) for value in logits[:3].softmax(0).tolist()],
        "mention": round(logits[3].sigmoid().item(), 5),
        "frame": [round(value, 5) for value in logits[4:].softmax(0).tolist()],
    }


def reference(readers: dict[str, Network], tokenizer: Tokenizer, marked: str, aspect: str) -> dict:
    def encode(text: str, spaced: bool = True) -> list[int]:
        return tokenizer.encode(text.strip()).ids[0 if spaced or text[:1] == " " else 1 :] if text else []

    before, _, rest = marked.partition("[")
    after = rest.partition("]")[2]
    aspect_ids = [tokenizer.token_to_id("<mask>")] if aspect.istitle() else encode(aspect)
    written = aspect_ids if rest else []
    ids = encode(before) + written + encode(after, spaced=False)
    span = [len(encode(before)) + offset for offset in range(len(written))]
    batch = collate([(ids, [(aspect_ids, span)])])
    return {
        "text": marked.replace("[", "").replace("]", ""),
        "aspect": aspect,
        "ids": ids,
        **{name: scores_of(network(batch)[0, 0]) for name, network in readers.items()},
    }


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    trained = {name: load(folder / f"{arg}.pt") for name, arg in zip(("first", "second"), sys.argv[2:], strict=True)}
    rust = rust_tokenizer(folder)
    with torch.no_grad():
        rows = [json.dumps(reference(trained, rust, *pair), ensure_ascii=False) for pair in PAIRS]
    FIXTURE.write_text("[\n" + ",\n".join(rows) + "\n]\n")
