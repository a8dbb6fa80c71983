"""Table 6.1 with the product's ranker beside the single prompt: the same triples, marked the same way."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from lexenrich.ranking.ranker import Ranker
from lexenrich.records import Relation
from lexenrich.relations.method import Case
from lexenrich.research.manner_folds import manner_folds
from lexenrich.research.outcomes import ranked_cases
from lexenrich.research.studies import blanks, cloze
from lexenrich.research.studies.results import Result, Row, Table
from lexenrich.research.studies.subject import Subject
from lexenrich.research.studies.triples import Triples
from lexenrich.suggestions import Query, Suggestions
from lexenrich.wordnet import hiding
from lexenrich.wordnet.splits import Split, tenth
from lexenrich.wordnet.triples import Triple
from lexenrich.wordnet.view import View

_UNSEEN = Split.TEST.value + Split.VALIDATION.value

Ranked = list[tuple[Triple, Case, Suggestions]]


def run(subject: Subject, triples: Triples, ranker: Ranker) -> Iterator[Result]:
    """The rankers are asked only what they never learnt from; for the adverb, they are refitted.

    They consult no reference, since a dictionary would give back the hidden definitions.
    """
    ranker.prepare(subject.progress)
    by_ends = {(triple.troponym, triple.hypernym): triple for triple in triples.items}
    manners = manner_folds(ranker, subject.progress, references=())  # first, as it refuses a small wordnet
    ranked = {
        "hyponym": _ranked(subject, ranker, [(x, lost_troponym(triples.view, x)) for x in triples.items]),
        "hypernym": _ranked(subject, ranker, [(x, lost_hypernym(triples.view, x)) for x in triples.items]),
        "adverb": [
            (by_ends[case.query.synset, case.query.hypernym or ""], case, found) for case, found, _ in manners
        ],
    }
    rows = [row for slot, lists in ranked.items() if lists for row in compare(subject, triples, slot, lists)]
    yield Table("ranker", f"Template 5.1a beside the ranker, definitions hidden ({triples.origin})", rows)


def lost_troponym(view: View, triple: Triple) -> Case:
    """The troponym is gone from the wordnet, so only a word can name it."""
    return Case(hiding.without_synsets(view, [triple.troponym]), Query(triple.hypernym, Relation.HYPONYM))


def lost_hypernym(view: View, triple: Triple) -> Case:
    """The troponym keeps its members, but has no parent, definition or example."""
    hidden = hiding.with_hypernyms(view, triple.troponym)
    bare = replace(hidden[triple.troponym], definition="", examples=())
    return Case(hidden.with_synsets(bare), Query(triple.troponym, Relation.HYPERNYM))


def compare(subject: Subject, triples: Triples, slot: str, lists: Ranked) -> list[Row]:
    examiner, pattern = blanks.Examiner(triples.view), blanks.templates()["5.1a"][slot]
    posed = [examiner.blank(examiner.of_triple(triples, triple), slot, pattern) for triple, _, _ in lists]
    words = [[candidate.lemma for candidate in found.candidates] for _, _, found in lists]
    answers = {
        f"{subject.name}, one prompt": cloze.answers(subject, posed),
        "the ranker": [cloze.marked(blank, row) for blank, row in zip(posed, words, strict=True)],
    }
    return [{"masked": slot, "by": name} | cloze.precision_columns(found) for name, found in answers.items()]


def _ranked(subject: Subject, ranker: Ranker, cases: Sequence[tuple[Triple, Case]]) -> Ranked:
    unseen = [(triple, case) for triple, case in cases if tenth(case.view[case.query.synset]) in _UNSEEN]
    outcomes = ranked_cases(ranker, [replace(case, references=()) for _, case in unseen], subject.progress)
    return [(triple, case, x.found) for (triple, case), x in zip(unseen, outcomes, strict=True)]
