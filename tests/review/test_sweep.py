from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sweep_script import ScriptedProject, asked, en, fill_in

from lexenrich.errors import InputError, LexenrichError
from lexenrich.records import Relation
from lexenrich.review import answers, wording
from lexenrich.review.proposals import Kind, Selection

BEST_FIRST = [
    "Add “hound” to “dog, domestic dog”.",
    "Make “hot” the opposite of “cold”.",
    "Move “poodle” from “animal” to “dog”.",
    "Record that “whisper” means to “speak” “quietly”.",
    "Make “swim” a kind of “move”.",
    "Remove “being” from “organism, being”.",
    "Add “puss” to “cat”.",
    "Respell “creature” as “critter” in “animal, creature”.",
    "Move “cottage” from “building” to “container”.",
    "Add “cur” to “dog, domestic dog”.",
    "Make “horse” a kind of “vehicle” as well.",
]


def sentences(project, *arguments, **options):
    return [wording.sentence(project.view, edit) for edit in project.sweep.edits(*arguments, **options)]


def best(project, kind):
    return project.sweep.edits(Selection(kind), 1)[0]


def test_the_list_is_best_first_with_one_of_each_set_of_rivals(swept):
    assert sentences(swept) == BEST_FIRST
    assert str(swept.sweep.status()) == "The sweep is finished."
    assert not swept.exists


def test_an_edit_reads_with_the_definition_of_all_that_it_names(swept):
    shown = wording.definitions(swept.view, best(swept, Kind.WRONG_PARENT))
    assert [text for _, text in shown] == [swept.view[en(x)].gloss for x in ("poodle-n", "animal-n", "dog-n")]


def test_an_empty_concept_is_named_in_brackets(swept):
    view = swept.view.with_synsets(replace(swept.view[en("animal-n")], members=(), english=("beast",)))
    assert wording.sentence(view, best(swept, Kind.WRONG_PARENT)) == "Move “poodle” from [beast] to “dog”."


def test_the_command_prints_a_line_an_edit_with_the_promised_keys(project, records):
    lines = records("sweep", "--min-score", "0.6")
    assert [line["score"] for line in lines] == [0.97, 0.93, 0.88, 0.83, 0.78, 0.72, 0.66, 0.62]
    assert lines[2].pop("why")
    assert lines[2] == {
        "kind": "wrong-parent",
        "synset": en("poodle-n"),
        "relation": "hypernym",
        "action": "add",
        "lemma": "dog",
        "target": en("dog-n"),
        "replaces": [en("animal-n")],
        "score": 0.88,
    }
    assert [lines[7][key] for key in ("action", "lemma", "replaces")] == ["rename", "critter", ["creature"]]


def test_one_kind_is_swept_without_the_others(project, records, tmp_path):
    assert [line["lemma"] for line in records("sweep", "--kind", "missing-manner")] == ["quietly"]
    assert {relation for *_, relation in asked(tmp_path)} == {"manner"}


@pytest.mark.parametrize(
    ("selection", "places"),
    [
        (Selection(Kind.MISSING_MEMBER), [0, 6, 9]),
        (Selection(subtree=en("canine-n")), [0, 9]),
        (Selection(subtree=en("animal-n"), min_score=0.62), [0, 2, 6, 7]),
        (Selection(pos="v"), [3, 4]),
    ],
)
def test_the_list_can_be_narrowed(swept, selection, places):
    assert sentences(swept, selection) == [BEST_FIRST[at] for at in places]


def test_a_large_subtree_gives_the_same_edits_as_a_small_one(swept, monkeypatch):
    listed = sentences(swept, Selection(subtree=en("animal-n")))
    monkeypatch.setattr("lexenrich.review.listing._SMALL_SUBTREE", 3)
    assert sentences(swept, Selection(subtree=en("animal-n"))) == listed


@pytest.mark.parametrize("given", [{"kind": "typo"}, {"pos": "noun"}, {"min_score": 80}])
def test_a_selection_that_makes_no_sense_is_refused(given):
    with pytest.raises(InputError):
        Selection(**given)


