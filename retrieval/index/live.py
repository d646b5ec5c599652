"""The index as it is now: the latest snapshot, overlaid with the exhibits that have changed since."""

import threading
import time
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any, cast

import numpy as np
from django.utils import timezone

from museum.models import Asset
from retrieval.arrays import Pool, batches
from retrieval.index import snapshots
from retrieval.index.building import temporary_snapshot
from retrieval.index.changes import (
    changes_since,
    every_exhibit,
    latest_revision,
    latest_state,
    terms_moved_since,
)
from retrieval.index.columns import NAME_SPACES, Names
from retrieval.index.labels import Labels
from retrieval.index.loading import load, load_vocabularies
from retrieval.index.moves import holders_of, with_holders
from retrieval.index.partition import Partition
from retrieval.index.snapshots import SMALL
from retrieval.index.versions import Parts, incomparable_spaces, usable_parts
from retrieval.manifests import Faults
from retrieval.models import Snapshot
from retrieval.ranking.contract import MAKERS
from retrieval.ranking.vocabulary import Vocabularies

# A bound on work: this many exhibits are read again for staff's first search after each change.
MOST_WITH_WITHHELD = 1000
# A merge is followed once, when it ends. One that has moved nothing for so many seconds has been cut off.
MOVES_CEASED = 5


def open_base(snapshot: Snapshot, faults: Faults) -> tuple[Partition, Snapshot]:
    """What is damaged or outdated is never read. Returns the snapshot that the partition shows, too.

    A small collection is quickly built again here. A large one goes without those parts until the worker
    has replaced them, unless they are the catalogue itself.
    """
    parts = usable_parts(snapshot, faults)
    if parts and (parts.whole or snapshot.size > SMALL):
        return Partition.open(snapshots.snapshot_folder(snapshot.name), parts, snapshot.name), snapshot
    return temporary_snapshot(snapshot)


