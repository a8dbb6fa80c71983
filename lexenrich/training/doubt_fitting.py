"""Fits the doubt on members, to what curators took out and to labelled proposals. No test concept is used."""

import lzma
import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import batched, islice
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from sklearn.linear_model import LogisticRegression

from lexenrich.cache import digest
from lexenrich.doubts import meaning, spelling
from lexenrich.doubts.faults import Fault, Mend, mend_members
from lexenrich.doubts.fellows import Row
from lexenrich.doubts.forms import Forms
from lexenrich.doubts.model import SHIPPED, MemberModel, Stage
from lexenrich.evidence.resources import Resources
from lexenrich.files import atomic_write
from lexenrich.index.words import FAMILIAR, zipf
from lexenrich.languages import get_language
from lexenrich.ranking.trees import Trees
from lexenrich.records import Synset, Verdict
from lexenrich.training.boosting import TrainingList, fit_trees, held_out_scores, order_and_verdicts
from lexenrich.training.curator_edits import EDITED, read_edits
from lexenrich.training.labels import read_labels
from lexenrich.training.rebuild import ENGLISH, PORTUGUESE, resources_of
from lexenrich.wordnet.splits import Split, shuffled, tenth
from lexenrich.wordnet.view import View

Verdicts = dict[str, dict[str, bool]]
"""By synset, whether each member that was judged is wrong."""

ROUNDS = 350
OPTIONS = {
    "learning_rate": 0.05,
    "num_leaves": 10,
    "min_data_in_leaf": 30,
    "lambda_l2": 20,
    "feature_fraction": 0.3,
}
_FOLDS = 5
_BATCH = 32
_SOME_REFERENCES = (
    (),
    ("dictionary",),
    (),
    ("sisters",),
    (),
    ("thesaurus", "sisters"),
    ("dictionary", "thesaurus"),
)
# How much likelier, in log-odds, a member is to be wrong for being in a synset that curators chose to clean.
_CLEANED = {"pt": 1.5, "en": 3.5}
# The Portuguese editions were compared without regard to case, so a miscased member counts as taken out
# only if the word itself went. These are the measured gaps, in log-odds, from the labels on such members.
_CASE_UNSEEN = {"alone": -0.5, "beside its correction": -4.0}
_UNTOUCHED = 1000  # English synsets that curators left alone, and whose members count as right
_PLANTED = 400
_LABEL_WEIGHT = 2.0


class Example(NamedTuple):
    """One synset's members, as described with some of the references."""

    concept: str
    language: str
    source: str  # "cleaned", "untouched", "planted" or "labelled"
    mends: Sequence[Mend]
    spelling: Sequence[Row]
    meaning: Sequence[Row]
    wrong: Mapping[str, bool]


def rebuild_doubts(edits: Path) -> str:
    """Rewrites the shipped trees. It needs the wordnets and references that the rankers need."""
    data = lzma.compress(msgspec.json.encode(fit_model(list(training_examples(edits)))))
    with atomic_write(SHIPPED) as output:
        output.write(data)
    return f"doubts {digest(data)[:12]}"


def removed_members(edits: Path, view: View, split: Split, *, splits: bool = True) -> Verdicts:
    """The synsets that curators cleaned. With `splits`, a word that got its own synset counts too."""
    removed = defaultdict(set)
    for row in read_edits(edits, f"{view.language}-removed"):
        synset = view.find(row.get("ili") or row["synset"])
        if synset and tenth(synset) in split.value and (splits or row["kind"] != "split"):
            removed[synset.id].add(row["word"])
    return {id: {member: member in words for member in view[id].members} for id, words in removed.items()}


def labelled_members(view: View, part: str) -> Verdicts:
    """The model-labelled proposals to remove or respell a member. `part` is "train" or "test"."""
    found: Verdicts = defaultdict(dict)
    for label in read_labels(f"doubts-{view.language}-{part}"):
        member = label.edit.source_lemma or label.edit.lemma
        if (synset := view.find(label.edit.source)) and member in synset.members:
            found[synset.id][member] = label.verdict is Verdict.ACCEPT
    return dict(found)


def training_examples(edits: Path) -> Iterator[Example]:
    for wordnet in EDITED.values():
        resources = resources_of(wordnet)
        cleaned = removed_members(edits, resources.base, Split.ALL_BUT_TEST, splits=False)
        yield from examples(resources, cleaned, "cleaned")
    for wordnet in (ENGLISH, PORTUGUESE):
        resources = resources_of(wordnet)
        yield from examples(resources, labelled_members(resources.base, "train"), "labelled")
    resources = resources_of(ENGLISH)
    untouched = islice(shuffled(resources.base, Split.ALL_BUT_TEST), _UNTOUCHED)
    yield from examples(resources, {x.id: dict.fromkeys(x.members, False) for x in untouched}, "untouched")
    yield from examples(resources, dict(_rare_words(resources)), "untouched")
    planted = list(islice(_with_planted_faults(resources.base), _PLANTED))
    verdicts = {x.id: {member: member == slip for member in x.members} for x, slip in planted}
    yield from examples(resources, verdicts, "planted", resources.base.with_synsets(*(x for x, _ in planted)))


