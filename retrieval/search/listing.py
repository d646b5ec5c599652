"""Browsing: the exhibits that match some words and pass some filters, in an order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from museum.audience import Audience
from retrieval.arrays import smallest
from retrieval.index.audience_view import Filters, View
from retrieval.index.live import current_index
from retrieval.search import keywords
from retrieval.search.facets import Facet, Wanted, facets, within
from retrieval.search.timeline import Timeline, timeline

SORTS = ("relevance", "date", "-date", "title", "accession")


@dataclass(frozen=True)
class Listing:
    audience: Audience
    view: View
    filters: Filters
    matches: np.ndarray  # a mask of those that have the words, whatever the filters
    passing: np.ndarray  # of those that pass too
    scores: np.ndarray

    @property
    def total(self) -> int:
        return int(np.count_nonzero(self.passing))

    def ids(self, offset: int, limit: int, sort: str = "relevance") -> list[int]:
        positions = self.best(offset + limit) if sort == "relevance" else self.sorted_by(sort)
        return self.audience.confirm(self.view.index.ids[positions[offset : offset + limit]].tolist())

    def best(self, count: int) -> np.ndarray:
        """Best keyword matches first, and exhibits with a picture before those without."""
        index, positions = self.view.index, np.flatnonzero(self.passing)
        # A fixed shuffle mixes the kinds of object, which accession order would show in long runs.
        scores = (self.scores + index.flag("pictured") * 1e-2)[positions]
        scores += (index.ids[positions] * 0.6180339887 % 1) * 1e-3
        first = smallest(-scores, count)
        return positions[first[np.argsort(-scores[first])]]

    def sorted_by(self, sort: str) -> np.ndarray:
        """The undated and the untitled come last, and equals by accession number."""
        index = self.view.index
        order = index.by_title if sort == "title" else index.by_accession
        order = order[self.passing[order]]
        if sort in ("date", "-date"):
            earliest, latest = index.years[order].T
            return order[np.lexsort((latest, earliest) if sort == "date" else (-earliest, -latest))]
        return order

    def facets(self, wanted: Wanted) -> list[Facet]:
        return facets(self.view, self.filters, within(self.view, self.matches), wanted)

    def timeline(self) -> Timeline:
        return timeline(self.view, self.filters, self.matches)

    def unmeasured(self) -> int:
        """How many a filter by size leaves out only because their size is unknown."""
        any_size = self.view.passing(replace(self.filters, size_from_cm=None, size_to_cm=None))
        return int(np.count_nonzero(any_size & self.matches & np.isnan(self.view.index.sizes)))


def browse(audience: Audience, text: str, filters: Filters, among: Sequence[int] | None = None) -> Listing:
    """`among` limits it to those ids, and asks for the sensitive ones too."""
    view = View(current_index(), audience)
    matches, scores = view.visible, np.zeros(len(view.visible))
    if text.strip():
        found = keywords.match(view.index, text, view.visible)
        matches, scores = found.complete, scores + found.scores
        scores[found.exact] += 1
        view = view.offering(found.asked)
    if among is not None:
        listed = np.isin(view.index.ids, among)
        matches, view = matches & listed, view.offering(listed)
    return Listing(audience, view, filters, matches, view.passing(filters) & matches, scores)
