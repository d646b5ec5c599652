"""Which exhibit a source means by a number. Another museum's 1987.1 becomes "1987.1 (Its Name)"."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

from django.db.models import Count, F, Q

from museum.backends.bulk import among
from museum.importing.remote.fetching import server_of
from museum.models import Exhibit, ImportRow, ImportRun, Listing, SiteKey, Source
from museum.text import fold
from museum.versions import Version

LONGEST_ACCESSION, LONGEST_NAME = 200, 60
TITLES_THAT_PROVE = 3
OWN_WHOLE = "own part_of"  # keeps the cell as the source had it, for after the dry run


@dataclass
class Namesake:
    """An exhibit, perhaps deleted since, that has a row's number here or in some source."""

    accession: str
    title: str = ""
    holders: set[str] = field(default_factory=set)
    identifiers: set[str] = field(default_factory=set)
    server: str = ""  # of the remote source that brought it
    listing: Listing | None = None  # of the source that is being imported


def holder_of(row: ImportRow) -> str:
    return fold(row.cells.get("institution", ""))


def title_of(row: ImportRow) -> str:
    return fold(row.cells.get("title", ""))


def whole_of(part: ImportRow) -> ImportRow:
    """Stands for the row of a part's whole, which the same museum holds."""
    cells = {name: part.cells.get(name, "") for name in ("institution", "title")}
    return ImportRow(own_number=part.cells.get(OWN_WHOLE, part.cells["part_of"]), cells=cells)


