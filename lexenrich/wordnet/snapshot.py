"""A whole wordnet packed so that it loads at once: a synset is decoded when it is first read."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

import msgspec

from lexenrich.cache import digest
from lexenrich.links import INVERSE, SENSE_INVERSE
from lexenrich.records import Lexicon, Synset, fold, lemma_key

_COMPLETED = {"hypernym", "hyponym", "instance_hypernym", "instance_hyponym", "in_manner", "manner_of"}
OFFSET_ID = re.compile(r"(?:(.+)-)?(\d{8})-([nvasr])")

encode_synset = msgspec.msgpack.Encoder().encode
_decode_synset = msgspec.msgpack.Decoder(Synset).decode
_SEPARATOR = "\t"


class Words(msgspec.Struct, frozen=True):
    """The lemmas of one language. Strings stand in for lists, which are far slower to load."""

    senses: dict[str, str]  # lemma key -> its synset ids, commonest first
    folded: list[str]  # sorted "folded form, lemma key", for search by prefix

    @classmethod
    def of(cls, senses: Mapping[str, Sequence[str]]) -> Words:
        joined = {key: _SEPARATOR.join(dict.fromkeys(ids)) for key, ids in senses.items()}
        return cls(joined, sorted(fold(key) + _SEPARATOR + key for key in joined))

    def synsets(self, key: str) -> list[str]:
        ids = self.senses.get(key)
        return ids.split(_SEPARATOR) if ids else []


class Snapshot(msgspec.Struct, dict=True):
    lexicon: Lexicon
    key: str  # a digest of the content
    ids: list[str]
    ilis: list[str]
    english_ids: str  # separated by tabs, and read only when someone names a synset by one
    pos: str  # a letter a synset
    records: list[msgspec.Raw]
    words: Words
    english_words: Words

    @classmethod
    def pack(
        cls,
        lexicon: Lexicon,
        synsets: Iterable[Synset],
        senses: Mapping[str, Sequence[str]] | None = None,
        english_senses: Mapping[str, Sequence[str]] | None = None,
    ) -> Snapshot:
        """`senses` gives each lemma key its synsets in sense order; by default, the order of `synsets`."""
        linked = _with_incoming(_with_inverses(synsets))
        records = [encode_synset(synset) for synset in linked]
        words = Words.of(senses or _senses((s.id, s.members) for s in linked))
        return cls(
            lexicon,
            digest(lexicon, b"".join(records), msgspec.msgpack.encode(words.senses)),
            [synset.id for synset in linked],
            [synset.ili or "" for synset in linked],
            _SEPARATOR.join(synset.english_id for synset in linked),
            "".join(synset.pos for synset in linked),
            [msgspec.Raw(record) for record in records],
            words,
            Words.of(english_senses or _senses((s.id, s.english) for s in linked)),
        )

    def __post_init__(self) -> None:
        self.read = lru_cache(maxsize=30_000)(self.decode)
        self.read_english = lru_cache(maxsize=30_000)(lambda id: self.read(id).in_english)
        self.senses = lru_cache(maxsize=50_000)(self._senses)

    def _senses(self, word: str, pos: str | None, english: bool) -> tuple[str, tuple[str, ...]]:
        key = lemma_key(word)
        ids = (self.english_words if english else self.words).synsets(key)
        if ids and pos:
            ids = [id for id in ids if self.pos[self.rows[id]] == pos]
        return key, tuple(ids)

    def decode(self, id: str) -> Synset:
        """`read` without remembering, for a pass over the whole wordnet."""
        return _decode_synset(self.records[self.rows[id]])

    @cached_property
    def rows(self) -> dict[str, int]:
        return dict(zip(self.ids, range(len(self.ids)), strict=True))

    @cached_property
    def by_ili(self) -> dict[str, str]:
        return {ili: id for ili, id in zip(self.ilis, self.ids, strict=True) if ili}

    @cached_property
    def repeated_ilis(self) -> dict[str, list[str]]:
        """Each ILI that several synsets claim, with those synsets."""
        others = defaultdict(list)
        for ili, id in zip(self.ilis, self.ids, strict=True):
            if ili and self.by_ili[ili] != id:
                others[ili].append(id)
        return {ili: [*ids, self.by_ili[ili]] for ili, ids in others.items()}

    @cached_property
    def by_english_id(self) -> dict[str, str]:
        pairs = zip(self.english_ids.split(_SEPARATOR), self.ids, strict=False)
        return {english: id for english, id in pairs if english}

    @cached_property
    def prefixes(self) -> list[str]:
        """What comes before the offset in its own ids, and then in the English ones: `omw-pt`, `omw-en`."""
        firsts = (
            next(filter(None, map(OFFSET_ID.fullmatch, ids)), None) for ids in (self.ids, self.by_english_id)
        )
        return [match[1] or "" for match in firsts if match]


def _senses(members: Iterable[tuple[str, tuple[str, ...]]]) -> dict[str, list[str]]:
    senses = defaultdict(list)
    for id, words in members:
        for word in words:
            senses[lemma_key(word)].append(id)
    return senses


def _with_inverses(synsets: Iterable[Synset]) -> list[Synset]:
    """Many files state only one direction of a link, and wn never derives the other."""
    by_id = {synset.id: synset for synset in synsets}
    incoming: dict[tuple[str, str], list[str]] = defaultdict(list)
    for synset in by_id.values():
        for kind in sorted(_COMPLETED & synset.links.keys()):
            for target in synset.links[kind]:
                incoming[target, INVERSE[kind]].append(synset.id)
    for (id, kind), sources in incoming.items():
        synset = by_id[id]
        merged = tuple(dict.fromkeys([*synset.linked(kind), *sources]))
        if merged != synset.linked(kind):
            by_id[id] = replace(synset, links={**synset.links, kind: merged})
    return list(by_id.values())


def _with_incoming(synsets: list[Synset]) -> list[Synset]:
    """A link with no inverse is noted at its target, so that an edit there can find it."""
    by_id = {synset.id: synset for synset in synsets}
    incoming: dict[str, dict[str, None]] = defaultdict(dict)
    for synset in synsets:
        for kind, target in synset.relations:
            if kind in _COMPLETED or target not in by_id:
                continue
            if synset.id not in by_id[target].linked(INVERSE.get(kind, "")):
                incoming[target][synset.id] = None
        for side in "sense_links", "english_links":
            for kind, lemma, target, other in getattr(synset, side):
                back = SENSE_INVERSE.get(kind), other, synset.id, lemma
                if target in by_id and back not in getattr(by_id[target], side):
                    incoming[target][synset.id] = None
    return [replace(s, incoming=tuple(incoming[s.id])) if s.id in incoming else s for s in synsets]
