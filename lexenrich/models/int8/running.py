"""Runs a model's int8 copy, each core on its own share of the texts."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import Any, NamedTuple, TypeVar

import joblib
import msgspec
import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from lexenrich import cache
from lexenrich.models.protocol import Text

S = TypeVar("S")
T = TypeVar("T")

_FORMAT = 1  # raise it when the graphs change
_SHARE = 256  # tokens in one run: more no longer fit the core's own cache
_CORES = min(joblib.cpu_count(), 8)


class Facts(msgspec.Struct):
    key: str
    layers: int
    width: int
    heads: int
    tokenizer: str
    mask: int
    unknown: int
    rows: list[int]


class Copy(NamedTuple):
    """A file for each part. Few of the input vectors are ever used, so they are mapped and not read."""

    facts: bytes
    body: bytes
    head: bytes  # empty for an encoder
    vectors: bytes | memoryview

    @classmethod
    def load(cls, stamp: str) -> "Copy | None":
        *read, mapped = cls._files(stamp)
        parts: list[Any] = [*map(cache.load, read), cache.mapped(mapped)]
        return None if None in parts else cls(*parts)

    def save(self, stamp: str) -> None:
        for file, part in zip(self._files(stamp), self, strict=True):
            cache.save(file, part)

    @classmethod
    def _files(cls, stamp: str) -> list[str]:
        return [f"models/{stamp}-{_FORMAT}.{part}" for part in cls._fields]


class Int8Engine:
    precision = "int8"

    def __init__(self, copy: Copy) -> None:
        facts = msgspec.msgpack.decode(copy.facts, type=Facts)
        self.key = cache.digest(_FORMAT, facts.key)
        self.layers, self.width, self._heads = facts.layers, facts.width, facts.heads
        self.mask, self.unknown, self.rows = facts.mask, facts.unknown, np.array(facts.rows)
        self.tokenizer = Tokenizer.from_str(facts.tokenizer)
        self._vectors = np.frombuffer(copy.vectors, np.float16).reshape(-1, self.width)
        self._body, self._head = _session(copy.body), _session(copy.head) if copy.head else None

    def states(self, texts: Sequence[Text], wanted: Sequence[range]) -> list[np.ndarray]:
        def run(share: list[int]) -> list[np.ndarray]:
            inputs = layout([len(texts[i]) for i in share], [wanted[i] for i in share], self._heads)
            inputs["vectors"] = self._vectors[list(chain.from_iterable(texts[i] for i in share))]
            cuts = np.cumsum([len(wanted[i]) for i in share[:-1]], dtype=int)
            return np.split(self._body.run(None, inputs)[0], cuts)

        shares = _shares([len(text) for text in texts])
        found = dict(zip(chain(*shares), chain(*_side_by_side(run, shares)), strict=True))
        return [found[i] for i in range(len(texts))]

    def log_probs(self, states: np.ndarray) -> np.ndarray:
        def run(share: np.ndarray) -> np.ndarray:
            assert self._head
            return self._head.run(None, {"states": share})[0]

        return np.concatenate(_side_by_side(run, np.array_split(states, min(_CORES, -(-len(states) // 6)))))

    def input_vectors(self, ids: Sequence[int]) -> np.ndarray:
        return self._vectors[list(ids)].astype(np.float32)


def layout(lengths: Sequence[int], wanted: Sequence[range], heads: int) -> dict[str, np.ndarray]:
    """Indices between texts laid end to end, with a row for each head, and attention's padded grid."""
    counts = np.array(lengths)
    starts, places, head = counts.cumsum() - counts, np.arange(-(-max(lengths) // 8) * 8), np.arange(heads)
    owner = np.repeat(np.arange(len(counts)), counts)
    positions = np.arange(len(owner)) - starts[owner]
    grid = starts[:, None] + np.minimum(places, counts[:, None] - 1)
    queries = grid[:, None] * 3 * heads + head[:, None]
    return {
        "positions": positions,
        "queries": queries,
        "keys": queries + heads,
        "values": queries + 2 * heads,
        "padding": np.where(places < counts[:, None], np.float32(0), np.float32(-1e9))[:, None, None],
        "tokens": (owner[:, None] * heads + head) * len(places) + positions[:, None],
        "wanted": np.concatenate([start + np.array(own) for start, own in zip(starts, wanted, strict=True)]),
    }


def _side_by_side(run: Callable[[S], T], shares: Sequence[S]) -> list[T]:
    """Threads that split one product would wait for each other at every step, and so for the UI's core."""
    with ThreadPoolExecutor(_CORES) as threads:
        return list(threads.map(run, shares))


def _shares(lengths: Sequence[int]) -> list[list[int]]:
    """Texts of like length, in runs of like size, as many for one core as for another."""
    order = np.argsort(lengths, kind="stable")[::-1]
    counts = np.array(lengths, int)[order]
    runs = _CORES * -(-counts.sum() // (_CORES * _SHARE))
    owners = (counts.cumsum() - counts / 2) * runs // max(counts.sum(), 1)
    return [share.tolist() for share in np.split(order, np.flatnonzero(np.diff(owners)) + 1) if len(share)]


def _session(graph: bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # no two runs have the same shapes
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
