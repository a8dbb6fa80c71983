"""Best first, bulk review and missing words."""

import pytest
from driving import ScriptedRanker, ScriptedSweep, en, suggestion

from lexenrich import Project
from lexenrich.records import Action, Edit, Relation
from lexenrich.review.proposals import Kind, ProposedEdit
from lexenrich.review.sweep import SweepStatus
from lexenrich.tui.review.drawing import draw_edit


def member(name, word, score, **more):
    return ProposedEdit(Kind.MISSING_MEMBER, en(name), Relation.SYNONYM, "add", word, score=score, **more)


PROPOSED = [
    ProposedEdit(
        Kind.WRONG_PARENT,
        en("poodle-n"),
        Relation.HYPERNYM,
        "add",
        "dog",
        en("dog-n"),
        (en("animal-n"),),
        0.98,
        "Its definition calls it a dog.",
    ),
    ProposedEdit(Kind.WRONG_MEMBER, en("animal-n"), Relation.SYNONYM, "remove", "creature", score=0.9),
    member("swim-v", "bathe", 0.8),
    ProposedEdit(
        Kind.MISSING_CONCEPT,
        en("boat-n"),
        Relation.HYPONYM,
        "create",
        "kayak",
        score=0.7,
        meaning="A small boat.",
    ),
]


@pytest.fixture
def reviewing(workbench):
    return lambda proposed=PROPOSED, **more: workbench(ranker=ScriptedRanker(proposed=proposed), **more)


async def test_best_first_is_offered_first_and_one_key_decides_each_edit(reviewing):
    async with reviewing() as ui:
        await ui.pointed("Best first")
        await ui.press("enter")
        await ui.pointed("Move “poodle” from “animal” to “dog”.")
        await ui.sees(
            "a clever dog", "an organism that feeds", "a tame canine", "Its definition calls it a dog."
        )
        await ui.press("a", "r", "s")
        await ui.pointed("Create the noun “kayak”")
        await ui.press("a")
        await ui.sees("To read, not to copy: A small boat.")
        await ui.enter("a narrow boat")
        await ui.enter()
        await ui.pointed("bathe")
        view = ui.project.view
        assert view.hypernyms(en("poodle-n")) == (en("dog-n"),)
        assert "creature" in view[en("animal-n")].members
        assert ui.project.lookup("kayak")[0].definition == "a narrow boat"
        await ui.press("u", "u", "u")
        await ui.pointed("Remove “creature”")


async def test_a_verdict_typed_ahead_decides_no_edit_unseen(reviewing):
    async with reviewing(start="cat") as ui:
        await ui.press("B")
        await ui.pointed("poodle")
        await ui.burst("r", "a")
        await ui.sees("decided nothing")
        assert ui.decided == ["reject poodle-n hypernym dog-n"]


async def test_the_sweep_waits_for_the_index_and_the_list_fills_by_itself(workbench):
    ranker = ScriptedRanker(proposed=PROPOSED)
    ranker.index.clear()
    async with workbench(start="cat", ranker=ranker) as ui:
        await ui.press("B", "a")
        await ui.sees("The sweep starts once", "indexing 25%")
        ranker.index.set()
        await ui.pointed("poodle")
        assert ui.decided == []


@pytest.mark.parametrize(
    ("presses", "listed"),
    [(("p", "v"), ["bathe"]), (("t", *"animal", "enter"), ["dog", "creature"]), (("e", "2"), ["kayak"])],
)
async def test_the_list_is_narrowed_and_widened_again(reviewing, presses, listed):
    async with reviewing(start="cat") as ui:
        await ui.press("B")
        await ui.pointed("poodle")
        await ui.press("/", presses[0])
        await ui.sees("Which kind" if presses[0] == "e" else "Only the edits")
        await ui.press(*presses[1:])
        assert [edit.lemma for edit in ui.app.screen.rows.items] == listed
        await ui.press("/", "x")
        assert len(ui.app.screen.rows.items) == len(PROPOSED)


async def test_an_edit_opens_its_synset_with_the_cursor_on_it_and_the_review_is_resumed(reviewing):
    async with reviewing(start="cat") as ui:
        await ui.press("B")
        await ui.pointed("poodle")
        await ui.press("down", "enter")
        await ui.pointed("now       creature")
        await ui.press("x", "B")
        await ui.pointed("poodle")
        assert "Remove “creature”" not in ui.screen
    async with reviewing() as ui:
        await ui.pointed("Move “poodle”")


