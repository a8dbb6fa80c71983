"""Work that would hold up the keys is done in another process, with the same results."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from tokenizers import Tokenizer, models, pre_tokenizers

from lexenrich.errors import ModelError
from lexenrich.models import tokenizing
from lexenrich.models.keys import lowest_precision
from lexenrich.models.worker import run_aside


def in_thread(function, *arguments):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(function, *arguments).result()


def test_only_a_background_thread_hands_its_work_over():
    assert run_aside(os.getpid) == os.getpid() != in_thread(run_aside, os.getpid)
    assert in_thread(run_aside, os.write, 1, b"noise") == 5


def test_an_error_or_a_death_over_there_is_one_line_here(monkeypatch):
    monkeypatch.setenv("LEXENRICH_PRECISION", "double")
    with pytest.raises(ModelError, match="LEXENRICH_PRECISION is 'double'"):
        in_thread(run_aside, lowest_precision)
    with pytest.raises(ModelError, match="ended early"):
        in_thread(run_aside, os._exit, 1)


def test_a_large_tokenizer_opened_in_the_background_gives_the_same_tokens(monkeypatch):
    here = Tokenizer(models.WordLevel({"?": 0, "o": 1, "cão": 2}, "?"))
    here.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    here.add_special_tokens(["<mask>"])
    monkeypatch.setattr(tokenizing, "_SLOW_TO_LOAD", 10)
    monkeypatch.setattr(Tokenizer, "from_buffer", None)  # in this process alone
    there = in_thread(tokenizing.open_tokenizer, here.to_str().encode())
    (tokens,) = there.encode_batch(["o cão <mask>"])
    assert (tokens.ids, tokens.offsets) == ([1, 2, 3], [(0, 1), (2, 5), (6, 12)])
    there.encode_special_tokens = True
    there._worker.close()
    assert (there.encode("cão <mask>").ids, there.decode_batch([[1, 2]])) == ([2, 0], ["o cão"])
