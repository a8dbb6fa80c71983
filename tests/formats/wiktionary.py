"""Model-written entries in the shapes that wiktextract gives, and a small thesaurus."""

import json


def entry(word, pos, *senses, lang="English", lang_code="en", **more):
    senses = [{"glosses": [sense]} if isinstance(sense, str) else sense for sense in senses]
    return {"word": word, "pos": pos, "lang": lang, "lang_code": lang_code, "senses": senses, **more}


def links(*words, **more):
    return [{"word": word, **more} for word in words]


def lines(*entries):
    return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in entries).encode()


ENGLISH = lines(
    entry(
        "dog",
        "noun",
        {
            "glosses": ["A canine.", "One that is kept as a pet."],
            "topics": ["zoology"],
            "examples": [{"text": "Beware the dog.", "ref": "1901, a sign"}, {"text": "The dog\nbarked."}],
            "synonyms": links("hound", source="Thesaurus:dog"),
            "hypernyms": links("canid"),
            "translations": links("cachorro", lang_code="pt", sense="pet", tags=["Brazil"]),
        },
        {"glosses": ["A worthless person."], "tags": ["derogatory"], "antonyms": links("gentleman")},
        synonyms=links("mutt", _dis1="50 50"),
        sounds=[{"ipa": "/dog/"}],
        derived=links("dogged"),
        translations=[
            *links("cão", code="pt", sense="animal", tags=["masculine"]),
            *links("perro", lang_code="es", sense="animal"),
            {"lang_code": "pt", "note": "no equivalent"},
        ],
    ),
    {"title": "Dogs", "redirect": "dog", "pos": "hard-redirect"},
    entry("dog", "verb", "To follow."),
    entry("dogs", "noun", {"glosses": ["inflection of dog:", "plural"], "form_of": links("dog")}),
    entry("dawg", "noun", {"glosses": ["Eye dialect of dog."], "alt_of": links("dog")}),
    entry("Dog Star", "name", "Sirius."),
    entry("give up", "verb", {"tags": ["no-gloss"]}),
    entry("of", "prep", "Belonging to."),
    entry("-ness", "suffix", "A state."),
    entry("chien", "noun", "dog", lang="French", lang_code="fr"),
)
PORTUGUESE = lines(entry("cão", "noun", "dog", lang="Portuguese", lang_code="pt"))
WIKCIONARIO = lines(
    entry("Hund", "noun", "cão", lang="Alemão", lang_code="de", translations="in another shape"),
    entry("dog", "noun", "cão", lang="Inglês", lang_code="en"),
    entry(
        "cão",
        "noun",
        "mamífero que ladra",
        {"glosses": ["peça de uma arma"], "raw_tags": ["Armamento"]},
        lang="Português",
        lang_code="pt",
        tags=["masculine"],
        synonyms=[*links("cachorro", sense_index=1), *links("perro", sense_index=0)],
        translations=[*links("hammer", lang_code="en", sense_index=2), *links("Hund", lang_code="de")],
    ),
)
THESAURUS = """UTF-8
cão|2
(Sinônimo)|cachorro|perro (antigo)|gato (antonym)
-|gatilho
cachorro|1
(Sinônimo)|perro|cão
"""
