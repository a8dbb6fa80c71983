"""Candidates for a bare word and their features, when the wordnet gives nothing but its list of words."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from lexenrich.evidence import cloze, lexical
from lexenrich.evidence.context import AnswerKind, QueryContext
from lexenrich.evidence.pool import Pool, Proposal
from lexenrich.evidence.resources import Resources
from lexenrich.index.vectors import best
from lexenrich.languages.patterns import dump_patterns, load_patterns
from lexenrich.metrics import unit
from lexenrich.records import Lexicon, Relation, Synset
from lexenrich.research.benchmarks.words.entries import WordTest
from lexenrich.suggestions import Query, Settings
from lexenrich.wordnet.view import View

_FROM_EACH = 70  # lemmas from the masked LM, and as many from the word vectors
_ASKED_BACK = 10  # the most promising candidates, which each get a prompt of their own
_WORDS = AnswerKind(synsets=False, words=True)
_RIVAL_AND_INVERSE = {
    Relation.HYPERNYM: (Relation.HYPONYM, Relation.HYPONYM),
    Relation.HYPONYM: (Relation.HYPERNYM, Relation.HYPERNYM),
    Relation.SYNONYM: (Relation.ANTONYM, Relation.SYNONYM),
    Relation.ANTONYM: (Relation.SYNONYM, Relation.ANTONYM),
}
_ASKED = "asked"
_PROMISING = ("cloze.lift", "cluster.word_cosine", "cluster.piece_cosine", "lexical.frequency")
_COMPARED = (*_PROMISING, "cloze.fused", "cloze.best", "cloze.over_rival")


def word_list(view: View) -> View:
    """A bare synset for each word and part of speech: no link, definition, shared synset or ILI."""
    words = {(view.pos(id), word) for word in view.words.senses for id in view.words.synsets(word)}
    lexicon = Lexicon("words", view.lexicon.version, view.language)
    return View.of(lexicon, (Synset(f"{pos} {word}", pos, (word,)) for pos, word in sorted(words)))


class ClosedBook:
    """It consults no reference, since a dictionary or a thesaurus would hold the answers."""

    def __init__(self, wordnet: View, settings: Settings) -> None:
        # With no definition to quote, every pattern that a word can fill is worth its time.
        usual = load_patterns(wordnet.language, settings.patterns, settings.disabled)
        others = dump_patterns(replace(p, id=f"{p.id}.also", ranked=True) for p in usual if not p.ranked)
        self.view = word_list(wordnet)
        self.resources = Resources(self.view, replace(settings, patterns=(*settings.patterns, others)))

    def contexts(self, test: WordTest) -> list[QueryContext]:
        found = []
        for word, _ in test.entries:
            pos = next((pos for pos in test.pos if self.view.knows(word, pos)), test.pos[0])
            view = self.view.with_synsets(Synset(_ASKED, pos, (word,)))
            found.append(QueryContext(self.resources, view, Query(_ASKED, test.relation), _WORDS, ()))
        return found

    def describe(self, contexts: Sequence[QueryContext], others: Sequence[Iterable[str]]) -> list[Pool]:
        """Finds each query's candidates. Its `others` are described too, but change nothing for the rest."""
        rival, inverse = _RIVAL_AND_INVERSE[contexts[0].relation]
        pools = [Pool(context) for context in contexts]
        for pool, answers, words in zip(
            pools, self.resources.prompter.ask(contexts, rival), others, strict=True
        ):
            pool.cloze_answers = answers
            _propose(pool.context, pool)
            own = list(pool)
            for word in words:
                pool.word("request", word)
            pool.shortlist = list(pool)
            cloze.describe([pool])
            lexical.describe([pool])
            self._compare(pool.context, pool, len(own))
            _standardise(list(pool), own, _COMPARED)
            for proposal in pool:
                scores = (proposal.features.get(f"{name}_z", -1.0) for name in _PROMISING)
                proposal.features["blend.promise"] = sum(scores)
            pool.shortlist = sorted(own, key=lambda p: -p.features["blend.promise"])[:_ASKED_BACK]
        while any(pool.shortlist for pool in pools):  # a step asks back for a pool's few favourites only
            cloze.reverse(pools, inverse)
            for pool in pools:
                del pool.shortlist[: len(pool.favourites)]
        for pool in pools:
            _standardise(list(pool), list(pool), ["cloze.reverse"])
        return pools

    def _compare(self, context: QueryContext, pool: Pool, own: int) -> None:
        """Compares by the encoder, and by the masked LM's input vectors, centred on the `own` candidates."""
        words = [context.synset.name, *pool.words]
        model = self.resources.prompter.model
        pieces = [list(span.ids[1:-1]) for span in model.whole([f" {word}" for word in words])]
        static = np.array([model.engine.input_vectors(ids).mean(0) for ids in pieces])
        spaces = {
            "word": context.word_index.vectors(words),
            "piece": unit(static - static[: own + 1].mean(0)),
        }
        for name, vectors in spaces.items():
            for proposal, cosine in zip(pool, (vectors[1:] @ vectors[0]).tolist(), strict=True):
                proposal.features[f"cluster.{name}_cosine"] = cosine
        for proposal, ids in zip(pool, pieces[1:], strict=True):
            proposal.features["lexical.pieces"] = len(ids)


def _propose(context: QueryContext, pool: Pool) -> None:
    def take(source: str, forms: Iterable[str]) -> None:
        lemmas = dict.fromkeys(context.lemma_of(form.lower()) for form in forms if form.isalpha())
        listed = [x for x in lemmas if x and x not in context.lemmas and context.view.knows(x, context.pos)]
        for rank, lemma in enumerate(listed[:_FROM_EACH]):
            pool.word(source, lemma).least(f"{source}.rank", rank)

    if answers := pool.cloze_answers:
        pieces = context.resources.prompter.model.vocabulary
        lifted = answers.fused / np.maximum(answers.prior, 1e-5) ** 0.5
        take("cloze", (pieces[column] for column in best(lifted, 8 * _FROM_EACH)))
    word_index, word = context.word_index, context.synset.name
    cosines = word_index.index.matrix @ word_index.vectors([word])[0]
    take("vocabulary", (word_index.words[row] for row in best(cosines, 8 * _FROM_EACH)))
    for name, spell in ("negation", context.grammar.negations), ("variant", context.grammar.variants):
        for form in spell(word, context.pos):
            if context.view.knows(form, context.pos) and form != word:
                pool.word("morphology", form).add(f"morphology.{name}")


def _standardise(proposals: Sequence[Proposal], peers: Sequence[Proposal], names: Sequence[str]) -> None:
    """Scores differ from word to word and from pattern to pattern, so each is set against its own list."""
    for name in names:
        if values := [p.features[name] for p in peers if name in p.features]:
            mean, spread, top = np.mean(values), np.std(values) + 1e-6, max(values)
            for features in (p.features for p in proposals if name in p.features):
                features[f"{name}_z"] = float((features[name] - mean) / spread)
                features[f"{name}_behind"] = top - features[name]
