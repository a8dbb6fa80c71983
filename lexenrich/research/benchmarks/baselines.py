"""Simple rules that answer the same queries as the ranker, to show how much of its figure is easily had."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.dictionary import member_senses
from lexenrich.evidence.resources import Resources
from lexenrich.evidence.search import scan_together
from lexenrich.index.senses import paraphrases
from lexenrich.index.vectors import best
from lexenrich.metrics import Ranks, first_hit
from lexenrich.records import lemma_key
from lexenrich.relations import method_of
from lexenrich.relations.method import Case
from lexenrich.training.baseline import Guess

Baseline = Callable[[QueryContext], Iterable[Guess]]
"""Gives its answers to a query, best first."""

LENGTH = 10
_CHUNK = 32


def baseline_ranks(
    resources: Resources, cases: Sequence[Case], baselines: dict[str, Baseline]
) -> dict[str, Ranks]:
    found: dict[str, list[int | None]] = {name: [] for name in baselines}
    for start in range(0, len(cases) if baselines else 0, _CHUNK):
        chunk = cases[start : start + _CHUNK]
        contexts = [
            QueryContext(resources, x.view, x.query, method_of(x.query.relation).answers, x.references)
            for x in chunk
        ]
        scan_together(contexts)
        for name, baseline in baselines.items():
            for case, context in zip(chunk, contexts, strict=True):
                guesses = islice(dict.fromkeys(baseline(context)), LENGTH)
                found[name].append(first_hit(case.is_right(*guess) for guess in guesses))
    return dict(found)


def genus_first_sense(context: QueryContext) -> Iterator[Guess]:
    for term in context.genus:
        yield from _synsets(context, context.english.senses(term.lemma, context.pos))


def genus_nearest_sense(context: QueryContext) -> Iterator[Guess]:
    for term in context.genus:
        yield from _synsets(context, _nearest_first(context, context.english.senses(term.lemma, context.pos)))


def sibling_naming_it(context: QueryContext) -> Iterator[Guess]:
    """The siblings whose definition names a member come first, and of those the nearest in meaning."""
    view = context.english
    siblings = [id for parent in view.hypernyms(context.id) for id in view.hyponyms(parent)]
    member = re.compile(rf"\b({'|'.join(map(re.escape, context.english_lemmas))})s?\b", re.IGNORECASE)
    nearest = _nearest_first(context, siblings)
    return _synsets(context, sorted(nearest, key=lambda id: not member.search(view[id].definition)))


def negating_affix(context: QueryContext) -> Iterator[Guess]:
    """Where no negated member is a word, it goes on with the nearest definitions."""
    view, grammar = context.english, context.english_grammar
    words = (word for member in context.english_lemmas for word in grammar.negations(member, context.pos))
    negated = [id for word in words for id in view.senses(word, context.pos)]
    yield from _synsets(context, _nearest_first(context, negated))
    yield from nearest_definition(context)


def nearest_definition(context: QueryContext) -> Iterator[Guess]:
    return _synsets(context, (id for id, _ in context.search.nearest(LENGTH)))


def nearest_word(context: QueryContext) -> Iterator[Guess]:
    forms = (context.word_index.words[row] for row in best(context.search.word_scan, 10 * LENGTH))
    return _words(context, filter(None, map(context.lemma_of, forms)))


def dictionary_gloss(context: QueryContext) -> Iterator[Guess]:
    """It gives the words that gloss a member, or that a member glosses, by how well the sense fits."""
    if not (index := context.dictionary):
        return
    fits = [
        (x, word) for sense, x in member_senses(context, index, context.lemmas) for word in paraphrases(sense)
    ]
    rows = (row for term in context.english_lemmas for row in index.equal_to(term, context.pos)[:30].tolist())
    senses = [index.dictionary.sense(row) for row in rows]
    cosines = (index.vectors_of(senses) @ context.search.vector).tolist()
    fits += zip(cosines, (sense.word for sense in senses), strict=True)
    words = (word for _, word in sorted(fits, key=lambda pair: -pair[0]))
    yield from _words(context, (word for word in words if index.senses(word, context.pos)))


def commonest_translation(context: QueryContext) -> Iterator[Guess]:
    """It counts the words of the English members' other synsets, and the dictionary's translations."""
    counts: Counter[str] = Counter()
    for term in context.english_lemmas:
        counts.update(lemma_key(x.word) for x in context.references.translations(term, context.pos))
        for id in context.english.senses(term, context.pos):
            counts.update(map(lemma_key, context.view[id].members))
    return _words(context, (word for word, _ in counts.most_common()))


def constant_list(cases: Sequence[Case]) -> Ranks:
    """It gives every query the ten words that answer most. They are picked with the answers in sight."""
    left, chosen = list(cases), list[str]()
    while left and len(chosen) < LENGTH:
        counts = Counter(word for case in left for word in sorted(case.words))
        chosen.append(counts.most_common(1)[0][0])
        left = [case for case in left if chosen[-1] not in case.words]
    return [first_hit(word in case.words for word in chosen) for case in cases]


def _nearest_first(context: QueryContext, ids: Sequence[str]) -> list[str]:
    cosines = dict(zip(ids, context.search.similarity(ids), strict=True))
    return sorted(cosines, key=lambda id: -cosines[id])


def _synsets(context: QueryContext, ids: Iterable[str]) -> Iterator[Guess]:
    return ((id, context.view[id].name) for id in ids if id != context.id)


def _words(context: QueryContext, words: Iterable[str]) -> Iterator[Guess]:
    return ((None, key) for key in map(lemma_key, words) if key not in context.lemmas)
