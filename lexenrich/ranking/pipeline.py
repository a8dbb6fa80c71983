"""The one path from a query to described candidates: cheap evidence for all, dear evidence for a few."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from lexenrich.ranking.features import cloze as cloze_features
from lexenrich.ranking.features import cluster, contextual, graph, lexical
from lexenrich.ranking.resources import Resources
from lexenrich.ranking.trees import Features, Trees
from lexenrich.ranking.vetting import Vetting
from lexenrich.records import Relation
from lexenrich.sources import (
    adverbs,
    compounds,
    definition,
    links,
    morphology,
    neighbours,
    translation,
    vocabulary,
)
from lexenrich.sources.cloze import Answers
from lexenrich.sources.inquiry import Inquiry, scan_together
from lexenrich.sources.pool import Pool, Proposal
from lexenrich.suggestions import CandidateKey, Query
from lexenrich.wordnet.hiding import with_hypernyms
from lexenrich.wordnet.view import View

SOURCES = (definition, morphology, translation, neighbours, links, vocabulary, adverbs)
SIEVE_START = -5.0  # the log-odds of a candidate that nothing is known about
SIEVE = "sieve.logit"
_SHORTLIST = {Relation.MANNER: 40, Relation.SYNONYM: 30}
_FROM_CLOZE = 10
_NEW_WORDS = 5
_DEAR = 3
# Two kinds of candidate that the sieve does not learn from: one it would overrate, and one it has never met.
RELATIVE = "vetting.relative"  # a word that chiefly names a relative of the synset
_UNSIFTED = "vetting.unsifted"  # a compound that only the masked LM proposes
_AGAINST_A_RELATIVE = 3.0  # log-odds
# Features that mean more beside the best of their list than alone.
_CONTESTED = (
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
)
_WON = ("cluster.cosine", "neighbours.meaning_share", "neighbours.overlap")  # a clear lead says more still
_CONTESTED_LATER = (SIEVE, "cloze.fused", "cloze.lift", "cloze.whole", "cloze.defined", "cloze.reverse")


@dataclass(frozen=True)
class Request:
    view: View
    query: Query
    exclude: Collection[CandidateKey] = ()  # already decided
    include: Sequence[CandidateKey] = ()  # to be scored even if no source proposes them


@dataclass
class Sheet:
    """A request as it is worked on."""

    request: Request
    inquiry: Inquiry
    pool: Pool
    answers: Answers | None = None
    pooled: set[CandidateKey] = field(default_factory=set)  # what the sources found by themselves
    shortlist: list[Proposal] = field(default_factory=list)
    extras: list[Proposal] = field(default_factory=list)  # scored only because they were asked for

    @property
    def current(self) -> tuple[str, ...]:
        """Today's hypernyms. They are hidden while ranking, and then compete like any candidate."""
        query = self.request.query
        return self.request.view.hypernyms(query.synset) if query.relation is Relation.HYPERNYM else ()

    @property
    def forced(self) -> list[CandidateKey]:
        return [*map(CandidateKey.of, self.current), *self.request.include]


def run(
    resources: Resources,
    requests: Sequence[Request],
    sieve: Callable[[Relation], Trees],
    *,
    prompts: bool = True,
) -> list[Sheet]:
    """Each request's shortlist, with every feature; without `prompts`, with the sieve's alone."""
    sheets = gather(resources, requests, prompts=prompts)
    for sheet in sheets:
        _sift(sheet, sieve(sheet.inquiry.relation))
    if prompts:
        _deepen(resources, sheets)
    return sheets


def gather(resources: Resources, requests: Sequence[Request], *, prompts: bool = False) -> list[Sheet]:
    """Pool the candidates and give them their cheap features. Without `prompts`, no masked LM runs."""
    resources.index.finish_if_small()
    sheets = [_open(resources, request) for request in requests]
    inquiries = [sheet.inquiry for sheet in sheets]
    scan_together(inquiries)
    for sheet, answers in zip(
        sheets, resources.cloze.ask(inquiries) if prompts else [None] * len(sheets), strict=True
    ):
        for source in SOURCES:
            source.propose(sheet.inquiry, sheet.pool)
        if answers:
            sheet.answers = answers
            resources.cloze.propose(sheet.inquiry, sheet.pool, answers)
    if prompts:
        compounds.propose([sheet.pool for sheet in sheets], resources.cloze)
    for sheet in sheets:
        _vet(sheet)
    cluster.describe_words([sheet.pool for sheet in sheets], resources.vocabulary)
    for sheet in sheets:
        for group in lexical, graph, cluster:
            group.describe(sheet.inquiry, sheet.pool)
        rivals: list[Proposal] = []
        others: list[Proposal] = []
        for p in sheet.pool:
            (rivals if p.key in sheet.pooled and RELATIVE not in p.features else others).append(p)
        _contest(rivals, _CONTESTED, also=others)
        _contest([p for p in sheet.pool if p.features.get("definition.genus") == 0], _CONTESTED[:2], "genus")
    return sheets


