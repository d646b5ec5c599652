"""What staff do to terms. Each operation is remembered by the next import, and search follows at once.

They raise ValidationError with a message for staff, and leave entries in the history.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Exists, OuterRef, Q

from museum.backends.bulk import among, in_turns, insert_rows
from museum.backends.locks import writing
from museum.history import one_edit, recording
from museum.models import (
    Annotation,
    Edit,
    Exhibit,
    Label,
    Partner,
    Rejection,
    Revision,
    SiteProfile,
    Term,
    Vocabulary,
    record_changes,
)
from museum.models.changes import record_moves
from museum.records import annotations
from museum.undo.edits import undo
from museum.vocabulary.hierarchy import above, broader_of
from museum.vocabulary.lexicon import Lexicon, key_of
from museum.vocabulary.rereading import names_of, reread
from museum.vocabulary.starter.labelling import LABELLED
from museum.vocabulary.words import is_english

# Every round of a search writes, and on SQLite waits for the turn under way.
EXHIBITS_A_TURN = 100


def accept(term: Term, user: Any = None) -> list[str]:
    """Make a candidate normative, or bring back an ignored term with its exhibits and narrower terms.

    Returns remarks on what could not be brought back.
    """
    was_ignored, remarks = term.status == Term.Status.IGNORED, []
    if was_ignored and (edit := ignoring_of(term)):
        remarks = undo(edit, user)
    with one_edit(f"accepting “{term}”"):
        with recording(Term, [term.pk], user=user, via="admin"):
            refresh(term)
            unread = term.status == Term.Status.IGNORED
            term.status = Term.Status.ACCEPTED
            term.save(update_fields=["status"])
        if unread:
            reread(term, Exhibit.objects.all(), user=user, via="admin")
    return remarks


def ignoring_of(term: Term) -> Edit | None:
    revisions = Revision.objects.filter(subject="term", subject_id=term.pk, values__has_key="status")
    latest = revisions.filter(edit__undone=False).first()
    return latest.edit if latest and latest.values["status"][1] == Term.Status.IGNORED else None


def refresh(*terms: Term) -> None:
    for term in terms:
        try:
            term.refresh_from_db()
        except Term.DoesNotExist:
            raise ValidationError(f"“{term}” has been merged or deleted meanwhile.") from None


def ignore(term: Term, user: Any = None) -> Edit:
    """Stop using a word. Its exhibits and narrower terms pass to its broader terms."""

    def heirs() -> list[Term]:
        refresh(term)
        if outlets := outlets_scoped_by([term]):
            raise ValidationError(f"“{term}” decides what {outlets[0]} shows. Change that first.")
        parents = list(term.broader.exclude(status=Term.Status.IGNORED))
        if not parents and term.annotations.filter(from_wording=False).exists():
            raise ValidationError(f"Staff have applied “{term}”. Map it, or take it off its exhibits first.")
        return parents

    with one_edit(f"ignoring “{term}”") as edit, emptied(term, heirs, user) as parents:
        for child in term.narrower.all():
            child.broader.add(*parents)
        term.narrower.clear()
        term.status = Term.Status.IGNORED
        term.save(update_fields=["status"])
    return edit


def check_merge(source: Term, target: Term) -> None:
    refresh(source, target)
    if source == target or source.vocabulary_id != target.vocabulary_id:
        raise ValidationError(f"Choose another term from the vocabulary of “{source}”.")
    if target.status == Term.Status.IGNORED:
        raise ValidationError(f"“{target}” is ignored. Accept it first.")


def merge(source: Term, target: Term, user: Any = None) -> Edit:
    """Fold `source` into `target`, which takes its exhibits, names, links and place in every scope."""

    def heirs() -> list[Term]:
        check_merge(source, target)
        return [target]

    with one_edit(f"merging “{source}” into “{target}”") as edit:
        with emptied(source, heirs, user):
            was_ignored = source.status == Term.Status.IGNORED
            rejecting = list(source.rejections.values_list("exhibit", flat=True))
            with recording(Exhibit, rejecting, user=user, via="admin"):
                moved = (Rejection(exhibit_id=pk, term=target) for pk in rejecting)
                Rejection.objects.bulk_create(moved, ignore_conflicts=True)
                source.rejections.all().delete()
            move_links(source, target)
            for outlet in Partner.objects.filter(scope=source):
                outlet.scope.add(target)
            for profile in SiteProfile.objects.filter(kiosk_scope=source):
                profile.kiosk_scope.add(target)
            move_names(source, target)
            Term.objects.filter(pk=source.pk).delete()
        if was_ignored:
            reread(target, Exhibit.objects.all(), user=user, via="admin")
    return edit


@contextmanager
def emptied(term: Term, heirs: Callable[[], list[Term]], user: Any) -> Iterator[list[Term]]:
    """Pass the term's exhibits to its heirs in short transactions. The body runs in the last of them.

    `heirs` is asked in each, and raises if the work must stop.
    """
    holders = term.annotations.order_by("exhibit").values_list("exhibit", flat=True)
    for batch in in_turns(list(holders[EXHIBITS_A_TURN:]), EXHIBITS_A_TURN):
        with recording(Exhibit, batch, user=user, via="admin", part=annotations):
            targets = heirs()
            record_moves(move_annotations(term, targets, batch), [each.pk for each in (term, *targets)])
    with writing():
        targets, rest = heirs(), list(holders.all())
        with recording(Exhibit, rest, user=user, via="admin", part=annotations):
            record_changes(move_annotations(term, targets, rest))
        with recording(
            Term, [each.pk for each in (term, *targets, *term.narrower.all())], user=user, via="admin"
        ):
            yield targets


def move_annotations(source: Term, targets: Iterable[Term], exhibits: Collection[int]) -> list[int]:
    """Returns those of the exhibits that still had the term."""
    theirs = Annotation.objects.filter(exhibit__in=among(exhibits))
    moving = dict(theirs.filter(term=source).values_list("exhibit", "from_wording"))
    by_staff = [exhibit for exhibit, read in moving.items() if not read]
    for target in targets:
        having = set(theirs.filter(term=target).values_list("exhibit", flat=True))
        rows = ((exhibit, target.pk, read) for exhibit, read in moving.items() if exhibit not in having)
        insert_rows(Annotation, ["exhibit_id", "term_id", "from_wording"], rows)
        target.annotations.filter(exhibit__in=having.intersection(by_staff)).update(from_wording=False)
    theirs.filter(term=source).delete()
    return list(moving)


def move_names(source: Term, target: Term) -> None:
    languages = target.labels.filter(preferred=True).values_list("language", flat=True)
    source.labels.filter(Q(language__in=list(languages)) | Q(text=source.name)).update(preferred=False)
    same = target.labels.filter(text=OuterRef("text"), language=OuterRef("language"))
    source.labels.exclude(Exists(same)).update(term=target)
    add_synonym(target, source.name)
    target.uri, target.note = target.uri or source.uri, target.note or source.note
    exact = {*target.exact_matches.split(), *source.exact_matches.split(), source.uri} - {target.uri, ""}
    target.exact_matches = "\n".join(sorted(exact))
    target.close_matches = "\n".join(sorted({*target.close_matches.split(), *source.close_matches.split()}))
    target.save()


def move_links(source: Term, target: Term) -> None:
    broader = broader_of(source.vocabulary)
    parents, over_target = broader[source.pk], above([target.pk], broader)
    for child in source.narrower.all():
        # A term on the way down to the target cannot come under it, so it moves up instead.
        child.broader.add(*(parents if child == target or child.pk in over_target else [target.pk]))
    # A candidate's place was only read from its name.
    if source.status == Term.Status.ACCEPTED:
        below_target = Term.objects.with_narrower([target.pk])
        target.broader.add(*(parents - below_target - over_target))


def keep_old_name(term: Term, old: str) -> None:
    """After a renaming: the old name stays as a synonym, so the museum's wording still resolves."""
    for label in term.labels.filter(text=old, preferred=True):
        label.text = term.name
        label.save()
    add_synonym(term, old)


