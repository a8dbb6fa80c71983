"""Projects on the miniature wordnets of `zoo.py` and `park.py`."""

from contextlib import ExitStack

import pytest
import wn
from park import write_park
from zoo import KNOT, ZOO, ZOO_2, write_lexicon

from lexenrich import Project, install


@pytest.fixture(scope="session")
def zoo_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("zoo")
    return {
        "zoo:2": write_lexicon(folder, "zoo", "2", ZOO_2, prefix="zoo-2-"),
        "zoo:1": write_lexicon(folder, "zoo", "1", ZOO),
        "bicho:1": write_lexicon(
            folder, "bicho", "1", ZOO, words={"dog": "cão", "hot": "quente"}, requires="zoo"
        ),
        "park:1": write_park(folder),
        "knot:1": write_lexicon(folder, "knot", "1", KNOT, defined=False),
    }


@pytest.fixture(scope="session")
def zoo_store(zoo_files, tmp_path_factory):
    folder, previous = tmp_path_factory.mktemp("store"), wn.config.data_directory
    wn.config.data_directory = folder
    try:
        for file in zoo_files.values():
            install(file)
    finally:
        wn.config.data_directory = previous
    return folder


@pytest.fixture
def open_project(zoo_store, use_store, tmp_path):
    """`open_project("ana")` is Ana's own file; with `file="team"`, she works in the shared one."""
    use_store(zoo_store)
    with ExitStack() as stack:

        def open_one(annotator="ana", file=None, wordnet="zoo:1"):
            path = tmp_path / f"{file or annotator}.db"
            return stack.enter_context(Project(path, wordnet, annotator=annotator))

        yield open_one


@pytest.fixture
def zoo(open_project):
    return open_project()


@pytest.fixture
def park(open_project):
    return open_project(wordnet="park:1")


@pytest.fixture
def run(cli, zoo_store, use_store):
    """The command line on the zoo: `run("undo")`, or `run("decide ...", "a last argument with spaces")`."""
    use_store(zoo_store)
    return lambda line, *more, **options: cli(*line.split(), *more, "--wordnet", "zoo:1", **options)
