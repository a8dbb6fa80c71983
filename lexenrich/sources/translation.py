"""Words and links carried over from a synset's English side."""

from collections import defaultdict

from lexenrich.records import Relation
from lexenrich.sources.inquiry import Inquiry
from lexenrich.sources.links import derived
from lexenrich.sources.pool import Pool

NAME = "English"


def propose(inquiry: Inquiry, pool: Pool) -> None:
    if not inquiry.synset.english:
        return
    if inquiry.relation is Relation.ANTONYM:
        for link in inquiry.subject.antonyms:
            pool.synset(NAME, link.target).add("translation.antonym")
    if inquiry.relation is Relation.SYNONYM:
        _shared_members(inquiry, pool)
        _second_hand(inquiry, pool)
        _cognates(inquiry, pool)
        _composed(inquiry, pool)


def translations(inquiry: Inquiry, english: str, pos: str | None) -> list[str]:
    """The words of the other synsets that hold an English word, best attested and most fitting first."""
    ids = [id for id in inquiry.side.senses(english, pos) if id != inquiry.id and inquiry.view[id].members]
    counts: dict[str, float] = defaultdict(float)
    for rank, (id, cosine) in enumerate(zip(ids, inquiry.similarity(ids), strict=True)):
        members = inquiry.view[id].members
        for member in members:
            counts[member.lower()] += (0.2 + max(cosine, 0) + 0.5 / (rank + 1)) / len(members) ** 0.5
    return sorted(counts, key=counts.__getitem__, reverse=True)


def _shared_members(inquiry: Inquiry, pool: Pool) -> None:
    view, side = inquiry.view, inquiry.side
    for position, term in enumerate(inquiry.terms[:8]):
        ids = [id for id in side.senses(term) if id != inquiry.id and view[id].members][:30]
        alike = sum(view.pos(id) == inquiry.pos for id in ids)
        supported = set()
        for id, cosine in zip(ids, inquiry.similarity(ids), strict=True):
            other = view[id]
            if other.pos != inquiry.pos:
                for member in other.members[:4]:
                    for form in _converted(inquiry, member.lower(), other.pos):
                        pool.word(NAME, form).most("translation.other_pos", cosine).add(
                            "translation.converted"
                        )
                continue
            shared = sum(word.lower() in inquiry.terms for word in other.english)
            for proposal in pool.members(NAME, id, 12):
                proposal.vote("translation.votes", id).most("translation.cosine", cosine)
                proposal.add("translation.chance", 1 / (alike + 0.5) / len(inquiry.terms))
                proposal.add("translation.aligned", 1 / len(other.members) / len(other.english) / alike)
                proposal.add("translation.weighted", cosine / alike).least("translation.member", position)
                proposal.most("translation.shared", shared / len({*inquiry.terms, *other.english}))
                proposal.least("translation.rivals", len(other.members))
                if position == 0:
                    proposal.add("translation.first_chance", 1 / (alike + 0.5))
                supported.add(proposal)
        for proposal in supported:
            proposal.add("translation.members", 1 / len(inquiry.terms))


def _converted(inquiry: Inquiry, word: str, pos: str) -> list[str]:
    forms = [word] if inquiry.view.knows(word, inquiry.pos) or {pos, inquiry.pos} == {"n", "a"} else []
    return forms + list(filter(inquiry.in_use, inquiry.language.derivations(word, pos, inquiry.pos)))[:4]


def _second_hand(inquiry: Inquiry, pool: Pool) -> None:
    """Translations of near synonyms, of the genus, and of the stems that the English members come from."""
    side, pos = inquiry.side, inquiry.pos
    near = [member.lower() for id, _ in inquiry.nearest(4) for member in side[id].members[:3]]
    related = {"near_synonym": near, "genus": [m.lemma for m in (inquiry.genus or inquiry.mentions)[:3]]}
    for name, words in related.items():
        for word in dict.fromkeys(words):
            for rank, found in enumerate(translations(inquiry, word, pos)[:3]):
                pool.word(NAME, found).add(f"translation.{name}", 1 / (rank + 1))
    stems = [(m.lower(), side.pos(id)) for id in derived(inquiry.subject)[:4] for m in side[id].members[:2]]
    for term in inquiry.terms[:3]:
        for other in "nva".replace(pos, ""):
            stems += [(stem, other) for stem in inquiry.side_language.derivations(term, pos, other)]
        for positive in inquiry.side_language.negations(term, pos):
            for found in translations(inquiry, positive, pos)[:3] if len(positive) < len(term) else ():
                for form in filter(inquiry.in_use, inquiry.language.negations(found, pos)):
                    pool.word(NAME, form).add("translation.negated")
    for stem, other in dict.fromkeys(stems):
        for rank, found in enumerate(translations(inquiry, stem, other)[:4]):
            forms = _converted(inquiry, found, other)
            if pos == "r" and rank < 2:  # these adverbs are formed freely, so few are in a frequency list
                forms = forms or inquiry.language.derivations(found, other, pos)[:1]
            for form in forms:
                pool.word(NAME, form).add("translation.stem", 1 / (rank + 1))


def _cognates(inquiry: Inquiry, pool: Pool) -> None:
    vocabulary = inquiry.vocabulary
    for position, member in enumerate(inquiry.subject.members[:6]):
        if inquiry.pos == "n" or inquiry.in_use(member):  # names of things are borrowed freely
            pool.word(NAME, member).least("translation.loan", position)
        guesses = inquiry.language.cognates(member.lower(), inquiry.pos)
        for rank, guess in enumerate(guesses[:30]):
            attested = [lemma for form in vocabulary.accented(guess)[:2] if (lemma := inquiry.lemma_of(form))]
            for word in attested or ([guess] if rank < 3 or inquiry.in_use(guess) else []):
                proposal = pool.word(NAME, word).least("translation.cognate", rank)
                proposal.least("translation.cognate_of_member", position)
                proposal.most("translation.cognate_as_spelt", word == guess)
        for guess in dict.fromkeys([*guesses[:1], member.lower()]) if " " not in member else ():
            for form, closeness in vocabulary.spelt_like(guess):
                if closeness > 0.7 and (lemma := inquiry.lemma_of(form)):
                    pool.word(NAME, lemma).most("translation.near_cognate", closeness)


def _composed(inquiry: Inquiry, pool: Pool) -> None:
    def translate(part: str, pos: str) -> list[str]:
        guesses = inquiry.language.cognates(part, pos)[:12]
        cognates = [form for guess in guesses for form in inquiry.vocabulary.accented(guess)[:1]]
        cognates = [form for form in cognates if inquiry.language.guess_lemma(form, pos) == form]
        attested = translations(inquiry, part, pos)[:4]
        attested.sort(key=lambda word: word not in cognates)
        return list(dict.fromkeys([*attested[:2], *cognates[:1], *attested[2:]]))[:3]

    for position, term in enumerate(inquiry.terms[:4]):
        for rank, phrase in enumerate(inquiry.language.compose(term, inquiry.pos, translate)[:12]):
            proposal = pool.word(NAME, phrase).least("translation.composed", rank)
            proposal.least("translation.composed_of_member", position).add("translation.compositions")
