"""Suggestion records for OpenWordnet-PT."""

import json
from datetime import datetime

import pytest
from miniature import EN, ILI, PT

from lexenrich.curation.proposals import Proposal
from lexenrich.records import Action, Edit


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def records_of(path):
    return [json.loads(line)["_source"] for line in path.read_bytes().splitlines()]


def test_own_pt_has_a_record_for_each_word_added_or_removed(pt, out):
    (removal,) = pt.remove(PT["dog"], "synonym", "perna")
    pt.decide(ILI["shout"], "synonym", "gritar à toa", "accept")
    pt.decide(PT["hammer"], "hypernym", PT["dog"], "accept")
    pt.mark(ILI["icy"], "synonym", "gap")
    report = pt.export(out, "own-pt")
    records = records_of(out)
    assert [(r["action"], r["doc_id"], r["params"], r["user"], r["status"]) for r in records] == [
        ("remove-word-pt", "00000003-n", "perna", "tester", "new"),
        ("add-word-pt", "00000009-v", "gritar à toa", "tester", "new"),
    ]
    assert records[0]["date"] == pytest.approx(datetime.fromisoformat(removal.time).timestamp() * 1000, abs=1)
    assert records[0]["id"] != records[1]["id"]
    assert [reason.split()[-1] for _, reason in report.left_out] == ["links", "gaps"]


def test_glosses_and_examples_are_carried_and_a_moved_word_is_a_removal_and_an_addition(pt, out):
    pt.define(ILI["tool"], "objeto para um trabalho", "use a ferramenta")
    pt.rename(PT["dog"], "cão", "cao")
    pt.transfer(PT["dog"], "perna", PT["hammer"])
    assert pt.export(out, "own-pt").left_out == ()
    assert sorted((r["action"], r["doc_id"], r["params"]) for r in records_of(out)) == [
        ("add-example-pt", "00000005-n", "use a ferramenta"),
        ("add-gloss-pt", "00000005-n", "objeto para um trabalho"),
        ("add-word-pt", "00000003-n", "cao"),
        ("add-word-pt", "00000006-n", "perna"),
        ("remove-word-pt", "00000003-n", "cão"),
        ("remove-word-pt", "00000003-n", "perna"),
    ]
    assert len({record["id"] for record in records_of(out)}) == 6


def test_a_word_that_was_accepted_in_bulk_says_so(pt, out):
    pt.accept_unreviewed([Proposal(Edit(Action.ADD, "synonym", PT["dog"], lemma="cusco"))])
    assert pt.export(out, "own-pt").unreviewed == 1
    assert records_of(out)[0]["provenance"] == "lexenrich (unreviewed)"


def test_english_words_are_left_out(en, out):
    en.decide(EN["dog"], "synonym", "cur", "accept")
    report = en.export(out, "own-pt")
    assert (report.written, len(report.left_out)) == (0, 1)
