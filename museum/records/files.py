"""An exhibit's files, as the list in its record: images first, each kind in the order shown."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from museum.models import Asset

FileRecord = dict[str, Any]

BLANK_FILE: FileRecord = {
    **dict.fromkeys(
        ["kind", "file", "filename", "sha256", "alt_text", "rights", "credit", "access", "mask", "unit"], ""
    ),
    "up": "",
    "from_column": False,
}


def write_files(files: Mapping[int, list[FileRecord]]) -> None:
    """A file that stays, or is replaced under the same name, keeps its row and so its address."""
    unclaimed = defaultdict(list)
    for asset in Asset.objects.filter(exhibit__in=files):
        unclaimed[asset.exhibit_id].append(asset)
    written = []
    for pk, wanted in files.items():
        held = unclaimed[pk]
        rows = pair_up(wanted, [{name: getattr(asset, name) for name in BLANK_FILE} for asset in held])
        for position, file in enumerate(wanted):
            asset = held[rows[position]] if position in rows else Asset(exhibit_id=pk)
            for name, value in (file | {"position": position}).items():
                setattr(asset, name, value)
            written.append(asset)
        unclaimed[pk] = [asset for index, asset in enumerate(held) if index not in rows.values()]
    Asset.objects.filter(pk__in=[asset.pk for assets in unclaimed.values() for asset in assets]).delete()
    Asset.objects.bulk_create(
        written, update_conflicts=True, unique_fields=["id"], update_fields=[*BLANK_FILE, "position"]
    )


def pair_up(wanted: list[FileRecord], held: list[FileRecord]) -> dict[int, int]:
    """Which held file each wanted one is, as indexes: by content and name, then by content, then by name."""
    pairs: dict[int, int] = {}
    for names in (("sha256", "filename"), ("sha256",), ("filename",)):
        free = defaultdict(list)
        for index in sorted(set(range(len(held))) - set(pairs.values())):
            free[held[index]["kind"], *(held[index][name] for name in names)].append(index)
        for index, file in enumerate(wanted):
            if index not in pairs and (matches := free[file["kind"], *(file[name] for name in names)]):
                pairs[index] = matches.pop(0)
    return pairs


def shown_name(file: FileRecord) -> str:
    return f"{file['filename']} ({file['sha256'][:6]})"


def shown_files(files: list[FileRecord]) -> dict[str, str]:
    """Their fields, as staff know them."""
    shown = {"files": "; ".join(map(shown_name, files))}
    for file in files:
        own = ["mask"] if file["kind"] == Asset.Kind.IMAGE else ["up", "unit"]
        for name in ["alt_text", "rights", "credit", "access", *own]:
            shown[f"{name.replace('_', ' ')} of {shown_name(file)}"] = file.get(name, "")
    return shown
