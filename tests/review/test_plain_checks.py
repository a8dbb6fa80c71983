from dataclasses import replace

import pytest
from sweep_script import en, fill_in

from lexenrich import Project
from lexenrich.files import data_folder
from lexenrich.records import Lexicon, Synset
from lexenrich.review import wording
from lexenrich.review.finders.checks import PlainChecks
from lexenrich.review.proposals import Kind, Selection
from lexenrich.wordnet.install import install
from lexenrich.wordnet.view import View


def found(*synsets):
    view, checks = View.of(Lexicon("mini", "1", "en"), synsets), PlainChecks()
    return [edit for edits in checks.score(view, [id for _, id in checks.tasks(view)]) for edit in edits]


def noun(word, definition="", *parents):
    return Synset(word, "n", (word.rstrip("2"),), definition, links={"hypernym": parents} if parents else {})


@pytest.mark.parametrize(
    ("definition", "mended"),
    [
        ("a flat stone; a flat stone", "a flat stone"),
        ("a path that leads to the to the sea", "a path that leads to the sea"),
        ("the the end of a rope:", "the end of a rope"),
        ("a drink made of made of pears", "a drink made of pears"),
        ("a walk from door to door to sell things", None),
        ("a noise heard again and again and again", None),
        ("a large large-eyed fish that comes in in spring", None),
        ("metres per second per second", None),
        ("a town on the Thames", None),
    ],
)
def test_a_definition_is_mended_only_where_it_repeats_itself_by_mistake(definition, mended):
    assert [edit.definition for edit in found(noun("thing", definition))] == [mended] * bool(mended)


def test_a_parent_that_another_implies_is_redundant_however_far_up_it_is():
    chain = noun("top"), noun("middle", "", "top"), noun("low", "", "middle")
    edits = found(*chain, noun("near", "", "middle", "top"), noun("far", "", "low", "top"))
    assert [(edit.synset, edit.action, edit.target) for edit in edits] == [
        ("near", "remove", "top"),
        ("far", "remove", "top"),
    ]
    assert found(noun("a", "", "b"), noun("b", "", "a"), noun("in a cycle", "", "a", "b")) == []


def test_two_synsets_with_one_definition_merge_into_the_richer_unless_they_are_names_or_a_family():
    text, top = "a small round loaf", noun("bread")
    (copy,) = found(
        top, replace(noun("bap", text, "bread"), members=("bap", "cob")), noun("bap2", text, "bread")
    )
    (sister,) = found(top, noun("bap", text, "bread"), noun("cob", f"{text.capitalize()}.", "bread"))
    assert (copy.synset, copy.target) == ("bap2", "bap")
    assert copy.score > sister.score
    assert found(top, noun("Bath", text, "bread"), noun("Chelsea", text, "bread")) == []
    assert found(top, *(noun(word, text, "bread") for word in ("bap", "cob", "roll"))) == []


@pytest.mark.parametrize("by_table", [False, True])
@pytest.mark.parametrize("verdict", ["accept", "reject"])
def test_what_the_checks_find_is_decided_like_any_edit_and_needs_no_model(
    project, use_store, tmp_path, monkeypatch, verdict, by_table
):
    lion, tiger, cat = (project.base[en(name)].definition for name in ("lion-n", "tiger-n", "cat-n"))
    short_cut = f'<SynsetRelation relType="hypernym" target="{en("mammal-n")}"/>'
    text = (data_folder("lexicons") / "starter-en.xml").read_text(encoding="utf-8").replace(tiger, lion)
    text = text.replace(f"{cat}</Definition>", f"{cat}; {cat}</Definition>{short_cut}")
    (tmp_path / "faulty.xml").write_text(text, encoding="utf-8")
    use_store(tmp_path / "store")
    install(tmp_path / "faulty.xml")
    monkeypatch.setattr("lexenrich.models.engines.open_engine", None)
    with Project(tmp_path / "faulty.db", "starter-en") as faulty:
        faulty.sweep.run(kind=Kind.SAME_DEFINITION)
        edits = faulty.sweep.edits()
        assert [wording.sentence(faulty.view, edit) for edit in edits] == [
            "Remove the direct link from “cat” to “mammal”.",
            f"Reword the definition of “cat” as “{cat}”.",
            "Merge “lion” into “tiger”.",
        ]
        if by_table:
            faulty.sweep.write_table(edits, tmp_path / "edits.tsv")
            fill_in(tmp_path / "edits.tsv", verdict)
            faulty.import_file(tmp_path / "edits.tsv")
        else:
            for edit in edits:
                faulty.sweep.decide(edit, verdict)
        faulty.sweep.run(kind=Kind.SAME_DEFINITION)
        assert faulty.sweep.edits(Selection()) == []
        view = faulty.view
        state = (
            view.hypernyms(en("cat-n")) == (en("feline-n"),),
            view[en("cat-n")].gloss == cat,
            en("lion-n") not in view,
        )
        assert set(state) == {verdict == "accept"}
