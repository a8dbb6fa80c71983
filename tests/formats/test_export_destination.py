"""An export never takes the place of a file that the curator would miss."""

import threading

import pytest

from lexenrich.export import FORMATS, NotAnExportError
from lexenrich.files import atomic_write

DECIDE = ["decide", "starter-en-dog-n", "synonym", "pooch", "accept", "--wordnet", "starter-en"]


@pytest.mark.parametrize("more", [[], ["--force"], ["--wordnet", "starter-en"]])
def test_a_mistyped_project_leaves_the_earlier_export_untouched(cli, tmp_path, more):
    cli(*DECIDE)
    cli("export", "-o", "keep.xml")
    earlier = (tmp_path / "keep.xml").read_bytes()
    refusal = cli("export", "-o", "keep.xml", "--project", "typo.db", *more, fails=True)
    assert "no project file at" in refusal.stderr and "typo.db" in refusal.stderr
    assert (tmp_path / "keep.xml").read_bytes() == earlier and b"pooch" in earlier


def test_a_wordnet_can_be_written_out_twice_with_no_project(cli, tmp_path):
    for _ in range(2):
        cli("export", "--format", "lmf-full", "-o", "all.xml.gz", "--wordnet", "starter-en")
    assert not (tmp_path / "lexenrich.db").exists()


@pytest.mark.parametrize("name", ["thesis.xml", "thesis.xml.gz"])
def test_a_file_that_is_no_earlier_export_needs_force(cli, tmp_path, name):
    cli(*DECIDE)
    (tmp_path / name).write_text("three years of work")
    assert "--force" in cli("export", "-o", name, fails=True).stderr
    assert (tmp_path / name).read_text() == "three years of work"
    cli("export", "-o", name, "--force")
    cli("export", "-o", name)
    assert b"three years" not in (tmp_path / name).read_bytes()


@pytest.mark.parametrize("format", [name for name in FORMATS if name != "ewe"])
def test_an_earlier_export_is_written_over(pt, tmp_path, format):
    for word in "cachorro", "cusco":
        pt.decide("i3", "synonym", word, "accept")
        pt.export(tmp_path / "out", format)
    assert "cusco" in (tmp_path / "out").read_text("utf-8")


def test_a_table_that_a_curator_typed_is_not_written_over(en, tmp_path):
    en.decide("i3", "synonym", "cur", "accept")
    (tmp_path / "mine.tsv").write_text("synset\trelation\ttarget\tverdict\ni3\tsynonym\tmutt\taccept\n")
    with pytest.raises(NotAnExportError):
        en.export(tmp_path / "mine.tsv", "tsv")


def test_two_writes_to_one_name_at_once_both_succeed(tmp_path):
    both_open, errors = threading.Barrier(2, timeout=30), []

    def write(content):
        try:
            with atomic_write(tmp_path / "out") as file:
                file.write(content)
                both_open.wait()
        except OSError as error:
            errors.append(error)

    writers = [threading.Thread(target=write, args=[content]) for content in (b"first", b"second")]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert (errors, [file.name for file in tmp_path.iterdir()]) == ([], ["out"])
    assert (tmp_path / "out").read_bytes() in (b"first", b"second")
