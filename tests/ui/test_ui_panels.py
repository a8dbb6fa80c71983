"""Panels, which ask for a new layout only when their height changes."""

from textual.app import App
from textual.content import Content
from textual.geometry import Size

from lexenrich.tui.widgets import Panel


async def test_a_panel_grows_even_if_a_painting_drew_its_new_lines_first():
    lines = []
    panel = Panel(lambda width: list(lines))
    panel.styles.height = "auto"

    class Shown(App):
        def compose(self):
            yield panel

    async with Shown().run_test() as pilot:
        lines += [Content("word")] * 3
        panel._fit(Size(80, 1))  # as a painting does when it finds that the room has changed
        panel.redraw()
        await pilot.pause()
        await pilot.pause()
        assert panel.size.height == 3
