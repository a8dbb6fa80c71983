import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from lexenrich import LexenrichError, Project, Relation, install
from lexenrich.errors import StoreError

FORMAT_1 = Path(__file__).parent / "data/format-1.db"


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def test_a_file_of_format_1_opens_whole_and_takes_more(starters, tmp_path):
    path = shutil.copy(FORMAT_1, tmp_path)
    with Project(path, annotator="first") as project:
        found = project.decisions()
        assert [
            f"{d.annotator} {d.verdict} {d.edit.action} {d.edit.relation} {d.edit.lemma}" for d in found
        ] == [
            "first accept add synonym hound",
            "first reject add synonym cat",
            "first accept add hypernym mammal",
            "first accept remove hypernym canine",
            "first accept create hyponym collie",
            "first accept add antonym tiny",
            "first accept add manner quietly",
            "first confirm add hypernym ",
            "first skip add synonym ",
            "first accept add synonym puss",
            "second reject add synonym puss",
            "first accept add hypernym cry",
            "second accept add hypernym laugh",
        ]
        hound = found[0]
        assert (hound.note, hound.score, hound.model, hound.ranker) == ("ação", 0.75, "a-model", "a-ranker")
        assert hound.shown == ((None, "hound", 0.75), (None, "cat", 0.25))
        assert project.view.hypernyms("starter-en-fox-n") == ("starter-en-mammal-n",)
        assert project.lookup("collie")[0].examples == ("the collie circled the flock",)
        assert [[d.edit.lemma for d in c] for c in project.conflicts()] == [
            ["puss", "puss"],
            ["laugh", "cry"],
        ]
        assert (project.settings.layer, project.store.probes()[0].body) == (9, {"weights": [0.5]})
        assert Path(path).read_bytes() == FORMAT_1.read_bytes()
        assert project.undo()[0].edit.lemma == "cry"
        project.rename("starter-en-dog-n", "hound", "cur")
    with Project(path) as project:
        assert [d for d in project.decisions() if d in found] == found[:-2] + found[-1:]
        assert (project.view["starter-en-dog-n"].members[-1], sql(path, "PRAGMA user_version")) == (
            "cur",
            [(2,)],
        )


def test_a_file_of_format_1_is_merged_and_survives_a_refused_edit_without_being_written_to(project, tmp_path):
    path = Path(shutil.copy(FORMAT_1, tmp_path))
    path.chmod(0o444)
    assert project.import_file(path).conflicts == 2
    with Project(path) as old:
        assert (old.decisions(), old.view.key) == (project.decisions(), project.view.key)
        with pytest.raises(LexenrichError, match="cycle"):
            old.decide("starter-en-dog-n", "hypernym", "starter-en-puppy-n", "accept")
    assert path.read_bytes() == FORMAT_1.read_bytes()


def test_a_reader_of_a_format_1_file_sees_it_upgraded_by_another(starters, tmp_path):
    path = shutil.copy(FORMAT_1, tmp_path)
    with Project(path) as reader, Project(path) as writer:
        assert reader.lookup("doggo") == []
        writer.decide("starter-en-dog-n", "synonym", "doggo", "accept")
        reader.rename("starter-en-dog-n", "doggo", "doggy")
        assert writer.view["starter-en-dog-n"].members[-1] == "doggy"


def test_a_file_of_format_2_opens_whole_and_takes_more(starters, tmp_path):
    with Project(shutil.copy(FORMAT_1.with_name("format-2.db"), tmp_path), annotator="first") as project:
        view, groups = project.view, project.history()[::-1]
        assert " ".join(group[0].edit.action for group in groups) == (
            "add rename add transfer set set add create create add merge delete add add add"
        )
        dog, puppy, cat, cow, wolf = (
            view[f"starter-en-{x}-n"] for x in ("dog", "puppy", "cat", "cow", "wolf")
        )
        assert (dog.members, puppy.members) == (("hound", "dog", "domestic dog"), ("puppy", "hund"))
        assert (cat.definition, cat.examples[-1]) == ("a small feline", "the cat purred")
        assert (cow.members[-2:], cow.linked("also")) == (("kine", "bossy"), (cat.id,))
        assert (wolf.supersedes, "starter-en-lion-n" in view) == (("starter-en-fox-n",), False)
        murmur = project.lookup("murmur")[-1]
        assert (murmur.lexfile, murmur.frames_of("murmur")) == ("verb.social", ("Somebody ----s",))
        assert [(d.part, d.unreviewed) for d in groups[-3]] == [(1, True), (2, True)]
        assert [[d.verdict for d in conflict] for conflict in project.conflicts()] == [["confirm", "accept"]]
        project.undo()
        assert "caniche" in project.view["starter-en-poodle-n"].members


