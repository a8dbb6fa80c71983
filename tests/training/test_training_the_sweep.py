"""Verdicts given in Best first alone, one on each list, and what `train` then does to the sweep."""

import random
from dataclasses import replace

import pytest

from lexenrich.records import Relation
from lexenrich.review.finders.lists import RankedLists
from lexenrich.review.sweep import Sweep

pytestmark = pytest.mark.usefixtures("rankers")


def is_rare(synset):
    return random.Random(f"rare {synset}").random() < 0.2


@pytest.fixture
def sweep(project, monkeypatch):
    """Each list has one likely word. Of its hundred features, one says whether it is rare."""
    ranker, rank = project.ranker, project.ranker.rank

    def likely_first(view, query, exclude=()):
        found, rng = rank(view, query), random.Random(query.synset)
        candidates = [
            replace(
                c,
                score=rng.uniform(0.8, 0.95) if c.lemma == "worda" else 0.01,
                features={f"cloze.noise{n}": rng.gauss(0, 1) for n in range(99)}
                | {"lexical.rare": is_rare(query.synset if not at else (query.synset, at))},
            )
            for at, c in enumerate(found.candidates[:5])
        ]
        return replace(found, candidates=tuple(c for c in candidates if c.key not in exclude))

    ranker.key = ranker.resources.key
    ranker.promising = lambda view, relation: [(id, 0.5) for id in view.ids()]
    monkeypatch.setattr(ranker, "rank", likely_first)
    sweep = Sweep(project, [RankedLists(project, Relation.SYNONYM)])
    sweep.run()
    return sweep


def judge(sweep, count, accepts):
    for edit in sweep.edits(top=count):
        sweep.decide(edit, "accept" if accepts(edit) else "reject")
    sweep.run()


def test_the_sort_of_edit_that_is_always_rejected_sinks(project, sweep):
    judge(sweep, 60, lambda edit: not is_rare(edit.synset))
    before = sweep.edits()
    assert any(is_rare(edit.synset) for edit in before[:30])
    assert project.train()[0].version.live
    sweep.run()
    edits = [edit for edit in sweep.edits() if edit.lemma == "worda" and edit.score > 0.5]
    assert {e.synset for e in edits} == {e.synset for e in before if not is_rare(e.synset)}
    assert edits[0].score == project.suggest(edits[0].synset, "synonym").candidates[0].score


@pytest.mark.parametrize(("count", "share"), [(60, 0.85), (60, 0.5), (150, 0.8)])
def test_random_verdicts_leave_it_as_it_was(project, sweep, count, share):
    rng = random.Random(count)
    judge(sweep, count, lambda _: rng.random() < share)
    before = sweep.edits()
    assert not project.train()[0].version.live
    assert sweep.edits() == before


def test_a_curator_who_has_rejected_too_few_is_told_so(project, sweep):
    judge(sweep, 30, lambda _: True)
    assert "needs 5 rejected" in project.train()[0].message
