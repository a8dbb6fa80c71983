"""The cloze study: its prompts, its marking, and the thesis's own figures."""

import json

import pytest

from lexenrich.records import Relation
from lexenrich.research.studies import blanks, cloze, rival
from lexenrich.research.studies.subject import Subject
from lexenrich.research.studies.triples import from_definitions
from lexenrich.suggestions import Candidate, Suggestions

WHISPER, SPEAK = "starter-en-whisper-v", "starter-en-speak-v"


def rows(result, table):
    return [row for row in map(json.loads, result.stdout.splitlines()) if row["table"] == table]


def test_every_template_of_the_thesis_is_there_with_each_slot(project):
    examiner = blanks.Examiner(project.base)
    item, first = examiner.of_words("yell", "speak", ("loudly",)), examiner.of_words("slay", "kill")
    prompts = {
        name: [str(examiner.blank(item, slot, pattern, first).prompt) for slot, pattern in slots.items()]
        for name, slots in blanks.templates().items()
    }
    assert prompts.pop("5.1a")[:3] == [
        "To ____ is to speak loudly.",
        "To yell is to ____ loudly.",
        "To yell is to speak ____.",
    ]
    assert prompts["5.2c"][0] == "I kill when I slay, and I speak when I ____."
    assert {name: hypernym for name, (_, hypernym) in prompts.items()} == {
        "5.1b": "To yell is to ____.",
        "5.1c": "yelling is a kind of ____.",
        "5.2a": "slay is to kill what yell is to ____.",
        "5.2b": "If to slay is to kill, then to yell is to ____.",
        "5.2c": "I kill when I slay, and I ____ when I yell.",
        "5.2d": "slaying is a kind of killing but yelling is a kind of ____.",
        "5.2e": "slaying is to killing what yelling is to ____.",
    }


def test_a_synonym_or_a_gerund_is_right_and_an_echo_only_leniently(project):
    examiner, pattern = blanks.Examiner(project.base), blanks.templates()["5.1b"]["hypernym"]
    blank = examiner.blank(examiner.of_words("whisper", "speak"), "hypernym", pattern)
    assert cloze.marked(blank, ["whisper", "##speak", "Talking"]) == (3, 3, "whisper", "echo")
    blank = examiner.blank(examiner.of_words("talk", "speak"), "hypernym", pattern)
    assert cloze.marked(blank, ["talk", "eat", "speak"])[:2] == (1, 3)
    assert cloze.marked(blank, ["eat"])[:2] == (None, None)


def test_an_analogy_never_opens_with_a_verb_of_its_own_pair(project):
    examiner = blanks.Examiner(project.base)
    items = [examiner.of_words(*x.split()) for x in ("sip drink", "gulp drink", "stroll walk")]
    assert blanks.partners(items, seed=0)[:2] == [items[2], items[2]]
    assert blanks.partners(items[:2], seed=0) == [None, None]


def test_the_ranker_is_shown_neither_the_link_nor_the_definition(project):
    [triple] = [x for x in from_definitions(project.base).items if x.troponym == WHISPER]
    case = rival.lost_hypernym(project.base, triple)
    assert (case.view[WHISPER].definition, case.view[WHISPER].examples) == ("", ())
    assert WHISPER not in case.view.hyponyms(SPEAK) and not case.view.hypernyms(WHISPER)
    case = rival.lost_troponym(project.base, triple)
    assert (case.query.synset, case.query.relation) == (SPEAK, Relation.HYPONYM)
    assert not case.view.knows("whisper", "v")


def test_the_ranker_and_the_prompt_are_marked_alike(project, tiny_model):
    triples = from_definitions(project.base)
    [triple] = [x for x in triples.items if x.troponym == WHISPER]
    case = rival.lost_hypernym(project.base, triple)
    lists = [
        (triple, case, Suggestions(case.query, tuple(Candidate(word, None, 0.1) for word in words)))
        for words in (["talk"], ["eat", "speak"], ["eat"], [])
    ]
    prompt, ranker = rival.compare(Subject(tiny_model), triples, "hypernym", lists)
    assert (ranker["queries"], ranker["P@1"], ranker["P@3"]) == (4, 0.25, 0.5)
    assert (prompt["queries"], prompt["P@10"]) == (4, 0)  # it knows only single letters


@pytest.mark.models
def test_bert_gives_the_probabilities_of_figure_6_4(cli):
    result = cli("study", "cloze", "--template", "5.1a", "--limit", 1, "--wordnet", "starter-en", "--json")
    found = {
        (row["prompt"], row["word"]): round(100 * row["probability"], 2) for row in rows(result, "examples")
    }
    assert found["To whisper is to ____ quietly.", "speak"] == 52.08
    assert found["To whisper is to ____ quietly.", "talk"] == 11.57
    assert found["To ____ is to speak quietly.", "listen"] == 9.45
    assert found["To whisper is to speak ____ly.", "fluently"] == 15.11


@pytest.mark.models
@pytest.mark.slow
def test_bert_gives_table_6_3_and_much_of_it_is_echo(cli, shared, real_wordnets):
    data = shared / "benchmarks/hyperlex"
    result = cli("study", "cloze", "--template", "5.1b", "--limit", 1, "--data", data, "--json")
    found = {
        row["masked"]: [
            round(row[name], 3) for name in ("queries", "P@1", "P@3", "P@5", "P@10", "strict_P@1")
        ]
        for row in rows(result, "precision")
        if row["data"] == "HyperLex ≥ 8"
    }
    assert found == {
        "hypernym": [92, 0.326, 0.5, 0.587, 0.696, 0.152],
        "hyponym": [92, 0.239, 0.348, 0.424, 0.435, 0.011],
    }
