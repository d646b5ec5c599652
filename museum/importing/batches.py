"""Checking, importing and undoing a few hundred rows at a time, each batch in one short transaction."""

import time
from collections import defaultdict
from collections.abc import Iterator

from django.db.models import OuterRef, Subquery

from museum.backends.bulk import REST, among, save_all
from museum.backends.locks import writing
from museum.history import one_edit, recording
from museum.importing import listings
from museum.importing.leases import Lease
from museum.importing.media.attachments import FILE_COLUMNS, Attacher
from museum.importing.merging.comparison import forgotten
from museum.importing.merging.judging import Judge
from museum.models import Exhibit, Image, ImportMemory, ImportRow, ImportRun, Revision
from museum.records import exhibits
from museum.undo.exhibits import revert_exhibits

Outcome = ImportRow.Outcome

ROWS_A_BATCH = 250
SECONDS_A_BATCH = 2  # large files end a batch early, so that progress shows and little is lost in a crash
ROWS_FETCHED_TOGETHER = 8
WRITTEN = (Outcome.NEW, Outcome.CHANGED, Outcome.WITHDRAWN)
FINDINGS = [
    "accession",
    "presence",
    "exhibit_id",
    "cells",
    "outcome",
    "changes",
    "problems",
    "doubts",
    "conflicts",
    "kept",
    "forecast",
    "remembered",
]


def remaining(run: ImportRun) -> Iterator[list[ImportRow]]:
    while rows := list(run.rows.filter(number__gt=run.position)[:ROWS_A_BATCH]):
        yield rows
        time.sleep(REST)


def finish(run: ImportRun, rows: list[ImportRow], lease: Lease) -> None:
    """In the batch's own transaction, so that after a crash it has either happened or not."""
    lease.save(position=rows[-1].number, done=run.done + len(rows), attempts=0)
    save_all(rows, FINDINGS)


def apply_batch(run: ImportRun, rows: list[ImportRow], attacher: Attacher, lease: Lease) -> None:
    """Files are read and stored first. The catalogue is read only afterwards, in the transaction."""
    deadline, offers = time.monotonic() + SECONDS_A_BATCH, []
    pictures, held = (
        Image.objects.filter(exhibit__accession__in=among([row.accession for row in rows])),
        defaultdict(set),
    )
    for number, sha256 in pictures.values_list("exhibit__accession", "sha256"):
        held[number].add(sha256)
    fetched = listings.digests(rows, attacher.addresses)
    changed = listings.changed(run, rows, fetched)
    for place, row in enumerate(rows):
        if fetched and not place % ROWS_FETCHED_TOGETHER:
            attacher.fetch(rows[place : place + ROWS_FETCHED_TOGETHER], changed)
        offers.append(
            {
                name: attacher.offers(row.own_number or row.accession, row.cells, name, held[row.accession])
                for name in FILE_COLUMNS
            }
        )
        if any(offer.failed for each in offers[-1].values() for offer in each):
            del fetched[row.number]
            lease.save(bookmark={})
        if time.monotonic() > deadline and not (fetched and len(offers) % ROWS_FETCHED_TOGETHER):
            break
    with writing():
        judge = Judge(run, rows, bool(attacher.folder and attacher.folder.searchable))
        rows = rows[: len(offers)]
        for row, offered in zip(rows, offers, strict=True):
            judge.judge(row, offered)
        if attacher.storing:
            if written := [row for row in rows if row.outcome in WRITTEN]:
                write(run, written)
            remember(memories_of(rows))
            if run.source:
                listings.note(run.source, rows, judge.listings, fetched)
        for row in rows:
            if attacher.storing:
                row.cells, row.forecast = {}, ""
            if not attacher.storing or row.outcome == Outcome.NEW:
                row.remembered = None
        finish(run, rows, lease)


def write(run: ImportRun, written: list[ImportRow]) -> None:
    edits = [
        (row.exhibit_id, {name: new for name, (_, new) in row.changes.items()} | {"accession": row.accession})
        for row in written
    ]
    with one_edit("what an import said of makers") as edit:
        edit.run = run
        with recording(Exhibit, filter(None, (pk for pk, _ in edits)), user=run.user, via="import") as ids:
            ids[:] = exhibits.write(edits)
    for row, pk in zip(written, ids, strict=True):
        row.exhibit_id = pk


def memories_of(rows: list[ImportRow]) -> list[ImportMemory]:
    """One for each exhibit, though a sheet may have it under both its old number and its new."""
    memories = {
        row.exhibit_id: ImportMemory(row.exhibit_id, row.accession, row.remembered[1])
        for row in rows
        if row.exhibit_id and row.remembered
    }
    return list(memories.values())


def remember(memories: list[ImportMemory]) -> None:
    save_all(memories, ["accession", "versions"])


def undo_batch(run: ImportRun, rows: list[ImportRow], lease: Lease) -> None:
    """Put back what the import wrote, except where it has been changed again since."""
    written = {row.exhibit_id: row for row in rows if row.exhibit_id and row.outcome in WRITTEN}
    added = {
        pk: {"accession": ["", row.accession]} for pk, row in written.items() if row.outcome == Outcome.NEW
    }
    told = {row.exhibit_id: row.remembered for row in rows if row.exhibit_id and row.remembered}
    with writing():
        own = Revision.objects.filter(
            subject="exhibit", subject_id=OuterRef("subject_id"), via="import", time__gt=run.created
        )
        later = Revision.objects.filter(pk__gt=Subquery(own.order_by("pk").values("pk")[:1])).exclude(
            via="import"
        )
        left = revert_exhibits(
            {pk: row.changes | added.get(pk, {}) for pk, row in written.items()}, later, run.undone_by
        )
        ImportMemory.objects.filter(pk__in=among(added.keys() - left.keys())).delete()
        memories = list(ImportMemory.objects.filter(pk__in=told))
        for memory in memories:
            old, new = told[memory.pk]
            memory.versions = forgotten(old, new, memory.versions)
        remember(memories)
        if run.source:
            listings.forget(run.source, [row for row in rows if row.exhibit_id not in left])
        for row in rows:
            row.problems = row.conflicts = row.kept = None
        for pk, remarks in left.items():
            written[pk].problems = remarks
        finish(run, rows, lease)
