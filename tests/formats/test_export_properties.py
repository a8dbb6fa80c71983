"""After any edits and undos, exports are valid, load in wn and break no rule that the base kept."""

import graphlib
import uuid
from contextlib import suppress

import pytest
import wn
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from miniature import assert_valid, plain_wn

from lexenrich import Project
from lexenrich.errors import LexenrichError

WORDS = ["hound", "warm", "cão", "avó", "avô", "a <&> b", "x: y"]
KINDS = [
    *("link", "replace", "replace", "unlink", "reverse", "insert", "create", "draft", "define", "word"),
    *("respell", "unword", "antonym", "unantonym", "manner", "gap", "undo"),
]
STEPS = st.lists(st.tuples(st.sampled_from(KINDS), *[st.integers(0, 40)] * 3), min_size=6, max_size=25)


def take(project, number, kind, first, second, third):
    """One step, with arguments chosen among those that fit, so that most steps are allowed."""
    view = project.view

    def pick(options, index):
        return options[index % len(options)] if options else "none"

    everything = list(view.ids())[::-1]
    if kind in ("antonym", "unantonym", "word", "respell", "unword", "gap"):
        source = pick(everything, first)
    else:
        source = pick([id for id in everything if view.pos(id) in "nv"], first)
    peer = pick([id for id in view.ids(view.pos(source)) if id != source], second)
    parent, member = pick(view.hypernyms(source), third), pick(view[source].members, third)
    word, definition = pick(WORDS, second), f"meaning <{number}>"
    opposed = pick([id for id in everything if view[id].antonyms], first)
    {
        "link": lambda: project.decide(source, "hypernym", peer, "accept", drop_redundant=True),
        "replace": lambda: project.decide(source, "hypernym", peer, "accept", replace=[parent]),
        "unlink": lambda: project.remove(source, "hypernym", parent),
        "reverse": lambda: project.reverse(source, parent),
        "insert": lambda: project.insert(word, parent, source, definition if third % 2 else ""),
        "create": lambda: project.create(word, source, definition),
        "draft": lambda: project.create(word, source),
        "define": lambda: project.define(everything[0], definition),
        "word": lambda: project.decide(source, "synonym", word, "accept"),
        "respell": lambda: project.decide(source, "synonym", word, "accept", replace=[member]),
        "unword": lambda: project.remove(source, "synonym", member),
        "antonym": lambda: project.decide(source, "antonym", peer, "accept", source_lemma=member),
        "unantonym": lambda: project.remove(opposed, "antonym", view.resolve(opposed).antonyms[0].target),
        "manner": lambda: project.decide(pick(list(view.ids("v")), first), "manner", "i13", "accept"),
        "gap": lambda: project.mark(source, "synonym", "gap", drop_members=True),
        "undo": lambda: project.undo(pick([d.group for d in project.decisions()], first), cascade=True),
    }[kind]()


def as_wn_sees(lexicons, lender):
    """Each concept, by ILI or else by id: its words, parents and antonyms. Asserts the rules on the way."""
    net = wn.Wordnet(" ".join(lexicons), expand="")
    synsets = net.synsets()
    borrowed = wn.Wordnet(lender).synsets() if lender else []
    words, parents, antonyms = {}, {}, set()

    def key(synset):
        return synset.ili or synset.id

    for synset in *borrowed, *synsets:
        parents.setdefault(key(synset), set()).update(map(key, synset.hypernyms()))
    for synset in synsets:
        assert key(synset) not in words, "a repeated ILI"
        words[key(synset)] = synset.lemmas()
        assert len(set(synset.lemmas())) == len(synset.lemmas())
        assert lender or synset.lemmas() or not synset.lexicalized()
        assert synset.definition() or (lender and synset.ili)
        assert synset.pos != "n" or parents[key(synset)] or synset.ili == "i1"
        for forth, back in ("hypernym", "hyponym"), ("hyponym", "hypernym"), ("in_manner", "manner_of"):
            assert all(synset in other.get_related(back) for other in synset.get_related(forth))
        assert all(parent.pos == synset.pos for parent in synset.hypernyms())
        for sense in synset.senses():
            for other in sense.get_related("antonym"):
                assert sense in other.get_related("antonym")
                antonyms.add((key(synset), sense.word().lemma(), other.word().lemma()))
    graphlib.TopologicalSorter(parents).prepare()
    assert not any(above & parents[middle] for above in parents.values() for middle in above), "redundant"
    return {k: set(lemmas) for k, lemmas in words.items() if lemmas}, parents, antonyms


def as_the_curator_sees(view):
    synsets = [view[id] for id in view.ids()]
    key = {synset.id: synset.ili or synset.id for synset in synsets}
    return (
        {key[s.id]: set(s.members) for s in synsets if s.members},
        {key[s.id]: {key[id] for id in view.hypernyms(s.id)} for s in synsets},
        {(key[s.id], link.lemma, link.target_lemma) for s in synsets for link in s.antonyms},
    )


@pytest.mark.parametrize("wordnet", ["omw-en:1", "omw-pt:1"])
@settings(
    max_examples=25, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
@given(steps=STEPS)
def test_exports_are_sound_after_any_edits_and_undos(wordnet, steps, sources, shared, tmp_path):
    lender = "omw-en:1" if wordnet == "omw-pt:1" else None
    with Project(tmp_path / f"{uuid.uuid4()}.db", wordnet) as project:
        for number, step in enumerate(steps):
            with suppress(LexenrichError):
                take(project, number, *step)
        reports = {
            name: project.export(tmp_path / name, name) for name in ("lmf", "lmf-full", "ewe", "own-pt")
        }
        expected = as_the_curator_sees(project.view)
    assert yaml.safe_load((tmp_path / "ewe").read_bytes())[-1] == "validate"
    for name in "lmf", "lmf-full":
        assert_valid(tmp_path / name, shared)
        with plain_wn(*sources, tmp_path / name) as lexicons:
            new = lexicons[2:] or [wordnet]
            found = as_wn_sees([wordnet, *new] if name == "lmf" else new, lender)
        if not reports[name].left_out:
            assert found == expected
