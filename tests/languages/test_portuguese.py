import pytest

from lexenrich.languages import get_language

WORDS = {
    "n": """cão,mão,mãe,avó,avô,caso,animal,papel,homem,pessoa,tipo,árvore,arbusto,caixa,caixa de ferramentas,
        ato,criação,ser vivo,ser,pelo,pequeno,guarda,gato,cuidado""",
    "v": "falar,queixar-se,fazer,cair,ir,lembrar,cortar,tampar,tornar,mudar",
    "a": "bonito,português,bom,molhado,cuidadoso,rápido,seco",
    "r": "rapidamente,cuidadosamente,devagar",
}
KNOWN = {(word.strip(), pos) for pos, words in WORDS.items() for word in words.split(",")}
portuguese = get_language("pt-BR", lambda word, pos: (word, pos) in KNOWN)


def lemmas(mentions):
    return [mention.lemma for mention in mentions]


@pytest.mark.parametrize(
    ("form", "pos", "expected"),
    [
        ("Cães", "n", ("cão",)),
        ("mães", "n", ("mãe",)),
        ("papéis", "n", ("papel",)),
        ("homens", "n", ("homem",)),
        ("seres vivos", "n", ("ser vivo",)),
        ("avó", "n", ("avó",)),
        ("casa", "n", ()),
        ("portuguesas", "a", ("português",)),
        ("boas", "a", ("bom",)),
        ("fizeram", "v", ("fazer",)),
        ("cortá-lo", "v", ("cortar",)),
        ("queixou-se", "v", ("queixar-se",)),
        ("se queixa", "v", ("queixar-se",)),
    ],
)
def test_an_inflected_form_finds_its_lemma(form, pos, expected):
    assert portuguese.lemmas(form, pos) == expected


@pytest.mark.parametrize(
    ("form", "pos", "expected"),
    [
        ("maçãs", "n", "maçã"),
        ("acao", "n", "ação"),
        ("avô", "n", "avô"),
        ("óculos", "n", "óculos"),
        ("correram", "v", "correr"),
        ("perigosas", "a", "perigoso"),
        ("lentamente", "r", "lentamente"),
        ("semente", "r", None),
        ("lugar", "v", None),
        ("falou", "n", None),
        ("bonita", "n", None),
        ("casa", "a", None),
        *((piece, "n", None) for piece in ("ção", "ndo", "##s", "não", "nao", "house", "")),
    ],
)
def test_a_guess_is_a_lemma_with_its_accents(form, pos, expected):
    assert portuguese.guess_lemma(form, pos) == expected


def test_articles_and_contractions_agree_in_gender():
    feminine = ["avó", "ação", "mão", "árvore", "viagem", "cidade", "caixa de ferramentas", "análise"]
    masculine = ["avô", "coração", "dia", "problema", "leite", "guarda-chuva", "cão", "sofá"]
    assert {portuguese.agree("do", word, "n") for word in feminine} == {("da",)}
    assert {portuguese.agree("uma", word, "n") for word in masculine} == {("um",)}


def test_plurals_and_conjugations_inflect_the_right_words():
    nouns = ["ação", "mão", "fóssil", "funil", "lápis", "mês", "ser vivo", "caixa de papel"]
    plurals = ["ações", "mãos", "fósseis", "funis", "lápis", "meses", "seres vivos", "caixas de papel"]
    assert [portuguese.inflect(noun, "n", "plural") for noun in nouns] == plurals
    assert portuguese.inflect("queixar-se", "v", "gerund") == "queixando-se"
    assert portuguese.inflect("fazer falta", "v", "past") == "fez falta"


def test_a_prefix_or_a_verb_in_a_compound_takes_no_plural_and_gives_no_gender():
    nouns = ["beija-flor", "para-choque", "anti-herói", "pré-escola", "contra-ataque", "couve-flor"]
    assert [f"{portuguese.agree('os', x, 'n')[0]} {portuguese.inflect(x, 'n', 'plural')}" for x in nouns] == [
        "os beija-flores",
        "os para-choques",
        "os anti-heróis",
        "as pré-escolas",
        "os contra-ataques",
        "as couves-flores",
    ]


