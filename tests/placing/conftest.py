import json

import pytest

# Model-written. The first few are concepts that starter-en lacks, and the rest are to be left out.
DICTIONARY = [
    ("greyhound", "noun", "A tall, slender dog that is bred for racing.", {}),
    ("tractor", "noun", "A heavy vehicle that pulls ploughs on a farm.", {}),
    ("waddle", "verb", "To walk with short steps, swaying from side to side.", {}),
    ("dog", "noun", "A tame animal that barks and is kept as a pet.", {}),
    ("cars", "noun", "The vehicles that are raced on a track.", {}),
    ("greyhounds", "noun", "plural of greyhound", {"form_of": [{"word": "greyhound"}]}),
    ("grayhound", "noun", "Alternative spelling of greyhound", {"alt_of": [{"word": "greyhound"}]}),
    ("wain", "noun", "A heavy vehicle that is drawn by oxen.", {"tags": ["now-archaic"]}),
    ("pooch", "noun", "A dog.", {}),
    ("Lisbon", "name", "The largest city of Portugal.", {}),
    ("Alsatian", "noun", "A person who comes from Alsace.", {}),
    ("big dog", "noun", "A dog that is larger than most.", {}),
    ("zorkhound", "noun", "A dog that nobody has ever written about.", {}),
]


@pytest.fixture
def dictionary(cli, data_folder, tmp_path):
    """Installs the dictionary above, for this test only."""
    entries = (
        {
            "word": word,
            "pos": pos,
            "lang": "English",
            "lang_code": "en",
            "senses": [{"glosses": [gloss], **more}],
        }
        for word, pos, gloss, more in DICTIONARY
    )
    (tmp_path / "words.jsonl").write_text("".join(json.dumps(entry) + "\n" for entry in entries))
    cli("add", "words.jsonl")
