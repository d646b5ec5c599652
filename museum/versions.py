"""What a writer started from, so that their edits can be told from everyone else's.

Forms, the write API, exports and imports all decide by this three-way comparison: a value that the writer
left as it was changes nothing, and one that two people have changed is a conflict.
"""

import base64
import hashlib
import json
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple, Self

# Characters of base 64. An edit goes unnoticed once in 2^30.
DIGITS = 5
WRITTEN = re.compile(rf"v(\w*)\.((?:[\w-]{{{2 * DIGITS}}})*)", re.ASCII)
ENTRY = re.compile(f"(.{{{DIGITS}}})" * 2)


def as_text(value: object) -> str:
    """Values that read alike are alike: 7 and "7", None and "", either kind of line end."""
    if isinstance(value, (dict, tuple)):
        return json.dumps(value, sort_keys=True)
    return "" if value is None else str(value).replace("\r\n", "\n").strip()


def digest(value: object) -> str:
    """Empty for an empty value. Exports and imports keep these, so it must never change."""
    return digest_of_text(text) if (text := as_text(value)) else ""


@lru_cache(maxsize=256)  # an import asks for each value several times
def digest_of_text(text: str) -> str:
    hashed = hashlib.blake2b(text.encode(errors="replace"), digest_size=6).digest()
    return base64.urlsafe_b64encode(hashed)[:DIGITS].decode()


tag = lru_cache(maxsize=1000)(digest)


@dataclass
class Version:
    """A short digest of each value of a record. `subject` says which record, where that could be mistaken."""

    digests: dict[str, str] = field(default_factory=dict)  # by the tag of the value's key; none if empty
    subject: str = ""

    @classmethod
    def of(cls, values: Mapping[str, Any], subject: str = "") -> Self:
        version = cls(subject=subject)
        for key, value in flattened(values):
            version.note(key, value)
        return version

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises ValueError."""
        if not (match := WRITTEN.fullmatch(text)):
            raise ValueError("This is not a version that Vitrine gave.")
        return cls(dict(ENTRY.findall(match[2])), match[1])

    def __str__(self) -> str:
        return f"v{self.subject}." + "".join(map("".join, sorted(self.digests.items())))

    def at(self, key: str) -> str:
        return self.digests.get(tag(key), "")

    def had(self, key: str, value: object) -> bool:
        return self.at(key) == digest(value)

    def note(self, key: str, value: object) -> None:
        self.put(tag(key), digest(value))

    def put(self, tagged: str, digested: str) -> None:
        if digested:
            self.digests[tagged] = digested
        else:
            self.digests.pop(tagged, None)


def flattened(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each member of a list counts by itself, so that two people can add to it. A tuple is one value."""
    for name, value in values.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{name}.")
        elif isinstance(value, list):
            yield from ((f"{prefix}{name}.{as_text(member)}", True) for member in value)
        else:
            yield prefix + name, value


class Conflict(NamedTuple):
    yours: Any
    theirs: Any


class Merge(NamedTuple):
    edits: dict[str, Any]
    conflicts: dict[str, Conflict]


def merge(
    start: Version,
    sent: Mapping[str, Any],
    current: Mapping[str, Any],
    derived: Mapping[str, Collection[str]] | None = None,
    prefix: str = "",
) -> Merge:
    """What the writer changed since `start`, and where somebody else has changed the same thing.

    `derived` names the fields that an edit of another would set too, such as a date's years.
    """
    edits: dict[str, Any] = {}
    conflicts: dict[str, Conflict] = {}
    for name, value in sent.items():
        key, present = prefix + name, current.get(name)
        if isinstance(value, dict) and isinstance(present, dict):
            edits[name], inner = merge(start, value, present, prefix=f"{key}.")
            conflicts |= inner
        elif isinstance(value, list) and isinstance(present, list):
            if (members := merged_members(start, key, value, present)) != present:
                edits[name] = members
        elif not start.had(key, value) and as_text(value) != as_text(present):
            edits[name] = value
            if not start.had(key, present):
                conflicts[key] = Conflict(value, present)
    for name in (derived or {}).keys() & edits.keys() - conflicts.keys():
        for other in (derived or {})[name]:
            if other not in edits and not start.had(other, current[other]):
                conflicts[other] = Conflict(sent.get(other), current[other])
    return Merge(edits, conflicts)


def merged_members(start: Version, key: str, sent: list[Any], current: list[Any]) -> list[Any]:
    """The present members, less those that the writer took out, with those that they put in."""
    wanted, present = ({as_text(member): member for member in members} for members in (sent, current))
    return [
        member
        for text, member in (present | wanted).items()
        if (text in wanted and text in present) or not start.at(f"{key}.{text}")
    ]
