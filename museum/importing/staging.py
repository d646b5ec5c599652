"""From an uploaded file to stored rows that hold only the mapped columns."""

import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from sys import intern

from django.core.files import File
from django.core.files.storage import default_storage
from xlsxwriter.utility import xl_col_to_name

from museum.backends.bulk import save_all
from museum.backends.storage import local_path
from museum.importing import sources
from museum.importing.errors import ImportFailure, RowFailure
from museum.importing.joining import ColumnJoiner, are_surely_one, disagreement, joined_rows
from museum.importing.line_breaks import Pieces
from museum.importing.maker_columns import with_makers
from museum.importing.mapping.columns import MAKER_DETAILS, Columns
from museum.importing.mapping.guessing import guess
from museum.importing.mapping.headings import is_web_flag, says_no
from museum.importing.media import archives
from museum.importing.media.attachments import FILE_COLUMNS, references
from museum.importing.media.folders import MediaFolder
from museum.importing.readers import read_table, record_files
from museum.importing.remote import harvests
from museum.importing.reports import column_of
from museum.importing.tables import Row, Table
from museum.importing.values import Problems, Values
from museum.media.errors import MediaError
from museum.models import Exhibit, ImportRow, ImportRun
from museum.text import fold

LONGEST_ACCESSION = 200
ROWS_A_WRITE = 2000
MOST_NAMED = 10
OF_LISTED_FILES = (*FILE_COLUMNS, "credit", "alt_text")  # but rights and access reach the files that are held


def open_table(path: Path, encoding: str = "") -> Table:
    """The table of a file, or of the files in a folder or a ZIP."""
    recognised = Columns().recognised
    if not archives.is_archive(path):
        return read_table(path, recognised, encoding)
    with tempfile.TemporaryDirectory() as folder:
        archives.extract_records(path, Path(folder))
        return read_table(Path(folder), recognised, encoding)


def uploaded_table(run: ImportRun, path: Path, encoding: str) -> Table:
    """`path` is that of the run's upload."""
    return harvests.read(path) if run.upload.endswith(harvests.SUFFIX) else open_table(path, encoding)


def stage(run: ImportRun, path: Path, table: Table) -> None:
    """Store the rows and keep a ZIP's media, so the file is needed no more. Does not save `run`."""
    if table.doubt:
        raise ImportFailure(table.doubt)
    if run.source and table.of_records:
        sources.add_vanished_columns(run, run.source, table)
    Columns().check(table.headings, run.mapping)
    run.rows.all().delete()
    stager = Stager(run, table)
    run.decoding, run.total, run.notes = table.decoding, stager.store(), stager.notes()
    if archives.is_archive(path):
        keep_media(run, path)


