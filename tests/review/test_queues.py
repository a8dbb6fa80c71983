import pytest
from sweep_script import asked, en

from lexenrich import Project
from lexenrich.errors import InputError


def names(project, items):
    return [project.view[item.synset].name for item in items]


@pytest.mark.parametrize(
    ("name", "listed", "unlisted"),
    [
        ("no-hypernym", {"swim", "giggle"}, {"whisper", "entity"}),
        ("no-antonym", {"hot", "wet"}, {"big", "scorching"}),
        ("no-manner", {"whisper", "devour"}, {"swim", "sprint", "dog"}),
    ],
)
def test_a_queue_lists_what_lacks_the_link(project, name, listed, unlisted):
    found = set(names(project, project.queue(name)))
    assert listed <= found
    assert not unlisted & found


def test_frequent_words_come_first(project):
    found = names(project, project.queue("no-hypernym"))
    assert found.index("look") < found.index("swim") < found.index("scribble")


def test_an_edit_or_a_mark_takes_an_item_off_and_undo_puts_it_back(project):
    queue = project.queue("no-antonym")
    before = names(project, queue)
    project.decide(en("hot-a"), "antonym", en("cold-a"), "accept")
    project.decide(en("wet-a"), "antonym", en("fast-a"), "reject")
    project.mark(en("ugly-a"), "antonym", "confirm")
    assert set(before) - set(names(project, queue)) == {"hot", "cold", "ugly"}
    assert str(queue.tally()) == f"3 of {len(before)} done"
    project.undo()
    assert queue.tally().done == 2
    reopened = project.queue("no-antonym")
    assert "ugly" in names(project, reopened)
    assert reopened.tally().done == 2


def test_a_skipped_item_waits_until_it_is_decided(project):
    project.mark(en("cat-n"), "synonym", "skip")
    project.decide(en("dog-n"), "synonym", "hound", "skip")
    project.decide(en("dog-n"), "synonym", "cur", "accept")
    assert names(project, project.queue("skipped")) == ["cat", "dog"]
    project.decide(en("cat-n"), "synonym", "puss", "accept")
    assert names(project, project.queue("skipped")) == ["dog"]
    project.decide(en("dog-n"), "synonym", "hound", "reject")
    assert names(project, project.queue("skipped")) == []


def test_a_subtree_goes_depth_first_and_is_settled_by_relation(project):
    project.mark(en("puppy-n"), "hypernym", "confirm")
    assert names(project, project.queue("subtree", en("canine-n"))) == ["canine", "dog", "terrier", "fox"]
    assert "puppy" in names(project, project.queue("subtree", en("canine-n"), "synonym"))


def test_a_list_as_people_save_it_gives_each_synset_once_and_reports_the_unknown(project, tmp_path):
    file = tmp_path / "list.csv"
    file.write_bytes(b"\xef\xbb\xbfDogs\r\n\r\n i46360 \r\nunicorn\r\nhot\r\nbank\r\n")
    queue = project.queue("list", str(file))
    assert names(project, queue) == ["dog", "bank", "bank"]
    assert queue.warnings == ["list.csv, line 4: 'unicorn' is not in the wordnet."]


@pytest.mark.parametrize(
    ("name", "argument"), [("nonesuch", None), ("list", None), ("list", "absent.txt"), ("subtree", None)]
)
def test_a_queue_that_cannot_open_says_so_at_once(project, name, argument):
    with pytest.raises(InputError):
        project.queue(name, argument)


def test_empty_concepts_leave_the_queue_by_a_word_or_a_gap(borrowing, tmp_path):
    with Project(tmp_path / "pt.db", borrowing) as project:
        empty = {project.view[item.synset].name: item.synset for item in project.queue("empty")}
        assert "dog" not in empty
        (tmp_path / "core.tab").write_text("\n".join(["i46360", empty["tiptoe"], empty["impossible"]]))
        queue = project.queue("empty", str(tmp_path / "core.tab"))
        assert names(project, queue) == ["tiptoe", "impossible"]
        project.mark(empty["tiptoe"], "synonym", "gap")
        project.decide(empty["impossible"], "synonym", "impossível", "accept")
        assert str(queue.tally()) == "2 of 2 done"


def test_a_doubtful_queue_is_a_view_of_the_sweep_and_sweeps_only_its_own_part(project, tmp_path):
    queue = project.queue("doubtful-hypernyms")
    assert asked(tmp_path) == []
    assert [item.why for item in queue] == [
        "Move “poodle” from “animal” to “dog”. (88%)",
        "Move “cottage” from “building” to “container”. (55%)",
    ]
    assert {relation for *_, relation in asked(tmp_path)} == {"hypernym"}
    project.mark(en("cottage-n"), "hypernym", "confirm")
    assert str(queue.tally()) == "1 of 2 done"
    assert [item.member for item in project.queue("doubtful-members")] == ["being", "creature"]


def test_what_the_sweep_can_mend_comes_before_the_frequent_words(project):
    before = names(project, project.queue("no-hypernym"))
    project.sweep.run()
    assert names(project, project.queue("no-hypernym")) == ["swim", *(x for x in before if x != "swim")]
    assert before[0] != "swim"


@pytest.mark.parametrize("name", ["doubtful-members", "doubtful-hypernyms", "no-antonym", "skipped"])
def test_a_queue_that_takes_no_file_refuses_one(project, cli, tmp_path, name):
    (tmp_path / "words.txt").write_text("dog")
    assert f"{name} takes no file" in cli("queue", name, "words.txt", fails=True).stderr


def test_a_dispute_over_a_definition_is_in_the_queue_of_conflicts(project, tmp_path):
    project.define(en("hot-a"), "very warm")
    with Project(tmp_path / "other.db", "starter-en", annotator="other") as other:
        other.define(en("hot-a"), "not cold")
    project.import_file(tmp_path / "other.db")
    queue = project.queue("conflicts")
    assert names(project, queue) == ["hot"]
    project.resolve(project.conflicts()[0][0].id)
    assert str(queue.tally()) == "1 of 1 done"
