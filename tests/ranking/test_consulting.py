"""What the references add to a list. The entries here are model-written."""

import json

import pytest

from lexenrich import install
from lexenrich.ranking.ranker import Ranker, Request
from lexenrich.records import Lexicon, Relation, Synset
from lexenrich.screening import members
from lexenrich.suggestions import CandidateKey, Query
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.view import View

pytestmark = pytest.mark.models

SPANISH = """<?xml version="1.0" encoding="UTF-8"?>
<LexicalResource><Lexicon id="es" label="es" language="es" email="a@example.org" license="CC0" version="1">
<LexicalEntry id="es-w"><Lemma writtenForm="quejarse" partOfSpeech="v"/>
<Sense id="es-s" synset="es-1"/></LexicalEntry>
<LexicalEntry id="es-x"><Lemma writtenForm="enxugar" partOfSpeech="v"/>
<Sense id="es-t" synset="es-3"/></LexicalEntry>
<LexicalEntry id="es-y"><Lemma writtenForm="cuchara" partOfSpeech="n"/>
<Sense id="es-u" synset="es-2"/></LexicalEntry>
<Synset id="es-1" ili="i1" partOfSpeech="v"/><Synset id="es-2" ili="i2" partOfSpeech="n"/>
<Synset id="es-3" ili="i3" partOfSpeech="v"/></Lexicon></LexicalResource>"""


def entry(word, pos, gloss, sense=None, **more):
    senses = [{"glosses": [gloss], **(sense or {})}]
    return json.dumps({"word": word, "pos": pos, "lang_code": "en", "senses": senses, **more})


def into_portuguese(*pairs):
    return [{"lang_code": "pt", "word": word, "sense": note} for word, note in pairs]


