"""A set's record: its own fields, its members' keys in order, and "note:KEY" and "caption:KEY" of each."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from museum.models import Exhibit, ExhibitSet, Item, Member, Revision
from museum.records import Headings, Record, in_words

NAME, MEMBERS = "name", "members"
TEXTS = {"note": "staff note", "caption": "public caption"}
LABELS = {field.name: str(field.verbose_name) for field in ExhibitSet._meta.fields if not field.primary_key}


def blank() -> Record:
    return defaultdict(str, members=[])


def read(ids: Collection[int]) -> dict[int, Record]:
    rows = ExhibitSet.objects.filter(pk__in=ids).values("id", *LABELS)
    records: dict[int, Record] = {row.pop("id"): defaultdict(str, row, members=[]) for row in rows}
    for member in Member.objects.filter(exhibit_set__in=records):
        record = records[member.exhibit_set_id]
        record[MEMBERS].append(member.key)
        record |= {f"{name}:{member.key}": text for name in TEXTS if (text := getattr(member, name))}
    return records


def write(pk: int, record: Record) -> None:
    """The whole record, which is created if it is missing."""
    ExhibitSet(pk, **{name: record[name] for name in LABELS}).save()
    members = [
        Member(
            exhibit_set_id=pk,
            key=key,
            exhibit_id=Item.parse(key).exhibit,
            position=position,
            **{name: record[f"{name}:{key}"] for name in TEXTS},
        )
        for position, key in enumerate(record[MEMBERS], 1)
    ]
    Member.objects.filter(exhibit_set=pk).exclude(key__in=record[MEMBERS]).delete()
    Member.objects.bulk_create(
        members,
        update_conflicts=True,
        unique_fields=["exhibit_set", "key"],
        update_fields=["position", *TEXTS],
    )


def terms_in(record: Record) -> set[int]:
    return set()


def names_of(keys: Collection[str]) -> dict[str, str]:
    """Members as staff know them."""
    items = {key: Item.parse(key) for key in keys}
    ids = {item.exhibit for item in items.values()}
    numbers = dict(Exhibit.objects.filter(pk__in=ids).values_list("pk", "accession"))
    past = Revision.objects.filter(subject=Revision.Subject.EXHIBIT, subject_id__in=ids - numbers.keys())
    numbers |= {
        pk: f"{last} (deleted)" for pk, last in past.order_by("pk").values_list("subject_id", "label")
    }
    return {
        key: numbers.get(pk, f"deleted exhibit {pk}")
        + (" (detail at {:.0%}, {:.0%}, {:.0%} by {:.0%})".format(*box) if box else "")
        for key, (pk, _, box) in items.items()
    }


def shown(record: Record, terms: Mapping[int, str], headings: Headings) -> dict[str, str]:
    names = names_of(record[MEMBERS])
    fields = {label: in_words(record[name]) for name, label in LABELS.items()}
    fields["exhibits"] = "; ".join(names.values())
    for name, label in TEXTS.items():
        fields |= {f"{label} on {names[key]}": record.get(f"{name}:{key}", "") for key in names}
    return fields
