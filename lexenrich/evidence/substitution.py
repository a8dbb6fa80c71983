"""Asks the masked LM whether a candidate and a member can stand in each other's sentences and definitions."""

import math
from collections.abc import Sequence

import numpy as np

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.contexts import context_of
from lexenrich.evidence.pool import Pool, Proposal
from lexenrich.evidence.prompting import FLOOR
from lexenrich.languages.patterns import Prompt, fill

WRITES = {
    "cloze.in_example": "How likely it is in the member's place in the synset's example.",
    "cloze.in_its_example": "How likely the member is in its place, in the dictionary's example for it.",
    "cloze.fits_its_gloss": "How likely the member is, given the word and the dictionary's gloss for it.",
}
READS = ()
_GLOSSED = 2


def in_the_example(pools: Sequence[Pool]) -> None:
    """One prompt scores every candidate that a single piece spells."""
    prompter = pools[0].context.resources.prompter
    asked = [
        (pool, prompt) for pool in pools if pool.cloze_answers and (prompt := _own_example(pool.context))
    ]
    rows = np.exp(prompter.model.log_probs([prompt._replace(answer="") for _, prompt in asked]))
    for (pool, _), row in zip(asked, rows, strict=True):
        for proposal in pool.scored:
            if proposal.columns:
                proposal.features["cloze.in_example"] = math.log(max(row[proposal.columns].sum(), FLOOR))


def _own_example(context: QueryContext) -> Prompt | None:
    uses = (context_of(example, lemma, 8) for example in context.synset.examples for lemma in context.lemmas)
    return next(filter(None, uses), None)


def in_the_dictionary(pools: Sequence[Pool]) -> None:
    jobs = [
        (proposal, name, prompt)
        for pool in pools
        for proposal in pool.contenders[:_GLOSSED]
        for name, prompt in _dictionary_prompts(pool.context, proposal).items()
    ]
    scores = pools[0].context.resources.prompter.model.score([prompt for *_, prompt in jobs], stepwise=False)
    for (proposal, name, _), score in zip(jobs, scores.tolist(), strict=True):
        proposal.features[name] = score


def _dictionary_prompts(context: QueryContext, proposal: Proposal) -> dict[str, Prompt]:
    """An example says more than a gloss, so the gloss is used only where the sense has none."""
    sense, member = proposal.sense, context.synset.name
    if proposal.target or not (sense and context.lemmas and sense.gloss_language == context.view.language):
        return {}
    if use := next(filter(None, (context_of(example, sense.word, 8) for example in sense.examples)), None):
        return {"cloze.in_its_example": use._replace(answer=member)}
    prompts = (
        prompt
        for pattern in context.resources.prompter.patterns(context.relation, context.pos)
        if "definition" in pattern.needs
        for prompt in fill(
            pattern, context.grammar, context.pos, sense.word, answer=member, definition=sense.gloss
        )
    )
    return {"cloze.fits_its_gloss": prompt} if (prompt := next(prompts, None)) else {}
