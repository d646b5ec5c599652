"""Taking back changes to exhibits, for History and for imports alike."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet

from museum.backends.bulk import among
from museum.history import recording
from museum.makers.mentions import follow_text
from museum.models import Exhibit, Revision, Term, Vocabulary
from museum.records import WORDING, Changes, Record, differences, exhibits
from museum.records.attributions import MAKERS
from museum.records.exhibits import FROM_WORDING, REJECTED, TERM
from museum.undo.fields import CHANGED_AGAIN, Remarks, reverted, was_added, was_deleted
from museum.undo.files import files_before, with_whole_files
from museum.undo.relations import drop_cycles, drop_lost_fields, with_present_makers


def revert_exhibits(changes: Mapping[int, Changes], later: QuerySet[Revision], user: Any) -> Remarks:
    """For a few hundred exhibits, in one transaction. `later` holds the revisions that came afterwards."""
    left: Remarks = defaultdict(list)
    with recording(Exhibit, changes, user=user, via="undo") as watched:
        records, edits, removed = {pk: each.copy() for pk, each in watched.before.items()}, {}, []
        retouched = set_since(changes, later)
        for pk, written in changes.items():
            changed = with_present_makers(with_whole_files(written), records.get(pk) or exhibits.blank())
            if was_added(changed, exhibits.NAME):
                if pk in records and ("terms" in retouched[pk] or edited_after_adding(changed, records[pk])):
                    left[pk].append(("", "Edited since, so the exhibit was kept."))
                else:
                    removed.append(pk)
            elif was_deleted(changed, exhibits.NAME) != (pk in records):
                edits[pk] = exhibit_before(
                    changed, records.get(pk) or exhibits.blank(), retouched[pk], left[pk]
                )
            elif pk not in records:
                left[pk].append(("", "The exhibit has been deleted since."))
        drop_taken_numbers(edits, records, left)
        drop_lost_terms(edits, left)
        drop_lost_fields(edits, left)
        drop_cycles(edits, records, left)
        exhibits.write([(pk, fields) for pk, fields in edits.items() if fields])
        exhibits.delete(removed)
    return {pk: remarks for pk, remarks in left.items() if remarks}


def set_since(ids: Collection[int], later: QuerySet[Revision]) -> dict[int, set[str]]:
    """The fields of each exhibit that edits still in force have set, other than through a term or maker."""
    fields: dict[int, set[str]] = defaultdict(set)
    names = {label: name for name, label in exhibits.LABELS.items()}
    standing = (
        later.filter(subject="exhibit", subject_id__in=among(ids))
        .exclude(via="undo")
        .exclude(edit__undone=True)
    )
    of_terms = Revision.objects.filter(subject__in=["term", "maker"], edit=OuterRef("edit"))
    for pk, changes in standing.exclude(Exists(of_terms)).values_list("subject_id", "changes"):
        fields[pk].update(names.get(label, label) for label, _, _ in changes)
    return fields


def edited_after_adding(changes: Changes, record: Record) -> bool:
    """A withdrawal would be lost with it. Publishing is no such edit, nor is what was read from its texts."""
    if record["was_published"] and record["status"] == Exhibit.Status.DRAFT:
        return True
    added = exhibits.blank() | {name: new for name, (_, new) in changes.items()}
    if MAKERS not in changes and follow_text(record[MAKERS]):
        added[MAKERS] = record[MAKERS]
    return any(
        name not in ("status", "was_published") and FROM_WORDING not in pair
        for name, pair in differences(added, record).items()
    )


def exhibit_before(
    changes: Changes, record: Record, retouched: set[str], left: list[tuple[str, str]]
) -> Record:
    reworded = any(name.startswith(WORDING) for name in changes)
    plain = {
        name: pair
        for name, pair in changes.items()
        # The terms of a wording go back with it.
        if name != "files" and not (reworded and name.startswith(TERM) and {*pair} == {"", FROM_WORDING})
    }
    fields, again = reverted(plain, record, retouched if record[exhibits.NAME] else ())
    left += [(name, CHANGED_AGAIN) for name in again]
    if "files" in changes:
        old, new = changes["files"]
        if (files := files_before(old, new, record["files"], left)) != record["files"]:
            fields["files"] = files
    return fields


def drop_taken_numbers(edits: dict[int, Record], records: Mapping[int, Record], left: Remarks) -> None:
    wanted = {fields[exhibits.NAME]: pk for pk, fields in edits.items() if exhibits.NAME in fields}
    for number in Exhibit.objects.filter(accession__in=wanted).values_list("accession", flat=True):
        pk = wanted[number]
        left[pk].append(("accession", f"Another exhibit has the number {number} now."))
        edits[pk] = {name: v for name, v in edits[pk].items() if name != exhibits.NAME and pk in records}


def drop_lost_terms(edits: Mapping[int, Record], left: Remarks) -> None:
    mentioned = {term for fields in edits.values() for term in exhibits.terms_in(fields)}
    usable = Term.objects.filter(pk__in=mentioned).exclude(status=Term.Status.IGNORED)
    lost = mentioned - set(usable.values_list("pk", flat=True))
    slugs = set(Vocabulary.objects.values_list("slug", flat=True))
    for pk, fields in edits.items():
        for term in exhibits.terms_in(fields) & lost:
            fields.pop(f"{REJECTED}{term}", None)
            if fields.pop(f"{TERM}{term}", None):
                left[pk].append(("terms", "One of its terms has been merged, ignored or deleted since."))
        for slug in exhibits.wordings_of(fields).keys() - slugs:
            if fields.pop(WORDING + slug):
                left[pk].append(("", f"The vocabulary “{slug}” has been deleted since."))
