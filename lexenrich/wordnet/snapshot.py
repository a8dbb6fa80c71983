"""A whole wordnet packed so that it loads at once: a synset is decoded when it is first read."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

import msgspec

from lexenrich.cache import digest
from lexenrich.records import Lexicon, Synset, fold, lemma_key

FORMAT = 2
INVERSE = {"hypernym": "hyponym", "instance_hypernym": "instance_hyponym", "in_manner": "manner_of"}
INVERSE |= {back: forth for forth, back in INVERSE.items()}

encode_synset = msgspec.msgpack.Encoder().encode
_decode_synset = msgspec.msgpack.Decoder(Synset).decode
_SEPARATOR = "\t"


class Words(msgspec.Struct, frozen=True):
    """The lemmas of one language. Strings stand in for lists, which are far slower to load."""

    senses: dict[str, str]  # lemma key -> its synset ids, commonest first
    folded: list[str]  # sorted "folded form, lemma key", for search by prefix

    @classmethod
    def of(cls, senses: Mapping[str, Sequence[str]]) -> "Words":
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
    ) -> "Snapshot":
        """`senses` gives each lemma key its synsets in sense order; by default, the order of `synsets`."""
        linked = _with_inverses(synsets)
        records = [encode_synset(synset) for synset in linked]
        words = Words.of(senses or _senses((s.id, s.members) for s in linked))
        return cls(
            lexicon,
            digest(lexicon, b"".join(records), msgspec.msgpack.encode(words.senses)),
            [synset.id for synset in linked],
            [synset.ili or "" for synset in linked],
            "".join(synset.pos for synset in linked),
            [msgspec.Raw(record) for record in records],
            words,
            Words.of(english_senses or _senses((s.id, s.english) for s in linked)),
        )

    def __post_init__(self) -> None:
        self.read = lru_cache(maxsize=150_000)(self.decode)
        self.read_english = lru_cache(maxsize=100_000)(lambda id: self.read(id).in_english)
        self.senses = lru_cache(maxsize=200_000)(self._senses)

    def _senses(self, word: str, pos: str | None, english: bool) -> tuple[str, tuple[str, ...]]:
        key = lemma_key(word)
        ids = (self.english_words if english else self.words).synsets(key)
        return key, tuple(id for id in ids if pos is None or self.pos[self.rows[id]] == pos)

    def decode(self, id: str) -> Synset:
        """`read` without remembering, for a pass over the whole wordnet."""
        return _decode_synset(self.records[self.rows[id]])

    @cached_property
    def rows(self) -> dict[str, int]:
        return dict(zip(self.ids, range(len(self.ids)), strict=True))

    @cached_property
    def by_ili(self) -> dict[str, str]:
        return {ili: id for ili, id in zip(self.ilis, self.ids, strict=True) if ili}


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
        for kind in sorted(INVERSE.keys() & synset.links.keys()):
            for target in synset.links[kind]:
                incoming[target, INVERSE[kind]].append(synset.id)
    for (id, kind), sources in incoming.items():
        synset = by_id[id]
        merged = tuple(dict.fromkeys([*synset.linked(kind), *sources]))
        if merged != synset.linked(kind):
            by_id[id] = replace(synset, links={**synset.links, kind: merged})
    return list(by_id.values())
