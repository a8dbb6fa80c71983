import json
import re

import pytest
from sweep_script import ScriptedProject

from lexenrich.files import data_folder
from lexenrich.wordnet.install import install


@pytest.fixture
def project(starters, tmp_path, monkeypatch):
    """On starter-en, with a scripted ranker that the command line gets too."""
    monkeypatch.setattr("lexenrich.project.Project", ScriptedProject)
    with ScriptedProject(tmp_path / "lexenrich.db", "starter-en") as project:
        yield project
        project.sweep.stop()


@pytest.fixture
def swept(project):
    project.sweep.run()
    return project


@pytest.fixture
def many(project, tmp_path):
    """Each of the nouns has a missing member, with a score of .9 or more."""
    (tmp_path / "many").touch()
    return project


@pytest.fixture
def records(cli):
    """What a command prints with --json."""
    return lambda *arguments: list(map(json.loads, cli(*arguments, "--json").stdout.splitlines()))


@pytest.fixture
def borrowing(use_store, tmp_path):
    """starter-pt without its links, so that, like omw-pt, it has an empty concept for each that it lacks."""
    use_store(tmp_path / "store")
    text = (data_folder("lexicons") / "starter-pt.xml").read_text(encoding="utf-8")
    file = tmp_path / "borrowing.xml"
    file.write_text(
        re.sub("<SynsetRelation .*?/>", "", text).replace("starter-pt", "borrowing"), encoding="utf-8"
    )
    install("starter-en")
    install(file)
    return "borrowing"
