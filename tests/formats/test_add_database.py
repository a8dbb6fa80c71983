"""Adding a Princeton database, written here by the layout that its manual page gives."""

import shutil
from collections import defaultdict

import pytest
from miniature import assert_valid

from lexenrich import Project
from lexenrich.errors import InputError
from lexenrich.wordnet import catalogue
from lexenrich.wordnet.install import install

HEAD = "  1 WordNet 3.0 Copyright 2006 by Princeton University.\n"
WIDTH = 200  # of every line, so that a synset's offset follows from its place
LINES = {
    "noun": [
        "05 n 01 animal 0 002 ~ {2} n 0000 ~ {1} n 0000 | a living thing",
        "05 n 02 goose 0 dog 1 001 @ {0} n 0000 | a bird",
        '05 n 02 dog 0 man\'s_best_friend 0 001 @ {0} n 0000 | a pet; "the dog barked"',
    ],
    "verb": ["32 v 01 bark 0 001 + {2} n 0101 01 + 02 00 | make the sound of a dog"],
    "adj": [
        "00 a 01 large(p) 0 002 ! {1} a 0101 & {2} a 0000 | of great size",
        "00 a 01 small 0 001 ! {0} a 0101 | of little size",
        "00 s 01 huge 0 001 & {0} a 0000 | very large",
    ],
    "adv": [],
}
OFFSETS = [f"{len(HEAD) + WIDTH * place:08}" for place in range(3)]


def id(place, pos):
    return f"pwn30-{OFFSETS[place]}-{pos}"


@pytest.fixture
def folder(store, tmp_path):
    folder = tmp_path / "data" / "wordnet"
    folder.mkdir(parents=True)
    for name, lines in LINES.items():
        data, senses = HEAD, defaultdict(list)
        for offset, line in zip(OFFSETS, lines, strict=False):
            data += f"{offset} {line.format(*OFFSETS)}".ljust(WIDTH - 1) + "\n"
            fields = line.split()
            for word in fields[3 : 3 + 2 * int(fields[2]) : 2]:
                senses[word.removesuffix("(p)")].insert(0, offset)
        index = [f"{w} {name[0]} {len(o)} 0 {len(o)} 0 {' '.join(o)}\n" for w, o in sorted(senses.items())]
        (folder / f"data.{name}").write_text(data)
        (folder / f"index.{name}").write_text(HEAD + "".join(index))
    (folder / "noun.exc").write_text("geese goose\n")
    (folder / "cntlist.rev").write_text("dog%1:05:00:: 1 42\n")
    return folder


def with_crlf(folder):
    for file in folder.iterdir():
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    return folder


def as_zip(folder):
    return shutil.make_archive(str(folder), "zip", folder.parent, folder.name)


@pytest.mark.parametrize("given", [str, lambda folder: folder.parent, with_crlf, as_zip])
def test_a_database_loads_from_its_folder_the_one_above_or_a_zip(folder, given):
    (lexicon,) = install(given(folder))
    view = catalogue.open_view(lexicon.specifier)
    dog = view[id(2, "n")]
    assert lexicon.specifier == "pwn30:3.0"
    assert (dog.members, dog.lexfile) == (("dog", "man's best friend"), "noun.animal")
    assert (dog.definition, dog.examples) == ("a pet", ("the dog barked",))
    assert view.hypernyms(dog.id) == (id(0, "n"),)
    assert view.senses("dog") == (id(2, "n"), id(1, "n"))
    assert view[id(0, "a")].antonyms == (("antonym", "large", id(1, "a"), "small"),)
    assert view[id(2, "a")].satellite
    assert view[id(0, "v")].frames == ("Somebody ----s",)


def test_a_database_exports_as_valid_lmf_with_its_counts_markers_and_irregular_forms(
    folder, shared, tmp_path
):
    install(folder)
    with Project(tmp_path / "p.db", "pwn30") as project:
        project.export(tmp_path / "out.xml", "lmf-full")
    assert_valid(tmp_path / "out.xml", shared)
    written = (tmp_path / "out.xml").read_text()
    for part in "<Count>42</Count>", 'adjposition="p"', '<Form writtenForm="geese"/>', '"derivation"':
        assert part in written


@pytest.mark.parametrize("kept", [len(HEAD) + 2 * WIDTH, len(HEAD) + 2 * WIDTH + 20])
def test_a_data_file_that_is_cut_off_is_refused(folder, kept):
    file = folder / "data.noun"
    file.write_bytes(file.read_bytes()[:kept])
    with pytest.raises(InputError, match="wordnet is cut off"):
        install(folder)
    assert catalogue.installed() == []


def test_a_missing_file_is_named(folder):
    (folder / "index.verb").unlink()
    with pytest.raises(InputError, match=r"index\.verb is missing"):
        install(folder)
