"""Who changed what: records are read before and after a write, and the difference is kept.

Comparing whole records needs no signals, so bulk writes are covered like any other.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import timedelta
from types import ModuleType
from typing import Any

from django.db import models
from django.utils import timezone

from museum.backends.bulk import among, save_all
from museum.backends.locks import writing
from museum.makers.register import noting_changes
from museum.models import (
    Datestamp,
    Edit,
    Exhibit,
    FormerNumber,
    ImportRow,
    ImportRun,
    Revision,
    Term,
    Vocabulary,
)
from museum.parts import follow_relatives
from museum.records import Changes, Headings, Record, differences, exhibits, makers, pages, sets, terms
from museum.records.texts import field_names
from museum.text import fold

KINDS: dict[str, ModuleType] = {
    "exhibit": exhibits,
    "term": terms,
    "maker": makers,
    "sitepage": pages,
    "exhibitset": sets,
}
FILES_KEPT = timedelta(days=30)
# Publishing and annotating a sample is trying the site out. Any other edit makes it the museum's own record.
TRYING_OUT = ("status", "was_published", exhibits.TERM, exhibits.REJECTED)

under_way: ContextVar[Edit | None] = ContextVar("under_way", default=None)


@contextmanager
def one_edit(summary: str = "") -> Iterator[Edit]:
    """Whatever is recorded inside, in however many transactions, is undone together."""
    edit = under_way.get() or Edit(summary=summary[:500])
    token = under_way.set(edit)
    try:
        yield edit
    finally:
        under_way.reset(token)


class Watched(list[int]):
    """The ids of the records that an edit may change."""

    before: Mapping[int, Record]  # not to be changed


@contextmanager
def recording(
    model: type[models.Model], ids: Iterable[int], *, user: Any, via: str, part: ModuleType | None = None
) -> Iterator[Watched]:
    """A transaction that leaves a revision for each of these records that it changes.

    Add the ids of new records to the list that it yields. `user` is None on the command line.
    The number of queries is fixed; give it a few thousand ids at a time.
    `part` reads less of each record, where nothing else can change.
    """
    subject = str(model._meta.model_name)
    kind = part or KINDS[subject]
    with writing(), one_edit() as edit, noting_changes() as formerly:
        watched = Watched(ids)
        before = watched.before = kind.read(watched)
        old_names = names_in(kind, before)
        shown = public_numbers(before) if kind is exhibits else set()
        yield watched
        after = kind.read(watched)
        revisions = compare(kind, before, after, old_names)
        if kind is exhibits:
            follow_relatives(before, after)
            keep_former_numbers(before, after)
            if shown:
                keep_deletions(shown - public_numbers(after))
        made_real = [
            each.subject_id
            for each in revisions
            if before.get(each.subject_id, {}).get("is_sample") and makes_real(each)
        ]
        Exhibit.objects.filter(pk__in=made_real).update(is_sample=False)
        keep(revisions, subject, edit, user, via)
        if formerly:  # exhibits have told something new about their makers
            now = makers.read(formerly)
            then = {pk: record | formerly[pk] for pk, record in now.items()}
            keep(compare(makers, then, now, {}), "maker", edit, user, via)


def keep(revisions: list[Revision], subject: str, edit: Edit, user: Any, via: str) -> None:
    # An import keeps its own rows to be undone by.
    undoable = via != Revision.Via.UNDO and (subject, via) != ("exhibit", Revision.Via.IMPORT)
    if revisions and undoable:
        edit.save()
    author = user.get_username() if user else ""
    for revision in revisions:
        revision.subject, revision.via, revision.author = subject, via, author
        revision.edit_id, revision.values = (edit.pk, revision.values) if undoable else (None, {})
    save_all(revisions)


def keep_former_numbers(before: Mapping[int, Record], after: Mapping[int, Record]) -> None:
    """A deleted exhibit's too, so that its address does not pass to one that had the number earlier."""
    given_up = {
        record["accession"]: pk
        for pk, record in before.items()
        if (after[pk]["accession"] != record["accession"] if pk in after else record["was_published"])
    }
    FormerNumber.objects.bulk_create(
        [FormerNumber(accession=number, exhibit_id=pk) for number, pk in given_up.items()],
        update_conflicts=True,
        unique_fields=["accession"],
        update_fields=["exhibit_id"],
    )


def public_numbers(ids: Collection[int]) -> set[tuple[str, int]]:
    return set(Exhibit.objects.public().filter(pk__in=among(ids)).values_list("accession", "pk"))


def keep_deletions(gone: Iterable[tuple[str, int]]) -> None:
    """The feed reports these numbers as deleted, even if it had not yet seen them."""
    stamps = [Datestamp(accession=number, exhibit_id=pk, time=timezone.now()) for number, pk in gone]
    Datestamp.objects.bulk_create(stamps, ignore_conflicts=True)


def names_in(kind: ModuleType, records: Mapping[int, Record]) -> dict[int, str]:
    mentioned = {pk for record in records.values() for pk in kind.terms_in(record)}
    return dict(Term.objects.filter(pk__in=mentioned).values_list("pk", "name"))


def compare(
    kind: ModuleType, before: Mapping[int, Record], after: Mapping[int, Record], old_names: dict[int, str]
) -> list[Revision]:
    if not (before or after):
        return []
    names, revisions, now = old_names | names_in(kind, after), [], timezone.now()
    headings = Headings(dict(Vocabulary.objects.values_list("slug", "name")), field_names())
    for pk in sorted(before.keys() | after.keys()):
        old, new = before.get(pk), after.get(pk)
        if values := differences(old or kind.blank(), new or kind.blank()):
            shown = differences(*(kind.shown(each, names, headings) if each else {} for each in (old, new)))
            revisions.append(
                Revision(
                    subject_id=pk,
                    label=(new or before[pk])[kind.NAME],
                    action="changed" if old and new else "added" if new else "deleted",
                    changes=[[name, *pair] for name, pair in shown.items()],
                    values=values,
                    keywords=keywords(shown),
                    time=now,
                )
            )
    return revisions


def keywords(shown: Changes) -> str:
    """The names and numbers that came or went, by which staff look for a revision."""
    fields = [
        "accession number",
        "name",
        "terms",
        "rejected terms",
        "broader",
        "labels",
        "synonyms",
        "other names",
        "exhibits",
    ]
    sides = ([set(text.split("; ")) for text in shown[name]] for name in fields if name in shown)
    return fold("; ".join(sorted({word for old, new in sides for word in old ^ new if word})))


def makes_real(revision: Revision) -> bool:
    return not all(name.startswith(TRYING_OUT) for name in revision.values)


def latest_revision() -> int:
    """For a page to say later what it has seen."""
    return Revision.objects.values_list("pk", flat=True).first() or 0


def files_still_needed() -> set[str]:
    """The storage names of the originals and masks that an undo could bring back to an exhibit."""
    since, living = timezone.now() - FILES_KEPT, Exhibit.objects.values("pk")
    edited = Revision.objects.filter(subject_id__in=living, time__gt=since, values__has_key="files")
    imported = ImportRow.objects.filter(exhibit_id__in=living, outcome="changed", changes__has_key="files")
    imported = imported.filter(run__created__gt=since).exclude(run__state=ImportRun.State.UNDONE)
    changes = [*edited.values_list("values", flat=True), *imported.values_list("changes", flat=True)]
    return {file[name] for each in changes for file in each["files"][0] for name in ("file", "mask")} - {""}
