"""Edits that upstream asked for, made by keys on the real wordnets and read back through wn."""

import pytest
import wn
from driving import running
from lxml import etree

pytestmark = pytest.mark.slow


async def edit(ui, synset):
    """Open a synset in the editor, from wherever the last edit ended."""
    while ui.app.screen is not ui.app.workbench:
        await ui.press("escape")
    await ui.open(synset)
    await ui.press("M")


async def link(ui, relation, target):
    await ui.press("l")
    await ui.enter(relation)
    await ui.enter(target)


async def create(ui, beside, word, definition):
    """As far as the question whether to create it."""
    await edit(ui, beside)
    await ui.press("c")
    await ui.enter(word)
    await ui.enter(definition)
    await ui.enter()
    await ui.sees("Yes, create it")


def exported(ui, folder, dtds, use_store):
    """The whole wordnet, checked against the DTD and loaded into an empty store."""
    ui.project.export(file := folder / "full.xml", "lmf-full")
    document = etree.parse(file)
    etree.DTD(dtds / "WN-LMF-1.4.dtd").assertValid(document)
    name = "{id}:{version}".format(**document.find("Lexicon").attrib)
    del document
    use_store(folder / "store")
    wn.add(file, progress_handler=None)
    return wn.Wordnet(name, expand="")


def related(item, relation):
    return {other.id for other in item.get_related(relation)}


def sense(synset, word):
    (found,) = (sense for sense in synset.senses() if sense.word().lemma() == word)
    return found


async def test_english_edits(tmp_path, real_wordnets, shared, use_store):
    definition = "a tenant farmer who pays the rent with a share of the harvest"
    async with running(tmp_path / "lexenrich.db", "oewn:2024") as ui:
        base = ui.project.base
        await edit(ui, "oewn-10605852-n")
        await ui.press("d", "ctrl+u")
        await ui.enter(definition)

        await edit(ui, "oewn-01066084-v")
        await ui.press("g")
        await ui.enter("she pooh-poohed the plan")
        await ui.press("w")
        await ui.enter("poo-poo")

        await edit(ui, "oewn-00905166-v")
        await ui.press("J")
        await ui.enter("oewn-01828678-v")
        await ui.press("y")

        await edit(ui, "oewn-08481460-n")
        await ui.press("D")
        await ui.sees('lost the mero_part link from "troponymy" to "place name"')
        await ui.press("y")
        await edit(ui, "oewn-06355208-n")
        await link(ui, "holo_part", "oewn-06188861-n")

        await edit(ui, "oewn-02433027-a")
        await ui.move_to("sexual activity")
        await ui.pointed("domain_topic")
        await ui.press("x")

        await create(
            ui, "oewn-13625961-n", "crypto token", "a unit of value that is recorded on a blockchain"
        )
        await link(ui, "domain_topic synset", "oewn-90002991-n")
        await ui.press("y")

        await create(ui, "thereof", "thereunder", "under the terms of the document just named")
        await link(ui, "domain_topic synset", "oewn-08458195-n")
        await ui.press("y")

        await create(ui, "oewn-00832318-a", "plant-based", "made only of ingredients from plants")
        await ui.press("y")

        await create(ui, "oewn-03625261-n", "air fryer", "an appliance that cooks with fast hot air")
        await ui.press("y")
        await create(ui, "oewn-00326129-v", "air-fry", "cook in fast hot air")
        await ui.press("y")
        await ui.sees("derived from", "1  air fryer")
        await ui.press("1")
        await create(ui, "air-fry", "air-crisp", "air-fry until crisp")
        await ui.press("y")

        await edit(ui, "oewn-02961779-n")
        await ui.move_to("automobile")
        await ui.press("m")
        await ui.enter("oewn-03796768-n")

        assert len(ui.project.history()) == 15
        ui.project.export(tmp_path / "edits.yaml", "ewe")
        assert "air-crisp" in (tmp_path / "edits.yaml").read_text("utf-8")
        full = exported(ui, tmp_path, shared / "dtd", use_store)

    farmer = full.synset("oewn-10605852-n")
    assert (farmer.definition(), tuple(farmer.lemmas())) == (definition, base[farmer.id].members)

    scorn = full.synset("oewn-01066084-v")
    assert scorn.examples() == ["she pooh-poohed the plan"]
    assert sense(scorn, "poo-poo").frames() == ["Somebody ----s something"]

    wish = full.synset("oewn-01828678-v")
    assert wish.lemmas() == ["wish", "care", "like"]
    assert "I wish that Christmas were over" in wish.examples()
    assert base["oewn-00905166-v"].ili in str(wish.metadata())

    assert {"oewn-00905166-v", "oewn-08481460-n"}.isdisjoint(s.id for s in full.synsets())
    assert related(full.synset("oewn-06355208-n"), "holo_part") == {"oewn-06188861-n"}
    assert related(full.synset("oewn-06188861-n"), "mero_part") == {"oewn-06355208-n"}

    untidy = full.synset("oewn-02433027-a")
    assert not related(untidy, "domain_topic")
    assert untidy.id not in related(full.synset("oewn-00845915-n"), "has_domain_topic")
    assert related(untidy, "similar") == set(base[untidy.id].linked("similar"))

    (token,), (adverb,) = (
        full.synsets("crypto token"),
        [s for s in full.synsets("thereunder") if s.id not in base],
    )
    assert (related(token, "hypernym"), related(token, "domain_topic")) == (
        {"oewn-13625961-n"},
        {"oewn-90002991-n"},
    )
    assert (adverb.pos, related(adverb, "domain_topic")) == ("r", {"oewn-08458195-n"})

    (satellite,) = (s for s in full.synsets("plant-based") if s.id not in base)
    assert (satellite.pos, related(satellite, "similar")) == ("s", {"oewn-00832318-a"})

    (verb,), (noun,) = full.senses("air-fry"), full.senses("air fryer")
    assert verb.frames()
    assert (related(verb, "derivation"), related(noun, "derivation")) == ({noun.id}, {verb.id})

    assert "automobile" not in full.synset("oewn-02961779-n").lemmas()
    automobile = sense(full.synset("oewn-03796768-n"), "automobile")
    linked = {other.word().lemma() for other in automobile.get_related("derivation", "exemplifies")}
    assert linked == {"automobilist", "automobile", "American English"}


