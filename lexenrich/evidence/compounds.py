"""Kinds that are named after the synset, which no single blank can say: `folding bicycle`, `carro elétrico`.

The hyponym pattern is filled with the synset's own word, and the blank goes where its modifier would.
"""

import math
from collections.abc import Sequence

import numpy as np

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Pool
from lexenrich.evidence.prompting import FLOOR
from lexenrich.index.vectors import best
from lexenrich.languages import Language
from lexenrich.languages.patterns import Pattern, Prompt, fill
from lexenrich.suggestions import PatternScore

NAME = "compounds"
WRITES = {
    "cloze.rank": "Its place among the language model's own proposals.",
    "cloze.modifier*": "How likely the model finds this modifier before the synset's word, and above others.",
}
READS = ()
_NEW = 6


def propose(pools: Sequence[Pool]) -> None:
    prompter = pools[0].context.resources.prompter
    if not (pattern := prompter.plain(pools[0].context.relation, "n")):
        return
    asked = [
        (pool, prompt)
        for pool in pools
        if pool.context.pos == "n"
        for word in pool.context.synset.members[:1]
        for prompt in _prompts(pattern, pool.context.grammar, word)
    ]
    if not asked:
        return
    context = asked[0][0].context
    prompts = [p for word in context.ordinary_words for p in _prompts(pattern, context.grammar, word)]
    prior = prompter.prior(tuple(prompts))
    for (pool, prompt), row in zip(
        asked, np.exp(prompter.model.log_probs([p for _, p in asked])), strict=True
    ):
        # `black` and `French` go with any noun, so half of that is taken off.
        lifted = row / np.maximum(prior, 1e-4) ** 0.5
        new = 0
        for column in best(lifted, 8 * _NEW):
            if new == _NEW or not (phrase := _compound(pool.context, prompter.model.vocabulary[column])):
                continue
            if not pool.context.view.knows(phrase):
                proposal = pool.word(NAME, phrase).least("cloze.rank", new)
                proposal.most("cloze.modifier", math.log(max(row[column], FLOOR)))
                proposal.most("cloze.modifier_lift", math.log(lifted[column]))
                proposal.patterns = proposal.patterns or (
                    PatternScore(pattern.id, str(prompt), float(row[column])),
                )
                new += 1


def _head_first(language: Language) -> bool:
    return language.head_index(["x", "y"], "n") == 0


def _prompts(pattern: Pattern, language: Language, word: str) -> list[Prompt]:
    return [
        Prompt(f"{before}{head} ", after) if _head_first(language) else Prompt(before, f" {head}{after}")
        for before, after, head in fill(pattern, language, "n", word, answer=word)[:1]
    ]


def _compound(context: QueryContext, piece: str) -> str | None:
    """An adjective may modify a noun in either order; another noun, only before it."""
    language, head, modifier = context.grammar, context.synset.name, piece.lower()
    if len(modifier) < 3 or language.is_function_word(modifier) or any(modifier in x for x in context.lemmas):
        return None
    if _head_first(language):
        return f"{head} {modifier}" if language.guess_lemma(modifier, "a") else None
    senses = (*context.view.senses(modifier, "a"), *context.view.senses(modifier, "n"))
    spellings = [member for id in senses for member in context.view[id].members if member.lower() == modifier]
    if not spellings and modifier not in (language.guess_lemma(modifier, pos) for pos in "an"):
        return None
    return f"{spellings[0] if spellings and piece not in spellings else piece} {head}"
