"""Setting what the museum says about exhibits, and with it their terms."""

from collections import defaultdict
from collections.abc import Mapping

from django.core.exceptions import ValidationError

from museum.backends.bulk import among, insert_rows
from museum.backends.locks import writing
from museum.models import Annotation, Exhibit, Vocabulary, Wording, record_changes
from museum.vocabulary.lexicon import Lexicon

LONGEST_WORDING = 2000


def set_wording(exhibit: Exhibit, texts: Mapping[str, str]) -> None:
    """Give a saved exhibit its wording by vocabulary slug, such as {"material": "Steel, wood (ash)"}.

    An empty text clears it, and a slug left out is left alone. Terms that staff applied stay.
    Raises ValidationError for an unknown slug or an overlong text.
    """
    with writing():
        record_changes(write_wordings({exhibit.pk: texts}))


def write_wordings(wordings: Mapping[int, Mapping[str, str]]) -> set[int]:
    """`set_wording` for a few hundred exhibit ids, inside the caller's `writing`.

    Returns the exhibits that changed, for the caller to pass to `record_changes`.
    """
    by_slug: dict[str, dict[int, str]] = defaultdict(dict)
    for exhibit, texts in wordings.items():
        for slug, text in texts.items():
            if len(text) > LONGEST_WORDING:
                raise ValidationError(f"The {slug} is longer than {LONGEST_WORDING:,} characters.")
            by_slug[slug][exhibit] = text.strip()
    vocabularies = list(Vocabulary.objects.filter(slug__in=by_slug).order_by("pk"))
    if unknown := by_slug.keys() - {vocabulary.slug for vocabulary in vocabularies}:
        raise ValidationError(f"There is no vocabulary “{min(unknown)}”.")
    return {pk for vocabulary in vocabularies for pk in reword(vocabulary, by_slug[vocabulary.slug])}


def reword(vocabulary: Vocabulary, texts: dict[int, str]) -> set[int]:
    stored = Wording.objects.filter(exhibit__in=among(texts)).values_list(
        "exhibit", "vocabulary", "text", "pk"
    )
    before = {exhibit: (text, pk) for exhibit, owner, text, pk in stored if owner == vocabulary.pk}
    changed = {exhibit: text for exhibit, text in texts.items() if text != before.get(exhibit, [""])[0]}
    if not changed:
        return set()
    Wording.objects.filter(pk__in=[before[exhibit][1] for exhibit in changed if exhibit in before]).delete()
    rows = ((exhibit, vocabulary.pk, text) for exhibit, text in changed.items() if text)
    insert_rows(Wording, ["exhibit_id", "vocabulary_id", "text"], rows)
    annotate(vocabulary, changed)
    return set(changed)


def annotate(vocabulary: Vocabulary, texts: dict[int, str]) -> None:
    """Make the terms that come from these exhibits' wording agree with it."""
    terms = Lexicon(vocabulary).resolve(texts.values())
    wanted = {(exhibit, term) for exhibit, text in texts.items() for term in terms[text]}
    stale = []
    present = Annotation.objects.filter(exhibit__in=among(texts))
    for pk, exhibit, term, owner, from_wording in present.values_list(
        "pk", "exhibit", "term", "term__vocabulary", "from_wording"
    ):
        if (exhibit, term) in wanted:
            wanted.remove((exhibit, term))
        elif from_wording and owner == vocabulary.pk:
            stale.append(pk)
    Annotation.objects.filter(pk__in=stale).delete()
    insert_rows(
        Annotation, ["exhibit_id", "term_id", "from_wording"], ((*pair, True) for pair in sorted(wanted))
    )
