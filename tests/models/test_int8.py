"""A model's int8 copy, against the model itself in float32."""

import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexenrich.cache import cache_folder
from lexenrich.errors import ModelError
from lexenrich.index.words import frequent_words
from lexenrich.languages.patterns import Prompt
from lexenrich.metrics import unit
from lexenrich.models.defaults import ENCODERS, MASKED_MODELS
from lexenrich.models.encoder import Encoder
from lexenrich.models.masked import MaskedLM

pytestmark = pytest.mark.models

ENGLISH = [
    Prompt(frame.format(word), ".")
    for word in ("tulip", "surgeon", "kettle", "treaty", "lizard", "storm")
    for frame in ("A {} is a kind of ", "The {}, also known as the ")
]
PORTUGUESE = [
    Prompt(frame.format(word), ".")
    for word in ("gato", "martelo", "médico", "navio", "dente", "vento")
    for frame in ("O {} é um tipo de ", "O {}, também chamado ")
]
TEXTS = ["dog", "kettle: a metal pot for boiling water", "to walk slowly", "ação", "so " * 200]


def pair(name, code):
    return (
        MaskedLM(name, "cpu", words=lambda: frequent_words(code), exact=x, cached=False)
        for x in (False, True)
    )


@pytest.fixture(scope="module")
def encoder():
    return Encoder(ENCODERS["en"], "cpu", cached=False)


@pytest.mark.parametrize(
    ("name", "code", "prompts", "floor"),
    [
        ("bert-base-uncased", "en", ENGLISH, 0.95),
        (MASKED_MODELS["en"], "en", ENGLISH, 0.9),
        (MASKED_MODELS["pt"], "pt", PORTUGUESE, 0.9),
    ],
)
def test_the_top_ten_survive_rounding(name, code, prompts, floor):
    copy, model = pair(name, code)
    assert (copy.engine.precision, model.engine.precision) == ("int8", "float32")
    pairs = zip(copy.top(prompts), model.top(prompts), strict=True)
    assert np.mean([len(dict(ours).keys() & dict(theirs).keys()) / 10 for ours, theirs in pairs]) >= floor

    # Past 64 tokens, most of ModernBERT's layers see only a window.
    long = [Prompt(" ".join(f"{p.before}thing." for p in prompts) + " " + prompts[0].before, ".", "coisa")]
    ours, theirs = (unit(x.word_vectors(long)[0, 0]) for x in (copy, model))
    assert ours @ theirs > 0.995


@pytest.mark.parametrize("name", ENCODERS.values())
def test_sentence_vectors_survive_rounding(name, monkeypatch):
    copy = Encoder(name, "cpu", cached=False)
    monkeypatch.setenv("LEXENRICH_PRECISION", "float32")
    model = Encoder(name, "cpu", cached=False)
    assert (copy.engine.precision, model.engine.precision) == ("int8", "float32")
    assert (copy.encode(TEXTS) * model.encode(TEXTS)).sum(1).min() > 0.99


@settings(derandomize=True, max_examples=15, deadline=None)
@given(st.lists(st.text("abc de", max_size=150), min_size=1, max_size=12))
def test_a_text_gets_the_same_vector_whatever_it_is_batched_with(encoder, texts):
    assert np.array_equal(encoder.encode(texts), np.concatenate([encoder.encode([text]) for text in texts]))


def test_a_kept_copy_runs_without_torch_and_reports_to_nobody(encoder, tmp_path):
    code = f"""
import sys
from lexenrich.models.encoder import Encoder
print(Encoder({ENCODERS["en"]!r}, "cpu", cached=False).encode(["dog"]).shape, "torch" in sys.modules)"""
    unset = ("ORT_DISABLE_TELEMETRY", "XDG_CACHE_HOME", "CI")
    environment = {key: x for key, x in os.environ.items() if key not in unset} | {"HOME": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True)
    assert done.stdout == "(1, 384) False\n", done.stderr
    assert not list(tmp_path.iterdir())  # with its telemetry on, ONNX Runtime leaves a device id here


def test_a_damaged_copy_is_made_again(tiny, tmp_path, monkeypatch):
    monkeypatch.setenv("LEXENRICH_CACHE", str(tmp_path / "cache"))
    folder = tiny(0)
    expected = MaskedLM(folder, "cpu", cached=False).log_probs(ENGLISH)
    files = sorted((cache_folder() / "models").iterdir())
    assert len(files) == 5
    for file in files:
        whole = file.read_bytes()
        file.unlink()
        file.write_bytes(whole[:-2000] + bytes(2000))
        assert np.array_equal(MaskedLM(folder, "cpu", cached=False).log_probs(ENGLISH), expected)
        assert file.read_bytes() == whole


def test_new_weights_in_the_same_folder_get_a_new_copy(tiny):
    first = MaskedLM(tiny(0), "cpu").log_probs(ENGLISH)
    copy, model = pair(tiny(1), "en")
    assert copy.engine.precision == "int8"
    assert np.abs(copy.log_probs(ENGLISH) - model.log_probs(ENGLISH)).max() < 0.05
    assert np.abs(copy.log_probs(ENGLISH) - first).max() > 0.5


def test_a_model_that_rounding_would_spoil_keeps_its_own_weights(tiny):
    from transformers import BertForMaskedLM

    folder = tiny(0)
    model = BertForMaskedLM.from_pretrained(folder).requires_grad_(False)
    model.bert.embeddings.word_embeddings.weight *= 1e-7  # too small for the copy's half-precision table
    model.bert.embeddings.position_embeddings.weight *= 1e-7
    model.bert.embeddings.token_type_embeddings.weight *= 0
    model.save_pretrained(folder)
    assert MaskedLM(folder, "cpu").engine.precision != "int8"


def test_an_unknown_precision_is_named(monkeypatch):
    monkeypatch.setenv("LEXENRICH_PRECISION", "double")
    with pytest.raises(ModelError, match="Choose one of int8, bfloat16, float32"):
        Encoder(ENCODERS["en"])
