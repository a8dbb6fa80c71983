import csv
import shutil
from dataclasses import replace

import pytest

from lexenrich import LexenrichError, Project, install
from lexenrich.curation.proposals import Proposal
from lexenrich.curation.table import read_decisions
from lexenrich.export import NotAnExportError, write_proposals
from lexenrich.records import Action, Edit
from lexenrich.text.cells import from_cell, to_cell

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
        ("zoo-dog\tsinonym\tx\taccept", "Did you mean synonym"),
        ("zoo-dog\tsynonym\tx\tmaybe", "'maybe' is no verdict"),
        ("zoo-dog\tsynonym\t\taccept", "target is missing"),
        ("zoo-dog\tsynonym\tação\treject", "Line 2 decides the same thing otherwise"),
        ("zoo-dog\tmerge\t\taccept", "target is missing"),
        ("zoo-dog\thypernym\tzoo-puppy\taccept", "cycle"),
        ("zoo-dog\thypernym\tzoo-speak\taccept", "cross parts of speech"),
        ("zoo-puppy\thypernym\tzoo-entity\taccept", "redundant"),
        ("zoo-dog\tsynonym\t\tgap", "gap, and would have words"),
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


def typed(path, *rows):
    """A table of these rows, each accepted unless it says otherwise."""
    rows = [{"synset": "", "relation": "", "target": "", "verdict": "accept"} | row for row in rows]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list({name: None for row in rows for name in row}), delimiter="\t")
        writer.writeheader()
        writer.writerows(rows)
    return path


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def corrected(project, path, row=0, **cells):
    """The project's table, with some cells of one row changed."""
    project.export(path, "tsv", force=True)
    rows = rows_of(path)
    rows[row] |= cells
    return typed(path, *rows)


def synsets(project):
    return {id: project.view[id] for id in project.view.ids()}


@pytest.fixture
def table(tmp_path):
    return tmp_path / "table.tsv"


DOG, SPEAK = {"synset": "zoo-dog"}, {"synset": "zoo-speak"}
EDITS = [
    (DOG | {"relation": "definition", "target": "it barks"}, lambda p: p.define("zoo-dog", "it barks")),
    (DOG | {"action": "define", "definition": "it barks"}, lambda p: p.define("zoo-dog", "it barks")),
    (DOG | {"relation": "example", "target": "good dog"}, lambda p: p.example("zoo-dog", "good dog")),
    (DOG | {"relation": "lexfile", "target": "noun.animal"}, lambda p: p.lexfile("zoo-dog", "noun.animal")),
    (DOG | {"relation": "order", "target": "hound, dog"}, lambda p: p.order("zoo-dog", ["hound"])),
    (
        SPEAK | {"relation": "frames", "target": "via | vtai"},
        lambda p: p.frames("zoo-speak", ["via", "vtai"]),
    ),
    (
        DOG | {"action": "rename", "source_lemma": "Hound", "target": "hund"},
        lambda p: p.rename("zoo-dog", "hound", "hund"),
    ),
    (
        DOG | {"action": "transfer", "source_lemma": "hound", "target": "zoo-wolf"},
        lambda p: p.transfer("zoo-dog", "hound", "zoo-wolf"),
    ),
    (DOG | {"action": "merge", "target": "zoo-wolf"}, lambda p: p.merge("zoo-dog", "zoo-wolf")),
    (DOG | {"action": "delete"}, lambda p: p.delete("zoo-dog")),
    (
        DOG | {"action": "split", "target": "hound", "definition": "it hunts"},
        lambda p: p.split("zoo-dog", ["hound"], "it hunts"),
    ),
    (
        DOG | {"relation": "domain_topic", "target": "zoo-pet"},
        lambda p: p.link("zoo-dog", "domain_topic", "zoo-pet"),
    ),
    (
        SPEAK | {"relation": "derivation", "target": "zoo-dog", "source_lemma": "talk"},
        lambda p: p.link("zoo-speak", "derivation", "zoo-dog", source_lemma="talk"),
    ),
    (
        {"synset": "zoo-hot", "action": "unlink", "relation": "antonym", "target": "zoo-cold"},
        lambda p: p.unlink("zoo-hot", "antonym", "zoo-cold"),
    ),
    (
        SPEAK | {"action": "create", "target": "mumble", "members": "mutter | slur", "frames": "via"},
        lambda p: p.create("mumble", "zoo-speak", members=["mutter", "slur"], frames=["via"]),
    ),
    (
        {"synset": "zoo-hot", "action": "create", "target": "boiling", "example": "one | two"},
        lambda p: p.create("boiling", "zoo-hot", example=["one", "two"]),
    ),
    ({"action": "create", "target": "loudly", "pos": "r"}, lambda p: p.create("loudly", pos="r")),
]


