import re
from functools import partial

import pytest
from driving import ScriptedFinder, running

from lexenrich.files import data_folder
from lexenrich.wordnet.install import install


@pytest.fixture
def path(starters, tmp_path):
    return tmp_path / "lexenrich.db"


@pytest.fixture
def workbench(path, monkeypatch):
    """`async with workbench() as ui` runs the UI on starter-en, with a scripted ranker."""
    monkeypatch.setattr("lexenrich.review.sweep.all_finders", lambda project: [ScriptedFinder(project)])
    return partial(running, path)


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
