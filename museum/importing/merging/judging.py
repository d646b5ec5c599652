"""A batch of rows against the catalogue as it is now."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from django.db.models import Q

from museum.backends.bulk import among
from museum.importing import listings
from museum.importing.errors import RowFailure
from museum.importing.mapping.columns import Columns
from museum.importing.merging.comparison import Comparison, Memory
from museum.importing.merging.files import Offers
from museum.importing.merging.planning import DRAFT, PUBLISHED, Plan
from museum.importing.merging.relations import Relations
from museum.importing.merging.terms import TermNames
from museum.models import Exhibit, ImportMemory, ImportRow, ImportRun, SiteKey
from museum.records import exhibits
from museum.versions import Version

Outcome, Presence = ImportRow.Outcome, ImportRow.Presence


class Judge:
    """To write what it finds, make it and use it inside one `writing`."""

    def __init__(self, run: ImportRun, rows: Sequence[ImportRow], searches_folder: bool) -> None:
        self.run, self.searches_folder = run, searches_folder
        self.listings = listings.assign(run, rows)
        self.returning = listings.returning(self.listings.values())
        self.site, self.terms, self.fields = SiteKey.current(), TermNames(), frozenset(run.mapping) - {""}
        self.is_export = Columns.is_export(run.headings)
        self.relations = Relations(run, rows)
        numbers = among([row.accession for row in rows])
        self.ids = dict(Exhibit.objects.filter(accession__in=numbers).values_list("accession", "pk"))
        self.records = exhibits.read(self.ids.values())
        known = ImportMemory.objects.filter(Q(pk__in=among(self.ids.values())) | Q(accession__in=numbers))
        self.memories: dict[int, Memory] = {}
        self.imported_as = defaultdict(list)  # the exhibits that imports know by each number
        for pk, number, memory in known.order_by("pk").values_list("pk", "accession", "versions"):
            self.memories[pk] = memory
            self.imported_as[number].append(pk)

    def judge(self, row: ImportRow, offers: Offers) -> None:
        """Fill in the row's outcome and all that goes with it."""
        if row.outcome == Outcome.FAILED:
            return
        if row.presence == Presence.LEFT:
            listings.judge_departure(row)
            return
        if not row.outcome:
            row.doubts = row.problems
        problems = list(row.doubts or [])
        try:
            comparison = self.compare(row, offers, problems)
        except RowFailure as failure:
            row.outcome, row.changes, row.problems = Outcome.FAILED, {}, [[failure.field, failure.message]]
            row.conflicts = row.kept = row.remembered = None
            return
        row.problems, row.conflicts, row.kept = (
            problems or None,
            comparison.conflicts or None,
            comparison.kept or None,
        )
        remembered = comparison.remembered()
        row.remembered = None if remembered == comparison.memory else [comparison.memory, remembered]

    def compare(self, row: ImportRow, offers: Offers, problems: list[list[str]]) -> Comparison:
        pk = self.ids.get(row.accession)
        exported_id, version = self.exported(row, pk)
        meant = exported_id or self.meant(row, pk)
        seen = (row.conflicts or {}) | (row.kept or {})
        comparison = Comparison(
            self.fields,
            self.memories.get(meant or 0, {}),
            version,
            self.run.overwrite,
            self.is_export,
            bool(self.run.source and self.run.source.is_remote),
            seen=seen,
        )
        publish = self.run.publish and not (pk and row.outcome == Outcome.NEW)  # else a colleague's new draft
        if meant and meant != pk:
            if not takes_over_number(meant, pk, comparison):
                row.exhibit_id, row.outcome, row.changes = meant, Outcome.UNCHANGED, {}
                return comparison
            comparison = replace(comparison, memory=self.memories.get(pk or 0, {}), export=None)
        elif pk and row.forecast:
            comparison.forecast = Version.parse(row.forecast)
        record = self.records[pk] if pk else exhibits.blank()
        # What the source withdrew is judged as if it had never left.
        if returns := pk in self.returning and record["status"] == DRAFT:
            record = record | {"status": PUBLISHED}
        plan = Plan(
            row.accession, row.cells, record, comparison, lambda *problem: problems.append(list(problem))
        )
        row.exhibit_id, row.changes = pk, plan.changes(offers, publish, self.terms, self.relations)
        row.presence = Presence.RETURNED if returns else ""
        if returns and not row.changes.pop("status", None):
            row.changes["status"] = [DRAFT, PUBLISHED]
        row.forecast = str(comparison.admitted)
        row.outcome = Outcome.NEW if not pk else Outcome.CHANGED if row.changes else Outcome.UNCHANGED
        if self.searches_folder and not (record["files"] or any(offers.values())):
            problems.append(
                ["images", "No file has this accession number in its name, and the row lists none."]
            )
        return comparison

    def meant(self, row: ImportRow, pk: int | None) -> int | None:
        """The exhibit that had the row's number at the last import or in the dry run, if not the one now."""
        imported = self.imported_as[row.accession]
        return pk if pk in imported else next(reversed(imported), row.exhibit_id or pk)

    def exported(self, row: ImportRow, pk: int | None) -> tuple[int | None, Version | None]:
        """The exhibit that the row came from, and how it was then. Another site's export is a sheet."""
        try:
            version = Version.parse(row.cells.get("version") or "v.")
        except ValueError:
            raise RowFailure(
                "version", "The version has been altered. Export again, or empty the cell."
            ) from None
        source = version.subject.removeprefix(self.site)
        if not (version.subject.startswith(self.site) and source.isdecimal() and len(source) < 19):
            return None, None
        if int(source) == pk or (not pk and version.had("accession", row.accession)):
            return int(source), version
        number = number_of(int(source))
        if pk or is_same_figure(number, row.accession):
            whose = f"“{number}”" if number else "an exhibit that has been deleted"
            raise RowFailure(
                "accession", f"This row was exported from {whose}. Correct its number, or empty its version."
            )
        return None, None  # a copy, under a new number


def number_of(pk: int) -> str:
    return Exhibit.objects.filter(pk=pk).values_list("accession", flat=True).first() or ""


def is_same_figure(one: str, other: str) -> bool:
    """A spreadsheet makes 1987.1 of 1987.10, and 7 of 007."""
    with suppress(ValueError):
        return float(one) == float(other.replace(",", "."))
    return False


def takes_over_number(meant: int, holder: int | None, comparison: Comparison) -> bool:
    """Whether a row applies although staff have deleted or renumbered the exhibit that it was about."""
    fate = f"Renumbered as {number}" if (number := number_of(meant)) else "Deleted"
    wish = (
        "Write to the other exhibit that has this number now" if holder else "Add it again as a new exhibit"
    )
    return comparison.admits("exhibit", wish, fate, edited=True)