async def test_portuguese_edits(tmp_path, real_wordnets, shared, use_store):
    async with running(tmp_path / "lexenrich.db", "omw-pt:2.0") as ui:
        await edit(ui, "omw-pt-02924116-n")
        await ui.press("d")
        await ui.enter("veículo de transporte coletivo de passageiros")
        await ui.enter("perdeu o último ônibus")
        for word, label in ("ónibus", "European"), ("ônibus", "Brazilian"):
            await ui.move_to(word)
            await ui.press("U")
            await ui.enter(label)
        await ui.move_to("a vehicle carrying")
        await ui.sees("a vehicle carrying many passengers", "veículo de transporte")
        await ui.move_to("he always rode the bus")

        await create(ui, "omw-pt-02721342-a", "equestre", "relativo a cavalos")
        await ui.press("p", "enter")
        await link(ui, "pertainym", "cavalo")
        await ui.press("y")

        assert len(ui.project.history()) == 4
        regions = {"Brazil": "omw-pt-08853741-n", "Portugal": "omw-pt-08984788-n"}
        full = exported(ui, tmp_path, shared / "dtd", use_store)

    bus = full.synset("omw-pt-02924116-n")
    assert (bus.definition(), bus.examples()) == (
        "veículo de transporte coletivo de passageiros",
        ["perdeu o último ônibus"],
    )
    for word, region in ("ônibus", "Brazil"), ("ónibus", "Portugal"):
        labelled = sense(bus, word)
        ends = [
            *(s.synset() for s in labelled.get_related("domain_region")),
            *labelled.get_related_synsets("domain_region"),
        ]
        assert [synset.id for synset in ends] == [regions[region]]

    (new,) = (s for s in full.synsets("equestre") if s.definition() == "relativo a cavalos")
    assert new.pos == "a"
    assert [other.word().lemma() for other in sense(new, "equestre").get_related("pertainym")] == ["cavalo"]
