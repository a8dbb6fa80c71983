"""The models used unless told otherwise, by language."""

MASKED_MODELS = {"en": "answerdotai/ModernBERT-base", "pt": "xlm-roberta-base"}
ENCODERS = {
    "en": "sentence-transformers/all-MiniLM-L6-v2",
    "pt": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}

# The shipped rankers were fitted on the outputs of these commits, so a later upload must not replace them.
REVISIONS = {
    MASKED_MODELS["en"]: "8949b909ec900327062f0ebf497f51aef5e6f0c8",
    MASKED_MODELS["pt"]: "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
    ENCODERS["en"]: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    ENCODERS["pt"]: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}