@dataclass(frozen=True)
class Index:
    """Never changed, only replaced, so a search reads it without locks.

    A position counts through `base` and then `recent`.
    """

    snapshot: str
    faults: Faults  # of its files, when it was opened
    revision: int
    day: date
    vocabularies: Vocabularies
    labels: Labels
    base: Partition
    recent: Partition
    current: np.ndarray  # for each exhibit of `base`, whether it is still as the snapshot has it
    withheld: bool = False  # whether `recent` describes withheld files too, as no snapshot does
    moved: frozenset[int] = frozenset()  # terms whose exhibits are still to be read again
    last_move: float = 0  # when it was seen, by the monotonic clock

    @classmethod
    def open(cls, snapshot: Snapshot | None, faults: Faults) -> "Index":
        revision, day = latest_revision(), timezone.localdate()
        if snapshot:
            base, shown = open_base(snapshot, faults)
            changed, _ = changes_since(shown.revision, shown.day, moves=False)
            moved = terms_moved_since(shown.revision)
        else:
            base, changed, moved = Partition(), every_exhibit(), frozenset()
        name, current = snapshot.name if snapshot else "", np.ones(len(base.pool), bool)
        index = cls(name, faults, revision, day, load_vocabularies(), Labels(), base, Partition(), current)
        return replace(index, moved=moved).with_current_terms().reloaded(changed)

    def warm(self) -> None:
        """Do now what the first search would otherwise wait for."""
        self.positions([0])
        self.having("terms", 0)
        self.having("annotations", 0)
        self.having(MAKERS, 0)
        self.names.get("")
        self.labels.warm()
        self.near_spellings("", 0)

    def caught_up(self, revision: int) -> "Index":
        day, now = timezone.localdate(), time.monotonic()
        if revision <= self.revision and day == self.day and not self.moves_ceased(now):
            return self
        changed, terms_changed = changes_since(self.revision, self.day, moves=False)
        # Unlike `replace`, a copy keeps what has been worked out, which the turns of a merge leave true.
        index = copy(self) if day == self.day else replace(self, day=day)
        vars(index).update(revision=max(revision, self.revision))
        if moved := terms_moved_since(self.revision):
            vars(index).update(moved=self.moved | moved, last_move=now)
        if terms_changed:
            index = replace(index, vocabularies=load_vocabularies(), labels=Labels()).with_current_terms()
        elif index.moves_ceased(now):
            index = index.with_current_terms()
        return index.reloaded(changed)

    def moves_ceased(self, now: float) -> bool:
        return bool(self.moved) and now - self.last_move >= MOVES_CEASED

    def with_current_terms(self) -> "Index":
        holders = holders_of(self.moved)
        stale = ("terms", "annotations") if holders else ("terms",)

        def update(partition: Partition) -> Partition:
            inverted = {space: each for space, each in partition.inverted.items() if space not in stale}
            pool = self.vocabularies.with_terms(with_holders(partition.pool, holders))
            return replace(partition, pool=pool, inverted=inverted)

        return replace(self, base=update(self.base), recent=update(self.recent), moved=frozenset())

    def reloaded(self, changed: Sequence[int]) -> "Index":
        if not changed:
            return self
        kept = self.recent.pool.take(np.flatnonzero(~np.isin(self.recent.pool.ids, changed)))
        recent = Pool.joined([kept, *(self.extended(batch) for batch in batches(changed))])
        current = self.current.copy()
        current[self.base.pool.positions(changed)] = False
        return replace(self, recent=Partition(Pool(recent.ids, dict(recent.spaces))), current=current)

    def extended(self, ids: Sequence[int]) -> Pool:
        """These exhibits from the database, with the spaces and versions that `base` has."""
        parts = self.base.parts
        pool = load(ids, parts.descriptors, self.withheld)
        pool = self.vocabularies.with_terms(Pool(pool.ids, parts.select(pool.spaces)))
        for artefact in parts.artefacts if len(pool) else ():
            derived = artefact.extend(self.base.states.get(artefact.name, {}), pool)
            pool = Pool(pool.ids, {**pool.spaces, **derived})
        return pool

    @cached_property
    def with_withheld(self) -> "Index":
        """For staff's searches."""
        files = Asset.objects.filter(access=Asset.Access.WITHHELD).order_by("-exhibit_id")
        ids = sorted(files.values_list("exhibit_id", flat=True).distinct()[:MOST_WITH_WITHHELD])
        return replace(self, withheld=True).reloaded(ids) if ids else self

    def column(self, read: Callable[[Pool], np.ndarray]) -> np.ndarray:
        return np.concatenate([read(self.base.pool), read(self.recent.pool)])

    def flag(self, space: str) -> np.ndarray:
        return self.column(lambda pool: pool[space].values.reshape(-1).astype(bool))

    @cached_property
    def ids(self) -> np.ndarray:
        return self.column(lambda pool: pool.ids)

    @cached_property
    def existing(self) -> np.ndarray:
        return np.concatenate([self.current, np.ones(len(self.recent.pool), bool)])

    @cached_property
    def public(self) -> np.ndarray:
        return self.existing & self.flag("public")

    @cached_property
    def sensitive(self) -> np.ndarray:
        return self.flag("sensitive")

    @cached_property
    def years(self) -> np.ndarray:
        return np.concatenate([self.base.years, self.recent.years])

    @cached_property
    def sizes(self) -> np.ndarray:
        """Each exhibit's greatest measurement in centimetres; NaN where unknown."""
        return self.column(lambda pool: pool["size"].values.reshape(-1))

    @cached_property
    def names(self) -> dict[str, Names]:
        return {
            space: self.base.names(space).merged(self.recent.names(space))
            for space in (*NAME_SPACES, "maker-names")
        }

    @cached_property
    def by_accession(self) -> np.ndarray:
        """Every position, in that order."""
        return self.base.ordering("accession-order").merged(self.recent.ordering("accession-order"))

    @cached_property
    def by_title(self) -> np.ndarray:
        return self.base.ordering("title-order").merged(self.recent.ordering("title-order"))

    def term_counts(self, mask: np.ndarray) -> np.ndarray:
        """How many of the masked exhibits have each term id."""
        counts = np.zeros(self.vocabularies.width)
        parts = np.split(mask.astype(np.float32), [len(self.base.pool)])
        for partition, part in zip((self.base, self.recent), parts, strict=True):
            counts[: partition.exhibits_by_term.shape[0]] += partition.exhibits_by_term @ part
        return counts

    def mask(self, space: str, key: int) -> np.ndarray:
        """Whether each position has this term id, superseded ones included."""
        return np.concatenate([self.base.mask(space, key), self.recent.mask(space, key)])

    def add_to(self, totals: np.ndarray, space: str, key: int, amount: int) -> None:
        """At each position with this term id, superseded ones included."""
        split = len(self.base.pool)
        self.base.add_to(totals[:split], space, key, amount)
        self.recent.add_to(totals[split:], space, key, amount)

    def having(self, space: str, key: int) -> np.ndarray:
        """Positions with this term id, superseded ones included."""
        recent = self.recent.postings(space)[key] + len(self.base.pool)
        return np.concatenate([self.base.postings(space)[key], recent])

    def having_any(self, space: str, keys: Sequence[int]) -> np.ndarray:
        recent = self.recent.postings(space).of_any(keys) + len(self.base.pool)
        return np.concatenate([self.base.postings(space).of_any(keys), recent])

    def occurrences(self, phrase: Sequence[int]) -> tuple[np.ndarray, np.ndarray]:
        """As `Partition.occurrences`, superseded positions included."""
        (old, old_fields), (new, new_fields) = self.base.occurrences(phrase), self.recent.occurrences(phrase)
        return np.concatenate([old, new + len(self.base.pool)]), np.concatenate([old_fields, new_fields])

    def beginning(self, space: str, prefix: str, whole: bool = False) -> np.ndarray:
        """As `Postings.beginning`, superseded positions included."""
        old, new = (
            each.postings(space).beginning(prefix.encode(), whole) for each in (self.base, self.recent)
        )
        return np.concatenate([old, new + len(self.base.pool)])

    def near_spellings(self, word: str, edits: int) -> set[str]:
        """In any record or label, whether the public may see it or not."""
        return set().union(
            *(each.lexicon.near(word, edits) for each in (self.base, self.recent, self.labels))
        )

    @cached_property
    def derived(self) -> dict[str, Any]:
        """For what other packages work out from this index, which so goes when the catalogue changes."""
        return {}

    def positions(self, ids: Sequence[int] | np.ndarray) -> np.ndarray:
        """Where these exhibits are, in the order given, less those that do not exist."""
        in_base = self.base.pool.positions(ids)
        found = in_base[self.current[in_base]]
        if not len(recent := self.recent.pool.positions(ids)):
            return found
        found = np.concatenate([found, recent + len(self.base.pool)])
        return found[Pool(self.ids[found], {}).positions(ids)]

    def take(self, positions: np.ndarray) -> Pool:
        in_base = positions < len(self.base.pool)
        base = self.base.pool.take(positions[in_base])
        if in_base.all():
            return base
        joined = Pool.joined([base, self.recent.pool.take(positions[~in_base] - len(self.base.pool))])
        return joined if in_base[: len(base)].all() else joined.take(joined.positions(self.ids[positions]))


