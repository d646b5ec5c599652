"""Late fusion of a query's cues and words into one score."""

from dataclasses import dataclass, replace

import numpy as np

from retrieval.arrays import Pool
from retrieval.image.features import FEATURES, PHOTOGRAPH, SKETCH
from retrieval.pottery.descriptors import is_edged_sherd
from retrieval.ranking.artefacts.predicted_terms import LIKELY, sense_probabilities
from retrieval.ranking.best.cues.contract import Cue, CueScores
from retrieval.ranking.best.cues.mesh import MeshCue
from retrieval.ranking.best.cues.photograph import PhotographCue
from retrieval.ranking.best.cues.profile import ProfileCue
from retrieval.ranking.best.cues.region import RegionCue
from retrieval.ranking.best.cues.sketch import SketchCue
from retrieval.ranking.best.cues.text import TextCue
from retrieval.ranking.contract import AnyProbe, Collection, Finds, Question, Ranking, TermProbe
from retrieval.ranking.papers.ren_wu import visual_probes, visual_scores
from retrieval.ranking.senses import Senses

PROFILE = ProfileCue()
CUES: list[Cue] = [PhotographCue(), RegionCue(), MeshCue(), SketchCue(), TextCue()]

# In standard deviations of a cue. Chosen on relics.
KEYWORD_WEIGHT, TERM_WEIGHT = 4.0, 2.0
# The top of the logistic curve from a score to a probability, and the score halfway up it. Chosen on relics.
MOST_PROBABLE, MIDPOINT = 0.5, 3
# Set by hand: the shares of the probes for named terms, catalogued and predicted, and for classic channels.
NAMED_SHARE, PREDICTED_SHARE, CLASSIC_SHARE = 0.5, 0.25, 0.1
BESIDE_PROFILE = 0.03  # set by hand: what a sherd looks like only orders the exhibits that have no profile
FEWEST_BACKGROUND = 20  # set by hand: fewer scores give no usable deviation


@dataclass(frozen=True)
class QueryScores:
    scores: np.ndarray  # (n,)
    cues: list[CueScores]
    given: bool  # whether there is a query at all
    profile: CueScores | None = None

    def probabilities(self) -> np.ndarray:
        """(n,) that each exhibit is relevant, by the query alone; 0 with no query."""
        logistic = MOST_PROBABLE / (1 + np.exp(MIDPOINT - self.scores.clip(-20)))
        return logistic.astype(np.float32) * self.given

    @property
    def finds(self) -> Finds:
        return next((cue.finds for cue in self.cues if cue.finds), Finds())

    def reported(self, ranking: Ranking) -> Ranking:
        """The ranking with what the cues recognised, which stands however the marks reorder it."""
        judge = next((cue for cue in self.cues if cue.verdict), CueScores(self.scores))
        return replace(
            ranking,
            verdict=judge.verdict,
            matches=judge.matches,
            verification=judge.verification,
            finds=self.finds,
            readings=[reading for cue in (self.profile, *self.cues) if cue for reading in cue.readings],
            profile=self.profile.profile if self.profile else None,
        )


def query_probes(question: Question, collection: Collection) -> list[AnyProbe]:
    """Beside a cue's probes, the classic ones only have to find exhibits that await the networks."""
    if is_edged_sherd(question.evidence) and (by_profile := PROFILE.probes(question, collection)):
        return list(by_profile)
    probes = [probe for cue in CUES for probe in cue.probes(question, collection)]
    classic = visual_probes(_classic_queries(question), question, collection)
    probes += [replace(probe, share=probe.share * CLASSIC_SHARE) for probe in classic] if probes else classic
    if named := dict.fromkeys(question.named_terms, 1.0):
        probes += [TermProbe(named, NAMED_SHARE), TermProbe(named, PREDICTED_SHARE, LIKELY)]
    return [*probes, *PROFILE.probes(question, collection)]


def fused_scores(question: Question, pool: Pool, collection: Collection) -> QueryScores:
    """Σ weight · z(cue) + KEYWORD_WEIGHT · match² + TERM_WEIGHT · mean P(has a term that the text names).

    The z-scores are by `question.background`, where the candidates were picked for scoring high.
    """
    cues = [scores for cue in CUES if (scores := cue.score(question, pool, collection))]
    if classic := _classic_scores(question, pool, collection, alone=not cues):
        cues.append(classic)
    if (profile := PROFILE.score(question, pool, collection)) and profile.weight:
        cues = [replace(profile, readings=()), *map(_beside_profile, cues)]
    background = slice(None) if question.background is None else pool.positions(question.background)
    words = _word_scores(question, pool, collection)
    scores = words + sum(each.weight * _standardised(each.scores, background) for each in cues)
    return QueryScores(scores, cues, bool(cues or question.has_words), profile)


def _beside_profile(cue: CueScores) -> CueScores:
    """That nothing looks like a sherd says nothing of what it fits."""
    return replace(cue, weight=cue.weight * BESIDE_PROFILE, verdict=cue.verdict.replace("none", "similar"))


def _classic_queries(question: Question) -> list[np.ndarray]:
    return [question.evidence[key] for key in (SKETCH, PHOTOGRAPH) if key in question.evidence]


def _classic_scores(question: Question, pool: Pool, collection: Collection, alone: bool) -> CueScores | None:
    """The classic channels score what the networks have yet to embed, and everything when turned up."""
    if not (queries := _classic_queries(question)):
        return None
    embedded = pool["look"].present & any(key in question.evidence for key in ("sketch-look", "siglip"))
    turned_up = max(question.weights.get(name, 1) for name in FEATURES) - 1
    weight = np.where(embedded, max(turned_up, 0) / 2, 1) * pool[PHOTOGRAPH].present
    if not alone and not weight.any():
        return None
    scores = visual_scores(queries, replace(question, local_feedback=False), pool, collection)
    return CueScores(scores, weight=weight)


def _standardised(scores: np.ndarray, background: np.ndarray | slice) -> np.ndarray:
    """An exhibit that the cue cannot score is given the mean."""
    scored = np.isfinite(scores)
    if not scored.any():
        return np.zeros(len(scores), np.float32)
    enough = scored[background].sum() > FEWEST_BACKGROUND
    sample = scores[background][scored[background]] if enough else scores[scored]
    return np.where(scored, (scores - sample.mean()) / (sample.std() + 1e-9), 0)


def _word_scores(question: Question, pool: Pool, collection: Collection) -> np.ndarray:
    scores = np.zeros(len(pool), np.float32)
    if question.keywords:
        scores += KEYWORD_WEIGHT * np.square([question.keywords.get(pk, 0) for pk in pool.ids.tolist()])
    if question.named_terms and question.weights.get("terms", 1) > 0:
        named = Senses.wide(np.unique(question.named_terms))
        scores += TERM_WEIGHT * sense_probabilities(named, pool, question, collection)[0].mean(axis=1)
    return scores
