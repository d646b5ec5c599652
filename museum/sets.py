"""Changing a set's members. Each change applies to the set as it is now, and may safely be made twice."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import ValidationError

from museum.history import recording
from museum.models import Exhibit, ExhibitSet, Item
from museum.records import Record, sets
from museum.records.sets import MEMBERS


def too_many() -> ValidationError:
    return ValidationError(f"A set holds at most {ExhibitSet.MOST:,} members.")


@contextmanager
def changing(pk: int, user: Any, via: str) -> Iterator[Record]:
    """Yields the set's record, and saves what is done to it. Raises ValidationError if the set is gone."""
    with recording(ExhibitSet, [pk], user=user, via=via):
        if not (record := sets.read([pk]).get(pk)):
            raise ValidationError("Somebody has deleted this set. History can bring it back.")
        yield record
        sets.write(pk, record)


def named(name: str, user: Any) -> ExhibitSet:
    """The set of this name, which is made if there is none."""
    with recording(ExhibitSet, [], user=user, via="admin") as added:
        found, is_new = ExhibitSet.objects.get_or_create(name=name)
        added += [found.pk] if is_new else []
    return found


def add(record: Record, items: Iterable[Item]) -> int:
    """At the end, less those that are in it or deleted. Returns how many. Raises ValidationError."""
    present = set(record[MEMBERS])
    new = [item for item in dict.fromkeys(items) if item.key not in present]
    living = set(Exhibit.objects.filter(pk__in=[item.exhibit for item in new]).values_list("pk", flat=True))
    keys = [item.key for item in new if item.exhibit in living]
    if keys and len(present) + len(keys) > ExhibitSet.MOST:
        raise too_many()
    record[MEMBERS] += keys
    return len(keys)


def move(record: Record, places: Mapping[str, int]) -> None:
    """Puts members at these places, counted from 1. The others keep their order."""
    moving = sorted(filter(places.__contains__, record[MEMBERS]), key=places.__getitem__)
    order, last = [key for key in record[MEMBERS] if key not in places], 0
    for key in moving:
        last = max(places[key], last + 1)
        order.insert(last - 1, key)
    record[MEMBERS] = order
