import zlib
from dataclasses import replace
from itertools import islice

import pytest

from lexenrich.ranking.ranker import Ranker
from lexenrich.research.benchmarks import doubt
from lexenrich.research.benchmarks.options import Options
from lexenrich.training import doubt_fitting
from lexenrich.training.labels import read_labels
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.splits import Split, shuffled, tenth
from lexenrich.wordnet.view import View


@pytest.mark.parametrize("language", ["en", "pt"])
def test_the_labels_are_split_by_concept_and_marked_as_a_models(language):
    for part, held_out in ("train", False), ("test", True):
        rows = read_labels(f"doubts-{language}-{part}")
        assert {zlib.crc32(row.edit.source.encode()) % 10 == 0 for row in rows} == {held_out}
        assert {row.annotator for row in rows} == {"model"}


@pytest.fixture
def planted(starters, tmp_path):
    """starter-pt with a bracketed twin in some synsets, and a folder of edits that takes those out."""
    base = open_view("starter-pt")
    chosen = [x for x in map(base.__getitem__, base.ids()) if x.members and x.ili]
    chosen = [x for x in chosen if not tenth(x)][:8] + [x for x in chosen if tenth(x)][:60]
    faulty = {x.id: replace(x, members=(*x.members, f"{x.name} (geral)")) for x in chosen}
    lines = [f"{x.ili}\t{x.members[-1]}\tremoved\n" for x in faulty.values()]
    (tmp_path / "pt-removed.tsv").write_text("".join(["ili\tword\tkind\n", *lines]), "utf-8")
    return Ranker(View.of(base.lexicon, (faulty.get(id, base[id]) for id in base.ids()))).resources


@pytest.mark.models
def test_fitting_leaves_test_concepts_out_and_gives_the_same_trees_twice(planted, tmp_path):
    view = planted.base
    verdicts = doubt_fitting.removed_members(tmp_path, view, Split.ALL_BUT_TEST)
    assert len(verdicts) == 60
    assert {x.id for x in shuffled(view, Split.TEST)}.isdisjoint(verdicts)
    examples = list(doubt_fitting.examples(planted, verdicts, "labelled"))
    model = doubt_fitting.fit_model(examples)
    assert model == doubt_fitting.fit_model(examples)
    *kept, taken_out = model.spelling.chances(examples[0].spelling)
    assert max(kept) < 0.5 < taken_out


@pytest.mark.models
def test_the_benchmark_scores_the_members_taken_out_of_test_concepts(planted, tmp_path):
    rows = list(doubt.removed_member_rows(planted, tmp_path))
    assert {row["taken out"] for row in rows} == {8}
    own = {row["references"]: row["AUC"] for row in rows if row["score"] == "doubt"}
    assert set(own) == {"all", "none"}
    assert min(own.values()) > 0.9


@pytest.mark.models
def test_the_benchmark_can_be_as_blind_to_case_as_the_curators_edits_are(starters, tmp_path):
    base = open_view("starter-pt")
    nouns = (x for x in shuffled(base, Split.TEST, "n") if x.ili and x.name.islower() and x.members)
    faulty = {
        x.id: replace(x, members=(x.name, x.name.capitalize(), "coisa muito velha")) for x in islice(nouns, 8)
    }
    lines = [f"{x.ili}\t{x.members[-1]}\tremoved\n" for x in faulty.values()]
    (tmp_path / "pt-removed.tsv").write_text("".join(["ili\tword\tkind\n", *lines]), "utf-8")
    resources = Ranker(View.of(base.lexicon, (faulty.get(id, base[id]) for id in base.ids()))).resources
    row = next(doubt.removed_member_rows(resources, tmp_path))
    assert row["AUC by word"] > 0.9 > 0.7 > row["AUC"] == row["AUC, splits aside"]


@pytest.mark.slow
@pytest.mark.models
def test_the_benchmark_finds_parents_that_were_pointed_at_another_sense(real_wordnets):
    ours, baseline = doubt.run(Options("oewn:2024", queries=30))
    assert ours["AUC"] > max(baseline["AUC"], 0.85)
