"""An exhibit's makers, as the list of mentions in its record."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import cast

from museum.backends.bulk import among, insert_rows
from museum.makers.mentions import Mention, follow_text
from museum.makers.reading import read_makers
from museum.makers.register import DETAILS, register
from museum.models import Attribution
from museum.records import Record

MAKERS = "makers"
COLUMNS = {"id": "maker", "role": "role", "qualifier": "qualifier", "from_text": "from_text"} | {
    name: f"maker__{name}" for name in DETAILS
}


def read_attributions(ids: Collection[int]) -> dict[int, list[Mention]]:
    found = defaultdict(list)
    attributions = Attribution.objects.filter(exhibit__in=among(ids))
    for pk, *values in attributions.values_list("exhibit", *COLUMNS.values()):
        found[pk].append(cast(Mention, dict(zip(COLUMNS, values, strict=True))))
    return found


def write_attributions(edits: Mapping[int, Record]) -> None:
    """One whose makers nobody has listed gets those of its `maker` text. Fills in the mentions' ids."""
    concerned = [pk for pk, fields in edits.items() if MAKERS in fields or "maker" in fields]
    if not concerned:
        return
    held = read_attributions(concerned)
    wanted = {
        pk: edits[pk][MAKERS] if MAKERS in edits[pk] else read_makers(edits[pk]["maker"])
        for pk in concerned
        if MAKERS in edits[pk] or follow_text(held[pk])
    }
    register(wanted, {pk: [each["id"] for each in held[pk]] for pk in wanted})
    Attribution.objects.filter(exhibit__in=[pk for pk in wanted if held[pk]]).delete()
    rows = (
        (pk, each["id"], each["role"], each["qualifier"], position, each["from_text"])
        for pk, mentions in wanted.items()
        for position, each in enumerate(mentions)
    )
    insert_rows(Attribution, ["exhibit_id", "maker_id", "role", "qualifier", "position", "from_text"], rows)
