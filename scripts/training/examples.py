"""Draws an epoch of packed examples from the sentences that prepare.ts encoded."""

import json
import random
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from network import grouped

POLARITIES = ["positive", "neutral", "negative"]
FRAMES = ["assessment", "pledge", "demand"]
UNKNOWN = -100
LONGEST_TEXT = 160
LONGEST_JOINED = 80


@dataclass(frozen=True)
class Question:
    """An aspect put to a sentence, and what is known of the answer."""

    ids: list[int]
    span: list[int]
    polarity: int = UNKNOWN
    mention: int = UNKNOWN
    frame: int = UNKNOWN
    weight: float = 1.0
    code: str = ""


@dataclass
class Example:
    text: list[int]
    questions: list[Question]

    def __len__(self) -> int:
        return len(self.text) + 2 + sum(len(question.ids) for question in self.questions)


def language_of(row: dict) -> str:
    return row["set"][:2]


def topics_of(row: dict) -> list[dict]:
    return [target for target in row["open"] if target["kind"] == "topic"]


def open_question(target: dict) -> Question:
    weight = 0.6 if target["kind"] == "topic" else 1.0
    if target["label"] == "absent":
        return Question(target["ids"], target["span"], mention=0, weight=weight)
    return Question(target["ids"], target["span"], POLARITIES.index(target["label"]), 1, weight=weight)


def masked_examples(row: dict) -> list[Example]:
    return [Example(name["text"], [replace(open_question(name), mention=UNKNOWN)]) for name in row["masked"]]


def target_examples(row: dict) -> list[Example]:
    questions = [open_question(target) for target in row["open"]]
    return masked_examples(row) + ([Example(row["ids"], questions)] if questions else [])


def join(first: dict, second: dict) -> dict:
    """Two sentences as one, so that only reading the aspect gives the right label."""

    def moved(span: list[int]) -> list[int]:
        return [token + len(first["ids"]) for token in span]

    written = dict(first["written"])
    for name, span in second["written"]:
        written[name] = written.get(name, []) + moved(span)
    targets = first["open"] + [target | {"span": moved(target["span"])} for target in second["open"]]
    return {
        "set": first["set"] if first["set"] == second["set"] else f"{language_of(first)}.joined",
        "ids": first["ids"] + second["ids"],
        "aspects": first["aspects"] | second["aspects"],
        "frames": first["frames"] | second["frames"],
        "written": list(written.items()),
        # What is absent from one may be spoken of in the other.
        "open": [target for target in targets if target["label"] != "absent"],
    }


