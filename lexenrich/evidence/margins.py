"""How far each candidate is behind the best of its list. Many features mean more that way than alone."""

from collections.abc import Sequence

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import FIRST_STAGE, Pool, Proposal, each

WRITES = {
    FIRST_STAGE: "The first stage's log-odds.",
    "*_behind_all": "How far it is behind the best candidate, in that feature.",
    "*_behind_genus": "How far it is behind the best sense of the genus term, in that feature.",
    "*_ahead_of_*": "How far it leads all the others, in that feature.",
}
_CHEAP = (
    "cluster.cosine",
    "cluster.nearest_hyponym",
    "cluster.analogy",
    "cluster.word_to_text",
    "cluster.word_to_member",
    "cluster.word_to_english",
    "neighbours.meaning_share",
    "neighbours.overlap",
    "translation.chance",
    "translation.cosine",
    "translation.spelling",
    "dictionary.cosine",
    "dictionary.note_cosine",
    "sisters.shared",
    "sisters.spelling_mean",
)
_PROMPTED = (
    FIRST_STAGE,
    "cloze.fused",
    "cloze.lift",
    "cloze.whole",
    "cloze.defined",
    "cloze.reverse",
    "cloze.in_example",
)
_LEADS = ("cluster.cosine", "neighbours.meaning_share", "neighbours.overlap")  # a clear lead says more still
READS = (*_CHEAP, *_PROMPTED, "definition.genus")


@each
def in_the_pool(context: QueryContext, pool: Pool) -> None:
    _add([p for p in pool if p.found], [*pool], _CHEAP, "all")
    senses = [p for p in pool if p.features.get("definition.genus") == 0]
    _add(senses, senses, _CHEAP[:2], "genus")


@each
def in_the_shortlist(context: QueryContext, pool: Pool) -> None:
    _add(pool.shortlist, pool.scored, _PROMPTED, "all")


def _add(rivals: Sequence[Proposal], described: Sequence[Proposal], names: Sequence[str], field: str) -> None:
    for name in names:
        if values := [p.features[name] for p in rivals if name in p.features]:
            top, label = max(values), f"{name}_behind_{field}"
            for proposal in described:
                if name in proposal.features:
                    proposal.features[label] = top - proposal.features[name]
            if name in _LEADS and len(values) > 1:
                winner = next(p for p in rivals if p.features.get(name) == top)
                winner.features[f"{name}_ahead_of_{field}"] = top - sorted(values)[-2]