@pytest.mark.parametrize(("row", "command"), EDITS)
def test_a_typed_row_does_what_its_command_does_once_and_is_undone_as_one(open_project, table, row, command):
    by_table, by_command = open_project(file="table"), open_project(file="command")
    command(by_command)
    assert by_table.import_file(typed(table, row)).added > 0
    assert synsets(by_table) == synsets(by_command)
    assert by_table.import_file(table).added == 0
    by_table.undo()
    assert by_table.view.key == by_table.base.key
    by_table.import_file(table)
    assert synsets(by_table) == synsets(by_command)


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        ({"definition": "it barks"}, "line 2: This kind of row has no use for definition"),
        ({"Notes": "mine", "gloss": "x"}, 'not understood: "Notes" .*"gloss"'),
        ({"action": "merge"}, "merge does not go with the relation synonym"),
        ({"typed": "maybe"}, "neither yes nor no"),
    ],
)
def test_a_cell_that_would_be_ignored_is_named(zoo, table, cells, reason):
    with pytest.raises(LexenrichError, match=reason):
        zoo.import_file(typed(table, DOG | {"relation": "synonym", "target": "cur"} | cells))
    assert not zoo.path.exists()


def test_rows_that_need_each_other_may_come_in_any_order(zoo, table):
    chain = [
        {
            "synset": f"n{n - 1}" if n else "zoo-dog",
            "relation": "hyponym",
            "target": f"w{n}",
            "new_synset": f"n{n}",
        }
        for n in range(4)
    ]
    antonym = {"synset": "n3", "relation": "antonym", "target": "n1", "source_lemma": "late", "id": "1"}
    zoo.import_file(
        typed(table, antonym, {"synset": "n3", "relation": "synonym", "target": "late"}, *chain[::-1])
    )
    assert zoo.view.path("n3")[:4] == ["n2", "n1", "n0", "zoo-dog"]
    assert zoo.view["n1"].antonyms[0].target_lemma == "late"


def test_two_annotators_in_one_table_may_disagree(zoo, table):
    row = DOG | {"relation": "synonym", "target": "cur"}
    done = zoo.import_file(
        typed(table, row | {"annotator": "ana"}, row | {"annotator": "rui", "verdict": "reject"})
    )
    assert (done.added, done.conflicts) == (2, 1)


@pytest.mark.parametrize("has_the_original", [True, False])
def test_a_corrected_row_replaces_its_decision_and_is_the_importers(
    zoo, open_project, table, has_the_original
):
    zoo.decide("zoo-dog", "synonym", "kur", "accept")
    rui = open_project("rui", "ana" if has_the_original else "rui")
    for word in "curr", "cur":  # the second correction is of the same exported row
        done = rui.import_file(
            corrected(zoo, table, target=word)
            if word == "curr"
            else typed(table, rows_of(table)[0] | {"target": word})
        )
        assert (done.added, done.corrected, rui.import_file(table).added) == (1, 1, 0)
    if not has_the_original:
        zoo.import_file(rui.path)
    assert [(d.edit.lemma, d.annotator) for d in zoo.decisions()] == [("cur", "rui")]
    assert zoo.view["zoo-dog"].members == ("dog", "hound", "cur")


def test_a_corrected_replacement_stays_one_edit_and_undo_brings_the_original_back(zoo, table):
    zoo.decide("zoo-wolf", "hypernym", "zoo-pet", "accept", replace=["zoo-canine"])
    zoo.import_file(corrected(zoo, table, target="zoo-cat"))
    assert (zoo.view.hypernyms("zoo-wolf"), len(zoo.history())) == (("zoo-cat",), 1)
    assert zoo.decisions()[0].edit.lemma == "cat"
    zoo.undo()
    assert zoo.view.hypernyms("zoo-wolf") == ("zoo-pet",)