def add_synonym(term: Term, text: str) -> None:
    if key_of(text) not in map(key_of, names_of(term)):
        Label.objects.create(term=term, text=text)


def absorb_candidates(vocabulary: Vocabulary, user: Any = None) -> int:
    """Merge each candidate into the accepted term that now has its name, as after adding a synonym."""
    accepted = vocabulary.terms.filter(status=Term.Status.ACCEPTED)
    labels = Label.objects.filter(term__in=accepted).values_list("text", "term", "language")
    names = [
        # A foreign word may only look like the candidate: "Pito" is a pipe, and Spanish for a pithos.
        *((text, term) for text, term, language in labels if is_english(language) or not text.isascii()),
        *accepted.values_list("name", "pk"),
    ]
    owners = {key_of(text): pk for text, pk in names}
    candidates = [
        t for t in vocabulary.terms.filter(status=Term.Status.CANDIDATE) if key_of(t.name) in owners
    ]
    with writing():
        for candidate in candidates:
            merge(candidate, Term.objects.get(pk=owners[key_of(candidate.name)]), user)
    return len(candidates)


def drop_unused_candidates() -> None:
    """Words that no exhibit has any more leave the queue, unless staff have done something with them."""
    edited = Revision.objects.filter(subject="term", subject_id=OuterRef("pk"))
    unlabelled = Q(labels=None) | (Q(source=LABELLED) & ~Exists(edited))
    untouched = Term.objects.filter(unlabelled, status=Term.Status.CANDIDATE, uri="", note="")
    unused = untouched.filter(annotations=None, narrower=None, partner=None, siteprofile=None)
    while True:
        with writing():
            if not Term.objects.filter(pk__in=list(unused.values_list("pk", flat=True)[:500])).delete()[0]:
                return


