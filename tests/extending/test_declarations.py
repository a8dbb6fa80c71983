"""Each step sets only the features that its module declares, and the pipeline knows no relation."""

import ast
import json
import re
import sys
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path

import pytest

from lexenrich import evidence, ranking
from lexenrich.files import data_folder
from lexenrich.ranking import pipeline
from lexenrich.ranking.ranker import Ranker, Request
from lexenrich.records import Relation
from lexenrich.references.install import install as install_reference
from lexenrich.relations import method_of
from lexenrich.suggestions import Query
from lexenrich.wordnet.catalogue import open_view
from lexenrich.wordnet.install import install

# All of these references are model-written.
GLOSSES = {
    ("en", "noun"): {
        "dog": "An animal that barks; a hound.",
        "hound": "A dog.",
        "beagle": "A dog that hunts hares.",
        "puppy": "A dog that is young.",
    },
    ("en", "verb"): {"whisper": "To speak quietly.", "murmur": "To whisper."},
    ("en", "adj"): {"wet": "Not dry.", "dry": "Not wet.", "happy": "Not sad.", "damp": "Wet."},
    ("pt", "noun"): {"cão": "dog", "cachorro": "dog; puppy", "perro": "dog"},
    ("pt", "verb"): {"sussurrar": "to whisper", "queixar-se": "to complain"},
}
TRANSLATIONS = {"dog": ["cão", "perro"], "whisper": ["cochichar"], "animal": ["bicho"]}
THESAURUS = "UTF-8\ncão|1\n-|cachorro|perro|animal|gato\ncachorro|1\n-|cão|perro\n"
SPANISH = {"cão": "perro", "cachorro": "animal de caza", "gato": "perro", "sussurrar": "susurrar"}
WORDS = ["dog", "animal", "car", "whisper", "speak", "wet", "happy", "huge"]
COPIES_FEATURES = "lexenrich.evidence.pronominal"  # a verb with its pronoun gets those of the bare verb


def dictionary_lines():
    for (code, pos), glosses in GLOSSES.items():
        for word, gloss in glosses.items():
            sense = {"glosses": [gloss], "tags": ["informal"], "examples": [{"text": f"It is {word} here."}]}
            others = [{"word": x, "lang_code": "pt", "sense": gloss} for x in TRANSLATIONS.get(word, ())]
            entry = {"word": word, "pos": pos, "lang_code": code, "senses": [sense], "translations": others}
            yield json.dumps(entry) + "\n"


@pytest.fixture(scope="module")
def rankers(tmp_path_factory):
    """Rankers on starter-en and on starter-pt less its links, with every kind of reference."""
    import wn

    folder, store = tmp_path_factory.mktemp("references"), wn.config.data_directory
    text = (data_folder("lexicons") / "starter-pt.xml").read_text("utf-8")
    bare = re.sub("<SynsetRelation .*?/>", "", text)
    spanish = bare.replace("starter-pt", "omw-es").replace('language="pt"', 'language="es"')
    for word, other in SPANISH.items():
        spanish = spanish.replace(f'writtenForm="{word}"', f'writtenForm="{other}"')
    files = {
        "borrowing.xml": bare.replace("starter-pt", "borrowing"),
        "es.xml": spanish,
        "words.jsonl": "".join(dictionary_lines()),
        "th_pt_BR.dat": THESAURUS,
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LEXENRICH_DATA", str(folder / "data"))
        patch.setenv("WN_DATA_DIR", str(folder / "wn"))
        patch.setattr("lexenrich.index.words.frequent_words", lambda code: ["hound", "bicho", "casa"])
        wn.config.data_directory = folder / "wn"
        try:
            install("starter-en")
            for name, content in files.items():
                (folder / name).write_text(content, "utf-8")
                install_reference(folder / name)
            found = [Ranker(open_view(name)) for name in ("starter-en", "borrowing")]
            for ranker in found:
                ranker.prepare()
            assert found[1].resources.references_of().kinds == {"dictionary", "thesaurus", "sisters"}
            yield found
        finally:
            wn.config.data_directory = store


def module_of(step):
    return sys.modules[(step.func if isinstance(step, partial) else step).__module__]


def features_of(pools):
    return {
        (proposal, name): x for pool in pools for proposal in pool for name, x in proposal.features.items()
    }


def written_by_module(ranker, relation, monkeypatch):
    """Ranks some synsets with every step watched, and gives the features that each module set."""
    base, written = ranker.resources.base, {}

    def run(steps, pools):
        for step in steps:
            before = features_of(pools)
            step(pools)
            changed = {key[1] for key, x in features_of(pools).items() if before.get(key) != x}
            written.setdefault(module_of(step), set()).update(changed)

    monkeypatch.setattr(pipeline, "_run", run)
    ids = [id for word in WORDS for id in base.english.senses(word)[:1]]
    requests = [Request(base, Query(id, relation)) for id in ids if base.pos(id) in relation.parts_of_speech]
    ranker.rank_many(requests, remember=False)
    return written


@pytest.mark.models
@pytest.mark.parametrize("relation", Relation)
def test_a_step_sets_only_what_its_module_declares_and_explains(relation, rankers, monkeypatch):
    undeclared, names = set(), set()
    for ranker in rankers:
        for module, written in written_by_module(ranker, relation, monkeypatch).items():
            names |= written
            declared = [*module.WRITES, *(module.READS if module.__name__ == COPIES_FEATURES else ())]
            undeclared |= {
                (module.__name__, x) for x in written if not any(fnmatchcase(x, y) for y in declared)
            }
    assert sorted(undeclared) == []
    assert sorted(name for name in names if not evidence.meaning(name).endswith(".")) == []
    assert {name.partition(".")[0] for name in names} >= {"cloze", "cluster", "lexical", "dictionary"}


@pytest.mark.parametrize("relation", Relation)
def test_what_a_relations_modules_read_is_declared_by_some_module(relation):
    method = method_of(relation)
    steps = (*method.propose, *method.prompt, *method.describe, *method.rerank)
    read = {name for step in steps for name in module_of(step).READS if name != "*"}
    assert read and sorted(name for name in read if not evidence.meaning(name)) == []


def test_no_module_of_the_ranking_names_a_relation():
    names = {name for relation in Relation for name in (relation.name, relation.value, relation.name.lower())}
    found = []
    for file in Path(ranking.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            for _, value in ast.iter_fields(node):
                if isinstance(value, str) and value.rpartition(".")[2] in names:
                    found.append((file.name, value))
    assert found == []
