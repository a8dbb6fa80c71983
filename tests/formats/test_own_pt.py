"""OpenWordnet-PT as its own writer gives it: upside down in 1.0.0, and without the concepts that it lacks."""

import pytest
import wn
from miniature import CONCEPTS, ILI, document, english, save

from lexenrich import Project
from lexenrich.wordnet.catalogue import open_view, store_path
from lexenrich.wordnet.install import install

pytestmark = pytest.mark.usefixtures("store")

WORDS = {"entity": "entidade", "dog": "cão", "puppy": "filhote", "tool": "ferramenta", "hammer": "martelo"}
LINKS = [("tool", "entity"), ("hammer", "tool"), ("puppy", "dog")]


def own_pt(up="hypernym", down="hyponym", links=LINKS):
    """It has no word for `animal`, so `cão` has lost its parent."""

    def link(kind, target, name):
        return f'<SynsetRelation relType="{kind}" target="o-{target}" dc:type="https://w3id.org/own/schema/{name}"/>'

    entries = synsets = ""
    for name, word in WORDS.items():
        entries += (
            f'<LexicalEntry id="e-{name}"><Lemma writtenForm="{word}" partOfSpeech="n"/>'
            f'<Sense id="s-{name}" synset="o-{name}"/></LexicalEntry>'
        )
        own = [link(up, parent, "hyponymOf") for child, parent in links if child == name]
        own += [link(down, child, "hypernymOf") for child, parent in links if parent == name]
        synsets += f'<Synset id="o-{name}" ili="{ILI[name]}" partOfSpeech="n">{"".join(own)}</Synset>'
    return document("own-pt", entries + synsets, "pt")


@pytest.mark.parametrize("add", [install, lambda file: wn.add(file, progress_handler=None)])
@pytest.mark.parametrize("written", [("hypernym", "hyponym"), ("hyponym", "hypernym")])
def test_the_hierarchy_is_the_right_way_up_whichever_program_installed_it(add, written, tmp_path):
    store_path().parent.mkdir(exist_ok=True)
    add(save(tmp_path, "own.xml", own_pt(*written)))
    view = open_view("own-pt")
    assert (view.hypernyms("o-tool"), view.hyponyms("o-tool")) == (("o-entity",), ("o-hammer",))


def test_an_export_of_the_reversed_release_is_the_right_way_up(tmp_path):
    install(save(tmp_path, "own.xml", own_pt("hyponym", "hypernym")))
    with Project(tmp_path / "p.db", "own-pt") as project:
        project.export(tmp_path / "out.xml", "lmf-full")
    (lexicon,) = wn.lmf.load(tmp_path / "out.xml", progress_handler=None)["lexicons"]
    assert [(r["relType"], r["target"]) for r in lexicon["synsets"][-1]["relations"]] == [
        ("hypernym", "o-tool")
    ]


def test_holes_and_empty_concepts_come_from_english(tmp_path):
    install(save(tmp_path, "own.xml", own_pt()))
    install(save(tmp_path, "en.xml", english()))
    view, animal = open_view("own-pt"), ILI["animal"]
    assert (view[animal].members, view[animal].english) == ((), ("animal", "beast"))
    assert (view.hypernyms("o-dog"), view.hypernyms(animal)) == ((animal,), ("o-entity",))
    assert view.hypernyms("o-puppy") == ("o-dog",)  # English says `animal`, which its own parent is a kind of
    assert len(view.snapshot.ids) == len(CONCEPTS)


def test_closing_a_hole_closes_no_cycle(tmp_path):
    install(save(tmp_path, "own.xml", own_pt(links=[*LINKS, ("entity", "dog")])))
    install(save(tmp_path, "en.xml", english()))
    assert open_view("own-pt").hypernyms("o-dog") == ()


def test_a_wordnet_without_holes_gains_no_concepts(tmp_path):
    install(save(tmp_path, "own.xml", own_pt(links=[*LINKS, ("dog", "entity")])))
    install(save(tmp_path, "en.xml", english()))
    assert len(open_view("own-pt").snapshot.ids) == len(WORDS)


def test_the_english_wordnet_with_most_of_its_concepts_lends_to_it(tmp_path):
    more = "".join(f'<Synset id="x-{n}" ili="i{n}" partOfSpeech="n"/>' for n in range(5, 50))
    for text in document("larger", more), english(), own_pt():
        install(save(tmp_path, "file.xml", text))
    assert open_view("own-pt").lexicon.pivot == "omw-en:1"


def test_the_real_reversed_file_has_the_dog_above_the_poodle(shared):
    install(shared / "cases" / "files" / "own-pt-reversed.xml.xz")
    view = open_view("own-pt")
    assert [view[parent].ili for parent in view.hypernyms(view.senses("poodle")[0])] == ["i46360"]


@pytest.mark.slow
def test_the_real_file_with_holes_has_one_root(shared, real_store, use_store, tmp_path):
    (tmp_path / "copy").mkdir()
    (tmp_path / "copy" / "wn.db").write_bytes((real_store / "wn.db").read_bytes())
    use_store(tmp_path / "copy")
    install(shared / "cases" / "files" / "own-pt-with-holes.xml.xz")
    view = open_view("own-pt")
    own = [view[id] for id in view.snapshot.ids if id.startswith("own-pt")]
    roots = [s.ili for s in own if not s.linked("hypernym") and not s.linked("instance_hypernym")]
    assert (view.lexicon.pivot, len(own), roots) == ("omw-en:2.0", 1202, ["i35545"])
