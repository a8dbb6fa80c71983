"""The engine's short cuts, against transformers' own plain forward pass."""

import math

import numpy as np
import pytest

from lexenrich.errors import ModelError
from lexenrich.languages.patterns import Prompt

pytestmark = pytest.mark.models

PROMPTS = [
    Prompt("A poodle is a kind of ", "."),
    Prompt("The opposite of hot is ", "."),
    Prompt("To whisper is to ", " quietly, so that nobody else in the room can hear."),
]


@pytest.fixture(
    scope="module", params=["bert-base-uncased", "answerdotai/ModernBERT-base", "xlm-roberta-base"]
)
def both(request):
    import torch
    from transformers import AutoModelForMaskedLM

    from lexenrich.models.masked import MaskedLM

    ours = MaskedLM(request.param, "cpu", exact=True)
    plain = AutoModelForMaskedLM.from_pretrained(request.param).eval()

    def reference(ids, at):
        with torch.inference_mode():
            return plain(input_ids=torch.tensor([ids])).logits[0, at].log_softmax(-1).numpy()

    return ours, reference


def test_packed_prompts_score_as_each_would_alone(both):
    ours, reference = both
    for span, found in zip(ours.locate(PROMPTS), ours.log_probs(PROMPTS), strict=True):
        masked = ours.masked(span, 1)
        assert np.abs(found - reference(masked.ids, masked.start)).max() < 0.01


def test_a_phrase_is_scored_by_the_chain_rule(both):
    ours, reference = both
    prompt = Prompt("A poodle is a ", ".", "domesticated carnivore")
    ids, start, end = ours.locate([prompt])[0]
    assert ours.tokenizer.decode(ids[start:end]).strip() == "domesticated carnivore"
    mask = ours.engine.mask
    expected = sum(
        reference([*ids[:i], *[mask] * (end - i), *ids[end:]], i)[ids[i]] for i in range(start, end)
    )
    assert math.isclose(ours.score([prompt])[0], expected, abs_tol=0.02)


def test_a_mask_token_in_a_word_stays_text(both):
    ours, _ = both
    span = ours.locate([Prompt(f"A {ours.tokenizer.id_to_token(ours.engine.mask)} is a ", ".")])[0]
    assert ours.masked(span, 1).ids.count(ours.engine.mask) == 1


def test_a_very_long_prompt_keeps_its_blank(both):
    ours, _ = both
    ids, start, end = ours.locate([Prompt("so " * 900, " so" * 900, "dog")])[0]
    assert len(ids) == 128
    assert ours.tokenizer.decode(ids[start:end]).strip() == "dog"


def test_a_cached_prompt_gives_the_same_answer_without_running_the_model(monkeypatch):
    from lexenrich.models.masked import MaskedLM

    first = MaskedLM("bert-base-uncased").log_probs(PROMPTS)
    again = MaskedLM("bert-base-uncased")
    monkeypatch.setattr(again, "states", None)
    assert np.array_equal(again.log_probs(PROMPTS), first)


def test_bfloat16_keeps_the_top_ten(monkeypatch):
    import torch

    from lexenrich.models.masked import MaskedLM

    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"amx_bf16": True})
    monkeypatch.setenv("LEXENRICH_PRECISION", "bfloat16")
    reduced, full = MaskedLM("bert-base-uncased", "cpu"), MaskedLM("bert-base-uncased", exact=True)
    assert reduced.engine.precision == "bfloat16"
    for ours, theirs in zip(reduced.top(PROMPTS), full.top(PROMPTS), strict=True):
        assert len(dict(ours).keys() & dict(theirs).keys()) >= 9


def test_a_multilingual_model_keeps_only_the_rows_of_the_language():
    from lexenrich.index.words import frequent_words
    from lexenrich.models.masked import MaskedLM

    model = MaskedLM("xlm-roberta-base", words=lambda: frequent_words("pt"))
    assert len(model.rows) < 30_000
    assert {"cão", "frio"} & set(model.vocabulary)


def test_a_model_of_another_design_works_from_a_folder(tmp_path):
    import torch
    from transformers import AutoTokenizer, ElectraConfig, ElectraForMaskedLM

    from lexenrich.models.masked import MaskedLM

    torch.manual_seed(0)
    plain = ElectraForMaskedLM(ElectraConfig(embedding_size=16, hidden_size=32, num_hidden_layers=1)).eval()
    plain.save_pretrained(tmp_path)
    tokenizer = AutoTokenizer.from_pretrained("bert-base-uncased")
    tokenizer.save_pretrained(tmp_path)
    expected = plain(**tokenizer("The opposite of hot is [MASK].", return_tensors="pt")).logits[0, 6]
    found = MaskedLM(str(tmp_path)).log_probs(PROMPTS)[1]
    assert np.allclose(found, expected.log_softmax(-1).detach(), atol=0.02)


@pytest.mark.parametrize(
    ("name", "device", "message"),
    [
        ("sentence-transformers/all-MiniLM-L6-v2", None, "not a masked language model"),
        ("/no/such/folder", None, "cannot be loaded"),
        ("bert-base-uncased", "abacus", "Use the CPU"),
    ],
)
def test_an_unusable_model_gets_one_line_with_the_remedy(name, device, message):
    from lexenrich.models.masked import MaskedLM

    with pytest.raises(ModelError, match=message) as error:
        MaskedLM(name, device)
    assert "\n" not in str(error.value)
