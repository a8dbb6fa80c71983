"""Evidence that one word is a type of another: from the models, and from the wordnet's links."""

from collections.abc import Sequence

import numpy as np

from lexenrich import cache
from lexenrich.evidence.resources import Resources
from lexenrich.index.words import zipf
from lexenrich.languages import get_language
from lexenrich.languages.patterns import Prompt, fill, load_patterns
from lexenrich.models.masked import MaskedLM
from lexenrich.models.network import Span
from lexenrich.research.hyperlex import Pair
from lexenrich.wordnet.view import View

Features = dict[str, float]

LEAD = "cloze.hypernym_forth"
# For each feature, its pattern for nouns and its pattern for verbs.
_PATTERNS = {
    "hypernym": ("hypernym-kind-of", "hypernym-to-is-to"),
    "second_hypernym": ("hypernym-and-other", "hypernym-gerund-kind"),
    "third_hypernym": ("hypernym-such-as", "hypernym-one-way"),
    "hyponym": ("hyponym-kind-of", "hyponym-to-is-to"),
    "synonym": ("synonym-another-word", "synonym-another-word"),
    "antonym": ("antonym-opposite", "antonym-opposite"),
}
_QUESTIONS = {"n": "Is {} a type of {}? ", "v": "Is to {} a way to {}? "}


def cloze_scores(resources: Resources, pairs: Sequence[Pair]) -> list[Features]:
    """How likely each word is in the blank of the other's patterns, for all four relations between words."""
    language = get_language("en", resources.base.knows)
    patterns = {pattern.id: pattern for pattern in load_patterns("en")}
    rows: list[Features] = [{} for _ in pairs]
    jobs = [
        (row, name, way, prompt)
        for row, (x, y, pos, _) in zip(rows, pairs, strict=True)
        for name, ids in _PATTERNS.items()
        for way, word, answer in (("forth", x, y), ("back", y, x))
        for prompt in fill(patterns[ids[pos == "v"]], language, pos, word, answer=answer)
    ]
    scores = resources.prompter.model.score([prompt for *_, prompt in jobs], stepwise=False).tolist()
    for (row, name, way, _), score in zip(jobs, scores, strict=True):
        row[f"cloze.{name}_{way}"] = max(score, -16.0)
    return rows


def question_states(model: MaskedLM, pairs: Sequence[Pair]) -> np.ndarray:
    """Hidden states as the model reads "Is oak a type of tree? ____.": pairs × places × layers × width.

    The places are the two words and the blank.
    """
    layers = [(model.layers - 1) * eighths // 8 for eighths in (4, 5, 6, 7, 8)]

    def run(missing: list[Pair]) -> list[bytes]:
        texts = [(pair, _QUESTIONS[pair.pos].split("{}")) for pair in missing]
        places = [
            model.locate([Prompt(a, f"{b}{y}{c}a.", x), Prompt(f"{a}{x}{b}", f"{c}a.", y)])
            + model.locate([Prompt(f"{a}{x}{b}{y}{c}", ".")])
            for (x, y, *_), (a, b, c) in texts
        ]
        masked = [model.masked(blank, 1).ids for *_, blank in places]
        states = model.states([Span(ids, 0, len(ids)) for ids in masked], layers)
        return [
            np.stack([tokens[span.start : span.end].mean(0) for span in spans]).astype(np.float32).tobytes()
            for spans, tokens in zip(places, states, strict=True)
        ]

    store = cache.KeyValueCache(f"entailment/{cache.digest(model.key, layers, _QUESTIONS)}")
    flat = np.frombuffer(store.fetch(pairs, lambda pair: cache.digest(*pair[:3]), run), np.float32)
    return flat.reshape(len(pairs), 3, len(layers), -1)


def word_features(resources: Resources, pairs: Sequence[Pair]) -> list[Features]:
    left = resources.word_index.vectors([pair.hyponym for pair in pairs])
    right = resources.word_index.vectors([pair.hypernym for pair in pairs])
    return [
        {
            "cluster.cosine": cosine,
            "lexical.verb": pair.pos == "v",
            "lexical.frequency": zipf(pair.hypernym, "en"),
            "lexical.own_frequency": zipf(pair.hyponym, "en"),
        }
        for pair, cosine in zip(pairs, (left * right).sum(1).tolist(), strict=True)
    ]


def link_features(view: View, pair: Pair) -> Features:
    features: Features = {}
    own, others = (view.senses(word, pair.pos) for word in pair[:2])
    for way, lower, higher in ("forth", own, others), ("back", others, own):
        paths = [
            (view.ancestors(id)[other], rank, other_rank)
            for rank, id in enumerate(lower)
            for other_rank, other in enumerate(higher)
            if other in view.ancestors(id)
        ]
        features[f"graph.above_{way}"] = bool(paths)
        features[f"graph.nearness_{way}"] = max((1 / steps for steps, *_ in paths), default=0)
        features[f"graph.commonness_{way}"] = max(((1 + a + b) ** -0.5 for _, a, b in paths), default=0)
    parents = [{parent for id in side for parent in view.hypernyms(id)} for side in (own, others)]
    features["graph.siblings"] = not parents[0].isdisjoint(parents[1])
    features["graph.synonyms"] = not set(own).isdisjoint(others)
    features["graph.antonyms"] = any(link.target in others for id in own for link in view[id].antonyms)
    parts = (ids for id in own for kind, ids in view[id].links.items() if kind.startswith(("holo", "mero")))
    features["graph.part"] = any(id in others for ids in parts for id in ids)
    return features