def test_every_kind_is_accepted_in_one_group_that_keeps_its_score(swept):
    for edit in swept.sweep.edits():
        first, *rest = swept.sweep.decide(edit, "accept")
        assert (first.score, {d.group for d in rest} - {first.group}) == (edit.score, set())
    view = swept.view
    assert view[en("dog-n")].members == ("dog", "domestic dog", "hound", "cur")
    assert (view[en("organism-n")].members, view[en("animal-n")].members) == (
        ("organism",),
        ("animal", "critter"),
    )
    assert view.hypernyms(en("poodle-n")) == (en("dog-n"),)
    assert view.hypernyms(en("horse-n")) == (en("mammal-n"), en("vehicle-n"))
    assert view[en("cold-a")].antonyms[0].target_lemma == "hot"
    assert view[en("whisper-v")].linked("in_manner") == (en("quietly-r"),)


def test_what_was_rejected_changes_nothing_and_never_returns_until_it_is_undone(swept):
    while edits := swept.sweep.edits():
        assert edits[0].id not in {edit.id for edit in edits[1:]}
        swept.sweep.decide(edits[0], "reject")
        swept.sweep.run()
    assert len(swept.decisions()) == len(BEST_FIRST) + 1  # the poodle's second-best parent
    assert swept.view.key == swept.base.key
    with ScriptedProject(swept.path) as reopened:
        reopened.sweep.run()
        assert reopened.sweep.edits() == []
    swept.undo()
    assert sentences(swept) == BEST_FIRST[-1:]


def test_decisions_made_elsewhere_close_the_edits_that_they_answer(swept):
    swept.decide(en("cold-a"), "antonym", en("hot-a"), "reject")
    swept.decide(en("cat-n"), "synonym", "Puss", "reject")
    swept.mark(en("dog-n"), "synonym", "confirm")
    swept.decide(en("cottage-n"), "hypernym", en("building-n"), "confirm")
    swept.delete(en("quietly-r"))
    swept.merge(en("swim-v"), en("fly-v"))
    swept.sweep.run()
    assert sentences(swept) == [BEST_FIRST[at] for at in (2, 5, 7, 10)]


def test_a_decision_redoes_only_what_it_touched_and_an_undo_nothing(swept, tmp_path):
    asked(tmp_path)
    swept.sweep.decide(best(swept, Kind.MISSING_MEMBER), "reject")
    assert not swept.sweep.status().finished
    assert BEST_FIRST[9] not in sentences(swept)  # its score is out of date
    swept.sweep.run()
    assert [line[1:] for line in asked(tmp_path)] == [(en("dog-n"), "synonym")]
    swept.undo()
    swept.sweep.run()
    assert (asked(tmp_path), sentences(swept)) == ([], BEST_FIRST)


def test_a_score_is_the_one_that_suggest_gives_before_and_after_a_decision(swept):
    swept.decide(en("dog-n"), "synonym", "hound", "reject")
    swept.sweep.run()
    added = [edit for edit in swept.sweep.edits() if edit.action == "add"]
    assert [edit.score for edit in added if edit.lemma == "cur"] == [pytest.approx(0.42)]
    for edit in added:
        scores = {c.lemma: c.score for c in swept.suggest(edit.synset, edit.relation).candidates}
        assert edit.score == scores[edit.lemma]


def test_a_new_synset_is_swept_too(swept, tmp_path):
    made = swept.create("beagle", en("terrier-n"), "a small hound")[0].edit.target
    asked(tmp_path)
    swept.sweep.run()
    assert {line[1:] for line in asked(tmp_path)} == {(made, r) for r in ("synonym", "hypernym", "antonym")}


def test_a_new_probe_reorders_its_own_relation_and_no_other(swept, tmp_path, monkeypatch):
    def contrary(found):
        return replace(found, candidates=[replace(c, score=1 - c.score) for c in found.candidates])

    def live_probe(store, relation):
        return store.live_probe(relation) and (1, contrary)

    monkeypatch.setattr("lexenrich.training.versions.live_probe", live_probe)
    asked(tmp_path)
    swept.store.add_probe(Relation.SYNONYM, {}, live=True)
    swept.sweep.run()
    assert [edit.lemma for edit in swept.sweep.edits(Selection(Kind.MISSING_MEMBER))] == [
        "pupy",
        "cur",
        "puss",
    ]
    assert {relation for *_, relation in asked(tmp_path)} == {"synonym"}
    swept.use_probe("synonym", 0)
    assert sentences(swept) == BEST_FIRST


