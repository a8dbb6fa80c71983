"""Set phrases in running text: those that a reference lists, and those that the text itself gives away."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from statistics import geometric_mean
from typing import NamedTuple

from lexenrich.languages.frequency import per_million
from lexenrich.records import POS_NAMES
from lexenrich.review.missing.forms import Forms, Reading


class Token(NamedTuple):
    form: str  # in lower case
    start: int
    capital: bool
    opens: bool  # it stands where any word would have a capital


class ListedPhrases:
    """The lemmas of several words that the wordnet or the dictionary has."""

    def __init__(self, forms: Forms) -> None:
        self._forms = forms
        self._lacking = {
            sense.word: sense.pos
            for sense in forms.dictionary or ()
            if " " in sense.word and sense.word.islower() and self._is_wanted(sense.word, sense.pos)
        }
        known = (*forms.view.words.senses, *forms.view.changed_lemmas())
        self._beginnings = {
            " ".join(parts[:end])
            for phrase in (*known, *self._lacking)
            if len(parts := phrase.split()) > 1
            for end in range(1, len(parts) + 1)
        }
        self._spellings = cache(self._spellings_of)

    def find(self, tokens: Sequence[Token]) -> Iterator[tuple[int, int, Reading | None]]:
        """Where each begins and ends, with its lemma if the wordnet lacks it. The longest one counts."""
        start = 0
        while start < len(tokens):
            end, found = start + 1, None
            begun = [word for word in self._spellings(tokens[start].form) if word in self._beginnings]
            for last in range(start + 1, len(tokens)):
                longer = (f"{first} {word}" for first in begun for word in self._spellings(tokens[last].form))
                if not (begun := [phrase for phrase in longer if phrase in self._beginnings]):
                    break
                if any(map(self._forms.view.knows, begun)):
                    end, found = last + 1, None
                elif lacking := self._lacking_lemma(
                    begun, tokens[start : last + 1], tokens[last + 1 : last + 2]
                ):
                    end, found = last + 1, lacking
            if end > start + 1:
                yield start, end, found
            start = end

    def _lacking_lemma(
        self, phrases: Sequence[str], tokens: Sequence[Token], after: Sequence[Token]
    ) -> Reading | None:
        forms, written = self._forms, " ".join(token.form for token in tokens)
        follower = next((token.form for token in after), "")
        goes_on = not forms.is_function_word(follower) and forms.chief_pos(follower) in ("n", "a")
        if goes_on and forms.is_function_word(tokens[0].form):  # "de quatro anos" is not "de quatro"
            return None
        for phrase in filter(self._lacking.__contains__, phrases):
            pos = self._lacking[phrase]
            if phrase == written or phrase in forms.vocabulary.phrase_bases(written.split(), pos):
                return Reading(phrase, pos)
        return None

    def _is_wanted(self, phrase: str, pos: str) -> bool:
        forms, parts = self._forms, phrase.split()
        if (
            pos not in POS_NAMES
            or not forms.live_senses(phrase, pos)
            or all(map(forms.is_function_word, parts))
        ):
            return False
        loose = any(part in forms.prose.loose or forms.is_function_word(part) for part in parts)
        if not forms.meaning(phrase, pos) and (pos != "n" or loose):
            return False  # an entry that is there only for its translations, such as "last year"
        if len(parts) == 2 and forms.is_function_word(parts[0]) and parts[1] in forms.prose.loose:
            return False
        particle = pos == "v" and parts[-1] in forms.vocabulary.grammar.particles
        if (forms.is_function_word(parts[-1]) and not particle) or (
            pos == "n" and forms.is_function_word(parts[0])
        ):
            return False
        return not any(map(forms.known_lemmas, (phrase, "-".join(parts), "".join(parts))))

    def _spellings_of(self, form: str) -> tuple[str, ...]:
        bases = (
            (base for pos in "nv" for base in self._forms.vocabulary.bases(form, pos))
            if form.isalpha()
            else ()
        )
        return tuple(dict.fromkeys((form, *bases)))


_FEWEST_USES = 3
_FIXEDNESS = 0.27  # the share of its words' uses that a phrase must have
_SHORT_TEXT = 300  # nouns and adjectives


class Collocations:
    """Noun phrases whose words the text keeps using together, and seldom apart."""

    def __init__(self, forms: Forms) -> None:
        self._forms = forms
        self._uses: Counter[str] = Counter()  # of each noun and adjective, by lemma
        self._places: dict[tuple[str, ...], list[tuple[int, int]]] = defaultdict(list)
        self._named: Counter[tuple[str, ...]] = Counter()
        self._role = cache(self._role_of)

    def read(self, tokens: Sequence[Token], sentence: int) -> None:
        roles = "".join(self._role(token.form)[0] for token in tokens)
        self._uses.update(self._role(t.form)[1] for t, role in zip(tokens, roles, strict=True) if role != "-")
        for shape in self._forms.prose.shapes:
            at = roles.find(shape)
            while at >= 0:
                span = tokens[at : at + len(shape)]
                key = tuple(token.form for token in span)
                if any(token.capital and not token.opens for token in span):
                    self._named[key] += 1
                else:
                    self._places[key].append((sentence, span[0].start))
                at = roles.find(shape, at + 1)

    def set_phrases(self) -> Iterator[tuple[str, list[tuple[int, int]]]]:
        """Each lemma, with the sentence and the place in it of every use."""
        by_lemma: dict[tuple[str, ...], list[tuple[str, ...]]] = defaultdict(list)
        for written in self._places:
            by_lemma[tuple(self._role(form)[1] for form in written)].append(written)
        counts = {key: sum(len(self._places[each]) for each in ways) for key, ways in by_lemma.items()}
        fixed = {key for key, count in counts.items() if self._is_fixed(key, count)}
        # Of "credit default" and "credit default swap", only one is the phrase.
        for key in [key for key in fixed if len(key) > 2]:
            for part in (key[:-1], key[1:]):
                if part in counts:
                    fixed.discard(part if counts[key] > counts[part] * 0.7 else key)
        for key in fixed:
            ways = sorted(by_lemma[key], key=lambda each: -len(self._places[each]))
            if sum(self._named[each] for each in ways) <= counts[key] and (lemma := self._lemma(ways)):
                yield lemma, sorted(place for each in ways for place in self._places[each])

    def _is_fixed(self, key: tuple[str, ...], count: int) -> bool:
        uses = [self._uses[lemma] for lemma in key if lemma not in self._forms.prose.joiners]
        fixedness = count / geometric_mean(uses)
        if count == _FEWEST_USES - 1:  # a short text has no room to repeat itself often
            return count == max(uses) and self._uses.total() < _SHORT_TEXT
        return count >= _FEWEST_USES and fixedness >= _FIXEDNESS

    def _lemma(self, ways: Sequence[tuple[str, ...]]) -> str | None:
        """In the singular, unless the text has only the plural of what is seldom used in the singular."""
        language = self._forms.language
        spellings = [" ".join(each) for each in ways]
        if any(
            self._forms.known_lemmas(x)
            for each in ways
            for x in (" ".join(each), "".join(each), "-".join(each))
        ):
            return None
        head = language.head_index(ways[0], "n")
        singular = self._role(ways[0][head])[1]
        if singular != ways[0][head]:
            spellings += self._forms.vocabulary.phrase_bases(ways[0], "n")
        singulars = [each for each in spellings if each.split()[head] == singular] or spellings
        # Of the spellings that the endings allow, the first that holds only real words.
        return min(singulars, key=lambda each: not all(map(self._is_real, each.split())))

    def _is_real(self, word: str) -> bool:
        return per_million(self._forms.code, word) > 0.05

    def _role_of(self, form: str) -> tuple[str, str]:
        """N for a noun, A for an adjective that names a kind, j for a joiner; and the lemma."""
        forms = self._forms
        if form in forms.prose.joiners:
            return "j", form
        reading = None if forms.is_function_word(form) or len(form) < 3 else forms.chief_reading(form)
        if reading is None or reading.lemma in forms.prose.loose or form in forms.prose.loose:
            return "-", form
        if reading.pos == "a" and forms.is_gradable(reading.lemma):
            return "-", form
        return {"n": "N", "a": "A"}.get(reading.pos, "-"), reading.lemma
