"""A model's cached results are keyed by all that made them, and half a model is never used."""

import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import lexenrich
from lexenrich.errors import ModelError
from lexenrich.models import keys
from lexenrich.models.defaults import ENCODERS, MASKED_MODELS, REVISIONS
from lexenrich.models.encoder import Encoder
from lexenrich.models.keys import model_key
from lexenrich.models.masked import MaskedLM

NAME = ENCODERS["en"]


def run(code, cwd=None, **variables):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, cwd=cwd, env=os.environ | variables, capture_output=True, text=True)


def test_every_default_model_is_pinned_and_its_revision_and_precision_are_in_the_key(monkeypatch):
    assert set(REVISIONS) == {*ENCODERS.values(), *MASKED_MODELS.values()}
    found = {model_key(NAME, device, masked=False) for device in ("cpu", "cuda")}
    monkeypatch.setitem(REVISIONS, NAME, "0" * 40)
    found.add(model_key(NAME, "cpu", masked=False))
    monkeypatch.setenv("LEXENRICH_PRECISION", "float32")
    assert len({*found, model_key(NAME, "cpu", masked=False)}) == 4


def test_the_key_follows_the_code_that_computes_and_loads_none_of_it(tmp_path):
    shutil.copytree(Path(lexenrich.__file__).parent, tmp_path / "lexenrich")
    code = f"""
import sys
from lexenrich.models.keys import model_key
print(model_key({NAME!r}, "cpu", masked=False), {{"torch", "onnxruntime"}} & set(sys.modules))"""

    def key_after(old, new):
        file = tmp_path / "lexenrich" / "models" / "int8" / "graph.py"
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
        return run(code, tmp_path).stdout

    ours = f"{model_key(NAME, 'cpu', masked=False)} set()\n"
    assert key_after('    """A value', '    # A comment.\n\n    """Each value') == ours
    assert key_after("BLOCK = 32", "BLOCK = 16") not in (ours, "")


def test_a_mac_uses_its_cpu(monkeypatch):
    monkeypatch.setattr(keys.cache, "get_or_build", lambda *_: b"mps")
    monkeypatch.setattr(keys.platform, "system", lambda: "Darwin")
    assert keys.default_device() == "cpu"


@pytest.mark.models
def test_another_tokenizer_in_the_same_folder_gets_another_key_and_copy(tiny):
    folder = Path(tiny(0))
    first = MaskedLM(str(folder), "cpu")
    assert first.key == model_key(str(folder), "cpu", masked=True)
    settings = json.loads((folder / "tokenizer_config.json").read_text())
    (folder / "tokenizer_config.json").write_text(json.dumps(settings | {"do_lower_case": False}))
    second = MaskedLM(str(folder), "cpu")
    assert (second.key != first.key, second.whole(["Dog"]) != first.whole(["Dog"])) == (True, True)


@pytest.mark.models
@pytest.mark.parametrize(
    "lost", ["tokenizer*", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
)
def test_a_folder_with_half_a_model_is_refused(tiny, lost):
    folder = Path(tiny(0))
    for file in folder.glob(lost):
        file.unlink()
    with pytest.raises(ModelError, match=r"cannot be loaded \(.*\)\. Copy or download all"):
        MaskedLM(str(folder), "cpu")


@pytest.mark.models
def test_a_download_that_stopped_before_the_tokenizer_is_refused_offline_and_finished_online(tmp_path):
    from huggingface_hub import hf_hub_download

    expected = Encoder(NAME, "cpu").whole(["a kettle"])[0].ids
    for file in "config.json", "model.safetensors", "tokenizer_config.json":
        whole = Path(hf_hub_download(NAME, file, revision=REVISIONS[NAME]))
        copy = tmp_path.joinpath("hub", *whole.parts[-4:])
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.symlink_to(whole)
    code = f"""
from lexenrich.errors import ModelError
from lexenrich.models.encoder import Encoder
try:
    print(Encoder({NAME!r}, "cpu").whole(["a kettle"])[0].ids)
except ModelError as error:
    print(error)"""
    folders = {"HF_HUB_CACHE": str(tmp_path / "hub"), "LEXENRICH_CACHE": str(tmp_path / "cache")}
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        offline = run(code, HF_ENDPOINT=f"http://127.0.0.1:{closed.getsockname()[1]}", **folders)
    assert offline.stdout.endswith("check the network, and try again.\n")
    assert run(code, **folders).stdout == f"{expected}\n"
