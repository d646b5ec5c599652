import numpy as np

from retrieval.arrays import Pool
from retrieval.ranking.artefacts.concepts import ConceptProbabilities


def test_the_museums_names_are_no_state_until_something_has_been_embedded():
    nothing, names = Pool(np.empty(0, np.int64), {}), {"names": np.ones(1)}
    assert ConceptProbabilities().fit(nothing, names) == {}
    fitted = names | {"concepts": np.ones((1, 4))}
    assert ConceptProbabilities().fit(nothing, fitted) is fitted
