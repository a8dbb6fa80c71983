"""Words and links carried over from a synset's English side."""

from collections import defaultdict

from lexenrich.evidence.context import QueryContext
from lexenrich.evidence.links import derived
from lexenrich.evidence.pool import Pool, each

NAME = "English"
WRITES = {
    "translation.antonym": "Whether the English words are antonyms.",
    "translation.votes": "In how many other synsets it translates one of the English members.",
    "translation.*chance": "The share of the English members' other senses that it translates.",
    "translation.aligned": "That share, discounted for synsets with many words.",
    "translation.weighted": "That share, weighted by how near those senses are.",
    "translation.cosine": "How near the nearest such sense is.",
    "translation.member*": "Which of the English members it translates elsewhere, and what share of them.",
    "translation.shared": "How many English words that other synset shares with this one.",
    "translation.rivals": "How many words that other synset has.",
    "translation.other_pos": "How near a sense in another part of speech is, from whose word it is derived.",
    "translation.converted": "From how many such words it is derived.",
    "translation.near_synonym": "Whether it translates an English word of a neighbouring synset.",
    "translation.genus": "Whether it translates the definition's genus term.",
    "translation.negated": "Whether it negates a translation of the English word's opposite.",
    "translation.stem": "Whether it is derived from a translation of the English word's stem.",
    "translation.loan": "Whether it is the English word as it stands.",
    "translation.*cognate*": "How regular a cognate of an English member it is.",
    "translation.compos*": "Whether it translates an English phrase part by part.",
}
READS = ()


@each
def antonyms(context: QueryContext, pool: Pool) -> None:
    for link in context.english_synset.antonyms if context.synset.english else ():
        pool.synset(NAME, link.target).add("translation.antonym")


@each
def words(context: QueryContext, pool: Pool) -> None:
    if context.synset.english:
        _shared_members(context, pool)
        _second_hand(context, pool)
        _cognates(context, pool)
        _composed(context, pool)


def translations(context: QueryContext, word: str, pos: str | None) -> list[str]:
    """The words of the other synsets that hold an English word, best attested and most fitting first."""
    ids = [id for id in context.english.senses(word, pos) if id != context.id and context.view[id].members]
    counts: dict[str, float] = defaultdict(float)
    for rank, (id, cosine) in enumerate(zip(ids, context.search.similarity(ids), strict=True)):
        members = context.view[id].members
        for member in members:
            counts[member.lower()] += (0.2 + max(cosine, 0) + 0.5 / (rank + 1)) / len(members) ** 0.5
    for rank, translation in enumerate(context.references.translations(word, pos)[:6]):
        counts[translation.word.lower()] += 0.6 / (rank + 1)
    return sorted(counts, key=counts.__getitem__, reverse=True)


def _shared_members(context: QueryContext, pool: Pool) -> None:
    view, english = context.view, context.english
    for position, term in enumerate(context.english_lemmas[:8]):
        ids = [id for id in english.senses(term) if id != context.id and view[id].members][:30]
        alike = sum(view.pos(id) == context.pos for id in ids)
        supported = set()
        for id, cosine in zip(ids, context.search.similarity(ids), strict=True):
            other = view[id]
            if other.pos != context.pos:
                for member in other.members[:4]:
                    for form in _converted(context, member.lower(), other.pos):
                        pool.word(NAME, form).most("translation.other_pos", cosine).add(
                            "translation.converted"
                        )
                continue
            shared = sum(word.lower() in context.english_lemmas for word in other.english)
            for proposal in pool.members(NAME, id, 12):
                proposal.vote("translation.votes", id).most("translation.cosine", cosine)
                proposal.add("translation.chance", 1 / (alike + 0.5) / len(context.english_lemmas))
                proposal.add("translation.aligned", 1 / len(other.members) / len(other.english) / alike)
                proposal.add("translation.weighted", cosine / alike).least("translation.member", position)
                proposal.most("translation.shared", shared / len({*context.english_lemmas, *other.english}))
                proposal.least("translation.rivals", len(other.members))
                if position == 0:
                    proposal.add("translation.first_chance", 1 / (alike + 0.5))
                supported.add(proposal)
        for proposal in supported:
            proposal.add("translation.members", 1 / len(context.english_lemmas))


