import gc

import pytest

from lexenrich import cache
from lexenrich.wordnet.catalogue import open_view


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("LEXENRICH_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: data.replace(b"dog", b"god")],
)
def test_a_damaged_cache_is_rebuilt(starters, folder, damage):
    def stored():
        return cache.KeyValueCache("words").fetch(
            ["dog", "cat"], str, lambda words: [word.encode() for word in words]
        )

    open_view("starter-en")
    stored()
    gc.collect()  # closes the database, as the end of a process would
    for file in [file for file in folder.rglob("*") if file.is_file()]:
        file.write_bytes(damage(file.read_bytes()))
    assert open_view("starter-en").senses("dog") == ("starter-en-dog-n",)
    assert stored() == stored() == b"dogcat"


def test_a_cache_that_cannot_be_written_only_costs_time(starters, folder):
    folder.write_text("a file, where the folder should be")
    assert open_view("starter-en").knows("dog")
    assert cache.KeyValueCache("words").fetch(["dog"], str, lambda words: [b"dog"]) == b"dog"


def test_a_reader_can_follow_what_others_put():
    writer, reader = cache.KeyValueCache("words"), cache.KeyValueCache("words")
    writer.put({"a": b"1", "b": b"2"})
    position, found = reader.since(0)
    assert (found, reader.since(position)) == ({"a": b"1", "b": b"2"}, (position, {}))
    writer.put({"b": b"3", "c": b"4"})
    assert reader.since(position)[1] == {"b": b"3", "c": b"4"}


def test_a_snapshot_is_read_again_when_the_code_that_reads_it_changes(starters, monkeypatch):
    open_view("starter-en")
    monkeypatch.setattr("lexenrich.wordnet.database.bare_lemma", str.upper)
    assert open_view("starter-en")["starter-en-dog-n"].members[0] == "dog"
    monkeypatch.setattr(cache, "source_digest", lambda *modules: "of other code")
    assert open_view("starter-en")["starter-en-dog-n"].members[0] == "DOG"
