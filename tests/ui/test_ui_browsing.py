import os
import random
import select
import subprocess
import sys
import threading
from itertools import islice
from pathlib import Path
from unittest.mock import Mock

import pytest
from driving import ScriptedProject, ScriptedRanker, en, running

from lexenrich.errors import InputError
from lexenrich.records import Relation
from lexenrich.review.queues import QUEUES, Item, Queue
from lexenrich.tui import keys
from lexenrich.wordnet.install import install as install_wordnet


async def test_the_first_screen_installs_the_starter_picked(workbench, use_store, tmp_path):
    use_store(tmp_path / "empty")
    async with workbench(None) as ui:
        await ui.sees("Welcome", "oewn:2025", "omw-pt", "starter-pt")
        await ui.press("pagedown", "enter")
        await ui.enter(str(tmp_path / "absent.xml"))
        await ui.sees("✗")
        await ui.press("escape", "up", "enter")
        await ui.until(lambda: ui.app.workbench and ui.app.keyboard.open.is_set())
        await ui.open("caes")
        assert ui.page.synset.name == "cão"


async def test_references_are_offered_with_a_wordnet_and_one_that_fails_is_no_obstacle(
    workbench, starters, use_store, tmp_path, monkeypatch
):
    asked = []

    def install(source, progress):
        asked.append(source)
        if source.startswith("wiktionary"):
            raise InputError("The download broke off.")
        return install_wordnet("starter-en")

    use_store(tmp_path / "empty")
    monkeypatch.setattr("lexenrich.tui.screens.welcome.install", install)
    async with workbench(None) as ui:
        await ui.pointed("oewn:2025")
        await ui.sees("References offered with it: Wiktionary")
        await ui.press("enter", "y")
        await ui.sees("The download broke off.")
        await ui.press("y")
        await ui.sees("Search", "Best first")
    assert asked == ["oewn:2025", "wiktionary-en"]


def test_a_sixth_relation_gets_a_tab_a_key_and_a_question(path):
    code = f"""
import asyncio, enum
from lexenrich import records
members = {{**{{r.name: r.value for r in records.Relation}}, "ENTAILS": "entails"}}
usual = {{r.value: r.parts_of_speech for r in records.Relation}}
records.Relation = enum.StrEnum("Relation", members)
records.Relation.parts_of_speech = property(lambda self: usual.get(self.value, ("v",)))
records._NAMED |= {{str(r): r for r in records.Relation}}
from driving import ScriptedRanker, en, running, suggestion

async def main():
    ranker = ScriptedRanker({{("swim-v", "entails"): [suggestion("move-v", 0.9)]}})
    async with running({str(path)!r}, ranker=ranker) as ui:
        await ui.open("swim", "6")
        await ui.sees("6 Entails", "the entails of swim is")
        await ui.press("a", "3", "6")
        await ui.sees("6 Entails (1)", "now  90%  move")
        print(*ui.project.view[en("swim-v")].linked("entails"))
asyncio.run(main())
"""
    run = subprocess.run(
        [sys.executable, "-c", code], cwd=Path(__file__).parent, capture_output=True, text=True
    )
    assert run.stdout.split() == [en("move-v")], run.stderr


async def test_it_reopens_where_the_curator_left_off_and_browsing_creates_no_file(workbench, path):
    async with workbench() as ui:
        await ui.open("whisper", "5", "ctrl+t")
    assert not path.exists()
    async with workbench() as ui:
        await ui.sees("to whisper is to speak", path.name)
        assert not ui.app.current_theme.dark
        await ui.ranked()
        await ui.press("a", "W", "4")
        await ui.sees("Head adjectives")
        await ui.ranked()
        item = ui.page.query
    async with running(path.rename(path.with_name("sent.db"))) as ui:
        await ui.sees("Head adjectives")
        assert ui.page.query == item


@pytest.mark.parametrize(("size", "presses"), [((160, 45), ()), ((80, 24), ("z",))])
async def test_all_the_evidence_can_be_seen_at_either_size(workbench, size, presses):
    async with workbench(start="poodle", size=size) as ui:
        await ui.sees("52%  a poodle is a kind of dog.", "↑ canine › mammal")
        await ui.press(*presses)
        await ui.sees("terrier, puppy")
        await ui.press(*("pagedown" for _ in presses))
        await ui.sees("+2.4", "genus of the definition", "silhouette 0.61", "● poodle", "○ dog")


