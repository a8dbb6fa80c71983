import threading

import pytest
from driving import ScriptedProject

from lexenrich.export import FORMATS


async def test_every_format_is_offered_and_the_file_goes_beside_the_project(workbench, path):
    async with workbench() as ui:
        await ui.open("dog", "3")
        await ui.press("X")
        await ui.sees("nothing to export")
        await ui.press("a", "X")
        await ui.sees(*(f"  {name} " for name in FORMATS))
        await ui.press("1", "enter")
        await ui.sees("Decisions written to additions.xml: 1.")
    assert 'writtenForm="hound"' in path.with_name("additions.xml").read_text("utf-8")


async def test_what_a_format_cannot_express_is_reported(workbench):
    async with workbench() as ui:
        await ui.open("dog", "3")
        await ui.press("a", "up", "up", "x", "X", "1", "enter")
        await ui.sees("Left out: 1, such as “removed")


async def test_no_file_is_written_over_unasked_and_the_project_never(workbench, path):
    table = path.with_name("decisions.tsv")
    table.write_text("mine")
    async with workbench() as ui:
        await ui.open("dog", "3")
        await ui.press("a", "X", "5", "ctrl+u")
        await ui.enter(path.name)
        await ui.sees("✗")
        await ui.press("ctrl+u")
        await ui.enter(table.name)
        await ui.sees("Write over it?")
        await ui.press("escape")
        assert table.read_text() == "mine"
        await ui.press("X", "5", "enter", "y")
        await ui.sees("Decisions written")
    assert "hound" in table.read_text("utf-8")


@pytest.fixture
def slow_export(monkeypatch):
    """An export waits until this is set."""
    gate, export = threading.Event(), ScriptedProject.export
    monkeypatch.setattr(ScriptedProject, "export", lambda *x, **k: gate.wait(60) and export(*x, **k))
    yield gate
    gate.set()


async def test_quitting_waits_for_an_export(workbench, path, slow_export):
    async with workbench() as ui:
        await ui.open("dog", "3")
        await ui.press("a", "X", "5", "enter", "q")
        await ui.sees("Quitting when exporting has finished")
        slow_export.set()
        await ui.until(lambda: ui.app.return_code == 0)
        assert "hound" in path.with_name("decisions.tsv").read_text("utf-8")


async def test_an_export_that_fails_calls_the_quitting_off(workbench, slow_export):
    async with workbench() as ui:
        await ui.open("dog", "3")
        await ui.press("a", "X", "5", "ctrl+u")
        await ui.enter("lexenrich.db/decisions.tsv")
        await ui.press("q")
        slow_export.set()
        await ui.sees("✗", "cannot be written")
        assert ui.app.return_code is None
