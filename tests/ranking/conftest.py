import pytest


@pytest.fixture(scope="session")
def english(starters):
    """A ranker on starter-en with the default models, loaded once."""
    return _ranker("starter-en")


@pytest.fixture(scope="session")
def portuguese(starters):
    return _ranker("starter-pt")


def _ranker(wordnet):
    from lexenrich.ranking.ranker import Ranker
    from lexenrich.wordnet.catalogue import open_view

    return Ranker(open_view(wordnet))