@pytest.mark.parametrize(
    "forms",
    [
        "desfazer desfaz desfez desfeito",
        "descrever descreve descreveu descrito",
        "reter retém reteve retido",
        "bater bate bateu batido",
        "prever prevê previu previsto",
        "intervir intervém interveio intervindo",
        "seguir segue seguiu seguido",
        "moer mói moeu moído",
    ],
)
def test_a_prefixed_verb_goes_as_its_root_and_a_look_alike_does_not(forms):
    verb, *expected = forms.split()
    assert [portuguese.inflect(verb, "v", form) for form in ("third", "past", "participle")] == expected


@pytest.mark.parametrize(
    ("definition", "pos", "expected"),
    [
        ("pequeno animal de pelo curto", "n", ["animal"]),
        ("qualquer uma das várias árvores ou arbustos", "n", ["árvore", "arbusto"]),
        ("tipo de cão", "n", ["cão", "tipo"]),
        ("aquele que fala", "n", ["pessoa"]),
        ("ser vivo que se move", "n", ["ser vivo", "ser"]),
        ("ato de criar", "n", ["ato", "criação"]),
        ("fazer cair", "v", ["cair", "fazer"]),
        ("tornar seco", "v", ["tornar", "mudar"]),
        ("cortar uma caixa ou tampa", "v", ["cortar"]),
    ],
)
def test_the_genus_is_found(definition, pos, expected):
    assert lemmas(portuguese.genus(definition, pos)) == expected


def test_denials_and_manners_are_found():
    assert lemmas(portuguese.negated("que não está molhada", "a")) == ["molhado"]
    assert lemmas(portuguese.negated("sem cuidado", "a")) == ["cuidadoso"]
    assert lemmas(portuguese.negated("deixar de lembrar", "v")) == ["lembrar"]
    definition = "falar devagar, de forma rápida ou com cuidado"
    assert lemmas(portuguese.manner_adverbs(definition, ["falar"])) == [
        "devagar",
        "rapidamente",
        "cuidadosamente",
    ]
    assert portuguese.manner_adverbs(definition, ["cair"]) == []


def test_a_compound_has_its_head_first():
    assert portuguese.heads("caixa de ferramentas", "n") == ["caixa"]
    assert portuguese.heads("gatinho", "n") == ["gato"]
    assert portuguese.heads("guarda-chuva", "n") == []


@pytest.mark.parametrize(("a", "b"), [("feliz", "infeliz"), ("legal", "ilegal"), ("honesto", "desonesto")])
def test_negation_works_both_ways(a, b):
    assert b in portuguese.negations(a, "a")
    assert a in portuguese.negations(b, "a")


@pytest.mark.parametrize(
    ("a", "b", "pos"),
    [("fato", "facto", "n"), ("gênero", "género", "n"), ("ótimo", "óptimo", "a"), ("rir", "rir-se", "v")],
)
def test_variants_work_both_ways(a, b, pos):
    assert b in portuguese.variants(a, pos)
    assert a in portuguese.variants(b, pos)


def test_a_grandmother_is_no_spelling_of_a_grandfather():
    assert "avô" not in portuguese.variants("avó", "n")
    assert "avó" not in portuguese.variants("avô", "n")


@pytest.mark.parametrize(
    ("english", "pos", "expected"),
    [
        ("nationalization", "n", "nacionalização"),
        ("possibility", "n", "possibilidade"),
        ("philosophy", "n", "filosofia"),
        ("thermometer", "n", "termômetro"),
        ("Viverridae", "n", "viverrídeos"),
        ("monarchy", "n", "monarquia"),
        ("spectrometric", "a", "espectrométrico"),
        ("unalterable", "a", "inalterável"),
        ("classify", "v", "classificar"),
        ("typically", "r", "tipicamente"),
    ],
)
def test_a_cognate_has_the_accents_of_its_suffix(english, pos, expected):
    assert expected in portuguese.cognates(english, pos)[:3]


def test_a_term_is_composed_from_its_parts():
    parts = {("tool", "n"): ["ferramenta"], ("box", "n"): ["caixa"], ("black", "a"): ["preto"]}

    def translate(part, pos):
        return parts.get((part, pos), [])

    assert "caixa de ferramentas" in portuguese.compose("tool box", "n", translate)[:3]
    assert portuguese.compose("black box", "n", translate)[0] == "caixa preta"
    assert portuguese.compose("box", "n", translate) == []