def _converted(context: QueryContext, word: str, pos: str) -> list[str]:
    forms = [word] if context.view.knows(word, context.pos) or {pos, context.pos} == {"n", "a"} else []
    return forms + list(filter(context.in_use, context.grammar.derivations(word, pos, context.pos)))[:4]


def _second_hand(context: QueryContext, pool: Pool) -> None:
    """Translations of near synonyms, of the genus, and of the stems that the English members come from."""
    english, pos = context.english, context.pos
    near = [member.lower() for id, _ in context.search.nearest(4) for member in english[id].members[:3]]
    related = {"near_synonym": near, "genus": [m.lemma for m in (context.genus or context.mentions)[:3]]}
    for name, lemmas in related.items():
        for word in dict.fromkeys(lemmas):
            for rank, found in enumerate(translations(context, word, pos)[:3]):
                pool.word(NAME, found).add(f"translation.{name}", 1 / (rank + 1))
    stems = [
        (m.lower(), english.pos(id))
        for id in derived(context.english_synset)[:4]
        for m in english[id].members[:2]
    ]
    for term in context.english_lemmas[:3]:
        for other in "nva".replace(pos, ""):
            stems += [(stem, other) for stem in context.english_grammar.derivations(term, pos, other)]
        for positive in context.english_grammar.negations(term, pos):
            for found in translations(context, positive, pos)[:3] if len(positive) < len(term) else ():
                for form in filter(context.in_use, context.grammar.negations(found, pos)):
                    pool.word(NAME, form).add("translation.negated")
    for stem, other in dict.fromkeys(stems):
        for rank, found in enumerate(translations(context, stem, other)[:4]):
            forms = _converted(context, found, other)
            if pos == "r" and rank < 2:  # these adverbs are formed freely, so few are in a frequency list
                forms = forms or context.grammar.derivations(found, other, pos)[:1]
            for form in forms:
                pool.word(NAME, form).add("translation.stem", 1 / (rank + 1))


def _cognates(context: QueryContext, pool: Pool) -> None:
    word_index = context.word_index
    for position, member in enumerate(context.english_synset.members[:6]):
        if context.pos == "n" or context.in_use(member):  # names of things are borrowed freely
            pool.word(NAME, member).least("translation.loan", position)
        guesses = context.grammar.cognates(member.lower(), context.pos)
        for rank, guess in enumerate(guesses[:30]):
            attested = [lemma for form in word_index.accented(guess)[:2] if (lemma := context.lemma_of(form))]
            for word in attested or ([guess] if rank < 3 or context.in_use(guess) else []):
                proposal = pool.word(NAME, word).least("translation.cognate", rank)
                proposal.least("translation.cognate_of_member", position)
                proposal.most("translation.cognate_as_spelt", word == guess)
        for guess in dict.fromkeys([*guesses[:1], member.lower()]) if " " not in member else ():
            for form, closeness in word_index.spelt_like(guess):
                if closeness > 0.7 and (lemma := context.lemma_of(form)):
                    pool.word(NAME, lemma).most("translation.near_cognate", closeness)


def _composed(context: QueryContext, pool: Pool) -> None:
    def translate(part: str, pos: str) -> list[str]:
        guesses = context.grammar.cognates(part, pos)[:12]
        cognates = [form for guess in guesses for form in context.word_index.accented(guess)[:1]]
        cognates = [form for form in cognates if context.grammar.guess_lemma(form, pos) == form]
        attested = translations(context, part, pos)[:4]
        attested.sort(key=lambda word: word not in cognates)
        return list(dict.fromkeys([*attested[:2], *cognates[:1], *attested[2:]]))[:3]

    for position, term in enumerate(context.english_lemmas[:4]):
        for rank, phrase in enumerate(context.grammar.compose(term, context.pos, translate)[:12]):
            proposal = pool.word(NAME, phrase).least("translation.composed", rank)
            proposal.least("translation.composed_of_member", position).add("translation.compositions")
