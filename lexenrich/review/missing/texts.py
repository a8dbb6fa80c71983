"""Counting what the wordnet lacks in running text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from lexenrich.languages.frequency import per_million
from lexenrich.review.missing.forms import Forms, MissingWord, Reading
from lexenrich.review.missing.phrases import Collocations, ListedPhrases, Token

_SENTENCES = 5  # kept for each word
_LONGEST_ABBREVIATION = 4  # letters
_LONGEST_SHOWN = 400  # characters

# An address, a word, or a mark of punctuation.
_TOKEN = re.compile(r"https?://\S+|www\.\S+|[@#]\w+|\w+(?:(?:['’/@-]|\.(?=[a-z]{2}))\w+)*|[^\w\s]")
_OPENERS = frozenset('"“‘«([:—–-*•.!?')


@dataclass
class _Uses:
    """Of one form or phrase."""

    lower: int = 0
    initial: int = 0  # with a capital that its place may explain
    named: int = 0  # with a capital that nothing else explains
    stopped: int = 0  # with a full stop after it
    describing: int = 0  # after a word that calls for an adjective
    cues: Counter[str] = field(default_factory=Counter)  # the parts of speech that its neighbours suggest
    places: list[tuple[int, int]] = field(default_factory=list)  # the first few: a sentence, and where in it

    def add(self, tokens: Sequence[Token], place: tuple[int, int], cue: str) -> None:
        if any(token.capital and not token.opens for token in tokens):
            self.named += 1
            return
        if tokens[0].capital:
            self.initial += 1
        else:
            self.lower += 1
        self.cues.update(cue)
        if len(self.places) < _SENTENCES and (not self.places or self.places[-1][0] != place[0]):
            self.places.append(place)

    @property
    def is_name(self) -> bool:
        return self.named > self.lower * 4

    @property
    def count(self) -> int:
        return self.lower + self.initial


def missing_from_sentences(forms: Forms, sentences: Sequence[str]) -> list[MissingWord]:
    words: dict[str, _Uses] = defaultdict(_Uses)
    phrases: dict[Reading, _Uses] = defaultdict(_Uses)
    listed, collocations = ListedPhrases(forms), Collocations(forms)
    for number, sentence in enumerate(sentences):
        tokens = _tokens(sentence)
        free = list(tokens)  # a word that is part of a listed phrase counts only there
        for start, end, lacking in listed.find(tokens):
            free[start:end] = [Token("", 0, False, False)] * (end - start)
            if lacking:
                phrases[lacking].add(tokens[start:end], (number, tokens[start].start), "")
        forms_around = ["", *(token.form for token in tokens), ""]
        for at, token in enumerate(free):
            before, after = forms_around[at], forms_around[at + 2]
            if forms.is_lacking(token.form) and not _is_quoted(forms, (before, after)):
                uses = words[token.form]
                uses.add([token], (number, token.start), _cue(forms, before, after))
                uses.stopped += after == "."
                uses.describing += before in forms.prose.before_adjectives
            elif before in forms.prose.before_nouns and (noun := forms.hidden_noun(token.form)):
                phrases[noun].add([token], (number, token.start), "")
        collocations.read(free, number)
    for lemma, places in collocations.set_phrases():
        phrases[Reading(lemma, "n")] = _Uses(len(places), places=list(dict(places).items())[:_SENTENCES])

    found = [(reading, [uses]) for reading, uses in phrases.items() if uses.count and not uses.is_name]
    return [
        MissingWord(*reading, sum(u.count for u in uses), _quoted(sentences, uses), forms.meaning(*reading))
        for reading, uses in (*found, *_by_lemma(forms, words))
    ]


def _tokens(sentence: str) -> list[Token]:
    tokens, opens = [], True
    for match in _TOKEN.finditer(sentence):
        text = match[0]
        form = text.lower().replace("’", "'").removesuffix("'s")
        tokens.append(Token(form, match.start(), not text.islower(), opens and text[1:] == text[1:].lower()))
        opens = text in _OPENERS
    return tokens


def _cue(forms: Forms, before: str, after: str) -> str:
    """The parts of speech that its neighbours suggest for a word."""
    grammar = forms.vocabulary.grammar
    if before in grammar.infinitive_markers or before in forms.prose.before_verbs:
        return "v"
    modified = before if grammar.adjective_follows else after
    beside_noun = not forms.is_function_word(modified) and forms.chief_pos(modified) == "n"
    if beside_noun or before in grammar.hedges or before in forms.prose.before_adjectives:
        return "a"
    return "n" if before in grammar.determiners or before in grammar.prepositions else ""


def _is_quoted(forms: Forms, beside: Sequence[str]) -> bool:
    """Whether it stands beside a word of another language, and so is most likely of that language too."""
    words = filter(str.isalpha, beside)
    return any(forms.strays.is_foreign(word) and not forms.is_function_word(word) for word in words)


def _by_lemma(forms: Forms, words: dict[str, _Uses]) -> Iterator[tuple[Reading, list[_Uses]]]:
    """Each lemma once, under the part of speech that most of its uses have."""
    uses_of: dict[str, list[_Uses]] = defaultdict(list)
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    vouched = set()
    # Two forms that could inflect one lemma vouch for it: "doomscrolled" and "doomscrolling".
    bases = Counter(
        x for form in words for x in {b for pos in "nva" for b in forms.vocabulary.bases(form, pos)}
    )
    used = words.keys() | {base for base, count in bases.items() if count > 1}
    for form, uses in words.items():
        shortened = len(form) <= _LONGEST_ABBREVIATION and uses.stopped >= uses.count + uses.named
        if uses.is_name or not uses.count or (shortened and (uses.count > 1 or not forms.is_listed(form))):
            continue
        listed = forms.readings(form)
        if not (readings := listed or forms.guesses(form, used.__contains__)):
            continue
        if uses.describing * 2 >= uses.count and readings[0].lemma == form and not forms.live_senses(form):
            readings = [Reading(form, "a")]
        elif uses.cues["v"] and all(reading.pos == "a" for reading in readings):  # "she unmuted it"
            readings = [*readings, *forms.as_inflection(form, "v")[:1]]
        lemma, pos = max(readings, key=lambda reading: uses.cues[reading.pos])
        uses_of[lemma].append(uses)
        votes[lemma][pos] += uses.count if len({reading.pos for reading in readings}) > 1 else uses.count * 2
        if uses.lower:
            if listed or uses.count > 1 or len(uses_of[lemma]) > 1 or per_million(forms.code, form):
                vouched.add(lemma)
        elif listed and not uses.named and not forms.may_be_a_name(form):
            vouched.add(lemma)
    return ((Reading(lemma, votes[lemma].most_common(1)[0][0]), uses_of[lemma]) for lemma in vouched)


def _quoted(sentences: Sequence[str], uses: Sequence[_Uses]) -> tuple[str, ...]:
    """A text with no full stops is one long sentence, of which only the part around the word is shown."""
    quotes = []
    for number, at in sorted(dict(place for each in uses for place in each.places).items())[:_SENTENCES]:
        sentence = sentences[number]
        start = max(0, at - _LONGEST_SHOWN // 2) if len(sentence) > _LONGEST_SHOWN else 0
        end = start + _LONGEST_SHOWN
        quotes.append("…" * bool(start) + sentence[start:end] + "…" * (end < len(sentence)))
    return tuple(dict.fromkeys(quotes))
