"""TALES, BATS and B²SG, on miniature files written for these tests."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexenrich.errors import InputError
from lexenrich.records import Lexicon, Relation, Synset
from lexenrich.research.benchmarks.words import b2sg, blend, choices, open_book
from lexenrich.research.benchmarks.words.analogies import Space
from lexenrich.research.benchmarks.words.closed_book import word_list
from lexenrich.research.benchmarks.words.entries import Entry, read_choices, read_entries
from lexenrich.research.static_vectors import read_vectors
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.view import View


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode())
    return path


def rows(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture
def pets():
    return View.of(
        Lexicon("pets", "1", "en"),
        [
            Synset("animal", "n", ("animal", "beast"), "a living thing", ili="i1"),
            Synset("dog", "n", ("dog", "hound"), "an animal that barks", links={"hypernym": ("animal",)}),
            Synset("puppy", "n", ("puppy",), "a young dog", links={"hypernym": ("dog",)}),
            Synset("follow", "v", ("dog", "follow"), "go after"),
        ],
    )


@pytest.mark.parametrize(
    "text",
    [
        "oak\ttree/woody_plant/\ncão\tanimal\n",
        "\ufeffOak\tTree/woody plant\r\n\r\nca\u0303o\tanimal\t\r\n",
        '# a comment\n"oak";"tree/woody plant"\ncão;animal',
        "oak,tree / woody plant/tree\ncão animal",
    ],
)
def test_entries_read_the_same_however_they_were_saved(tmp_path, text):
    assert read_entries(write(tmp_path / "a.txt", text)) == [
        Entry("oak", ("tree", "woody plant")),
        Entry("cão", ("animal",)),
    ]


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_entries, "oak\ttree\nelm\n", "line 2: expected a word, a tab"),
        (read_entries, "\n\n", "has no entries"),
        (read_entries, "tree/plant\toak\n", "line 1: expected a word, a tab"),
        (read_choices, "oak tree fish car\n", "line 1: expected a word, its answer and three"),
        (read_vectors, "oak 1 2\nelm 1 x\n", "line 2: this is not a word and its vector"),
        (read_vectors, "2 2\n", "has no vectors"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, read, text, message):
    with pytest.raises(InputError, match=message):
        read(write(tmp_path / "a.txt", text))


@pytest.mark.parametrize("header", ["", "3 2\r\n"])
def test_word2vec_and_glove_files_give_the_same_vectors(tmp_path, header):
    words, matrix = read_vectors(write(tmp_path / "v.txt", f"{header}Oak 1 2 \r\nNew_York 3 4e0\noak 5 6\n"))
    assert (words, matrix.tolist()) == (["oak", "new york"], [[1, 2], [3, 4]])


def test_an_offset_finds_the_answer_where_similarity_finds_a_twin():
    # A word is nearest to its twin, and each answer lies along the last axis from its word.
    axes, up = np.eye(5)[:4], np.eye(5)[4]
    words = [f"{kind}{n}" for kind in ("word", "twin", "answer") for n in range(4)]
    space = Space(words, np.concatenate([axes, axes - 0.1 * up, axes + up]).astype(np.float32))
    entries = [Entry(f"word{n}", (f"answer{n}",)) for n in range(4)]
    found = space.ranks([*entries, Entry("unknown", ("answer0",))], seed=0)
    assert found["similarity"] == [2, 2, 2, 2, None]
    assert found["3CosAvg"] == found["LRCos"] == [1, 1, 1, 1, None]
    assert found["3CosAdd"] == [1, 1, 1, None] * 4 + [None] * 4


def test_the_closed_book_keeps_the_words_and_nothing_else(pets):
    closed = word_list(pets)
    synsets = [closed[id] for id in closed.ids()]
    assert sorted((s.pos, *s.members) for s in synsets) == [
        *(("n", word) for word in ("animal", "beast", "dog", "hound", "puppy")),
        *(("v", word) for word in ("dog", "follow")),
    ]
    assert all(s == Synset(s.id, s.pos, s.members) for s in synsets)


def test_the_open_book_tells_how_each_word_is_linked(pets):
    clues = open_book.clues(pets, "dog", "n")
    kinds = "synonym", "hypernym", "hyponym"
    assert {word: [k for k in kinds if f"graph.{k}" in clues[word]] for word in clues} == {
        "hound": ["synonym"],
        "animal": ["hypernym"],
        "beast": ["hypernym"],
        "puppy": ["hyponym"],
    }


def questions(answer_of, files=("a",)):
    """Sixty words with the same five candidates, of which only `sign` tells any apart."""
    vectors = np.eye(60)
    return [
        blend.Question(
            file,
            "n",
            Entry(f"word{n}", (f"c{answer_of(n)}",)),
            vectors[n],
            {f"c{k}": {"sign": k == n % 5, "word": n, "candidate": k} for k in range(5)},
        )
        for file in files
        for n in range(60)
    ]


def test_the_blend_learns_a_feature_from_the_other_entries():
    assert blend.cross_validate(questions(lambda n: n % 5), seed=0) == [1] * 60


def test_the_blend_never_learns_an_entry_from_its_word_in_another_file():
    answers = np.random.default_rng(0).integers(5, size=60)
    ranks = blend.cross_validate(questions(answers.__getitem__, files="abcdefghij"), seed=0)
    assert ranks.count(1) / len(ranks) < 0.35  # chance is .2


@settings(derandomize=True, max_examples=20, deadline=None)
@given(st.integers(0, 59), st.integers(0, 4))
def test_an_entrys_own_answers_never_reach_its_answer_counts(at, answer):
    before = questions(lambda n: n % 5, files="ab")
    entry = Entry(f"word{at}", (f"c{answer}",))
    after = [q._replace(entry=entry) if q.entry.word == entry.word else q for q in before]
    counts = [next(blend.answer_counts([known[at]], known)) for known in (before, after)]
    assert counts[0].tolist() == counts[1].tolist()
    assert counts[0][at % 5, 0] == pytest.approx(11 / 59)


def test_a_generated_choice_has_one_hypernym_and_three_strangers(starters):
    view = open_view("starter-en")
    test = choices.generate(view, Relation.HYPERNYM, "n", 15, seed=0)
    assert len(test.entries) == 15
    for word, (answer, *others) in test.entries:
        senses = view.senses(word, "n")
        assert not set(view.senses(answer)).isdisjoint(view.parents(senses[0]))
        kin = {id for sense in senses for id in (sense, *view.ancestors(sense), *view.hyponyms(sense))}
        assert len(set(others)) == 3
        assert all(kin.isdisjoint(view.senses(other)) for other in others)


def test_a_tie_among_the_options_counts_as_a_guess():
    assert b2sg.accuracy(np.array([[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0], [2, 2, 0, 0]])) == 1.75 / 4


def test_tales_prints_each_file_and_the_mean_for_the_users_vectors(cli, tmp_path):
    write(tmp_path / "tales/SINONIMO_N_1.txt", "casa\tlar\ncão\tcachorro\n")
    write(tmp_path / "tales/ANTONIMO_ADJ_1.txt", "bom\tmau\n")
    write(tmp_path / "tales/PARTE_1.txt", "roda\tcarro\n")
    write(tmp_path / "v.txt", "casa 1 0 0\nlar 9 1 0\ncão 0 1 0\ngato 0 9 1\ncachorro 0 2 1\n")
    result = cli("benchmark", "tales", "--data", "tales", "--only", "vectors", "--vectors", "v.txt", "--json")
    assert [(x["file"], x["accuracy"], x["accuracy@10"]) for x in rows(result)[:3]] == [
        ("ANTONIMO_ADJ_1", 0, 0),
        ("SINONIMO_N_1", 0.5, 1),
        ("mean", 0.25, 0.5),
    ]


def test_the_papers_part_is_not_silent_on_files_that_it_never_measured(cli, tmp_path):
    write(tmp_path / "SINONIMO_N_mine.txt", "casa\tlar\n")
    assert "reports on none" in cli("benchmark", "tales", "--data", ".", "--only", "paper", fails=True).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["tales"], "not bundled. Give --data"),
        (["bats", "--data", "missing"], "missing does not exist"),
        (["bats", "--data", "."], "no file whose name starts with L01"),
        (["tales", "--only", "paterns"], 'no part "paterns". Choose from: paper, patterns'),
        (["b2sg", "--data", "."], "no file named for its relation"),
        (["hyperlex", "--only", "nouns"], 'no part "nouns". Leave out --only.'),
    ],
)
def test_a_mistake_in_the_command_gets_one_line(cli, arguments, message):
    (line,) = cli("benchmark", *arguments, fails=True).stderr.splitlines()
    assert message in line


@pytest.mark.models
def test_bats_runs_patterns_and_both_books_on_a_real_model(cli, tmp_path, monkeypatch):
    from lexenrich.index import words

    monkeypatch.setattr(
        words, "frequent_words", lambda code: ["big", "small", "hot", "cold", "wet", "dry"] * 600
    )
    write(tmp_path / "L09.txt", "hot\tcold\nwet\tdry\ngood\tbad\nbig\tsmall\nhappy\tsad/unhappy\n")
    found = rows(cli("benchmark", "bats", "--data", "L09.txt", "--wordnet", "starter-en", "--json"))
    means = {row["method"]: row for row in found if row["file"] == "mean"}
    assert means["each file's best pattern"]["accuracy"] >= 0.8
    assert means["fused patterns"]["accuracy@10"] >= 0.6
    assert {"LRCos", "ranker, closed book", "ranker, open book"} <= means.keys()


@pytest.mark.models
def test_b2sg_reads_the_papers_format_and_picks_plain_answers(cli, tmp_path):
    lines = "esquerda\tdireita\tbanana\tsétimo\tdiácono\nguerra\tpaz\tcolher\tjanela\tsapato\n"
    write(tmp_path / "b/antonyms_nouns.txt", lines)
    write(tmp_path / "v.txt", "guerra 1 0\npaz 1 1\ncolher -1 0\n")
    found = rows(cli("benchmark", "b2sg", "--data", "b", "--vectors", "v.txt", "--json"))
    accuracies = {row["method"]: row["accuracy"] for row in found}
    assert accuracies["antonym-contrario, whole word"] == 1
    # "direita" and "diácono" both start with the piece "di", so FitBERT can only guess between them.
    assert accuracies["antonym-nem-mask, first piece"] == (0.5 + 1) / 2
    assert accuracies["static vectors"] == (1 + 0.25) / 2
    assert {"[CLS]", "mean of tokens", "sentence encoder"} <= accuracies.keys()


@pytest.mark.slow
@pytest.mark.models
def test_multilingual_bert_matches_the_paper_on_eight_tales_files(cli, shared):
    model = "--model", "bert-base-multilingual-cased"
    found = rows(
        cli("benchmark", "tales", "--data", shared / "benchmarks/tales", "--only", "paper", *model, "--json")
    )
    assert sum(row["accuracy"] == row["paper's mBERT"] for row in found[:10]) >= 8
