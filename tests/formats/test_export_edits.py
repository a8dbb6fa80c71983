"""Each kind of edit in WN-LMF, read back through plain wn."""

import pytest
import wn
from lxml import etree
from miniature import ILI as PT_ILI
from miniature import PT, assert_valid, document, plain_wn, save
from small_oewn import FRAMES, ID, ILI
from small_oewn import oewn as oewn

from lexenrich import Project, install
from lexenrich.curation.proposals import Proposal
from lexenrich.records import Action, Edit

DC = "{https://globalwordnet.github.io/schemas/dc/}"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.xml"


def sense(synset, lemma):
    (found,) = (s for s in wn.synset(ID[synset]).senses() if s.word().lemma() == lemma)
    return found


def links(sense):
    return sorted((kind, t.word().lemma()) for kind, targets in sense.relations().items() for t in targets)


def test_a_respelt_sense_keeps_its_place_links_count_frames_and_forms(oewn, out):
    oewn.rename(ID["driver"], "driver", "dryver")
    oewn.rename(ID["drive"], "drive", "dryve")
    assert oewn.export(out, "lmf-full").written == 2
    with plain_wn(out):
        noun, verb = sense("driver", "dryver"), sense("drive", "dryve")
        assert wn.synset(ID["drive"]).lemmas() == ["dryve", "motor"]
        assert (noun.counts(), noun.word().forms()) == ([4], ["dryver", "drivers"])
        assert [sound.value for sound in noun.word().lemma(data=True).pronunciations()] == ["draɪvə"]
        assert (verb.frames(), links(verb)) == (
            [FRAMES["vtai"]],
            [("derivation", "dryver"), ("other", "dryver")],
        )
        assert wn.words("driver") == [] and [s.id for s in wn.synsets("drive")] == [ID["ride"]]
    assert 'dc:type="agent"' in out.read_text()


def test_a_moved_sense_stays_in_its_entry_with_its_links_and_count(oewn, out):
    oewn.transfer(ID["car"], "auto", ID["vehicle"])
    oewn.order(ID["vehicle"], ["auto"])
    oewn.export(out, "lmf-full")
    with plain_wn(out):
        assert [wn.synset(ID[name]).lemmas() for name in ("car", "vehicle")] == [
            ["car", "machine"],
            ["auto", "vehicle"],
        ]
        assert [synset.id for synset in wn.synsets("auto")] == [ID["vehicle"], ID["motor"]]
        moved = sense("vehicle", "auto")
        assert (moved.counts(), sense("drive", "motor").get_related("derivation")) == ([15], [moved])


def test_a_merge_leaves_one_sense_of_a_shared_word_and_records_the_superseded_ili(oewn, out):
    oewn.merge(ID["motor"], ID["car"])
    oewn.export(out, "lmf-full")
    assert ID["motor"] not in out.read_text()
    with plain_wn(out):
        car, auto = wn.synset(ID["car"]), sense("car", "auto")
        assert car.lemmas() == ["car", "auto", "machine", "motorcar"]
        assert car.metadata() == {"relation": f"supersedes {ILI['motor']}"}
        assert {s.id for s in car.get_related("hyponym", "domain_topic")} == {ID["taxi"], ID["transport"]}
        assert car.examples() == ["park the car", "a fast car", "by car", "his motorcar"]
        assert car.examples(data=True)[-1].metadata() == {"source": "a novel"}
        assert (auto.counts(), links(auto)) == ([15, 2], [("derivation", "motor"), ("derivation", "ride")])
        assert sense("ride", "ride").get_related("derivation") == [auto]


def test_a_deleted_synset_leaves_no_link_and_no_entry(oewn, out):
    oewn.delete(ID["driver"])
    oewn.delete(ID["motor"])
    oewn.export(out, "lmf-full")
    assert "driver" not in out.read_text() and "oewn-motor-auto" not in out.read_text()
    with plain_wn(out):
        assert [s.id for s in wn.synset(ID["taxi"]).hypernyms()] == [ID["vehicle"]]


