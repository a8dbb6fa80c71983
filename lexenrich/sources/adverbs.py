"""The adverbs that the wordnet's verb definitions use most: whatever the verb, one of them may fit."""

from collections import Counter
from functools import lru_cache

from lexenrich.languages import get_language
from lexenrich.records import Relation
from lexenrich.sources.inquiry import Inquiry
from lexenrich.sources.pool import Pool, roughly
from lexenrich.wordnet.view import View

NAME = "common adverbs"


def propose(inquiry: Inquiry, pool: Pool) -> None:
    if inquiry.relation is not Relation.MANNER:
        return
    english = inquiry.side is not inquiry.view
    uses = _uses(inquiry.index.base, english)
    counts = Counter({adverb: len(verbs) for adverb, verbs in uses.items()})
    rows = inquiry.index.rows
    outdated = {inquiry.id, *(inquiry.index.ids[row] for row in inquiry.index.overlay(inquiry.view).stale)}
    for adverb, verbs in uses.items():
        counts[adverb] -= len(outdated.intersection(verbs))
    for adverb, count in sorted((+counts).items(), key=lambda pair: (-pair[1], pair[0]))[:120]:
        cosines = sorted(
            (inquiry.cosines[rows[id]] for id in uses[adverb] if id not in outdated), reverse=True
        )
        for proposal in pool.senses(NAME, adverb):
            proposal.add("neighbours.uses", roughly(count)).most("cluster.nearest_user", float(cosines[0]))
            proposal.most("cluster.near_users", float(sum(cosines[:3])) / 3)
            proposal.most("cluster.mean_user", float(sum(cosines)) / (count + 2))


@lru_cache(maxsize=4)
def _uses(base: View, english: bool) -> dict[str, list[str]]:
    """Each adverb, with the verbs whose definitions use it."""
    side = base.english if english else base
    language = get_language(side.language, side.knows)
    uses: dict[str, list[str]] = {}
    for id in side.ids("v"):
        for adverb in {mention.lemma for mention in language.manner_adverbs(side[id].definition)}:
            uses.setdefault(adverb, []).append(id)
    return uses
