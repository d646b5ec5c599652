"""The life of an import: read, checked, imported, perhaps undone. Any stage can be taken up after a crash."""

import gc
import logging
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path
from typing import Any

from django.core.files.storage import default_storage
from django.db.models import Q
from django.utils import timezone

from museum.backends.bulk import in_turns
from museum.backends.disk import disk_is_full
from museum.backends.locks import writing
from museum.backends.storage import local_path
from museum.importing import batches, listings, sources, staging
from museum.importing.errors import ImportFailure
from museum.importing.leases import Lease, LeaseLost, leased, unfinished_runs
from museum.importing.mapping.columns import Columns
from museum.importing.media.attachments import Attacher
from museum.importing.media.downloads import Downloads
from museum.importing.remote import harvests
from museum.importing.remote.fetching import Fetcher
from museum.importing.tables import Table
from museum.isolation import SECONDS_A_FILE, Isolated
from museum.makers.upkeep import drop_unused_makers
from museum.models import ImportRow, ImportRun, Source
from museum.undo import edits
from museum.vocabulary.upkeep import drop_unused_candidates

logger = logging.getLogger(__name__)

State = ImportRun.State
Progress = Callable[[ImportRun], object]
Mapper = Callable[[Table], list[str]]

MOST_ATTEMPTS = 5  # in a row without progress: then the import itself is what kills the worker
UPLOADS_KEPT = timedelta(hours=4)
DRY_RUNS_KEPT = timedelta(days=7)
# The stages from which staff may ask for each next one.
COMES_AFTER = {
    State.READING: [State.MAPPING],
    State.IMPORTING: [State.CHECKED],
    State.UNDOING: [State.IMPORTED, State.IMPORTING],
}


def unfinished() -> int:
    """How many imports the background worker still has to finish."""
    return unfinished_runs().count()


def request(run: ImportRun, state: ImportRun.State, user: Any = None) -> bool:
    """Ask for the next stage, for `advance` to do. False if it cannot follow, as after a double click."""
    asked = ImportRun.objects.filter(pk=run.pk, state__in=COMES_AFTER[state])
    if state == State.UNDOING:
        # Rows that a stopped import has not reached hold only the dry run's forecast.
        asked.update(holder="", error="Stopped.")
        if stopped := asked.filter(state=State.IMPORTING).first():
            stopped.rows.filter(number__gt=stopped.position).delete()
            asked.update(total=stopped.done)
    fresh = {"position": 0, "done": 0, "attempts": 0, "error": "", "holder": "", "lease_until": None}
    who = {"undone_by": user} if state == State.UNDOING else {"user": user or run.user}
    return bool(asked.update(state=state, **who, **fresh))


def choose(run: ImportRun, take: bool, kind: str, number: int | None = None, key: str | None = None) -> None:
    """In a dry run, decide one of its "conflicts" or of the edits that it has "kept", or all of that kind."""
    rows = run.rows.filter(run__state=State.CHECKED, **{f"{kind}__isnull": False}).only("run", kind)
    for batch in in_turns(
        list((rows.filter(number=number) if number else rows).values_list("pk", flat=True))
    ):
        with writing():
            chosen = list(rows.filter(pk__in=batch))
            for differences in (getattr(row, kind) for row in chosen):
                for name in differences.keys() & {key} if key else differences:
                    differences[name]["take"] = take
            ImportRow.objects.bulk_update(chosen, [kind])