@pytest.mark.parametrize("format", ["lmf", "lmf-full"])
def test_new_synsets_have_their_frames_files_and_heads_and_ask_for_an_ili(oewn, out, tmp_path, format):
    oewn.create("cruise", ID["go"], "go slowly", ["we cruise", "they do"], members=["amble"], frames=["vtai"])
    oewn.create("vast", ID["big"], "very big")
    oewn.create("thereunder", None, "under that", pos="r")
    oewn.create("tyre", ID["wheel"], "a rubber ring", lexfile="noun.object")
    assert oewn.export(out, format).left_out == ()
    assert etree.parse(out).xpath("//Synset[@ili='in']/@partOfSpeech") == ["v", "s", "r", "n"]
    with plain_wn(*[tmp_path / "oewn.xml"] * (format == "lmf"), out):
        (verb,), (vast,), (tyre,) = (wn.synsets(word) for word in ("amble", "vast", "tyre"))
        assert [sense.frames() for sense in verb.senses()] == [[FRAMES["vtai"]]] * 2
        assert (verb.examples(), tyre.lexfile()) == (["we cruise", "they do"], "noun.object")
        assert [head.id for head in vast.get_related("similar")] == [ID["big"]]
        assert wn.words("vast")[0].pos == "a"


def test_an_extension_carries_the_additions_and_names_the_rest(oewn, out):
    oewn.example(ID["taxi"], "call a taxi")
    oewn.link(ID["taxi"], "domain_topic", ID["transport"])
    oewn.define(ID["taxi"], "a car for hire")
    oewn.rename(ID["wheel"], "wheel", "wheal")
    oewn.order(ID["car"], ["auto"])
    oewn.lexfile(ID["size"], "noun.attribute")
    oewn.frames(ID["go"], ["via", "vtai"], word="go")
    oewn.delete(ID["driver"])
    report = oewn.export(out, "lmf")
    reasons = [reason.split()[3] for _, reason in report.left_out]
    assert (report.written, reasons) == (2, ["reword", "respell", "reorder", "change", "change", "remove"])


@pytest.mark.parametrize("format", ["lmf", "lmf-full"])
def test_a_portuguese_concept_gains_its_own_texts(pt, sources, out, format):
    pt.define(PT["dog"], "animal que ladra", "o cão ladra")
    pt.define(PT_ILI["tool"], "objeto para um trabalho")
    assert pt.export(out, format).left_out == ()
    with plain_wn(*sources, out) as lexicons:
        net = wn.Wordnet(" ".join(lexicons[1 if format == "lmf" else 2 :]), expand="")
        assert (net.synset(PT["dog"]).definition(), net.synset(PT["dog"]).examples()) == (
            "animal que ladra",
            ["o cão ladra"],
        )
        assert net.synsets(ili=PT_ILI["tool"])[0].definition() == "objeto para um trabalho"


def test_a_link_stays_its_makers_when_a_colleague_respells_its_word(oewn, out):
    oewn.link(ID["taxi"], "derivation", ID["ride"])
    with Project(oewn.path, annotator="colleague") as colleague:
        colleague.rename(ID["taxi"], "taxi", "taxicab")
    oewn.export(out, "lmf-full")
    (link,) = etree.parse(out).xpath("//Sense[@id='oewn-taxi-taxi']/SenseRelation")
    assert link.get(f"{DC}contributor") == "tester"


def test_an_edit_that_was_accepted_in_bulk_is_marked_and_left_out_alone(oewn, out):
    edits = (
        Edit(Action.ADD, "synonym", ID["car"], lemma="motor"),
        Edit(Action.REMOVE, "synonym", ID["taxi"], lemma="cab"),
    )
    oewn.accept_unreviewed([Proposal(edit) for edit in edits])
    report = oewn.export(out, "lmf")
    assert (report.written, report.unreviewed, len(report.left_out)) == (1, 1, 1)
    assert etree.parse(out).xpath("//Sense/@status") == ["unreviewed"]


