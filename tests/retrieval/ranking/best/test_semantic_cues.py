"""Sketches and words, on made-up embeddings in which each concept has an axis of its own."""

import numpy as np
import pytest

from retrieval import encoders
from retrieval.arrays import Pool, Rows, unit
from retrieval.encoders.concepts import NAMES, Concepts
from retrieval.encoders.queries import describe_drawing, describe_text
from retrieval.image.features import describe_sketch
from retrieval.image.sketch import Stroke
from retrieval.ranking.artefacts.centring import Centring
from retrieval.ranking.artefacts.concepts import CONCEPTS, ConceptProbabilities
from retrieval.ranking.artefacts.museum_concepts import MuseumNames, promising_names
from retrieval.ranking.artefacts.spread import Spread
from retrieval.ranking.best.cues.sketch import SketchCue
from retrieval.ranking.best.cues.text import TextCue
from retrieval.ranking.contract import Question, Round
from retrieval.tokens import tokens

WORDS = [*NAMES, "gilded", "paper", "gibberish"]
AXES = dict(zip(WORDS, np.eye(len(WORDS), dtype="f"), strict=True))
AXES["punt"] = unit(AXES["boat"] + 0.3 * AXES["gilded"])
KNOWN = Concepts.of(np.array([AXES[name] for name in NAMES]), AXES["paper"])
KINDS = ["bell", "boat", "chair", "owl"]
PUNT = MuseumNames(np.array([7]), np.array([False]), np.array(["Punt"]), AXES["punt"][None])
SQUARE = [[0, 0], [9, 0], [9, 9], [0, 9], [0, 0]]


class Museum:
    """Ten exhibits of each kind. The last of each is only a mesh, and the first is gilded."""

    def __init__(self, obscure=(), titles=None, terms=None):
        self.kind = np.repeat(KINDS, 10)
        noise = np.random.default_rng(0).normal(0, 0.005, (40, len(WORDS)))
        looks = np.array([0.15 * AXES[kind] for kind in self.kind]) + AXES["paper"]
        looks[list(obscure)] = AXES["paper"]
        looks[::10] += 0.15 * AXES["gilded"]
        looks, mesh = unit(looks + noise), np.arange(40) % 10 == 9
        words = [set(tokens((titles or {}).get(pk, ""))) for pk in range(40)]
        terms = [(terms or {}).get(pk, []) for pk in range(40)]
        spaces = {
            "siglip": Rows.counted(looks[~mesh], ~mesh),
            "view-siglip": Rows.counted(looks[mesh], mesh),
            "title-words": Rows.counted(np.array([w for each in words for w in each]), list(map(len, words))),
            "terms": Rows.counted(np.int32([t for each in terms for t in each]), list(map(len, terms))),
        }
        self.pool, self.states = Pool(np.arange(40), spaces), {}
        for artefact in (Centring(), ConceptProbabilities(), Spread()):
            self.states[artefact.name] = artefact.fit(self.pool, PUNT.arrays() if terms else {})
            spaces |= artefact.extend(self.states[artefact.name], self.pool)

    def state(self, artefact):
        return self.states.get(artefact, {})

    def fetch(self, ids):
        return self.pool.take(self.pool.positions(ids))

    def score(self, cue, evidence, **asked):
        return cue.score(Question(evidence, **asked), self.pool, self)

    def best(self, cue, evidence, **asked):
        return np.argsort(-self.score(cue, evidence, **asked).scores)[:10].tolist()


@pytest.fixture(autouse=True)
def networks(monkeypatch):
    monkeypatch.setattr(encoders, "ready", lambda: True)
    monkeypatch.setattr(encoders, "known_concepts", lambda: KNOWN)
    monkeypatch.setattr(encoders, "siglip_text", lambda text: unit(sum(AXES[word] for word in text.split())))
    monkeypatch.setattr(
        encoders, "siglip_sketch", lambda pixels: AXES["paper"] + 0.1 * AXES["owl"] + 0.15 * AXES["cat"]
    )


def drawing():
    return describe_drawing([Stroke(SQUARE)]) | describe_sketch([Stroke(SQUARE)])


def drawing_of(**shares):
    drawn = sum(share * AXES[word] for word, share in shares.items())
    return {"sketch-siglip": drawn[None], "sketch-look": unit(KNOWN.projection @ drawn)[None]}


def read_as(museum, evidence, **asked):
    return [reading.label for reading in museum.score(SketchCue(), evidence, **asked).readings]


def test_a_sketch_finds_the_likeliest_thing_that_the_museum_has_in_either_medium():
    museum = Museum()
    assert set(museum.kind[museum.best(SketchCue(), drawing())]) == {"owl"}


