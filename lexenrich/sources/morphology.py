"""Candidates spelt from the members: heads of compounds, negating affixes, derivations, variants."""

from lexenrich.index.vocabulary import FAMILIAR, zipf
from lexenrich.records import Relation
from lexenrich.sources.inquiry import Inquiry
from lexenrich.sources.pool import Pool

NAME = "morphology"


def propose(inquiry: Inquiry, pool: Pool) -> None:
    match inquiry.relation:
        case Relation.HYPERNYM:
            _heads(inquiry, pool)
        case Relation.HYPONYM:
            _compounds(inquiry, pool)
        case Relation.SYNONYM:
            _variants(inquiry, pool)
            _rephrasings(inquiry, pool)
            if not inquiry.synset.english:  # or translation has found them
                _look_alikes(inquiry, pool)
        case Relation.ANTONYM:
            _negations(inquiry, pool)
            _swaps(inquiry, pool)


def _heads(inquiry: Inquiry, pool: Pool) -> None:
    for position, term in enumerate(inquiry.terms[:6]):
        for rank, head in enumerate(inquiry.side_language.heads(term, inquiry.pos)[:3]):
            for sense, proposal in enumerate(pool.senses(NAME, head, limit=12)):
                proposal.add("morphology.head", 1 / len(inquiry.terms)).least("morphology.head_rank", rank)
                proposal.least("morphology.head_sense", sense).least("morphology.head_of_member", position)
                proposal.most("morphology.head_is_word", head in term.split() or " " in head)


def _compounds(inquiry: Inquiry, pool: Pool) -> None:
    side, index = inquiry.side, inquiry.index
    lemmas = [x for t in inquiry.terms[:4] for x in index.compounds(side, t) + index.phrases(side, t)]
    ids = dict.fromkeys(id for lemma in lemmas for id in side.senses(lemma, inquiry.pos))
    for id in inquiry.closest(list(ids), 25):
        pool.synset(NAME, id)


def _variants(inquiry: Inquiry, pool: Pool) -> None:
    language, pos = inquiry.language, inquiry.pos
    for word in inquiry.words[:8]:
        for rank, variant in enumerate(language.variants(word, pos)[:10]):
            if not _is_false_split(inquiry, word, variant):
                pool.word(NAME, variant).add("morphology.variant").least("morphology.variant_rank", rank)
        for head in () if _is_idiom(inquiry, word) else language.heads(word, pos)[:2]:
            pool.word(NAME, head).add("morphology.head")
        for other in "nva".replace(pos, ""):
            for stem in language.derivations(word, pos, other):
                if inquiry.view.knows(stem, other):
                    for twin in filter(inquiry.in_use, language.derivations(stem, other, pos)):
                        pool.word(NAME, twin).add("morphology.same_stem")


def _is_false_split(inquiry: Inquiry, word: str, variant: str) -> bool:
    """`smart phone` is a kind of phone. `kit chen` and `car pet` have nothing to do with their halves."""
    parts = variant.replace("-", " ").split()
    if "".join(parts) != word or not word.isalpha() or zipf(word, inquiry.view.language) < FAMILIAR:
        return False
    view = inquiry.view
    context = " ".join(
        [inquiry.synset.gloss, *(m for id in view.ancestors(inquiry.id) for m in view[id].members)]
    )
    return not any(part in context for part in parts)


def _is_idiom(inquiry: Inquiry, word: str) -> bool:
    """The parts of `staff of life` or `get down` do not stand for the whole."""
    return any(map(inquiry.language.is_function_word, word.split()[1:]))


def _look_alikes(inquiry: Inquiry, pool: Pool) -> None:
    """Variants that no rule gives: `sulphate` for `sulfate`, `right triangle` for `right-angled triangle`."""
    for word in inquiry.words[:6]:
        parts = word.replace("-", " ").split()
        if len(parts) == 3 and not inquiry.language.is_function_word(parts[1]):
            pool.word(NAME, f"{parts[0]} {parts[2]}").add("morphology.shortened")
        for at, part in enumerate(parts[:2]):
            for form, closeness in inquiry.vocabulary.spelt_like(part, 6 if len(parts) == 1 else 3):
                if closeness >= 0.7 and form != part and len(parts) == 1:
                    pool.word(NAME, form).most("morphology.look_alike", closeness)
                elif closeness >= 0.8 and form != part and not at and inquiry.view.knows(form):
                    pool.word(NAME, word.replace(part, form)).most("morphology.look_alike", closeness)


