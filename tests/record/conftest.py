"""Miniature wordnets, small enough to work every expected value out by eye."""

from contextlib import ExitStack

import pytest
import wn
from lxml import etree
from park import write_park

from lexenrich import Project, install

# name: part of speech, parents, further members. `@` marks the class of an instance.
ZOO = {
    "entity": ("n", "", ""),
    "animal": ("n", "entity", ""),
    "canine": ("n", "animal", ""),
    "dog": ("n", "canine", "hound"),
    "puppy": ("n", "dog", ""),
    "wolf": ("n", "canine", ""),
    "pet": ("n", "entity", ""),
    "cat": ("n", "animal", ""),
    "tabby": ("n", "cat pet", ""),
    "Laika": ("n", "@dog", ""),
    "speak": ("v", "", "talk"),
    "whisper": ("v", "speak", ""),
    "shout": ("v", "", ""),
    "hot": ("a", "", "torrid"),
    "cold": ("a", "", "chilly"),
    "icy": ("a", "", ""),
    "quietly": ("r", "", ""),
}
ILIS = {name: f"i{number}" for number, name in enumerate(ZOO, 1) if name != "cat"}
ZOO_2 = {name: entry for name, entry in ZOO.items() if name != "wolf"} | {
    "dog": ("n", "canine", "hound doggy"),
    "pet": ("n", "puppy", ""),
}
KNOT = {"hen": ("n", "egg", ""), "egg": ("n", "hen", ""), "nest": ("n", "", ""), "home": ("n", "", "")}
ANTONYMS = {"hot": "cold", "cold": "hot"}


def write_lexicon(folder, id, version, synsets, *, prefix=None, words=None, defined=True, requires=None):
    """With `words`, a Portuguese wordnet that has only those, and borrows all else."""
    prefix = prefix or f"{id}-"
    root = etree.Element("LexicalResource")
    about = {"language": "pt" if words else "en", "email": "", "license": "", "version": version}
    lexicon = etree.SubElement(root, "Lexicon", id=id, label=id, **about)
    if requires:
        etree.SubElement(lexicon, "Requires", ref=requires, version="1")
    synsets = {name: entry for name, entry in synsets.items() if not words or name in words}
    for name, (pos, _, more) in synsets.items():
        for word in [words[name]] if words else [name, *more.split()]:
            entry = etree.SubElement(lexicon, "LexicalEntry", id=f"{prefix}w-{word}")
            etree.SubElement(entry, "Lemma", writtenForm=word, partOfSpeech=pos)
            sense = etree.SubElement(entry, "Sense", id=f"{prefix}s-{word}", synset=prefix + name)
            if word in ANTONYMS:
                etree.SubElement(
                    sense, "SenseRelation", relType="antonym", target=f"{prefix}s-{ANTONYMS[word]}"
                )
    for name, (pos, parents, _) in synsets.items():
        synset = etree.SubElement(
            lexicon, "Synset", id=prefix + name, ili=ILIS.get(name, ""), partOfSpeech=pos
        )
        if defined and not words:
            etree.SubElement(synset, "Definition").text = f"the meaning of {name}"
        for parent in [] if words else parents.split():
            kind = "instance_hypernym" if parent[0] == "@" else "hypernym"
            etree.SubElement(synset, "SynsetRelation", relType=kind, target=prefix + parent.lstrip("@"))
    path = folder / f"{id}-{version}.xml"
    path.write_bytes(etree.tostring(root, encoding="UTF-8", xml_declaration=True))
    return path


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