def test_a_corrected_new_synset_keeps_what_hangs_from_it(zoo, table):
    id = zoo.create("beegle", "zoo-dog", "a small hund")[0].edit.target
    zoo.create("pocket beagle", id, "a tiny one")
    zoo.import_file(corrected(zoo, table, target="beagle", definition="a small hound"))
    assert (zoo.view[id].members, zoo.view[id].definition) == (("beagle",), "a small hound")
    assert len(zoo.view.hyponyms(id)) == 1


def test_a_copied_row_adds_and_replaces_nothing(zoo, table):
    zoo.decide("zoo-dog", "synonym", "cur", "accept")
    (row,) = rows_of(corrected(zoo, table))
    zoo.import_file(typed(table, row, row | {"target": "mutt"}, row | {"target": "pooch"}))
    assert zoo.view["zoo-dog"].members == ("dog", "hound", "cur", "mutt", "pooch")


@pytest.mark.parametrize(("first", "then"), [("accept", "reject"), ("reject", "accept")])
def test_a_verdict_that_another_annotator_changed_is_theirs_and_a_conflict(
    zoo, open_project, table, first, then
):
    zoo.decide("zoo-dog", "synonym", "cur", first)
    open_project("rui", "ana").import_file(corrected(zoo, table, verdict=then, note="I doubt it"))
    assert [[(d.annotator, d.verdict) for d in conflict] for conflict in zoo.conflicts()] == [
        [("ana", first), ("rui", then)]
    ]


def test_a_correction_of_what_a_colleague_has_corrected_since_is_refused(zoo, open_project, table, tmp_path):
    zoo.decide("zoo-dog", "synonym", "kur", "accept")
    mine, theirs = corrected(zoo, table, target="cur"), corrected(zoo, tmp_path / "rui.tsv", target="curr")
    open_project("rui", "ana").import_file(theirs)
    with pytest.raises(LexenrichError, match="line 2: rui has changed this decision since"):
        zoo.import_file(mine)


@pytest.mark.parametrize(("theirs", "conflicts", "members"), [("curr", 1, set()), ("cur", 0, {"cur"})])
def test_two_corrections_of_one_row_in_separate_files_conflict_if_they_differ(
    zoo, open_project, table, tmp_path, theirs, conflicts, members
):
    zoo.decide("zoo-dog", "synonym", "kur", "accept")
    colleague = open_project("rui", "rui")
    colleague.import_file(zoo.path)
    colleague.import_file(corrected(zoo, tmp_path / "rui.tsv", target=theirs))
    zoo.import_file(corrected(zoo, table, target="cur"))
    zoo.import_file(colleague.path)
    assert len(zoo.conflicts()) == conflicts
    assert {"kur", "cur", "curr"} & set(zoo.view["zoo-dog"].members) == members


def test_an_exported_table_restores_what_was_undone_as_often_as_it_is(zoo, table):
    zoo.decide("zoo-wolf", "hypernym", "zoo-pet", "accept", replace=["zoo-canine"])
    zoo.export(table, "tsv")
    for _ in range(3):
        zoo.undo()
        assert zoo.view.hypernyms("zoo-wolf") == ("zoo-canine",)
        assert (zoo.import_file(table).restored, zoo.import_file(table).added) == (2, 0)
        assert zoo.view.hypernyms("zoo-wolf") == ("zoo-pet",)


def test_a_row_that_was_superseded_since_is_counted_and_stays_so(zoo, table):
    zoo.define("zoo-dog", "it barks")
    zoo.export(table, "tsv")
    zoo.define("zoo-dog", "it wags")
    assert (zoo.import_file(table).outdated, zoo.view["zoo-dog"].definition) == (1, "it wags")


def test_a_resolved_conflict_stays_resolved_in_the_losers_project(zoo, open_project, table):
    rui = open_project("rui")
    (mine,) = zoo.decide("zoo-dog", "synonym", "cur", "accept")
    rui.decide("zoo-dog", "synonym", "cur", "reject")
    zoo.import_file(rui.path)
    zoo.resolve(mine.id)
    zoo.export(table, "tsv")
    assert rui.import_file(table).conflicts == 0 and "cur" in rui.view["zoo-dog"].members


