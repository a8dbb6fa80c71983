import threading
from functools import partial
from importlib import import_module
from pathlib import Path

import pytest
from scripted import decide_many, en, marked

from lexenrich import Project


@pytest.fixture
def workbench(project, rankers, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "ui")
    return partial(import_module("driving").running, project.path, kind=Project, start=en("hot-a"))


async def test_the_evaluation_screen_has_the_figures_and_the_curve_at_80_columns(workbench, project):
    decide_many(project, marked, 100)
    async with workbench() as ui:
        await ui.press("E")
        await ui.until(lambda: "Learning curve" in ui.screen, 60)
        lines = ui.screen.split("\n")
        assert "First suggestion accepted" in lines[2]
        assert next(x for x in lines if x.startswith(" probe")).split()[1:3] == ["100", "1.00"]
        top, bottom = (next(x for x in lines if f"{share} ┤" in x) for share in ("1.00", "0.00"))
        assert bottom.index("●") < top.index("●")
        await ui.press("escape")
        assert ui.app.screen is ui.app.workbench


async def test_with_no_decisions_the_keys_say_what_is_needed_and_make_no_file(workbench, project):
    async with workbench() as ui:
        await ui.press("E")
        await ui.sees("needs 1 more query")
        await ui.press("escape", "T")
        await ui.sees("Nothing to learn from yet")
    assert not project.exists


async def test_keys_answer_while_a_probe_trains_and_later_lists_come_from_it(workbench, project, monkeypatch):
    decide_many(project, marked, 60)
    gate, rank_many = threading.Event(), project.ranker.rank_many
    gate.set()
    monkeypatch.setattr(project.ranker, "rank_many", lambda *x, **k: gate.wait(60) and rank_many(*x, **k))
    async with workbench() as ui:
        await ui.press("3")
        await ui.ranked()
        gate.clear()
        await ui.press("+", "T", "r", "T")
        await ui.sees("already under way")
        assert ui.decided[-1] == "reject hot-a synonym worda"
        gate.set()
        await ui.until(lambda: "Probe 1 is live" in ui.screen, 60)
        await ui.pointed("wordb")
        await ui.open("ugly", "3")
        await ui.pointed(marked(en("ugly-a")))
