"""What the masked LM thinks of each candidate, pattern by pattern."""

import math
from collections.abc import Sequence

import numpy as np

from lexenrich.languages.patterns import Prompt, fill
from lexenrich.records import Relation
from lexenrich.sources.cloze import FLOOR, Answers, Cloze
from lexenrich.sources.inquiry import Inquiry
from lexenrich.sources.pool import Proposal
from lexenrich.suggestions import PatternScore

_AGREEMENT_RANK = 25
_REVERSE = {
    Relation.HYPERNYM: Relation.HYPONYM,
    Relation.HYPONYM: Relation.HYPERNYM,
    Relation.SYNONYM: Relation.SYNONYM,
    Relation.ANTONYM: Relation.ANTONYM,
}


def describe(inquiry: Inquiry, proposals: Sequence[Proposal], cloze: Cloze, answers: Answers) -> None:
    """Scores that cost no further prompt: those of candidates that a single piece spells."""
    bars = np.partition(answers.probabilities, -_AGREEMENT_RANK, axis=1)[:, -_AGREEMENT_RANK]
    for proposal in proposals:
        members = inquiry.view[proposal.target].members if proposal.target else ()
        words = [proposal.lemma] if inquiry.relation is Relation.MANNER or not members else members
        if not (
            columns := cloze.columns(inquiry, answers, [w for w in words if w.lower() not in inquiry.words])
        ):
            continue
        features = proposal.features
        chances = answers.probabilities[:, columns].sum(1)
        scores = list(zip(answers.patterns, answers.prompts, chances.tolist(), strict=True))
        features.update({f"cloze.pattern.{pattern.id}": _log(chance) for pattern, _, chance in scores})
        features["cloze.fused"] = fused = _log(answers.fused[columns].sum())
        features["cloze.best"] = _log(chances.max())
        features["cloze.whole"] = _log(chances[0])
        features["cloze.agreement"] = float(np.mean(chances >= bars))
        features["cloze.prior"] = prior = _log(answers.prior[columns].sum())
        features["cloze.lift"] = fused - max(prior, -12) / 2
        if defined := [_log(chance) for pattern, _, chance in scores if "definition" in pattern.needs]:
            features["cloze.defined"] = sum(defined) / len(defined)
        if answers.rival is not None:
            features["cloze.over_rival"] = fused - _log(answers.rival[columns].sum())
        shown = (PatternScore(pattern.id, str(prompt), chance) for pattern, prompt, chance in scores)
        proposal.patterns = tuple(sorted(shown, key=lambda score: -score.probability))


def spell_out(sheets: Sequence[tuple[Inquiry, Sequence[Proposal], Answers]], cloze: Cloze) -> None:
    """Score words of several pieces, and phrases, by the chain rule in the lead pattern."""
    jobs = [
        (proposal, answers.patterns[0], prompt)
        for inquiry, proposals, answers in sheets
        for proposal in proposals
        if _has_words(inquiry, proposal)
        for prompt in cloze.fill(inquiry, answers.patterns[0], answer=proposal.lemma)
    ]
    scores = cloze.model.score([prompt for *_, prompt in jobs]).tolist()
    for (proposal, pattern, prompt), score in zip(jobs, scores, strict=True):
        proposal.features["cloze.whole"] = score
        proposal.features["cloze.per_letter"] = score / len(prompt.answer)
        proposal.patterns = (PatternScore(pattern.id, str(prompt._replace(answer="")), math.exp(score)),)


def reverse(sheets: Sequence[tuple[Inquiry, Sequence[Proposal]]], cloze: Cloze) -> None:
    """Give the model the candidate and ask for the query: a vague word leads back to it badly."""
    jobs = [
        (p, prompt) for inquiry, proposals in sheets for p in proposals for prompt in _back(inquiry, p, cloze)
    ]
    scores = cloze.model.score([prompt for _, prompt in jobs], stepwise=False).tolist()
    for (proposal, _), score in zip(jobs, scores, strict=True):
        proposal.features["cloze.reverse"] = score


def _back(inquiry: Inquiry, proposal: Proposal, cloze: Cloze) -> list[Prompt]:
    name = inquiry.synset.name
    if not _has_words(inquiry, proposal):
        return []
    if inquiry.relation in _REVERSE and inquiry.synset.members:
        pattern = cloze.plain(_REVERSE[inquiry.relation], inquiry.pos)
        return fill(pattern, inquiry.language, inquiry.pos, proposal.lemma, answer=name) if pattern else []
    # No relation runs the other way, so the blank moves to the query's word in the same sentence.
    filled = (
        p
        for pattern in cloze.patterns(inquiry.relation, inquiry.pos)
        for p in cloze.fill(inquiry, pattern, answer=proposal.lemma)
    )
    for prompt in filled:
        before, found, after = str(prompt).partition(name)
        if found:
            return [Prompt(before, after, name)]
    return []


def _has_words(inquiry: Inquiry, proposal: Proposal) -> bool:
    """An empty concept goes by an English name, which has no place in this language's prompts."""
    return not proposal.target or bool(inquiry.view[proposal.target].members)


def _log(probability: float) -> float:
    return math.log(max(probability, FLOOR))
