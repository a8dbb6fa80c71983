"""Concepts for which the dictionary, the sisters or regular cognates have a word that the wordnet lacks."""

from collections import defaultdict
from collections.abc import Iterator

from lexenrich.evidence.resources import Resources
from lexenrich.index.words import zipf
from lexenrich.languages import Language, get_language
from lexenrich.records import Synset, fold, lemma_key
from lexenrich.screening import Lead
from lexenrich.wordnet.view import View

_WORDS = 4  # leads for one concept


def screen(resources: Resources, view: View) -> Iterator[Lead]:
    grammar = get_language(view.language, view.knows)
    for synset in (view[id] for id in view.ids() if view[id].english):
        support, present = _support(resources, view, grammar, synset), set(map(fold, synset.members))
        words = sorted(
            (word for word in support if word not in present), key=lambda x: -sum(support[x].values())
        )
        senses = view.english.senses(synset.english[0], synset.pos)
        about = {
            "pos": "nvar".find(synset.pos),
            "members": len(present),
            "english_members": len(synset.english),
            "english_senses": len(senses),
            "english_sense": senses.index(synset.id) if synset.id in senses else 0,
            "english_frequency": zipf(synset.english[0], "en"),
            "capital": not synset.english[0].islower(),
        }
        for place, word in enumerate(words[:_WORDS]):
            spelt = next(iter(resources.word_index.accented(word)), word)
            own = {"place": place, "frequency": zipf(spelt, view.language), "words": len(word.split())}
            own |= {
                "support": sum(support[word].values()),
                "kinds": len(support[word]),
                "senses": len(view.senses(spelt)),
            }
            yield Lead(synset.id, word, {**about, **own, **support[word]})


def _support(
    resources: Resources, view: View, grammar: Language, synset: Synset
) -> dict[str, dict[str, float]]:
    """For each word less its accents, how strongly each kind of evidence speaks for it."""
    references, in_use = resources.references, resources.word_index.accented
    support: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for member in map(lemma_key, synset.english[:4]):
        senses = view.english.senses(member, synset.pos)
        weight = 1 / (1 + senses.index(synset.id)) ** 0.5 / len(senses) ** 0.3 if synset.id in senses else 0.5
        translations = references.translations(member, synset.pos)
        for word in dict.fromkeys(fold(translation.word) for translation in translations):
            support[word]["dictionary"] += 2 * weight / len(translations) ** 0.25
        for word in dict.fromkeys(fold(word) for id in senses for word in view[id].members):
            support[word]["other_senses"] += weight / 2
        for rank, word in enumerate(
            map(fold, grammar.cognates(member, synset.pos)[:6] if member.isalpha() else ())
        ):
            if in_use(word):
                support[word]["cognate"] += 1 / (1 + rank) ** 0.5
    for language, words in references.sisters.words(synset.ili).items():
        for word in words[:4]:
            spelling = grammar.sister_spelling(word.lower(), language, synset.pos)
            if spelling and all(map(in_use, spelling.removesuffix("-se").split())):
                support[spelling][f"sister.{language}"] = 1 / len(words) ** 0.25
    return support
