"""The models, indexes and references that evidence comes from, each loaded when it is first used."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from lexenrich import references
from lexenrich.cache import digest, source_digest
from lexenrich.errors import InputError
from lexenrich.evidence.prompting import Prompter
from lexenrich.index.corpus import Corpus, read_sentences
from lexenrich.index.senses import SenseIndex
from lexenrich.index.synsets import SynsetIndex
from lexenrich.index.turns import Turns
from lexenrich.index.words import WordIndex, frequent_words
from lexenrich.languages import supported_code
from lexenrich.languages.patterns import Prompt, load_patterns
from lexenrich.models.defaults import ENCODERS, MASKED_MODELS
from lexenrich.models.encoder import Encoder
from lexenrich.models.keys import model_key
from lexenrich.models.masked import MaskedLM
from lexenrich.references import References
from lexenrich.suggestions import Settings
from lexenrich.wordnet.view import View

_CODE = ("lexenrich.evidence", "lexenrich.relations", "lexenrich.index", "lexenrich.languages")
_MULTILINGUAL = "pt"  # its default models read a hundred languages, so they serve any that has none


class Resources:
    def __init__(self, base: View, settings: Settings) -> None:
        self.base, self.settings = base, settings
        self.code = supported_code(base.language)
        self.default_model = MASKED_MODELS.get(self.code, MASKED_MODELS[_MULTILINGUAL])
        self.model_name = settings.model or self.default_model
        self.patterns = load_patterns(self.code, settings.patterns, settings.disabled)
        self.references = references.installed(self.code)
        self._subsets: dict[tuple[str, ...] | None, References] = {}
        self.turns = Turns()
        self._index_language = "en" if base.lexicon.pivot else self.code

    @cached_property
    def features_key(self) -> str:
        """All that gives a feature its meaning: the models, and the code that gathers evidence."""
        device = self.settings.device
        encoders = [
            model_key(_encoder_name(x), device, masked=False) for x in (self.code, self._index_language)
        ]
        masked = model_key(self.model_name, device, masked=True)
        return digest(masked, encoders, self.settings.layer, source_digest(*_CODE))

    @cached_property
    def key(self) -> str:
        """Everything here that a ranked list depends on. Finding it loads no model."""
        return digest(self.features_key, self.patterns, self.corpus and self.corpus.key, self.references.key)

    @cached_property
    def prompter(self) -> Prompter:
        model = MaskedLM(self.model_name, self.settings.device, words=lambda: frequent_words(self.code))
        if (self.settings.layer or 0) >= model.layers:
            raise InputError(
                f"{model.name} has no layer {self.settings.layer}. Choose 0 to {model.layers - 1}."
            )
        return Prompter(model, self.patterns)

    @cached_property
    def word_index(self) -> WordIndex:
        return WordIndex(self.code, Encoder(_encoder_name(self.code), self.settings.device))

    @cached_property
    def index(self) -> SynsetIndex:
        if self._index_language == self.code:
            return SynsetIndex(self.base, self.word_index.encoder)
        return SynsetIndex(self.base, Encoder(_encoder_name(self._index_language), self.settings.device))

    @cached_property
    def sense_indexes(self) -> dict[str, SenseIndex]:
        """By the language of the dictionary's words. Their vectors can be compared with the synsets'."""
        found = {code: self.references.dictionary(code) for code in (self.code, self._index_language)}
        return {
            code: SenseIndex(x, self.index.encoder, self._index_language) for code, x in found.items() if x
        }

    @cached_property
    def corpus(self) -> Corpus | None:
        return Corpus(read_sentences(self.settings.corpus)) if self.settings.corpus else None

    def references_of(self, kinds: tuple[str, ...] | None = None) -> References:
        """Those of these kinds that are installed. By default, every kind."""
        if kinds not in self._subsets:
            every = self.references
            found = {"dictionary": self.sense_indexes, "thesaurus": every.thesaurus, "sisters": every.sisters}
            self._subsets[kinds] = every.subset(
                x for x in found if found[x] and (kinds is None or x in kinds)
            )
        return self._subsets[kinds]

    def embed(self, prompts: Sequence[Prompt]) -> np.ndarray:
        """Contextual vectors: the small encoder's, unless a layer of the masked LM was chosen."""
        if self.settings.layer is None:
            return self.word_index.encoder.in_context(prompts)
        return self.prompter.model.word_vectors(prompts, [self.settings.layer])[:, 0]


def _encoder_name(language: str) -> str:
    return ENCODERS.get(language, ENCODERS[_MULTILINGUAL])