def test_undo_adds_a_row_and_no_row_can_be_changed(zoo):
    zoo.decide("zoo-dog", "synonym", "doggy", "accept")
    zoo.undo()
    assert sql(zoo.path, "SELECT lemma, kind FROM log JOIN withdrawals USING (grp)") == [("doggy", "undo")]
    for statement in "DELETE FROM log", "UPDATE log SET verdict = 'reject'", "DELETE FROM withdrawals":
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            sql(zoo.path, statement)


def scribble(path):
    content = bytearray(path.read_bytes())
    content[8192:-4096] = b"\xa5" * len(content[8192:-4096])
    path.write_bytes(content)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: path.write_text("my notes\n" * 50), "not a lexenrich project"),
        (lambda path: (path.unlink(), sql(path, "CREATE TABLE log (x)")), "not a lexenrich project"),
        (lambda path: sql(path, "PRAGMA user_version = 3"), "newer lexenrich"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
        (scribble, "damaged"),
    ],
)
def test_a_damaged_foreign_or_newer_file_is_refused_and_untouched(zoo, open_project, spoil, reason):
    zoo.decide("zoo-dog", "synonym", "doggy", "accept")
    zoo.close()
    spoil(zoo.path)
    content = zoo.path.read_bytes()
    with pytest.raises(StoreError, match=reason):
        open_project()
    with pytest.raises(LexenrichError):
        open_project("rui").import_file(zoo.path)
    assert (zoo.path.read_bytes(), list(zoo.path.parent.iterdir())) == (content, [zoo.path])


def test_a_file_deleted_while_open_is_not_silently_written_to(zoo):
    zoo.decide("zoo-dog", "synonym", "doggy", "accept")
    zoo.path.unlink()
    with pytest.raises(StoreError, match="was not saved"):
        zoo.decide("zoo-dog", "synonym", "pooch", "accept")
    assert "pooch" not in zoo.view["zoo-dog"].members


@pytest.mark.parametrize("link", [None, os.symlink, os.link])
def test_an_export_never_overwrites_the_project_file(zoo, tmp_path, link):
    zoo.decide("zoo-dog", "synonym", "doggy", "accept")
    content, output = zoo.path.read_bytes(), tmp_path / "out.tsv" if link else zoo.path
    if link:
        link(zoo.path, output)
    with pytest.raises(LexenrichError, match="is the project file"):
        zoo.export(output, "tsv")
    assert zoo.path.read_bytes() == content


def test_an_export_never_overwrites_a_colleagues_project_file(zoo, open_project):
    rui = open_project("rui")
    rui.decide("zoo-dog", "synonym", "doggy", "accept")
    with pytest.raises(LexenrichError, match="is a database"):
        zoo.export(rui.path, "tsv")
    assert len(open_project("rui").decisions()) == 1


def test_probe_versions_are_numbered_by_relation_and_one_is_live(zoo, open_project):
    for relation, weight in (Relation.HYPERNYM, 1), (Relation.HYPERNYM, 2), (Relation.MANNER, 3):
        zoo.store.add_probe(relation, {"weight": weight}, live=True)
    zoo.store.set_live_probe(Relation.HYPERNYM, 1)
    zoo.store.set_live_probe(Relation.MANNER, None)
    stored = [(p.relation, p.version, p.live, p.body["weight"]) for p in open_project().store.probes()]
    assert stored == [("hypernym", 1, True, 1), ("hypernym", 2, False, 2), ("manner", 1, False, 3)]
    with pytest.raises(LexenrichError, match="no manner probe 2"):
        zoo.store.set_live_probe(Relation.MANNER, 2)


def test_a_project_remembers_its_wordnet_and_refuses_another(open_project):
    open_project(wordnet="zoo:2").mark("i4", "hypernym", "confirm")
    assert open_project(wordnet=None).wordnet == open_project(wordnet="ZOO").wordnet == "zoo:2"
    with pytest.raises(LexenrichError, match=r"on zoo:2, not zoo:1.*lexenrich move zoo:1"):
        open_project(wordnet="zoo:1")


def test_a_new_project_takes_the_obvious_wordnet_or_asks(use_store, zoo_files, tmp_path):
    use_store(tmp_path / "store")

    def chosen():
        with Project(tmp_path / "new.db") as project:
            return project.wordnet, project.uses_starter

    assert chosen() == ("starter-en:1.0", True)
    install(zoo_files["zoo:1"])
    assert chosen() == ("zoo:1", False)
    install(zoo_files["bicho:1"])
    assert chosen() == ("bicho:1", False)
    install(zoo_files["knot:1"])
    with pytest.raises(LexenrichError, match=r"bicho:1, knot:1\. Choose one"):
        chosen()
