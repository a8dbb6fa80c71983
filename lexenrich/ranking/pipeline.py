"""The one path from a query to its list. What differs between relations is in their `Method`."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from lexenrich import rules
from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import FIRST_STAGE, Pool, Step
from lexenrich.evidence.resources import Resources
from lexenrich.evidence.search import scan_together
from lexenrich.ranking.presenting import present
from lexenrich.ranking.probe import Probe
from lexenrich.ranking.starting import StartingRanker, first_stage_logits
from lexenrich.ranking.trees import Trees
from lexenrich.relations import method_of
from lexenrich.relations.method import Method
from lexenrich.suggestions import CandidateKey, Query, Suggestions
from lexenrich.wordnet.view import View


@dataclass(frozen=True)
class Request:
    view: View
    query: Query
    exclude: Collection[CandidateKey] = ()  # already decided
    include: Sequence[CandidateKey] = ()  # to be scored even if nothing proposes them
    probe: tuple[int, Probe] | None = None  # the project's live probe, with its version
    references: tuple[str, ...] | None = None  # the kinds to consult; by default, all that are installed


def rank(resources: Resources, requests: Sequence[Request], starting: StartingRanker) -> list[Suggestions]:
    """The lists for some queries about one relation."""
    pools = describe_candidates(resources, requests)
    choose_shortlists(pools, starting.first_stage)
    add_model_features(pools)
    lists = []
    for request, pool in zip(requests, pools, strict=True):
        found = present(pool, request.view, starting)
        if request.probe:
            version, probe = request.probe
            found = probe.apply(request.view, found, version)
        lists.append(found)
    return lists


def describe_candidates(
    resources: Resources, requests: Sequence[Request], *, prompt: bool = True
) -> list[Pool]:
    """Proposes candidates, drops the illegal ones, and gives the rest their cheap features."""
    method = method_of(requests[0].query.relation)
    resources.index.finish_if_small()
    pools = [_empty_pool(resources, request, method) for request in requests]
    scan_together([pool.context for pool in pools])
    _run(method.propose, pools)
    _run(method.prompt if prompt else (), pools)
    for request, pool in zip(requests, pools, strict=True):
        _drop_illegal(pool, request, method)
        _add_required(pool, request)
    _run(method.describe, pools)
    return pools


def choose_shortlists(pools: Sequence[Pool], first_stage: Trees) -> None:
    """Keeps the first stage's best, and what the language model proposed, which that stage cannot judge."""
    for pool in pools:
        logits = first_stage_logits(first_stage, [proposal.features for proposal in pool])
        for proposal, logit in zip(pool, logits.tolist(), strict=True):
            proposal.features[FIRST_STAGE] = logit
        ranked = sorted((p for p in pool if p.found), key=lambda p: (-p.features[FIRST_STAGE], p.lemma))
        size = method_of(pool.context.relation).shortlist
        pool.shortlist = [p for place, p in enumerate(ranked) if place < size or "cloze.rank" in p.features]


def add_model_features(pools: Sequence[Pool]) -> None:
    _run(method_of(pools[0].context.relation).rerank, pools)


def _run(steps: Sequence[Step], pools: Sequence[Pool]) -> None:
    for step in steps:
        step(pools)


def _empty_pool(resources: Resources, request: Request, method: Method) -> Pool:
    view, current = method.set_aside(request.view, request.query.synset)
    return Pool(QueryContext(resources, view, request.query, method.answers, request.references), current)


def _drop_illegal(pool: Pool, request: Request, method: Method) -> None:
    """Drops what is there already, was decided, would break a rule, or is never right in this relation."""
    context = pool.context
    decided = set(request.exclude).difference(map(CandidateKey.of, pool.current), request.include)
    for proposal in pool:
        if proposal.target:
            proposal.lemma = proposal.lemma or context.view[proposal.target].name
        if (
            proposal.key in decided
            or any(rule(context, proposal) for rule in method.never)
            or rules.offer(context.view, proposal.edit(context.query)) is None
        ):
            pool.drop(proposal)


def _add_required(pool: Pool, request: Request) -> None:
    view = pool.context.view
    for key in (*map(CandidateKey.of, pool.current), *request.include):
        if not pool.get(key) and (key.target in view if key.target else key.word):
            added = pool.synset("request", key.target) if key.target else pool.word("request", key.word)
            added.lemma, added.found = added.lemma or view[key.target or ""].name, False
        if proposal := pool.get(key):
            proposal.required = True
