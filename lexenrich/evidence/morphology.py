"""Candidates spelt from the members: heads of compounds, negating affixes, derivations, variants."""

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.pool import Pool, each
from lexenrich.index.words import FAMILIAR, zipf

NAME = "morphology"
WRITES = {
    "morphology.head*": "Whether it is the head of a compound member, in which sense and of which member.",
    "morphology.variant*": "Whether it is a regular other spelling of a member.",
    "morphology.same_stem": "Whether it is derived from the same stem as a member.",
    "morphology.look_alike": "How nearly it is spelt like a member.",
    "morphology.shortened": "Whether it is a member less its middle word, or its first.",
    "morphology.clipped": "Whether it is a member less its last word.",
    "morphology.extended": "Whether it is a member with the name of its kind added.",
    "morphology.other_head": "Whether it is a member with another last word.",
    "morphology.ending": "How usual that last word is for this synset.",
    "morphology.particle": "Whether it is a member with a particle added.",
    "morphology.*swap*": "Whether it is a phrase of the synset with one word swapped for a synonym.",
    "morphology.*negat*": "Whether it is a member, or a satellite's, with a negating affix added or removed.",
    "morphology.opposite_part": "Whether it is a member with one part turned into its opposite.",
}
READS = ()


@each
def heads(context: QueryContext, pool: Pool) -> None:
    for position, term in enumerate(context.english_lemmas[:6]):
        for rank, head in enumerate(context.english_grammar.heads(term, context.pos)[:3]):
            for sense, proposal in enumerate(pool.senses(NAME, head, limit=12)):
                proposal.add("morphology.head", 1 / len(context.english_lemmas)).least(
                    "morphology.head_rank", rank
                )
                proposal.least("morphology.head_sense", sense).least("morphology.head_of_member", position)
                proposal.most("morphology.head_is_word", head in term.split() or " " in head)


@each
def compounds(context: QueryContext, pool: Pool) -> None:
    english, index = context.english, context.index
    lemmas = [
        x for t in context.english_lemmas[:4] for x in index.compounds(english, t) + index.phrases(english, t)
    ]
    ids = dict.fromkeys(id for lemma in lemmas for id in english.senses(lemma, context.pos))
    for id in context.search.closest(list(ids), 25):
        pool.synset(NAME, id)


@each
def variants(context: QueryContext, pool: Pool) -> None:
    language, pos = context.grammar, context.pos
    for word in context.lemmas[:8]:
        for rank, variant in enumerate(language.variants(word, pos)[:10]):
            joined = variant.isalpha() and not word.isalpha()
            if not (_is_false_split(context, word, variant) or (joined and not context.is_attested(variant))):
                pool.word(NAME, variant).add("morphology.variant").least("morphology.variant_rank", rank)
        for head in () if _is_idiom(context, word) else language.heads(word, pos)[:2]:
            pool.word(NAME, head).add("morphology.head")
        for other in "nva".replace(pos, ""):
            for stem in language.derivations(word, pos, other):
                if context.view.knows(stem, other):
                    for twin in filter(context.in_use, language.derivations(stem, other, pos)):
                        pool.word(NAME, twin).add("morphology.same_stem")


def _is_false_split(context: QueryContext, word: str, variant: str) -> bool:
    """`smart phone` is a kind of phone. `kit chen` and `car pet` have nothing to do with their halves."""
    parts = variant.replace("-", " ").split()
    if "".join(parts) != word or not word.isalpha() or zipf(word, context.view.language) < FAMILIAR:
        return False
    view = context.view
    said = " ".join(
        [context.synset.gloss, *(m for id in view.ancestors(context.id) for m in view[id].members)]
    )
    return not any(part in said for part in parts)


def _is_idiom(context: QueryContext, word: str) -> bool:
    """The parts of `staff of life` or `get down` do not stand for the whole."""
    return any(map(context.grammar.is_function_word, word.split()[1:]))


@each
def look_alikes(context: QueryContext, pool: Pool) -> None:
    """Variants that no rule gives: `sulphate` for `sulfate`, `right triangle` for `right-angled triangle`."""
    for word in () if context.synset.english else context.lemmas[:6]:  # translation finds the others
        parts = word.replace("-", " ").split()
        if len(parts) == 3 and not context.grammar.is_function_word(parts[1]):
            pool.word(NAME, f"{parts[0]} {parts[2]}").add("morphology.shortened")
            pool.word(NAME, " ".join(parts[1:])).add("morphology.shortened", 2)
        for at, part in enumerate(parts[:2]):
            for form, closeness in context.word_index.spelt_like(part, 6 if len(parts) == 1 else 3):
                if closeness >= 0.7 and form != part and len(parts) == 1:
                    pool.word(NAME, form).most("morphology.look_alike", closeness)
                elif closeness >= 0.8 and form != part and not at and context.view.knows(form):
                    pool.word(NAME, word.replace(part, form)).most("morphology.look_alike", closeness)


