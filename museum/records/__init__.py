"""What staff edit, as flat dictionaries, read and written in bulk for history, undo, import and export.

A field that is not there reads as "". Each member of a set, such as an exhibit's terms, is a field too.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from museum.versions import as_text

Record = dict[str, Any]  # only what JSON can hold
Changes = dict[str, list[Any]]  # field -> [old, new]

WORDING, TEXT = "wording:", "text:"


class Headings(NamedTuple):
    """Names by slug."""

    vocabularies: Mapping[str, str]
    texts: Mapping[str, str]


def in_words(value: object) -> str:
    if value is None or value is False or value == "":
        return ""
    return "yes" if value is True else as_text(value)


def differences(old: Record, new: Record) -> Changes:
    return {
        name: [before, after]
        for name in {**new, **old}
        if (before := old.get(name, "")) != (after := new.get(name, ""))
    }


def members(fields: Mapping[str, Any], prefix: str) -> dict[int, Any]:
    """The fields of one set, by id."""
    return {
        int(name.removeprefix(prefix)): value for name, value in fields.items() if name.startswith(prefix)
    }