class Stager:
    def __init__(self, run: ImportRun, table: Table) -> None:
        self.run, self.table, columns = run, table, Columns()
        self.guess, self.column = guess(table, columns), run.mapping.index("accession")
        self.own_export = columns.is_export(table.headings)
        self.values, self.joiner = (
            Values(self.own_export or table.verbatim),
            ColumnJoiner(table.headings, run.mapping),
        )
        self.mapped = [(index, name) for index, name in enumerate(run.mapping) if name]
        self.web_flags = {i for i, name in self.mapped if name == "status" and is_web_flag(table.headings[i])}
        self.unheaded = {i for i, name in enumerate(run.mapping) if not (name or table.headings[i])}
        self.unheaded_filled: set[int] = set()
        self.first_seen: dict[str | tuple[str, str], int] = {}
        self.holders: dict[str, str] = {}  # the first of each accession number
        self.repeats: dict[int, list[ImportRow]] = defaultdict(list)  # by the number of the first row
        self.joined: list[int] = []

    def store(self) -> int:
        """Returns how many rows were stored."""
        whole = self.own_export or self.table.of_records
        rows = self.table.rows if whole else Pieces(self.table, self.column).rows()
        total, firsts = 0, filter(self.is_first, map(self.staged, rows))
        while batch := list(islice(firsts, ROWS_A_WRITE)):
            save_all(batch)
            total += len(batch)
        repeated = iter(self.repeats)
        while numbers := list(islice(repeated, ROWS_A_WRITE)):
            stored = list(self.run.rows.filter(number__in=numbers))
            refused = [row for first in stored for row in self.join(first, self.repeats[first.number])]
            save_all(stored, ["cells", "problems"])
            save_all(refused)
            total += len(refused)
        return total

    def staged(self, row: Row) -> ImportRow:
        """Cells that a short row lacks are left out, so a file that was cut off clears nothing."""
        stored = ImportRow(run_id=self.run.pk, number=row.number, identifier=row.identifier)
        if row.fault:
            return failed(stored, "", row.fault)
        self.unheaded_filled.update(index for index in self.unheaded if row.cell(index))
        problems: Problems = [["accession", row.warning]] if row.warning else []
        present = ((index, name) for index, name in self.mapped if index < len(row.cells))
        try:
            texts = {
                index: text
                for index, name in present
                if (text := self.values.read(name, row.cells[index], problems)) is not None
            }
        except RowFailure as failure:
            stored.accession = row.cell(self.column)[:LONGEST_ACCESSION]
            return failed(stored, failure.field, failure.message)
        for index in self.web_flags & texts.keys():
            texts[index] = "draft" if says_no(texts[index]) else ""
        cells = self.joiner.cells(texts)
        if not MAKER_DETAILS.keys().isdisjoint(cells):
            cells = with_makers(cells)
        accession = cells.pop("accession", "")
        stored.accession, stored.cells = accession[:LONGEST_ACCESSION], cells
        stored.own_number, stored.problems = stored.accession, problems or None
        if self.run.institution and not cells.get("institution"):
            cells["institution"] = self.run.institution
        if self.run.no_media:
            stored.cells = {name: text for name, text in cells.items() if name not in OF_LISTED_FILES}
        fault = accession_fault(accession, self.table.headings[self.column])
        return failed(stored, "accession", fault) if fault else stored

    def is_first(self, row: ImportRow) -> bool:
        """A row that repeats an accession number is held back, unless it is another museum's."""
        key: str | tuple[str, str] = row.accession
        holder = intern(row.cells.get("institution", ""))
        if holder and (other := self.holders.setdefault(row.accession, holder)) != holder:
            key = key if fold(other) == fold(holder) else (row.accession, fold(holder))
        if row.outcome or (first := self.first_seen.setdefault(key, row.number)) == row.number:
            return True
        self.repeats[first].append(row)
        return False

    def join(self, first: ImportRow, repeats: list[ImportRow]) -> Iterator[ImportRow]:
        """Reports give an exhibit a row for each maker or picture. Yields the rows that cannot be joined."""
        rows, said = [first], dict(first.cells)
        for row in repeats:
            name = disagreement(said, row.cells)
            if name or self.own_export:
                but = f", but another “{column_of(self.run, name)}”" if name else ""
                fault = f"Row {first.number} has the same accession number{but}."
                yield failed(row, "accession", f"{fault} Make them differ, or join the rows.")
            else:
                rows.append(row)
                said |= {name: text for name, text in row.cells.items() if text}
        if numbers := [row.number for row in rows[1:]]:
            self.joined += numbers
            problems = [problem for row in rows for problem in row.problems or []]
            if not are_surely_one([row.cells for row in rows]):
                doubt = (
                    f"Joined with row {some(numbers)} by the number alone. Check that they are one exhibit."
                )
                problems.append(["accession", doubt])
            first.cells = joined_rows([row.cells for row in rows])
            first.problems = list(map(list, dict.fromkeys(map(tuple, problems)))) or None

    def notes(self) -> list[str]:
        """What there is to say of the whole file, once it is stored."""
        notes = self.table.notes + [
            f"The column “{self.table.headings[index]}” {remark}"
            for index, remark in sorted(self.guess.remarks.items())
            if self.run.mapping[index] == self.guess.mapping[index]
        ]
        if self.unheaded_filled:
            letters = some(map(xl_col_to_name, sorted(self.unheaded_filled)))
            notes.append(f"Columns left out that have values but no heading: {letters}.")
        if self.joined:
            numbers = some(sorted(self.joined))
            notes.append(f"Rows joined to an earlier row of the same exhibit, by row number: {numbers}.")
        if self.values.emptied:
            notes.append(f"Read as empty: {', '.join(f'“{text}”' for text in sorted(self.values.emptied))}.")
        if self.values.with_markup:
            headings = some(
                self.table.headings[i] for i, name in self.mapped if name in self.values.with_markup
            )
            notes.append(f"HTML was turned into plain text in: {headings}.")
        return notes


