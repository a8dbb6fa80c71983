import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexenrich.languages import LANGUAGES, get_language
from lexenrich.languages.patterns.template import FORMS

PIECES = """a of kind any one or , ; : ( ) - ' not to cause being in manner with care quietly who dog
    dogs se de que tipo ou modo não fazer ato pequeno r ão mente İ ß [MASK] 3 _"""
texts = st.builds(str.join, st.sampled_from([" ", " ", "", "-"]), st.lists(st.sampled_from(PIECES.split())))


@pytest.mark.parametrize("code", LANGUAGES)
@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(texts, st.sampled_from("nvar"), st.integers(1, 3))
def test_any_text_gives_known_lemmas_at_real_places_and_new_spellings(code, text, pos, sparseness):
    def known(word, pos):
        return len(word) % sparseness == 0

    language = get_language(code, known)
    for read in (language.genus, language.mentions, language.negated):
        for lemma, start, end in read(text, pos):
            assert known(lemma, pos)
            assert 0 <= start < end <= len(text)
    for verbs in ([], ["cause", "fazer", "dog"]):
        assert all(known(mention.lemma, "r") for mention in language.manner_adverbs(text, verbs))
    for respell in (language.heads, language.negations, language.variants):
        assert text not in respell(text, pos)
    spellings = [
        *language.cognates(text, pos),
        *language.compose(text, pos, lambda part, pos: [part]),
        *(word for to_pos in "nvar" for word in language.derivations(text, pos, to_pos) if text.strip("_ ")),
    ]
    assert "" not in spellings
    assert language.guess_lemma(text, pos) != ""
    assert all(bool(language.inflect(text, pos, form)) == bool(text) for form in FORMS)
    assert len(language.agree("a", text, pos)) == 1


def test_word_tables_are_not_loaded_until_a_word_needs_them():
    code = """
import sys
from lexenrich.languages import get_language
from lexenrich.languages.patterns import load_patterns
for code in ("en", "pt"):
    get_language(code, lambda word, pos: False), load_patterns(code)
print(sorted({"pyinflect", "simplemma", "wordfreq"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
