"""The whole wordnet: the edits are in it, and all else is as it was."""

import csv
import gzip
import lzma
from pathlib import Path

import pytest
import wn
from lxml import etree
from miniature import EN, ILI, PT, assert_valid, content, document, plain_wn, save

from lexenrich import Project
from lexenrich.errors import InputError
from lexenrich.wordnet.install import install

EVERYTHING = Path(__file__).with_name("everything.xml")
OWN_LINKS = """
<LexicalEntry id="own-e"><Lemma writtenForm="ser" partOfSpeech="n"/><Sense id="own-s" synset="own-1"/>
</LexicalEntry>
<Synset id="own-1" ili="i1" partOfSpeech="n"/>
<Synset id="own-3" ili="i3" partOfSpeech="n"><SynsetRelation relType="hypernym" target="own-1"/></Synset>
<Synset id="own-4" ili="i4" partOfSpeech="n"><SynsetRelation relType="hypernym" target="own-1"/></Synset>
"""

pytestmark = pytest.mark.filterwarnings("ignore:lexicon dependencies not available")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.xml"


@pytest.fixture
def everything(tmp_path):
    with plain_wn(EVERYTHING), Project(tmp_path / "all.db", "all") as project:
        yield project


def test_with_no_edits_every_element_and_attribute_is_as_in_the_source(everything, out, shared):
    everything.export(out, "lmf-full")
    assert_valid(out, shared)
    assert content(out) == content(EVERYTHING)


@pytest.mark.parametrize(
    ("name", "unpack"), [("out.xml.gz", gzip.decompress), ("out.xml.xz", lzma.decompress)]
)
def test_a_file_named_as_compressed_is_so_and_has_the_same_bytes_each_time(en, out, name, unpack):
    files = [out, out.with_name(name), out.with_name(f"again-{name}")]
    for file in files:
        en.export(file, "lmf-full")
    plain, packed, again = (file.read_bytes() for file in files)
    assert (unpack(packed), packed) == (plain, again)


def test_a_removed_member_takes_its_entry_and_all_that_pointed_at_it(everything, out, shared):
    everything.remove("all-1-n", "synonym", "lead")
    everything.export(out, "lmf-full")
    assert_valid(out, shared)
    (expected,), (found,) = content(EVERYTHING), content(out)
    del expected["entries"][3]["senses"][0]["relations"], expected["entries"][0]
    del expected["synsets"][0]["definitions"][0]["sourceSense"]
    expected["synsets"][0]["members"] = ["all-Pb-1"]
    assert found["version"].startswith("1+")
    assert found == expected | {"version": found["version"]}


def test_a_member_removed_and_added_again_keeps_its_sense_links_in_view_and_export(en, sources, out):
    for synset, word in ("hot", "hot"), ("hot", "warm"), ("dog", "hound"):
        en.remove(EN[synset], "synonym", word)
        assert en.view.key != en.base.key
        en.decide(EN[synset], "synonym", word, "accept")
    with Project(en.path) as reopened:
        assert en.view.key == reopened.view.key == en.base.key
    en.export(out, "lmf-full")
    assert content(out) == content(sources[0])


@pytest.mark.parametrize("format", ["lmf", "lmf-full"])
def test_a_wordnet_with_its_own_links_can_fill_a_concept_of_the_one_it_requires(
    sources, tmp_path, out, shared, format
):
    own = save(tmp_path, "own.xml", document("own", '<Requires ref="omw-en" version="1"/>' + OWN_LINKS, "pt"))
    install(own)
    with Project(tmp_path / "own.db", "own") as project:
        assert project.view.path("own-3") == ["own-1"]  # in English, "animal" lies between
        assert project.view.path(project.lookup("hammer")[0].id) == [ILI["tool"], "own-1"]
        project.decide(ILI["hammer"], "synonym", "martelo", "accept")
        assert project.export(out, format).written == 1
    assert_valid(out, shared)
    with plain_wn(sources[0], own, out) as lexicons:
        net = wn.Wordnet(" ".join(lexicons[1 if format == "lmf" else 2 :]), expand="")
        (path,) = net.synsets("martelo")[0].hypernym_paths()
        assert [synset.ili for synset in path] == [ILI["tool"], "i1"]
        assert path[0] in path[1].hyponyms()


def test_a_wordnet_with_its_own_links_that_requires_none_shows_only_its_own_concepts(sources, tmp_path):
    install(save(tmp_path, "own.xml", document("own", OWN_LINKS, "pt")))
    with Project(tmp_path / "own.db", "own") as project:
        assert [project.view[id].english[0] for id in project.view.ids()] == ["entity", "dog", "puppy"]


def test_a_word_fills_a_gap_and_a_gap_marks_an_empty_synset(everything, out):
    everything.decide("all-5-a", "synonym", "large", "accept")
    everything.mark("all-6-a", "synonym", "gap")
    everything.export(out, "lmf-full")
    tree = etree.parse(out)
    assert tree.xpath("//Synset[@lexicalized='false']/@id") == ["all-6-a"]
    assert tree.xpath("//LexicalEntry[@id='all-large-a']/Sense/@synset") == ["all-4-s", "all-5-a"]
    ((gap, reason),) = everything.export(out, "lmf").left_out
    assert gap.verdict == "gap" and "extension" in reason


