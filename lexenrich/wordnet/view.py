"""An immutable wordnet: a snapshot, with some synsets changed, added or taken out."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from lexenrich.cache import digest
from lexenrich.errors import InputError, NotFoundError
from lexenrich.records import Edit, Lexicon, Sense, Synset, lemma_key
from lexenrich.wordnet.changes import Changes, origin
from lexenrich.wordnet.growing import settled
from lexenrich.wordnet.snapshot import OFFSET_ID, Snapshot, Words, encode_synset

_REMEMBERED = 5000
_Index = dict[str, tuple[str, ...]]  # a lemma key or a definition -> synsets


@dataclass(frozen=True, eq=False)
class View:
    """Accepted decisions make one view, and evaluation makes others.

    Nothing is derived ahead of time, so a link that a view lacks leaves no depth or cluster behind.
    """

    snapshot: Snapshot = field(repr=False)
    changed: Mapping[str, Synset | None] = field(default_factory=dict, repr=False)  # None: taken out
    _senses: Mapping[str, tuple[str, ...]] = field(default_factory=dict, repr=False)
    _difference: int = 0
    _defined: Mapping[str, tuple[str, ...]] = field(default_factory=dict, repr=False)
    _ancestors: dict[str, Mapping[str, int]] = field(default_factory=dict, repr=False, init=False)

    @classmethod
    def of(cls, lexicon: Lexicon, synsets: Iterable[Synset]) -> View:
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
    def english(self) -> View:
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
        """The one synset that `name` stands for. See `named`."""
        found = self.named(name)
        return self[found[0]] if len(found) == 1 else None

    def named(self, name: str) -> list[str]:
        """The synsets with this id, ILI or offset (`10605852-n`), or with this id or offset in English."""
        name, snapshot = name.strip(), self.snapshot
        if name in self:
            return [name]
        name = name.lower()
        ids = [name]
        if name in snapshot.by_ili:
            ids = snapshot.repeated_ilis.get(name) or [snapshot.by_ili[name]]
            return [id for id in ids if id in self]
        if match := OFFSET_ID.fullmatch(name):
            prefix, offset, pos = match.groups()
            prefixes = (
                ["ewn", "oewn"] if prefix in ("ewn", "oewn") else [prefix] if prefix else snapshot.prefixes
            )
            ids += [f"{p}-{offset}-{letter}" for p in prefixes for letter in ("as" if pos in "as" else pos)]
        if self.lexicon.pivot and "-" in name:
            ids += [snapshot.by_english_id.get(id, "") for id in ids]
        return [id for id in ids if id in self][:1]

    def resolve(self, name: str) -> Synset:
        found = self.named(name)
        if len(found) == 1:
            return self[found[0]]
        if found:
            listed = " and ".join(f'"{self[id].name}" ({id})' for id in found)
            raise InputError(f"{name.strip()} is the ILI of {listed}. Name one by its id.")
        for id in View(self.snapshot).named(name):
            heir = next((s for s in self.changed.values() if s and id in s.supersedes), None)
            fate = f'merged into "{heir.name}" ({heir.id})' if heir else "deleted"
            raise NotFoundError(f"{id} was {fate} in this project. Undo that to bring it back.")
        raise NotFoundError(
            f"{name!r} is not a synset id or ILI of {self.lexicon.specifier}. "
            "`lexenrich search WORD` lists a word's synsets."
        )

    def origin(self, id: str, lemma: str) -> Sense | None:
        """The installed sense that a member is, however it was respelt or moved. None for a new one."""
        return origin(self.snapshot, self[id], lemma)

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

    def once_defined_as(self, definition: str) -> tuple[str, ...]:
        """The synsets that a change has given this definition, whether or not they still have it."""
        return self._defined.get(definition, ())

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
        if (known := self._ancestors.get(id)) is not None:  # in one step, as another thread may clear them
            return known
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

    def apply(self, edits: Iterable[Edit]) -> View:
        """The view after these edits. No rule is checked, and an edit of a missing synset does nothing."""
        changes = Changes(self)
        for edit in edits:
            changes.apply(edit)
        return self.with_changes(changes.synsets)

    def with_synsets(self, *synsets: Synset) -> View:
        """The view with these records added or replaced, as they are: no link back is written."""
        return self.with_changes({synset.id: synset for synset in synsets})

    def with_changes(self, synsets: Mapping[str, Synset | None]) -> View:
        if not synsets:
            return self
        synsets = {id: synset and settled(synset) for id, synset in synsets.items()}
        senses, difference = dict(self._senses), self._difference
        defined: _Index = {}
        for id, new in synsets.items():
            old = self[id] if id in self else None
            self._index(senses, defined, id, old, new)
            difference ^= _fingerprint(old and settled(old)) ^ _fingerprint(new)
        all_defined = {**self._defined, **defined} if defined else self._defined
        return View(self.snapshot, {**self.changed, **synsets}, senses, difference, all_defined)

    def without_changes(self, ids: Iterable[str]) -> View:
        """The view with these synsets as they were installed."""
        installed = {id: self.snapshot.read(id) if id in self.snapshot.rows else None for id in ids}
        view = self.with_changes({id: synset for id, synset in installed.items() if id in self.changed})
        changed = dict(view.changed)
        for id in installed:
            changed.pop(id, None)
        return View(self.snapshot, changed, view._senses, view._difference, view._defined)

    def scratch(self) -> Scratch:
        return Scratch(self.snapshot, dict(self.changed), dict(self._senses), 0, dict(self._defined))

    def _index(
        self, senses: _Index, defined: _Index, id: str, old: Synset | None, new: Synset | None
    ) -> None:
        if new and (text := new.definition) and not (old and old.definition == text):
            defined[text] = (*defined.get(text, self.once_defined_as(text)), id)
        before, after = ({lemma_key(word) for word in s.members} if s else set() for s in (old, new))
        for key in before ^ after:
            ids = senses[key] if key in senses else self.words.synsets(key)
            senses[key] = (*ids, id) if key in after else tuple(other for other in ids if other != id)


class Scratch(View):
    """A private copy of a view that takes edits in place, so that a long run of them costs no copies."""

    changed: dict[str, Synset | None]
    _senses: _Index
    _defined: _Index

    def make(self, edit: Edit) -> None:
        changes = Changes(self, owner=self)
        changes.apply(edit)
        for id, new in changes.synsets.items():
            self._index(self._senses, self._defined, id, self[id] if id in self else None, new)
        self.changed.update(changes.synsets)
        self._ancestors.clear()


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
