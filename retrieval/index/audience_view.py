"""The index as one audience sees it, and the first stage of their search."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cache

import numpy as np

from museum.audience import Audience
from retrieval.arrays import Arrays, Pool, Rows, batches, shuffle, smallest
from retrieval.index.columns import NAME_SPACES
from retrieval.index.live import Index
from retrieval.index.loading import described_spaces
from retrieval.ranking.contract import MAKERS, AnyProbe, Probe, ScanProbe, TermProbe
from retrieval.registry import DESCRIPTORS

# Sums of terms' weights are kept as small integers.
LEVELS = 4095
LEAST_SCANNED = 500  # a scan misses nothing, so it is made up only to fill the pages
# The filters that are on or off, and their spaces.
FLAGS = {"on_view": "on-view", "open_licence": "open-licence", "has_model": "modelled"}


@dataclass(frozen=True)
class Filters:
    """Any of the values within a facet, and all facets; a date range that overlaps the years."""

    terms: Sequence[int] = ()
    year_from: int | None = None
    year_to: int | None = None
    has_model: bool = False
    makers: Sequence[str] = ()
    places: Sequence[str] = ()
    holders: Sequence[str] = ()
    on_view: bool = False
    open_licence: bool = False
    size_from_cm: float | None = None
    size_to_cm: float | None = None

    def __post_init__(self) -> None:
        """Tuples, so that equal filters compare and hash alike."""
        for name in ("terms", *NAME_SPACES):
            object.__setattr__(self, name, tuple(getattr(self, name)))


class View:
    """The `Collection` that ranking methods are given."""

    def __init__(self, index: Index, audience: Audience) -> None:
        self.index, self.vocabularies = index, index.vocabularies
        self.visible = index.existing if audience.staff else index.public
        if audience.kiosk:
            self.visible = self.visible & ~index.sensitive
        if audience.scope:
            self.visible = self.visible & self.described_by(audience.scope)
        if audience.exhibit_set:
            self.visible = self.visible & np.isin(index.ids, list(audience.members()))
        # What results, counts and suggestions may hold. The rest is seen only by those who ask for it.
        self.offered = self.visible if audience.staff else self.visible & ~index.sensitive

    def offering(self, asked: np.ndarray) -> "View":
        """With the sensitive exhibits of this mask too."""
        view = copy(self)
        view.offered = self.offered | (self.visible & asked)
        return view

    def state(self, artefact: str) -> Arrays:
        return self.index.base.states.get(artefact, {})

    def positions(self, ids: Sequence[int] | np.ndarray) -> np.ndarray:
        positions = self.index.positions(ids)
        return positions[self.visible[positions]]

    def fetch(self, ids: Sequence[int] | np.ndarray) -> Pool:
        return self.index.take(self.positions(ids))

    def made_by(self, maker: int) -> np.ndarray:
        positions = self.index.having(MAKERS, maker)
        return np.sort(self.index.ids[positions[self.visible[positions]]])

    def stored(self, ids: Sequence[int] | np.ndarray) -> Callable[[str], Rows]:
        versions = {each.name: each.version for each in DESCRIPTORS if not each.indexed}
        spaces = cache(lambda: described_spaces([int(pk) for pk in ids], versions, self.index.withheld))
        return lambda name: spaces().get(name) or Rows.empty(len(ids))

    def described_by(self, terms: Iterable[int]) -> np.ndarray:
        mask = np.zeros(len(self.index.ids), bool)
        for term in terms:
            mask |= self.index.mask("terms", term)
        return mask

    def passing(self, filters: Filters) -> np.ndarray:
        """A mask of the offered exhibits that pass."""
        mask = self.offered.copy()
        by_vocabulary = defaultdict(list)
        for term in filters.terms:
            by_vocabulary[self.vocabularies.vocabulary_of.get(term)].append(term)
        for terms in by_vocabulary.values():
            mask &= self.described_by(terms)
        if filters.year_from is not None:
            mask &= self.index.years[:, 1] >= filters.year_from
        if filters.year_to is not None:
            mask &= self.index.years[:, 0] <= filters.year_to
        if filters.size_from_cm is not None:
            mask &= self.index.sizes >= np.float32(filters.size_from_cm)
        if filters.size_to_cm is not None:
            mask &= self.index.sizes <= np.float32(filters.size_to_cm)
        for space in NAME_SPACES:
            if names := getattr(filters, space):
                mask &= self.index.names[space].mask(names)
        for name, space in FLAGS.items():
            if getattr(filters, name):
                mask &= self.index.flag(space)
        return mask

    def gather(self, probes: Sequence[AnyProbe], count: int, allowed: np.ndarray, seed: int) -> np.ndarray:
        """Positions of `count` or so allowed exhibits: what the probes find, made up with a seeded sample."""
        if not probes:
            # In the order that a search with no query shows them, so that asking for more only adds.
            others = np.flatnonzero(allowed)
            return others[smallest(-shuffle(self.index.ids[others], seed), count)]
        shares = sum(probe.share for probe in probes if not isinstance(probe, ScanProbe))
        tie_breaker = next((probe for probe in probes if isinstance(probe, Probe)), None)
        found = [np.empty(0, np.int64)]
        for probe in probes:
            if isinstance(probe, ScanProbe):
                found.append(self.scanned(probe, allowed))
                continue
            wanted = int(count * probe.share / shares) + 1
            if isinstance(probe, Probe):
                found.append(self.near(probe, wanted, allowed))
            else:
                found.append(self.by_terms(probe, wanted, allowed, tie_breaker))
        positions = np.unique(np.concatenate(found))
        if (lacking := (count // 2 if shares else LEAST_SCANNED) - len(positions)) > 0:
            others = np.flatnonzero(allowed)
            sample = np.random.default_rng(seed).choice(others, min(len(others), 2 * lacking), replace=False)
            positions = np.union1d(positions, sample)
        return positions

    def scanned(self, probe: ScanProbe, allowed: np.ndarray) -> np.ndarray:
        having = self.index.column(lambda pool: np.any([pool[each].present for each in probe.spaces], axis=0))
        positions = np.flatnonzero(allowed & having)
        if len(positions) <= probe.count:
            return positions
        distances = [probe.distances(self.index.take(batch)) for batch in batches(positions)]
        return positions[smallest(np.concatenate(distances), probe.count)]

    def near(self, probe: Probe, count: int, allowed: np.ndarray) -> np.ndarray:
        base, recent = self.index.base, self.index.recent
        split = len(base.pool)
        # The recent exhibits may be the very ones sought, so they get more than their share.
        recent_count = int(count * max(0.25, len(recent.pool) / len(allowed))) + 1
        return np.concatenate(
            [
                base.nearest(probe.space, probe.vector, count, allowed[:split]),
                recent.nearest(probe.space, probe.vector, recent_count, allowed[split:]) + split,
            ]
        )

    def by_terms(
        self, probe: TermProbe, count: int, allowed: np.ndarray, tie_breaker: Probe | None
    ) -> np.ndarray:
        """The greatest sums of the terms' weights. Thousands may tie. The nearest to `tie_breaker` win."""
        totals = np.zeros(len(allowed), np.int16)
        unit = sum(map(abs, probe.weights.values())) / LEVELS or 1
        for term, weight in probe.weights.items():
            self.index.add_to(totals, probe.space, term, int(weight / unit))
        totals *= allowed
        level = bisect(range(LEVELS), -count, lo=1, key=lambda each: -int(np.count_nonzero(totals > each)))
        above, tied = np.flatnonzero(totals > level), totals == level
        lacking = count - len(above)
        if tie_breaker and np.count_nonzero(tied) > lacking:
            return np.concatenate([above, self.near(tie_breaker, lacking, tied)])
        return np.concatenate([above, np.flatnonzero(tied)[:lacking]])
