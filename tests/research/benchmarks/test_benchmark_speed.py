"""That the speed benchmark runs and sets each time against its baseline. No time is asserted."""

import json

import pytest

pytestmark = pytest.mark.models


def test_each_time_is_a_ratio_to_a_baseline_from_the_same_run(cli):
    done = cli("benchmark", "speed", "--only", "prompts", "--json")
    (row,) = map(json.loads, done.stdout.splitlines())
    assert row["ratio"] == pytest.approx(row["seconds"] / row["baseline seconds"], rel=0.05)
    assert row["top-10 overlap"] >= 0.95
