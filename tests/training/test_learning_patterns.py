import itertools
from types import SimpleNamespace

import pytest
from scripted import en

from lexenrich.languages import get_language
from lexenrich.languages.patterns import load_patterns, parse_patterns
from lexenrich.records import Lexicon, Relation, Synset
from lexenrich.training.patterns import mining, precision
from lexenrich.training.patterns.harvest import harvest
from lexenrich.wordnet.splits import Split, tenth
from lexenrich.wordnet.view import View

BREED = '[[pattern]]\nid = "breed"\npos = ["n"]\ntext = "{A word} is a breed of {mask}."\n'


def in_use(records):
    return {line["id"] for line in records("patterns", "--pairs", 0, "-r", "hypernym") if line["in_use"]}


def test_a_project_adds_disables_and_removes_patterns(project, cli, records, tmp_path):
    bundled = in_use(records)
    assert not project.exists
    (tmp_path / "hypernym.toml").write_text(BREED.replace("a breed", "a\xa0breed"), encoding="utf-8")
    cli("patterns", "add", "hypernym.toml")
    assert project.patterns.named("breed").text == "{A word} is a breed of {mask}."
    cli("patterns", "disable", off := min(bundled))
    cli("patterns", "enable", "hypernym-analogy-if")
    assert in_use(records) == bundled - {off} | {"breed", "hypernym-analogy-if"}
    run = load_patterns("en", project.settings.patterns, project.settings.disabled)
    assert {p.id for p in run if p.ranked and p.relation == "hypernym"} == in_use(records)
    assert [p.id for p in parse_patterns(cli("patterns", "export").stdout)] == [
        "breed",
        "hypernym-analogy-if",
    ]
    cli("patterns", "remove", "breed", "hypernym-analogy-if")
    cli("patterns", "enable", off)
    assert in_use(records) == bundled


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["disable", "hypernym-kind-off"], "Did you mean hypernym-kind-of?"),
        (["remove", "hypernym-kind-of"], "is bundled"),
        (["try", "A {word} barks.", "-r", "hypernym"], "needs exactly one {mask}"),
        (["try", "{word} or {mask}", "-r", "manner", "--pos", "n"], "cannot have pos 'n'"),
        (["mine", "-r", "hypernym", "--corpus", "none.txt"], "none.txt cannot be read"),
        (["mine", "-r", "hypernym"], "Mining needs 20 held-out noun hypernym pairs"),
        (["add", "none.toml"], "none.toml cannot be read"),
    ],
)
def test_a_mistake_about_patterns_names_its_cause_and_makes_no_project(
    project, rankers, cli, arguments, cause
):
    assert cause in cli("patterns", *arguments, fails=True).stderr
    assert not project.exists


@pytest.mark.parametrize(
    ("code", "pairs", "sentence", "patterns"),
    [
        (
            "en",
            [("dog", "animal"), ("oak", "tree"), ("eagle", "bird")],
            "We saw {0}s and other {1}s there. Yes, an {0} is a {1}.",
            {"{Word:plural} and other {mask:plural}.", "{A word} is {a mask}."},
        ),
        (
            "pt",
            [("gato", "bicho"), ("rosa", "planta"), ("carro", "veículo")],
            "Vimos {1}s como {0}s hoje.",
            {"{Mask:plural} como {word:plural}."},
        ),
    ],
)
def test_the_words_around_known_pairs_become_patterns_that_inflect(code, pairs, sentence, patterns):
    language = get_language(code, lambda lemma, pos: lemma in itertools.chain(*pairs))
    sentences = [sentence.format(*pair) for pair in pairs] + [f"{pairs[0][0]} beside {pairs[0][1]}"] * 9
    found = harvest(sentences, {word: {answer} for word, answer in pairs}, language, Relation.HYPERNYM, "n")
    assert patterns <= {each.text for each in found}
    assert not any("beside" in each.text for each in found)


@pytest.fixture
def made_up():
    """600 nouns under 20 parents, all with made-up names."""
    names = ["".join(letters) + "ot" for letters in itertools.product("bdfgklmnp", "aeiou", "bdfgklmnprstvz")]
    parents = [Synset(name, "n", (name,)) for name in names[:20]]
    children = [
        Synset(x, "n", (x,), links={"hypernym": (names[n % 20],)}) for n, x in enumerate(names[20:620])
    ]
    return View.of(Lexicon("made-up", "1", "en"), parents + children)


def mine_with(view, monkeypatch, knows):
    """The model answers only the pattern with "among", and only for the synsets that it `knows`."""

    def predictions(ranker, requests, patterns):
        good = {pattern.id for pattern in patterns if "among" in pattern.text}
        for synset in (view[request.query.synset] for request in requests):
            right = [(None, synset.linked("hypernym")[0])] * knows(synset)
            yield SimpleNamespace(rows={}, listed=lambda ids, right=right: right if good & set(ids) else [])

    monkeypatch.setattr(precision, "predictions", predictions)
    pairs = [(id, *view.hypernyms(id)) for id in view.ids() if view.hypernyms(id)]
    corpus = [f"{child} {word} {parent}" for child, parent in pairs for word in ("among", "near")]
    corpus += [f"{child} secretly {parent}" for child, parent in pairs if tenth(view[child]) < 2]
    ranker = SimpleNamespace(resources=SimpleNamespace(patterns=load_patterns("en")))
    return mining.mine(ranker, view, Relation.HYPERNYM, "n", corpus, pairs=40)


def test_only_a_pattern_that_adds_precision_is_kept_and_held_out_pairs_give_none(made_up, monkeypatch):
    mined = mine_with(made_up, monkeypatch, lambda synset: True)
    assert [each.pattern.text for each in mined.tried] == ["{Word} among {mask}.", "{Word} near {mask}."]
    assert [pattern.text for pattern in mined.kept] == ["{Word} among {mask}."]
    assert (mined.written.p_at[1], mined.together.p_at[1]) == (0, 1)


def test_mined_patterns_are_reported_on_pairs_that_did_not_choose_them(made_up, monkeypatch):
    mined = mine_with(made_up, monkeypatch, lambda synset: tenth(synset) in Split.VALIDATION.value)
    assert (mined.tried[0].scores.p_at[1], mined.together.p_at[1]) == (1, 0)


@pytest.mark.models
def test_with_real_models_patterns_are_measured_and_decisions_scored(project, records):
    sound, *_ = records(
        "patterns",
        "try",
        "{Word:plural} and other {mask:plural}.",
        "-r",
        "hypernym",
        "--pos",
        "n",
        "--pairs",
        8,
    )
    silly, *_ = records(
        "patterns", "try", "{Word} zq {mask} qz.", "-r", "hypernym", "--pos", "n", "--pairs", 8
    )
    assert sound["queries"] == 8
    assert sound["mrr"] > silly["mrr"]
    shown = project.suggest(en("poodle-n"), "hypernym")
    third = shown.candidates[2]
    project.decide(
        en("poodle-n"), "hypernym", third.target, "accept", replace=third.replaces, drop_redundant=True
    )
    (line,) = records("evaluate")
    assert line["p_at"] == {"1": 0, "3": 1, "5": 1, "10": 1}
