"""Stored files that nothing uses, such as what interrupted work left."""

from collections.abc import Callable
from datetime import timedelta
from itertools import filterfalse
from pathlib import Path

from django.conf import settings
from django.core.files.storage import default_storage
from django.utils import timezone

from museum.backends.storage import PARTIAL, bucket, stored_names
from museum.history import files_still_needed
from museum.models import Asset, ImportRun, Leftover, SiteProfile
from retrieval.worker.renditions import key_for, key_in

# A file is stored before its row, so a new one may be about to be used.
SETTLED_AFTER = timedelta(hours=1)


def usage() -> Callable[[str], bool]:
    """Tells whether a stored file is in use, or is one that an undo could bring back."""
    names, keys = set(SiteProfile.objects.values_list("logo", flat=True)), set()
    for row in ImportRun.objects.values_list("upload", "archive"):
        names.update(row)
    for asset in Asset.objects.only("kind", "file", "mask", "sha256", "up", "unit", "rendered").iterator():
        names.update([str(asset.file), str(asset.mask)])
        keys.update([asset.rendered or None, key_for(asset)])
    names |= files_still_needed()
    return lambda name: name in names or key_in(name) in keys


def orphans() -> list[str]:
    stored = [name for name in stored_names() if not name.startswith("index/")]
    if not bucket():
        root = Path(settings.MEDIA_ROOT)
        stored += [path.relative_to(root).as_posix() for path in root.rglob(f"*{PARTIAL}")]
    unused = list(filterfalse(usage(), stored))
    # However old a file is, an undo or an open form may want it until it is due.
    waiting = set(Leftover.objects.filter(due__gt=timezone.now()).values_list("name", flat=True))
    keys = set(filter(None, map(key_in, waiting)))
    return sorted(name for name in unused if name not in waiting and key_in(name) not in keys)


def delete_orphans() -> int:
    settled = timezone.now() - SETTLED_AFTER
    old = [name for name in orphans() if default_storage.get_modified_time(name) < settled]
    for name in old:
        default_storage.delete(name)
    return len(old)
