"""A ranker whose lists are known by heart, so that every figure can be worked out by hand."""

import random
from types import SimpleNamespace

from lexenrich.suggestions import Candidate, Suggestions

WORDS = [f"word{letter}" for letter in "abcdefghijkl"]
"""Every synonym list, best first."""


def en(name):
    return f"starter-en-{name}"


def marked(synset):
    """The one word of a synset's list that has the feature `lexical.marked`. It is never the first."""
    return random.Random(synset).choice(WORDS[1:6])


class Scripted:
    def __init__(self, base, model=None):
        name = model or "script"
        self.resources = SimpleNamespace(base=base, key=(name, random.random()), model_name=name)
        self.asked = []

    def starting(self, relation):
        return SimpleNamespace(version="v1")

    def rank(self, view, query, exclude=()):
        self.asked.append((view, query))
        if query.relation == "synonym":
            rows = [(word, None) for word in WORDS if word not in view[query.synset].members]
        else:
            rows = [(name, en(f"{name}-n")) for name in ("cat", "dog", "animal", "friend")]
        rng, special = random.Random(query.synset), marked(query.synset)
        candidates = [
            Candidate(word, id, 0.25 * 0.7**at, features={"cloze.noise": rng.random()} | features)
            for at, (word, id) in enumerate(rows)
            for features in [{"lexical.marked": 1.0} if word == special else {}]
        ]
        today = view.hypernyms(query.synset) if query.relation == "hypernym" else ()
        offered = tuple(c for c in candidates if c.key not in exclude and c.target not in today)
        current = tuple(c for c in candidates if c.target in today)
        return Suggestions(query, offered, current, model=self.resources.model_name, ranker="v1")

    def rank_many(self, requests, remember=True):
        found = [(request, self.rank(request.view, request.query, request.exclude)) for request in requests]
        return [r.probe[1].apply(r.view, x, r.probe[0]) if r.probe else x for r, x in found]

    def key_for(self, relation):
        return self.resources.key

    def prepare(self, progress, stop):
        pass


def pattern_lists(ranker, requests):
    """One pattern says the words backwards, and the fusion starts from the second."""
    lists = {"backwards": WORDS[::-1], "forwards": WORDS, "fused": WORDS[1:]}
    return [{id: [(None, word) for word in words] for id, words in lists.items()} for _ in requests]


def decide_many(project, choose, count, start=0):
    """For each synset in turn, accept `choose(synset)` and reject the words above it."""
    rows = ["synset,relation,target,verdict"]
    for synset in list(project.base.ids())[start : start + count]:
        word = choose(synset)
        rows += [f"{synset},synonym,{other},reject" for other in WORDS[: WORDS.index(word)]]
        rows += [f"{synset},synonym,{word},accept"]
    table = project.path.with_suffix(".csv")
    table.write_text("\n".join(rows))
    project.import_file(table)
