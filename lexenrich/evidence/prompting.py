"""Asks a masked LM to fill the blanks of several patterns, for several of the synset's members."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lexenrich.evidence.context import QueryContext
from lexenrich.languages.patterns import Pattern, Prompt, fill
from lexenrich.languages.patterns.template import Slot, pieces
from lexenrich.models.masked import MaskedLM
from lexenrich.records import Relation, lemma_key

FLOOR = 1e-9


@dataclass
class ClozeAnswers:
    """What the model said for one query. Probabilities are by column of its vocabulary."""

    patterns: list[Pattern]  # the first is the lead, which the further prompts use
    prompts: list[Prompt]
    probabilities: np.ndarray  # a row for each pattern, averaged over members
    prior: np.ndarray  # for the lead pattern, whatever the word
    rival: np.ndarray | None

    @cached_property
    def fused(self) -> np.ndarray:
        """A soft product: patterns must agree, yet no single one can veto."""
        return np.mean(self.probabilities**0.25, axis=0) ** 4


class Prompter:
    def __init__(self, model: MaskedLM, patterns: Sequence[Pattern]) -> None:
        self.model = model
        self._patterns = [pattern for pattern in patterns if pattern.ranked]
        self._priors: dict[tuple[Prompt, ...], np.ndarray] = {}
        self._columns: dict[str, list[int]] = defaultdict(list)
        for column, piece in enumerate(model.vocabulary):
            self._columns[piece.lower()].append(column)

    def patterns(self, relation: Relation, pos: str) -> list[Pattern]:
        return [pattern for pattern in self._patterns if pattern.relation is relation and pos in pattern.pos]

    def plain(self, relation: Relation, pos: str) -> Pattern | None:
        """The first pattern that needs nothing but words."""
        usable = (p for p in self.patterns(relation, pos) if {"word"} <= set(p.needs) <= {"word", "hypernym"})
        return next(usable, None)

    def fill(
        self, context: QueryContext, pattern: Pattern, member: int = 0, answer: str | None = None
    ) -> list[Prompt]:
        synset, hypernym = context.synset, context.hypernym
        return fill(
            pattern,
            context.grammar,
            context.pos,
            next(iter(synset.members[member:]), ""),
            answer=answer,
            definition=synset.gloss,
            example=next(iter(synset.examples), ""),
            hypernym=_verb(context) if hypernym else "",
            english=next(iter(synset.english[member:]), ""),
        )

    def ask(
        self, contexts: Sequence[QueryContext], rival_relation: Relation | None = None
    ) -> list[ClozeAnswers | None]:
        """Run every prompt of every context as one batch. None where no pattern can be filled."""
        plans = [self._plan(context) for context in contexts]
        rivals = [self._rival_prompts(context, rival_relation) for context in contexts]
        groups = [
            group for plan, rival in zip(plans, rivals, strict=True) for group in (*plan.values(), rival)
        ]
        rows = iter(np.exp(self.model.log_probs([prompt for group in groups for prompt in group])))
        means = (np.mean([next(rows) for _ in group], axis=0) if group else None for group in groups)
        found: list[ClozeAnswers | None] = []
        for context, plan in zip(contexts, plans, strict=True):
            probabilities, rival = np.array([next(means) for _ in plan]), next(means)
            if not plan:
                found.append(None)
                continue
            prior = self.prior(self._prior_prompts(context, next(iter(plan))))
            found.append(
                ClozeAnswers([*plan], [group[0] for group in plan.values()], probabilities, prior, rival)
            )
        return found

    def prior(self, prompts: tuple[Prompt, ...]) -> np.ndarray:
        """What a pattern draws for a few ordinary words, which is therefore no evidence about any."""
        if prompts not in self._priors:
            self._priors[prompts] = np.exp(self.model.log_probs(prompts)).mean(0)
        return self._priors[prompts]

    def columns(self, context: QueryContext, answers: ClozeAnswers, words: Sequence[str]) -> list[int]:
        """The single pieces that spell these lemmas, in any form that the patterns ask for."""
        slots = (piece for pattern in answers.patterns for piece in pieces(pattern.text))
        forms = {s.form for s in slots if isinstance(s, Slot) and s.name == "mask"} - {"", "same"}
        single = {word.lower() for word in words if " " not in word}
        spellings = single | {
            context.grammar.inflect(w, context.answer_pos, form) for w in single for form in forms
        }
        return sorted(
            column for spelling in spellings if spelling for column in self._columns.get(spelling, ())
        )

    def _plan(self, context: QueryContext) -> dict[Pattern, list[Prompt]]:
        """The lead pattern runs for three members, the second for two, and the rest for the first."""
        plan: dict[Pattern, list[Prompt]] = {}
        for pattern in self.patterns(context.relation, context.pos):
            members = 1 if {"definition", "example"} & set(pattern.needs) else max(1, 3 - len(plan))
            if prompts := [p for member in range(members) for p in self.fill(context, pattern, member)]:
                plan[pattern] = prompts
        return plan

    def _rival_prompts(self, context: QueryContext, relation: Relation | None) -> list[Prompt]:
        pattern = self.plain(relation, context.pos) if relation else None
        return self.fill(context, pattern)[:1] if pattern else []

    def _prior_prompts(self, context: QueryContext, pattern: Pattern) -> tuple[Prompt, ...]:
        language, pos, words = context.grammar, context.pos, context.ordinary_words
        return tuple(
            prompt
            for word, other in zip(words[::2], words[1::2], strict=True)
            for prompt in fill(
                pattern, language, pos, word, definition=other, example=word, hypernym=other, english=word
            )
        )


def _verb(context: QueryContext) -> str:
    """The hypernym's member that the definition uses, or else its first."""
    members = context.hypernym.members if context.hypernym else ()
    named = {mention.lemma for mention in context.mentions} if context.english is context.view else set()
    return next((member for member in members if lemma_key(member) in named), next(iter(members), ""))