def test_senses_from_a_base_and_its_extension_never_share_a_number(store, tmp_path, out):
    sense = '<Sense id="{0}-s" synset="{0}-1"/>'.format
    synset = '<Synset id="{0}-1" ili="" partOfSpeech="n"><Definition>{0}</Definition></Synset>'.format
    lemma = '<Lemma writtenForm="ladder" partOfSpeech="n"/>'
    base = f'<LexicalEntry id="e" index="ladder">{lemma}{sense("a")}</LexicalEntry>{synset("a")}'
    more = f'<Extends ref="a" version="1"/><ExternalLexicalEntry id="e">{sense("b")}</ExternalLexicalEntry>'
    install(save(tmp_path, "a.xml", document("a", base)))
    install(save(tmp_path, "b.xml", document("b", more + synset("b"), tag="LexiconExtension")))
    with Project(tmp_path / "p.db", "b") as project:
        project.create("ladder", "a-1", "a third")
        project.export(out, "lmf-full")
    assert etree.parse(out).xpath("//Sense/@n") == ["1", "2", "3"]


def test_a_hole_that_gains_a_word_is_linked_to_the_wordnets_own_synsets(sources, tmp_path, out):
    synsets = {
        "i1": "",
        "i2": "i1",
        "i3": "i2",
        "i4": "i2",
        "i6": "",
    }  # the hammer lacks its parent, the tool
    body = '<LexicalEntry id="e"><Lemma writtenForm="ser" partOfSpeech="n"/><Sense id="s" synset="o-i1"/>'
    body += "</LexicalEntry>" + "".join(
        f'<Synset id="o-{ili}" ili="{ili}" partOfSpeech="n">'
        + f'<SynsetRelation relType="hypernym" target="o-{parent}"/>' * bool(parent)
        + "</Synset>"
        for ili, parent in synsets.items()
    )
    install(save(tmp_path, "own.xml", document("o", body, "pt")))
    with Project(tmp_path / "own.db", "o") as project:
        project.decide("i5", "synonym", "ferramenta", "accept")
        project.decide("o-i6", "hypernym", "o-i2", "accept")
        project.export(out, "lmf-full")
        with plain_wn(out):
            (tool,) = wn.synsets("ferramenta")
            assert [s.id for s in tool.hypernyms() + tool.hyponyms()] == ["o-i1", "o-i6"]
        project.remove("o-i6", "hypernym", "i5")
        assert "borrowed" in project.export(out, "lmf-full").left_out[0][1]


