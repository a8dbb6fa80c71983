"""The starter wordnets are tiny, so each text keeps to their words but for those that should be found."""

import json
import subprocess
import sys

import pytest

from lexenrich import Project
from lexenrich.references.install import install


@pytest.fixture
def missing(starters, tmp_path, monkeypatch):
    """`missing(text)` gives each lemma with its part of speech and count."""
    monkeypatch.setenv("LEXENRICH_DATA", str(tmp_path / "data"))

    def find(text, wordnet="starter-en"):
        (tmp_path / "text.txt").write_text(text, encoding="utf-8")
        with Project(tmp_path / f"{wordnet}.db", wordnet) as project:
            return [word[:3] for word in project.missing([tmp_path / "text.txt"])]

    return find


def dictionary(folder, *entries):
    lines = [
        {
            "word": word,
            "pos": pos,
            "lang": "English",
            "lang_code": "en",
            "senses": [{"glosses": [gloss], "tags": tags}],
        }
        for word, pos, gloss, *tags in entries
    ]
    (folder / "wiktionary.jsonl").write_text("\n".join(map(json.dumps, lines)))
    install(folder / "wiktionary.jsonl")


def test_words_are_lemmatised_and_the_most_frequent_come_first(missing):
    text = """The geese ate an avocado. Otters swam, and the children looked at the otters. It is an otter!
    She tweeted, and they were tweeting too."""
    assert missing(text) == [("otter", "n", 3), ("tweet", "v", 2), ("avocado", "n", 1)]


def test_portuguese_is_lemmatised_too(missing):
    text = """As lontras comeram, e a lontra dormiu. Ela tuitou, e eles tuitaram. Os cães de Joana
    falaram comigo em Niterói. Que gatinho! The book is on the table."""
    assert missing(text, "starter-pt") == [("lontra", "n", 2), ("tuitar", "v", 2)]


@pytest.mark.parametrize(
    "text",
    [
        "Okonkwo walked to Lisbon with Mary Baker. Mary's dog ran to NASA.",
        "Whereas they would, we shouldn't; whilst he must, she ought. Hmm, yeah, lol.",
        "The women bought knives, and the biggest wolves were running and flew.",
        "A techer and a dgo look at https://example.org/otters, or write to otter@example.org at 3pm, vii.",
        "A three-dog house, a tool-box and a dog-like cat. They were swimmin and walkin.",
        "The old car is big. An old car is slow. I love that old car. The big dog, a big dog, my big dog.",
        "The cat ate bread. A dog drank water. The horse ate bread. The house cat and the house dog.",
    ],
    ids=["names", "function words", "inflections", "slips", "hyphens", "descriptions", "chance pairs"],
)
def test_what_no_wordnet_wants_is_left_out(missing, text):
    assert missing(text) == []


def test_a_word_that_no_list_has_counts_once_the_text_repeats_it(missing):
    text = "They were florbing, and she florbed. The snarfle ate two snarfles and a quuzzock."
    assert missing(text) == [("florb", "v", 2), ("snarfle", "n", 2)]


def test_the_word_before_tells_an_adjective_and_a_verb_that_looks_like_one(missing, tmp_path):
    assert missing("I am snurfy. The dog is so snurfy.") == [("snurfy", "a", 2)]
    dictionary(tmp_path, ("unmuted", "adj", "Not muted."))
    assert missing("She unmuted the dog.") == [("unmute", "v", 1)]


def test_a_phrase_is_found_when_its_words_keep_together(missing):
    text = "A coffee table is furniture. We bought two coffee tables. Coffee tables are small."
    assert missing(text) == [("coffee table", "n", 3)]
    longer = "The river boat house is old. A river boat house is big. We love river boat houses."
    assert missing(longer) == [("river boat house", "n", 3)]


def test_a_dictionary_gives_the_phrases_that_come_once_and_knows_what_is_out_of_use(missing, tmp_path):
    text = "They ate out, and she eats out. A guide dog walked. The otter is eft by the river."
    dictionary(
        tmp_path,
        ("eat out", "verb", "To dine away from home."),
        ("guide dog", "noun", "A dog that leads a person."),
        ("eft", "adv", "Again.", "obsolete"),
    )
    assert missing(text) == [("eat out", "v", 2), ("guide dog", "n", 1), ("otter", "n", 1)]


def test_a_word_that_the_project_has_added_is_no_longer_missing(project, tmp_path):
    (tmp_path / "text.txt").write_text("The otters swam.\nA dog ran. It looked at\nan otter.")
    (word,) = project.missing([tmp_path / "text.txt"])
    assert word.sentences == ("The otters swam.", "It looked at an otter.")
    project.create("otter", "starter-en-mammal-n")
    assert project.missing([tmp_path / "text.txt"]) == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_command_adds_up_files_however_they_were_saved(starters, records, tmp_path, encoding):
    (tmp_path / "a.txt").write_bytes(
        "A mãe comeu o pão.\r\nOs limões e a maçã são para a mãe.\r\n".encode(encoding)
    )
    (tmp_path / "b.txt").write_text("O limão e a lontra.", encoding="utf-8")
    (line,) = records("missing", "a.txt", "b.txt", "--top", 1, "--wordnet", "starter-pt")
    assert (line["lemma"], line["pos"], line["count"]) == ("limão", "n", 2)


def test_with_no_file_it_lists_the_commonest_words_of_the_language(project):
    words = project.missing(top=150)
    lemmas = {word.lemma for word in words}
    assert [word.count for word in words] == sorted((word.count for word in words), reverse=True)
    assert {"year", "make", "government"} <= lemmas
    assert not lemmas & {"years", "made", "the", "whether", "john", "london", "dog", "man"}


def test_it_loads_no_model(starters, tmp_path):
    (tmp_path / "text.txt").write_text("An otter.")
    code = """if True:
        import sys, lexenrich
        assert lexenrich.Project("p.db", "starter-en").missing(["text.txt"])
        assert not {"torch", "transformers", "onnxruntime"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