def check_name(vocabulary: Vocabulary, name: str, term: Term | None = None) -> None:
    """Two terms of one name could not be told apart in a museum's wording."""
    if not key_of(name):
        raise ValidationError("A name needs at least one word.")
    unchanged = term is not None and Term.objects.filter(pk=term.pk, name=name).exists()
    owner = None if unchanged else Lexicon(vocabulary).find(name)
    if owner is not None and not (term and owner == term.pk):
        other = Term.objects.get(pk=owner)
        raise ValidationError(f"The {other.status} term “{other}” has this name. Use it, or merge the two.")


def check_broader(vocabulary: Vocabulary, parents: Iterable[Term], term: Term | None = None) -> None:
    below = Term.objects.with_narrower([term.pk]) if term and term.pk else set()
    for parent in parents:
        if parent.vocabulary_id != vocabulary.pk:
            raise ValidationError(f"“{parent}” belongs to another vocabulary.")
        if parent.pk in below:
            raise ValidationError(f"“{parent}” cannot be broader: it is this term, or lies below it.")


def obstacles_to_deleting(terms: Collection[Term]) -> list[str]:
    """A term in use is merged or ignored, not deleted: the next import would only bring it back."""
    used = Annotation.objects.filter(term__in=terms).values("exhibit").distinct().count()
    held = [f"{used:,} exhibits. Merge or ignore the term instead."] if used else []
    return held + [f"The part of the collection chosen for {outlet}" for outlet in outlets_scoped_by(terms)]


def outlets_scoped_by(terms: Iterable[Term]) -> list[str]:
    """An empty scope means the whole collection, so a term in one must never just disappear."""
    partners = Partner.objects.filter(scope__in=terms).distinct()
    kiosk = SiteProfile.objects.filter(kiosk_scope__in=terms).exists()
    return [f"the partner {partner}" for partner in partners] + (["the kiosk"] if kiosk else [])
