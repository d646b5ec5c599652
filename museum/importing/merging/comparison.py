"""Whether a cell may change its field: only if the cell is new, and the field is as an import left it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypedDict

from museum.importing.mapping.columns import SAME_LAYOUT
from museum.models import ImportRun
from museum.text import clean
from museum.versions import Version, digest, tag

Memory = dict[str, str]  # ImportMemory.versions

YEARS_FIELD = "years"  # the two are compared as one, whichever columns give them
NO_COLUMN = {YEARS_FIELD, "exhibit"}
# A memory's keys, besides the sheets' layouts: the values that imports have set, and each edited export.
SET, EXPORT = "", "export:"


class Difference(TypedDict):
    """The catalogue has been edited, and the file says something else."""

    field: str
    detail: str  # which file or term
    ours: str
    theirs: str
    take: bool | None  # staff's choice, if they have made one


def as_cell(value: object) -> str:
    return "" if value is None or value == "" else clean(str(value))


def key_of(name: str, detail: str = "") -> str:
    return f"{name} {detail}" if detail else name


def layout_of(fields: Collection[str]) -> str:
    return " ".join(sorted(fields))


@lru_cache(maxsize=64)  # every row of a sheet asks the same
def overlap(fields: frozenset[str], layout: str) -> float:
    return len(fields & {*layout.split()}) / len(fields | {*layout.split()})


def nearest_layout(fields: frozenset[str], memory: Memory) -> str | None:
    """The same sheet, though it may have gained columns or lost one."""
    layouts = [layout for layout in sorted(memory) if "accession" in layout.split()]
    alike = [each for each in layouts if overlap(fields, each) >= SAME_LAYOUT or fields >= {*each.split()}]
    return max(alike, key=lambda layout: overlap(fields, layout), default=None)


def exports_in(memory: Memory) -> int:
    """Part of an export's version, so that it is not taken for an earlier one of the same values."""
    return sum(key.startswith(EXPORT) for key in memory)


@dataclass
class Comparison:
    """One row against its exhibit.

    A sheet's row starts from what that sheet said last time, or else from what any import last set. A row
    of this site's own export starts from its `version`, and what it changes counts as an edit by staff.
    """

    fields: frozenset[str]
    memory: Memory = field(default_factory=dict)
    export: Version | None = None
    overwrite: str = ""
    bare_names: bool = False  # any export lists files by name alone, which says nothing of where they lie
    followed: bool = False  # the row is from a source at an address
    # From the dry run, if there was one: the changes and the differences that it showed.
    forecast: Version | None = None
    seen: Mapping[str, Difference] = field(default_factory=dict)
    conflicts: dict[str, Difference] = field(default_factory=dict)
    kept: dict[str, Difference] = field(default_factory=dict)
    admitted: Version = field(default_factory=Version)

    def __post_init__(self) -> None:
        self.layout = (
            EXPORT + digest(self.export) if self.export else nearest_layout(self.fields, self.memory)
        )
        self.known = set((self.layout or "").split())
        self.is_same_sheet = bool(self.export) or overlap(self.fields, self.layout or "") >= SAME_LAYOUT
        self.last_set = self.export or Version.parse(self.memory.get(SET, "v."))
        remembered = self.memory.get(self.layout) if self.layout else None
        self.last_said = Version.parse(remembered) if remembered else self.export or Version()
        self.set, self.said = Version(dict(self.last_set.digests)), Version(dict(self.last_said.digests))

    def start(self, name: str) -> Version:
        # Another sheet's word does not make this one's withdrawal a mere repetition.
        own = self.export or name in self.known or name == "status" or (self.layout and name in NO_COLUMN)
        return self.last_said if own else self.last_set

    def repeats(self, name: str, value: object, detail: str = "") -> bool:
        return self.start(name).had(key_of(name, detail), as_cell(value))

    def was_imported(self, name: str, value: object, detail: str = "") -> bool:
        return self.last_set.had(key_of(name, detail), as_cell(value))

    def is_own(self, name: str, value: object, detail: str = "") -> bool:
        """Whether the exhibit has this value from this very sheet or export."""
        return (
            self.is_same_sheet
            and self.repeats(name, value, detail)
            and self.was_imported(name, value, detail)
        )

    def note(self, name: str, value: object, detail: str = "") -> None:
        """The row says this, and the exhibit now has it."""
        tagged, digested = tag(key_of(name, detail)), digest(as_cell(value))
        self.said.put(tagged, digested)
        self.set.put(tagged, digested)

    def note_if_settled(self, name: str, cell: str) -> None:
        """For a cell that is compared part by part. While one part is a conflict, the cell counts as new."""
        if not any(each["field"] == name and each["take"] is None for each in self.conflicts.values()):
            self.note(name, cell)

    def admits(
        self,
        name: str,
        value: object,
        current: object,
        detail: str = "",
        *,
        edited: bool | None = None,
        shown: tuple[str, str, str] | None = None,
    ) -> bool:
        """Whether to write `value`.

        `edited` says whether the field has been edited here, if the caller knows better. `shown` is the
        detail and both values in words, if they are not words already.
        """
        theirs, ours = as_cell(value), as_cell(current)
        if theirs == ours:
            self.note(name, theirs, detail)
            return False
        key, repeated = key_of(name, detail), self.repeats(name, theirs, detail)
        if edited is None or (self.export and name != "status"):
            edited = edited or not self.was_imported(name, ours, detail)
        unforeseen = self.forecast and not self.forecast.had(key, [ours, theirs])
        take: bool | None = True
        if not (repeated or edited or unforeseen):
            self.admitted.note(key, [ours, theirs])
        else:
            about, ours_shown, theirs_shown = shown or (detail, ours, theirs)
            difference = Difference(field=name, detail=about, ours=ours_shown, theirs=theirs_shown, take=None)
            take = difference["take"] = self.choice(key, difference, repeated)
            (self.kept if repeated else self.conflicts)[key] = difference
        if take:
            self.note(name, theirs, detail)
        else:
            # A conflict that nobody has decided is one again next time.
            self.said.put(tag(key), self.start(name).at(key) if take is None else digest(theirs))
        return bool(take)

    def choice(self, key: str, difference: Difference, repeated: bool) -> bool | None:
        """One made in the dry run holds only for the values that were shown there."""
        if self.overwrite == ImportRun.Overwrite.ALL or (self.overwrite and not repeated):
            return True
        seen = self.seen.get(key)
        return seen["take"] if seen and seen | {"take": None} == difference else None

    def remembered(self) -> Memory:
        if self.export:
            unchanged = self.said.digests == self.last_said.digests
            return self.memory if unchanged else self.memory | {str(self.layout): str(self.said)}
        replaced = self.layout if self.is_same_sheet else None
        others = {layout: said for layout, said in self.memory.items() if layout != replaced}
        return others | {SET: str(self.set), layout_of(self.fields | self.known): str(self.said)}


def forgotten(old: Memory, new: Memory, current: Memory) -> Memory:
    """The memory without what one import added to it, as far as no later one has said otherwise."""
    if current == new:
        return old
    memory = dict(current)
    for layout in new.keys() & current.keys():
        was, became, present = (Version.parse(each.get(layout, "v.")) for each in (old, new, current))
        for key in was.digests.keys() | became.digests.keys():
            if present.digests.get(key) == became.digests.get(key):
                present.put(key, was.digests.get(key, ""))
        memory[layout] = str(present)
        if layout not in old and current[layout] == new[layout]:
            del memory[layout]
    return memory
