"""How little the evidence supports what the wordnet already says. No masked LM runs, so it can scan."""

from collections.abc import Sequence

import numpy as np

from lexenrich.index.postings import tokens
from lexenrich.languages import get_language
from lexenrich.ranking.pipeline import SIEVE, Request, Sheet
from lexenrich.ranking.ranker import Ranker
from lexenrich.records import Relation, Synset, lemma_key
from lexenrich.suggestions import CandidateKey, Query
from lexenrich.wordnet.hiding import without_members
from lexenrich.wordnet.view import View

_CHUNK = 16


def doubts(ranker: Ranker, view: View, synsets: Sequence[str], relation: Relation) -> list[float]:
    """From 0 to 1: how much another parent is preferred to a synset's weakest, or a member is doubted."""
    if relation is Relation.SYNONYM:
        return [max(doubtful_members(ranker, view, id).values(), default=0.0) for id in synsets]
    found = []
    for start in range(0, len(synsets), _CHUNK):
        requests = [Request(view, Query(id, relation)) for id in synsets[start : start + _CHUNK]]
        found += [_parent_doubt(sheet) for sheet in ranker.sift(requests)]
    return found


def doubtful_members(ranker: Ranker, view: View, synset: str) -> dict[str, float]:
    """Each member is hidden and scored as a candidate. A lone one with no English beside it cannot be."""
    if len(view[synset].members) < 2 and not view[synset].english:
        return {}
    members = _unvouched(view, view[synset])
    if not members:
        return {}
    query = Query(synset, Relation.SYNONYM)
    requests = [
        Request(without_members(view, synset, [m]), query, include=[CandidateKey.of(None, m)])
        for m in members
    ]
    found = {}
    for member, sheet in zip(members, ranker.sift(requests), strict=True):
        proposal = sheet.pool.get(CandidateKey.of(None, member))
        # Most members that no source finds are rare, not wrong: only a word known elsewhere can be misplaced.
        if proposal and proposal.features["lexical.senses"]:
            found[member] = _doubt(proposal.features[SIEVE], 0.0)
    return found


def _unvouched(view: View, synset: Synset) -> list[str]:
    """The members that no lexicographer has met: they head no definition, and have no example or link."""
    language = get_language(view.language, view.knows)
    used = {m.lemma for example in synset.examples for m in language.mentions(example, synset.pos)}
    met = {link.lemma for link in synset.sense_links}.union(*map(tokens, synset.examples))
    if synset.definition:
        met.add(synset.name)
    return [member for member in synset.members if member not in met and lemma_key(member) not in used]


def _parent_doubt(sheet: Sheet) -> float:
    own = [p.features[SIEVE] for p in sheet.shortlist + sheet.extras if p.target in sheet.current]
    rivals = [p.features[SIEVE] for p in sheet.shortlist if p.target not in sheet.current]
    return _doubt(min(own), float(np.logaddexp.reduce(rivals))) if own and rivals else 0.0


def _doubt(own: float, rival: float, leeway: float = 4.0) -> float:
    """One half where the rival leads by `leeway` log-odds: what is there has the benefit of the doubt."""
    return float(1 / (1 + np.exp(own + leeway - rival)))