def test_another_ranker_sweeps_afresh_and_another_project_does_not(swept, tmp_path):
    asked(tmp_path)
    with ScriptedProject(tmp_path / "colleague.db", "starter-en") as other:
        other.sweep.run()
        assert (asked(tmp_path), sentences(other)) == ([], BEST_FIRST)
    (tmp_path / "key").write_text("another model")
    assert swept.sweep.edits() == []


def test_no_easy_kind_floods_the_review_and_what_was_skipped_comes_last(many):
    many.sweep.run()
    assert {edit.kind for edit in many.sweep.edits(top=30)} == {Kind.MISSING_MEMBER}
    foreseen, met = many.sweep.edits(top=12, mixed=True), []
    assert len({edit.kind for edit in foreseen}) >= 5
    for _ in foreseen:
        met += many.sweep.edits(top=1, mixed=True)
        many.sweep.decide(met[-1], "skip")
    assert met == foreseen
    assert many.sweep.edits(mixed=True)[-12:] == met


@pytest.fixture
def concepts(project, tmp_path):
    (tmp_path / "concepts").touch()
    project.sweep.run()
    return project


def test_a_new_concept_takes_the_curators_definition_or_none_and_never_the_dictionarys(concepts):
    first, second = concepts.sweep.edits(Selection(Kind.MISSING_CONCEPT))
    assert wording.definitions(concepts.view, first)[-1] == ("cockapoo, in the dictionary", "Theirs.")
    ids = [
        concepts.sweep.decide(first, "accept", definition="my  own")[0].edit.target,
        concepts.sweep.decide(second, "accept")[0].edit.target,
    ]
    assert [concepts.view[id].definition for id in ids] == ["my own", ""]
    assert concepts.sweep.edits(Selection(Kind.MISSING_CONCEPT)) == []
    with pytest.raises(InputError, match="Only a missing concept"):
        concepts.sweep.decide(best(concepts, Kind.MISSING_MEMBER), "accept", definition="lost")


@pytest.mark.parametrize("verdict", ["accept", "reject"])
def test_a_table_of_edits_is_imported_as_if_each_had_been_decided(concepts, cli, tmp_path, verdict):
    edits = concepts.sweep.edits()
    cli("sweep", "-o", "edits.tsv")
    fill_in(tmp_path / "edits.tsv", verdict)
    assert "--force" in cli("sweep", "-o", "edits.tsv", fails=True).stderr
    cli("import", "edits.tsv")
    with ScriptedProject(tmp_path / "by-key.db", "starter-en") as by_key:
        for edit in edits:
            by_key.sweep.decide(edit, verdict)
        assert concepts.view.key == by_key.view.key
        imported, decided = ({(d.item, d.wants) for d in each.decisions()} for each in (concepts, by_key))
        assert imported == decided
    assert {edit.score for edit in edits} <= {decision.score for decision in concepts.decisions()}
    concepts.sweep.run()
    assert not {edit.id for edit in edits} & {edit.id for edit in concepts.sweep.edits()}


STEPS = st.tuples(
    st.integers(0, 20), st.sampled_from(["accept", "reject", "skip", "undo", "delete", "reverse"])
)


@settings(max_examples=15, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(steps=st.lists(STEPS, min_size=3, max_size=8))
def test_whatever_was_done_each_listed_edit_can_be_accepted(concepts, tmp_path, steps):
    with ScriptedProject(tmp_path / f"{abs(hash(tuple(steps)))}.db", "starter-en") as project:
        for at, step in steps:
            project.sweep.run()
            edits = project.sweep.edits()
            edit = edits[at % len(edits)]
            if step in ("accept", "reject", "skip"):
                project.sweep.decide(edit, step)
            with suppress(LexenrichError):
                if step == "undo":
                    project.undo()
                elif step == "delete":
                    project.delete(edit.target or edit.synset)
                elif step == "reverse":
                    project.reverse(edit.synset, (*project.view.hypernyms(edit.synset), "")[0])
        project.sweep.run()
        for edit in project.sweep.edits():
            assert project.would_break(answers.proposal_of(edit)) is None
            assert not project.decided([answers.change_of(edit)])
        with ScriptedProject(project.path, "starter-en") as reopened:
            assert reopened.sweep.edits() == project.sweep.edits()
