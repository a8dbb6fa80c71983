"""The package works away from its checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.models
@pytest.mark.parametrize("source", [str(ROOT), pytest.param(f"git+{ROOT.as_uri()}", marks=pytest.mark.slow)])
def test_an_installed_copy_does_the_main_job_from_another_folder(source, tmp_path):
    site = tmp_path / "site"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, source], check=True
    )
    environment = os.environ | {"PYTHONPATH": str(site), "WN_DATA_DIR": str(tmp_path / "wn")}

    def python(*arguments):
        options = {
            "cwd": tmp_path,
            "env": environment,
            "check": True,
            "text": True,
            "stdout": subprocess.PIPE,
        }
        return subprocess.run([sys.executable, *arguments], **options).stdout

    assert python("-c", "import lexenrich; print(lexenrich.__file__)").startswith(str(site))
    assert (site / "lexenrich" / "py.typed").exists()
    command = site / "bin" / "lexenrich"
    listed = json.loads(python(command, "suggest", "starter-en-hot-a", "--relation", "antonym", "--json"))
    python(command, "decide", listed["synset"], "antonym", listed["candidates"][0]["target"], "accept")
    python(command, "export", "-o", "out.xml")
    assert listed["candidates"][0]["lemma"] == "cold"
    assert (tmp_path / "out.xml").read_text("utf-8").count('relType="antonym"') == 2
