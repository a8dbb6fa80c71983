"""The models and indexes that ranking needs, each loaded when it is first used."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from lexenrich.cache import digest, folder_stamp
from lexenrich.errors import InputError
from lexenrich.index.corpus import Corpus, read_sentences
from lexenrich.index.synsets import SynsetIndex
from lexenrich.index.vocabulary import Vocabulary, frequent_words
from lexenrich.languages import supported_code
from lexenrich.languages.patterns import Prompt, load_patterns
from lexenrich.models.defaults import ENCODERS, MASKED_MODELS
from lexenrich.models.encoder import Encoder
from lexenrich.models.engines import lowest_precision
from lexenrich.models.masked import MaskedLM
from lexenrich.sources.cloze import Cloze
from lexenrich.suggestions import Settings
from lexenrich.wordnet.view import View


class Resources:
    def __init__(self, base: View, settings: Settings) -> None:
        self.base, self.settings = base, settings
        self.code = supported_code(base.language)
        self.model_name = settings.model or MASKED_MODELS[self.code]
        self.patterns = load_patterns(self.code, settings.patterns, settings.disabled)

    @cached_property
    def key(self) -> str:
        """Everything here that a ranked list depends on. Finding it loads no model."""
        corpus = self.corpus.key if self.corpus else None
        return digest(
            self.model_name,
            folder_stamp(self.model_name),
            self.settings.layer,
            self.patterns,
            corpus,
            lowest_precision(),
        )

    @cached_property
    def cloze(self) -> Cloze:
        model = MaskedLM(self.model_name, self.settings.device, words=lambda: frequent_words(self.code))
        if (self.settings.layer or 0) >= model.layers:
            raise InputError(
                f"{model.name} has no layer {self.settings.layer}. Choose 0 to {model.layers - 1}."
            )
        return Cloze(model, self.patterns)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.code, Encoder(ENCODERS[self.code], self.settings.device))

    @cached_property
    def index(self) -> SynsetIndex:
        if self.base.lexicon.pivot:
            return SynsetIndex(self.base, Encoder(ENCODERS["en"], self.settings.device))
        return SynsetIndex(self.base, self.vocabulary.encoder)

    @cached_property
    def corpus(self) -> Corpus | None:
        return Corpus(read_sentences(self.settings.corpus)) if self.settings.corpus else None

    def embed(self, prompts: Sequence[Prompt]) -> np.ndarray:
        """Contextual vectors: the small encoder's, unless a layer of the masked LM was chosen."""
        if self.settings.layer is None:
            return self.vocabulary.encoder.in_context(prompts)
        return self.cloze.model.word_vectors(prompts, [self.settings.layer])[:, 0]
