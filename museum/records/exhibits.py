"""An exhibit's record: its own fields, texts, makers, wordings, terms, rejected terms and files."""

import datetime
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from museum.backends.bulk import among, insert_rows, save_all
from museum.makers.lines import written
from museum.models import Annotation, Asset, Exhibit, Rejection, Wording, record_changes
from museum.models.changes import gathering_changes
from museum.records import WORDING, Headings, Record, in_words, members
from museum.records.attributions import MAKERS, read_attributions, write_attributions
from museum.records.files import BLANK_FILE, shown_files, write_files
from museum.records.texts import read_texts, text_label, texts_of, write_texts
from museum.vocabulary.wording import write_wordings

NAME = "accession"
TERM, REJECTED = "term:", "rejected:"
BY_STAFF, FROM_WORDING = "staff", "wording"  # the values of a term's field

TEXT_FIELDS = [
    "title", "description", "maker", "place", "dimensions", "credit_line", "institution", "source_url",
    "display_date", "gallery_location", "part_of",
]  # fmt: skip
OWN_FIELDS: Record = dict.fromkeys([NAME, *TEXT_FIELDS], "") | {
    "year_earliest": None,
    "year_latest": None,
    "status": Exhibit.Status.DRAFT.value,
    "embargo_until": None,
    "sensitive": False,
    "warning": "",
    "was_published": False,
    "is_sample": False,
}
LABELS = {
    field.name: str(field.verbose_name)
    for field in Exhibit._meta.fields
    if field.editable and field.name in OWN_FIELDS
}


def blank() -> Record:
    return defaultdict(str, OWN_FIELDS, files=[], makers=[])


def read(ids: Collection[int]) -> dict[int, Record]:
    records: dict[int, Record] = {}
    for pk, *values in Exhibit.objects.filter(pk__in=among(ids)).values_list("id", *OWN_FIELDS):
        record = records[pk] = defaultdict(str, zip(OWN_FIELDS, values, strict=True), files=[], makers=[])
        record["embargo_until"] = record["embargo_until"] and record["embargo_until"].isoformat()
    if not records:
        return records
    wordings = Wording.objects.filter(exhibit__in=among(records))
    for pk, slug, text in wordings.values_list("exhibit", "vocabulary__slug", "text"):
        records[pk][WORDING + slug] = text
    for pk, key, text in read_texts(records):
        records[pk][key] = text
    for pk, mentions in read_attributions(records).items():
        records[pk][MAKERS] = mentions
    add_terms(records)
    for pk, term in Rejection.objects.filter(exhibit__in=among(records)).values_list("exhibit", "term"):
        records[pk][f"{REJECTED}{term}"] = True
    for file in Asset.objects.filter(exhibit__in=among(records)).values("exhibit", *BLANK_FILE):
        records[file.pop("exhibit")]["files"].append(file)
    return records


def add_terms(records: Mapping[int, Record]) -> None:
    annotations = Annotation.objects.filter(exhibit__in=among(records))
    for pk, term, from_wording in annotations.values_list("exhibit", "term", "from_wording"):
        records[pk][f"{TERM}{term}"] = FROM_WORDING if from_wording else BY_STAFF


def write(edits: Sequence[tuple[int | None, Record]]) -> list[int]:
    """Set these fields of each exhibit, creating those that are missing. Returns their ids, in order."""
    if not edits:
        return []
    present = Exhibit.objects.in_bulk([pk for pk, _ in edits if pk])
    exhibits = [present.get(pk) or Exhibit(pk=pk) for pk, _ in edits]
    for exhibit, (_, fields) in zip(exhibits, edits, strict=True):
        for name in fields.keys() & OWN_FIELDS:
            setattr(exhibit, name, fields[name])
        if fields.get("embargo_until"):
            exhibit.embargo_until = datetime.date.fromisoformat(fields["embargo_until"])
        exhibit.was_published |= exhibit.status == Exhibit.Status.PUBLISHED
    save_all(exhibits, [*OWN_FIELDS, "modified"])
    added = Exhibit.objects.filter(accession__in=among([each.accession for each in exhibits if not each.pk]))
    ids = dict(added.values_list("accession", "pk"))
    by_id = {
        each.pk or ids[each.accession]: fields for each, (_, fields) in zip(exhibits, edits, strict=True)
    }
    write_wordings({pk: wordings_of(fields) for pk, fields in by_id.items()})
    write_terms(by_id)
    write_texts(by_id)
    write_attributions(by_id)
    write_files({pk: fields["files"] for pk, fields in by_id.items() if "files" in fields})
    record_changes(by_id)
    return list(by_id)


def delete(ids: Collection[int]) -> None:
    with gathering_changes():
        Exhibit.objects.filter(pk__in=among(ids)).only("pk").delete()


def wordings_of(fields: Record) -> dict[str, str]:
    return {name.removeprefix(WORDING): text for name, text in fields.items() if name.startswith(WORDING)}


def write_terms(edits: Mapping[int, Record]) -> None:
    terms = cleared(Annotation, TERM, edits)
    rows = ((*pair, source == FROM_WORDING) for pair, source in terms.items())
    insert_rows(Annotation, ["exhibit_id", "term_id", "from_wording"], rows)
    insert_rows(Rejection, ["exhibit_id", "term_id"], cleared(Rejection, REJECTED, edits))


def cleared(
    model: type[Annotation | Rejection], prefix: str, edits: Mapping[int, Record]
) -> dict[tuple[int, int], object]:
    """Delete the rows that the edits mention. Returns those that they want, by exhibit and term."""
    said = {(pk, term): v for pk, fields in edits.items() for term, v in members(fields, prefix).items()}
    rows = model.objects.filter(exhibit__in={pk for pk, _ in said}).values_list("exhibit", "term", "pk")
    model.objects.filter(pk__in=[row[2] for row in rows if row[:2] in said]).delete()
    return {pair: value for pair, value in said.items() if value}


def terms_in(record: Record) -> set[int]:
    return {int(name.partition(":")[2]) for name in record if name.startswith((TERM, REJECTED))}


def shown(record: Record, terms: Mapping[int, str], headings: Headings) -> dict[str, str]:
    """Its fields as staff know them, given the names of terms by id."""
    fields = {label: in_words(record[name]) for name, label in LABELS.items()}
    fields |= {f"{headings.vocabularies[slug]} wording": text for slug, text in wordings_of(record).items()}
    fields |= {f"{text_label(key, headings.texts)} text": text for key, text in texts_of(record).items()}
    fields[MAKERS] = written(record[MAKERS])
    for label, prefix in (("terms", TERM), ("rejected terms", REJECTED)):
        fields[label] = shown_terms(record, prefix, terms)
    return fields | shown_files(record["files"])


def shown_terms(record: Record, prefix: str, terms: Mapping[int, str]) -> str:
    return "; ".join(sorted([terms[pk] for pk in members(record, prefix)]))
