"""Zero-shot classification of each exhibit into concepts, by which a sketch or a word finds it.

A drawn sword looks little like a photograph of a hilt, but the text tower calls both a sword. The concepts
are those of the built-in list, and then the museum's own.
"""

from functools import cache

import numpy as np
from scipy.special import logsumexp, softmax

from retrieval import encoders
from retrieval.arrays import Arrays, Pool, Rows, incidence, unit
from retrieval.encoders.concepts import NAMES, with_concepts
from retrieval.ranking.artefacts.centring import examples_of, mean_embeddings, mean_looks
from retrieval.ranking.artefacts.museum_concepts import SPACES, MuseumNames
from retrieval.ranking.contract import TermProbe
from retrieval.tokens import tokens

# Each row is concept * LEVELS + level, so that a TermProbe can weigh an exhibit's probability as well.
CONCEPTS = "subjects"
LEVELS = 32
LEVEL_PROBABILITIES = (np.arange(LEVELS, dtype=np.float32) / (LEVELS - 1)) ** 2
# Bounds on work: the built-in and the museum's concepts kept for an exhibit, and those probed for a query.
KEPT, KEPT_OWN, PROBED = 12, 4, 10
LEAST_PROBED_LEVEL = 3  # a probability of 1%
# τ, β, κ and ω below. Chosen on relics, and on half the subjects of PSB train.
LOGIT_SCALE, NAMED_LOGIT, NAME_WEIGHT, OWN_WEIGHT = 45, 2.0, 3.0, 0.45
# For words, chosen on relics: what turns a cosine into a logit, and the cosine under which a text names
# something else, or says more than one word can.
TEXT_LOGIT_SCALE, NO_CONCEPT_COSINE = 18, 0.4


class ConceptProbabilities:
    """For an exhibit with SigLIP embedding x, and concepts with text embeddings C:

        z = τ C x + β [the record names the concept]
        built-in concepts    p ∝ softmax(their z) + κ Σ mₜ    over the museum's names t that it bears
        the museum's own     p = ω softmax(z)

    mₜ is what the name means in built-in concepts, by `word_concepts`: so an "armet" is a helmet, however
    it was photographed. The two kinds do not compete, or "krater" would leave nothing to "vase".

    Only the index can read the museum's names, so it brings them up to date in `previous`.
    """

    name = "subjects"
    version = with_concepts(7)
    spaces = (CONCEPTS,)
    searchable = ()

    def fit(self, public: Pool, previous: Arrays) -> Arrays:
        examples = examples_of(public)
        if not len(examples) or not encoders.ready():
            return previous if "concepts" in previous else {}  # names alone would pass for a fitted state
        listed, names = encoders.known_concepts().embeddings, MuseumNames.of(previous)
        own = names.visible(examples, listed.mean(axis=0))
        concepts = np.vstack([listed, *own.embeddings])
        directions = unit(concepts - listed.mean(axis=0))
        state = names.arrays() | own.arrays("own") | {"concepts": concepts, "directions": directions}
        state["meanings"] = word_concepts(directions[len(NAMES) :], state)[:, : len(NAMES)]
        probabilities = np.hstack(_probabilities(examples, state))
        return state | {
            "keys": np.array([f"concept:{name}" for name in NAMES] + own.keys()),
            "labels": np.array([*NAMES, *own.texts]),
            "prototypes": unit((probabilities**2).T @ mean_looks(examples)),  # how its surest exhibits look
            "peaks": probabilities.max(axis=0),
        }

    def extend(self, state: Arrays, pool: Pool) -> dict[str, Rows]:
        embedded = pool["look"].present
        if not state or not embedded.any():
            return {}
        listed, own = _probabilities(pool.take(np.flatnonzero(embedded)), state)
        codes = np.hstack([_coded(listed, KEPT), _coded(own, KEPT_OWN) + len(NAMES) * LEVELS])
        return {CONCEPTS: Rows.counted(codes.astype(np.int32).ravel(), embedded * codes.shape[1])}


def word_concepts(directions: np.ndarray, state: Arrays) -> np.ndarray:
    """(..., concepts) for texts' centred (..., d): a softmax over the built-in ones and "none of them".

    The museum's own get 0, since keyword search finds those.
    """
    if not state:
        return np.empty(0)
    near = directions @ state["directions"][: len(NAMES)].T
    none = np.full((*near.shape[:-1], 1), NO_CONCEPT_COSINE, np.float32)
    probabilities = np.zeros((*near.shape[:-1], len(state["directions"])), np.float32)
    probabilities[..., : len(NAMES)] = softmax(TEXT_LOGIT_SCALE * np.concatenate([near, none], -1), -1)[
        ..., :-1
    ]
    return probabilities