async def test_the_evaluation_is_read_on_a_page_or_says_what_it_lacks(workbench, monkeypatch):
    found = []
    monkeypatch.setattr(ScriptedProject, "evaluate", lambda self, curve, progress: found)
    async with workbench(start="dog") as ui:
        await ui.press("E")
        await ui.sees("Nothing to score yet")
        found.append(Mock(relation="hypernym", headline="On 3 queries.", remarks=["Few."], rows=list))
        found[0].configure_mock(curve=(), by_pattern=())
        await ui.press("E")
        await ui.sees("Evaluation", "hypernym ─", "On 3 queries.", "Few.", "P@k")


async def test_work_that_the_curator_does_not_wait_for_is_stopped(workbench, monkeypatch):
    stopped = threading.Event()

    def evaluate(self, curve, progress):
        try:
            while not stopped.wait(0.01):
                progress("Ranking", 1, 4)
        finally:
            stopped.set()

    monkeypatch.setattr(ScriptedProject, "evaluate", evaluate)
    async with workbench(start="dog") as ui:
        await ui.press("E")
        await ui.sees("25%  Ranking…")
        await ui.press("escape")
        await ui.until(stopped.is_set, 20)
        assert ui.app.screen is ui.app.workbench


async def test_the_tree_walks_up_and_down(workbench):
    async with workbench(start="dog") as ui:
        await ui.press("t", "left")
        await ui.sees("● canine", "fox")
        await ui.press("down", "right", "down", "enter")
        assert ui.page.synset.id == en("terrier-n")
        await ui.press("b")
        assert ui.page.synset.id == en("dog-n")


async def test_the_history_filters_changes_and_revisits(workbench):
    async with workbench() as ui:
        await ui.open("dog", "3")
        await ui.press("r", "r")
        await ui.open("hot", "4")
        await ui.press("a", "h")
        await ui.sees("3 of 3 decisions")
        await ui.press("/")
        await ui.enter("synonym hound")
        await ui.sees("1 of 3 decisions")
        await ui.press("a")
        await ui.pointed('added "hound" as a synonym of "dog"')
        await ui.press("enter")
        await ui.pointed("hound")
        assert "accept dog-n synonym hound" in ui.decided


async def test_a_long_history_is_listed_as_the_cursor_comes_to_it(workbench, tmp_path):
    table = tmp_path / "table.tsv"
    rows = [f"{en('dog-n')}\tsynonym\tword{n}\treject" for n in range(230)]
    table.write_text("\n".join(["synset\trelation\ttarget\tverdict", *rows]))
    async with workbench(start="cat") as ui:
        ui.project.import_file(table)
        await ui.press("h")
        await ui.sees("230 of 230")
        await ui.burst(*["pagedown"] * 23)
        await ui.pointed('rejected "word0" as a synonym of "dog"')


async def test_undoing_an_edit_that_others_need_asks_first(workbench):
    async with workbench(start="dog") as ui:
        beagle = ui.project.create("beagle", en("dog-n"), "a small hound")[0].edit.target
        ui.project.decide(beagle, "synonym", "English beagle", "accept")
        await ui.press("h")
        await ui.sees("2 of 2")
        await ui.press("down", "u")
        await ui.sees("Other decisions depend on this one", "English beagle")
        await ui.press("y")
        assert ui.decided == []


async def test_a_queue_shows_progress_and_its_next_item_is_ready_after_an_accept(workbench, tmp_path):
    (tmp_path / "list.txt").write_text("cat\ndog\nunicorn\nhorse\n")
    ranker = ScriptedRanker()
    async with workbench(ranker=ranker) as ui:
        await ui.open("fox", "3", "W", "0")
        await ui.enter(str(tmp_path / "list.txt"))
        await ui.sees("0 of 3 done", "line 3: 'unicorn' is not in the wordnet")
        await ui.until(ui.app.workbench.navigation.suggester.idle.is_set)
        ranker.gate.clear()
        ui.project.decide(en("dog-n"), "synonym", "hound", "reject")
        await ui.press("w")
        await ui.enter("puss")
        await ui.press("n")
        await ui.pointed("doggie")
        await ui.press("f")
        await ui.sees("2 of 3 done", "another word for horse")
        await ui.press("u", "f")
        await ui.sees("2 of 3 done", "another word for horse")
        await ui.press("S")
        await ui.sees("Nothing is left in this queue")
        ranker.gate.set()


async def test_a_queue_has_the_same_key_with_no_synset_open(workbench):
    async with workbench() as ui:
        await ui.press("escape", "W")
        await ui.sees("B  Best first", "0  Your own list")