async def test_a_sample_is_judged_and_the_rest_accepted_as_one_group(reviewing):
    proposed = [member("dog-n", f"word{n}", 0.95) for n in range(40)] + [member("cat-n", "puss", 0.5)]
    async with reviewing(proposed, start="cat") as ui:
        await ui.press("B")
        await ui.pointed("word")
        await ui.press("A")
        await ui.sees("41  Missing member")
        await ui.press("1", "enter")
        await ui.sees("40 edits", "30 to judge")
        await ui.press("A")
        await ui.sees("Judge the sample first")
        await ui.press(*"rrr", *"a" * 27)
        await ui.sees("27 of 30 accepted: 90% (95% interval 74% to 97%)")
        await ui.press("A")
        await ui.sees("Accept the other 10 unseen?", "from 0 to 3")
        await ui.press("y")
        await ui.sees("10 edits accepted unreviewed")
        await ui.pointed("puss")
        assert len(ui.project.view[en("dog-n")].members) == 2 + 37
        await ui.press("u")
        assert len(ui.project.view[en("dog-n")].members) == 2 + 27


async def test_the_list_leaves_as_a_table(reviewing, path):
    async with reviewing(start="cat") as ui:
        await ui.press("B")
        await ui.pointed("poodle")
        await ui.press("X", "enter")
        await ui.sees("Edits written to best-edits.tsv: 4.")
    assert "kayak" in path.with_name("best-edits.tsv").read_text("utf-8")


async def test_the_missing_words_of_a_text_join_a_synset_or_are_placed(workbench, path):
    text = "The pooch saw the kayak. A pooch is a dog. My pooch swims. The kayak is a boat."
    path.with_name("mine.txt").write_text(text)
    ranker = ScriptedRanker({("kayak", "hypernym"): [suggestion("boat-n", 0.8)]})
    async with workbench(start="cat", ranker=ranker) as ui:
        await ui.press("W", "m")
        await ui.enter("absent.txt")
        await ui.sees("That did not work.", "✗")
        await ui.press("escape", "W", "m")
        await ui.enter("mine.txt")
        await ui.pointed("3  pooch")
        await ui.sees("A pooch is a dog.")
        await ui.press("w")
        await ui.enter("dog")
        await ui.sees("✓ added  pooch")
        await ui.pointed("kayak")
        await ui.press("enter")
        await ui.sees("Place a word", "The kayak is a boat.")
        await ui.enter("a narrow boat")
        await ui.press("enter", "enter")
        await ui.pointed("80%  boat")
        await ui.press("a", "y")
        await ui.sees("✓ added  kayak")
        assert ui.project.lookup("pooch")[0].id == en("dog-n")
        assert ui.project.lookup("kayak")[0].linked("hypernym") == (en("boat-n"),)


async def test_each_synset_of_an_edit_is_shown_with_its_part_and_its_place(reviewing):
    merge = ProposedEdit(Kind.SAME_DEFINITION, en("knife-n"), None, "remove", "knife", en("cat-n"), score=0.5)
    async with reviewing(start="dog") as ui:
        await ui.press("B")
        await ui.sees("from  animal", "to  dog")
        drawn = "\n".join(part.plain for part in draw_edit(ui.project.view, merge, 60, 13))
    assert "Two synsets with one definition  50%" in drawn
    assert "into  cat" in drawn
    assert "↑ artifact" in drawn
    assert "↑ feline › mammal" in drawn


async def test_a_redundant_link_is_shown_beside_the_parent_that_stays(reviewing):
    edit = ProposedEdit(
        Kind.REDUNDANT_PARENT, en("poodle-n"), Relation.HYPERNYM, "remove", "animal", en("animal-n")
    )
    async with reviewing([], start="dog") as ui:
        view = ui.project.view.apply([Edit(Action.ADD, Relation.HYPERNYM, en("poodle-n"), en("dog-n"))])
        drawn = "\n".join(part.plain for part in draw_edit(view, edit, 78, 13))
    assert "keep  dog" in drawn
    assert "drop  animal" in drawn


def test_a_rewording_marks_what_it_drops_and_a_portuguese_synset_has_its_english(borrowing, tmp_path):
    with Project(tmp_path / "lexenrich.db", borrowing) as project:
        (dog,) = project.lookup("cão")
        edit = ProposedEdit(Kind.MALFORMED_DEFINITION, dog.id, None, "rename", definition=dog.gloss[:-1])
        drawn = draw_edit(project.view, edit, 200, 13)
    assert any("[dog, domestic dog]" in part.plain for part in drawn)
    marked = [x.plain[span.start : span.end] for x in drawn for span in x.spans if "reverse" in span.style]
    assert marked == [dog.gloss[-1]]


async def test_a_proposed_spelling_is_not_pointed_out_as_a_twin(reviewing):
    async with reviewing([member("dog-n", "domestic-dog", 0.9)], start="cat") as ui:
        await ui.press("B")
        await ui.pointed("domestic-dog")
        await ui.press("a")
        await ui.sees("Saved")
        assert "differs little" not in ui.screen


async def test_an_unfinished_sweep_is_never_shown_as_whole(reviewing, monkeypatch):
    monkeypatch.setattr(ScriptedSweep, "start", lambda self: None)
    monkeypatch.setattr(ScriptedSweep, "status", lambda self: SweepStatus(5, 5, False, True, planned=False))
    async with reviewing(start="cat") as ui:
        await ui.press("B")
        await ui.sees("sweeping")
        assert "100%" not in ui.screen