def normalised(logits: np.ndarray) -> np.ndarray:
    """(concepts,) in which the built-in ones sum to 1. The museum's are on that scale, and at most 1 each."""
    return np.exp((logits - logsumexp(logits[: len(NAMES)])).clip(max=0))


def same_concept(query: np.ndarray, pool: Pool) -> np.ndarray:
    """(n,) Σ query(c) p(c): the probability that each exhibit is of the concept that the query means."""
    concepts, probabilities = _decoded(pool)
    return np.bincount(pool[CONCEPTS].owners, query.take(concepts) * probabilities, len(pool))


def concept_table(pool: Pool, width: int) -> np.ndarray:
    """(n, concepts) p, for a few exhibits."""
    table, (concepts, probabilities) = np.zeros((len(pool), width)), _decoded(pool)
    table[pool[CONCEPTS].owners, concepts] = probabilities
    return table


def peaks(pool: Pool, width: int) -> np.ndarray:
    """(concepts,) the greatest p of any of these exhibits."""
    greatest = np.zeros(width, np.float32)
    np.maximum.at(greatest, *_decoded(pool))
    return greatest


def borne(concepts: np.ndarray, state: Arrays, pool: Pool) -> np.ndarray:
    """Whether each of a few concepts is built in, or is a name that one of these exhibits has now."""
    own, found = MuseumNames.of(state, "own"), concepts < len(NAMES)
    for place in np.flatnonzero(~found):
        name = concepts[place] - len(NAMES)
        found[place] = own.ids[name] in pool[SPACES[bool(own.is_title[name])]].values
    return found


def concept_probe(query: np.ndarray, state: Arrays, share: float) -> TermProbe:
    """Finds the greatest `same_concept`, by the query's likeliest concepts that the collection has."""
    likeliest = np.argsort(-query * state.get("peaks", 1))[:PROBED].tolist()
    weights = {
        concept * LEVELS + level: float(query[concept] * LEVEL_PROBABILITIES[level])
        for concept in likeliest
        for level in range(LEAST_PROBED_LEVEL, LEVELS)
    }
    return TermProbe(weights, share, CONCEPTS)


def _decoded(pool: Pool) -> tuple[np.ndarray, np.ndarray]:
    """(rows,) each: the concept and its probability."""
    codes = pool[CONCEPTS].values.ravel().astype(np.intp)
    return codes // LEVELS, LEVEL_PROBABILITIES.take(codes % LEVELS)


def _coded(probabilities: np.ndarray, count: int) -> np.ndarray:
    """(n, count) the greatest of each exhibit's, or all if there are fewer."""
    if not (count := min(count, probabilities.shape[1])):
        return probabilities
    best = np.argpartition(-probabilities, count - 1, axis=1)[:, :count]
    return best * LEVELS + np.rint(np.sqrt(np.take_along_axis(probabilities, best, axis=1)) * (LEVELS - 1))


def _probabilities(pool: Pool, state: Arrays) -> tuple[np.ndarray, np.ndarray]:
    """(n, built-in) and (n, the museum's own) p, by photographs, rendered views, title and terms."""
    bearers = MuseumNames.of(state, "own").bearers(pool)
    logits = LOGIT_SCALE * mean_embeddings(pool) @ state["concepts"].T
    logits += NAMED_LOGIT * np.hstack([_in_title(pool), bearers.toarray()])
    listed = softmax(logits[:, : len(NAMES)], axis=1) + NAME_WEIGHT * (bearers @ state["meanings"])
    return listed / listed.sum(axis=1, keepdims=True), OWN_WEIGHT * softmax(logits, axis=1)[:, len(NAMES) :]


def _in_title(pool: Pool) -> np.ndarray:
    """(n, built-in concepts) whether the title has every word of the concept's name."""
    needed = _name_tokens()
    known = np.unique(needed.values)
    titles, names = (incidence(each.among(known), len(known)) for each in (pool["title-words"], needed))
    return ((titles @ names.T).toarray() == needed.counts).astype(np.float32)


@cache
def _name_tokens() -> Rows:
    return Rows.of_lists([set(tokens(name)) for name in NAMES], np.int64)
