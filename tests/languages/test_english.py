import pytest

from lexenrich.errors import InputError
from lexenrich.languages import get_language

WORDS = {
    "n": """dog,animal,person,tree,shrub,wine,red,small,kind,piece,cloth,act,destruction,state,wetness,goose,
        bird,bird of prey,prey,water bird,water,sheep,hair,tool,cutting,thing,things,care,
        music,wood,ion,car""",
    "v": """speak,see,run,give up,give,cut,tear,fall,cause,make,change,come,come down,get,walk,destroy,
        remember,wash""",
    "a": "wet,dry,hairy,small,large,red,white,hot,quiet,careful,good,movable,slow",
    "r": "quietly,roughly,carefully,excessively,violently,usually,slowly,at once",
}
KNOWN = {(word.strip(), pos) for pos, words in WORDS.items() for word in words.split(",")}
english = get_language("en-GB", lambda word, pos: (word, pos) in KNOWN)


def lemmas(mentions):
    return [mention.lemma for mention in mentions]


def test_an_unsupported_language_is_named():
    with pytest.raises(InputError, match="'fr' is not supported"):
        get_language("fr", lambda word, pos: False)


def test_one_word_list_leaves_no_trace_in_another():
    assert lemmas(english.genus("a small dog", "n")) == ["dog"]
    assert get_language("en", lambda word, pos: False).genus("a small dog", "n") == []


@pytest.mark.parametrize(
    ("form", "pos", "expected"),
    [
        ("Geese", "n", ("goose",)),
        ("birds of prey", "n", ("bird of prey",)),
        ("gave up", "v", ("give up",)),
        ("running", "v", ("run",)),
        ("hotter", "a", ("hot",)),
        ("better", "a", ("good",)),
        ("seed", "v", ()),
        ("dogs", "v", ()),
    ],
)
def test_an_inflected_form_finds_its_lemma(form, pos, expected):
    assert english.lemmas(form, pos) == expected


@pytest.mark.parametrize(
    ("form", "pos", "expected"),
    [
        ("things", "n", "thing"),
        ("mice", "n", "mouse"),
        ("swam", "v", "swim"),
        ("gracefully", "r", "gracefully"),
        ("graceful", "a", "graceful"),
        ("ice creams", "n", "ice cream"),
        ("family", "r", None),
        ("gracefully", "a", None),
        ("went", "n", None),
        ("went", "a", None),
        ("table", "r", None),
        *((piece, "n", None) for piece in ("##ing", "ing", "tion", "the", "xqzv", "1990", ".", "")),
    ],
)
def test_a_guess_is_a_word_of_the_right_part_of_speech(form, pos, expected):
    assert english.guess_lemma(form, pos) == expected


def test_the_article_follows_the_sound():
    words = ["hour", "unicorn", "uninvited guest", "European", "MRI", "x-ray", "one-way", "U-turn", "urn"]
    articles = [english.agree("a", word, "n")[0] for word in words]
    assert articles == ["an", "a", "an", "a", "an", "an", "a", "a", "an"]


def test_only_the_head_is_made_plural():
    nouns = ["mother-in-law", "hot dog", "Frenchman", "person", "furniture"]
    plurals = [english.inflect(noun, "n", "plural") for noun in nouns]
    assert plurals == ["mothers-in-law", "hot dogs", "Frenchmen", "people", "furniture"]


def test_everyday_nouns_have_their_usual_plural():
    nouns = ["brother", "series", "news", "lens", "boss", "drive-in movie", "passer-by", "TV"]
    plurals = ["brothers", "series", "news", "lenses", "bosses", "drive-in movies", "passers-by", "TVs"]
    assert [english.inflect(noun, "n", "plural") for noun in nouns] == plurals


@pytest.mark.parametrize(
    "forms",
    [
        "hide hides hiding hid hidden",
        "slide slides sliding slid slid",
        "work works working worked worked",
        "stick sticks sticking stuck stuck",
        "star stars starring starred starred",
        "ring rings ringing rang rung",
        "text texts texting texted texted",
    ],
)
def test_everyday_verbs_have_their_usual_forms(forms):
    verb, *expected = forms.split()
    assert [english.inflect(verb, "v", x) for x in ("third", "gerund", "past", "participle")] == expected


def test_the_verb_of_a_phrase_is_the_word_that_inflects():
    verbs = ["give up", "take place", "roller skate", "geek out"]
    pasts = ["gave up", "took place", "roller skated", "geeked out"]
    assert [english.inflect(verb, "v", "past") for verb in verbs] == pasts