def resume(run: ImportRun) -> None:
    """Let an import that stopped with an error go on."""
    ImportRun.objects.filter(pk=run.pk).update(error="", attempts=0)


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """At Python's own threshold, looking for garbage takes a sixth of a large import's time."""
    usual = gc.get_threshold()
    gc.set_threshold(50_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def advance(
    run: ImportRun,
    progress: Progress = lambda run: None,
    *,
    source: tuple[Path, Table] | None = None,
    dry_run: bool = True,
    mapper: Mapper | None = None,
    confirmed: bool = False,
) -> None:
    """Work until the import waits for staff again. A failure is left in `run.error`.

    The command line gives its `source`, which is never uploaded, and may go without a `dry_run`. For a remote
    source it gives a `mapper` instead. A run with a question stops at a dry run, unless it is `confirmed`.
    """
    with leased(run) as lease, collecting_seldom():
        if lease is None:
            return
        try:
            if run.attempts > MOST_ATTEMPTS:
                raise ImportFailure(
                    "The import was cut off again and again. Check the server's memory and logs."
                )
            if run.state == State.FETCHING:
                fetch(run, lease, mapper, dry_run)
            if run.state == State.READING:
                read(run, lease, source, mapper)
                checks = (dry_run and not run.automatic) or (run.question and not confirmed)
                lease.save(state=State.CHECKING if checks else State.IMPORTING)
            if run.state == State.UNDOING:
                undo(run, lease)
            elif run.working:
                apply(run, lease, progress)
        except LeaseLost:
            raise
        except Exception as error:
            run.error = explain(error)
            lease.save(error=run.error)


def explain(error: Exception) -> str:
    if isinstance(error, ImportFailure):
        return str(error)
    if disk_is_full(error):
        return "The disk is full. Free some space, then go on: every row so far is whole."
    logger.exception("An import failed")
    return f"The import stopped unexpectedly: {error}. Every row so far is whole."


def fetch(run: ImportRun, lease: Lease, mapper: Mapper | None, dry_run: bool) -> None:
    drop_file(run, "upload")
    if run.source is None or not (mapper or run.user or run.automatic):
        # Its source has been deleted, or it is a command's that was killed.
        discard(run)
        raise LeaseLost
    if sources.fetch(run, run.source, lease, adopts=not (mapper and dry_run)):
        lease.save(state=State.READING if mapper or run.automatic else State.MAPPING, attempts=0)
    elif dry_run and not run.automatic:
        lease.save(state=State.CHECKED)
    else:
        sources.remember(run, run.source)
        lease.save(state=State.IMPORTED)


def read(run: ImportRun, lease: Lease, source: tuple[Path, Table] | None, mapper: Mapper | None) -> None:
    roll = harvests.Roll()
    if source:
        staging.stage(run, *source)
    elif run.upload:
        with local_path(run.upload) as path:
            table = staging.uploaded_table(run, path, run.encoding)
            if not run.mapping:
                mapping = mapper(table) if mapper else sources.guess_for(run.source, table, Columns()).mapping
                lease.save(headings=table.headings, mapping=mapping)
            staging.stage(run, path, table)
            if run.upload.endswith(harvests.SUFFIX):
                roll = harvests.roll_of(path)
    else:
        # A command that was killed before it had read its file has written nothing.
        discard(run)
        raise LeaseLost
    run.question = listings.add_departures(run, run.source, roll) if run.source else ""
    kept = "question headings mapping decoding notes total archive folder start searches_folder"
    lease.save(attempts=0, **{name: getattr(run, name) for name in kept.split()})


def apply(run: ImportRun, lease: Lease, progress: Progress) -> None:
    drop_file(run, "upload")
    importing = run.state == State.IMPORTING
    if importing:
        stop_rivals(run)
    downloads = Downloads(
        Fetcher(run.named_host), run.created, run.thorough, importing or bool(run.user or run.automatic)
    )
    with staging.media_of(run) as folder, closing(Isolated(SECONDS_A_FILE)) as decoder, closing(downloads):
        attacher = Attacher(folder, importing, decoder, downloads, run.base)
        if not run.position:
            lease.save(orphans=staging.orphans(run, folder))
        for rows in batches.remaining(run):
            batches.apply_batch(run, rows, attacher, lease)
            progress(run)
    if importing:
        drop_file(run, "archive")
        nothing_to_tell = dict.fromkeys(["problems__isnull", "conflicts__isnull", "kept__isnull"], True)
        run.rows.filter(outcome=ImportRow.Outcome.UNCHANGED, **nothing_to_tell).delete()
        drop_unused_candidates()
        drop_unused_makers()
        if run.source:
            sources.remember(run, run.source)
    lease.save(state=State.IMPORTED if importing else State.CHECKED)


def stop_rivals(run: ImportRun) -> None:
    """An import that was cut off must not come back by itself and overwrite what a newer file says."""
    for rival in unfinished_runs().filter(state=State.IMPORTING).exclude(pk=run.pk):
        # Two sources that are followed have each their own exhibits, whatever their numbers.
        if rival.source and rival.source.is_remote and rival.source != run.source:
            continue
        if rival.rows.filter(number__gt=rival.position, accession__in=run.rows.values("accession")).exists():
            notice = f"A later import, {run.name}, has the same exhibits. Go on only to overwrite it."
            ImportRun.objects.filter(pk=rival.pk).update(holder="", lease_until=None, error=notice)


def undo(run: ImportRun, lease: Lease) -> None:
    drop_file(run, "archive")
    if run.source:
        sources.stop_following(run.source)
    for rows in batches.remaining(run):
        batches.undo_batch(run, rows, lease)
    for edit in run.edits.filter(undone=False).order_by("-pk"):
        edits.undo(edit, run.undone_by)
    drop_unused_candidates()
    drop_unused_makers()
    lease.save(state=State.UNDONE)


def drop_file(run: ImportRun, field: str) -> None:
    if name := getattr(run, field):
        default_storage.delete(name)
        ImportRun.objects.filter(pk=run.pk).update(**{field: ""})
        setattr(run, field, "")


def discard(run: ImportRun) -> None:
    """Forget an import, with whatever it uploaded. The catalogue stays as it is."""
    drop_file(run, "upload")
    drop_file(run, "archive")
    run.delete()
    if run.source and not run.source.is_remote:
        Source.objects.filter(pk=run.source.pk, runs=None, listings=None).delete()


def discard_abandoned() -> None:
    """An upload may hold valuations and addresses, so one that nobody maps is not kept for long."""
    now = timezone.now()
    unread = Q(state=State.MAPPING) | (Q(state=State.READING) & ~Q(error=""))
    unused = Q(state__in=[State.CHECKING, State.CHECKED], created__lt=now - DRY_RUNS_KEPT)
    for run in ImportRun.objects.filter(unread & Q(created__lt=now - UPLOADS_KEPT) | unused):
        discard(run)