def some(items: Iterable[object]) -> str:
    names = list(map(str, items))
    more = f" and {len(names) - MOST_NAMED:,} more" if names[MOST_NAMED:] else ""
    return ", ".join(names[:MOST_NAMED]) + more


def failed(row: ImportRow, field: str, message: str) -> ImportRow:
    row.outcome, row.cells, row.problems = ImportRow.Outcome.FAILED, {}, [[field, message]]
    return row


def accession_fault(accession: str, heading: str) -> str:
    if not accession:
        return "The accession number is empty. Fill it in, or remove the row."
    if len(accession) > LONGEST_ACCESSION or "\n" in accession:
        return f"An accession number is one line of up to {LONGEST_ACCESSION} characters. Shorten it."
    if accession.casefold() == heading.casefold():
        return "The row is a second row of headings. Keep one."
    return ""


def keep_media(run: ImportRun, path: Path) -> None:
    def words_in_rows() -> set[str]:
        rows = run.rows.values_list("accession", "cells").iterator()
        texts = (text for accession, cells in rows for text in (accession, *map(cells.get, FILE_COLUMNS)))
        return {word for text in texts if text for word in archives.words(text)}

    with tempfile.TemporaryDirectory() as scratch:
        packed = Path(scratch, "media.zip")
        if start := archives.repack_media(path, packed, archives.name_encoding(path, words_in_rows)):
            with packed.open("rb") as file:
                run.archive = default_storage.save(f"imports/{run.pk}-media.zip", File(file))
            run.folder, run.start, run.searches_folder = "", start, True


@contextmanager
def media_of(run: ImportRun) -> Iterator[MediaFolder | None]:
    if run.no_media:
        yield None
        return
    with tempfile.TemporaryDirectory() as scratch:
        if run.archive:
            with local_path(run.archive) as path:
                archives.extract_all(path, Path(scratch))
        root = scratch if run.archive else run.folder
        folder = MediaFolder(Path(root), run.start, run.searches_folder) if root else None
        if folder and folder.files:
            # Exhibits that are not in the file count too: the picture of 1987.1-2 is not a view of 1987.1.
            catalogued = Exhibit.objects.values_list("accession", flat=True)
            folder.assign({*catalogued, *run.rows.values_list("accession", flat=True)} - {""})
        yield folder


def orphans(run: ImportRun, folder: MediaFolder | None) -> list[str]:
    """The folder's files that no row takes."""
    if folder is None or not folder.listing:
        return []
    taken = {folder.root / folder.start / run.name}
    if not run.archive and (folder.root / folder.start).name == run.name:  # the source is this folder
        taken.update(record_files(folder.listing, "folder"))
    for accession, cells in run.rows.exclude(outcome="failed").values_list("accession", "cells").iterator():
        for column, kind in FILE_COLUMNS.items():
            listed = references(cells.get(column, ""))
            taken.update([] if listed else folder.named_for(accession, kind))
            for reference in listed:
                with suppress(MediaError):
                    taken.add(folder.find(reference))
    return [folder.described(path) for path in folder.listing if path not in taken]
