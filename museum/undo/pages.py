"""Taking back changes to the site's pages."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from museum.history import recording
from museum.models import SitePage
from museum.records import Changes, differences, pages
from museum.undo.fields import CHANGED_AGAIN, Remarks, reverted, was_added, was_deleted


def revert_pages(changes: Mapping[int, Changes], user: Any) -> Remarks:
    left: Remarks = defaultdict(list)
    with recording(SitePage, changes, user=user, via="undo"):
        records = pages.read(changes)
        for pk, changed in changes.items():
            record = records.get(pk) or pages.blank()
            if was_added(changed, pages.NAME):
                if pk in records and differences(pages.blank(), record) != changed:
                    left[pk].append(("", "Edited since, so the page was kept."))
                else:
                    SitePage.objects.filter(pk=pk).delete()
            elif pk not in records and not was_deleted(changed, pages.NAME):
                left[pk].append(("", "The page has been deleted since."))
            else:
                fields, again = reverted(changed, record)
                left[pk] += [(name, CHANGED_AGAIN) for name in again]
                if SitePage.objects.filter(slug=fields.get("slug", "")).exists():
                    left[pk].append(("slug", f"Another page has the address {fields.pop('slug')} now."))
                if pk in records or "slug" in fields:
                    SitePage(pk=pk, **record | fields).save()
    return left