class Corpus:
    """With `hard`, a sentence gets fewer absent aspects, and likelier ones: the second reader is asked no others."""

    def __init__(self, work: Path, hard: bool = False) -> None:
        self.hard = hard
        prepared = json.loads((work / "prepared.json").read_text())
        self.names: list[dict] = prepared["names"]
        self.rows: list[dict] = prepared["rows"]
        train = [row for row in self.rows if row["split"] == "train"]
        self.political = [row for row in train if "aspects" in row]
        self.targets = [row for row in train if "aspects" not in row]
        self.groups = {name["code"]: name["group"] for name in self.names}
        self.codes = [code for code, group in self.groups.items() if group != "unseen"]
        # Indices into `names`, the codebook's own name first.
        self.named: dict[tuple[str, str], list[int]] = defaultdict(list)
        for index, name in enumerate(self.names):
            self.named[name["code"], name["language"]].append(index)
        # Topics with the codes of their sentences, by language and also by language and code.
        self.topics: dict[tuple[str, ...], list[tuple[list[int], set[str]]]] = defaultdict(list)
        self.people: dict[str, list[list[int]]] = defaultdict(list)
        for row in self.political:
            self.people[language_of(row)] += [name["spelled"] for name in row["masked"]]
            for topic in (topic for topic in topics_of(row) if topic["label"] != "absent"):
                for key in [(), *((code,) for code in row["aspects"])]:
                    self.topics[language_of(row), *key].append((topic["ids"], set(row["aspects"])))
        self.cues, self.frequency = self._count_cues()

    def _count_cues(self) -> tuple[np.ndarray, np.ndarray]:
        """P(code | token), which tells the absent codes that a sentence's words suggest."""
        size = 1 + max(max(row["ids"], default=0) for row in self.rows)
        together, frequency = np.zeros((size, len(self.codes))), np.zeros(size)
        for row in self.political:
            frequency[row["ids"]] += 1
            for code in row["aspects"]:
                together[row["ids"], self.codes.index(code)] += 1
        return together / (frequency[:, None] + 10), frequency

    def code_question(self, row: dict, code: str, name: int | None = None) -> Question:
        name = self.named[code, language_of(row)][0] if name is None else name
        label, frame = row["aspects"].get(code), row["frames"].get(code)
        return Question(
            self.names[name]["ids"],
            dict(row["written"]).get(name, []),
            POLARITIES.index(label) if label else UNKNOWN,
            int(label is not None),
            FRAMES.index(frame) if frame else UNKNOWN,
            code=code,
        )

    def any_name(self, code: str, language: str, rng: random.Random) -> int:
        if rng.random() < 0.07:
            language = "ru" if language == "en" else "en"
        names = self.named[code, language]
        return names[0] if rng.random() < 0.55 else rng.choice(names)

    def is_labelled_for(self, row: dict, code: str) -> bool:
        return self.groups[code] != "added" or row["set"].endswith("added")

    def _absent_codes(self, row: dict, rng: random.Random) -> list[str]:
        cues = self.cues[row["ids"]]
        weights = (cues**3).sum(0) + 0.0005 if self.hard else cues.max(0) ** 1.5 + 0.015
        known = [
            (rng.expovariate(weight), code)
            for code, weight in zip(self.codes, weights, strict=True)
            if code not in row["aspects"] and self.is_labelled_for(row, code)
        ]
        count = 2 if self.hard else 4 if row["set"].endswith("added") else 3
        return [code for _, code in sorted(known)[:count]]

    def _absent_phrases(self, row: dict, rng: random.Random) -> list[list[int]]:
        """An unrelated topic; at times a near miss from the same field; at times somebody else's name."""
        language, codes = language_of(row), set(row["aspects"])
        other = language if rng.random() > 0.05 else "ru" if language == "en" else "en"
        drawn = [next((ids for ids, theirs in rng.sample(self.topics[(other,)], 8) if not theirs & codes), None)]
        if self.hard and rng.random() < 0.6:
            drawn.clear()
        near = self.topics.get((language, rng.choice(sorted(codes)))) if codes else None
        if near and rng.random() < 0.25:
            drawn.append(rng.choice(near)[0])
        if rng.random() < 0.1:
            drawn.append(rng.choice(self.people[language]))
        own = {*row["ids"], *(token for target in row["open"] for token in target["ids"])}
        telling = {token for token in own if token >= len(self.frequency) or self.frequency[token] < 600}
        return [ids for ids in drawn if ids and not telling & set(ids)]

    def _political_example(self, row: dict, rng: random.Random) -> Example:
        codes = [*row["aspects"], *self._absent_codes(row, rng)]
        questions = [self.code_question(row, code, self.any_name(code, language_of(row), rng)) for code in codes]
        questions += [open_question(target) for target in row["open"]]
        questions += [Question(ids, [], mention=0, weight=0.6) for ids in self._absent_phrases(row, rng)]
        return Example(row["ids"], questions)

    def _with_joins(self, rows: list[dict], share: float, rng: random.Random) -> list[dict]:
        result: list[dict] = []
        waiting: dict[str, list[dict]] = defaultdict(list)
        for row in rng.sample(rows, len(rows)):
            if len(row["ids"]) > 0.6 * LONGEST_JOINED or rng.random() > share:
                result.append(row)
                continue
            queue = waiting[language_of(row)]
            partner = next((i for i, other in enumerate(queue) if self._contrast(row, other)), None)
            if partner is None:
                queue.append(row)
            else:
                result.append(join(*rng.sample([row, queue.pop(partner)], 2)))
        return result + [row for queue in waiting.values() for row in queue]

    @staticmethod
    def _contrast(row: dict, other: dict) -> bool:
        ours, theirs = row["aspects"], other["aspects"]
        return (
            len(row["ids"]) + len(other["ids"]) <= LONGEST_JOINED
            and row["set"].endswith("added") == other["set"].endswith("added")
            and not ours.keys() & theirs.keys()
            and not set(ours.values()) & set(theirs.values())
        )

    def epoch(self, shares: dict[str, float], rng: random.Random) -> list[Example]:
        """`shares` says how many times a sentence of each set is drawn, on average."""

        def draw(rows: list[dict]) -> list[dict]:
            return [row for row in rows for _ in range(int(shares.get(row["set"][3:], 0) + rng.random()))]

        political = draw(self.political)
        examples = [example for row in draw(self.targets) for example in target_examples(row)]
        examples += [self._political_example(row, rng) for row in self._with_joins(political, 0.45, rng)]
        examples += [example for row in political if rng.random() < 0.7 for example in masked_examples(row)]
        return [example for example in examples if len(example.text) <= LONGEST_TEXT]


def batches(examples: list[Example], tokens: int, rng: random.Random) -> list[list[Example]]:
    """Batches of like length, in random order."""
    order = rng.sample(range(len(examples)), len(examples))
    result = [[examples[at] for at in group] for group in grouped(list(map(len, examples)), order, tokens)]
    rng.shuffle(result)
    return result
