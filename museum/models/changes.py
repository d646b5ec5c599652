"""The log through which search and the feeds learn what has changed, in any process."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from django.db import connection, models, transaction
from django.dispatch import Signal
from django.utils import timezone

from museum.backends.bulk import insert_rows
from museum.models.datestamps import DatestampState

# Sent inside the writer's transaction, with `exhibit_ids`.
exhibits_changed = Signal()
gathered: ContextVar[set[int] | None] = ContextVar("gathered", default=None)


class ChangeQuerySet(models.QuerySet["Change"]):
    def followed(self) -> "ChangeQuerySet":
        """Those that the datestamps no longer need."""
        position = DatestampState.objects.using(self.db).values_list("position", flat=True).first()
        return self if position is None else self.filter(pk__lte=position)


class Change(models.Model):
    # Not a foreign key: a deleted exhibit's change must outlive it. Null stands for the vocabularies.
    exhibit_id = models.BigIntegerField(null=True)
    term_id = models.BigIntegerField(null=True)  # if the exhibit has only gained or lost this term
    time = models.DateTimeField(default=timezone.now)

    objects = ChangeQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Change {self.pk}"


def record_changes(exhibit_ids: Iterable[int] = (), *, vocabularies: bool = False) -> None:
    """Tell search that exhibits (fields, terms or files) or the vocabularies have changed.

    `save` and `delete` do this by themselves. Bulk writes call it after writing, in the same transaction.
    """
    ids = sorted(set(exhibit_ids))
    if (waiting := gathered.get()) is not None:
        waiting.update(ids)
        ids = []
    log([(pk, None) for pk in [*ids, *([None] if vocabularies else [])]])
    if ids:
        exhibits_changed.send(Change, exhibit_ids=ids)


def record_moves(exhibit_ids: Iterable[int], term_ids: Collection[int]) -> None:
    """`record_changes` for exhibits that have only gained or lost these terms. Search need not read them."""
    log([(pk, term) for pk in exhibit_ids for term in term_ids])


def log(changes: Collection[tuple[int | None, int | None]]) -> None:
    if changes:
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        with transaction.atomic(savepoint=False):
            insert_rows(Change, ["exhibit_id", "term_id", "time"], ((*each, now) for each in changes))


@contextmanager
def gathering_changes() -> Iterator[None]:
    """Inside a transaction: the exhibits' changes are logged together at the end, not signal by signal."""
    token = gathered.set(ids := set[int]())
    try:
        yield
    finally:
        gathered.reset(token)
    record_changes(ids)


def touch(exhibits: models.QuerySet[Any]) -> None:
    """Tell search and the feeds that something has changed which these exhibits show, such as their maker."""
    if ids := list(exhibits.values_list("pk", flat=True)):
        exhibits.update(modified=timezone.now())
        record_changes(ids)
