"""Synsets that may lack a word: one that a dictionary equates with a member, or another spelling of one."""

from collections import defaultdict
from collections.abc import Iterator

from rapidfuzz.distance import Indel

from lexenrich.evidence.resources import Resources
from lexenrich.evidence.senses import TAGS
from lexenrich.index.senses import SenseIndex, paraphrases
from lexenrich.index.words import zipf
from lexenrich.languages import get_language
from lexenrich.records import POS_NAMES, fold
from lexenrich.screening import Lead, translations
from lexenrich.wordnet.view import View

Found = dict[tuple[str, str], dict[str, float]]  # the features of each synset and word
_UNWANTED = TAGS["dated"] | TAGS["faulty"] | TAGS["regional"]
_SENSES = 10
_FAR = 0.4  # the cosine below which a gloss is about another sense


def screen(resources: Resources, view: View) -> Iterator[Lead]:
    if view.lexicon.pivot:
        yield from translations.screen(resources, view)
        return
    found: Found = defaultdict(dict)
    _respellings(view, found)
    if dictionary := resources.sense_indexes.get(resources.code):
        _glossed(resources, view, dictionary, found)
    for (id, word), features in found.items():
        synset = view[id]
        members = [member.lower() for member in synset.members]
        if members and word.lower() not in members:
            features |= {
                "pos": "nvar".find(synset.pos),
                "members": len(members),
                "frequency": zipf(word, view.language),
                "own_frequency": zipf(members[0], view.language),
                "words": len(word.split()),
                "senses": len(view.senses(word, synset.pos)),
                "any_senses": len(view.senses(word)),
                "spelling": max(Indel.normalized_similarity(word, member) for member in members),
                "in_definition": word in synset.definition,
                "names_a_parent": any(word in view[up].members for up in view.parents(id)),
            }
            if dictionary:
                features["dictionary_senses"] = len(dictionary.senses(word, synset.pos))
            yield Lead(id, fold(word), features)


def _glossed(resources: Resources, view: View, dictionary: SenseIndex, found: Found) -> None:
    """A gloss equates two words. Each synset that has one of them and lacks the other is compared with it."""
    rows, matrix = resources.index.rows, resources.index.vectors.matrix
    for sense in dictionary.dictionary:
        if sense.pos not in POS_NAMES or sense.form_of or not _UNWANTED.isdisjoint(sense.tags):
            continue
        if not (zipf(sense.word, view.language) and (terms := paraphrases(sense))):
            continue
        senses = {
            word: [id for id in view.senses(word, sense.pos)[:_SENSES] if id in rows]
            for word in (sense.word, *terms[:4])
        }
        ids = [id for listed in senses.values() for id in listed]
        cosines = dict.fromkeys(ids, 1.0)  # another spelling has no vector, and means all that its word does
        if ids and dictionary.holds(sense):
            vector = dictionary.vectors.matrix[dictionary.places[sense.row]]
            cosines = dict(zip(ids, (matrix[[rows[id] for id in ids]] @ vector).tolist(), strict=True))
        about = {
            "sense": sense.rank,
            "terms": len(terms),
            "tags": len(sense.tags),
            "gloss_length": len(sense.gloss),
        }
        for term in terms[:4]:
            for way, word, member in ("glossed", sense.word, term), ("glosses", term, sense.word):
                if not (senses[word] or dictionary.senses(word, sense.pos)):
                    continue
                covered = max((cosines[id] for id in senses[word]), default=0)
                for rank, id in enumerate(senses[member]):
                    if (cosine := cosines[id]) > _FAR and id not in senses[word]:
                        features = found[id, word]
                        features[way] = features.get(way, 0) + 1
                        if sense.alt_of:
                            features[f"{way}_as_spelling"] = len(senses[member])
                        elif cosine > features.get("cosine", 0):
                            features |= about | {
                                "cosine": cosine,
                                "over_own": cosine - covered,
                                "member_sense": rank,
                            }
                            features |= {
                                "member_senses": len(senses[member]),
                                "behind": max(cosines.values()) - cosine,
                            }


def _respellings(view: View, found: Found) -> None:
    grammar = get_language(view.language, view.knows)
    for id in view.ids():
        synset = view[id]
        for member in filter(str.islower, synset.members[:4]):
            for rank, variant in enumerate(grammar.variants(member, synset.pos)):
                if variant.isalpha() and zipf(variant, view.language):
                    found[id, variant]["variant"] = rank
