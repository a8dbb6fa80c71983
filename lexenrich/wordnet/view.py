"""An immutable wordnet: a snapshot, with some synsets changed, added or taken out."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from lexenrich.cache import digest
from lexenrich.errors import NotFoundError
from lexenrich.records import Edit, Lexicon, Synset, lemma_key
from lexenrich.wordnet.changes import Changes
from lexenrich.wordnet.snapshot import Snapshot, Words, encode_synset

_REMEMBERED = 5000


@dataclass(frozen=True, eq=False)
class View:
    """Accepted decisions make one view, and evaluation makes others.

    Nothing is derived ahead of time, so a link that a view lacks leaves no depth or cluster behind.
    """

    snapshot: Snapshot = field(repr=False)
    changed: Mapping[str, Synset | None] = field(default_factory=dict, repr=False)  # None: taken out
    _senses: Mapping[str, tuple[str, ...]] = field(default_factory=dict, repr=False)
    _difference: int = 0
    _ancestors: dict[str, Mapping[str, int]] = field(default_factory=dict, repr=False, init=False)

    @classmethod
    def of(cls, lexicon: Lexicon, synsets: Iterable[Synset]) -> "View":
        """A wordnet that exists only in memory."""
        return cls(Snapshot.pack(lexicon, synsets))

    @property
    def lexicon(self) -> Lexicon:
        return self.snapshot.lexicon

    @property
    def language(self) -> str:
        return self.lexicon.language

    @property
    def key(self) -> str:
        """Equal for views with equal content."""
        return digest(self.snapshot.key, self._difference, self.language)

    @property
    def words(self) -> Words:
        """The installed wordnet's lemmas, before any change."""
        return self.snapshot.words

    @cached_property
    def english(self) -> "View":
        """The same concepts and links under their English words: this view, if it has no pivot."""
        return _EnglishSide(self.snapshot, self.changed, {}, self._difference) if self.lexicon.pivot else self

    def __getitem__(self, id: str) -> Synset:
        synset = self.changed[id] if id in self.changed else self.snapshot.read(id)
        if synset is None:
            raise KeyError(id)
        return synset

    def __contains__(self, id: str) -> bool:
        return self.changed[id] is not None if id in self.changed else id in self.snapshot.rows

    def find(self, name: str) -> Synset | None:
        """The synset with this id or ILI."""
        name = name.strip()
        for id in (name, name.lower(), self.snapshot.by_ili.get(name.lower(), "")):
            if id in self:
                return self[id]
        return None

    def resolve(self, name: str) -> Synset:
        if synset := self.find(name):
            return synset
        raise NotFoundError(
            f"{name!r} is not a synset id or ILI of {self.lexicon.specifier}. "
            "`lexenrich search WORD` lists a word's synsets."
        )

    def ids(self, pos: str | None = None) -> Iterator[str]:
        for id, letter in zip(self.snapshot.ids, self.snapshot.pos, strict=True):
            if pos in (None, letter) and (id not in self.changed or id in self):
                yield id
        for id, synset in self.changed.items():
            if synset and id not in self.snapshot.rows and pos in (None, synset.pos):
                yield id

    def senses(self, word: str, pos: str | None = None) -> tuple[str, ...]:
        """The synsets that hold this word, commonest first."""
        key, ids = self.snapshot.senses(word, pos, self.words is not self.snapshot.words)
        if key in self._senses:
            return tuple(id for id in self._senses[key] if pos in (None, self.pos(id)))
        return ids

    def knows(self, word: str, pos: str | None = None) -> bool:
        return bool(self.senses(word, pos))

    def pos(self, id: str) -> str:
        row = self.snapshot.rows.get(id)
        return self[id].pos if row is None else self.snapshot.pos[row]

    def changed_lemmas(self) -> Iterable[str]:
        """The lemma keys that gained or lost a sense."""
        return self._senses.keys()

    def hypernyms(self, id: str) -> tuple[str, ...]:
        return self[id].linked("hypernym")

    def hyponyms(self, id: str) -> tuple[str, ...]:
        return self[id].linked("hyponym")

    def parents(self, id: str) -> tuple[str, ...]:
        """Hypernyms of either kind: Lisbon's parent is capital, though it is no kind of capital."""
        links = self[id].links
        return links.get("hypernym", ()) + links.get("instance_hypernym", ())

    def ancestors(self, id: str) -> Mapping[str, int]:
        """Everything above a synset, with the fewest steps up to each. Safe in a wordnet with cycles."""
        if id in self._ancestors:
            return self._ancestors[id]
        if len(self._ancestors) > _REMEMBERED:
            self._ancestors.clear()
        steps: dict[str, int] = {}
        frontier = [id]
        for node in frontier:
            for parent in self.parents(node):
                if parent not in steps:
                    steps[parent] = 1 if node == id else steps[node] + 1
                    frontier.append(parent)
        self._ancestors[id] = steps
        return steps

    def path(self, id: str) -> list[str]:
        """From the synset's parent up to a root, by first parents."""
        path = [id]
        while (parents := self.parents(path[-1])) and parents[0] not in path:
            path.append(parents[0])
        return path[1:]

    def apply(self, edits: Iterable[Edit]) -> "View":
        """The view after these edits. No rule is checked, and an edit of a missing synset does nothing."""
        changes = Changes(self)
        for edit in edits:
            changes.apply(edit)
        return self.with_changes(changes.synsets)

    def with_synsets(self, *synsets: Synset) -> "View":
        """The view with these records added or replaced, as they are: no link back is written."""
        return self.with_changes({synset.id: synset for synset in synsets})

    def with_changes(self, synsets: Mapping[str, Synset | None]) -> "View":
        if not synsets:
            return self
        senses, difference = dict(self._senses), self._difference
        for id, new in synsets.items():
            old = self[id] if id in self else None  # noqa: SIM401
            before, after = ({lemma_key(word) for word in s.members} if s else set() for s in (old, new))
            for key in before ^ after:
                ids = senses[key] if key in senses else self.words.synsets(key)
                senses[key] = (*ids, id) if key in after else tuple(other for other in ids if other != id)
            difference ^= _fingerprint(old) ^ _fingerprint(new)
        return View(self.snapshot, {**self.changed, **synsets}, senses, difference)


class _EnglishSide(View):
    @property
    def language(self) -> str:
        return "en"

    @property
    def words(self) -> Words:
        return self.snapshot.english_words

    @cached_property
    def english(self) -> View:
        return self

    def __getitem__(self, id: str) -> Synset:
        if id in self.changed:
            return super().__getitem__(id).in_english
        return self.snapshot.read_english(id)

    def senses(self, word: str, pos: str | None = None) -> tuple[str, ...]:
        return tuple(id for id in super().senses(word, pos) if self.changed.get(id, True))


def _fingerprint(synset: Synset | None) -> int:
    return int(digest(encode_synset(synset)), 16) if synset else 0
