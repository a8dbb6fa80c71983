"""Whether `doubts` finds planted wrong parents, and the members that curators took out."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

from lexenrich.doubts import parent_doubts
from lexenrich.doubts.forms import Forms
from lexenrich.doubts.members import member_doubts
from lexenrich.errors import InputError
from lexenrich.evidence.resources import Resources
from lexenrich.index.words import zipf
from lexenrich.languages.dictionary import listed_lemma
from lexenrich.ranking.ranker import Ranker, Request
from lexenrich.records import Relation, Synset
from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.suggestions import Doubt, Query
from lexenrich.training.doubt_fitting import Verdicts, labelled_members, removed_members
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.choice import choose
from lexenrich.wordnet.hiding import with_hypernyms
from lexenrich.wordnet.splits import Split, shuffled
from lexenrich.wordnet.view import View

EACH = 200
_BANDS = (0, 0.2, 0.5, 0.8, 1.01)
_REFERENCES = {"all": None, "none": ()}


def run(options: Options) -> Iterator[Row]:
    """Points some hypernyms at another sense of the same word. All are test concepts."""
    options.parts(())
    view = base = open_view(choose(options.wordnet).specifier)
    nouns = (s for s in shuffled(base, Split.TEST, "n", options.seed) if _wrong_parents(base, s))
    chosen = list(islice(nouns, 2 * (options.queries or EACH)))
    if len(chosen) < 2:
        raise InputError(f"{base.lexicon.specifier} has too few ambiguous hypernyms. Try a larger wordnet.")
    rng = random.Random(options.seed)
    for synset in chosen[::2]:
        if parents := _wrong_parents(view, synset):
            view = with_hypernyms(view, synset.id, [rng.choice(parents)])
    ids = [synset.id for synset in chosen]
    wrong = [view.hypernyms(id) != base.hypernyms(id) for id in ids]
    ranker = Ranker(base, options.settings)
    ranker.prepare(options.progress)
    requests = [Request(view, Query(id, Relation.HYPERNYM), references=options.references) for id in ids]
    scores = {
        "doubt": [parent_doubts(found)[0].chance for found in ranker.rank_many(requests, remember=False)],
        "lexicographer files differ": [view[id].lexfile != view[view.hypernyms(id)[0]].lexfile for id in ids],
    }
    for name, values in scores.items():
        yield {
            "score": name,
            "wrong": sum(wrong),
            "right": wrong.count(False),
            "AUC": roc_auc_score(wrong, values),
        }


def _wrong_parents(view: View, synset: Synset) -> list[str]:
    parents = synset.linked("hypernym")
    if len(parents) != 1 or not (synset.members and view[parents[0]].members):
        return []
    return [
        id
        for id in view.senses(view[parents[0]].name, "n")
        if id not in (synset.id, *parents) and synset.id not in view.ancestors(id)
        if not view[id].linked("instance_hypernym")
    ]


def removed_member_rows(resources: Resources, edits: Path) -> Iterator[Row]:
    """The AUC on the members of the test concepts that curators cleaned, in the edition that they cleaned.

    The Portuguese editions were compared without regard to case, so a stray capital counts as kept unless
    the word itself went. `AUC by word` is blind to case as well: members that differ only in it are one word,
    with the lowest of their scores. `AUC, capitals aside` leaves out each member whose only correction is one
    of case, and `AUC, splits aside` each synset that a word left for a synset of its own.
    """
    verdicts = removed_members(edits, resources.base, Split.TEST)
    unsplit = removed_members(edits, resources.base, Split.TEST, splits=False)
    judged = {name: _judged(resources, verdicts, kinds) for name, kinds in _REFERENCES.items()}
    members = [(id, member) for id, own in verdicts.items() for member in own]
    whole = np.array([unsplit.get(id) == verdicts[id] for id, _ in members])
    _, words = np.unique([f"{id} {member.lower()}" for id, member in members], return_inverse=True)
    doubts, code = [doubt for doubt, _ in judged["all"]], resources.code
    wrong = np.array([verdict for _, verdict in judged["all"]])
    seen = np.array([x.correction.lower() != x.subject.lower() for x in doubts])
    scores = {("doubt", name): [doubt.chance for doubt, _ in found] for name, found in judged.items()}
    scores["the rarer word", "none"] = [-zipf(x.subject, code) for x in doubts]
    scores["no listed lemma, then rarer", "none"] = [
        10 * (listed_lemma(code, x.subject.lower()) != x.subject.lower()) - zipf(x.subject, code)
        for x in doubts
    ]
    for (name, references), values in scores.items():
        yield {
            "wordnet": resources.base.lexicon.specifier,
            "score": name,
            "references": references,
            "taken out": int(wrong.sum()),
            "kept": int((~wrong).sum()),
            "AUC": _auc(wrong, np.array(values)),
            "AUC by word": _auc(_lowest(wrong, words), _lowest(np.array(values), words)),
            "AUC, capitals aside": _auc(wrong[seen], np.array(values)[seen]),
            "AUC, splits aside": _auc(wrong[whole], np.array(values)[whole]),
        }


def calibration_rows(resources: Resources) -> Iterator[Row]:
    """By band of doubt, how many of the model-labelled test members are wrong."""
    verdicts = labelled_members(resources.base, "test")
    for references, kinds in _REFERENCES.items():
        judged = _judged(resources, verdicts, kinds)
        for low, high in pairwise(_BANDS):
            if band := [(doubt.chance, wrong) for doubt, wrong in judged if low <= doubt.chance < high]:
                doubt, wrong = np.mean(band, axis=0).tolist()
                yield {
                    "wordnet": resources.base.lexicon.specifier,
                    "references": references,
                    "band": f"{low:.1f} to {high:.1f}",
                    "members": len(band),
                    "doubt": doubt,
                    "wrong": wrong,
                    "gap": abs(doubt - wrong),
                }


def _judged(
    resources: Resources, verdicts: Verdicts, kinds: tuple[str, ...] | None
) -> Sequence[tuple[Doubt, bool]]:
    found = member_doubts(Forms(resources, kinds), resources.base, [*verdicts])
    return [
        (doubt, wrong[doubt.subject])
        for wrong, doubts in zip(verdicts.values(), found, strict=True)
        for doubt in doubts
        if doubt.subject in wrong
    ]


def _lowest(values: np.ndarray, groups: np.ndarray) -> np.ndarray:
    return np.array([values[groups == group].min() for group in np.unique(groups)])


def _auc(wrong: np.ndarray, scores: np.ndarray) -> float | None:
    return float(roc_auc_score(wrong, scores)) if 0 < wrong.sum() < len(wrong) else None
