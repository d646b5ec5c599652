"""Taking back one edit. A field goes back only if nobody has changed it since; the others are named."""

from collections import defaultdict
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Max

from museum.backends.bulk import in_turns
from museum.history import KINDS, latest_revision, recording
from museum.models import Edit, Exhibit, Maker, Revision, Term
from museum.records import Changes, terms
from museum.undo.exhibits import revert_exhibits
from museum.undo.fields import Remarks, was_added
from museum.undo.makers import revert_makers
from museum.undo.pages import revert_pages
from museum.undo.sets import revert_sets
from museum.undo.terms import remove_terms, revert_terms, revives
from museum.vocabulary.rereading import reread


def undo(edit: Edit, user: Any) -> list[str]:
    """Returns remarks on what was left. Raises ValidationError if it cannot begin.

    It works in short transactions, and can be run again after a crash.
    """
    of_terms, of_makers, of_exhibits = (net_changes(edit, kind) for kind in ("term", "maker", "exhibit"))
    added = [pk for pk, changes in of_terms.items() if was_added(changes, terms.NAME)]
    left: dict[str, Remarks] = {"term": defaultdict(list), "maker": defaultdict(list), "exhibit": {}}
    began = latest_revision()
    with recording(Term, of_terms, user=user, via="undo"):
        if Edit.objects.get(pk=edit.pk).undone:
            raise ValidationError("This has been undone already.")
        edited_since = revert_terms(of_terms, left["term"])
        with recording(Maker, of_makers, user=user, via="undo"):
            revert_makers(of_makers, left["maker"])
    later = Revision.objects.filter(pk__gt=edit.revisions.aggregate(last=Max("pk"))["last"] or 0)
    for batch in in_turns(list(of_exhibits)):
        left["exhibit"] |= revert_exhibits({pk: of_exhibits[pk] for pk in batch}, later, user)
    # Wordings that were written after the edit were read without the terms that are now back.
    for term in Term.objects.filter(pk__in=[pk for pk, changes in of_terms.items() if revives(changes)]):
        reread(term, Exhibit.objects.filter(modified__gt=edit.time), user=user, via="undo")
    with recording(Term, added, user=user, via="undo"):
        remove_terms(set(added) - edited_since, left["term"])
    left["sitepage"] = revert_pages(net_changes(edit, "sitepage"), user)
    left["exhibitset"] = revert_sets(net_changes(edit, "exhibitset"), user)
    # If nothing at all could go back, it may be tried again once the later edits are undone.
    if latest_revision() > began or not any(remarks for kind in left.values() for remarks in kind.values()):
        Edit.objects.filter(pk=edit.pk).update(undone=True)
    labels = {
        (kind, pk): label for kind, pk, label in edit.revisions.values_list("subject", "subject_id", "label")
    }
    return [
        ": ".join(
            filter(None, [labels[kind, pk], KINDS[kind].LABELS.get(name, name.partition(":")[0]), remark])
        )
        for kind, records in left.items()
        for pk, remarks in records.items()
        for name, remark in remarks
    ]


def net_changes(edit: Edit, subject: str) -> dict[int, Changes]:
    net: dict[int, Changes] = defaultdict(dict)
    revisions = edit.revisions.filter(subject=subject).order_by("pk")
    for pk, values in revisions.values_list("subject_id", "values").iterator():
        for name, (old, new) in values.items():
            net[pk][name] = [net[pk].get(name, [old])[0], new]
        # What staff take down with Undo has been withdrawn.
        if net[pk].get("was_published") == [False, True]:
            del net[pk]["was_published"]
    return dict(net)
