from lexenrich.records import Relation
from lexenrich.research.benchmarks.sweep import SAMPLE, Best, Swept, sample_of
from lexenrich.research.benchmarks.sweep_speed import slice_of
from lexenrich.review.proposals import Kind, ProposedEdit


def test_a_slice_is_a_whole_wordnet_of_about_the_size_asked_for(project):
    view = slice_of(project.base, 40, seed=0)
    ids = set(view.ids())
    assert 40 <= len(ids) < 50
    for synset in map(view.__getitem__, ids):
        assert view.ancestors(synset.id) == project.base.ancestors(synset.id)
        assert {*sum(synset.links.values(), ()), *(link.target for link in synset.sense_links)} <= ids


def test_a_sample_outlasts_a_small_change_in_the_list(project):
    edits = [
        ProposedEdit(Kind.MISSING_MEMBER, "starter-en-dog-n", Relation.SYNONYM, "add", f"word {number}")
        for number in range(2010)
    ]

    def sample(edits, seed=0):
        return set(sample_of(Swept(project.base, edits, 1.0), Best(2000), seed))

    assert len(sample(edits)) == SAMPLE
    assert sample(edits) <= set(edits[:2000])
    assert len(sample(edits) & sample(edits[10:])) >= SAMPLE - 20
    assert len(sample(edits) & sample(edits, seed=1)) < SAMPLE / 4
