import json

import pytest
from scripted import Scripted, pattern_lists

from lexenrich import Project


@pytest.fixture
def rankers(monkeypatch):
    """Every project gets a scripted ranker, one for each model."""
    made = {}

    def ranker(project):
        model = project.settings.model
        return made.setdefault(model, Scripted(project.base, model))

    monkeypatch.setattr(Project, "ranker", property(ranker))
    monkeypatch.setattr("lexenrich.training.baseline.pattern_lists", pattern_lists)
    return made


@pytest.fixture
def records(cli):
    """What a command prints with --json."""
    return lambda *arguments: list(map(json.loads, cli(*arguments, "--json").stdout.splitlines()))