@pytest.mark.slow
def test_the_edits_that_upstream_asked_for_come_out_right(real_wordnets, shared, tmp_path, out):
    def id(offset):
        return f"oewn-{offset}"

    with Project(tmp_path / "p.db", "oewn:2024") as p:
        base = p.base
        p.define("10605852-n", "a tenant farmer who pays the rent with a share of the harvest")
        p.example("01066084-v", "an example of its use")
        p.decide("01066084-v", "synonym", "new-word", "accept")
        p.merge("00905166-v", "01828678-v")
        p.delete("08481460-n")
        p.link("06355208-n", "holo_part", "06188861-n")
        p.unlink("02433027-a", "domain_topic", "00845915-n")
        token = p.create("crypto token", "13625961-n", "a unit of value on a blockchain")[0].edit.target
        p.link(token, "domain_topic", "90002991-n")
        adverb = p.create("thereunder", None, "under that clause", pos="r")[0].edit.target
        p.link(adverb, "domain_topic", "08458195-n")
        p.create("plant-based", "00832318-a", "made wholly from plants")
        fry, pan = p.view.senses("fry", "v")[1], p.view.senses("kitchen appliance", "n")[0]
        verb = p.create("air-fry", fry, "cook in a stream of hot air", frames=["vtai"])[0].edit.target
        noun = p.create("air fryer", pan, "an appliance that cooks with hot air")[0].edit.target
        p.link(verb, "derivation", noun)
        p.create("flash air-fry", verb, "air-fry very briefly")
        p.transfer("02961779-n", "automobile", "03796768-n")
        assert [p.export(tmp_path / name, name).left_out for name in ("ewe", "review")] == [(), ()]
        assert p.export(out, "lmf-full").left_out == ()
        p.export(tmp_path / "extension.xml", "lmf")
    assert "flash air-fry" in (tmp_path / "ewe").read_text()
    assert_valid(out, shared)
    assert_valid(tmp_path / "extension.xml", shared)
    text = out.read_text("utf-8")
    assert id("00905166-v") not in text and id("08481460-n") not in text
    with plain_wn(out):

        def related(synset, kind):
            return [other.id for other in wn.synset(synset).get_related(kind)]

        farmer, verb_synset, wish = (wn.synset(id(x)) for x in ("10605852-n", "01066084-v", "01828678-v"))
        assert farmer.definitions() == ["a tenant farmer who pays the rent with a share of the harvest"]
        assert farmer.lemmas() == list(base[farmer.id].members)
        old, new = verb_synset.senses()
        assert (
            sorted(new.frames()) == sorted(old.frames()) != []
            and "an example of its use" in verb_synset.examples()
        )
        assert wish.lemmas().count("wish") == 1 and set(base[id("00905166-v")].examples) <= set(
            wish.examples()
        )
        assert wish.metadata()["relation"] == f"supersedes {base[id('00905166-v')].ili}"
        assert id("06355208-n") in related(id("06188861-n"), "mero_part")
        assert id("02433027-a") not in related(id("00845915-n"), "has_domain_topic")
        kept = {kind: list(ids) for kind, ids in base[id("02433027-a")].links.items() if kind == "similar"}
        assert (
            related(id("02433027-a"), "domain_topic") == []
            and related(id("02433027-a"), "similar") == kept["similar"]
        )
        assert (related(token, "hypernym"), related(token, "domain_topic")) == (
            [id("13625961-n")],
            [id("90002991-n")],
        )
        assert (wn.synset(adverb).pos, related(adverb, "domain_topic")) == ("r", [id("08458195-n")])
        (plant,) = wn.synsets("plant-based")
        assert (plant.pos, related(plant.id, "similar")) == ("s", [id("00832318-a")])
        (air_fry,) = wn.senses("air-fry")
        assert (air_fry.frames(), links(air_fry)) == ([FRAMES["vtai"]], [("derivation", "air fryer")])
        (automobile,) = wn.senses("automobile", "n")
        assert (automobile.synset().id, len(links(automobile))) == (id("03796768-n"), 3)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:lexicon dependencies not available")
def test_the_portuguese_edits_that_curators_asked_for_come_out_right(real_wordnets, shared, tmp_path, out):
    with Project(tmp_path / "p.db", "omw-pt:2.0") as p:
        bus = p.view.senses("ônibus", "n")[0]
        p.define(bus, "veículo grande para passageiros", "apanhei o ônibus")
        if "ónibus" not in p.view[bus].members:
            p.decide(bus, "synonym", "ónibus", "accept")
        regions = [
            p.label(bus, *pair)[0].edit.target for pair in (("ônibus", "Brazilian"), ("ónibus", "European"))
        ]
        new = p.create("equestre", None, "relativo a cavalos", pos="a")[0].edit.target
        p.link(new, "also", "omw-pt-02721342-a")
        assert p.export(out, "lmf-full").left_out == ()
        p.export(tmp_path / "records", "own-pt")
    assert "add-gloss-pt" in (tmp_path / "records").read_text("utf-8")
    assert_valid(out, shared)
    with plain_wn(out):
        synset = wn.synset(bus)
        assert (synset.definition(), synset.examples()) == (
            "veículo grande para passageiros",
            ["apanhei o ônibus"],
        )
        labelled = {
            s.word().lemma(): [x.synset().id for x in s.get_related("domain_region")] for s in synset.senses()
        }
        assert [*labelled["ônibus"], *labelled["ónibus"]] == regions
        assert [s.id for s in wn.synset(new).get_related("also")] == ["omw-pt-02721342-a"]
