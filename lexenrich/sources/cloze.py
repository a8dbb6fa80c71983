"""Words that a masked LM puts in the blanks of several patterns, for several of the synset's members."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lexenrich.index.vectors import best
from lexenrich.languages.patterns import Pattern, Prompt, fill
from lexenrich.languages.patterns.template import Slot, pieces
from lexenrich.models.masked import MaskedLM
from lexenrich.records import Relation, lemma_key
from lexenrich.sources.inquiry import Inquiry
from lexenrich.sources.pool import Pool

NAME = "cloze"
FLOOR = 1e-9
_WORDS = 16
# The relation that a model is likeliest to mistake for the one asked.
_RIVALS = {
    Relation.SYNONYM: Relation.ANTONYM,
    Relation.ANTONYM: Relation.SYNONYM,
    Relation.HYPERNYM: Relation.HYPONYM,
    Relation.HYPONYM: Relation.HYPERNYM,
}


@dataclass
class Answers:
    """What the model said for one query. Probabilities are by column of its vocabulary."""

    patterns: list[Pattern]  # the first is the lead, on which dearer prompts are spent
    prompts: list[Prompt]
    probabilities: np.ndarray  # a row for each pattern, averaged over members
    prior: np.ndarray  # for the lead pattern, whatever the word
    rival: np.ndarray | None

    @cached_property
    def fused(self) -> np.ndarray:
        """A soft product: patterns must agree, yet no single one can veto."""
        return np.mean(self.probabilities**0.25, axis=0) ** 4


class Cloze:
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
        self, inquiry: Inquiry, pattern: Pattern, member: int = 0, answer: str | None = None
    ) -> list[Prompt]:
        synset, hypernym = inquiry.synset, inquiry.hypernym
        return fill(
            pattern,
            inquiry.language,
            inquiry.pos,
            next(iter(synset.members[member:]), ""),
            answer=answer,
            definition=synset.gloss,
            example=next(iter(synset.examples), ""),
            hypernym=_verb(inquiry) if hypernym else "",
            english=next(iter(synset.english[member:]), ""),
        )

    def ask(self, inquiries: Sequence[Inquiry]) -> list[Answers | None]:
        """Run every prompt of every inquiry as one batch. None where no pattern can be filled."""
        plans = [self._plan(inquiry) for inquiry in inquiries]
        rivals = [self._rival_prompts(inquiry) for inquiry in inquiries]
        groups = [
            group for plan, rival in zip(plans, rivals, strict=True) for group in (*plan.values(), rival)
        ]
        rows = iter(np.exp(self.model.log_probs([prompt for group in groups for prompt in group])))
        means = (np.mean([next(rows) for _ in group], axis=0) if group else None for group in groups)
        found: list[Answers | None] = []
        for inquiry, plan in zip(inquiries, plans, strict=True):
            probabilities, rival = np.array([next(means) for _ in plan]), next(means)
            if not plan:
                found.append(None)
                continue
            prior = self.prior(self._prior_prompts(inquiry, next(iter(plan))))
            found.append(Answers([*plan], [group[0] for group in plan.values()], probabilities, prior, rival))
        return found

    def prior(self, prompts: tuple[Prompt, ...]) -> np.ndarray:
        """What a pattern draws for a few ordinary words, which is therefore no evidence about any."""
        if prompts not in self._priors:
            self._priors[prompts] = np.exp(self.model.log_probs(prompts)).mean(0)
        return self._priors[prompts]

    def columns(self, inquiry: Inquiry, answers: Answers, words: Sequence[str]) -> list[int]:
        """The single pieces that spell these lemmas, in any form that the patterns ask for."""
        slots = (piece for pattern in answers.patterns for piece in pieces(pattern.text))
        forms = {s.form for s in slots if isinstance(s, Slot) and s.name == "mask"} - {"", "same"}
        single = {word.lower() for word in words if " " not in word}
        spellings = single | {
            inquiry.language.inflect(w, inquiry.wanted, form) for w in single for form in forms
        }
        return sorted(
            column for spelling in spellings if spelling for column in self._columns.get(spelling, ())
        )

    def propose(self, inquiry: Inquiry, pool: Pool, answers: Answers) -> None:
        """Propose the likeliest lemmas, once half of what the model would say of any word is removed."""
        lifted = answers.fused / np.maximum(answers.prior, 1e-5) ** 0.5
        lemmas: dict[str, None] = {}
        # A short piece may only start a word, unless the wordnet has it. A new member may have another class.
        known_as = None if inquiry.relation is Relation.SYNONYM else inquiry.wanted
        for column in best(lifted, 12 * _WORDS):
            piece = self.model.vocabulary[column].lower()
            lemma = inquiry.lemma_of(piece) if piece.isalpha() else None
            if (
                lemma
                and lemma not in inquiry.words
                and (inquiry.view.knows(lemma, known_as) or len(piece) > 4)
            ):
                lemmas[lemma] = None
                if len(lemmas) == _WORDS:
                    break
        for rank, lemma in enumerate(lemmas):
            if inquiry.relation is Relation.SYNONYM:
                proposals = [pool.word(NAME, lemma)]
            elif inquiry.relation is Relation.MANNER:
                proposals = pool.senses(NAME, lemma, inquiry.view)
            else:
                senses = inquiry.view.senses(lemma, inquiry.pos)
                fits = dict(zip(senses, inquiry.similarity(senses), strict=True))
                nearest = sorted(fits, key=fits.__getitem__, reverse=True)[: 2 if rank < 4 else 1]
                proposals = [pool.synset(NAME, id, lemma) for id in nearest]
                if inquiry.relation is Relation.HYPONYM and not senses:
                    proposals = [pool.word(NAME, lemma)]
            for proposal in proposals:
                proposal.least("cloze.rank", rank)

    def _plan(self, inquiry: Inquiry) -> dict[Pattern, list[Prompt]]:
        """The lead pattern runs for three members, the second for two, and the rest for the first."""
        plan: dict[Pattern, list[Prompt]] = {}
        for pattern in self.patterns(inquiry.relation, inquiry.pos):
            members = 1 if {"definition", "example"} & set(pattern.needs) else max(1, 3 - len(plan))
            if prompts := [p for member in range(members) for p in self.fill(inquiry, pattern, member)]:
                plan[pattern] = prompts
        return plan

    def _rival_prompts(self, inquiry: Inquiry) -> list[Prompt]:
        pattern = self.plain(_RIVALS[inquiry.relation], inquiry.pos) if inquiry.relation in _RIVALS else None
        return self.fill(inquiry, pattern)[:1] if pattern else []

    def _prior_prompts(self, inquiry: Inquiry, pattern: Pattern) -> tuple[Prompt, ...]:
        language, pos, words = inquiry.language, inquiry.pos, inquiry.ordinary_words
        return tuple(
            prompt
            for word, other in zip(words[::2], words[1::2], strict=True)
            for prompt in fill(
                pattern, language, pos, word, definition=other, example=word, hypernym=other, english=word
            )
        )


def _verb(inquiry: Inquiry) -> str:
    """The hypernym's member that the definition uses, or else its first."""
    members = inquiry.hypernym.members if inquiry.hypernym else ()
    named = {mention.lemma for mention in inquiry.mentions} if inquiry.side is inquiry.view else set()
    return next((member for member in members if lemma_key(member) in named), next(iter(members), ""))