@each
def rephrasings(context: QueryContext, pool: Pool) -> None:
    """`oak` for `oak tree` and the other way round, and `railway car` for `railroad car`."""
    view, words = context.view, [member for member in context.synset.members[:5] if member.islower()]
    words = [word for word in words if context.pos == "v" or not _is_idiom(context, word)]
    phrases = [word.split() for word in words if " " in word]
    parents = [m.lower() for id in view.parents(context.id) for m in view[id].members[:3]]
    endings = dict.fromkeys([parts[-1] for parts in phrases] + [parent.split()[-1] for parent in parents])
    for word in words:
        parts = word.split()
        if len(parts) > 1:
            pool.word(NAME, " ".join(parts[:-1])).add("morphology.clipped")
        for rank, ending in enumerate(list(endings)[:3] if context.pos in "nv" else ()):
            # A familiar word needs no reminder of its kind: nobody says `chair seat`.
            if ending not in parts and (len(parts) > 1 or zipf(word, view.language) < FAMILIAR):
                name = "extended" if len(parts) == 1 else "other_head"
                phrase = f"{' '.join(parts[:-1] or parts)} {ending}"
                pool.word(NAME, phrase).add(f"morphology.{name}").least("morphology.ending", rank)
        for longer in context.index.phrases(view, word, 6) if context.pos == "v" else ():
            if view.knows(longer, "v"):
                pool.word(NAME, longer).add("morphology.particle")
    for parts in phrases[:3]:
        for at, part in enumerate(parts[:3]):
            if context.grammar.is_function_word(part):
                continue
            senses = context.search.closest(view.senses(part)[:12], 2)
            for id, cosine in zip(senses, context.search.similarity(senses), strict=True):
                others = [m for m in view[id].members if " " not in m and m.lower() != part]
                for rank, other in enumerate(sorted(others, key=lambda m: -zipf(m, view.language))[:3]):
                    proposal = pool.word(NAME, " ".join([*parts[:at], other, *parts[at + 1 :]]))
                    proposal.most("morphology.part_swapped", cosine).least("morphology.swap_rank", rank)
                    proposal.most("morphology.swapped_head", at == len(parts) - 1)


@each
def negations(context: QueryContext, pool: Pool) -> None:
    english, language = context.english, context.english_grammar
    for position, member in enumerate(context.english_synset.members[:8]):
        for rank, negation in enumerate(language.negations(member.lower(), context.pos)):
            proposals = pool.senses(NAME, negation)
            for sense, proposal in enumerate(proposals):
                proposal.add("morphology.negation").least("morphology.negation_rank", rank)
                proposal.least("morphology.negation_sense", sense).least(
                    "morphology.negated_member", position
                )
                proposal.least("morphology.negation_senses", len(proposals))
                proposal.source_lemma = proposal.source_lemma or member
    if english is not context.view:
        for member in context.synset.members[:8]:
            for negation in context.grammar.negations(member.lower(), context.pos):
                for proposal in pool.senses(NAME, negation, context.view):
                    proposal.add("morphology.own_negation").source_lemma = member
    for id in context.english_synset.linked("similar")[:12]:
        for member in english[id].members[:3]:
            for negation in language.negations(member.lower(), context.pos):
                for other in english.senses(negation, context.pos)[:4]:
                    for head in english[other].linked("similar") if english[other].satellite else (other,):
                        pool.synset(NAME, head).add("morphology.negated_satellite")


@each
def swaps(context: QueryContext, pool: Pool) -> None:
    """`high tide` for `low tide`, and `slowly` for `quickly`: a part or a stem has a known opposite."""
    english, language = context.english, context.english_grammar

    def opposites(word: str, pos: str | None = None) -> list[str]:
        links = (link for id in english.senses(word, pos)[:12] for link in english[id].antonyms)
        return list(dict.fromkeys(link.target_lemma.lower() for link in links if link.lemma.lower() == word))

    for term in context.english_lemmas[:4]:
        parts = term.replace("-", " ").split()
        swapped = [term.replace(part, other) for part in parts if len(parts) > 1 for other in opposites(part)]
        for pos in "nva".replace(context.pos, "") if " " not in term else ():
            for stem in language.derivations(term, context.pos, pos):
                swapped += [
                    x for o in opposites(stem, pos) for x in language.derivations(o, pos, context.pos)
                ]
        for word in dict.fromkeys(swapped):
            for proposal in pool.senses(NAME, word, limit=8):
                proposal.add("morphology.opposite_part")
