import os
import time
from argparse import ArgumentParser
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError, connection
from tqdm import tqdm

from museum.importing import following, outcomes, reports, runs, sources
from museum.importing.batches import WRITTEN
from museum.importing.errors import ImportFailure
from museum.importing.mapping.columns import Columns
from museum.importing.mapping.guessing import ONE_VALUE
from museum.importing.mapping.headings import heading_key
from museum.importing.media.folders import kind_of
from museum.importing.remote.fetching import LONGEST_ADDRESS, host_of, is_address
from museum.importing.staging import open_table
from museum.importing.tables import Table
from museum.models import ImportRun, Source


class Command(BaseCommand):
    help = (
        "Add or update exhibits from a spreadsheet, XML or JSON, or a folder or ZIP of such, or an address."
    )
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "source",
            metavar="SOURCE",
            help="A file or folder; or the address of a file, a IIIF collection or an OAI-PMH endpoint.",
        )
        parser.add_argument(
            "--publish", action="store_true", help="Publish all but drafts and withdrawn exhibits."
        )
        parser.add_argument(
            "--overwrite",
            choices=[ImportRun.Overwrite.CONFLICTS.value, ImportRun.Overwrite.ALL.value],
            default="",
            help="Take the file's value in conflicts, or wherever the catalogue differs from it.",
        )
        parser.add_argument(
            "--dry-run", action="store_true", help="Say what would change, and change nothing."
        )
        parser.add_argument("--media", type=Path, help="A folder of media, also matched by accession number.")
        parser.add_argument(
            "--no-media", action="store_true", help="Take the records alone. No file is added or removed."
        )
        parser.add_argument("--encoding", default="", help="The text's encoding, such as windows-1252.")
        parser.add_argument(
            "--map",
            action="append",
            default=[],
            metavar="HEADING=FIELD",
            help='Map a column, as in "Ref=accession". "Title=" leaves one out.',
        )
        parser.add_argument(
            "--withdraw-missing",
            action="store_true",
            help="Make drafts of the exhibits that this source brought and no longer lists.",
        )
        parser.add_argument(
            "--yes",
            action="store_true",
            help="Go ahead though much is withdrawn, or the source was not read whole.",
        )
        parser.add_argument(
            "--name", default="", help="A name for a file's source, if the file's own changes."
        )
        parser.add_argument(
            "--holder", default="", help="The holding institution, for records that name none."
        )

    def handle(self, *args: Any, source: str, dry_run: bool, **options: Any) -> None:
        # os.path, because pathlib raises on a name that is too long.
        if not (is_address(source) or os.path.isfile(source) or os.path.isdir(source)):  # noqa: PTH112, PTH113
            raise CommandError(f"There is no file or folder {source}.")
        if options["no_media"] and options["media"]:
            raise CommandError("Give either --media or --no-media.")
        if ImportRun._meta.db_table not in connection.introspection.table_names():
            raise CommandError("The database is not set up yet. Run the command “migrate” first.")
        try:
            run = (self.follow if is_address(source) else self.load)(source, dry_run, options)
        except PermissionError as error:
            raise CommandError(f"{error.filename} cannot be opened: {error.strerror}.") from None
        except (ImportFailure, OSError, DatabaseError) as error:
            raise CommandError(runs.explain(error)) from None
        counts, asks = run.counts(), run.question and not (dry_run or run.has_written)
        if not run.error:
            self.report(run, counts, not run.has_written)
        if run.has_written and run.source and options["holder"]:
            Source.objects.filter(pk=run.source.pk).update(institution=run.institution)
        if not (run.has_written and any(map(counts.get, WRITTEN))):
            runs.discard(run)
            # An address that has given nothing is not kept, unless staff have set it up.
            Source.objects.filter(
                pk=run.source_id or 0, runs=None, listings=None, checked=None, hours=0, holder=""
            ).delete()
        if run.error or 0 < run.total == counts["failed"]:
            raise CommandError(run.error or "No row could be imported.")
        if asks:
            raise CommandError(f"Stopped, and nothing was written. {run.question} To go ahead, add --yes.")

    def load(self, name: str, dry_run: bool, options: dict[str, Any]) -> ImportRun:
        file = Path(name)
        table = open_table(file, options["encoding"])
        own = (file if file.is_dir() else file.parent).resolve()
        media = options["media"] and options["media"].resolve()
        if file.is_dir() and not media and any(map(kind_of, own.rglob("*"))):
            media = own
        mapping, path = self.mapping(table, options["map"]), own if file.is_dir() else own / file.name
        address = f"named:{options['name']}" if options["name"] else path.as_uri()
        run = self.create(
            sources.source_of(address[-LONGEST_ADDRESS:], options["name"] or path.name),
            options | {"media": media},
            name=path.name[-255:],
            state=ImportRun.State.READING,
            headings=table.headings,
            mapping=mapping,
            folder=str(media or own),
            start=os.path.relpath(own, media or own),
        )
        return self.work(run, source=(file, table), dry_run=dry_run, confirmed=options["yes"])

    def follow(self, address: str, dry_run: bool, options: dict[str, Any]) -> ImportRun:
        if len(address) > LONGEST_ADDRESS or not host_of(address):
            raise CommandError(f"“{address[:200]}” is not a web address.")
        settings = {
            "publish": options["publish"],
            "withdraws": options["withdraw_missing"],
            "no_media": options["no_media"],
        }
        for turn in count():
            source = sources.source_of(address, options["name"], **settings)
            with sources.alone(source) as free:
                if free:
                    run = self.create(
                        source,
                        options,
                        name=source.name,
                        state=ImportRun.State.FETCHING,
                        named_host=host_of(address)[:255],
                        thorough=any(options[name] for name in ("map", "overwrite", "encoding", "media")),
                        encoding=options["encoding"][:40],
                        folder=str(options["media"].resolve()) if options["media"] else "",
                    )
                    mapper = partial(self.mapping, choices=options["map"], source=source)
                    self.work(run, mapper=mapper, dry_run=dry_run, confirmed=options["yes"])
                    if not dry_run and source.listings.exists():
                        following.conclude(run, source)
                    break
            if not turn:
                self.stdout.write("Waiting for another run of this source to end.")
            time.sleep(0.5)
        return run

    def create(self, source: Source, options: dict[str, Any], **fields: Any) -> ImportRun:
        return ImportRun.objects.create(
            source=source,
            publish=options["publish"],
            overwrite=options["overwrite"],
            withdraws=options["withdraw_missing"],
            no_media=options["no_media"],
            institution=options["holder"][:200] or source.institution,
            searches_folder=bool(options["media"]),
            **fields,
        )

    def work(self, run: ImportRun, **how: Any) -> ImportRun:
        with tqdm(unit=" rows", disable=None, leave=False) as bar:

            def show(run: ImportRun) -> None:
                bar.total = run.total
                bar.update(run.done - bar.n)

            runs.advance(run, show, **how)
        if run.working:
            raise ImportFailure("The import was stopped or taken over. Its page in the admin says more.")
        return run

    def mapping(self, table: Table, choices: list[str], source: Source | None = None) -> list[str]:
        columns, keys = Columns(), list(map(heading_key, table.headings))
        mapping = sources.guess_for(source, table, columns).mapping
        chosen: dict[int, str] = {}
        for heading, _, field in (choice.rpartition("=") for choice in choices):
            indexes = [index for index, key in enumerate(keys) if key == heading_key(heading)]
            if not indexes:
                raise ImportFailure(f"No column is headed “{heading}”. Write --map HEADING=FIELD.")
            name = meaning.field if (meaning := columns.meaning(field)) else ""
            if field and not name:
                known = ", ".join(map(columns.export_heading, columns.fields))
                raise ImportFailure(f"“{field}” is not a field. Choose from: {known}.")
            chosen |= dict.fromkeys(indexes[:1] if name in ONE_VALUE else indexes, name)
        return [chosen.get(i, "" if name in chosen.values() else name) for i, name in enumerate(mapping)]

    def report(self, run: ImportRun, counts: dict[str, int], dry_run: bool) -> None:
        self.stdout.write(run.decoding)
        if left_out := reports.left_out(run):
            self.stdout.write(f"Columns left out: {', '.join(left_out)}.")
        for note in run.notes:
            self.stdout.write(note)
        for problem in reports.problems(run, reports.troubled(run)):
            where = [f"Row {problem.row}", problem.accession, problem.column and f"column “{problem.column}”"]
            verdict = "failed" if problem.failed else "warning"
            self.stdout.write(f"{', '.join(filter(None, where))}: {verdict}: {problem.message}")
        for row, label, words in outcomes.told(run, "conflicts"):
            self.stdout.write(f"Row {row.number}, {row.accession}, {label}: conflict: {words}")
        for name in run.orphans:
            self.stdout.write(f"No row takes the file {name}")
        for number in run.rows.filter(outcome="withdrawn").values_list("accession", flat=True).iterator():
            self.stdout.write(
                f"{number}: {'would be ' * dry_run}withdrawn, as the source no longer lists it."
            )
        if run.question:
            self.stdout.write(run.question)
        summary = ", ".join(f"{rows:,} {outcome}" for outcome, rows in counts.items())
        self.stdout.write(f"Dry run, nothing was written: {summary}." if dry_run else f"{summary}.")
        if not run.overwrite and (rows := run.rows.filter(conflicts__isnull=False).count()):
            self.stdout.write(
                f"Rows with conflicts: {rows:,}. To take the file's values, add --overwrite conflicts."
            )
        if run.overwrite != ImportRun.Overwrite.ALL and (rows := run.rows.filter(kept__isnull=False).count()):
            self.stdout.write(
                f"Rows whose exhibits keep edits made here: {rows:,}. --overwrite all reverts those."
            )
        if counts["new"] and not (
            run.publish or dry_run or run.rows.filter(changes__has_key="status").exists()
        ):
            self.stdout.write("New exhibits are drafts. Publish them in the admin, or import with --publish.")
