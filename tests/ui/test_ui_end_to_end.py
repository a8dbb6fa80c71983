"""The main job from first key to export, and the edits that real curators asked for."""

import csv

import pytest
import wn
from driving import running
from lxml import etree

from lexenrich import Project
from lexenrich.records import Relation
from lexenrich.wordnet.install import install

WORDS = {
    "en": ["puppy", "dog", "car", "hot", "whisper"],
    "pt": ["gato", "cadeira", "carro", "quente", "sussurrar"],
}
LINK_NAMES = {"hypernym": "hypernym", "hyponym": "hyponym", "manner": "in_manner"}


class UnindexedProject(Project):
    """The real ranker, spared the minutes that a full index takes."""

    def build_index(self, progress, stop):
        pass


async def accept_and_reject(ui, word, relation):
    """Accept the best suggestion that only adds, as an extension must, and reject another."""
    synset = ui.project.lookup(word, relation)[0]
    if ui.app.screen is ui.app.workbench:
        await ui.press("/")
    await ui.burst(*word)
    await ui.press(*["down"] * ui.project.search(word, 100).index(synset), "enter")
    await ui.press(str(list(Relation).index(relation) + 1))
    await ui.ranked()
    page = ui.page
    assert not page.failure

    def only_adds(row):
        return not (row.edit.target and ui.project.replacements(synset.id, relation, row.edit.target))

    await ui.press("+", "+")
    chosen, *_ = filter(only_adds, page.suggested)
    await ui.point_at(chosen)
    new_word = page.row.is_new_word
    await ui.press("a")
    if new_word:
        await ui.enter(f"a kind of {word} made up for a test")
        await ui.enter()
    elif ui.app.screen is not ui.app.workbench:
        await ui.press("b")
    await ui.point_at(next(row for row in page.suggested if row is not chosen))
    await ui.press("r")
    return synset.id


async def curate_and_export(folder, wordnet, language, dtds):
    path, output = folder / "lexenrich.db", folder / "extension.xml"
    async with running(path, wordnet, kind=UnindexedProject) as ui:
        for word, relation in zip(WORDS[language], Relation, strict=True):
            last = await accept_and_reject(ui, word, relation)
        await ui.press("q")
    async with running(path, None, kind=UnindexedProject) as ui:
        assert (ui.page.synset.id, ui.page.query.relation) == (last, "manner")
        await ui.ranked()
        decisions, view = ui.project.decisions(), ui.project.view
        assert not {d.item for d in ui.page.decisions} & {
            r.decision.item for r in ui.page.suggested if r.decision
        }
        ui.project.export(output)
    assert {(d.edit.relation, d.verdict) for d in decisions} == {
        (r, v) for r in Relation for v in ("accept", "reject")
    }

    document = etree.parse(output)
    etree.DTD(dtds / "WN-LMF-1.4.dtd").assertValid(document)
    extension = "{id}:{version}".format(**document.find("LexiconExtension").attrib)
    wn.add(output, progress_handler=None)
    try:
        both = wn.Wordnet(f"{view.lexicon.specifier} {extension}", expand="")
        for edit in (d.edit for d in decisions if d.verdict == "accept"):
            source = both.synset(edit.source)
            if edit.relation == "synonym":
                assert edit.lemma in source.lemmas()
            elif edit.relation == "antonym":
                opposed = {
                    (a.synset().id, a.word().lemma())
                    for s in source.senses()
                    for a in s.get_related("antonym")
                }
                assert (edit.target, edit.lemma) in opposed
            else:
                related = source.get_related(LINK_NAMES[edit.relation])
                assert edit.target in {name for synset in related for name in (synset.id, synset.ili)}
    finally:
        wn.remove(extension, progress_handler=None)


@pytest.mark.models
@pytest.mark.parametrize("language", ["en", "pt"])
async def test_a_days_work_on_a_starter_is_visible_through_wn(tmp_path, use_store, shared, language):
    use_store(tmp_path / "store")
    install("starter")
    await curate_and_export(tmp_path, f"starter-{language}", language, shared / "dtd")


@pytest.mark.slow
@pytest.mark.models
@pytest.mark.parametrize(("wordnet", "language"), [("oewn:2024", "en"), ("omw-pt:2.0", "pt")])
async def test_a_days_work_on_a_real_wordnet_is_visible_through_wn(
    tmp_path, real_wordnets, shared, wordnet, language
):
    await curate_and_export(tmp_path, wordnet, language, shared / "dtd")


async def make_edit(ui, case):
    """As few keys as a curator would need, had the ranker suggested nothing."""
    adds, drops = case["adds"], [name for name in case["drops"].split("/") if name]
    await ui.open(case["synset"], "1" if case["relation"] == "hypernym" else "3")

    async def point_at(name):
        await ui.point_at({row.edit.target or row.edit.lemma: row for row in ui.page.today}[name])

    if drops == ["the reverse link"]:
        await ui.open(adds, "1")
        await point_at(case["synset"])
        await ui.press("v")
    elif not adds:
        await point_at(drops[0])
        await ui.press("x")
    else:
        for name in drops:
            await point_at(name)
            await ui.press(" ")
        await ui.press("w")
        await ui.enter(adds)
    while (dialog := ui.app.screen) is not ui.app.workbench:
        await ui.sees("enter choose")
        await ui.press("n" if "derived from" in ui.screen else "b" if "Both" in ui.screen else "y")
        assert ui.app.screen is not dialog, ui.screen
    await ui.sees("Saved")


def read_export(path):
    """Each synset's members and hypernyms, read apart from lexenrich and wn."""
    root = etree.parse(path).getroot()
    members, hypernyms = {}, {}
    for entry in root.iter("LexicalEntry"):
        assert entry.find("Sense") is not None
        for sense in entry.iter("Sense"):
            members.setdefault(sense.get("synset"), set()).add(entry.find("Lemma").get("writtenForm"))
    for synset in root.iter("Synset"):
        hypernyms[synset.get("id")] = {x.get("target") for x in synset if x.get("relType") == "hypernym"}
    senses = {sense.get("id") for sense in root.iter("Sense")}
    assert {link.get("target") for link in root.iter("SenseRelation")} <= senses | hypernyms.keys()
    return {"synonym": members, "hypernym": hypernyms}


@pytest.mark.slow
@pytest.mark.parametrize("wordnet", ["oewn", "omw-pt"])
async def test_every_edit_that_curators_asked_for_is_right_in_a_full_export(
    tmp_path, real_wordnets, shared, wordnet
):
    with (shared / "cases" / "curator-edits.tsv").open(encoding="utf-8") as file:
        cases = [case for case in csv.DictReader(file, delimiter="\t") if case["synset"].startswith(wordnet)]
    async with running(tmp_path / "lexenrich.db", wordnet) as ui:
        base = ui.project.base
        for case in cases:
            await make_edit(ui, case)
        assert len({decision.group for decision in ui.project.decisions()}) == len(cases) > 0
        ui.project.export(tmp_path / "full.xml", "lmf-full")
    exported = read_export(tmp_path / "full.xml")
    for case in cases:
        synset, now = base[case["synset"]], exported[case["relation"]]
        before = set(synset.members if case["relation"] == "synonym" else synset.linked("hypernym"))
        if case["drops"] == "the reverse link":
            assert case["adds"] in now[synset.id]
            assert synset.id not in now[case["adds"]]
        else:
            assert now[synset.id] == (before - set(case["drops"].split("/"))) | ({case["adds"]} - {""}), case[
                "why"
            ]
