"""Which member names a synset."""

import pytest

from lexenrich import Project
from lexenrich.wordnet.install import install

BICYCLE = ["Bicicletas", "bici", "bicicleta"]


def listed(tmp_path, fillers):
    """The members of a synset that its file lists alphabetically, among these others."""
    synsets = [BICYCLE, *fillers]
    entries = "".join(
        f'<LexicalEntry id="e{n}-{at}"><Lemma writtenForm="{word}" partOfSpeech="n"/>'
        f'<Sense id="s{n}-{at}" synset="y{n}"/></LexicalEntry>'
        for n, words in enumerate(synsets)
        for at, word in enumerate(words)
    )
    concepts = "".join(
        f'<Synset id="y{n}" ili="" partOfSpeech="n" '
        f'members="{" ".join(f"s{n}-{at}" for at in range(len(words)))}"/>'
        for n, words in enumerate(synsets)
    )
    about = 'id="x" label="x" language="pt" email="" license="" version="1"'
    (tmp_path / "x.xml").write_text(
        f"<LexicalResource><Lexicon {about}>{entries}{concepts}</Lexicon></LexicalResource>"
    )
    install(tmp_path / "x.xml")
    with Project(tmp_path / "x.db", "x") as project:
        return list(project.view["y0"].members)


def test_in_an_alphabetical_wordnet_the_usual_word_comes_first(store, tmp_path):
    members = listed(tmp_path, [[f"a{n}", f"b{n}"] for n in range(250)])
    assert (members[0], sorted(members)) == ("bicicleta", BICYCLE)


@pytest.mark.parametrize("fillers", [[[f"b{n}", f"a{n}"] for n in range(250)], [["a", "b"]]])
def test_a_wordnet_with_an_order_of_its_own_or_too_few_synsets_to_tell_keeps_it(store, tmp_path, fillers):
    assert listed(tmp_path, fillers) == BICYCLE