@pytest.fixture
def consulting(starters, english, portuguese, tmp_path, monkeypatch, use_store):
    """Gives a ranker on a view, with a small dictionary, a thesaurus and a sister wordnet installed."""
    starter = open_view("starter-en")
    monkeypatch.setenv("LEXENRICH_DATA", str(tmp_path / "data"))
    use_store(tmp_path / "wn")
    spoons = into_portuguese(("colher", "utensil for eating soup"), ("isca", "shiny metal fishing lure"))
    entries = [
        entry("motorcar", "noun", "A car; an automobile."),
        entry("borzoi", "noun", "A tall dog bred in Russia to hunt wolves."),
        entry("hot", "adj", "Having a high temperature.", {"antonyms": [{"word": "cold"}]}),
        entry("spoon", "noun", "A utensil for eating soup.", translations=spoons),
        entry(
            "complain",
            "verb",
            "To say what is wrong.",
            translations=into_portuguese(("queixar", "to grumble")),
        ),
    ]
    files = {
        "en.jsonl": "\n".join(entries),
        "th_pt_BR.dat": "UTF-8\nsecar|1\n(Sinônimo)|desidratar\n",
        "es.xml": SPANISH,
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
        install(tmp_path / name)

    def ranker_on(view=starter):
        ranker, like = Ranker(view), (english if view.language == "en" else portuguese).resources
        ranker.resources.prompter, ranker.resources.word_index = like.prompter, like.word_index
        for index in ranker.resources.sense_indexes.values():
            list(index.vectors.build())
        return ranker

    return ranker_on


def candidates(ranker, id, relation):
    request = Request(ranker.resources.base, Query(id, Relation(relation)))
    return {candidate.lemma: candidate for candidate in ranker.rank_many([request])[0].candidates}


def test_the_dictionary_speaks_for_a_member_a_new_hyponym_and_an_antonym(consulting):
    ranker = consulting()
    motorcar = candidates(ranker, "starter-en-car-n", "synonym")["motorcar"]
    assert motorcar.evidence.findings[0] == "The dictionary defines “motorcar” as: A car; an automobile."
    kinds = Query("starter-en-dog-n", Relation.HYPONYM)
    consulted, alone = ranker.first_stage(
        [Request(ranker.resources.base, kinds, references=x) for x in (None, ())]
    )
    assert "dictionary.kind" in consulted.words["borzoi"].features
    assert not any("dictionary" in proposal.sources for proposal in alone)
    assert "dictionary" in candidates(ranker, "starter-en-hot-a", "antonym")["cold"].evidence.sources


def test_portuguese_words_come_from_translations_sisters_and_the_thesaurus(consulting):
    complain = Synset("i1", "v", ili="i1", english=("complain",), english_definition="express discontent")
    spoon = Synset(
        "i2", "n", ili="i2", english=("spoon",), english_definition="a piece of cutlery for eating soup"
    )
    dry = Synset(
        "secar", "v", ("secar",), ili="i3", english=("dry",), english_definition="remove the moisture from"
    )
    ranker = consulting(
        View.of(Lexicon("toy", "1", "pt", pivot="english:1", borrows_links=True), [complain, spoon, dry])
    )
    for_spoon = candidates(ranker, "i2", "synonym")
    assert next(iter(for_spoon)) == "colher"
    assert "Spanish: cuchara." in for_spoon["colher"].evidence.findings
    assert "queixar-se" in list(candidates(ranker, "i1", "synonym"))[:3]
    for_dry = candidates(ranker, "secar", "synonym")
    assert "sisters" in for_dry["enxugar"].evidence.sources
    assert "thesaurus" in for_dry["desidratar"].evidence.sources


def test_an_invented_word_is_marked_as_unattested(consulting):
    worm = Synset(
        "i9", "n", english=("cankerworm",), english_definition="a green caterpillar of a geometrid moth"
    )
    found = candidates(
        consulting(View.of(Lexicon("toy", "1", "pt", pivot="english:1"), [worm])), "i9", "synonym"
    )
    invented = [candidate for word, candidate in found.items() if word.startswith("canquer")]
    assert invented
    assert [x.lemma for x in invented if x.attested] == []
    assert invented[0].evidence.findings[0] == "No wordnet, reference or frequency list has it."


def test_a_sweep_is_pointed_at_the_synset_that_a_gloss_equates_with_a_missing_word(consulting):
    ranker = consulting()
    ranker.resources.index.finish_if_small()
    leads = members.screen(ranker.resources, ranker.resources.base)
    assert [lead[:2] for lead in leads if "glossed" in lead.features] == [("starter-en-car-n", "motorcar")]


def test_a_name_is_offered_with_its_capitals_and_a_common_word_without(consulting):
    poet = Synset("i7", "n", ("poeta",), english=("poet",), english_definition="a writer of poems")
    chaucer = Synset(
        "i8",
        "n",
        english=("Chaucer", "Geoffrey Chaucer"),
        english_definition="English poet remembered as author of the Canterbury Tales",
        links={"instance_hypernym": ("i7",)},
    )
    hindi = Synset(
        "i9", "n", english=("Hindi",), english_definition="the most widely spoken language of India"
    )
    ranker = consulting(View.of(Lexicon("toy", "1", "pt", pivot="english:1"), [poet, chaucer, hindi]))
    names = candidates(ranker, "i8", "synonym")
    assert {"Chaucer", "Geoffrey Chaucer"} <= names.keys()
    assert [name for name in names if name.islower()] == []
    assert "hindi" in candidates(ranker, "i9", "synonym")


def test_a_new_hyponym_is_weighed_against_the_other_senses_of_its_genus(consulting):
    animal = Synset("animal", "n", ("dog",), "a domestic animal that barks, bred to hunt or to herd")
    iron = Synset("iron", "n", ("dog",), "a metal support for logs in a fireplace")
    ranker = consulting(View.of(Lexicon("toy", "1", "en"), [animal, iron]))
    view, wanted = ranker.resources.base, CandidateKey.of(None, "borzoi")
    lists = (ranker.rank(view, Query(id, Relation.HYPONYM), include=[wanted]) for id in ("animal", "iron"))
    right, wrong = (next(x for x in found.candidates + found.unoffered if x.key == wanted) for found in lists)
    assert right.features["kinds.genus_over_namesakes"] > 0 > wrong.features["kinds.genus_over_namesakes"]
    assert right.score > wrong.score
