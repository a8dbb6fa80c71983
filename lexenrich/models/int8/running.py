"""Runs a model's int8 copy, each core on its own share of the texts."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

import msgspec
import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from lexenrich.models.protocol import Text
from lexenrich.models.threads import thread_count

_SHARE = 256  # tokens in one run: more no longer fit the core's own cache


class Facts(msgspec.Struct):
    layers: int
    width: int
    heads: int
    mask: int
    unknown: int
    rows: list[int]


class Int8Engine:
    """`body` and `head` are ONNX graphs, and `vectors` holds each token's input vector in float16."""

    precision = "int8"

    def __init__(
        self, facts: Facts, tokenizer: Tokenizer, body: bytes, head: bytes, vectors: bytes | memoryview
    ) -> None:
        self.layers, self.width, self._heads = facts.layers, facts.width, facts.heads
        self.mask, self.unknown, self.rows = facts.mask, facts.unknown, np.array(facts.rows)
        self.tokenizer = tokenizer
        self._vectors = np.frombuffer(vectors, np.float16).reshape(-1, self.width)
        self._body, self._head = _session(body), _session(head) if head else None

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

        shares = np.array_split(states, min(thread_count(), -(-len(states) // 6)))
        return np.concatenate(_side_by_side(run, shares))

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


def _side_by_side[S, T](run: Callable[[S], T], shares: Sequence[S]) -> list[T]:
    """Threads that split one product would wait for each other at every step, and so for the UI's core."""
    with ThreadPoolExecutor(thread_count()) as threads:
        return list(threads.map(run, shares))


def _shares(lengths: Sequence[int]) -> list[list[int]]:
    """Texts of like length, in runs of like size, as many for one core as for another."""
    order = np.argsort(lengths, kind="stable")[::-1]
    counts = np.array(lengths, int)[order]
    runs = thread_count() * -(-counts.sum() // (thread_count() * _SHARE))
    owners = (counts.cumsum() - counts / 2) * runs // max(counts.sum(), 1)
    return [share.tolist() for share in np.split(order, np.flatnonzero(np.diff(owners)) + 1) if len(share)]


def _session(graph: bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # no two runs have the same shapes
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
