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
    def shelved():
        return cache.KeyValueCache("words").fetch(
            ["dog", "cat"], str, lambda words: [word.encode() for word in words]
        )

    open_view("starter-en")
    shelved()
    gc.collect()  # closes the shelf, as the end of a process would
    for file in [file for file in folder.rglob("*") if file.is_file()]:
        file.write_bytes(damage(file.read_bytes()))
    assert open_view("starter-en").senses("dog") == ("starter-en-dog-n",)
    assert shelved() == shelved() == b"dogcat"


def test_a_cache_that_cannot_be_written_only_costs_time(starters, folder):
    folder.write_text("a file, where the folder should be")
    assert open_view("starter-en").knows("dog")
    assert cache.KeyValueCache("words").fetch(["dog"], str, lambda words: [b"dog"]) == b"dog"
