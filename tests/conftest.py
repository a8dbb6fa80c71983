"""Every run has its own wn store, data folder and cache. Models stay in the Hugging Face cache."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

import pytest

# wn reads its variable on import, so this comes before anything that could import it.
HOME = Path(tempfile.mkdtemp(prefix="lexenrich-tests-"))
atexit.register(shutil.rmtree, HOME, ignore_errors=True)
os.environ["WN_DATA_DIR"] = str(HOME / "wn")
os.environ["LEXENRICH_CACHE"] = str(HOME / "cache")
os.environ["LEXENRICH_DATA"] = str(HOME / "data")
os.environ["LEXENRICH_ANNOTATOR"] = "tester"

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def starters():
    """starter-en and starter-pt, installed in this run's store."""
    from lexenrich.wordnet.install import install

    return install("starter")


@pytest.fixture
def project(starters, tmp_path):
    """A new project on starter-en, at tmp_path/lexenrich.db, whose annotator is "tester"."""
    from lexenrich import Project

    with Project(tmp_path / "lexenrich.db", "starter-en") as project:
        yield project


@pytest.fixture
def cli(starters, tmp_path, monkeypatch):
    """`cli("status")` runs a command in tmp_path and gives click's result. It must succeed, or `fails`."""
    from click.testing import CliRunner

    from lexenrich.cli import command_line

    monkeypatch.chdir(tmp_path)

    def run(*arguments, fails=False, input=None):
        result = CliRunner().invoke(command_line, list(map(str, arguments)), input, catch_exceptions=False)
        assert (result.exit_code != 0) == fails, result.output
        return result

    return run


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs the data in ../shared")
    return SHARED


@pytest.fixture
def data_folder(tmp_path, monkeypatch):
    """An empty data folder for this test, so that the references that it adds reach no other."""
    monkeypatch.setenv("LEXENRICH_DATA", str(tmp_path / "data"))


@pytest.fixture
def use_store(monkeypatch):
    """`use_store(folder)` points this test, and the processes that it starts, at another wn store."""
    import wn

    previous = wn.config.data_directory

    def use(folder):
        monkeypatch.setenv("WN_DATA_DIR", str(folder))
        wn.config.data_directory = folder

    yield use
    wn.config.data_directory = previous


@pytest.fixture(scope="session")
def real_store(request):
    """A wn store with oewn:2024, omw-en:2.0 and omw-pt:2.0.

    Installing them takes a minute, so LEXENRICH_TEST_WORDNETS may name a store to copy them from.
    """
    import wn

    from lexenrich.wordnet.install import install

    folder, previous = HOME / "real", wn.config.data_directory
    folder.mkdir()
    if ready := os.environ.get("LEXENRICH_TEST_WORDNETS"):
        shutil.copy2(Path(ready) / "wn.db", folder)
        return folder
    files = request.getfixturevalue("shared") / "wordnets"
    wn.config.data_directory = folder
    try:
        for name in ("oewn-2024", "omw-en-2.0", "omw-pt-2.0"):
            install(files / f"{name}.xml.xz")
    finally:
        wn.config.data_directory = previous
    return folder


@pytest.fixture
def real_wordnets(real_store, use_store):
    """For slow tests: the real wordnets are the installed ones, for this test only."""
    use_store(real_store)
    return real_store
