"""That the speed benchmark runs and sets each time against its baseline. No time is asserted."""

import json

import pytest

pytestmark = pytest.mark.models


def test_each_time_is_a_ratio_to_a_baseline_from_the_same_run(cli):
    done = cli("benchmark", "speed", "--only", "prompts", "--json")
    (row,) = map(json.loads, done.stdout.splitlines())
    assert row["ratio"] == pytest.approx(row["seconds"] / row["baseline seconds"], rel=0.05)
    # It is .96 over 400 prompts. On sixteen, each processor's rounding moves it by about .014.
    assert row["top-10 overlap"] >= 0.92
