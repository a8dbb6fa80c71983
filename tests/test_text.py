import csv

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
        ("word,verdict\nação,accept\n".encode("cp1252"), "line 2: this is not UTF-8"),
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


cells = st.text('abç ,;\t"\n=', max_size=8).map(str.strip)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.lists(st.tuples(cells.filter(bool), cells), max_size=5), st.sampled_from(",;\t"))
def test_any_table_that_csv_writes_is_read_back(tmp_path_factory, rows, delimiter):
    path = tmp_path_factory.mktemp("table") / "table.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([REQUIRED, *rows])
    assert [(row["word"], row["verdict"]) for _, row in read_table(path, REQUIRED)] == rows