def test_a_table_brings_the_clashes_that_a_project_file_would(zoo, open_project, table):
    rui = open_project("rui")
    zoo.delete("zoo-wolf")
    rui.define("zoo-wolf", "it howls")
    rui.export(table, "tsv")
    assert zoo.import_file(table).conflicts == 1


def test_a_corrected_table_is_not_exported_over(zoo, table):
    zoo.decide("zoo-dog", "synonym", "kur", "accept")
    corrected(zoo, table, target="cur")
    with pytest.raises(NotAnExportError, match="edited since"):
        zoo.export(table, "tsv")


def test_proposals_come_back_with_their_verdicts_and_the_rest_are_counted(zoo, run, table):
    proposals = [
        Proposal(Edit(Action.ADD, "hypernym", "zoo-wolf", "zoo-pet", "pet"), ("zoo-canine",), 0.9, "a-model"),
        Proposal(Edit(Action.REMOVE, "synonym", "zoo-dog", None, "hound"), score=0.8),
        Proposal(Edit(Action.RENAME, "synonym", "zoo-hot", None, "torid", "torrid"), score=0.7),
        Proposal(Edit(Action.CREATE, "hyponym", "zoo-dog", None, "pug"), score=0.6),
        Proposal(Edit(Action.MERGE, "synset", "zoo-icy", "zoo-cold", "icy"), score=0.5),
        Proposal(Edit(Action.ADD, "synonym", "zoo-cat", None, "puss"), score=0.4),
    ]
    for _ in range(2):
        write_proposals(
            zoo, table, [(proposal, {"kind": "some", "why": "=because"}) for proposal in proposals]
        )
    rows = rows_of(table)
    assert (rows[0]["verdict"], rows[0]["why"], rows[0]["meaning"]) == (
        "",
        "'=because",
        "the meaning of wolf",
    )
    verdicts = ["accept", "reject", "accept", "reject", "accept", ""]
    typed(table, *(row | {"verdict": verdict} for row, verdict in zip(rows, verdicts, strict=True)))
    assert "Passed over 1 row with no verdict" in run("import", table, "--project", zoo.path).stdout
    leads = [group[0] for group in reversed(zoo.history())]
    assert [(d.edit, d.verdict, d.score, d.typed) for d in leads] == [
        (p.edit, verdict, p.score, False) for p, verdict in zip(proposals[:5], verdicts, strict=False)
    ]
    assert zoo.view.hypernyms("zoo-wolf") == ("zoo-pet",)
    with pytest.raises(NotAnExportError):
        write_proposals(zoo, table, [])
    assert [d.edit for d in read_decisions(table)] == [
        proposals[0].edit,
        Edit(Action.REMOVE, "hypernym", "zoo-wolf", "zoo-canine"),
        *(proposal.edit for proposal in proposals[1:5]),
    ]


def test_a_table_is_read_as_plain_decisions_with_no_project(zoo, table):
    zoo.split("zoo-dog", ["hound"], "it hunts")
    zoo.order("zoo-hot", ["torrid"], note="a | b")
    zoo.accept_unreviewed([Proposal(Edit(Action.ADD, "synonym", "zoo-cat", lemma="a|b"))])
    zoo.order("zoo-cat", ["a|b"])
    zoo.export(table, "tsv")
    assert read_decisions(table) == [replace(decision, shown=()) for decision in zoo.decisions()]


@pytest.mark.parametrize(
    "word", ["July 4", "4 July", "25 de Abril", "SEPT2", "9/11", "10 pm", "$5", "(1)", "1e3", "falso", "'=x"]
)
def test_a_word_that_a_spreadsheet_would_convert_stays_text(word):
    assert (to_cell(word), from_cell(to_cell(word))) == (f"'{word}", word)


@pytest.mark.parametrize("word", ["May", "catch-22", "vitamin B12", "'tis", "4-wheel drive", "02084071-n"])
def test_any_other_word_is_written_as_it_is(word):
    assert to_cell(word) == from_cell(word) == word


