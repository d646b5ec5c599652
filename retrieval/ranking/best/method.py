"""The default method: every part of the query, the example and the marks, in one ranking."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from retrieval.arrays import Pool, shuffle
from retrieval.ranking.artefacts.channel_vectors import ChannelVectors
from retrieval.ranking.best.cues.fusion import fused_scores, query_probes
from retrieval.ranking.best.diversify import diversified
from retrieval.ranking.best.feedback.learner import Relevance, learn
from retrieval.ranking.best.feedback.marks import Marks
from retrieval.ranking.best.feedback.probes import feedback_probes
from retrieval.ranking.contract import AnyProbe, Collection, Question, Ranking

# Set by hand: the weight of earlier picks, beside a query's deviations and beside later marks' probabilities.
EARLIER_BESIDE_QUERY, EARLIER_BESIDE_MARKS = 3.0, 0.15
# Records that have all the words suit them equally, whatever the networks make of their pictures.
EARLIER_AMONG_MATCHES = 30.0


class Best:
    def probes(self, question: Question, collection: Collection) -> Sequence[AnyProbe]:
        by_marks = [] if question.region else feedback_probes(question, collection)
        return [*query_probes(question, collection), *by_marks]

    def rank(self, question: Question, candidates: Pool, collection: Collection) -> Ranking:
        if question.earlier_rounds and question.has_words and not question.region:
            return self.after_new_words(question, candidates, collection)
        scorer = Scorer(question, candidates, collection)
        return scorer.query.reported(scorer.ranking())

    def after_new_words(self, question: Question, candidates: Pool, collection: Collection) -> Ranking:
        """The words lead, and what was picked before them only orders what suits them about equally.

        So after rounds of helmets, "Venus" finds Venus, and "Italian" finds Italian helmets first.
        """
        split = question.earlier_rounds
        since = replace(question, rounds=question.rounds[split:], earlier_rounds=0)
        before = Question(
            rounds=question.rounds[:split], weights=question.weights, dismissed=question.dismissed
        )
        ranking = self.rank(since, candidates, collection)
        if ranking.verdict and before.relevant:  # an earlier like may be what an upload shows
            ranking = Scorer(question, candidates, collection).query.reported(ranking)
        if not before.relevant and not before.irrelevant:
            return ranking
        scorer = Scorer(before, candidates, collection)
        if not len(scorer.marks):
            return ranking
        weight = EARLIER_BESIDE_MARKS if since.relevant or since.irrelevant else EARLIER_BESIDE_QUERY
        matching = np.isin(candidates.ids, question.matching) & question.is_words_alone
        weights = np.where(matching, EARLIER_AMONG_MATCHES, weight)
        return replace(ranking, scores=ranking.scores + weights * scorer.relevance())


class Scorer:
    """The five modes of ranking, over a pool of the candidates and then any other marked exhibits."""

    def __init__(self, question: Question, candidates: Pool, collection: Collection) -> None:
        self.question, self.collection, self.candidates = question, collection, slice(len(candidates))
        marks = Marks.of(question)
        others = marks.ids[~candidates.holds(marks.ids)]
        self.pool = collection.fetch(np.concatenate([candidates.ids, others])) if len(others) else candidates
        self.marks = marks.within(self.pool)
        self.query = fused_scores(question, self.pool, collection)

    def ranking(self) -> Ranking:
        if self.question.region:
            return self.by_region()
        if not self.query.given and not self.marks.liked.any():
            return self.for_browsing()
        if not len(self.marks):
            return self.by_query()
        if self.query.cues and not self.question.rounds and not self.question.evidence:
            return self.by_example()
        return self.by_feedback()

    def by_query(self) -> Ranking:
        """Words that no cue has read return only what matches them."""
        scores = self.query.scores[self.candidates]
        return Ranking(scores if self.query.cues else np.where(scores > 0, scores, -np.inf))

    def by_region(self) -> Ranking:
        """Only what has a place to outline. The cue learns from the marks, which are not of whole objects."""
        outlined = np.isin(self.pool.ids, list(self.query.finds.ids))
        return Ranking(np.where(outlined, self.query.scores, -np.inf)[self.candidates])

    def by_example(self) -> Ranking:
        """A cue that reads the example, as the 3D one does, knows more than one like can teach."""
        learned = self._learned()
        return self._ranking(self.query.scores + learned.scores, learned.insights, learned.drift)

    def by_feedback(self) -> Ranking:
        learned = self._learned()
        return self._ranking(learned.scores, learned.insights, learned.drift)

    def for_browsing(self) -> Ranking:
        """No query and no like: a diverse page in a seeded order, away from any dislikes."""
        learned = self._learned() if len(self.marks) else Relevance(np.zeros(len(self.pool)))
        jitter = shuffle(self.pool.ids, self.question.seed) / 200  # small beside the effect of a dislike
        return self._ranking(learned.scores + jitter, learned.insights, diversity=1)

    def relevance(self) -> np.ndarray:
        return self._learned().scores[self.candidates]

    @cached_property
    def _vectors(self) -> ChannelVectors:
        return ChannelVectors.of(self.pool, self.question.weights)

    def _learned(self) -> Relevance:
        prior = self.query.probabilities()
        return learn(self.question, self.pool, self._vectors, self.marks, prior, self.collection)

    def _ranking(self, scores: np.ndarray, insights: Sequence[str], diversity: float) -> Ranking:
        return Ranking(diversified(scores[self.candidates], self._vectors, diversity), insights)