@pytest.mark.parametrize(
    ("definition", "pos", "expected"),
    [
        ("(zoology) any of several large water birds having hair", "n", ["water bird", "bird"]),
        ("a bird of prey that eats sheep", "n", ["bird of prey", "bird"]),
        ("a kind of dog", "n", ["dog", "kind"]),
        ("a piece of cloth", "n", ["piece", "cloth"]),
        ("someone who cuts wood", "n", ["person"]),
        ("the state of being wet", "n", ["state", "wetness"]),
        ("a small tree or shrub", "n", ["tree", "shrub"]),
        ("red or white wine", "n", ["wine"]),
        ("a tool used for cutting; a thing", "n", ["tool", "thing"]),
        ("in music, a person cutting the wood", "n", ["person"]),
        ("cut or tear roughly", "v", ["cut", "tear"]),
        ("cause to fall", "v", ["fall", "cause"]),
        ("to slowly come down", "v", ["come down", "come"]),
        ("make dry", "v", ["make", "change"]),
        ("very hot and dry", "a", ["hot", "dry"]),
        ("", "n", []),
    ],
)
def test_the_genus_is_found(definition, pos, expected):
    assert lemmas(english.genus(definition, pos)) == expected


def test_a_mention_points_at_its_words():
    text = "(of Dogs) like two Birds of prey"
    assert [text[m.start : m.end] for m in english.mentions(text, "n")] == [
        "Dogs",
        "Birds of prey",
        "Birds",
        "prey",
    ]
    assert english.genus(text := "(rare) two geese", "n") == [("goose", 11, len(text))]


@pytest.mark.parametrize(
    ("definition", "pos", "expected"),
    [
        ("not wet or hot; dry", "a", ["wet", "hot"]),
        ("lacking hair", "a", ["hairy"]),
        ("without care", "r", ["carefully"]),
        ("fail to remember", "v", ["remember"]),
        ("wet and hot", "a", []),
    ],
)
def test_what_a_definition_denies_is_found(definition, pos, expected):
    assert lemmas(english.negated(definition, pos)) == expected


@pytest.mark.parametrize(
    ("definition", "verbs", "expected"),
    [
        ("speak quietly and slowly", ["speak"], ["quietly", "slowly"]),
        ("speak in a quiet, careful manner", ["speak"], ["quietly", "carefully"]),
        ("cut or tear roughly, usually with care", ["cut"], ["roughly", "carefully"]),
        ("slowly walk", ["walk"], ["slowly"]),
        ("speak quietly", ["walk"], []),
        ("speak quietly", [], ["quietly"]),
        ("get excessively hot", ["get"], []),
        ("come down violently", ["come"], []),
        ("come down violently", ["come down"], ["violently"]),
        ("cut so as to tear roughly", ["cut"], []),
        ("cut wood and wash carefully", ["cut"], []),
    ],
)
def test_a_manner_adverb_must_modify_the_hypernym(definition, verbs, expected):
    assert lemmas(english.manner_adverbs(definition, verbs)) == expected


def test_a_compound_has_its_head():
    assert english.heads("sheepdog", "n") == ["dog"]
    assert english.heads("large water bird", "n") == ["water bird", "bird"]
    assert english.heads("bird of prey", "n") == ["bird"]
    assert english.heads("walk out", "v") == ["walk"]
    assert english.heads("vicar", "n") == english.heads("action", "n") == []


@pytest.mark.parametrize(
    ("a", "b", "pos"),
    [
        ("possible", "impossible", "a"),
        ("careful", "careless", "a"),
        ("increase", "decrease", "v"),
        ("turn on", "turn off", "v"),
        ("smoker", "nonsmoker", "n"),
    ],
)
def test_negation_works_both_ways(a, b, pos):
    assert b in english.negations(a, pos)
    assert a in english.negations(b, pos)


@pytest.mark.parametrize(
    ("a", "b", "pos"),
    [
        ("colour", "color", "n"),
        ("centre", "center", "n"),
        ("sheepdog", "sheep dog", "n"),
        ("organize", "organise", "v"),
        ("ironic", "ironical", "a"),
    ],
)
def test_variants_work_both_ways(a, b, pos):
    assert b in english.variants(a, pos)
    assert a in english.variants(b, pos)


def test_derivation_crosses_parts_of_speech():
    assert english.derivations("gentle", "a", "r")[0] == "gently"
    assert "happy" in english.derivations("happiness", "n", "a")
    assert "creation" in english.derivations("create", "v", "n")


@pytest.mark.parametrize(
    "pair", ["swim v swimmer n", "stop v stoppage n", "stop v stoppable a", "sun n sunny a", "red a redden v"]
)
def test_derivation_doubles_a_last_consonant_and_undoes_that(pair):
    base, pos, derived, to_pos = pair.split()
    assert derived in english.derivations(base, pos, to_pos)
    assert base in english.derivations(derived, to_pos, pos)