def test_a_table_of_the_open_multilingual_wordnet_adds_words_and_texts(store_of_offsets, table, tmp_path):
    table.write_text(
        "# pt\tpor\turl\tCC0\n00000001-n\tpor:lemma\tcão_de_caça\n00000001-n\tpor:def\t0\tladra\n", "utf-8"
    )
    with Project(tmp_path / "p.db", "pt") as project:
        assert (project.import_file(table).added, project.import_file(table).added) == (2, 0)
        dog = project.view["pt-00000001-n"]
        assert (dog.members, dog.definition) == (("cão", "cão de caça"), "ladra")
        table.write_text("00000001-n\tspa:lemma\tperro\n")
        with pytest.raises(LexenrichError, match="line 1: spa is not the language"):
            project.import_file(table)


@pytest.fixture
def store_of_offsets(use_store, tmp_path):
    use_store(tmp_path / "wn")
    (tmp_path / "pt.xml").write_text(
        '<LexicalResource><Lexicon id="pt" label="" language="pt" email="" license="" version="1">'
        '<LexicalEntry id="e"><Lemma writtenForm="cão" partOfSpeech="n"/>'
        '<Sense id="s" synset="pt-00000001-n"/></LexicalEntry>'
        '<Synset id="pt-00000001-n" ili="" partOfSpeech="n"/></Lexicon></LexicalResource>',
        "utf-8",
    )
    install(tmp_path / "pt.xml")


@pytest.fixture
def cases(shared):
    return shared / "cases" / "files"


@pytest.mark.parametrize(
    ("name", "word", "parent", "new"),
    [
        ("word", "hound", "dog", "beegle"),
        ("parent", "hund", "cat", "beegle"),
        ("create", "hund", "dog", "beagle"),
    ],
)
def test_a_table_of_the_first_format_corrects_its_project(starters, cases, tmp_path, name, word, parent, new):
    shutil.copyfile(cases / "edited.db", tmp_path / "p.db")
    with Project(tmp_path / "p.db") as project:
        assert project.import_file(cases / f"edited-{name}.tsv").corrected == 1
        view = project.view
        assert view["starter-en-dog-n"].members == (*project.base["starter-en-dog-n"].members, word)
        assert view.hypernyms("starter-en-poodle-n") == (f"starter-en-{parent}-n",)
        assert view["starter-en-new-abd325cb1ebb-n"].members == (new,)


@pytest.mark.parametrize("name", ["table-1252.csv", "table-utf16.txt", "table.xlsx"])
def test_what_excel_saves_is_imported(starters, cases, tmp_path, name):
    with Project(tmp_path / "p.db", "starter-pt") as project:
        project.import_file(cases / name)
        assert [(d.edit.source, d.edit.lemma) for d in project.decisions()] == [
            ("starter-pt-cao-n", "cãozinho")
        ]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("unknown-columns.tsv", '"replaces" .*"Notes" .*"gloss"'),
        ("stray-quotes.tsv", "line 2: a quote opens"),
    ],
)
def test_a_table_that_would_be_misread_is_refused(project, cases, name, reason):
    with pytest.raises(LexenrichError, match=reason):
        project.import_file(cases / name)
    assert not project.exists


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "wordnet", "added"),
    [
        ("bare-ids.csv", "oewn:2024", ["oewn-10605852-n", "oewn-02086723-n"]),
        ("omw-words.tab", "omw-pt:2.0", ["07522128-n", "02084071-n"]),
    ],
)
def test_tables_name_real_synsets_as_curators_do(real_wordnets, cases, tmp_path, name, wordnet, added):
    with Project(tmp_path / "p.db", wordnet) as project:
        project.import_file(cases / name)
        assert [d.edit.source for d in project.decisions()] == [project.view.resolve(id).id for id in added]


def test_a_table_of_another_language_is_refused_although_its_concepts_are_here(zoo, load, tmp_path):
    with pytest.raises(LexenrichError, match=r"line 2: .* language 'pt'"):
        load(f"{HEADER}\tlanguage\ni4\tsynonym\tcão\taccept\tpt\n")
    assert zoo.decisions() == []
    assert load(f"{HEADER}\tlanguage\ni4\tsynonym\tmutt\taccept\tEN\n").added == 1
    zoo.export(tmp_path / "out.tsv")
    with (tmp_path / "out.tsv").open(encoding="utf-8") as table:
        assert [row["language"] for row in csv.DictReader(table, delimiter="\t")] == ["en"]
