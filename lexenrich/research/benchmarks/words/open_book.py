"""What the wordnet itself says of a word and a candidate: its links, shared synsets and English side."""

from collections import Counter
from collections.abc import Iterator

from lexenrich.index.postings import tokens
from lexenrich.index.words import zipf
from lexenrich.records import Relation, lemma_key
from lexenrich.wordnet.view import View

Clues = dict[str, dict[str, float]]
"""Features, by candidate word."""

_SENSES = 30


def clues(view: View, word: str, pos: str) -> Clues:
    """For each way of reaching another word from this one: how often it does, how soon, and how directly."""
    found: Clues = {}
    senses = view.senses(word, pos)[:_SENSES]
    for rank, id in enumerate(senses):
        for route, targets in _routes(view, id):
            for target in targets:
                members = view[target].members if view.pos(target) == pos else ()
                for position, member in enumerate(map(lemma_key, members)):
                    features = found.setdefault(member, {})
                    share = 1 / (len(senses) * len(targets) * len(members))
                    features[f"graph.{route}"] = features.get(f"graph.{route}", 0) + 1
                    features[f"graph.{route}_share"] = features.get(f"graph.{route}_share", 0) + share
                    features.setdefault(f"graph.{route}_sense", rank)
                    features["graph.member"] = min(position, features.get("graph.member", position))
    return {other: found[other] for other in found if other != word and zipf(other, view.language)}


def likeliest(found: Clues, relation: Relation, count: int) -> list[str]:
    """The words most worth describing: those on the relation's own route, and then the best connected."""

    def weight(word: str) -> tuple[float, float]:
        shares = (value for name, value in found[word].items() if name.endswith("_share"))
        return found[word].get(f"graph.{relation}", 0), sum(shares)

    return sorted(found, key=weight, reverse=True)[:count]


def standing(view: View, word: str, other: str, pos: str) -> dict[str, float]:
    """How central the candidate is in the wordnet, and how far the two words translate and define alike."""
    own, theirs = ([view[id] for id in view.senses(x, pos)[:_SENSES]] for x in (word, other))
    english = [Counter(lemma_key(x) for synset in side for x in synset.english) for side in (own, theirs)]
    names = {other, *english[1]}
    return {
        "graph.senses": len(theirs),
        "graph.own_senses": len(own),
        "graph.hyponyms": sum(len(synset.linked("hyponym")) for synset in theirs),
        "translation.shared": (english[0] & english[1]).total() / max((english[0] | english[1]).total(), 1),
        "definition.names": sum(not names.isdisjoint(tokens(synset.gloss)) for synset in own),
    }


def _routes(view: View, id: str) -> Iterator[tuple[str, list[str]]]:
    synset, above = view[id], view.ancestors(id)
    children = list(view.hyponyms(id))
    heads = [id, *synset.linked("similar")] if synset.satellite else [id]
    links = (link for head in heads for link in view[head].sense_links + view[head].english_links)
    opposites = list(dict.fromkeys(link.target for link in links if link.kind == "antonym"))
    namesakes = (other for term in synset.english[:3] for other in view.english.senses(term, synset.pos)[:6])
    yield "synonym", [id]
    yield "hypernym", [other for other, steps in above.items() if steps == 1]
    yield "grandparent", [other for other, steps in above.items() if steps == 2]
    yield "ancestor", [other for other, steps in above.items() if steps > 2]
    yield "hyponym", children
    yield "grandchild", [other for child in children for other in view.hyponyms(child)][:200]
    yield "antonym", opposites
    yield "like_antonym", [other for head in opposites for other in view[head].linked("similar")]
    yield "similar", [*synset.linked("similar"), *synset.linked("also")]
    yield "namesake", [other for other in dict.fromkeys(namesakes) if other != id]
