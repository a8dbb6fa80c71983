"""Each page's `console` and `python` blocks run, in order, in an empty folder."""

import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(console|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.models
@pytest.mark.parametrize(
    "page", [p for p in PAGES if BLOCK.search(p.read_text("utf-8"))], ids=lambda p: p.name
)
def test_the_examples_of_a_page_run(page, cli, use_store, tmp_path):
    use_store(tmp_path / "wn")
    names = {}
    for kind, block in BLOCK.findall(page.read_text("utf-8")):
        if kind == "python":
            exec(block, names)
            continue
        for command, shown in re.findall(
            r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block.replace("\\\n", ""), re.MULTILINE
        ):
            program, *arguments = shlex.split(command, comments=True)
            assert program == "lexenrich"
            cli(*arguments, fails=shown.startswith("error:"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
