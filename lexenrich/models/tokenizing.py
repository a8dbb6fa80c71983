"""Opens a tokenizer without holding up the main thread."""

import threading
from functools import partial
from typing import Any, NamedTuple, cast

from tokenizers import Encoding, Tokenizer

from lexenrich.models.worker import Worker, in_background

_SLOW_TO_LOAD = 4_000_000  # bytes; a multilingual tokenizer has 9 million, and takes over a second
_loaded: Tokenizer  # in a worker


def open_tokenizer(description: bytes) -> Tokenizer:
    if len(description) > _SLOW_TO_LOAD and in_background():
        return cast(Tokenizer, _WorkerTokenizer(description))
    return Tokenizer.from_buffer(description)


class _Tokens(NamedTuple):
    """The parts of an `Encoding` that are used."""

    ids: list[int]
    offsets: list[tuple[int, int]]


class _WorkerTokenizer:
    """Has a `Tokenizer`'s methods, and passes each call to one that lives in another process."""

    def __init__(self, description: bytes) -> None:
        self.encode_special_tokens = False
        self._description, self._lock = description, threading.Lock()
        self._worker = self._start()

    def __getattr__(self, method: str) -> Any:
        if not callable(getattr(Tokenizer, method)):
            raise AttributeError(method)
        return partial(self._call, method)

    def _call(self, method: str, *arguments: Any, **options: Any) -> Any:
        with self._lock:
            if not self._worker.usable:
                self._worker = self._start()
            return self._worker.call(_call_loaded, self.encode_special_tokens, method, arguments, options)

    def _start(self) -> Worker:
        worker = Worker()
        worker.call(_load, self._description)
        return worker


def _load(description: bytes) -> None:
    global _loaded
    _loaded = Tokenizer.from_buffer(description)


def _call_loaded(encode_special_tokens: bool, method: str, arguments: tuple, options: dict) -> Any:
    _loaded.encode_special_tokens = encode_special_tokens
    result = getattr(_loaded, method)(*arguments, **options)
    return list(map(_light, result)) if isinstance(result, list) else _light(result)


def _light(value: Any) -> Any:
    return _Tokens(value.ids, value.offsets) if isinstance(value, Encoding) else value
