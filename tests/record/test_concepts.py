"""A decision stays on its concept, whatever becomes of the ids, and a synset is found however it is named."""

import pytest
from zoo import ZOO, write_lexicon

from lexenrich import LexenrichError, Project, install
from lexenrich.records import Lexicon, Synset
from lexenrich.wordnet.view import View


@pytest.fixture
def reinstall(use_store, tmp_path):
    """Installs zoo:1 in a store of the test's own, with `change` made to the text of its file."""
    use_store(tmp_path / "store")

    def add(change=lambda text: text, synsets=ZOO):
        file = write_lexicon(tmp_path, "zoo", "1", synsets)
        file.write_text(change(file.read_text("utf-8")), "utf-8")
        install(file, replace=True)

    add()
    return add


def swap(text):
    return text.replace('"zoo-dog"', '"X"').replace('"zoo-cat"', '"zoo-dog"').replace('"X"', '"zoo-cat"')


def test_decisions_follow_their_concepts_when_the_ids_are_swapped(reinstall, cli, tmp_path):
    cli("decide", "zoo-dog", "synonym", "doggy", "accept")
    cli("rename", "zoo-cat", "cat", "puss")  # cat has no ILI
    reinstall(swap)
    assert "has other content than this project was made on. Carried over: 2" in cli("status").stderr
    assert cli("status").stderr == ""
    with Project(tmp_path / "lexenrich.db") as project:
        assert project.view["zoo-cat"].members == ("dog", "hound", "doggy")
        assert project.view["zoo-dog"].members == ("puss",)
        project.undo()
    reinstall()
    with Project(tmp_path / "lexenrich.db") as project:
        assert (project.view["zoo-dog"].members[-1], project.view["zoo-cat"].members) == ("doggy", ("cat",))


def test_a_decision_on_a_concept_that_has_gone_is_listed_and_returns_with_it(reinstall, cli):
    cli("decide", "zoo-wolf", "synonym", "lobo", "accept")
    reinstall(synsets={name: entry for name, entry in ZOO.items() if name != "wolf"})
    for _ in range(2):
        assert '"wolf" (zoo-wolf) is not in zoo:1' in cli("check").stdout
    reinstall()
    assert "wolf, lobo" in cli("show", "zoo-wolf").stdout
    assert cli("check").stdout == "No rule is broken.\n"


def test_a_colleagues_file_made_on_other_content_is_merged_by_concept(reinstall, tmp_path):
    with Project(tmp_path / "rui.db", "zoo") as rui:
        rui.decide("zoo-dog", "synonym", "doggy", "accept")
    reinstall(swap)
    with Project(tmp_path / "ana.db", "zoo") as ana:
        ana.import_file(rui.path)
        assert [synset.members for synset in ana.lookup("doggy")] == [("dog", "hound", "doggy")]


def test_a_project_that_is_open_while_another_carries_it_over_saves_nothing(reinstall, tmp_path):
    with Project(tmp_path / "team.db", "zoo") as ana:
        ana.decide("zoo-dog", "synonym", "doggy", "accept")
        reinstall(swap)
        with Project(ana.path) as rui:
            assert rui.decisions()[0].edit.source == "zoo-cat"
        with pytest.raises(LexenrichError, match="was replaced"):
            ana.decide("zoo-dog", "synonym", "cur", "accept")


def test_a_project_moves_to_its_own_export_and_keeps_what_it_did_since(reinstall, cli, tmp_path):
    with Project(tmp_path / "lexenrich.db", "zoo") as project:
        made = project.create("poodle", "zoo-dog", "a dog")[0]
        project.rename("zoo-dog", "hound", "cur")
        project.merge("zoo-wolf", "zoo-canine")
        project.delete("zoo-shout")
        project.export(tmp_path / "mine.xml", "lmf-full")
        (edition,) = install(tmp_path / "mine.xml")
        project.define(made.edit.target, "a curly dog")
        moved = project.move_to(edition.specifier)
        assert ([d.edit.action for d in moved.already], moved.left, moved.held) == (
            ["add", "rename", "merge", "delete"],
            (),
            (),
        )
        assert [synset.definition for synset in project.lookup("poodle")] == ["a curly dog"]
        assert project.check().left_behind == ()
    assert "changes nothing" not in cli("undo").stdout
    assert "itself is so" in cli("undo", made.group).stdout


ENGLISH = View.of(
    Lexicon("oewn", "1", "en"),
    [
        Synset("oewn-00000001-n", "n", ("one",), ili="i1"),
        Synset("oewn-00000002-s", "a", ("two",), ili="i2"),
        Synset("oewn-00000003-n", "n", ("three",), ili="i2"),
    ],
)
BORROWING = View.of(
    Lexicon("omw-pt", "1", "pt", pivot="omw-en:1"),
    [
        Synset("omw-pt-00000001-n", "n", ("um",), ili="i1", english_id="omw-en-00000001-n"),
        Synset("i2", "a", ili="i2", english_id="omw-en-00000002-s"),
    ],
)


@pytest.mark.parametrize(
    ("view", "name", "id"),
    [
        (ENGLISH, " 00000001-N", "oewn-00000001-n"),
        (ENGLISH, "ewn-00000001-n", "oewn-00000001-n"),
        (ENGLISH, "oewn-00000002-a", "oewn-00000002-s"),
        (ENGLISH, "omw-en-00000001-n", None),  # the same offset is another concept there
        (ENGLISH, "00000001-v", None),
        (BORROWING, "00000001-n", "omw-pt-00000001-n"),
        (BORROWING, "omw-en-00000001-n", "omw-pt-00000001-n"),
        (BORROWING, "00000002-a", "i2"),
        (BORROWING, "omw-en-00000002-s", "i2"),
        (BORROWING, "oewn-00000001-n", None),
    ],
)
def test_a_synset_is_found_as_curators_write_it(view, name, id):
    assert getattr(view.find(name), "id", None) == id


def test_an_ili_that_two_synsets_claim_names_both():
    with pytest.raises(LexenrichError, match=r'"two" \(oewn-00000002-s\) and "three"'):
        ENGLISH.resolve("i2")


@pytest.mark.parametrize("word", ["hunting_dog", "hunting\u00a0dog", "hunt\u200bing dog\ufeff"])
def test_a_member_has_one_spelling(zoo, word):
    zoo.decide("zoo-dog", "synonym", word, "accept")
    with pytest.raises(LexenrichError, match="already has"):
        zoo.decide("zoo-dog", "synonym", "hunting dog", "accept")


@pytest.mark.parametrize("word", ["queixar se", "Queixar-se", "queixarse"])
def test_a_twin_in_case_or_hyphen_is_pointed_out(run, word):
    assert "also has" not in run("decide zoo-speak synonym queixar-se accept").stderr
    assert 'also has "queixar-se"' in run("decide zoo-speak synonym", word, "accept").stderr