class Numbers:
    """For one batch of rows. Make it and use it inside the `writing` that writes them."""

    def __init__(self, run: ImportRun, source: Source, rows: Sequence[ImportRow]) -> None:
        self.run, self.source, self.site = run, source, SiteKey.current()
        self.rows = [row for row in rows if self.concerns(row)]
        asked = self.rows + [whole_of(row) for row in self.rows if row.cells.get("part_of")]
        numbers = {row.own_number for row in asked}
        listings = [
            *Listing.objects.filter(number__in=among(numbers)).order_by("pk"),
            *source.listings.filter(accession__in=among(numbers)).exclude(number=F("accession")),
        ]
        wanted = {self.qualified(row): row.own_number for row in asked} | {n: n for n in numbers}
        found = Exhibit.objects.filter(
            Q(accession__in=among(wanted)) | Q(pk__in=among([each.exhibit_id for each in listings]))
        )
        held = {pk: rest for pk, *rest in found.values_list("pk", "accession", "title", "institution")}
        self.namesakes: dict[str, dict[str, Namesake]] = defaultdict(dict)
        self.taken = numbers | {accession for accession, _, _ in held.values()}
        for accession, title, holder in held.values():
            if accession in wanted:
                self.namesakes[wanted[accession]][accession] = Namesake(
                    accession, fold(title), {fold(holder)} - {""}
                )
        others = Source.objects.remote().filter(pk__in={each.source_id for each in listings})
        addresses = dict(others.values_list("pk", "address"))
        for listing in listings:
            _, title, holder = held.get(listing.exhibit_id, ["", "", ""])
            namesake = self.namesakes[listing.number].setdefault(
                listing.accession, Namesake(listing.accession, fold(title))
            )
            if listing.source_id == source.pk and listing.accession in numbers:
                self.namesakes[listing.accession][listing.accession] = namesake
            namesake.holders |= {fold(holder), listing.institution} - {""}
            namesake.identifiers |= {listing.identifier} - {""}
            if listing.brought and listing.source_id in addresses:
                namesake.server = server_of(addresses[listing.source_id])
            if listing.source_id == source.pk:
                namesake.listing = listing

    def concerns(self, row: ImportRow) -> bool:
        """A row of this site's own export says by its version which exhibit it means."""
        try:
            exported = "version" in row.cells and Version.parse(row.cells["version"]).subject.startswith(
                self.site
            )
        except ValueError:
            exported = False
        return bool(row.own_number) and row.outcome != ImportRow.Outcome.FAILED and not exported

    def assign(self, row: ImportRow) -> Listing | None:
        """Give the row and its whole their accession numbers here. Returns its listing, if it has one."""
        if not self.concerns(row):
            row.own_number = ""
            return None
        if row.cells.get("part_of"):
            whole = whole_of(row)
            row.cells |= {OWN_WHOLE: whole.own_number, "part_of": self.meant(whole)[0]}
        accession, same = self.meant(row)
        if accession != row.accession:
            row.accession, row.exhibit_id, row.forecast = accession, None, ""
        listing = same.listing if same and same.listing and same.listing.pk else None
        if not listing:  # no other row of this run may take it
            claim = Listing(institution=holder_of(row))
            self.namesakes[row.own_number][accession] = Namesake(accession, listing=claim)
        return listing

    def meant(self, row: ImportRow) -> tuple[str, Namesake | None]:
        ordered = sorted(
            self.namesakes[row.own_number].values(), key=lambda each: each.accession != row.own_number
        )
        same = self.listed(row, ordered) or self.shared(row, [each for each in ordered if not each.listing])
        return same.accession if same else self.free(row), same

    def listed(self, row: ImportRow, namesakes: list[Namesake]) -> Namesake | None:
        """The one that this source has listed before, though its holder's name may have been changed."""
        holder, own = holder_of(row), [(each, each.listing) for each in namesakes if each.listing]
        if exact := next((each for each, listing in own if listing.institution == holder), None):
            return exact
        for each, listing in own:
            alike = (
                row.identifier == listing.identifier if row.identifier else title_of(row) in ("", each.title)
            )
            if (alike or not holder or not listing.institution) and row.own_number not in self.repeated:
                return each
        return None

    def shared(self, row: ImportRow, namesakes: list[Namesake]) -> Namesake | None:
        """One that came from elsewhere, and is the same museum's."""
        holder = holder_of(row)
        for each in namesakes:
            if holder in each.holders or row.identifier in each.identifiers:
                return each
        for each in (each for each in namesakes if each.accession == row.own_number):
            rivals = bool(holder and each.holders)
            if self.source.is_remote:
                near = not rivals and each.server in ("", server_of(self.source.address))
                return each if near and self.titles_agree else None
            # Staff's own sheets seldom say whose objects they are about.
            differs = title_of(row) and (rivals or each.title not in ("", title_of(row)))
            if not holder or not (each.server or differs):
                return each
            return each if not (rivals and each.server) and self.titles_agree else None
        return None

    @cached_property
    def titles_agree(self) -> bool:
        """Whether the numbers that clash mostly have the same titles too, as two museums' would not."""
        clashes = [
            (title_of(row), namesake.title)
            for row in self.rows
            if (namesake := self.namesakes[row.own_number].get(row.own_number)) and not namesake.listing
        ]
        agreeing = [ours for theirs, ours in clashes if theirs == ours != ""]
        # One "Untitled" among many other records proves nothing.
        enough = len(set(agreeing)) >= TITLES_THAT_PROVE or 2 * len(agreeing) > len(self.rows)
        return enough and 2 * len(agreeing) >= len(clashes)

    @cached_property
    def repeated(self) -> set[str]:
        """The numbers that the run has for more than one holder."""
        rows = self.run.rows.filter(own_number__in=self.namesakes).exclude(outcome=ImportRow.Outcome.FAILED)
        counted = rows.order_by().values("own_number").annotate(times=Count("pk"))
        return set(counted.filter(times__gt=1).values_list("own_number", flat=True))

    def qualified(self, row: ImportRow, turn: int = 1) -> str:
        name = " ".join((row.cells.get("institution") or self.source.name).split())[:LONGEST_NAME].strip()
        ending = f" ({name})" if turn == 1 else f" ({name} {turn})"
        return row.own_number[: LONGEST_ACCESSION - len(ending)] + ending

    def free(self, row: ImportRow) -> str:
        taken = self.namesakes[row.own_number]
        if row.own_number not in taken:
            return row.own_number
        return next(
            accession
            for turn in count(1)
            if (accession := self.qualified(row, turn)) not in taken
            and accession not in self.taken
            and (turn == 1 or not Exhibit.objects.filter(accession=accession).exists())
        )
