"""Synsets that may lack a word: one that a dictionary equates with a member, or a likely translation."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from lexenrich.evidence.resources import Resources
from lexenrich.evidence.senses import TAGS
from lexenrich.index.senses import SenseIndex, paraphrases
from lexenrich.index.words import zipf
from lexenrich.languages import Language, get_language
from lexenrich.records import Synset, fold, lemma_key
from lexenrich.screening import highest, paired_cosines
from lexenrich.wordnet.view import View

_UNWANTED = TAGS["dated"] | TAGS["faulty"] | TAGS["regional"]


def screen(resources: Resources, view: View) -> dict[str, float]:
    grammar = get_language(view.language, view.knows)
    synsets = (view[id] for id in view.ids())
    if view.lexicon.pivot:
        return highest((x.id, _translatable(resources, view, grammar, x)) for x in synsets if x.english)
    dictionary = resources.sense_indexes.get(resources.code)
    return highest(
        [*_respellings(view, grammar), *(_glossed(resources, view, dictionary) if dictionary else ())]
    )


def _glossed(resources: Resources, view: View, dictionary: SenseIndex) -> Iterator[tuple[str, float]]:
    """A gloss equates two words. Each synset that has one of them and lacks the other is compared with it."""
    rows, code, trials = resources.index.rows, view.language, []
    for sense in dictionary.dictionary:
        if not (frequency := zipf(sense.word, code)) or sense.form_of or not _UNWANTED.isdisjoint(sense.tags):
            continue
        own, place = view.senses(sense.word, sense.pos), int(dictionary.places[sense.row])
        for term in paraphrases(sense)[:4]:
            theirs = view.senses(term, sense.pos)
            wanted = min(frequency, 3) / 15 + 0.15 * (not own) + 0.2 / max(len(theirs), 1)
            lacking = [id for id in theirs[:8] if id not in own and id in rows]
            if place < 0:
                yield from ((id, wanted + 0.1) for id in lacking[:2])
                continue
            trials += [(place, id, wanted) for id in lacking]
            if term.isalpha() and (theirs or dictionary.senses(term, sense.pos)):
                wanted = min(zipf(term, code), 3) / 20 + 0.15 * (not theirs) + 0.15 / max(len(own), 1)
                trials += [(place, id, wanted) for id in own[:8] if id not in theirs and id in rows]
    pairs = [(place, rows[id]) for place, id, _ in trials]
    cosines = paired_cosines(dictionary.vectors.matrix, resources.index.vectors.matrix, pairs).tolist()
    yield from ((id, cosine + wanted - 0.55) for (_, id, wanted), cosine in zip(trials, cosines, strict=True))


def _respellings(view: View, grammar: Language) -> Iterator[tuple[str, float]]:
    """Another spelling of a member, which is written as one word and is in use."""
    for id in view.ids():
        synset = view[id]
        for member in filter(str.islower, synset.members[:4]):
            for variant in grammar.variants(member, synset.pos) if zipf(member, view.language) else ():
                if (
                    variant.isalpha()
                    and variant not in synset.members
                    and (x := zipf(variant, view.language))
                ):
                    yield id, min(x, 3) / 6


def _translatable(resources: Resources, view: View, grammar: Language, synset: Synset) -> float:
    """The most support that any missing word has: from the dictionary, the sisters and regular cognates."""
    references, support = resources.references, defaultdict[str, float](float)
    for member in map(lemma_key, synset.english[:4]):
        senses = view.english.senses(member, synset.pos)
        likelihood = 1 / (1 + senses.index(synset.id)) / len(senses) ** 0.3 if synset.id in senses else 0.5
        for word in {fold(translation.word) for translation in references.translations(member, synset.pos)}:
            support[word] += 0.5 * likelihood
        for word in {fold(word) for id in senses for word in view[id].members}:
            support[word] += 0.15 * likelihood
        for word in map(fold, grammar.cognates(member, synset.pos)[:3] if member.isalpha() else ()):
            support[word] += 0.25 * bool(resources.word_index.accented(word))
    spellings = Counter(
        spelling
        for language, words in references.sisters.words(synset.ili).items()
        for spelling in {grammar.sister_spelling(word.lower(), language, synset.pos) for word in words[:4]}
        if spelling
    )
    for spelling, languages in spellings.items():
        support[spelling] += 0.18 * languages * all(map(resources.word_index.accented, spelling.split()))
    present = set(map(fold, synset.members))
    best = max((value for word, value in support.items() if word not in present), default=0.0)
    return best * (0.7 if present else 1) / (1 + best / 2) * (1 if synset.english[0].islower() else 0.6)
