"""The models used unless told otherwise, by language. docs/benchmarks.md has the comparison."""

MASKED_MODELS = {"en": "answerdotai/ModernBERT-base", "pt": "xlm-roberta-base"}
ENCODERS = {
    "en": "sentence-transformers/all-MiniLM-L6-v2",
    "pt": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}
