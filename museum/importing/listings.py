"""What a source lists: the exhibits that have left it, those that have returned, and the memory of both."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from django.db.models import Max, OuterRef, Subquery
from django.utils import timezone

from museum.backends.bulk import among, insert_rows
from museum.importing.merging.numbers import Numbers, holder_of
from museum.importing.merging.planning import DRAFT, PUBLISHED
from museum.importing.remote.harvests import Roll
from museum.models import Exhibit, ImportRow, ImportRun, Listing, Revision, Source
from museum.text import fold
from museum.undo.exhibits import set_since
from museum.versions import digest

Outcome, Presence = ImportRow.Outcome, ImportRow.Presence

# A run asks before it withdraws more than the share of what its source has public, from so many exhibits on.
LARGE_SHARES = {2: 1 / 2, 5: 1 / 5}
MOST_NOTED = 10
NOTED = ["number", "institution", "identifier", "exhibit_id", "brought", "withdrawn", "fetched"]


def add_departures(run: ImportRun, source: Source, roll: Roll) -> str:
    """Add a row for each exhibit to withdraw, and count them in `run.total`. Returns a question, if any."""
    renumbered = renumberings(run, source)
    if not (run.withdraws or roll.deleted or roll.cut_off or renumbered):
        return ""
    nameless = run.rows.filter(accession="", identifier="").count() if run.withdraws else 0
    gaps = roll.gaps + [f"Rows whose accession number could not be read: {nameless:,}."] * bool(nameless)
    exhibit = Exhibit.objects.filter(pk=OuterRef("exhibit_id"), status=PUBLISHED)
    public = source.listings.filter(brought=True, withdrawn=None).annotate(
        current=Subquery(exhibit.values("accession"))
    )
    public = public.filter(current__isnull=False)
    absent = Absence(run, source, roll, misses=run.withdraws and not gaps)
    fields = public.order_by("accession").values_list(
        "exhibit_id", "current", "number", "institution", "identifier"
    )
    leaving = {
        pk: accession
        for pk, accession, *record in fields.iterator()
        if absent.has_left(*record) or (pk in renumbered and record[0] not in absent.holders)
    }
    run.notes += [
        f"The source has renumbered “{leaving[pk]}” as “{renumbered[pk]}”. The old exhibit becomes a draft, "
        "and keeps what staff added to it."
        for pk in sorted(leaving.keys() & renumbered.keys())[:MOST_NOTED]
    ]
    last = run.rows.aggregate(last=Max("number"))["last"] or 0
    ImportRow.objects.bulk_create(
        ImportRow(run=run, number=number, accession=accession, exhibit_id=pk, presence=Presence.LEFT)
        for number, (pk, accession) in enumerate(leaving.items(), last + 1)
    )
    run.total += len(leaving)
    if run.withdraws and not source.listings.exists() and not source.is_remote:
        run.notes.append("This file has brought no exhibits before, so none is withdrawn.")
    return " ".join(doubts(run, source, roll, gaps, len(leaving), public.count()))


def renumberings(run: ImportRun, source: Source) -> dict[int, str]:
    """The new numbers, by exhibit id, of the records that have kept their identifier."""
    rows = run.rows.exclude(identifier="").exclude(outcome=Outcome.FAILED)
    numbers = dict(rows.values_list("identifier", "own_number").iterator())
    listed = source.listings.filter(withdrawn=None).values_list("exhibit_id", "identifier", "number")
    return {
        pk: numbers[identifier]
        for pk, identifier, number in (listed.iterator() if numbers else ())
        if numbers.get(identifier, number) != number
    }


def doubts(
    run: ImportRun, source: Source, roll: Roll, gaps: list[str], leaving: int, public: int
) -> Iterator[str]:
    if roll.cut_off or (gaps and run.withdraws):
        yield f"The source could not be read whole, so nothing counts as missing. {gaps[0]}"
    elif run.withdraws and roll.faults - set(source.accepted_gaps):
        yield f"The source could not be read whole. Records that failed: {len(roll.faults):,}."
    if any(leaving >= least and leaving > share * public for least, share in LARGE_SHARES.items()):
        yield f"This would withdraw {leaving:,} of the {public:,} published exhibits that the source brought."


class Absence:
    def __init__(self, run: ImportRun, source: Source, roll: Roll, misses: bool) -> None:
        self.roll, self.misses = roll, misses
        rows = run.rows.values_list("accession", "cells__institution", "identifier", "outcome")
        self.holders: dict[str, set[str]] = {}
        self.failed = set()
        for number, holder, identifier, outcome in rows.iterator():
            self.holders.setdefault(number, set()).add(fold(str(holder or "")))
            if outcome == Outcome.FAILED and identifier:
                self.failed.add(identifier)
        self.listed = Counter(source.listings.values_list("number", flat=True).iterator())

    def has_left(self, number: str, holder: str, identifier: str) -> bool:
        """A row that failed is still listed. The holder matters only for a number that is listed twice."""
        holders = self.holders.get(number)
        if holders and (self.listed[number] == 1 or holders & {holder, ""}):
            return False
        if identifier in self.roll.deleted:
            return True
        return self.misses and identifier not in self.roll.unchanged and identifier not in self.failed


def digests(rows: Sequence[ImportRow], addresses: Callable[[ImportRow], object]) -> dict[int, str]:
    """Of the rows that have media at web addresses, by row number."""
    return {
        row.number: digest({name: text for name, text in row.cells.items() if text and "part_of" not in name})
        for row in rows
        if addresses(row)
    }


def changed(run: ImportRun, rows: Sequence[ImportRow], digests: Mapping[int, str]) -> set[int]:
    """The numbers of those rows that are not as they were when their media last came."""
    numbers = {row.number: row.own_number for row in rows if row.number in digests}
    listed = Listing.objects.filter(source=run.source_id or 0, number__in=numbers.values())
    known = set(listed.values_list("number", "fetched"))
    return {number for number, own in numbers.items() if (own, digests[number]) not in known}


def assign(run: ImportRun, rows: Sequence[ImportRow]) -> dict[int, Listing]:
    """Give the rows their accession numbers here. Returns the listings that they have, by row number."""
    if run.source is None:
        return {}
    numbers = Numbers(run, run.source, rows)
    return {row.number: listing for row in rows if (listing := numbers.assign(row))}


def judge_departure(row: ImportRow) -> None:
    """Staff may have withdrawn, renumbered or deleted the exhibit since the row was made."""
    published = Exhibit.objects.filter(pk=row.exhibit_id or 0, status=PUBLISHED)
    if accession := published.values_list("accession", flat=True).first():
        row.accession, row.outcome, row.changes = accession, Outcome.WITHDRAWN, {"status": [PUBLISHED, DRAFT]}
    else:
        row.outcome, row.changes = Outcome.UNCHANGED, {}


def returning(listings: Collection[Listing]) -> set[int]:
    """The exhibits that the source withdrew, and whose status nobody has set since."""
    withdrawn = [listing for listing in listings if listing.withdrawn]
    if not withdrawn:
        return set()
    when = Listing.objects.filter(pk__in=[each.pk for each in withdrawn], exhibit_id=OuterRef("subject_id"))
    later = Revision.objects.filter(time__gt=Subquery(when.values("withdrawn")[:1]))
    ids = {listing.exhibit_id for listing in withdrawn}
    return ids - {pk for pk, fields in set_since(ids, later).items() if "status" in fields}


def note(
    source: Source, rows: Sequence[ImportRow], listings: Mapping[int, Listing], fetched: Mapping[int, str]
) -> None:
    """After the rows have been written. `listings` and the digests of the `fetched` are by row number."""
    new, changed = {}, {}
    for row in rows:
        if not (row.own_number and row.exhibit_id) or row.outcome == Outcome.FAILED:
            continue
        old = listings.get(row.number)
        brought = row.outcome == Outcome.NEW or bool(old and old.brought and old.exhibit_id == row.exhibit_id)
        values = [row.own_number, holder_of(row), row.identifier, row.exhibit_id, brought, None]
        values.append(fetched.get(row.number, ""))
        if old is None:
            new[row.accession] = [source.pk, row.accession, *values]
        elif values != [getattr(old, name) for name in NOTED]:
            fields = dict(zip(NOTED, values, strict=True))
            changed[old.pk] = Listing(id=old.pk, source=source, accession=old.accession, **fields)
    insert_rows(Listing, ["source_id", "accession", *NOTED], new.values())
    Listing.objects.bulk_create(
        changed.values(), update_conflicts=True, unique_fields=["id"], update_fields=NOTED
    )
    if left := [row.exhibit_id or 0 for row in rows if row.outcome == Outcome.WITHDRAWN]:
        source.listings.filter(exhibit_id__in=left).update(withdrawn=timezone.now())


def forget(source: Source, rows: Sequence[ImportRow]) -> None:
    """These rows have been undone."""
    if gone := [row.accession for row in rows if row.outcome == Outcome.NEW]:
        source.listings.filter(accession__in=among(gone)).delete()
    for presence, withdrawn in ((Presence.LEFT, None), (Presence.RETURNED, timezone.now())):
        if ids := [row.exhibit_id or 0 for row in rows if row.presence == presence]:
            source.listings.filter(exhibit_id__in=ids).update(withdrawn=withdrawn)
