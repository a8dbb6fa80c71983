import csv
import tracemalloc
import zipfile
from xml.sax.saxutils import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexenrich.errors import InputError
from lexenrich.text import MAX_CELL_LENGTH, printable, read_table, read_text, read_word_list

REQUIRED = ("word", "verdict")
ROWS = [{"word": "ação", "verdict": "accept"}, {"word": "a, b; c", "verdict": "reject"}]


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "input.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize(
    "content",
    [
        "word\tverdict\nação\taccept\na, b; c\treject\n",
        '\ufeffword,verdict\r\nação,accept\r\n"a, b; c",reject',
        'sep=;\nWord;VERDICT\nação;accept\n"a, b; c";reject\n',
        'My decisions, March,\n,,\n word , verdict ,\n ação , accept,\n,,\n\n "a, b; c", reject,\n',
        "word\tverdict\rac\u0327a\u0303o\taccept\rword\tverdict\ra, b; c\treject\r",
        "\tverdict\tword\n\taccept\tação\n\treject\ta, b; c\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(saved, content):
    assert [row for _, row in read_table(saved(content), REQUIRED)] == ROWS


def test_rows_carry_the_line_that_they_start_on(saved):
    rows = read_table(saved('title\nword,verdict,Source lemma\n"two\nlines",accept,x\n\nlast\n'), REQUIRED)
    assert rows == [
        (3, {"word": "two\nlines", "verdict": "accept", "source_lemma": "x"}),
        (6, {"word": "last", "verdict": "", "source_lemma": ""}),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no column named word, verdict"),
        ("title\nword,result\n", "line 2: no column named verdict"),
        ("word,verdict,Word\n", "line 1: two columns"),
        ("word,verdict\na,b\nc,d,e\n", "line 3: more cells"),
        ('word,verdict\na,b\n"c,d\ne,f\n', "line 3: a cell cannot be read"),
        pytest.param(f"word,verdict\na,{'b' * (MAX_CELL_LENGTH + 1)}\n", "line 2: a cell", id="long cell"),
        (b"word,verdict\n\x81\x8d,accept\n", "not text in UTF-8, UTF-16 or Windows-1252"),
        ('word,verdict\na,"old\nb,fine\nc,12"\n', "line 2: a quote opens here and closes on line 4"),
        ("word,verdict\n".encode("utf-16-le"), "line 1: a null character"),
    ],
)
def test_a_bad_table_is_refused_with_its_line(saved, content, message):
    with pytest.raises(InputError, match=message):
        read_table(saved(content), REQUIRED)


def test_a_file_that_is_missing_or_too_large_is_refused(saved, tmp_path):
    with pytest.raises(InputError, match="cannot be read"):
        read_text(tmp_path / "absent")
    with pytest.raises(InputError, match="larger than the limit"):
        read_text(saved("abcde"), limit=4)
    assert read_text(saved("abcd"), limit=4) == "abcd"


def test_a_word_list_skips_comments_and_spreadsheet_padding(saved):
    path = saved('\ufeff# animals\r\n dog \r\n\r\n"hot  dog",,\r\n;;\r\ncão\t\r\n')
    assert read_word_list(path) == [(2, "dog"), (4, "hot dog"), (6, "cão")]


def test_a_word_list_with_an_endless_line_is_refused(saved):
    with pytest.raises(InputError, match="line 2: longer than"):
        read_word_list(saved("dog\n" + "x" * 201))


def test_printable_text_cannot_drive_a_terminal():
    assert printable("a\x1b[2Jb\nc\u202ed [MASK] ação") == "a\ufffd[2Jb c\ufffdd [MASK] ação"


cells = st.text('abç ,;\t"=', max_size=8).map(str.strip)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.lists(st.tuples(cells.filter(bool), cells), max_size=5), st.sampled_from(",;\t"))
def test_any_table_that_csv_writes_is_read_back(tmp_path_factory, rows, delimiter):
    path = tmp_path_factory.mktemp("table") / "table.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([REQUIRED, *rows])
    assert [(row["word"], row["verdict"]) for _, row in read_table(path, REQUIRED)] == rows


