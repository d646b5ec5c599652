"""An exhibit's culture in a few words, for a card."""

import re
from collections.abc import Sequence

from django.utils.translation import get_language

from museum.backends.prepared import Prepared
from museum.models import Wording
from museum.vocabulary.words import is_english
from retrieval.index.live import Index, current_index

LATIN = re.compile("[A-Za-z]")
WORDINGS = Prepared(
    lambda ids: Wording.objects.filter(exhibit__in=ids).values_list("exhibit", "vocabulary", "text")
)


def cultures(ids: Sequence[int]) -> dict[int, str]:
    """By exhibit: its terms' labels in the visitor's language, or else the museum's wording."""
    index, language = current_index(), get_language() or ""
    heading = next((each for each in index.labels.headings if each.slug == "culture"), None)
    if not (heading and ids):
        return {}
    wordings = WORDINGS.rows(ids)
    written = {exhibit: text for exhibit, vocabulary, text in wordings if vocabulary == heading.pk}
    pool, found = index.take(index.positions(ids)), {}
    for position, pk in enumerate(pool.ids.tolist()):
        applied = pool["annotations"].of(position).ravel().tolist()
        terms = sorted(term for term in applied if index.vocabularies.vocabulary_of.get(term) == heading.pk)
        found[pk] = in_words(index, terms, written.get(pk, ""), language)
    return found


def in_words(index: Index, terms: list[int], wording: str, language: str) -> str:
    translated, links = index.labels.translated(language), index.vocabularies.links
    if not is_english(language):
        # "Italian, Pisa" may have no label, where the Italian above it has.
        broader = {term: links[links[:, 0] == term, 1].tolist() for term in terms if term not in translated}
        terms = [next(filter(translated.get, broader.get(term, ())), term) for term in terms]
    names = ", ".join(dict.fromkeys(index.labels.names(terms, language).values()))
    unreadable = is_english(language) and not LATIN.search(wording)
    return (names or wording) if unreadable or not translated.keys().isdisjoint(terms) else (wording or names)
