"""An exhibit's record cut down to its terms, for an edit that changes nothing else of very many."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from museum.backends.bulk import among
from museum.models import Exhibit
from museum.records import Headings, Record, exhibits, members
from museum.records.exhibits import TERM

NAME = exhibits.NAME


def read(ids: Collection[int]) -> dict[int, Record]:
    numbers = Exhibit.objects.filter(pk__in=among(ids)).values_list("pk", NAME)
    records: dict[int, Record] = {pk: defaultdict(str, {NAME: number}) for pk, number in numbers}
    exhibits.add_terms(records)
    return records


def terms_in(record: Record) -> set[int]:
    return set(members(record, TERM))


def shown(record: Record, terms: Mapping[int, str], headings: Headings) -> dict[str, str]:
    return {"terms": exhibits.shown_terms(record, TERM, terms)}
