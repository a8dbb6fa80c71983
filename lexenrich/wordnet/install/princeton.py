"""Reads a database in Princeton's format, which is also NLTK's, through nltk."""

import io
import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from typing import IO, Any

from nltk.corpus.reader.wordnet import VERB_FRAME_STRINGS, WordNetCorpusReader, WordNetError
from nltk.data import PathPointer, SeekableUnicodeStreamReader

from lexenrich.errors import InputError
from lexenrich.records import Progress
from lexenrich.wordnet.install.lmf_reader import Tree
from lexenrich.wordnet.lexfiles import LEXFILES
from lexenrich.wordnet.lmf.markup import legal_id
from lexenrich.wordnet.unpack import Folder, check_size

_RELATIONS = {
    "@": "hypernym", "~": "hyponym", "@i": "instance_hypernym", "~i": "instance_hyponym",
    "#m": "holo_member", "#s": "holo_substance", "#p": "holo_part",
    "%m": "mero_member", "%s": "mero_substance", "%p": "mero_part",
    ";c": "domain_topic", "-c": "has_domain_topic", ";r": "domain_region", "-r": "has_domain_region",
    ";u": "exemplifies", "-u": "is_exemplified_by", "=": "attribute", "*": "entails", ">": "causes",
    "^": "also", "$": "similar", "&": "similar",
    "!": "antonym", "+": "derivation", "\\": "pertainym", "<": "participle",
}  # fmt: skip
_BETWEEN_SENSES = {"!", "+", "\\", "<", "^", "$", "&", ";c", "-c", ";r", "-r", ";u", "-u"}
_ONLY_SENSES = {"+", "\\", "<"}


class _File(PathPointer):
    """Gives nltk the files of a folder or a zip alike, held in memory because it seeks for every synset."""

    def __init__(self, path: Folder) -> None:
        self._path = path

    def join(self, fileid: str) -> _File:
        return _File(self._path / fileid)

    def file_size(self) -> int:
        return len(self.read())

    def open(self, encoding: str | None = None) -> IO[bytes]:
        return io.BytesIO(self.read())

    def read(self) -> bytes:
        name = self._path.name
        if self._path.exists():
            with self._path.open("rb") as file:
                check_size(self._path, file.seek(0, io.SEEK_END))
            return self._path.read_bytes().replace(b"\r\n", b"\n")  # offsets count a line end as one byte
        if name == "lexnames":  # Princeton's download of the database alone has none
            return "".join(f"{n} {lexfile} 0\n" for n, lexfile in enumerate(LEXFILES)).encode()
        if name.startswith(("data.", "index.")):
            raise InputError(f"{self._path} is missing from the database. Unpack or copy it again.")
        return b""


class _Reader(WordNetCorpusReader):
    def open(self, file: str) -> Any:
        return SeekableUnicodeStreamReader(self.root.join(file).open(), "utf-8")

    def map_wn(self, version: str = "wordnet") -> None:
        """nltk would look for its own copy of WordNet 3.0, to map other languages to this one."""


def read_database(folder: Folder, progress: Progress) -> Tree:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _Converter(_Reader(_File(folder), None), folder, progress).lexicon()
    except (
        WordNetError,
        ValueError,
        LookupError,
        AttributeError,
        AssertionError,
        StopIteration,
        RuntimeError,
    ) as error:
        cause = " ".join(str(error).split())[:80]
        raise InputError(
            f"{folder} is cut off or is not a whole Princeton database ({cause}). Unpack or copy it again."
        ) from error