def _rephrasings(inquiry: Inquiry, pool: Pool) -> None:
    """`oak` for `oak tree` and the other way round, and `railway car` for `railroad car`."""
    view, words = inquiry.view, [member for member in inquiry.synset.members[:5] if member.islower()]
    words = [word for word in words if inquiry.pos == "v" or not _is_idiom(inquiry, word)]
    phrases = [word.split() for word in words if " " in word]
    parents = [m.lower() for id in view.parents(inquiry.id) for m in view[id].members[:3]]
    endings = dict.fromkeys([parts[-1] for parts in phrases] + [parent.split()[-1] for parent in parents])
    for word in words:
        parts = word.split()
        if len(parts) > 1:
            pool.word(NAME, " ".join(parts[:-1])).add("morphology.clipped")
        for rank, ending in enumerate(list(endings)[:3] if inquiry.pos in "nv" else ()):
            # A familiar word needs no reminder of its kind: nobody says `chair seat`.
            if ending not in parts and (len(parts) > 1 or zipf(word, view.language) < FAMILIAR):
                name = "extended" if len(parts) == 1 else "other_head"
                phrase = f"{' '.join(parts[:-1] or parts)} {ending}"
                pool.word(NAME, phrase).add(f"morphology.{name}").least("morphology.ending", rank)
        for longer in inquiry.index.phrases(view, word, 6) if inquiry.pos == "v" else ():
            if view.knows(longer, "v"):
                pool.word(NAME, longer).add("morphology.particle")
    for parts in phrases[:3]:
        for at, part in enumerate(parts[:3]):
            if inquiry.language.is_function_word(part):
                continue
            senses = inquiry.closest(view.senses(part)[:12], 2)
            for id, cosine in zip(senses, inquiry.similarity(senses), strict=True):
                others = [m for m in view[id].members if " " not in m and m.lower() != part]
                for rank, other in enumerate(sorted(others, key=lambda m: -zipf(m, view.language))[:3]):
                    proposal = pool.word(NAME, " ".join([*parts[:at], other, *parts[at + 1 :]]))
                    proposal.most("morphology.part_swapped", cosine).least("morphology.swap_rank", rank)
                    proposal.most("morphology.swapped_head", at == len(parts) - 1)


def _negations(inquiry: Inquiry, pool: Pool) -> None:
    side, language = inquiry.side, inquiry.side_language
    for position, member in enumerate(inquiry.subject.members[:8]):
        for rank, negation in enumerate(language.negations(member.lower(), inquiry.pos)):
            proposals = pool.senses(NAME, negation)
            for sense, proposal in enumerate(proposals):
                proposal.add("morphology.negation").least("morphology.negation_rank", rank)
                proposal.least("morphology.negation_sense", sense).least(
                    "morphology.negated_member", position
                )
                proposal.least("morphology.negation_senses", len(proposals))
                proposal.source_lemma = proposal.source_lemma or member
    if side is not inquiry.view:
        for member in inquiry.synset.members[:8]:
            for negation in inquiry.language.negations(member.lower(), inquiry.pos):
                for proposal in pool.senses(NAME, negation, inquiry.view):
                    proposal.add("morphology.own_negation").source_lemma = member
    for id in inquiry.subject.linked("similar")[:12]:
        for member in side[id].members[:3]:
            for negation in language.negations(member.lower(), inquiry.pos):
                for other in side.senses(negation, inquiry.pos)[:4]:
                    for head in side[other].linked("similar") if side[other].satellite else (other,):
                        pool.synset(NAME, head).add("morphology.negated_satellite")


def _swaps(inquiry: Inquiry, pool: Pool) -> None:
    """`high tide` for `low tide`, and `slowly` for `quickly`: a part or a stem has a known opposite."""
    side, language = inquiry.side, inquiry.side_language

    def opposites(word: str, pos: str | None = None) -> list[str]:
        links = (link for id in side.senses(word, pos)[:12] for link in side[id].antonyms)
        return list(dict.fromkeys(link.target_lemma.lower() for link in links if link.lemma.lower() == word))

    for term in inquiry.terms[:4]:
        parts = term.replace("-", " ").split()
        swapped = [term.replace(part, other) for part in parts if len(parts) > 1 for other in opposites(part)]
        for pos in "nva".replace(inquiry.pos, ""):
            for stem in language.derivations(term, inquiry.pos, pos):
                swapped += [
                    x for o in opposites(stem, pos) for x in language.derivations(o, pos, inquiry.pos)
                ]
        for word in dict.fromkeys(swapped):
            for proposal in pool.senses(NAME, word, limit=8):
                proposal.add("morphology.opposite_part")
