"""What the default method asks of each kind of query: a sketch, a photograph, a region, words or a model."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from retrieval.arrays import Pool
from retrieval.ranking.contract import AnyProbe, Collection, Finds, Match, ProfileFit, Question, Reading


@dataclass(frozen=True)
class CueScores:
    scores: np.ndarray  # (n,) higher is better, on any scale; NaN for an exhibit that the cue cannot score
    verdict: str = ""  # as in `Ranking`
    weight: np.ndarray | float = 1.0  # of the standardised scores, for all or for each
    # As in `Ranking`:
    verification: np.ndarray | None = None
    matches: Sequence[Match] = ()
    finds: Finds = field(default_factory=Finds)
    readings: Sequence[Reading] = ()
    profile: ProfileFit | None = None


class Cue(Protocol):
    """Reads its own part of the question. A new one is an entry in `fusion.CUES`."""

    def probes(self, question: Question, collection: Collection) -> Sequence[AnyProbe]:
        """Where to look; empty when the question has nothing for this cue."""

    def score(self, question: Question, candidates: Pool, collection: Collection) -> CueScores | None:
        """None when the question has nothing for this cue. Called again in every round."""
