from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexenrich.errors import InputError
from lexenrich.languages import LANGUAGES, get_language
from lexenrich.languages.patterns import Pattern, Prompt, dump_patterns, fill, load_patterns, parse_patterns
from lexenrich.records import Relation

EN, PT = (get_language(code, lambda word, pos: False) for code in ("en", "pt"))


def filled(text, word, language=EN, pos="n", relation=Relation.HYPERNYM, **values):
    pattern = Pattern("test", relation, (pos,), text)
    return [str(prompt) for prompt in fill(pattern, language, pos, word, **values)]


def test_an_open_prompt_has_a_variant_for_each_article():
    assert filled("{A word} is {a mask}.", "owl") == ["An owl is a ____.", "An owl is an ____."]
    assert filled("{Um word} e {outro mask}.", "maçã", PT) == [
        "Uma maçã e outro ____.",
        "Uma maçã e outra ____.",
    ]


def test_an_answer_is_inflected_and_chooses_its_article():
    assert filled("{A word} is {a mask}.", "dog", answer="animal") == ["A dog is an animal."]
    assert filled("{Word:plural} and other {mask:plural}.", "goose", answer="bird of prey") == [
        "Geese and other birds of prey."
    ]
    assert filled("{Word:plural} e {outros mask:plural}, {do word}.", "pão", PT, answer="comida") == [
        "Pães e outras comidas, do pão."
    ]


def test_a_manner_is_left_as_an_adverb_while_the_verbs_inflect():
    text = "He was {word:gerund}: he {hypernym:past} {mask:past}."
    prompts = filled(text, "give up", pos="v", relation=Relation.MANNER, hypernym="go", answer="fast")
    assert prompts == ["He was giving up: he went fast."]


def test_a_pattern_that_lacks_a_value_gives_no_prompt():
    assert filled("{word}: {definition}, {mask}", "dog") == []
    assert filled("{word} or {mask}", "") == []
    assert filled("{english} = {mask}", "", PT, english="dog") == ["dog = ____"]


def test_a_definition_is_cut_to_its_first_clause():
    definition = "(zoology) a young dog (or wolf), still unweaned; a whelp"
    assert filled("{definition}: {mask}", "", definition=definition) == ["a young dog, still unweaned: ____"]
    assert filled("{definition} {mask}", "", definition="very " * 99) == ["very " * 25 + "____"]


def test_the_mask_joins_the_word_inside_its_example():
    text = "{example:before}{example:word} or {mask:same}{example:after}."
    assert filled(text, "run", pos="v", example="She ran home.", answer="fly") == ["She ran or flew home."]
    assert filled(text, "run", pos="v", example="the runway") == []


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.lists(st.sampled_from(["[MASK]", "{mask}", "{", "}}", "\\1", "%s", "é"]), min_size=1).map("".join))
def test_a_word_stays_text(word):
    pattern = Pattern("test", Relation.SYNONYM, ("n",), "{{{word}}} or {mask}, {word}.")
    assert fill(pattern, EN, "n", word) == [Prompt("{" + word + "} or ", f", {word}.", "")]


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_bundled_pattern_fills_and_survives_a_dump(code):
    language, patterns = get_language(code, lambda word, pos: False), load_patterns(code)
    values = {"definition": "d", "example": "a casa", "hypernym": "h", "english": "e", "adverb": "r"}
    for pattern in patterns:
        for pos in pattern.pos:
            (prompt,) = fill(pattern, language, pos, "casa", answer="lar", **values)
            assert "{" not in str(prompt)
    assert parse_patterns(dump_patterns(patterns)) == patterns


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_relation_and_part_of_speech_ranks_with_several_patterns(code):
    counts = Counter((p.relation, pos) for p in load_patterns(code) if p.ranked for pos in p.pos)
    assert min(counts[relation, pos] for relation in Relation for pos in relation.parts_of_speech) >= 2


def test_each_tales_file_has_one_printed_pattern_in_its_own_direction():
    by_file = {file: pattern for pattern in load_patterns("pt") for file in pattern.tales}
    assert len(by_file) == sum(len(pattern.tales) for pattern in load_patterns("pt")) == 10
    prompts = {file: str(fill(p, PT, p.pos[0], "X")[0]) for file, p in by_file.items()}
    assert prompts["HIPERONIMO_4_2_100_50_abstrato"] == "a ____ é um tipo de X"
    assert prompts["HIPERONIMO_inv_4_2_100_50_concreto"] == "uma X, isto é, um tipo de ____"


def test_a_project_adds_replaces_and_disables_patterns():
    first, second = (pattern.id for pattern in load_patterns("en")[:2])
    own = f"""
        Relation = "Antonym"
        [[pattern]]
        pos = "adjective"
        text = "Not {{word}} but {{mask}}!"
        [[pattern]]
        id = "{first}"
        relation = "hypernym"
        text = "{{word}} < {{mask}}"
    """
    patterns = load_patterns("en", [own], {second})
    assert (patterns[0].text, patterns[0].pos) == ("{word} < {mask}", ("n", "v"))
    assert (patterns[-1].relation, patterns[-1].pos, patterns[-1].needs) == ("antonym", ("a",), ("word",))
    assert second not in {pattern.id for pattern in patterns}


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('text = "{word} is a [MASK]"', "line 3: .* exactly one {mask}"),
        ('text = "{word} {mask} {mask}"', "exactly one {mask}"),
        ('text = "A {mask}."', "says nothing of the synset"),
        ('text = "{wrod} {mask}"', "'{wrod}' names no slot"),
        ('text = "{word.__class__} {mask}"', "is not a slot"),
        ('text = "{word:dual} {mask}"', "unknown form"),
        ('text = "{word {mask}"', "is not a slot"),
        ("text = 3", "must be text"),
        ('txet = "{word} {mask}"', "'txet' is not a key"),
        ('text = "{word} {mask}"\npos = ["a"]', "cannot have pos 'a'"),
        ('text = "{word} {mask}"\nrelation = "meronym"', "needs a relation"),
        ('text = "{word} {mask}"\nranked = "no"', "true or false"),
        (
            'id = "x"\ntext = "{word} {mask}"\n[[pattern]]\nid = "x"\ntext = "{mask} {word}"',
            "line 6: An earlier",
        ),
        ("text = {word}", "not valid TOML: .*line 4"),
    ],
)
def test_a_bad_pattern_is_refused_with_its_place(body, message):
    with pytest.raises(InputError, match=rf"^hypernym\.toml.*{message}"):
        parse_patterns(f"# mine\n\n[[pattern]]\n{body}", "hypernym.toml")
