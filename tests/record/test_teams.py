import shutil

import pytest

from lexenrich import LexenrichError, RuleError
from lexenrich.rules import holds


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


def edit(line):
    """`edit("rename zoo-dog hound cur")` is that call, with underscores for spaces."""
    name, *arguments = line.split()
    return lambda project: getattr(project, name)(*(word.replace("_", " ") for word in arguments))


CLASHES = [
    ("decide i6 synonym lobo accept", "mark i6 synonym gap"),
    ("mark bicho-dog synonym confirm", "remove bicho-dog synonym cão"),
    ("mark bicho-dog hypernym confirm", "reverse bicho-dog i3"),
    ("create caniche bicho-dog um_cão", "create caniche bicho-dog outro_cão"),
    ("define bicho-dog um_cão", "define bicho-dog outro_cão"),
    ("rename bicho-dog cão cachorro", "rename bicho-dog cão perro"),
    ("rename bicho-dog cão cachorro", "remove bicho-dog synonym cão"),
    ("rename bicho-dog cão cachorro", "decide bicho-dog synonym cachorro reject"),
    ("example bicho-dog ladra", "delete bicho-dog"),
    ("define bicho-dog um_cão", "merge bicho-dog i6"),
    ("decide bicho-dog synonym cachorro accept", "decide bicho-dog synonym cachorro reject"),
]


@pytest.mark.parametrize("names", [("ana", "rui"), ("login", "login")], ids=" and ".join)
@pytest.mark.parametrize(("first", "second"), CLASHES + [pair[::-1] for pair in CLASHES])
def test_decisions_of_any_kinds_that_cannot_both_stand_conflict_until_one_is_chosen(
    open_project, names, first, second
):
    one, other = (open_project(name, f"file-{n}", "bicho") for n, name in enumerate(names))
    ours = edit(first)(one)
    theirs, wanted = edit(second)(other), other.view.key
    assert one.import_file(other.path).conflicts == 1
    (conflict,) = one.conflicts()
    assert {d.group for d in conflict} == {ours[0].group, theirs[0].group}
    assert (one.view.key, bool(one.why_conflict(conflict))) == (one.base.key, True)

    one.resolve(next(d.id for d in conflict if d.group == theirs[0].group))
    other.import_file(one.path)
    assert [(project.view.key, project.conflicts()) for project in (one, other)] == [(wanted, [])] * 2
    one.undo()
    assert one.conflicts() == [conflict]
    one.undo(ours[0].group)
    assert (one.view.key, one.conflicts()) == (wanted, [])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("mark i6 synonym gap", "decide i6 synonym lobo accept"),
        ("mark bicho-dog synonym confirm", "remove bicho-dog synonym cão"),
        ("define bicho-dog um_cão", "define bicho-dog outro_cão"),
        ("decide bicho-dog synonym perro accept", "remove bicho-dog synonym perro"),
        ("example bicho-dog ladra", "delete bicho-dog"),
    ],
)
def test_an_edit_made_in_sight_of_a_colleagues_is_no_conflict(open_project, first, second):
    ana, rui = (open_project(name, wordnet="bicho") for name in ("ana", "rui"))
    edit(first)(ana)
    rui.import_file(ana.path)
    edit(second)(rui)
    seen = rui.view.key
    assert (ana.import_file(rui.path).conflicts, ana.view.key) == (0, seen)
    assert [holds(ana.view, d.edit) == d.wants for d in ana.history()[0][:1]] == [True]


@pytest.mark.parametrize("line", ["rename zoo-dog hound cur", "merge zoo-wolf zoo-dog", "delete zoo-dog"])
def test_colleagues_who_make_the_same_edit_agree(ana, rui, line):
    for project in ana, rui:
        edit(line)(project)
    assert (ana.import_file(rui.path).conflicts, ana.view.key) == (0, rui.view.key)


def test_what_rests_on_a_disputed_edit_waits_for_it(ana, rui):
    new = ana.create("poodle", "zoo-dog", "a curly dog")[0]
    ana.example(new.edit.target, "she clips her poodle")
    rui.create("poodle", "zoo-dog", "a clipped dog")
    assert ana.import_file(rui.path).conflicts == 2
    ana.resolve(new.id)
    assert (ana.lookup("poodle")[0].examples, ana.conflicts()) == (("she clips her poodle",), [])


def test_a_clash_is_still_one_in_a_new_edition(ana, rui):
    ana.mark("zoo-dog", "synonym", "confirm")
    rui.remove("zoo-dog", "synonym", "hound")
    ana.import_file(rui.path)
    ana.move_to("zoo:2")
    assert (len(ana.conflicts()), "hound" in ana.view["zoo-2-dog"].members) == (1, True)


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
    with pytest.raises(LexenrichError, match="move that project to zoo:1"):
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


def test_a_note_on_a_colleagues_edit_points_to_it_and_leaves_it_theirs_to_take_back(ana, rui):
    (made,) = rui.decide("zoo-dog", "synonym", "cur", "accept")
    ana.import_file(rui.path)
    (noted,) = ana.revise(made.id, note="rare")
    assert (noted.follows, noted.supersedes, ana.conflicts()) == ((made.id,), (), [])
    rui.import_file(ana.path)
    assert rui.decide("zoo-dog", "synonym", "cur", "reject")[0].supersedes == (made.id,)
