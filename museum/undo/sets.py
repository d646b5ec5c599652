"""Taking back changes to sets. Each member counts by itself, so what others have done to the rest stays."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from django.db.models import ProtectedError

from museum.history import recording
from museum.models import ExhibitSet
from museum.records import Changes, Record, differences, sets
from museum.records.sets import MEMBERS, TEXTS
from museum.undo.fields import CHANGED_AGAIN, Remarks, reverted, was_added, was_deleted


def revert_sets(changes: Mapping[int, Changes], user: Any) -> Remarks:
    left: Remarks = defaultdict(list)
    with recording(ExhibitSet, changes, user=user, via="undo"):
        records = sets.read(changes)
        for pk, changed in changes.items():
            if was_added(changed, sets.NAME):
                if pk in records:
                    remove(pk, changed, records[pk], left[pk])
            elif pk in records or was_deleted(changed, sets.NAME):
                restore(pk, changed, records.get(pk) or sets.blank(), left[pk])
            else:
                left[pk].append(("", "The set has been deleted since."))
    return left


def remove(pk: int, changes: Changes, record: Record, left: list[tuple[str, str]]) -> None:
    if differences(sets.blank(), record) != changes:
        left.append(("", "Edited since, so the set was kept."))
        return
    try:
        ExhibitSet.objects.filter(pk=pk).delete()
    except ProtectedError:
        left.append(("", "The set limits the kiosk or a partner, so it was kept."))


def restore(pk: int, changes: Changes, record: Record, left: list[tuple[str, str]]) -> None:
    fields, again = reverted({name: pair for name, pair in changes.items() if name != MEMBERS}, record)
    left += [(name, CHANGED_AGAIN) for name in again]
    for name in ("name", "slug"):
        if fields.get(name) and ExhibitSet.objects.filter(**{name: fields[name]}).exists():
            left.append((name, f"Another set has “{fields.pop(name)}” now."))
    record |= fields
    if MEMBERS in changes:
        record[MEMBERS] = members_before(changes[MEMBERS], record, left)
    if record[sets.NAME]:
        sets.write(pk, record)


def members_before(change: list[list[str]], record: Record, left: list[tuple[str, str]]) -> list[str]:
    old, new = change
    added, removed = set(new) - set(old), set(old) - set(new)
    annotated = {key for key in added if any(record[f"{name}:{key}"] for name in TEXTS)}
    left += [
        ("", f"{name} has been written on since, so it was kept.")
        for name in sets.names_of(annotated).values()
    ]
    members = [key for key in record[MEMBERS] if key not in added or key in annotated]
    shared = set(old) & set(new) & set(members)
    was, became, present = ([key for key in keys if key in shared] for keys in (old, new, members))
    if present == became:
        turns = iter(was)
        members = [next(turns) if key in shared else key for key in members]
    elif was not in (became, present):
        left.append(("order", CHANGED_AGAIN))
    for place, key in enumerate(old):
        if key in removed and key not in members:
            members.insert(place, key)
    return members
