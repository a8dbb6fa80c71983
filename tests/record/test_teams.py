import shutil

import pytest

from lexenrich import LexenrichError, RuleError


@pytest.fixture
def ana(open_project):
    return open_project("ana")


@pytest.fixture
def rui(open_project):
    return open_project("rui")


def test_a_merge_brings_decisions_and_later_undos_and_twice_changes_nothing(ana, rui):
    rows = rui.decide("zoo-dog", "synonym", "doggy", "accept", note="informal")
    assert ana.import_file(rui.path).added == 1
    content = ana.path.read_bytes()
    assert ana.import_file(rui.path).added == 0
    assert (ana.decisions(), ana.path.read_bytes()) == (rows, content)
    rui.undo()
    assert ana.import_file(rui.path).undone == 1
    assert ana.view["zoo-dog"].members == ("dog", "hound")


@pytest.mark.parametrize(("winner", "parent"), [("ana", "zoo-pet"), ("rui", "zoo-canine")])
def test_a_disputed_replacement_is_held_whole_until_someone_resolves_it(ana, rui, tmp_path, winner, parent):
    ana.decide("zoo-dog", "hypernym", "zoo-pet", "accept", replace=["zoo-canine"])
    rui.decide("zoo-pet", "hyponym", "zoo-dog", "reject")
    assert ana.import_file(rui.path).conflicts == 1
    assert ana.view.hypernyms("zoo-dog") == ("zoo-canine",)
    assert ana.export(tmp_path / "out.tsv", "tsv").written == 0

    (conflict,) = ana.conflicts()
    ana.resolve(next(d.id for d in conflict if d.annotator == winner))
    rui.import_file(ana.path)
    for project in ana, rui:
        assert (project.view.hypernyms("zoo-dog"), project.conflicts()) == ((parent,), [])
    ana.undo()
    assert ana.conflicts() == [conflict]


@pytest.mark.parametrize(("winner", "child"), [("ana", "zoo-shout"), ("rui", "zoo-speak")])
def test_edits_that_break_a_rule_only_together_become_a_conflict(ana, rui, winner, child):
    ana.decide("zoo-shout", "hypernym", "zoo-speak", "accept")
    rui.decide("zoo-speak", "hypernym", "zoo-shout", "accept")
    ana.import_file(rui.path)
    (conflict,) = ana.conflicts()
    assert ([d.annotator for d in conflict], ana.check().violations) == (["rui", "ana"], ())
    assert "cycle" in ana.why_conflict(conflict)
    ana.resolve(next(d.id for d in conflict if d.annotator == winner))
    assert [id for id in ("zoo-shout", "zoo-speak") if ana.view.hypernyms(id)] == [child]
    assert ana.conflicts() == []


def test_colleagues_who_create_the_same_synset_get_one(ana, rui):
    ana.create("poodle", "zoo-dog")
    rui.create("poodle", "zoo-dog", "a curly dog")
    rui.create("pug", "zoo-dog")
    ana.import_file(rui.path)
    assert [s.definition for s in ana.lookup("poodle") + ana.lookup("pug")] == ["a curly dog", ""]


def test_kappa_is_the_textbooks_and_a_resolution_does_not_inflate_it(ana, rui):
    # 4 both yes, 1 and 2 split, 3 both no: observed .7, expected .5 * .6 + .5 * .4 = .5, so kappa is .4.
    for number, pair in enumerate(["aa"] * 4 + ["ar"] + ["ra"] * 2 + ["rr"] * 3 + ["as"]):
        for project, letter in zip((ana, rui), pair, strict=True):
            verdict = {"a": "accept", "r": "reject", "s": "skip"}[letter]
            project.decide("zoo-dog", "synonym", f"word {number}", verdict)
    ana.import_file(rui.path)
    ana.resolve(ana.conflicts()[0][1].id)
    (pair,) = ana.status().agreement
    assert (pair.annotators, pair.items, pair.agreed, pair.kappa) == (
        ("ana", "rui"),
        10,
        7,
        pytest.approx(0.4),
    )
    assert ana.status().conflicts == 2


def test_two_annotators_in_one_file_see_and_are_checked_against_each_other(open_project):
    ana, rui = open_project("ana", "team"), open_project("rui", "team")
    assert rui.view.hypernyms("zoo-shout") == ()
    ana.decide("zoo-shout", "hypernym", "zoo-speak", "accept")
    with pytest.raises(RuleError, match="cycle"):
        rui.decide("zoo-speak", "hypernym", "zoo-shout", "accept")
    with pytest.raises(LexenrichError, match="rui has nothing to undo"):
        rui.undo()
    rui.decide("zoo-shout", "hypernym", "zoo-speak", "accept")
    assert ana.status().agreement[0].kappa is None
    rui.decide("zoo-shout", "hypernym", "zoo-whisper", "accept", replace=["zoo-speak"])
    assert (ana.view.hypernyms("zoo-shout"), ana.conflicts()) == (("zoo-whisper",), [])


def test_a_copy_of_the_one_file_has_everything_while_it_is_open(ana, open_project, tmp_path):
    rows = ana.decide("zoo-dog", "synonym", "doggy", "accept")
    assert [path.name for path in tmp_path.iterdir()] == ["ana.db"]
    shutil.copy(ana.path, tmp_path / "copy.db")
    assert open_project("rui", "copy", wordnet=None).decisions() == rows


def test_a_project_on_another_wordnet_is_not_merged(ana, open_project):
    other = open_project("rui", wordnet="zoo:2")
    other.mark("i4", "hypernym", "confirm")
    with pytest.raises(LexenrichError, match="move that project to zoo:1|lexenrich move zoo:1"):
        ana.import_file(other.path)


def test_a_move_follows_ilis_and_senses_reports_the_rest_and_loses_nothing(ana, open_project):
    ana.decide("zoo-cat", "synonym", "puss", "accept")  # cat has no ILI
    ana.decide("zoo-dog", "synonym", "doggy", "accept")  # the new edition has it
    ana.decide("zoo-wolf", "hypernym", "zoo-pet", "accept", replace=["zoo-canine"])  # wolf is gone
    ana.decide("zoo-dog", "hypernym", "zoo-pet", "accept")  # pet is now under puppy
    new = ana.create("manx", "zoo-cat", "a cat with no tail")[0].edit.target
    before, bystander = (ana.decisions(), ana.view.key), open_project("rui", "ana")

    moved = ana.move_to("zoo:2")
    assert [d.edit.lemma for d in moved.already] == ["doggy"]
    assert [reason for _, reason in moved.left] == ['"wolf" (zoo-wolf) is not in zoo:2.'] * 2
    assert [(d.edit.source, "cycle" in reason) for d, reason in moved.held] == [("zoo-2-dog", True)]
    reopened = open_project(wordnet=None)
    assert (reopened.wordnet, reopened.view["zoo-2-cat"].members) == ("zoo:2", ("cat", "puss"))
    assert (reopened.view.hypernyms(new), reopened.check().violations) == (("zoo-2-cat",), ())
    with pytest.raises(LexenrichError, match=r"not saved.*now a project on zoo:2"):
        bystander.mark("zoo-dog", "hypernym", "confirm")

    later = ana.decide("zoo-2-icy", "synonym", "frosty", "reject")[0]
    ana.move_to("zoo:1")
    *kept, last = ana.decisions()
    assert ((kept, ana.view.key), last.id, last.edit.source) == (before, later.id, "zoo-icy")
