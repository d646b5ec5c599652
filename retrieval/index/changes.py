"""Reading the change log."""

from datetime import date

from django.db import connection
from django.utils import timezone

from museum.models import Change, Exhibit
from retrieval.models import Snapshot


def latest_state() -> tuple[int, str]:
    """The revision and the snapshot's name. In SQL, as every search asks and the ORM is ten times slower."""
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT (SELECT MAX(id) FROM {Change._meta.db_table}),"
            f" (SELECT name FROM {Snapshot._meta.db_table} ORDER BY id DESC LIMIT 1)"
        )
        revision, name = cursor.fetchone()
    return revision or 0, name or ""


def latest_revision() -> int:
    return latest_state()[0]


def changes_since(revision: int, day: date, *, moves: bool = True) -> tuple[list[int], bool]:
    """The exhibits changed or released from embargo since then, and whether the vocabularies changed.

    Without `moves`, it leaves out what `terms_moved_since` covers.
    """
    log = Change.objects.filter(pk__gt=revision)
    changed = set((log if moves else log.filter(term_id=None)).values_list("exhibit_id", flat=True))
    if day != (today := timezone.localdate()):
        changed.update(
            Exhibit.objects.filter(embargo_until__range=sorted([day, today])).values_list("pk", flat=True)
        )
    return sorted(pk for pk in changed if pk is not None), None in changed


def terms_moved_since(revision: int) -> frozenset[int]:
    """Those that exhibits have gained or lost wholesale, as in a merge."""
    moves = Change.objects.filter(pk__gt=revision, term_id__isnull=False)
    return frozenset(filter(None, moves.values_list("term_id", flat=True).distinct()))


def every_exhibit() -> list[int]:
    return list(Exhibit.objects.order_by("pk").values_list("pk", flat=True))
