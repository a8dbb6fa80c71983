import pytest
from miniature import english, portuguese, save

from lexenrich import Project
from lexenrich.wordnet.install import install


@pytest.fixture
def store(use_store, tmp_path):
    """An empty wn store for this test."""
    use_store(tmp_path / "wn")


@pytest.fixture
def sources(store, tmp_path):
    """The files of the miniature omw-en and omw-pt, both installed."""
    files = save(tmp_path, "en.xml", english()), save(tmp_path, "pt.xml", portuguese())
    for file in files:
        install(file)
    return files


@pytest.fixture
def en(sources, tmp_path):
    with Project(tmp_path / "en.db", "omw-en") as project:
        yield project


@pytest.fixture
def pt(sources, tmp_path):
    with Project(tmp_path / "pt.db", "omw-pt") as project:
        yield project
