from lexenrich.research.benchmarks.sweep_speed import slice_of


def test_a_slice_is_a_whole_wordnet_of_about_the_size_asked_for(project):
    view = slice_of(project.base, 40, seed=0)
    ids = set(view.ids())
    assert 40 <= len(ids) < 50
    for synset in map(view.__getitem__, ids):
        assert view.ancestors(synset.id) == project.base.ancestors(synset.id)
        assert {*sum(synset.links.values(), ()), *(link.target for link in synset.sense_links)} <= ids
