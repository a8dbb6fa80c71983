"""What wordnets in other languages say: the concepts that share a word with this one, and its cognates."""

from collections import defaultdict
from collections.abc import Callable, Iterable

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Pool, each
from lexenrich.records import fold

NAME = "sisters"
WRITES = {
    "sisters.shared*": "How strongly, and in how many languages, its concept shares a word with this one.",
    "sisters.part*": "Whether a sister's phrase for one concept holds its word for the other.",
    "sisters.negation*": "Whether a sister's word for one is its word for the other with a negating prefix.",
    "sisters.cognate": "In how many languages a word for the concept is a regular cognate of it.",
    "sisters.spelling*": "How alike it and the sisters' words are spelt, overall and by language.",
    "sisters.agreement": "How many languages have a word for the concept that is spelt like it.",
    "sisters.languages": "How many of the sisters' languages have a word for the concept.",
}
READS = ()
_NEGATING = ("in", "im", "des", "dis", "dé", "a", "anti", "s", "un")
_ALIKE = 0.8


def _reached(context: QueryContext, respell: Callable[[str], Iterable[str]]) -> dict[str, dict[str, float]]:
    """The synsets that respellings of the sisters' words name, each with every language's weight for it."""
    sisters, ids = context.references.sisters, context.view.snapshot.by_ili
    found: dict[str, dict[str, float]] = defaultdict(dict)
    for language, words in context.sister_words.items():
        for spelling in (spelling for word in words[:5] for spelling in respell(word)):
            ilis = sisters.ilis(spelling, language)
            for id in (ids.get(ili, "") for ili in ilis[:30]):
                if id != context.id and id in context.view and context.view.pos(id) == context.answer_pos:
                    found[id][language] = found[id].get(language, 0) + 1 / len(ilis) / len(words) ** 0.5
    return dict(sorted(found.items(), key=lambda pair: -sum(pair[1].values())))


def _propose_synsets(pool: Pool, feature: str, reached: dict[str, dict[str, float]]) -> None:
    for place, (id, weights) in enumerate(reached.items()):
        if place < 6 or id in pool.synsets:
            pool.synset(NAME, id).add(feature, sum(weights.values())).add(
                f"{feature}_languages", len(weights)
            )


@each
def sharing_a_word(context: QueryContext, pool: Pool) -> None:
    _propose_synsets(pool, "sisters.shared", _reached(context, lambda word: [word]))


@each
def parts_of_phrases(context: QueryContext, pool: Pool) -> None:
    """Spanish `perro de caza` names its hypernym, and `hablar bajo` its manner."""

    def parts(word: str) -> list[str]:
        head, *rest = word.split() or [""]
        return [] if not rest else rest if context.answers.modify_hypernym else [head]

    _propose_synsets(pool, "sisters.part", _reached(context, parts))


@each
def negations(context: QueryContext, pool: Pool) -> None:
    def negated(word: str) -> list[str]:
        return [word.removeprefix(x) if word.startswith(x) else x + word for x in _NEGATING if len(word) > 3]

    _propose_synsets(pool, "sisters.negation", _reached(context, negated))


@each
def members(context: QueryContext, pool: Pool) -> None:
    """The words of the concepts that the sisters call by the same word as this one."""
    reached = _reached(context, lambda word: [word])
    ids = [id for id in reached if context.view[id].members][:24]
    for place, (id, cosine) in enumerate(zip(ids, context.search.similarity(ids), strict=True)):
        words = context.view[id].members
        for word in words[:8]:
            if place < 8 or word.lower() in pool.words:
                proposal = pool.word(NAME, word).vote(
                    "sisters.shared", id, sum(reached[id].values()) / len(words) ** 0.5
                )
                proposal.most("sisters.shared_languages", len(reached[id])).add("sisters.shared_votes")
                proposal.most("sisters.shared_cosine", cosine)


@each
def cognates(context: QueryContext, pool: Pool) -> None:
    for guesses in context.sister_spellings.values():
        found: dict[str, None] = {}
        for guess in guesses[:6]:
            forms = [context.word_index.accented(part)[:1] for part in guess.removesuffix("-se").split()]
            if all(forms):
                found[" ".join(form for (form,) in forms) + "-se" * guess.endswith("-se")] = None
            elif " " not in guess:
                for form, closeness in context.word_index.spelt_like(guess, 2):
                    if closeness >= _ALIKE and (lemma := context.lemma_of(form)):
                        pool.word(NAME, lemma)
        for word in found:
            pool.word(NAME, word).add("sisters.cognate")


@each
def spelling(context: QueryContext, pool: Pool) -> None:
    if not (context.sister_spellings and pool.words):
        return
    words = [fold(word) for word in pool.words]
    columns = {
        f"sisters.spelling.{language}": process.cdist(words, guesses, scorer=Indel.normalized_similarity).max(
            1
        )
        for language, guesses in context.sister_spellings.items()
    }
    table = np.array([*columns.values()])
    columns |= {"sisters.spelling": table.max(0), "sisters.spelling_mean": table.mean(0)}
    columns |= {
        "sisters.agreement": (table >= _ALIKE).sum(0),
        "sisters.languages": np.full(len(words), len(table)),
    }
    for proposal, row in zip(pool.words.values(), np.array([*columns.values()]).T.tolist(), strict=True):
        proposal.features.update(zip(columns, row, strict=True))
