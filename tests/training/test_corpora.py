import zipfile

import pytest

from lexenrich.errors import InputError
from lexenrich.index.corpus import read_sentences

SEMCOR = """<contextfile concordance="brown"><p pnum="1"><s snum="1">
<wf pos="NN">Ice_cream</wf><wf pos="VB">is</wf><wf pos="RB">n't</wf><wf>salt</wf><wf>&amp;</wf><wf>fat</wf>
<punc>.</punc></s></p></contextfile>"""
TAGGED = "De_PREP|+ o_ART cão_N ,_, sabe_V|+ se_PROPESS por_PREP|+ a_ART voz_N ._. A_PREP|+ a_ART porta_N"
MAC_MORPHO = TAGGED.replace(" ", "\n")


@pytest.mark.parametrize(
    ("name", "data", "sentences"),
    [
        (
            "a.txt",
            "\ufeffCães\r\n\r\nUm cão que\r\nladra. Sim!".encode(),
            ["Cães", "Um cão que ladra.", "Sim!"],
        ),
        ("a.txt", b"a dog barks\na cat mews\n", ["a dog barks", "a cat mews"]),
        ("a.xml", SEMCOR.encode(), ["Ice cream isn't salt & fat."]),
        ("a.txt", MAC_MORPHO.encode("latin-1"), ["Do cão, sabe-se pela voz.", "À porta"]),
    ],
)
def test_a_corpus_reads_the_same_as_a_file_a_folder_or_a_zip(tmp_path, name, data, sentences):
    (folder := tmp_path / "corpus").mkdir()
    (folder / name).write_bytes(data)
    (folder / "README").write_text("No part of it.")
    with zipfile.ZipFile(tmp_path / "corpus.zip", "w") as archive:
        archive.writestr(f"corpus/{name}", data)
    assert [read_sentences(x) for x in (folder / name, folder, tmp_path / "corpus.zip")] == [sentences] * 3


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", b" \n", "holds no text"),
        ("a.xml", b"<tei/>", "not SemCor"),
        ("a.zip", b"PK\3\4", "cut off or damaged"),
    ],
)
def test_a_corpus_that_cannot_be_read_names_the_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=cause):
        read_sentences(tmp_path / name)


def test_a_zip_that_unpacks_past_the_limit_is_refused_unread(tmp_path, monkeypatch):
    monkeypatch.setattr("lexenrich.index.corpus.MAX_FILE_BYTES", 2**20)
    with zipfile.ZipFile(tmp_path / "big.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.txt", b"a" * 2**21)
    with pytest.raises(InputError, match="more than 1 MB"):
        read_sentences(tmp_path / "big.zip")


def test_semcor_has_its_published_number_of_sentences(shared):
    assert len(read_sentences(shared / "corpora" / "semcor.zip")) == 37_176
