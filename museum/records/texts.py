"""An exhibit's texts in its record: "text:provenance", and with a language "text:title@fr"."""

from collections.abc import Collection, Iterator, Mapping

from museum.backends.bulk import among, insert_rows
from museum.models import Text, TextField
from museum.models.texts import LANGUAGE, TRANSLATED
from museum.records import TEXT, Record


def text_key(field: str, language: str = "") -> str:
    return f"{TEXT}{field}@{language}" if language else TEXT + field


def field_and_language(key: str) -> tuple[str, str]:
    field, _, language = key.removeprefix(TEXT).partition("@")
    return field, language


def field_names() -> dict[str, str]:
    """Of all that can hold a text, by slug, in the order shown."""
    return {name: name.capitalize() for name in TRANSLATED} | dict(
        TextField.objects.values_list("slug", "name")
    )


def is_text_key(key: str, fields: Collection[str]) -> bool:
    field, language = field_and_language(key)
    if field not in fields or key != text_key(field, language):
        return False
    return bool(LANGUAGE.fullmatch(language)) if language else field not in TRANSLATED


def text_label(key: str, names: Mapping[str, str]) -> str:
    field, language = field_and_language(key)
    return names.get(field, field) + (f" ({language})" if language else "")


def texts_of(fields: Record) -> dict[str, str]:
    return {key: text for key, text in fields.items() if key.startswith(TEXT)}


def read_texts(ids: Collection[int]) -> Iterator[tuple[int, str, str]]:
    """Each one's exhibit, key and text."""
    rows = Text.objects.filter(exhibit__in=among(ids)).values_list("exhibit", "field", "language", "text")
    return ((pk, text_key(field, language), text) for pk, field, language, text in rows)


def write_texts(edits: Mapping[int, Record]) -> None:
    said = {
        (pk, *field_and_language(key)): text
        for pk, fields in edits.items()
        for key, text in texts_of(fields).items()
    }
    if said:
        held = Text.objects.filter(exhibit__in={pk for pk, _, _ in said})
        rows = held.values_list("exhibit", "field", "language", "pk")
        Text.objects.filter(pk__in=[row[3] for row in rows if row[:3] in said]).delete()
        columns = ["exhibit_id", "field", "language", "text"]
        insert_rows(Text, columns, ((*key, text) for key, text in said.items() if text))
