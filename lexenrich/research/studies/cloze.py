"""Does the model fill "To whisper is to ____ quietly."? (sections 5.3 and 6.2)"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lexenrich.errors import InputError
from lexenrich.metrics import first_hit, hits
from lexenrich.research.hyperlex import Pair
from lexenrich.research.studies import blanks
from lexenrich.research.studies.blanks import LY, Blank, Examiner, Item
from lexenrich.research.studies.results import Result, Row, Table
from lexenrich.research.studies.subject import DEPTH, Subject
from lexenrich.research.studies.triples import Triples

CUTS = (1, 3, 5, 10)
EXAMPLES = (("whisper", "speak", "quietly"), ("shout", "speak", "loudly"))
_ANALOGIES = ((("ponder", "think"), ("slay", "kill")), (("talk", "communicate"), ("ponder", "think")))
_SCORES = (8, 9)


class Answer(NamedTuple):
    """Where the first right word came, and what came first."""

    rank: int | None
    rank_without_echo: int | None
    first: str
    verdict: str


@dataclass(frozen=True)
class Plan:
    templates: Sequence[str] = ()  # all of them if empty
    examples: Sequence[tuple[str, str, str]] = ()  # the thesis's if empty
    limit: int | None = None  # at most this many triples
    seed: int = 0


def run(subject: Subject, triples: Triples, pairs: Sequence[Pair], plan: Plan) -> Iterator[Result]:
    known = blanks.templates()
    if unknown := [name for name in plan.templates if name not in known]:
        raise InputError(f"The thesis has no template {unknown[0]!r}. Choose from: {', '.join(known)}.")
    examiner = Examiner(triples.view)
    chosen = random.Random(plan.seed).sample(triples.items, len(triples.items[: plan.limit]))
    verbs = [pair for pair in pairs if pair.pos == "v" and pair.score >= min(_SCORES)]
    if pairs and not verbs:
        raise InputError("No verb pair of this HyperLex file scores 8 or more. Give the whole of HyperLex.")
    items = {
        "triples": [examiner.of_triple(triples, triple) for triple in chosen],
        "HyperLex": [examiner.of_words(pair.hyponym, pair.hypernym) for pair in verbs],
    }
    parts = {
        "triples": {"triples": list(range(len(chosen)))},
        "HyperLex": {
            f"HyperLex ≥ {low}": [i for i, p in enumerate(verbs) if p.score >= low] for low in _SCORES
        },
    }
    yield from _examples(subject, examiner, plan.examples)

    precision: list[Row] = []
    ranks: list[Row] = []
    for data, asked in items.items():
        partners = blanks.partners(asked, plan.seed)
        for name, slots in known.items():
            fillable = asked and (data == "triples" or "adverb" not in slots)
            if not fillable or name not in (plan.templates or known):
                continue
            for slot, pattern in slots.items():
                if slot == LY and subject.ly_piece is None:
                    continue
                posed = [examiner.blank(x, slot, pattern, y) for x, y in zip(asked, partners, strict=True)]
                found = answers(subject, posed, ly=slot == LY)
                where = {"template": name, "masked": slot}
                ranks += [
                    _rank_row({"data": data} | where, *x) for x in zip(asked, posed, found, strict=True)
                ]
                precision += [
                    {"data": part} | where | _summary([found[i] for i in members])
                    for part, members in parts[data].items()
                    if members
                ]
    if not precision:
        raise InputError("None of these templates can be filled by this data. Leave out --template.")
    title = f"P@k of {subject.name}; the triples are {triples.origin}. For strict P@k, an echo is wrong"
    yield Table("precision", title, sorted(precision, key=lambda row: row["data"]))
    yield Table("ranks", f"Where each answer was found, down to rank {DEPTH}", ranks, [])


def answers(subject: Subject, posed: Sequence[Blank], *, ly: bool = False) -> list[Answer]:
    lists = subject.predictions([blank.prompt for blank in posed], ly=ly)
    return [marked(blank, [word for word, _ in words]) for blank, words in zip(posed, lists, strict=True)]


def marked(blank: Blank, words: Sequence[str]) -> Answer:
    """An echo that counts as wrong still takes up its place in the list."""
    verdicts = [blank.verdict(word) for word in words]
    return Answer(
        first_hit(verdict.startswith("right") for verdict in verdicts),
        first_hit(verdict == "right" for verdict in verdicts),
        next(iter(words), ""),
        next(iter(verdicts), ""),
    )


def precision_columns(found: Sequence[Answer]) -> Row:
    ranks = {"": [x.rank for x in found], "strict_": [x.rank_without_echo for x in found]}
    shares = {f"{kind}P@{k}": float(hits(own, k).mean()) for kind, own in ranks.items() for k in CUTS}
    return {"queries": len(found), **shares}


def _summary(found: Sequence[Answer]) -> Row:
    return precision_columns(found) | {
        "echo_first": float(np.mean(["echo" in answer.verdict for answer in found])),
        "intruder_first": float(np.mean([answer.verdict == "from the first pair" for answer in found])),
    }


def _rank_row(where: Row, item: Item, blank: Blank, answer: Answer) -> Row:
    words = {"hyponym": item.hyponym, "hypernym": item.hypernym, "adverbs": ", ".join(item.adverbs)}
    found = {"rank": answer.rank, "strict_rank": answer.rank_without_echo, "first": answer.first}
    return where | words | {"prompt": str(blank.prompt)} | found


def _examples(subject: Subject, examiner: Examiner, given: Sequence[tuple[str, str, str]]) -> Iterator[Table]:
    """Figures 6.4 to 6.6."""
    known = blanks.templates()
    posed = [
        (examiner.blank(examiner.of_words(hyponym, hypernym, (adverb,)), slot, pattern), slot == LY)
        for hyponym, hypernym, adverb in given or EXAMPLES
        for slot, pattern in known["5.1a"].items()
        if slot != LY or subject.ly_piece is not None
    ]
    for (pair, first), (slot, pattern) in zip(
        () if given else _ANALOGIES, known["5.2d"].items(), strict=False
    ):
        posed.append(
            (examiner.blank(examiner.of_words(*pair), slot, pattern, examiner.of_words(*first)), False)
        )
    rows, shown = [], []
    for blank, ly in posed:
        [words] = subject.predictions([blank.prompt], ly=ly)
        prompt = str(blank.prompt._replace(answer="____ly" if ly else ""))
        rows += [
            {
                "prompt": prompt,
                "rank": at,
                "word": word,
                "probability": chance,
                "verdict": blank.verdict(word),
            }
            for at, (word, chance) in enumerate(words[: CUTS[-1]], 1)
        ]
        best = ", ".join(f"{word} {chance:.2%}" for word, chance in words[:4])
        shown.append({"prompt": prompt, "rank": marked(blank, [word for word, _ in words]).rank, "top": best})
    yield Table("examples", "Predictions, and the rank of the first right one", rows, shown)
