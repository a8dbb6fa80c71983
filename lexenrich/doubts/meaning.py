"""Whether a member means what its synset does, by the evidence that would speak for it as a suggestion."""

from collections.abc import Mapping, Sequence

from lexenrich.doubts.faults import Fault, Mend
from lexenrich.doubts.fellows import Row, add_margins
from lexenrich.doubts.forms import Forms
from lexenrich.evidence import (
    bilingual,
    clusters,
    dictionary,
    graph,
    senses,
    sisters,
    thesaurus,
)
from lexenrich.evidence.context import AnswerKind, QueryContext
from lexenrich.evidence.pool import Pool, Proposal
from lexenrich.evidence.search import scan_together
from lexenrich.records import Relation, lemma_key
from lexenrich.suggestions import Query
from lexenrich.wordnet.view import View

_NOTHING_NEW = AnswerKind(synsets=False, words=False)  # which spares the scans for further words
_PROPOSE = (dictionary.synonyms, bilingual.translations, sisters.members, thesaurus.synonyms)
_DESCRIBE = (
    graph.kinship,
    clusters.nearest_senses,
    senses.describe,
    bilingual.back_translations,
    sisters.spelling,
    thesaurus.describe,
)
_COMPARED = (
    "cluster.nearest_sense",
    "dictionary.cosine",
    "dictionary.note_cosine",
    "sisters.spelling_mean",
    "thesaurus.members_share",
)


def describe(forms: Forms, view: View, mends: Mapping[str, Sequence[Mend]]) -> list[list[Row]]:
    """For each of these synsets, a row for each member."""
    if not mends:
        return []
    with forms.resources.turns.take():
        pools = [_pool_of_members(forms, view, id) for id in mends]
        _gather(pools)
        return [
            [pool.words[lemma_key(x.member)].features | _respelling(pool.context, x) for x in own]
            for pool, own in zip(pools, mends.values(), strict=True)
        ]


def _respelling(context: QueryContext, mend: Mend) -> Row:
    """A rare word is often one letter from a common one that means something else: `thebe` and `thee`."""
    if Fault.MISSPELLING not in mend.faults or not context.synset.gloss:
        return {}
    gloss, member, correction = context.word_index.vectors(
        [context.synset.gloss, mend.member, mend.correction]
    )
    fit = float(gloss @ correction)
    return {"fault.correction_fits": fit, "fault.fit_gained": fit - float(gloss @ member)}


def _gather(pools: Sequence[Pool]) -> None:
    """Whatever else the evidence proposes is dropped before it is described."""
    pools[0].context.index.finish_if_small()
    scan_together([pool.context for pool in pools])
    for step in _PROPOSE:
        step(pools)
    for pool in pools:
        pool.words = {key: pool.words[key] for key in pool.context.lemmas}
    for step in _DESCRIBE:
        step(pools)
    for pool in pools:
        add_margins([proposal.features for proposal in pool], [*pool.words], _COMPARED)


def _pool_of_members(forms: Forms, view: View, id: str) -> Pool:
    query = Query(id, Relation.SYNONYM)
    pool = Pool(QueryContext(forms.resources, view, query, _NOTHING_NEW, forms.reference_kinds))
    pool.words = {lemma_key(member): Proposal(None, member, required=True) for member in view[id].members}
    return pool
