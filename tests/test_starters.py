from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest
from lxml import etree

from lexenrich.files import data_folder

DTD = Path(__file__).parents[2] / "shared" / "dtd" / "WN-LMF-1.4.dtd"
INVERSES = {"hypernym": "hyponym", "in_manner": "manner_of", "similar": "similar", "antonym": "antonym"}
INVERSES |= {inverse: kind for kind, inverse in INVERSES.items()}


def read(code):
    return etree.parse(data_folder("lexicons") / f"starter-{code}.xml")


@pytest.fixture(params=["en", "pt"])
def starter(request):
    return read(request.param)


def links(starter):
    found = starter.xpath("//SynsetRelation | //SenseRelation")
    return [(link.getparent().get("id"), link.get("relType"), link.get("target")) for link in found]


def test_a_starter_is_valid_wn_lmf(starter):
    if not DTD.exists():
        pytest.skip("the WN-LMF DTDs are not in ../shared")
    dtd = etree.DTD(DTD)
    assert dtd.validate(starter), dtd.error_log


def test_every_synset_has_a_definition_and_ili_of_its_own_and_few_lack_words(starter):
    ids = starter.xpath("//Synset/@id")
    assert len(ids) > 180
    assert len(set(ids) - set(starter.xpath("//Sense/@synset"))) in (0, 4)
    assert (
        len(set(starter.xpath("//Synset/@ili"))) == len(set(starter.xpath("//Definition/text()"))) == len(ids)
    )
    assert set(starter.xpath("//Synset/@partOfSpeech")) == set("nvasr")


def test_every_link_is_written_once_in_each_direction(starter):
    written = Counter(links(starter))
    assert written == {(target, INVERSES[kind], source): 1 for source, kind, target in written}


def test_the_nouns_form_one_tree_and_satellites_have_one_head(starter):
    pos = {synset.get("id"): synset.get("partOfSpeech") for synset in starter.iter("Synset")}
    parents = [(child, parent) for child, kind, parent in links(starter) if kind == "hypernym"]
    assert len(dict(parents)) == len(parents)
    assert {(pos[child], pos[parent]) for child, parent in parents} == {("n", "n"), ("v", "v")}
    TopologicalSorter({child: [parent] for child, parent in parents}).prepare()
    assert len([id for id in pos if pos[id] == "n" and id not in dict(parents)]) == 1
    heads = [(id, pos[head]) for id, kind, head in links(starter) if kind == "similar" and pos[id] == "s"]
    assert heads == [(id, "a") for id in pos if pos[id] == "s"]


def test_the_starters_meet_by_ili_and_portuguese_lacks_some_concepts():
    english, portuguese = (
        {s.get("ili"): s.get("id") for s in read(code).iter("Synset")} for code in ("en", "pt")
    )
    assert portuguese.keys() < english.keys()
    assert (english["i46360"], portuguese["i46360"]) == ("starter-en-dog-n", "starter-pt-cao-n")