class _Converter:
    def __init__(self, reader: _Reader, folder: Folder, progress: Progress) -> None:
        self._reader, self._progress = reader, progress
        self._version = reader.get_version() or "0"
        self._id = "pwn" + re.sub(r"\D", "", self._version)
        counts = _File(folder / "cntlist.rev").read().decode().splitlines()
        self._counts = {line.split()[0]: int(line.split()[-1]) for line in counts if line.strip()}
        self._entries: dict[tuple[str, str], list[Tree]] = defaultdict(list)
        self._frames: set[int] = set()

    def lexicon(self) -> Tree:
        synsets = []
        for synset in self._reader.all_eng_synsets():
            synsets.append(self._synset(synset))
            if len(synsets) % 1000 == 1:
                self._progress("Reading the database", len(synsets), 0)
        self._check_whole({synset["id"] for synset in synsets})
        return {
            "id": self._id,
            "version": self._version,
            "label": f"WordNet {self._version}, from its database files",
            "language": "en",
            "email": "",
            "license": "See the head of the database's data files",
            "entries": list(self._written_entries()),
            "synsets": synsets,
            "frames": [
                {"id": f"frame-{n}", "subcategorizationFrame": _frame(n)} for n in sorted(self._frames)
            ],
        }

    def _check_whole(self, ids: set[str]) -> None:
        """A data file cut at the end of a line parses well, and only its index shows the loss."""
        for offsets_by_pos in self._reader._lemma_pos_offset_map.values():
            for pos, offsets in offsets_by_pos.items():
                for offset in offsets:
                    if self._synset_id(pos, offset) not in ids:
                        raise LookupError(f"no synset {offset:08}-{pos}")

    def _synset_id(self, pos: str, offset: int) -> str:
        return f"{self._id}-{offset:08}-{pos.replace('s', 'a')}"

    def _sense_id(self, lemma: Any) -> str:
        synset = lemma.synset()
        return legal_id(f"{self._id}-{lemma.name()}-{synset.offset():08}-{synset.pos().replace('s', 'a')}")

    def _synset(self, synset: Any) -> Tree:
        id = self._synset_id(synset.pos(), synset.offset())
        lemmas = {lemma.name(): lemma for lemma in synset.lemmas()}.values()
        for lemma in lemmas:
            self._entries[lemma.name(), id[-1]].append(self._sense(lemma, id))
        return {
            "id": id,
            "ili": "",
            "partOfSpeech": synset.pos(),
            "lexfile": synset.lexname(),
            "members": [self._sense_id(lemma) for lemma in lemmas],
            "definitions": [{"text": synset.definition()}] if synset.definition() else [],
            "examples": [{"text": example} for example in synset.examples()],
            "relations": [
                {"relType": kind, "target": self._synset_id(*target)}
                for symbol, kind in _RELATIONS.items()
                if symbol in synset._pointers and symbol not in _ONLY_SENSES
                for target in sorted(synset._pointers[symbol])
            ],
        }

    def _sense(self, lemma: Any, synset: str) -> Tree:
        offsets = self._reader._lemma_pos_offset_map[lemma.name().lower()][synset[-1]]
        self._frames.update(lemma.frame_ids())
        return {
            "id": self._sense_id(lemma),
            "synset": synset,
            "n": offsets.index(lemma.synset().offset()) + 1,
            "meta": {"identifier": lemma.key()},
            "adjposition": (lemma.syntactic_marker() or "").strip("()"),
            "subcat": [f"frame-{n}" for n in sorted(set(lemma.frame_ids()))],
            "counts": [{"value": count}] if (count := self._counts.get(lemma.key())) else [],
            "relations": [
                {"relType": _RELATIONS[symbol], "target": self._sense_id(target)}
                for name, symbol in lemma.synset()._lemma_pointers
                if name == lemma.name() and symbol in _BETWEEN_SENSES
                for target in lemma._related(symbol)
            ],
        }

    def _written_entries(self) -> Iterator[Tree]:
        irregular = defaultdict(list)
        for pos in "nvar":
            for form, lemmas in self._reader._exception_map[pos].items():
                for lemma in set(lemmas) - {form}:
                    irregular[lemma, pos].append({"writtenForm": form.replace("_", " ")})
        for (lemma, pos), senses in self._entries.items():
            yield {
                "id": legal_id(f"{self._id}-{lemma}-{pos}"),
                "lemma": {"writtenForm": lemma.replace("_", " "), "partOfSpeech": pos},
                "forms": irregular.get((lemma, pos), []),
                "senses": sorted(senses, key=lambda sense: sense["n"]),
            }


def _frame(number: int) -> str:
    return str(VERB_FRAME_STRINGS[number]).replace("%sing", "----ing").replace("%s", "----s")
