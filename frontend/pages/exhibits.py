"""An exhibit's own page."""

from zlib import crc32

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from frontend.audience import audience_for
from frontend.cards import Card, cards
from frontend.feeds.site import Site
from frontend.pages.labels import ExhibitLabel, label_of, linked_data, linked_for
from frontend.pages.shelves import shelf
from frontend.pages.specimens import scales_of
from museum.audience import PUBLIC
from retrieval.search import sessions
from retrieval.search.errors import Busy

SIMILAR = 12


def visible_label(request: HttpRequest, pk: int, *, warned: bool = False) -> ExhibitLabel:
    audience = audience_for(request)
    return label_of(get_object_or_404(audience.exhibits(), pk=pk), audience, warned=warned)


def warned_key(request: HttpRequest) -> str:
    """For the address that the warning leads to. It does not fit the program that makes a link's preview."""
    return f"{crc32(request.headers.get('User-Agent', '').encode()):08x}"


def was_warned(request: HttpRequest) -> bool:
    """Whoever is sent that address has not read the warning, and so gets it too."""
    from_here = request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"
    return from_here and request.GET.get("warned") == warned_key(request)


def warning(request: HttpRequest, *labels: ExhibitLabel, contained: bool = False) -> HttpResponse | None:
    """What comes before a page that shows a sensitive exhibit."""
    if was_warned(request) or not any(label.exhibit.sensitive for label in labels):
        return None
    context = {
        "labels": labels,
        "contained": contained,
        "unpublished": unpublished(request, *labels),
        "key": warned_key(request),
    }
    return render(request, "site/parts/warning.html" if contained else "site/warning.html", context)


def unpublished(request: HttpRequest, *labels: ExhibitLabel) -> list[ExhibitLabel]:
    """Those that staff are previewing, and the public cannot see."""
    if request.GET.get("scope") != "staff":
        return []
    return [label for label in labels if not PUBLIC.confirm([label.exhibit.pk])]


def similar_cards(request: HttpRequest, pk: int) -> list[Card]:
    """None while search is overloaded: the page is worth having without them."""
    audience = audience_for(request)
    try:
        shown = linked_for(audience)
        return cards(shown.confirm(sessions.similar(pk, audience, SIMILAR), unasked=True), shown)
    except Busy:
        return []


def exhibit(request: HttpRequest, pk: int) -> HttpResponse:
    label = visible_label(request, pk, warned=was_warned(request))
    if response := warning(request, label):
        return response
    site = Site.of(request)
    asked = (view for view in label.views if str(view.asset.pk) == request.GET.get("view"))
    context = {
        "label": label,
        "unpublished": unpublished(request, label),
        "scales": scales_of(label),
        "shown": next(asked, None),
        "similar": similar_cards(request, pk),
        **shelf(request, [part.pk for part in label.record.parts], linked_for(audience_for(request))),
        "linked_data": linked_data(label, request),
        "holder": site.holder(label.record),
        "permalink": site.permalink(label.exhibit.accession),
        "linked_art": site.linked_art(label.exhibit.accession),
    }
    return render(request, "site/exhibit.html", context)


def exhibit_label(request: HttpRequest, pk: int) -> HttpResponse:
    """A fragment with no links, which the kiosk and the widget show in place."""
    label = visible_label(request, pk, warned=was_warned(request))
    if response := warning(request, label, contained=True):
        return response
    context = {"label": label, "scales": scales_of(label), "contained": True}
    return render(request, "site/parts/contained.html", context)
