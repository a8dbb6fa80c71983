import re

import pytest
from driving import ScriptedRanker, en, suggestion

from lexenrich import Project
from lexenrich.errors import ModelError


async def test_single_keys_accept_reject_skip_and_undo(workbench, path):
    async with workbench() as ui:
        await ui.open("dogs", "3")
        await ui.sees("not created yet")
        await ui.press("a")
        await ui.sees("Created the project file", "✓ accepted")
        with Project(path) as elsewhere:
            assert "hound" in elsewhere.view[en("dog-n")].members
        await ui.press("r", "s", "a", "u")
        await ui.pointed("cur")
        assert ui.decided == [
            "accept dog-n synonym hound",
            "reject dog-n synonym doggie",
            "skip dog-n synonym pupy",
        ]
        assert [line.lemma for line in ui.project.decisions()[0].shown] == [
            "hound",
            "doggie",
            "pupy",
            "cur",
            "wolf",
        ]


@pytest.mark.parametrize("size", [(80, 16), (80, 24), (80, 30), (130, 40)])
async def test_only_what_was_on_show_is_recorded_as_shown_or_rejected_with_the_rest(workbench, size):
    ranker = ScriptedRanker({("cat-n", "synonym"): [suggestion(f"word{n}", 0.6) for n in range(14)]})
    async with workbench(ranker=ranker, size=size) as ui:
        await ui.open("cat", "3")
        await ui.sees("word1", "shows more")
        on_show = re.findall(r"60%  (word\d+)", ui.screen)
        await ui.press("s", "R")
        assert [d.edit.lemma for d in ui.project.decisions(verdict="reject")] == on_show[1:]
        assert [line.lemma for line in ui.project.decisions()[0].shown] == on_show
        await ui.press("+")
        await ui.pointed("word10")


async def test_unlikely_suggestions_are_folded_away_until_asked_for(workbench):
    listed = [suggestion("puss", 0.6), suggestion("mog", 0.2), suggestion("tom", 0.1)]
    ranker = ScriptedRanker({("cat-n", "synonym"): listed, ("fox-n", "synonym"): listed[1:]})
    async with workbench(ranker=ranker) as ui:
        await ui.open("fox", "3")
        await ui.sees("Nothing likely is missing here.", "unlikely (2)")
        await ui.press("a", "R")
        assert ui.decided == []
        await ui.open("cat")
        await ui.sees("puss", "unlikely (2)")
        assert "mog" not in ui.screen
        await ui.press("R")
        assert [(d.edit.lemma, len(d.shown)) for d in ui.project.decisions()] == [("puss", 1)]
        await ui.press("+")
        await ui.pointed("mog")
        await ui.press("a")
        await ui.open("dog")
        await ui.press("u")
        await ui.pointed("mog")


@pytest.mark.parametrize("size", [(40, 5), (40, 10), (20, 24), (1, 1)])
async def test_a_terminal_too_small_for_the_list_decides_nothing(workbench, size):
    async with workbench() as ui:
        await ui.open("dog", "3")
        await ui.press("r")
        await ui.pilot.resize_terminal(*size)
        await ui.press("a", "R")
        assert ui.decided == ["reject dog-n synonym hound"]
        assert size == (1, 1) or ("Enlarge the terminal" in ui.screen and "doggie" not in ui.screen)
        await ui.pilot.resize_terminal(40, 16)
        await ui.pointed("doggie")
        await ui.press("a")
        assert ui.decided[1:] == ["accept dog-n synonym doggie"]


@pytest.mark.parametrize(
    ("answer", "parents"),
    [("y", ["friend-n"]), ("n", ["animal-n"]), ("b", ["animal-n", "friend-n"]), ("escape", ["animal-n"])],
)
async def test_a_second_hypernym_asks_whether_to_add_or_replace(workbench, answer, parents):
    async with workbench(start="poodle") as ui:
        await ui.ranked()
        await ui.press("down", "a")
        await ui.sees("now   7%  animal", "new  60%  friend", "in place of “animal”")
        await ui.press(answer)
        assert ui.project.view.hypernyms(en("poodle-n")) == tuple(map(en, parents))


async def test_a_link_made_redundant_is_dropped_only_on_the_curators_word(workbench):
    async with workbench(start="poodle") as ui:
        await ui.ranked()
        await ui.press("a")
        await ui.sees("Redundant with the new link", "“poodle” under “animal”")
        assert ui.decided == []
        await ui.press("r")  # which means reject, and so must not accept
        assert ui.decided == []
        await ui.press("y")
        assert ui.decided == ["accept poodle-n hypernym dog-n", "remove poodle-n hypernym animal-n"]
        await ui.press("u")
        assert ui.decided == []


async def test_a_cycle_is_refused_with_its_reason_and_creates_no_file(workbench, path):
    async with workbench(start="dog") as ui:
        await ui.press("w")
        await ui.enter("puppy")
        await ui.sees("✗", "cycle")
    assert not path.exists()


