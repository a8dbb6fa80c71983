"""The manual's examples run, and print what the manual says that they print.

A page's `console`, `pycon` and `python` blocks run in order, in an empty folder. What is shown under a
command is compared with its standard output, or with its error. `...` stands for any text within a line,
or on a line of its own for any lines, and a score may be a little off, as it is from one CPU to the next.
A `text` block that names a file, as in "```text notes.txt", is written to that file.
`sh` blocks need a download or a person, so their commands are only parsed.
"""

import ast
import doctest
import inspect
import re
import shlex
from pathlib import Path

import click
import pytest

from lexenrich import Project
from lexenrich.cli import SECTIONS, command_line
from lexenrich.tui import keys

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+) ?(.*)\n((?s:.*?))^```", re.MULTILINE)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
SCORE = r"\b([01]\.\d{2,3})\b"
SCORE_TOLERANCE = 0.2


def blocks(page):
    return BLOCK.findall(page.read_text("utf-8").replace("\\\n", ""))


def pages_with(*kinds):
    pages = [page for page in PAGES if any(kind in kinds for kind, _, _ in blocks(page))]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def tidy_lines(text):
    """The width of a table's columns is no part of what an example promises."""
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def agrees(shown, printed):
    pattern = ""
    for line in tidy_lines(shown):
        if line == "...":
            pattern += r"(?:.*\n)*?"
        else:
            between_scores = re.split(SCORE, line)[::2]
            pattern += SCORE.join(map(re.escape, between_scores)).replace(re.escape("..."), ".*") + r"\n"
    match = re.fullmatch(pattern, "".join(f"{line}\n" for line in tidy_lines(printed)))
    return bool(match) and all(
        abs(float(ours) - float(theirs)) <= SCORE_TOLERANCE
        for ours, theirs in zip(re.findall(SCORE, shown), match.groups(), strict=True)
    )


def output_of(command, cli, fails):
    program, *arguments = shlex.split(command, comments=True)
    if program == "cat":
        return Path(*arguments).read_text("utf-8")
    assert program == "lexenrich"
    result = cli(*arguments, fails=fails)
    return result.stderr if fails else result.stdout


@pytest.mark.models
@pages_with("console", "pycon", "python")
def test_the_examples_of_a_page_print_what_it_shows(page, cli, use_store, data_folder, tmp_path):
    use_store(tmp_path / "wn")
    with Project(tmp_path / "lexenrich.db") as project:
        project.build_index()  # or a page's scores would depend on which tests ran before it
    names = {}
    for kind, file, block in blocks(page):
        if file:
            Path(file).write_text(block, "utf-8")
        elif kind == "python":
            exec(block, names)
        elif kind == "pycon":
            session = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
            assert not runner.run(session, clear_globs=False).failed
            names = session.globs
        elif kind == "console":
            for command, shown in COMMAND.findall(block):
                printed = output_of(command, cli, fails=shown.startswith("error:"))
                assert not shown.strip() or agrees(shown, printed), f"$ {command}\n{printed}"


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        ("1 0.91 dog (id-1)\n2 0.10 cat", True),
        ("1 0.85 dog (...)\n...", True),
        ("...\n2 ... cat", True),
        ("1 0.91 dog (id-1)", False),
        ("1 0.91 dog ...", False),
        ("1 0.51 dog (id-1)\n...", False),
        ("1 0.91 fox (...)\n...", False),
    ],
)
def test_an_example_may_differ_only_in_spacing_dots_and_a_little_in_its_scores(shown, expected):
    assert agrees(shown, "  1  0.91  dog  (id-1)\n  2  0.10  cat\n") == expected


@pages_with("sh")
def test_the_commands_that_cannot_be_run_here_exist_with_their_options(page):
    lines = [line for kind, _, block in blocks(page) if kind == "sh" for line in block.splitlines()]
    for line in (line for line in lines if line.startswith("lexenrich ")):
        words, command = shlex.split(line, comments=True)[1:], command_line
        while isinstance(command, click.Group) and words and not words[0].startswith("-"):
            command = command.get_command(None, words.pop(0))
            assert command, line
        if command is command_line:
            command = command_line.get_command(None, "annotate")
        known = {"--help", *(option for parameter in command.params for option in parameter.opts)}
        assert {word for word in words if word.startswith("-")} <= known, line


def test_the_methods_on_the_page_of_the_api_take_the_arguments_that_it_shows():
    cells = re.findall(r"^\| (`.*?) \|", (ROOT / "docs/python-api.md").read_text("utf-8"), re.MULTILINE)
    calls = re.findall(r"`(\w+)\(([^:`]*)\)`", " ".join(cells))
    assert len(calls) > 25
    for name, arguments in calls:
        parameters = inspect.signature(getattr(Project, name)).parameters
        for argument, _, default in (each.partition("=") for each in arguments.split(", ") if each):
            assert argument in parameters, f"{name}({argument})"
            assert not default or parameters[argument].default == ast.literal_eval(default), name


def test_every_command_that_edits_is_a_method_of_the_same_name():
    assert [name for name in SECTIONS["Edit"] if not hasattr(Project, name)] == []


def test_the_keys_on_their_page_do_what_it_says():
    shown = re.findall(r"^\| `(.+)` \| (.+) \|$", (ROOT / "docs/keys.md").read_text("utf-8"), re.MULTILINE)
    assert shown
    assert set(shown) <= {(key.names[0], key.help) for key in keys.WORKBENCH}


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading_that_exist(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
