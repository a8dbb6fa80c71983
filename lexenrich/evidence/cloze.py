"""What a masked LM puts in the blanks of several patterns, and what it thinks of each candidate."""

import math
from collections.abc import Sequence

import numpy as np

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Pool, Proposal, each
from lexenrich.evidence.prompting import FLOOR, ClozeAnswers
from lexenrich.index.vectors import best
from lexenrich.languages.patterns import Prompt, fill
from lexenrich.records import Relation
from lexenrich.suggestions import PatternScore

NAME = "cloze"
WRITES = {
    "cloze.rank": "Its place among the language model's own proposals.",
    "cloze.pattern.*": "How likely the model finds it in the blank of this pattern.",
    "cloze.fused": "How likely it is in all of the patterns together.",
    "cloze.best": "How likely it is in its best pattern.",
    "cloze.whole": "How likely it is in the first pattern, however many pieces it has.",
    "cloze.per_letter": "That likelihood, for each letter.",
    "cloze.agreement": "The share of the patterns that put it near the top.",
    "cloze.prior": "How likely the first pattern makes it, whatever the word asked about.",
    "cloze.lift": "How much likelier it is for this synset than for any.",
    "cloze.defined": "How likely it is in the patterns that quote the definition.",
    "cloze.over_rival": "How much likelier it is in this relation than in the one most like it.",
    "cloze.reverse": "How likely the model finds the synset's word, given the candidate.",
}
READS = ()
_WORDS = 16
_PROMPTED = 3  # candidates that get prompts of their own
_AGREEMENT_RANK = 25


def propose(pools: Sequence[Pool], rival: Relation | None = None) -> None:
    """Run the relation's patterns. `rival` is the relation that a model is likeliest to mistake for it."""
    asked = pools[0].context.resources.prompter.ask([pool.context for pool in pools], rival)
    for pool, answers in zip(pools, asked, strict=True):
        if answers:
            pool.cloze_answers = answers
            _propose(pool.context, pool, answers)


def _propose(context: QueryContext, pool: Pool, answers: ClozeAnswers) -> None:
    """Propose the likeliest lemmas, once half of what the model would say of any word is removed."""
    lifted = answers.fused / np.maximum(answers.prior, 1e-5) ** 0.5
    lemmas: dict[str, None] = {}
    # A short piece may only start a word, unless the wordnet has it. A new member may have another class.
    known_as = context.answer_pos if context.answers.synsets else None
    for column in best(lifted, 12 * _WORDS):
        piece = context.resources.prompter.model.vocabulary[column].lower()
        lemma = context.lemma_of(piece) if piece.isalpha() else None
        if lemma and lemma not in context.lemmas and (context.view.knows(lemma, known_as) or len(piece) > 4):
            lemmas[lemma] = None
            if len(lemmas) == _WORDS:
                break
    for rank, lemma in enumerate(lemmas):
        if not context.answers.synsets:
            proposals = [pool.word(NAME, lemma)]
        elif context.answers.modify_hypernym:
            proposals = pool.senses(NAME, lemma, context.view)
        else:
            senses = context.view.senses(lemma, context.pos)
            fits = dict(zip(senses, context.search.similarity(senses), strict=True))
            nearest = sorted(fits, key=fits.__getitem__, reverse=True)[: 2 if rank < 4 else 1]
            proposals = [pool.synset(NAME, id, lemma) for id in nearest]
            if context.answers.words and not senses:
                proposals = [pool.word(NAME, lemma)]
        for proposal in proposals:
            proposal.least("cloze.rank", rank)


@each
def describe(context: QueryContext, pool: Pool) -> None:
    """Add the scores that cost no further prompt: those of candidates that a single piece spells."""
    if not (answers := pool.cloze_answers):
        return
    prompter = context.resources.prompter
    bars = np.partition(answers.probabilities, -_AGREEMENT_RANK, axis=1)[:, -_AGREEMENT_RANK]
    for proposal in pool.scored:
        members = context.view[proposal.target].members if proposal.target else ()
        words = [proposal.lemma] if context.answers.modify_hypernym or not members else members
        if not (
            columns := prompter.columns(
                context, answers, [w for w in words if w.lower() not in context.lemmas]
            )
        ):
            continue
        features, proposal.columns = proposal.features, columns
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


def spell_out(pools: Sequence[Pool]) -> None:
    """Score words of several pieces, and phrases, by the chain rule in the lead pattern."""
    prompter = pools[0].context.resources.prompter
    jobs = [
        (proposal, answers.patterns[0], prompt)
        for pool in pools
        if (answers := pool.cloze_answers)
        for proposal in [p for p in pool.contenders if not p.patterns][:_PROMPTED]
        if _has_words(pool.context, proposal)
        for prompt in prompter.fill(pool.context, answers.patterns[0], answer=proposal.lemma)
    ]
    scores = prompter.model.score([prompt for *_, prompt in jobs]).tolist()
    for (proposal, pattern, prompt), score in zip(jobs, scores, strict=True):
        proposal.features["cloze.whole"] = score
        proposal.features["cloze.per_letter"] = score / len(prompt.answer)
        proposal.patterns = (PatternScore(pattern.id, str(prompt._replace(answer="")), math.exp(score)),)


def reverse(pools: Sequence[Pool], inverse: Relation | None = None) -> None:
    """Give the model the candidate and ask for the query: a vague word leads back to it badly."""
    jobs = [
        (proposal, prompt)
        for pool in pools
        for proposal in pool.contenders[:_PROMPTED]
        for prompt in _back(pool.context, proposal, inverse)
    ]
    scores = pools[0].context.resources.prompter.model.score([prompt for _, prompt in jobs], stepwise=False)
    for (proposal, _), score in zip(jobs, scores.tolist(), strict=True):
        proposal.features["cloze.reverse"] = score


def _back(context: QueryContext, proposal: Proposal, inverse: Relation | None) -> list[Prompt]:
    name, prompter = context.synset.name, context.resources.prompter
    if not _has_words(context, proposal):
        return []
    if inverse and context.synset.members:
        pattern = prompter.plain(inverse, context.pos)
        return fill(pattern, context.grammar, context.pos, proposal.lemma, answer=name) if pattern else []
    # No relation runs the other way, so the blank moves to the query's word in the same sentence.
    filled = (
        p
        for pattern in prompter.patterns(context.relation, context.pos)
        for p in prompter.fill(context, pattern, answer=proposal.lemma)
    )
    for prompt in filled:
        before, found, after = str(prompt).partition(name)
        if found:
            return [Prompt(before, after, name)]
    return []


def _has_words(context: QueryContext, proposal: Proposal) -> bool:
    """An empty concept goes by an English name, which has no place in this language's prompts."""
    return not proposal.target or bool(context.view[proposal.target].members)


def _log(probability: float) -> float:
    return math.log(max(probability, FLOOR))
