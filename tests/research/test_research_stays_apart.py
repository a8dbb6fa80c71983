"""The research code is loaded only by its own commands."""

import subprocess
import sys
from pathlib import Path

import pytest

import lexenrich

LOADED = """
import atexit, sys
from lexenrich.cli import main
atexit.register(lambda: print(*sorted(name for name in sys.modules if name.startswith("lexenrich.research"))))
main()
"""


def loaded_by(command, folder):
    arguments = [sys.executable, "-c", LOADED, *command.split()]
    done = subprocess.run(arguments, cwd=folder, capture_output=True, text=True, check=True)
    return {name.removeprefix("lexenrich.") for name in done.stdout.splitlines()[-1].split()}


@pytest.mark.parametrize("command", ["--help", "search dog --wordnet starter-en", "evaluate --help"])
def test_another_command_loads_none_of_it(command, starters, tmp_path):
    assert loaded_by(command, tmp_path) == set()


def test_the_list_of_benchmarks_loads_no_benchmark(tmp_path):
    own = {"research", "research.benchmarks", "research.benchmarks.command", "research.benchmarks.options"}
    assert loaded_by("benchmark --help", tmp_path) == own


def test_nothing_in_the_package_patches_with_a_mock():
    files = Path(lexenrich.__file__).parent.rglob("*.py")
    assert [file.name for file in files if "unittest" in file.read_text("utf-8")] == []