def test_a_sketchs_best_results_raise_those_that_look_like_them(monkeypatch):
    museum = Museum()
    expanded = museum.score(SketchCue(), drawing()).scores
    monkeypatch.setattr("retrieval.ranking.best.cues.sketch.EXPANSION_WEIGHT", 0)
    gain, owls = expanded - museum.score(SketchCue(), drawing()).scores, museum.kind == "owl"
    assert gain[owls].min() > gain[~owls].max()


def test_words_find_their_kind_and_other_words_order_it():
    museum = Museum()
    found = museum.best(TextCue(), describe_text("gilded boat"))
    assert set(museum.kind[found]) == {"boat"}
    assert found[0] == 10


def test_words_that_name_no_concept_are_matched_by_looks():
    assert set(Museum().best(TextCue(), describe_text("gilded"))[:4]) == {0, 10, 20, 30}


@pytest.mark.parametrize(
    "said", [{"titles": {25: "Model boats"}}, {"terms": {pk: [7] for pk in [*range(10, 19), 25]}}]
)
def test_the_catalogue_tells_what_an_obscure_photograph_shows(said):
    def score(museum):
        return museum.score(TextCue(), describe_text("boat")).scores[25]

    assert score(Museum([25], **said)) > score(Museum([25])) + 1


def test_nonsense_is_told_that_nothing_is_close_unless_the_catalogue_has_the_word():
    museum = Museum()
    assert museum.score(TextCue(), describe_text("gibberish"), text="gibberish").verdict == "none"
    assert museum.score(TextCue(), describe_text("gibberish"), keywords={3: 1}).verdict == ""
    assert museum.score(TextCue(), describe_text("bell"), text="bell").verdict == ""


def test_the_first_stage_is_asked_for_the_concepts_that_the_museum_has():
    museum = Museum()
    weights = SketchCue().probes(Question(drawing()), museum)[0].weights
    totals = [sum(weights.get(each, 0) for each in museum.pool[CONCEPTS].of(pk)) for pk in range(40)]
    assert set(museum.kind[np.argsort(totals)[-10:]]) == {"owl"}


def test_an_unsure_sketch_offers_what_the_museum_has_and_a_sure_one_nothing():
    museum, unsure = Museum(), drawing_of(cat=0.15, bell=0.1, owl=0.09)
    assert read_as(museum, unsure) == ["bell", "owl"]
    assert read_as(museum, unsure, text="bronze") == []
    assert read_as(museum, drawing_of(bell=0.2, owl=0.09)) == []


def test_a_close_second_reading_is_shown_in_the_first_row():
    museum = Museum()
    close, clear = (museum.kind[museum.best(SketchCue(), drawing_of(bell=0.1, owl=x))] for x in (0.096, 0.08))
    assert (close[0], "owl" in close[:5]) == ("bell", True)
    assert set(clear) == {"bell"}


def test_a_chosen_reading_leads_and_stays_on_offer_and_an_unknown_one_is_ignored():
    museum, sketch = Museum(), drawing_of(bell=0.1, owl=0.09)
    assert set(museum.kind[museum.best(SketchCue(), sketch, subject="concept:owl")]) == {"owl"}
    assert read_as(museum, sketch, subject="concept:owl") == ["bell", "owl"]
    assert museum.best(SketchCue(), sketch, subject="term:x") == museum.best(SketchCue(), sketch)


@pytest.mark.parametrize(
    "answer", [Round(irrelevant=[0, 1, 2]), Round(shown=range(6)), Round(relevant=[30, 31])]
)
def test_marks_overturn_a_reading(answer):
    museum, sketch = Museum(), drawing_of(bell=0.12, owl=0.09)
    assert set(museum.kind[museum.best(SketchCue(), sketch)]) == {"bell"}
    assert set(museum.kind[museum.best(SketchCue(), sketch, rounds=[answer])]) == {"owl"}


def test_a_museums_term_is_a_reading_only_while_a_candidate_bears_it():
    museum, sketch = Museum(terms={pk: [7] for pk in range(10, 15)}), drawing_of(boat=0.1, bell=0.1)
    assert "Punt" in read_as(museum, sketch, subject="term:7")
    museum.pool = museum.fetch([*range(10), *range(15, 40)])
    assert read_as(museum, sketch, subject="term:7") == read_as(museum, sketch) != []
    assert "Punt" not in read_as(museum, sketch)


def test_only_terms_whose_exhibits_look_alike_are_worth_embedding():
    museum = Museum(terms={0: [8], 10: [7, 8], 11: [7], 21: [8], 31: [8], 35: [9]})
    assert [name.id for name in promising_names(museum.pool)] == [7, 9]


def test_a_sketch_goes_by_likeness_until_the_concepts_are_fitted():
    museum = Museum()
    museum.states, museum.pool = {}, Pool(museum.pool.ids, {"look": museum.pool["look"]})
    assert set(museum.kind[museum.best(SketchCue(), drawing_of(owl=0.1), subject="concept:bell")]) == {"owl"}
