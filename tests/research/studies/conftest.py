import random
import string
from itertools import product

import pytest

HEADER = "WORD1 WORD2 POS TYPE AVG_SCORE AVG_SCORE_0_10 STD SCORES..\n"


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    """A BERT of two layers with random weights, which spells every word letter by letter."""
    import torch
    from transformers import BertConfig, BertForMaskedLM, BertTokenizer

    folder = tmp_path_factory.mktemp("tiny-bert")
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", ".", ",", "##ly", *string.ascii_lowercase]
    pieces += [f"##{letter}" for letter in string.ascii_lowercase]
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(pieces),
        hidden_size=16,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=16,
    )
    BertForMaskedLM(config).save_pretrained(folder)
    BertTokenizer({piece: at for at, piece in enumerate(pieces)}).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="session")
def invented(tmp_path_factory):
    """A HyperLex folder and a corpus, of invented words. Each hyponym ends in "o", each hypernym in "u".

    It has 40 pairs of each part of speech: 24 to train on, 4 to validate and 12 to test.
    """
    folder, rng = tmp_path_factory.mktemp("hyperlex"), random.Random(0)
    stems = ["".join(letters) for letters in product("bdfg", "aeiou", "kmpz")]
    rows = [
        f"{stem}o {stem}u {'VN'[at % 2]} hyp-1 3.0 {rng.uniform(5, 10):.2f} 1.0 3 3\n"
        for at, stem in enumerate(stems)
    ]
    (folder / "hyperlex-all.txt").write_text(HEADER + "".join(rows))
    for part, own in {"training": rows[:48], "dev": rows[48:56], "test": rows[56:]}.items():
        (folder / f"hyperlex_{part}_all_lexical.txt").write_text(HEADER + "".join(own))
    fillers = ["red", "cold", "tall", "wet", "odd"]
    corpus = folder / "corpus.text"
    corpus.write_text(
        "".join(f"So {x} {stem}{end} now.\n" for stem in stems for end in "ou" for x in fillers)
    )
    return folder, corpus