PORTUGUESE = st.text("aeocnsAEOCNS áàâãçéêíóôõúüÁÀÂÃÇÉÊÍÓÔÕÚºª«»“”–…€-.\n", min_size=1, max_size=12)


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(PORTUGUESE, st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
def test_a_short_portuguese_text_reads_the_same_in_each_encoding(tmp_path_factory, text, encoding):
    path = tmp_path_factory.getbasetemp() / "short.txt"
    # The bytes of `Ã©` are also UTF-8 for `é`. One lower-case accent is enough to tell the two apart.
    text = f"{text} pé" if encoding == "cp1252" else text
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_text(path) == text


@pytest.mark.parametrize("word", ["é", "n.º", "pão", "SEQÜÊNCIA", "AÇÃO", "“olá”", "d’água"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_list_of_one_word_reads_right(saved, word, encoding):
    assert read_word_list(saved(word.encode(encoding))) == [(1, word)]


def test_a_small_file_takes_little_memory(saved):
    path = saved("dog\n")
    read_text(path)
    tracemalloc.start()
    read_text(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 4 * 2**20


def test_a_filled_column_that_is_not_read_is_named(saved):
    path = saved("word,verdict,Notes,gloss,empty,\na,b,c,d,,e\n")
    named = r'"Notes" \(is it note\?\), "gloss", column 6, which has no name\. '
    with pytest.raises(InputError, match=named):
        read_table(path, REQUIRED, known=(*REQUIRED, "note"))


def test_a_word_list_with_a_second_column_is_refused(saved):
    with pytest.raises(InputError, match="line 2: 2 columns"):
        read_word_list(saved("dog\t\ncat\t12\n"))


def workbook(folder, **sheets):
    """An .xlsx file. A cell is text, a number, or a tuple of its attributes and its stored value."""

    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        attributes, stored = value if isinstance(value, tuple) else ("", value)
        return f"<c {attributes}><v>{stored}</v></c>"

    path = folder / "book.xlsx"
    with zipfile.ZipFile(path, "w") as book:
        listed = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="r"><sheets>{listed}</sheets></workbook>')
        worksheet = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
        targets = "".join(
            f'<Relationship Id="{name}" Type="{worksheet}/worksheet" Target="worksheets/{name}.xml"/>'
            for name in sheets
        )
        book.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{targets}</Relationships>")
        main = f'<Relationship Id="r" Type="{worksheet}/officeDocument" Target="xl/workbook.xml"/>'
        book.writestr("_rels/.rels", f"<Relationships>{main}</Relationships>")
        styles = '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>'
        book.writestr("xl/styles.xml", styles)
        for name, rows in sheets.items():
            body = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
            book.writestr(
                f"xl/worksheets/{name}.xml", f"<worksheet><sheetData>{body}</sheetData></worksheet>"
            )
    return path


def test_a_workbook_is_a_table_a_word_list_or_a_text(tmp_path):
    rows = [["My title"], [], ["Word", "Verdict"], ["ação", "accept"], [3, 'say "no"']]
    assert read_table(workbook(tmp_path, empty=[], first=rows), REQUIRED) == [
        (4, {"word": "ação", "verdict": "accept"}),
        (5, {"word": "3", "verdict": 'say "no"'}),
    ]
    assert read_word_list(workbook(tmp_path, words=[["cão"], [], ["", "gato"]])) == [(1, "cão"), (3, "gato")]
    assert read_text(workbook(tmp_path, one=[["O cão", "ladra"]], two=[["Fim"]])) == "O cão\tladra\nFim\n"


@pytest.mark.parametrize(
    ("cell", "shown"), [(('s="1"', 46207), "2026-07-04"), (('t="e"', "#NAME?"), "#NAME")]
)
def test_a_word_that_the_spreadsheet_converted_is_refused(tmp_path, cell, shown):
    with pytest.raises(InputError, match=f"line 2: the spreadsheet turned a cell into {shown}"):
        read_table(workbook(tmp_path, first=[REQUIRED, [cell, "accept"]]), REQUIRED)
    with pytest.raises(InputError, match="line 1: the spreadsheet turned"):
        read_word_list(workbook(tmp_path, first=[[cell]]))


def test_a_second_filled_sheet_or_a_broken_workbook_is_refused(tmp_path):
    path = workbook(tmp_path, nouns=[REQUIRED], verbs=[REQUIRED])
    with pytest.raises(InputError, match=r"2 filled sheets \(nouns, verbs\)"):
        read_table(path, REQUIRED)
    path.write_bytes(path.read_bytes()[:200])
    with pytest.raises(InputError, match="cannot be read as a workbook"):
        read_table(path, REQUIRED)
