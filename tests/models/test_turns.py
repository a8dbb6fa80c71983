"""Threads take turns with the index, and overlap while the masked LM runs."""

import gc
from concurrent.futures import ThreadPoolExecutor

import pytest

from lexenrich.index.turns import Turns
from lexenrich.index.words import frequent_words
from lexenrich.languages.patterns import Prompt
from lexenrich.models.defaults import ENCODERS, MASKED_MODELS
from lexenrich.models.encoder import Encoder
from lexenrich.models.int8 import running
from lexenrich.models.masked import MaskedLM
from lexenrich.models.threads import while_waiting


def is_free(turns):
    def try_it():
        if free := turns._lock.acquire(blocking=False):
            turns._lock.release()
        return free

    with ThreadPoolExecutor(1) as other:
        return other.submit(try_it).result()


def test_a_turn_is_given_up_only_while_waiting_however_deep_it_is_nested():
    turns = Turns()
    with turns.take(), turns.take():
        assert not is_free(turns)
        with while_waiting.get()():
            assert is_free(turns)
        assert not is_free(turns)
    with while_waiting.get()():
        pass
    assert is_free(turns) and gc.isenabled()


def test_a_model_that_fails_leaves_the_turn_to_others():
    turns = Turns()
    with pytest.raises(MemoryError), turns.take(), while_waiting.get()():
        raise MemoryError
    assert is_free(turns) and gc.isenabled()
    with turns.take_when_idle():
        assert not is_free(turns)


@pytest.mark.models
def test_others_have_turns_while_the_masked_model_runs_and_not_while_an_encoder_does(monkeypatch):
    model = MaskedLM(MASKED_MODELS["en"], "cpu", words=lambda: frequent_words("en"), cached=False)
    encoder, turns, seen = Encoder(ENCODERS["en"], "cpu", cached=False), Turns(), []
    layout = running.layout
    monkeypatch.setattr(running, "layout", lambda *x: seen.append(is_free(turns)) or layout(*x))
    with turns.take():
        model.log_probs([Prompt("A dog is a kind of ", ".")])
        encoder.encode(["dog"])
    assert seen == [True, False]
