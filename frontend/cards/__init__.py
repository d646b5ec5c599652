"""An exhibit as a result: what a grid needs to show it."""

from collections.abc import Sequence
from typing import Any, TypedDict

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import get_language

from frontend.cards.cultures import cultures
from museum.access import ShownFile
from museum.addresses import address
from museum.audience import PUBLIC, Audience
from museum.backends.prepared import Prepared
from museum.dates.naming import date_name
from museum.models import Attribution, Text
from museum.models.makers import byline
from museum.models.texts import localised
from retrieval.search.keywords.excerpts import Match
from retrieval.search.keywords.explaining import Explanation

DATE_COLUMNS = ["display_date", "year_earliest", "year_latest"]


class Thumbnail(TypedDict):
    src: str
    srcset: str
    width: int
    height: int
    alt: str


class Card(TypedDict):
    id: int
    accession: str
    title: str
    title_language: str  # empty unless it is a translation
    date: str
    maker: str
    culture: str
    url: str
    has_model: bool
    sensitive: bool
    thumbnail: Thumbnail | None


class ListedCard(Card):
    match: Match | None


def thumbnail(file: ShownFile, title: str) -> Thumbnail:
    sizes, url = file.thumbnails, file.asset.rendition_url
    return {
        "src": url("small.webp"),
        "srcset": ", ".join(f"{url(name)} {size[0]}w" for name, size in sizes.items()),
        "width": sizes["small.webp"][0],
        "height": sizes["small.webp"][1],
        "alt": file.asset.alt_text or title,
    }


@Prepared
def records(ids: Sequence[int], audience: Audience) -> QuerySet[Any]:
    has_titles = Exists(Text.objects.filter(field="title", exhibit=OuterRef("pk")))
    has_makers = Exists(Attribution.objects.filter(exhibit=OuterRef("pk")))
    columns = ["maker", "accession", "title", "sensitive", *DATE_COLUMNS]
    return audience.exhibits().filter(pk__in=ids).values_list("pk", has_titles, has_makers, *columns)


def cards(ids: Sequence[int], audience: Audience = PUBLIC) -> list[Card]:
    """In the order given, less any that the database does not let this audience see.

    Few queries, as every round waits for this.
    """
    rows = records.rows(ids, audience, varies=audience.varies)
    found: dict[int, Card] = {}
    culture, files = cultures(ids), audience.shown_files(ids)
    translated = [pk for pk, has_titles, *_ in rows if has_titles]
    attributed = [pk for pk, _, has_makers, maker, *_ in rows if has_makers and not maker]
    titles, visitors = Text.objects.filter(field="title").of(translated) if translated else {}, get_language()
    attributions = Attribution.objects.of(attributed) if attributed else {}
    for pk, _, _, maker, accession, main_title, sensitive, *date in rows:
        title, language = localised({"": main_title} | titles.get(pk, {}).get("title", {}), visitors)
        found[pk] = {
            "id": pk,
            "accession": accession,
            "title": title,
            "title_language": language,
            "date": date_name(*date),
            "maker": maker or byline(attributions.get(pk, ())),
            "culture": culture.get(pk, ""),
            "url": address("exhibit", pk),
            "has_model": any(file.is_model for file in files[pk]),
            "sensitive": bool(sensitive),
            "thumbnail": thumbnail(files[pk][0], title) if files[pk] else None,
        }
    return [found[pk] for pk in ids if pk in found]


def listed_cards(ids: Sequence[int], explanation: Explanation, audience: Audience) -> list[ListedCard]:
    return [{**card, "match": explanation.matches.get(card["id"])} for card in cards(ids, audience)]