async def test_one_key_switches_the_sense_that_is_accepted(workbench):
    async with workbench(start="poodle") as ui:
        await ui.ranked()
        await ui.press("down", "down")
        await ui.sees("sense 1 of 2")
        await ui.press("right")
        await ui.sees("sense 2 of 2", "not scored")
        await ui.press("a", "b")
        assert ui.decided == ["accept poodle-n hypernym bank-2-n"]


async def test_keys_typed_ahead_reach_the_search_box_and_decide_nothing(workbench):
    async with workbench() as ui:
        await ui.open("dog", "3")
        await ui.burst(*"/starx", "backspace", "e", "enter", "3")
        assert (ui.page.synset.id, ui.page.query.relation) == (en("stare-v"), "synonym")
        assert ui.decided == []


async def test_a_verdict_pressed_before_its_list_was_on_screen_is_dropped(workbench):
    ranker = ScriptedRanker()
    async with workbench(start="dog", ranker=ranker) as ui:
        await ui.until(
            lambda: (
                len({q.relation for q in ranker.asked}) == 4
                and ui.app.workbench.navigation.suggester.idle.is_set()
            )
        )
        await ui.burst("3", "a")
        await ui.sees("decided nothing", "hound")
        assert ui.decided == []


async def test_keys_answer_while_a_list_is_awaited_and_its_arrival_leaves_the_cursor_alone(workbench):
    ranker = ScriptedRanker()
    ranker.gate.clear()
    async with workbench(start="poodle", ranker=ranker) as ui:
        await ui.sees("loading models")
        await ui.press("a", "up")
        await ui.pointed("animal")
        ranker.gate.set()
        await ui.sees("82%")
        await ui.pointed("animal")
        assert ui.decided == []


async def test_a_provisional_list_says_so_and_stays_until_asked_to_change(workbench):
    ranker = ScriptedRanker()
    ranker.index.clear()
    async with workbench(start="poodle", ranker=ranker) as ui:
        await ui.sees("provisional", "indexing 25%")
        ranker.script["poodle-n", "hypernym"] = [suggestion("terrier-n", 0.9)]
        ranker.index.set()
        await ui.sees("index ready")
        await ui.pointed("dog")
        await ui.press("ctrl+r")
        await ui.pointed("terrier")


async def test_without_a_model_the_curator_still_browses_and_records_typed_edits(workbench):
    ranker = ScriptedRanker(error=ModelError("No model called bert-x. Check the name."))
    async with workbench(ranker=ranker) as ui:
        await ui.open("dog", "3")
        await ui.sees("No model called bert-x")
        await ui.press("w")
        await ui.enter("hound")
        assert ui.decided == ["accept dog-n synonym hound"]
        ranker.error = None
        await ui.press("ctrl+r")
        await ui.sees("doggie")


async def test_a_decision_that_cannot_be_written_is_not_confirmed(workbench, path):
    async with workbench() as ui:
        await ui.open("dog", "3")
        path.parent.rename(path.parent.with_name("moved"))
        await ui.press("a")
        await ui.sees("was not saved")
        await ui.pointed("hound")
        assert "accepted" not in ui.screen


async def test_a_note_goes_to_the_decision_just_made(workbench):
    async with workbench() as ui:
        await ui.open("dog", "3")
        await ui.press("r", "N")
        await ui.enter("only hunting dogs")
        assert [(d.edit.lemma, d.note) for d in ui.project.decisions()] == [("hound", "only hunting dogs")]


async def test_undo_returns_to_the_decision_that_it_takes_back(workbench):
    async with workbench() as ui:
        await ui.open("hot", "4")
        await ui.press("a")
    async with workbench(start="dog") as ui:
        await ui.press("u")
        await ui.pointed("hot ↔ cold")
        assert ui.decided == []


async def test_an_empty_concept_is_reached_by_its_english_word_and_gets_a_word_or_a_gap(workbench, borrowing):
    async with workbench(borrowing) as ui:
        await ui.open("tiptoe")
        await ui.sees("[tiptoe]", "No words in this language yet", "no word")
        await ui.press("g")
        await ui.sees("No word for this")
        await ui.open("impossible")
        await ui.press("w")
        await ui.enter("impossível")
        assert [(d.verdict, d.edit.lemma) for d in ui.project.decisions()] == [
            ("gap", ""),
            ("accept", "impossível"),
        ]
        assert ui.project.lookup("impossivel")[0].english == ("impossible",)


async def test_a_conflict_is_shown_and_resolved(workbench, path):
    for annotator, verdict in ("first", "accept"), ("second", "reject"):
        with Project(path, "starter-en", annotator=annotator) as project:
            project.decide(en("dog-n"), "synonym", "hound", verdict)
    async with workbench(start="cat") as ui:
        await ui.press("W", "8")
        await ui.sees("Conflict (C resolves it)", "0 of 1 done")
        await ui.press("C", "1")
        await ui.sees("1 of 1 done")
        assert ui.project.conflicts() == []
        assert "hound" in ui.project.view[en("dog-n")].members
