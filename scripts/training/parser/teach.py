"""Parses the sampled Russian sentences with spaCy. Runs in the environment of environment.yml.

Usage: teach.py WORK
"""

import json
import sys
from pathlib import Path

import spacy
from spacy.tokens import Doc, Token

# Where spaCy's spelling of a feature is not that of Universal Dependencies.
SPELLINGS = {"=First": "=1", "=Second": "=2", "=Third": "=3", "StyleVariant": "Variant"}


def line_of(token: Token, form: str) -> str:
    feats = str(token.morph) or "_"
    for theirs, ours in SPELLINGS.items():
        feats = feats.replace(theirs, ours)
    head = 0 if token.head == token else token.head.i + 1
    return f"{token.i + 1}\t{form}\t_\t{token.pos_}\t_\t{feats}\t{head}\t{token.dep_.lower()}\t_\t_\n"


def teach(folder: Path) -> None:
    teacher = spacy.load("ru_core_news_lg", exclude=["ner", "lemmatizer"])
    rows = [json.loads(line) for line in (folder / "sample.jsonl").open(encoding="utf8")]

    def doc_of(forms: list[str]) -> Doc:
        # The teacher learned abbreviations without their full stops.
        words = [form.rstrip(".") or form for form in forms]
        return Doc(teacher.vocab, words, sent_starts=[index == 0 for index in range(len(words))])

    partial = folder / "silver.tmp"
    with partial.open("w", encoding="utf8") as out:
        for row, doc in zip(rows, teacher.pipe((doc_of(row["forms"]) for row in rows), batch_size=128), strict=True):
            if sum(token.head == token for token in doc) == 1:
                out.write(f"# text = {row['text']}\n{''.join(map(line_of, doc, row['forms']))}\n")
    partial.replace(folder / "silver.conllu")


if __name__ == "__main__":
    teach(Path(sys.argv[1]) / "parser")