def test_replaced_and_removed_links_are_gone_from_both_ends(en, out, shared):
    en.decide(EN["puppy"], "hypernym", EN["dog"], "accept", replace=[EN["animal"]])
    en.remove(EN["hot"], "antonym", EN["cold"])
    en.decide(EN["speak"], "synonym", "talk to", "accept", replace=["talk"])
    assert en.export(out, "lmf-full").left_out == ()
    assert_valid(out, shared)
    with plain_wn(out):
        assert [s.id for s in wn.synset(EN["puppy"]).hypernyms()] == [EN["dog"]]
        assert [s.id for s in wn.synset(EN["animal"]).hyponyms()] == [EN["dog"]]
        assert [list(wn.senses(word)[0].relations()) for word in ("hot", "cold")] == [["also"], []]
        assert wn.synset(EN["speak"]).lemmas() == ["speak", "talk to"]


def test_the_removal_of_a_borrowed_link_is_listed_with_its_group(pt, out):
    pt.decide(PT["puppy"], "hypernym", PT["dog"], "accept", replace=[ILI["animal"]])
    pt.remove(PT["dog"], "synonym", "perna")
    report = pt.export(out, "lmf-full")
    assert [decision.edit.action for decision, _ in report.left_out] == ["add", "remove"]
    assert "borrowed from omw-en:1" in report.left_out[1][1]
    assert "perna" not in out.read_text() and "hypernym" not in out.read_text()


def test_a_borrowing_wordnet_can_lose_a_link_of_its_own(pt, out, tmp_path):
    pt.decide(PT["hammer"], "hypernym", PT["dog"], "accept")
    pt.export(out, "lmf-full")
    (edition,) = install(out)
    with Project(tmp_path / "next.db", edition.specifier) as project:
        project.remove(PT["hammer"], "hypernym", PT["dog"])
        assert project.export(out, "lmf-full").written == 1
    assert "hypernym" not in out.read_text()


def test_an_extension_is_merged_into_its_base(en, out, tmp_path, shared):
    en.decide(EN["dog"], "synonym", "cur", "accept")
    en.export(out)
    (extension,) = install(out)
    with Project(tmp_path / "next.db", extension.specifier) as project:
        project.decide(EN["dog"], "synonym", "mutt", "accept")
        with pytest.raises(InputError, match=r"itself an extension.*lmf-full"):
            project.export(out)
        project.export(out, "lmf-full")
    assert_valid(out, shared)
    with plain_wn(out):
        assert wn.synset(EN["dog"]).lemmas() == ["dog", "hound", "cur", "mutt"]


def test_frames_that_sat_on_an_entry_survive(store, out, tmp_path, shared):
    body = """<LexicalEntry id="m-e"><Lemma writtenForm="rain" partOfSpeech="v"/>
    <Sense id="m-s" synset="m-1"/><SyntacticBehaviour subcategorizationFrame="It is ----ing"/>
    </LexicalEntry><Synset id="m-1" ili=""/>"""
    install(save(tmp_path, "m.xml", document("m", body)))
    with Project(tmp_path / "p.db", "m") as project:
        project.export(out, "lmf-full")
    assert_valid(out, shared)
    with plain_wn(out):
        assert wn.sense("m-s").frames() == ["It is ----ing"]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["oewn:2024", "omw-en:2.0", "omw-pt:2.0"])
def test_with_no_edits_a_real_wordnet_has_the_content_of_its_source(
    name, real_wordnets, shared, out, tmp_path
):
    with Project(tmp_path / "p.db", name) as project:
        project.export(out, "lmf-full")
    packed = shared / "wordnets" / f"{name.replace(':', '-')}.xml.xz"
    (expected,), (found,) = (
        content(save(tmp_path, "in.xml", lzma.decompress(packed.read_bytes()))),
        content(out),
    )
    assert found.keys() == expected.keys()
    for key, value in expected.items():
        for mine, theirs in (
            zip(found[key], value, strict=True) if isinstance(value, list) else [(found[key], value)]
        ):
            assert mine == theirs


@pytest.mark.slow
@pytest.mark.parametrize("name", ["oewn:2024", "omw-pt:2.0"])
def test_edits_that_curators_asked_for_come_out_right(name, real_wordnets, shared, out, tmp_path):
    with (shared / "cases" / "curator-edits.tsv").open(encoding="utf-8") as file:
        rows = [r for r in csv.DictReader(file, delimiter="\t") if r["synset"].startswith(name.split(":")[0])]
    with Project(tmp_path / "p.db", name) as project:
        for row in rows:
            synset, relation, adds, drops = row["synset"], row["relation"], row["adds"], row["drops"]
            if drops == "the reverse link":
                project.reverse(adds, synset)
            elif adds:
                project.decide(synset, relation, adds, "accept", replace=drops.split("/") if drops else ())
            else:
                project.remove(synset, relation, drops)
        assert project.export(out, "lmf-full").left_out == ()
        project.export(tmp_path / "extension.xml", "lmf")
    assert_valid(tmp_path / "extension.xml", shared)
    assert_valid(out, shared)
    with plain_wn(out) as (edition,):
        net = wn.Wordnet(edition, expand="")
        for row in rows:
            synset = net.synset(row["synset"])
            found = synset.lemmas() if row["relation"] == "synonym" else [s.id for s in synset.hypernyms()]
            assert row["adds"] in found or not row["adds"]
            assert set(found).isdisjoint(row["drops"].split("/"))
            assert row["adds"] not in [s.id for s in synset.hyponyms()]