def _rare_words(resources: Resources) -> Iterator[tuple[str, dict[str, bool]]]:
    """English words that are one letter from a common word which their synset lacks.
    Curators have left them alone, so they count as right."""
    view, forms = resources.base, Forms(resources)
    for synset in shuffled(view, Split.ALL_BUT_TEST):
        mends = (x for x in mend_members(forms, view, synset.id) if Fault.MISSPELLING in x.faults)
        if rare := [x.member for x in mends if x.member.isalpha() and x.correction not in synset.members]:
            yield synset.id, dict.fromkeys(rare, False)


def _with_planted_faults(view: View) -> Iterator[tuple[Synset, str]]:
    """The English wordnet is too clean to show what a slip looks like, so each of these synsets gets one.
    Half of the misspellings take the right word's place."""
    grammar, rng = get_language(view.language, view.knows), random.Random(0)
    for synset in shuffled(view, Split.ALL_BUT_TEST, seed=1):
        word, members = synset.name, list(synset.members)
        if len(word) > 4 and word.isalpha() and word.islower() and zipf(word, view.language) > FAMILIAR:
            at = rng.randrange(2, len(word) - 2)
            misspelt = [word[:at] + word[at + 1] + word[at] + word[at + 2 :], word[:at] + word[at + 1 :]]
            noted = f"{word} ({synset.definition.split()[-1].strip('()')})"
            plural = grammar.inflect(word, "n", "plural") if synset.pos == "n" else word
            slip = rng.choice([*misspelt, noted, word.capitalize(), plural])
            if slip not in members and not (slip in misspelt and view.knows(slip)):
                members.insert(rng.randint(0, len(members)), slip)
                if slip in misspelt and rng.random() < 0.5:
                    members.remove(word)
                yield replace(synset, members=tuple(members)), slip


def examples(
    resources: Resources, verdicts: Verdicts, source: str, view: View | None = None
) -> Iterator[Example]:
    """Each synset twice: with every reference, and with few or none."""
    view, ids, step = view or resources.base, sorted(verdicts), len(_SOME_REFERENCES)
    for kinds, chosen in [(None, ids), *((x, ids[at::step]) for at, x in enumerate(_SOME_REFERENCES))]:
        forms = Forms(resources, kinds)
        for part in batched(chosen, _BATCH, strict=False):
            batch = {id: mend_members(forms, view, id) for id in part}
            for (id, mends), more in zip(batch.items(), meaning.describe(forms, view, batch), strict=True):
                rows = spelling.describe(forms, view, id, mends)
                yield Example(view[id].ili or id, resources.code, source, mends, rows, more, verdicts[id])


def fit_model(found: Sequence[Example]) -> MemberModel:
    stages = ([training_list(x, with_meaning) for x in found] for with_meaning in (False, True))
    return MemberModel(*map(_fit_stage, stages))


def training_list(example: Example, with_meaning: bool) -> TrainingList:
    rows, verdicts, start = [], [], []
    for mend, row, more in zip(example.mends, example.spelling, example.meaning, strict=True):
        if mend.member in example.wrong:
            rows.append(row | more if with_meaning else row)
            verdicts.append(example.wrong[mend.member])
            start.append(_bias(example, mend))
    labelled = example.source == "labelled"
    return TrainingList.of(rows, [False] * len(rows), start)._replace(
        verdicts=np.array(verdicts, float),
        concept=example.concept,
        weight=_LABEL_WEIGHT if labelled else 1.0,
        labelled=labelled,
    )


def _bias(example: Example, mend: Mend) -> float:
    """The log-odds that a verdict owes to how it was gathered, and that the trees must not learn."""
    if example.source != "cleaned":
        return 0
    if example.language == "en" or not mend.faults:
        return _CLEANED[example.language]
    has_twin = any(other.member == mend.correction for other in example.mends)
    return _CASE_UNSEEN["beside its correction" if has_twin else "alone"] if mend.is_of_case else 0


def _fit(lists: Sequence[TrainingList]) -> Trees:
    return fit_trees([x for x in lists if len(x.verdicts)], ROUNDS, order_and_verdicts, **OPTIONS)


def _fit_stage(lists: Sequence[TrainingList]) -> Stage:
    """The labels alone set the scale, since they alone were drawn from whole wordnets."""
    table = np.concatenate(
        [
            np.column_stack([logits, np.nan_to_num(x.with_columns([spelling.ODDITY])), x.verdicts])
            for x, logits in zip(lists, held_out_scores(lists, _fit, _FOLDS), strict=True)
            if x.labelled
        ]
    )
    line = LogisticRegression(alpha=0.01).fit(table[:, :2], table[:, 2])
    slope, for_oddity, intercept = np.append(line.coef_[0], line.intercept_).round(3).tolist()
    return Stage(_fit(lists), slope, intercept, for_oddity)