async def test_the_scan_for_doubtful_items_goes_before_lists_that_may_never_be_asked_for(
    workbench, monkeypatch
):
    ranker, going_on = ScriptedRanker(), threading.Event()

    class Costly(Queue):
        name, title, costly = "doubtful-hypernyms", "Costly", True

        def stock(self):
            return (Item(id, Relation.HYPERNYM) for id in self.workspace.view.ids("n"))

        def next_batch(self):
            if self.found:
                going_on.wait()
            return list(islice(self._stock, 1)) or None

    monkeypatch.setitem(QUEUES, Costly.name, Costly)
    async with workbench(ranker=ranker) as ui:
        await ui.press("escape", "W", "1")
        await ui.ranked()
        await ui.until(ui.app.workbench.navigation.suggester.idle.is_set)
        assert {query.relation for query in ranker.asked} == {"hypernym"}
        going_on.set()
        await ui.until(lambda: "synonym" in {query.relation for query in ranker.asked}, 20)


async def test_the_mouse_picks_relations_rows_and_verdicts(workbench):
    async with workbench(start="dog") as ui:

        async def click(text):
            await ui.sees(text)
            y, line = next((y, line) for y, line in enumerate(ui.screen.split("\n")) if text in line)
            await ui.pilot.click(offset=(line.index(text) + 1, y))

        for text in ("3 Synonym", "doggie", "r reject"):
            await click(text)
        await ui.sees("✗ rejected")
        assert ui.decided == ["reject dog-n synonym doggie"]


async def test_the_palette_runs_a_command_by_name_and_help_lists_it(workbench):
    async with workbench(start="dog") as ui:
        await ui.press("?")
        await ui.sees("Fine as it is")
        await ui.press("escape", "ctrl+p", "pagedown", *"fine as")
        await ui.sees("queue  (f)")
        await ui.until(lambda: "Hyponyms" not in ui.screen and "Accept" not in ui.screen)
        await ui.press("enter")
        await ui.sees("Saved")
        assert ui.decided == ["confirm dog-n hypernym"]


@pytest.mark.parametrize(
    ("seed", "wordnet", "size"), [(1, "starter-en", (80, 24)), (2, "starter-pt", (40, 16))]
)
async def test_no_run_of_keys_crashes_it_or_breaks_a_rule(workbench, seed, wordnet, size):
    pressed = [
        key.keys.split(",")[0]
        for key in keys.WORKBENCH
        if key.hint not in ("quit", "queues", "next", "previous", "train", "evaluate", "export")
    ]
    pressed += ["up", "down", "enter", "escape"] * 6
    async with workbench(wordnet, start="dog", size=size) as ui:
        await ui.press(*random.Random(seed).choices(pressed, k=150))
        assert ui.app.is_running
        assert not ui.project.check().violations


def test_the_search_box_needs_nothing_heavy(starters):
    code = """
import sys, lexenrich.tui
from lexenrich import Project
Project("absent.db", "starter-en").search("dogs")
print(*set("torch transformers sklearn lightgbm nltk scipy matplotlib wn".split()) & set(sys.modules))
"""
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
        == "\n"
    )


@pytest.mark.parametrize("own", [keys.WORKBENCH, keys.EDITOR, keys.REVIEW, keys.MISSING, keys.HISTORY])
def test_no_key_of_a_screen_has_two_meanings(own):
    names = [name for key in own + keys.LIST + keys.EVERYWHERE for name in key.names]
    assert len(names) == len(set(names))


def test_ctrl_c_quits_while_a_model_is_stuck_and_leaves_the_terminal_as_it_was(path):
    pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")
    code = f"""
from driving import ScriptedProject, ScriptedRanker
from lexenrich import tui
project = ScriptedProject({str(path)!r}, "starter-en")
project.ranker = ScriptedRanker()
project.ranker.gate.clear()
tui.run(lambda picked: project, "poodle")
"""
    outer, inner = pty.openpty()
    before = termios.tcgetattr(inner)
    streams = {"stdin": inner, "stdout": inner, "stderr": inner}
    with subprocess.Popen([sys.executable, "-c", code], cwd=Path(__file__).parent, **streams) as process:

        def read_until(text):
            output = b""
            while text not in output:
                assert select.select([outer], [], [], 60)[0], output
                output += os.read(outer, 65536)

        try:
            read_until(b"loading models")
            os.write(outer, b"\x03")
            read_until(b"\x1b[?1049l")  # back from the alternate screen
            assert process.wait(60) == 0
        finally:
            process.kill()
    assert termios.tcgetattr(inner) == before
