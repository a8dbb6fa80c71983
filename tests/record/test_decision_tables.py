import pytest

from lexenrich import LexenrichError

HEADER = "synset\trelation\ttarget\tverdict"
CLEAN = f"{HEADER}\nzoo-dog\tsynonym\tação\taccept\ni4\thypernym\tzoo-pet\treject\n"


@pytest.fixture
def load(zoo, tmp_path):
    def load_text(text):
        (tmp_path / "table.csv").write_bytes(text.encode())
        return zoo.import_file(tmp_path / "table.csv")

    return load_text


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\t", ","),
        "\ufeff" + CLEAN.replace("\t", " ; ").replace("\n", "\r\n"),
        CLEAN.upper().replace("AÇÃO", "ação"),
        "Our decisions\n\n" + CLEAN.replace("\n", "\n\t\t\t\n"),
    ],
)
def test_a_table_as_spreadsheets_save_it_gives_the_same_decisions_once(zoo, load, text):
    assert (load(text).added, load(text).added) == (2, 0)
    assert [(d.edit.source, d.edit.target, d.edit.lemma, d.verdict) for d in zoo.decisions()] == [
        ("zoo-dog", None, "ação", "accept"),
        ("zoo-dog", "zoo-pet", "pet", "reject"),
    ]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("zoo-dgo\tsynonym\tx\taccept", "not a synset id"),
        ("zoo-dog\tcousin\tx\taccept", "'cousin' is no relation"),
        ("zoo-dog\tsynonym\tx\tmaybe", "'maybe' is no verdict"),
        ("zoo-dog\tsynonym\t\taccept", "target is missing"),
        ("zoo-dog\tsynonym\tx\t", "verdict is missing"),
        ("zoo-dog\thypernym\tzoo-puppy\taccept", "cycle"),
        ("zoo-dog\thypernym\tzoo-speak\taccept", "cross parts of speech"),
        ("zoo-puppy\thypernym\tzoo-entity\taccept", "redundant"),
        ("zoo-dog\tsynonym\t\tgap", "no gap"),
    ],
)
def test_a_bad_row_is_reported_by_line_and_nothing_is_imported(zoo, load, row, reason):
    with pytest.raises(LexenrichError, match=f"line 5: .*{reason}.*Nothing was imported"):
        load(f"{CLEAN}\n{row}\nzoo-cat\tsynonym\tpuss\taccept\n")
    assert not zoo.path.exists()


def test_two_rows_make_a_replacement_though_the_first_alone_would_break_a_rule(zoo, load):
    rows = "zoo-dog\thypernym\tzoo-canine\taccept\tremove\nzoo-dog\thypernym\tzoo-pet\taccept\n"
    text = f"{HEADER}\taction\n{rows}"
    assert (load(text).added, load(text).added) == (2, 0)
    assert zoo.view.hypernyms("zoo-dog") == ("zoo-pet",)


def test_a_row_that_replaces_is_one_edit_and_imports_once(zoo, load):
    text = f"{HEADER}\treplace\nzoo-dog\thypernym\tzoo-pet\taccept\tcanine\n"
    assert (load(text).added, load(text).added) == (2, 0)
    assert zoo.view.hypernyms("zoo-dog") == ("zoo-pet",)
    zoo.undo()
    assert zoo.view.hypernyms("zoo-dog") == ("zoo-canine",)


def test_a_typed_table_that_creates_a_synset_imports_once(zoo, load):
    text = f"{HEADER}\tdefinition\nzoo-dog\thyponym\tpug\taccept\ta small dog\n"
    assert (load(text).added, load(text).added) == (1, 0)
    assert [synset.definition for synset in zoo.lookup("pug")] == ["a small dog"]


def test_no_exported_cell_is_a_formula_or_spans_cells(zoo, tmp_path):
    zoo.decide("zoo-dog", "synonym", "=1+1", "accept", note="@a\tb\nc\x1b")
    zoo.decide("zoo-dog", "synonym", "1/2", "accept", note="-x")
    zoo.export(tmp_path / "out.tsv", "tsv")
    header, *rows = (line.split("\t") for line in (tmp_path / "out.tsv").read_text("utf-8").splitlines())
    cells = [(row[header.index("target")], row[header.index("note")]) for row in rows]
    assert cells == [("'=1+1", "'@a_x0009_b_x000A_c_x001B_"), ("'1/2", "'-x")]


def test_a_verdict_changed_in_an_exported_table_is_a_new_decision(zoo, load, tmp_path):
    zoo.decide("zoo-dog", "synonym", "doggy", "reject")
    zoo.export(tmp_path / "out.tsv", "tsv")
    edited = (tmp_path / "out.tsv").read_text("utf-8").replace("reject", "accept")
    assert (load(edited).added, load(edited).added) == (1, 0)
    assert "doggy" in zoo.view["zoo-dog"].members
