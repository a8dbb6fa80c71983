"""The adverbs that the wordnet's verb definitions use most: whatever the verb, one of them may fit."""

from collections import Counter
from functools import lru_cache

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Pool, bucketed, each
from lexenrich.languages import get_language
from lexenrich.wordnet.view import View

NAME = "common adverbs"
WRITES = {
    "neighbours.uses": "About how many verb definitions use this adverb.",
    "cluster.*_user*": "How near the verbs defined with this adverb are.",
}
READS = ()


@each
def propose(context: QueryContext, pool: Pool) -> None:
    english = context.english is not context.view
    uses = _uses(context.index.base, english)
    counts = Counter({adverb: len(verbs) for adverb, verbs in uses.items()})
    rows = context.index.rows
    outdated = {context.id, *(context.index.ids[row] for row in context.index.overlay(context.view).stale)}
    for adverb, verbs in uses.items():
        counts[adverb] -= len(outdated.intersection(verbs))
    for adverb, count in sorted((+counts).items(), key=lambda pair: (-pair[1], pair[0]))[:120]:
        cosines = sorted(
            (context.search.cosines[rows[id]] for id in uses[adverb] if id not in outdated), reverse=True
        )
        for proposal in pool.senses(NAME, adverb):
            proposal.add("neighbours.uses", bucketed(count)).most("cluster.nearest_user", float(cosines[0]))
            proposal.most("cluster.near_users", float(sum(cosines[:3])) / 3)
            proposal.most("cluster.mean_user", float(sum(cosines)) / (count + 2))


@lru_cache(maxsize=4)
def _uses(base: View, english: bool) -> dict[str, list[str]]:
    """Each adverb, with the verbs whose definitions use it."""
    view = base.english if english else base
    language = get_language(view.language, view.knows)
    uses: dict[str, list[str]] = {}
    for id in view.ids("v"):
        for adverb in {mention.lemma for mention in language.manner_adverbs(view[id].definition)}:
            uses.setdefault(adverb, []).append(id)
    return uses
