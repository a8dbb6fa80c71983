"""The words that a thesaurus groups with the members, or with the likeliest translations."""

from collections import Counter
from functools import lru_cache

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Pool, Proposal, each
from lexenrich.references import Thesaurus

NAME = "thesaurus"
WRITES = {
    "thesaurus.members*": "With how many of the members the thesaurus groups it, and how closely.",
    "thesaurus.translations*": "With how many of the likeliest translations it is grouped, and how closely.",
    "thesaurus.groups": "In how many of the thesaurus's groups it stands.",
}
READS = ("translation.chance", "dictionary.translates", "dictionary.equals", "sisters.cognate")
_PROPOSED = 24


@lru_cache(maxsize=2000)
def companions(thesaurus: Thesaurus, word: str) -> dict[str, float]:
    """The words grouped with this one. Small groups count for more, and so does either word heading one."""
    found: dict[str, float] = {}
    groups = thesaurus.groups(word)
    for group in groups:
        weight = 1 / (len(group) * len(groups)) ** 0.5
        for other in group if group[0] == word else group[:1]:
            found[other] = found.get(other, 0) + weight
    found.pop(word, None)
    return found


@each
def synonyms(context: QueryContext, pool: Pool) -> None:
    if not (thesaurus := context.references.thesaurus):
        return
    translated = sorted(filter(_support, pool.words.values()), key=lambda p: -_support(p))[:6]
    seeds = {
        "members": dict.fromkeys(context.lemmas[:8], 1.0),
        "translations": {p.lemma.lower(): min(_support(p), 2) for p in translated if context.synset.english},
    }
    for name, words in seeds.items():
        votes: Counter[str] = Counter()
        closeness: dict[str, float] = {}
        for word, weight in words.items():
            for other, strength in companions(thesaurus, word).items():
                votes[other] += 1
                closeness[other] = closeness.get(other, 0) + weight * strength
        ranked = sorted(votes, key=lambda word: -votes[word] - closeness[word])
        for place, word in enumerate(ranked):
            if place < _PROPOSED or word in pool.words:
                proposal = pool.word(NAME, word).add(f"thesaurus.{name}", votes[word])
                proposal.add(f"thesaurus.{name}_share", votes[word] / len(words))
                proposal.add(f"thesaurus.{name}_closeness", closeness[word])


@each
def describe(context: QueryContext, pool: Pool) -> None:
    """For a synset, the features are those of its closest member."""
    if not (thesaurus := context.references.thesaurus):
        return
    for word, proposal in pool.words.items():
        proposal.features["thesaurus.groups"] = len(thesaurus.groups(word))
    near = [companions(thesaurus, lemma) for lemma in context.lemmas[:4]]
    for id, proposal in pool.synsets.items():
        if closeness := max(
            (x.get(word, 0) for x in near for word in context.view[id].members[:4]), default=0
        ):
            proposal.features["thesaurus.members_closeness"] = closeness


def _support(proposal: Proposal) -> float:
    return sum(proposal.features.get(name, 0) for name in READS)
