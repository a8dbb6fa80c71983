import pytest
from sweep_script import ScriptedProject

from lexenrich.errors import InputError
from lexenrich.review.bulk import Precision
from lexenrich.review.proposals import Kind, Selection
from lexenrich.training.questions import questions

MEMBERS = Selection(Kind.MISSING_MEMBER, min_score=0.92)
OPTIONS = "--kind", "missing-member", "--min-score", "0.92"


@pytest.fixture
def judged(many):
    """Of a sample of eleven, eight were accepted, two rejected and one skipped."""
    many.sweep.run()
    bulk = many.sweep.bulk(MEMBERS)
    for edit, verdict in zip(bulk.sample(11), ["accept"] * 8 + ["reject"] * 2 + ["skip"], strict=True):
        many.sweep.decide(edit, verdict)
    return bulk


def test_the_interval_is_wilsons():
    assert str(Precision.of(8, 10)) == "8 of 10 accepted: 80% (95% interval 49% to 94%)"
    assert Precision.of(30, 30).low == pytest.approx(30 / (30 + 1.96**2), abs=1e-4)


def test_the_sample_is_spread_over_all_the_scores(many):
    many.sweep.run()
    listed = many.sweep.edits(MEMBERS)
    places = [listed.index(edit) / len(listed) for edit in many.sweep.bulk(MEMBERS).sample(30)]
    assert 0.35 < sum(places) / 30 < 0.65


def test_the_rest_is_one_unreviewed_group_that_one_undo_takes_back(judged, many):
    before, rest = many.view.key, judged.rest()
    assert judged.precision()[:2] == (8, 10)
    assert len(rest) == judged.size - 11
    decisions = judged.accept_rest()
    assert {(d.group, d.unreviewed) for d in decisions} == {(decisions[0].group, True)}
    assert all(edit.lemma in many.view[edit.synset].members for edit in rest)
    many.sweep.run()
    assert len(many.sweep.edits(Selection(Kind.MISSING_MEMBER, min_score=0.92))) == 1  # the one skipped
    many.undo()
    assert (many.view.key, judged.rest()) == (before, rest)


def test_what_was_skipped_beforehand_takes_no_place_in_the_sample(many):
    many.sweep.run()
    for edit in many.sweep.edits(MEMBERS)[::2]:
        many.sweep.decide(edit, "skip")
    assert len(many.sweep.bulk(MEMBERS).sample(20)) == 20


def test_evaluating_and_training_never_ask_about_what_nobody_read(judged, many):
    judged.accept_rest()
    asked = questions(many.base, many.decisions())
    assert (len(asked), sum(bool(question.accepted) for question in asked)) == (10, 8)
    assert [training.needs for training in many.train()] == [12]


def test_a_review_goes_on_in_another_run_and_its_sample_can_grow(judged, many):
    with ScriptedProject(many.path) as reopened:
        reopened.sweep.run()
        bulk = reopened.sweep.bulk(MEMBERS)
        assert (bulk.size, bulk.precision(), len(bulk.sample(15))) == (judged.size, judged.precision(), 4)
        with pytest.raises(InputError, match="4 more to judge"):
            bulk.accept_rest()


def test_nothing_is_accepted_unseen_without_a_sample_or_a_kind(many, cli):
    assert "No sample has been judged" in cli("sweep", *OPTIONS, "--accept-rest", fails=True).stderr
    assert "takes a --kind" in cli("sweep", "--sample", 5, fails=True).stderr
    assert not many.exists


def test_the_command_line_asks_for_the_sample_and_then_accepts_the_rest(many, cli, records):
    size = len(records("sweep", *OPTIONS))
    assert "3 of 4 accepted: 75%" in cli("sweep", *OPTIONS, "--sample", 4, input="a\nr\nA\na\n").stderr
    (line,) = records("sweep", *OPTIONS, "--accept-rest")
    assert line["accepted"] == size - 4 == sum(d.unreviewed for d in many.decisions())
