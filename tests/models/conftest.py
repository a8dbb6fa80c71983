import pytest


@pytest.fixture
def tiny(tmp_path):
    """Saves a small BERT with random weights, and gives its folder."""
    import torch
    from transformers import AutoTokenizer, BertConfig, BertForMaskedLM

    def save(seed):
        torch.manual_seed(seed)
        config = BertConfig(hidden_size=64, intermediate_size=64, num_hidden_layers=2, num_attention_heads=2)
        BertForMaskedLM(config).save_pretrained(tmp_path / "tiny")
        AutoTokenizer.from_pretrained("bert-base-uncased").save_pretrained(tmp_path / "tiny")
        return str(tmp_path / "tiny")

    return save
