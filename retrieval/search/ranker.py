"""The one ranking function, behind pages, socket, REST, admin and benchmarks."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from retrieval.arrays import Pool, sampled, smallest
from retrieval.image.features import PHOTOGRAPH
from retrieval.index.audience_view import Filters, View
from retrieval.index.versions import incomparable_spaces
from retrieval.ranking.contract import Finds, Match, Method, ProfileFit, Question, Reading
from retrieval.search import keywords

# These trade time for agreement with the exact ranking, and were chosen on the speed benchmark.
# An exhibit that the visitor likes says where to look far more exactly than a query in another medium does.
CANDIDATES, CANDIDATES_AFTER_LIKES = 8000, 600
# A collection up to this size is its own candidate set.
EXHAUSTIVE = 2500
# A very large collection has more near misses, and so needs more candidates.
EXHIBITS_A_CANDIDATE = 400
# What passes a filter this narrow is ranked whole: it may lie far from every probe.
NARROW = 1 / 80
BACKGROUND = 200  # random candidates, by which a cue's scores are standardised
RANKED_MATCHES = 2000  # a bound on work: the rest of the matching records follow by their match alone
RECORD_WEIGHT = 60  # among matches, the record's score against the method's. Chosen on half of relics' words.


@dataclass(frozen=True)
class Ranked:
    ids: np.ndarray  # best first
    scores: np.ndarray
    insights: Sequence[str] = ()
    verdict: str = ""
    within: np.ndarray | None = None  # a mask of the records that match, if they come first and there are any
    verification: np.ndarray | None = None
    matched: int | None = None  # how many of those pass the filters; None unless they come first
    matches: Sequence[Match] = ()
    finds: Finds = field(default_factory=Finds)
    readings: Sequence[Reading] = ()
    profile: ProfileFit | None = None
    unindexed: bool = False  # whether a region had no say, as the index has yet to describe it

    def led_by(self, ids: list[int]) -> "Ranked":
        """With these exhibits first, in this order."""
        if not ids:
            return self
        rest = ~np.isin(self.ids, ids)
        scores = self.scores.max(initial=0) + np.arange(len(ids), 0, -1)
        return replace(self, ids=np.r_[ids, self.ids[rest]], scores=np.r_[scores, self.scores[rest]])


def candidates_for(question: Question, view: View, results: int = 0) -> int:
    """In steps, so that paging does not reorder what was already shown."""
    guided = question.relevant or (question.example is not None and not question.evidence)
    near = min(max(CANDIDATES_AFTER_LIKES, len(view.visible) // EXHIBITS_A_CANDIDATE), EXHAUSTIVE)
    step = near if guided else CANDIDATES if question.evidence else EXHAUSTIVE
    step = CANDIDATES if question.region else step  # its first stage reads only signs, so it misses more
    return step * (1 + 2 * results // step)


def rank(
    method: Method,
    question: Question,
    view: View,
    text: str = "",
    filters: Filters | None = None,
    candidates: int = 0,
) -> Ranked:
    """Gather candidates from the index, and let `method` order them.

    The example and the marked exhibits are left out, and an exact accession number comes first. Whatever
    the audience may no longer see is dropped from the question too, so that it cannot steer the ranking.
    """
    described, question = bool(question.evidence), comparable(still_visible(question, view), view)
    # Results that the query had no say in must not pass for an answer to it.
    query_ignored = described and not (question.evidence or question.rounds or question.example or text)
    candidates = candidates or candidates_for(question, view)
    filters = filters or Filters()
    if not text:
        ranked = ordered(method, question, view, unmarked(question, view, filters), candidates)
        ranked = identified_first(ranked, question, view, filters)
        return replace(ranked, verdict="none") if query_ignored else ranked

    matches = keywords.match(view.index, text, view.visible)
    question = replace(question, text=matches.text, named_terms=matches.terms)
    view = view.offering(matches.asked) if question.is_words_alone else view
    allowed = unmarked(question, view, filters) & ~matches.contradicted
    if not question.is_words_alone:
        ranked = ordered(method, question, view, allowed, candidates, matches)
        numbered = view.index.ids[matches.exact[allowed[matches.exact]]]
        return identified_first(ranked, question, view, filters, numbered.tolist())
    listed = best_matches(matches, allowed & matches.complete, view, candidates)
    if len(listed) == candidates:  # no look-alike can reach the pages that were asked for
        allowed = np.zeros_like(allowed)
        allowed[listed[:RANKED_MATCHES]] = True
    ranked = matches_first(
        ordered(method, question, view, allowed, candidates, matches), matches, listed, view
    )
    count = count_matches(text, view, filters)
    within = matches.complete if matches.complete.any() else None
    return replace(ranked, matched=count, within=within, verdict="" if count else ranked.verdict)


def unmarked(question: Question, view: View, filters: Filters) -> np.ndarray:
    allowed, example = view.passing(filters), question.region.exhibit if question.region else question.example
    allowed[view.positions([example or 0, *question.relevant, *question.irrelevant])] = False
    return allowed


def asked_by(text: str, view: View) -> View:
    """The view of someone who has given these words, and nothing else."""
    return view.offering(keywords.match(view.index, text, view.visible).asked)


def count_matches(text: str, view: View, filters: Filters) -> int:
    matches = keywords.match(view.index, text, view.visible)
    return int(np.count_nonzero(view.offering(matches.asked).passing(filters) & matches.complete))


def ordered(
    method: Method,
    question: Question,
    view: View,
    allowed: np.ndarray,
    candidates: int,
    matches: keywords.Matches | None = None,
) -> Ranked:
    ids, by_keyword, exact = view.index.ids, np.empty(0, np.int64), np.empty(0, np.int64)
    if matches:
        most = candidates // 4 if question.evidence else candidates
        by_keyword, exact = best_matches(matches, allowed & (matches.scores > 0), view, most), matches.exact

    size, background = np.count_nonzero(allowed), np.empty(0, np.int64)
    if size > EXHAUSTIVE and (question.evidence or question.region):
        background = sampled(np.flatnonzero(allowed), BACKGROUND)
        question = replace(question, background=ids[background])
    if size <= max(EXHAUSTIVE, candidates, NARROW * len(allowed)):
        positions = np.flatnonzero(allowed)
    else:
        found = view.gather(method.probes(question, view), candidates, allowed, question.seed)
        positions = np.unique(np.concatenate([found, background, by_keyword, exact[allowed[exact]]]))
    if not len(positions):
        return Ranked(np.empty(0, np.int64), np.empty(0))
    if matches:
        matching = ids[positions[matches.complete[positions]]].tolist()
        question = replace(question, keywords=scored(ids, matches.scores, positions), matching=matching)

    pool = view.index.take(positions)
    ranking = method.rank(question, pool, view)
    scores = np.array(ranking.scores, np.float64)
    scores[np.isin(positions, exact)] = scores[np.isfinite(scores)].max(initial=0) + 1
    order = np.lexsort((ids[positions], -scores))
    order = order[np.isfinite(scores[order])]
    return Ranked(
        ids[positions[order]],
        scores[order],
        ranking.insights,
        ranking.verdict,
        verification=ranking.verification,
        matches=ranking.matches,
        finds=ranking.finds,
        readings=ranking.readings,
        profile=ranking.profile,
        unindexed=bool(question.region and not ranking.finds and pool[PHOTOGRAPH].present.any()),
    )


def identified_first(
    ranked: Ranked, question: Question, view: View, filters: Filters, numbered: Sequence[int] = ()
) -> Ranked:
    """What was identified leads, even once it is liked.

    A dislike or a filter takes it away, and so does typing the accession number of something else.
    """
    if not ranked.matches:
        return ranked
    if set(numbered) - {match.exhibit for match in ranked.matches}:
        return replace(ranked, matches=(), verdict="similar")
    passing = view.passing(filters)
    standing = [
        match
        for match in ranked.matches
        if match.exhibit not in question.irrelevant and passing[view.positions([match.exhibit])].any()
    ]
    led = ranked.led_by([match.exhibit for match in standing])
    return replace(led, matches=standing, verdict="match" if standing else "similar")


def best_matches(matches: keywords.Matches, among: np.ndarray, view: View, most: int) -> np.ndarray:
    """Positions, best first. Ties go by id, so that asking for more only adds."""
    positions = np.flatnonzero(among)
    keys = view.index.ids[positions] * 1e-15 - matches.scores[positions]
    best = smallest(keys, most)
    return positions[best[np.argsort(keys[best])]]


def matches_first(ranked: Ranked, matches: keywords.Matches, listed: np.ndarray, view: View) -> Ranked:
    """The `listed` records, and then the look-alikes. The method has a say in the order of the first ones."""
    ids, ranking = view.index.ids[listed], Pool(ranked.ids, {})
    scores, leading = RECORD_WEIGHT * matches.scores[listed].astype(np.float64), ids[:RANKED_MATCHES]
    if len(held := np.flatnonzero(ranking.holds(leading))):
        by_method = ranked.scores[ranking.positions(leading)]
        scores[held] += by_method - by_method.min()
    order, others = np.argsort(-scores, kind="stable"), ~np.isin(ranked.ids, ids)
    above = ranked.scores[others].max(initial=0) + 1
    return replace(
        ranked,
        ids=np.concatenate([ids[order], ranked.ids[others]]),
        scores=np.concatenate([above + scores[order], ranked.scores[others]]),
    )


def scored(ids: np.ndarray, scores: np.ndarray, positions: np.ndarray) -> dict[int, float]:
    positions = positions[scores[positions] > 0]
    return dict(zip(ids[positions].tolist(), scores[positions].tolist(), strict=True))


def comparable(question: Question, view: View) -> Question:
    """Without the descriptors that are newer than those in the index."""
    newer = incomparable_spaces(view.index.base.parts.descriptors) - question.as_indexed
    return replace(
        question, evidence={key: each for key, each in question.evidence.items() if key not in newer}
    )


def still_visible(question: Question, view: View) -> Question:
    mentioned = {pk for each in question.rounds for pk in (*each.shown, *each.relevant, *each.irrelevant)}
    visible = set(view.index.ids[view.positions([*mentioned, question.example or 0])].tolist())
    rounds = [
        replace(each, **{name: [pk for pk in ids if pk in visible] for name, ids in vars(each).items()})
        for each in question.rounds
    ]
    return replace(question, rounds=rounds, example=question.example if question.example in visible else None)
