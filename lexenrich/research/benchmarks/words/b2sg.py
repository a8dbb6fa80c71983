"""B²SG (Wilkens et al. 2016): of four words, pick the one that is related to the source."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import batched
from pathlib import Path

import numpy as np

from lexenrich.errors import InputError
from lexenrich.languages import Language, supported_code
from lexenrich.languages.patterns import Prompt, fill, load_patterns
from lexenrich.metrics import unit
from lexenrich.models.defaults import ENCODERS
from lexenrich.models.encoder import Encoder
from lexenrich.models.masked import MaskedLM
from lexenrich.records import Relation, fold
from lexenrich.research.benchmarks.options import Options, Row
from lexenrich.research.benchmarks.words import choices
from lexenrich.research.benchmarks.words.entries import WordTest, read_choices, text_files
from lexenrich.research.benchmarks.words.single_patterns import model_and_language, word_patterns
from lexenrich.research.static_vectors import read_vectors
from lexenrich.wordnet.catalogue import open_view

Embed = Callable[[Sequence[str]], np.ndarray]
_GENERATED = 100
_CHUNK = 64
# The paper masks the hypernym in the files that B²SG calls hyponyms.
_RELATIONS = {
    Relation.SYNONYM: ("syn", "sin"),
    Relation.ANTONYM: ("ant",),
    Relation.HYPERNYM: ("hyp", "hip"),
}


def run(options: Options) -> Iterator[Row]:
    parts = options.parts(("patterns", "vectors"))
    code, tests = _tests(options)
    model, language = model_and_language(options, code)
    embedders = _embedders(options, model, code) if "vectors" in parts else {}
    for done, test in enumerate(tests):
        options.progress("Choosing words", done, len(tests))
        methods = dict(_pattern_scores(options, model, language, test)) if "patterns" in parts else {}
        methods |= {name: _cosines(embed, test) for name, embed in embedders.items()}
        for method, scores in methods.items():
            yield {"test": test.name, "method": method, "entries": len(scores), "accuracy": accuracy(scores)}


def accuracy(scores: np.ndarray) -> float:
    """Of entries × options, the answer first. A tie counts as the chance of guessing it."""
    top = scores == scores.max(1, keepdims=True)
    return float((top[:, 0] / top.sum(1)).mean())


def _tests(options: Options) -> tuple[str, list[WordTest]]:
    if options.data:
        path = options.data_path("a folder of B²SG files")
        tests = [test for file in text_files(path) if (test := _read(file, options.queries))]
        if not tests:
            raise InputError(f"{path} has no file named for its relation. Use names like antonyms-verbs.txt.")
        return "pt", tests
    view, count = open_view(options.wordnet or "omw-pt"), options.queries or _GENERATED
    made = [choices.generate(view, r, pos, count, options.seed) for r in choices.RELATIONS for pos in "nv"]
    if not any(test.entries for test in made):
        raise InputError(
            f"{view.lexicon.specifier} has too few linked words for a test. Use a larger wordnet."
        )
    return supported_code(view.language), [test for test in made if test.entries]


def _read(file: Path, count: int | None) -> WordTest | None:
    """The name tells the relation, in English or Portuguese, and has `v` or `verb` in it for verbs."""
    words = "".join(c if c.isalpha() else " " for c in fold(file.stem)).split()
    pos = "v" if any(word == "v" or word.startswith("verb") for word in words) else "n"
    for relation, starts in _RELATIONS.items():
        if any(word.startswith(starts) for word in words):
            return WordTest(file.stem, relation, pos, read_choices(file)[:count])
    return None


def _pattern_scores(
    options: Options, model: MaskedLM, language: Language, test: WordTest
) -> Iterator[tuple[str, np.ndarray]]:
    """The paper's patterns as FitBERT scores them, and the ranker's first pattern by whole words too."""
    code, settings = language.code, options.settings
    usable = word_patterns(load_patterns(code, settings.patterns, settings.disabled), test.relation, test.pos)
    for pattern in dict.fromkeys([*(p for p in usable if test.pos in p.b2sg), *usable[:1]]):
        prompts = [
            [fill(pattern, language, test.pos, word, answer=option)[0] for option in offered]
            for word, offered in test.entries
        ]
        yield f"{pattern.id}, first piece", np.array(list(_first_pieces(model, prompts)))
        if pattern is usable[0]:
            scores = model.score([prompt for group in prompts for prompt in group], stepwise=False)
            yield f"{pattern.id}, whole word", scores.reshape(len(prompts), -1)


def _first_pieces(model: MaskedLM, prompts: Sequence[Sequence[Prompt]]) -> Iterator[np.ndarray]:
    """FitBERT runs one mask, and an option of several pieces stands or falls by its first."""
    for chunk in batched(prompts, _CHUNK, strict=False):
        spans = model.locate([prompt for group in chunk for prompt in group])
        masked = [model.masked(span, 1) for span in spans]
        distinct = list(dict.fromkeys(masked))
        rows = dict(zip(distinct, model.predict(distinct), strict=True))
        firsts = [rows[x][model.columns[span.ids[span.start]]] for x, span in zip(masked, spans, strict=True)]
        yield from np.reshape(firsts, (-1, len(prompts[0])))


def _embedders(options: Options, model: MaskedLM, code: str) -> dict[str, Embed]:
    @cache
    def states(words: tuple[str, ...]) -> list[np.ndarray]:
        return [tokens[:, 0] for tokens in model.states(model.whole(words))]

    embedders: dict[str, Embed] = {
        "[CLS]": lambda words: np.stack([tokens[0] for tokens in states(tuple(words))]),
        "mean of tokens": lambda words: np.stack([tokens.mean(0) for tokens in states(tuple(words))]),
        "sentence encoder": Encoder(ENCODERS[code], options.settings.device).encode,
    }
    if options.vectors:
        known, matrix = read_vectors(options.vectors)
        vectors, missing = dict(zip(known, matrix, strict=True)), np.zeros_like(matrix[0])
        embedders["static vectors"] = lambda words: np.stack([vectors.get(word, missing) for word in words])
    return embedders


def _cosines(embed: Embed, test: WordTest) -> np.ndarray:
    words = [word for source, offered in test.entries for word in (source, *offered)]
    vectors = unit(embed(words)).reshape(len(test.entries), 5, -1)
    return (vectors[:, 1:] * vectors[:, :1]).sum(2)
