"""Candidates for a bare word and their features, when the wordnet gives nothing but its list of words."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from lexenrich.evidence.pool import Pool, Proposal
from lexenrich.evidence.resources import Resources
from lexenrich.index.vectors import best
from lexenrich.metrics import unit
from lexenrich.ranking.features import cloze as cloze_features
from lexenrich.ranking.features import lexical
from lexenrich.records import Lexicon, Synset
from lexenrich.research.benchmarks.words.entries import WordTest
from lexenrich.sources.cloze import Answers, Cloze
from lexenrich.sources.inquiry import Inquiry
from lexenrich.suggestions import Query, Settings
from lexenrich.wordnet.view import View

_FROM_EACH = 70  # lemmas from the masked LM, and as many from the word vectors
_DEAR = 10
_ASKED = "asked"
_PROMISING = ("cloze.lift", "cluster.word_cosine", "cluster.piece_cosine", "lexical.frequency")
_COMPARED = (*_PROMISING, "cloze.fused", "cloze.best", "cloze.over_rival")


def word_list(view: View) -> View:
    """A bare synset for each word and part of speech: no link, definition, shared synset or ILI."""
    words = {(view.pos(id), word) for word in view.words.senses for id in view.words.synsets(word)}
    lexicon = Lexicon("words", view.lexicon.version, view.language)
    return View.of(lexicon, (Synset(f"{pos} {word}", pos, (word,)) for pos, word in sorted(words)))


class ClosedBook:
    def __init__(self, wordnet: View, settings: Settings) -> None:
        self.resources = Resources(word_list(wordnet), settings)
        self.view = self.resources.base
        # With no definition to quote, every pattern that a word can fill is worth its time.
        patterns = sorted(self.resources.patterns, key=lambda pattern: not pattern.ranked)
        self.cloze = Cloze(self.resources.prompter.model, [replace(p, ranked=True) for p in patterns])

    def inquiries(self, test: WordTest) -> list[Inquiry]:
        found = []
        for word, _ in test.entries:
            pos = next((pos for pos in test.pos if self.view.knows(word, pos)), test.pos[0])
            view = self.view.with_synsets(Synset(_ASKED, pos, (word,)))
            resources = self.resources
            found.append(Inquiry(view, Query(_ASKED, test.relation), resources.index, resources.word_index))
        return found

    def describe(self, inquiries: Sequence[Inquiry], others: Sequence[Iterable[str]]) -> list[list[Proposal]]:
        """Each inquiry's candidates. Its `others` are described too, but have no say in what the rest get."""
        pools, hopefuls = [], []
        for inquiry, answers, words in zip(inquiries, self.cloze.ask(inquiries), others, strict=True):
            pool = Pool(inquiry)
            _propose(inquiry, pool, self.cloze, answers)
            own = list(pool)
            for word in words:
                pool.word("request", word)
            if answers:
                cloze_features.describe(inquiry, list(pool), self.cloze, answers)
            lexical.describe(inquiry, pool)
            self._compare(inquiry, pool, len(own))
            _standardise(list(pool), own, _COMPARED)
            for proposal in pool:
                scores = (proposal.features.get(f"{name}_z", -1.0) for name in _PROMISING)
                proposal.features["blend.promise"] = sum(scores)
            hopefuls.append((inquiry, sorted(own, key=lambda p: -p.features["blend.promise"])[:_DEAR]))
            pools.append(list(pool))
        cloze_features.reverse(hopefuls, self.cloze)
        for _, proposals in hopefuls:
            _standardise(proposals, proposals, ["cloze.reverse"])
        return pools

    def _compare(self, inquiry: Inquiry, pool: Pool, own: int) -> None:
        """By the encoder, and by the masked LM's input vectors, centred on the first `own` candidates."""
        words = [inquiry.synset.name, *pool.words]
        model = self.cloze.model
        pieces = [list(span.ids[1:-1]) for span in model.whole([f" {word}" for word in words])]
        static = np.array([model.engine.input_vectors(ids).mean(0) for ids in pieces])
        spaces = {
            "word": inquiry.vocabulary.vectors(words),
            "piece": unit(static - static[: own + 1].mean(0)),
        }
        for name, vectors in spaces.items():
            for proposal, cosine in zip(pool, (vectors[1:] @ vectors[0]).tolist(), strict=True):
                proposal.features[f"cluster.{name}_cosine"] = cosine
        for proposal, ids in zip(pool, pieces[1:], strict=True):
            proposal.features["lexical.pieces"] = len(ids)


def _propose(inquiry: Inquiry, pool: Pool, cloze: Cloze, answers: Answers | None) -> None:
    def take(source: str, forms: Iterable[str]) -> None:
        lemmas = dict.fromkeys(inquiry.lemma_of(form.lower()) for form in forms if form.isalpha())
        listed = [x for x in lemmas if x and x not in inquiry.words and inquiry.view.knows(x, inquiry.pos)]
        for rank, lemma in enumerate(listed[:_FROM_EACH]):
            pool.word(source, lemma).least(f"{source}.rank", rank)

    if answers:
        lifted = answers.fused / np.maximum(answers.prior, 1e-5) ** 0.5
        take("cloze", (cloze.model.vocabulary[column] for column in best(lifted, 8 * _FROM_EACH)))
    vocabulary, word = inquiry.vocabulary, inquiry.synset.name
    cosines = vocabulary.index.matrix @ vocabulary.vectors([word])[0]
    take("vocabulary", (vocabulary.words[row] for row in best(cosines, 8 * _FROM_EACH)))
    for name, spell in ("negation", inquiry.language.negations), ("variant", inquiry.language.variants):
        for form in spell(word, inquiry.pos):
            if inquiry.view.knows(form, inquiry.pos) and form != word:
                pool.word("morphology", form).add(f"morphology.{name}")


def _standardise(proposals: Sequence[Proposal], peers: Sequence[Proposal], names: Sequence[str]) -> None:
    """Scores differ from word to word and from pattern to pattern, so each is set against its own list."""
    for name in names:
        if values := [p.features[name] for p in peers if name in p.features]:
            mean, spread, top = np.mean(values), np.std(values) + 1e-6, max(values)
            for features in (p.features for p in proposals if name in p.features):
                features[f"{name}_z"] = float((features[name] - mean) / spread)
                features[f"{name}_behind"] = top - features[name]