class Latest:
    """This process's index, brought up to date with the database each time it is asked for."""

    def __init__(self) -> None:
        self.index: Index | None = None
        self.updating, self.opening = threading.Lock(), threading.Lock()

    def __call__(self) -> Index:
        revision, name = latest_state()
        index = self.index
        if index is None or index.snapshot != name or index.faults or not index.base.is_intact():
            self.open_latest()
        with self.updating:
            self.index = cast(Index, self.index).caught_up(revision)
            return self.index

    def open_latest(self) -> None:
        """A large snapshot takes a while to open, so the other threads go on with the one before."""
        index = self.index
        large = index and len(index.ids) > SMALL and index.base.is_intact()
        # The change log goes back only as far as the kept snapshots.
        usable = index and large and Snapshot.objects.filter(name=index.snapshot).exists()
        if not self.opening.acquire(blocking=not usable):
            return
        try:
            snapshot, index = snapshots.snapshot_to_serve(), self.index
            name, faults = (snapshot.name, snapshots.faults(snapshot)) if snapshot else ("", {})
            if not index or (index.snapshot, index.faults) != (name, faults) or not index.base.is_intact():
                index = Index.open(snapshot, faults)
                index.warm()
                with self.updating:
                    self.index = index
        finally:
            self.opening.release()

    def lacks_parts(self) -> bool:
        """Whether the last search went without something that is damaged or of another version."""
        parts = self.index.base.parts if self.index else Parts()
        return not parts.whole or bool(incomparable_spaces(parts.descriptors))

    def forget(self) -> None:
        self.index = None


current_index = Latest()
