import numpy as np
import pytest

from dictui.model.index import Index


@pytest.mark.parametrize("size", [600, 1_000_000])
def test_a_new_index_of_either_kind_gives_the_models_own_cosines(sources, size, tmp_path):
    senses = sources.in_use[0].index.meanings
    rows = range(0, 60_000, 100)
    vectors = senses.vectors(rows)
    new = senses.emptied(size)
    new.add(vectors[:77].copy())
    new.add(vectors[77:].copy())
    new.save(tmp_path / "index")
    loaded = Index.load(tmp_path / "index", AssertionError)
    query = vectors[300].copy()
    assert np.allclose(loaded.vectors(range(600)), vectors, atol=1e-6)
    found, cosines = loaded.nearest(query, 400)
    assert found[0] == 300 and found.min() >= 0
    assert np.allclose(cosines, loaded.vectors(found) @ query, atol=0.02)
    assert sorted(loaded.nearest(query, 1000)[0]) == list(range(600))