def sieve_logits(sieve: Trees, rows: Sequence[Features]) -> list[float]:
    return [
        SIEVE_START + (0.0 if _UNSIFTED in row else score) - _AGAINST_A_RELATIVE * (RELATIVE in row)
        for row, score in zip(rows, sieve.score(rows).tolist(), strict=True)
    ]


def _sift(sheet: Sheet, sieve: Trees) -> None:
    """Keep the sieve's best, and a few that it cannot judge: the masked LM's favourites and new words."""
    proposals = list(sheet.pool)
    for proposal, logit in zip(proposals, sieve_logits(sieve, [p.features for p in proposals]), strict=True):
        proposal.features[SIEVE] = logit
    ranked = sorted(
        (p for p in proposals if p.key in sheet.pooled), key=lambda p: (-p.features[SIEVE], p.lemma)
    )
    judged = [p for p in ranked if _UNSIFTED not in p.features]
    chosen = judged[: _SHORTLIST.get(sheet.inquiry.relation, 20)]
    chosen += [p for p in ranked if p.features.get("cloze.rank", _FROM_CLOZE) < _FROM_CLOZE]
    chosen += [p for p in judged if not p.target][:_NEW_WORDS]
    sheet.shortlist = list(dict.fromkeys(chosen))
    asked = (sheet.pool.get(key) for key in dict.fromkeys(sheet.forced))
    sheet.extras = [p for p in asked if p and p not in sheet.shortlist]


def _deepen(resources: Resources, sheets: Sequence[Sheet]) -> None:
    """Add the masked LM's scores, then the features that need model runs of their own, for the top few."""
    cloze = resources.cloze
    tops, unspelt, reversible = [], [], []
    for sheet in sheets:
        if sheet.answers:
            cloze_features.describe(sheet.inquiry, sheet.shortlist + sheet.extras, cloze, sheet.answers)
            unspelt.append(
                (sheet.inquiry, [p for p in sheet.shortlist[:5] if not p.patterns][:_DEAR], sheet.answers)
            )
        hopeful = sorted(
            (p for p in sheet.shortlist if _UNSIFTED not in p.features),
            key=lambda p: -p.features[SIEVE] - 0.4 * p.features.get("cloze.lift", -5),
        )
        tops.append((sheet.inquiry, hopeful[:_DEAR]))
        # A word with no synset has nothing else to show that it names a kind, and not just a related thing.
        unplaced = [p for p in hopeful[_DEAR:] if not p.target and sheet.inquiry.relation is Relation.HYPONYM]
        reversible.append((sheet.inquiry, hopeful[:_DEAR] + unplaced[:_NEW_WORDS]))
    cloze_features.spell_out(unspelt, cloze)
    cloze_features.reverse(reversible, cloze)
    contextual.describe(tops, resources.embed, resources.corpus)
    for sheet in sheets:
        _contest(sheet.shortlist, _CONTESTED_LATER, also=sheet.extras)


def _open(resources: Resources, request: Request) -> Sheet:
    view, query = request.view, request.query
    if query.relation is Relation.HYPERNYM:
        view = with_hypernyms(view, query.synset)
    inquiry = Inquiry(view, query, resources.index, resources.vocabulary)
    return Sheet(request, inquiry, Pool(inquiry))


def _vet(sheet: Sheet) -> None:
    """Name each candidate, and drop what is there already, was decided, or would break a rule."""
    inquiry, pool = sheet.inquiry, sheet.pool
    excluded = set(sheet.request.exclude).difference(sheet.forced)
    vetting = Vetting(inquiry)
    for proposal in pool:
        _name(inquiry, proposal)
        if proposal.key in excluded or not vetting.admits(proposal):
            pool.drop(proposal)
        elif vetting.names_a_relative(proposal):
            proposal.add(RELATIVE)
        elif [*proposal.sources] == [compounds.NAME]:
            proposal.add(_UNSIFTED)
    sheet.pooled = {proposal.key for proposal in pool}
    for key in sheet.forced:
        if not pool.get(key) and (key.target in inquiry.view if key.target else key.word):
            _name(
                inquiry, pool.synset("request", key.target) if key.target else pool.word("request", key.word)
            )


def _name(inquiry: Inquiry, proposal: Proposal) -> None:
    if proposal.target:
        proposal.lemma = proposal.lemma or inquiry.view[proposal.target].name
    if inquiry.relation is Relation.ANTONYM and proposal.source_lemma not in inquiry.synset.members:
        proposal.source_lemma = inquiry.synset.name


def _contest(
    proposals: Sequence[Proposal], names: Sequence[str], field: str = "all", also: Sequence[Proposal] = ()
) -> None:
    for name in names:
        if values := [p.features[name] for p in proposals if name in p.features]:
            top, label = max(values), f"{name}_behind_{field}"
            for proposal in (*proposals, *also):
                if name in proposal.features:
                    proposal.features[label] = top - proposal.features[name]
            if name in _WON and len(values) > 1:
                winner = next(p for p in proposals if p.features.get(name) == top)
                winner.features[f"{name}_ahead_of_{field}"] = top - sorted(values)[-2]
