"""The page of exhibits, and the page of one facet's values."""

from contextlib import suppress

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from frontend.api import throttling
from frontend.audience import audience_for
from frontend.cards import Card, cards, listed_cards
from frontend.pages.browsing import controls
from frontend.pages.browsing.form import LISTS, SIZES, BrowseForm
from museum.audience import Audience
from museum.dates.naming import year_name
from retrieval.search import listing, sessions
from retrieval.search.errors import Busy
from retrieval.search.facets import Wanted
from retrieval.search.keywords.explaining import explain
from retrieval.search.query import Query

PAGE = 48
VALUES_A_PAGE = 240
LOOK_ALIKES, FEW_MATCHES = 24, 480


def browse(request: HttpRequest) -> HttpResponse:
    audience, form = audience_for(request), BrowseForm(request.GET)
    asked = form.asked
    query, offset = Query(asked.get("text", ""), filters=form.filters), (asked.get("page", 1) - 1) * PAGE
    found = listing.browse(audience, query.text, query.filters)
    ids = found.ids(offset, PAGE, asked.get("sort", "relevance"))
    explanation = explain(query.text, found.view, ids, found.total)
    is_last = query.text and offset <= found.total <= min(offset + PAGE, FEW_MATCHES)
    menus, timeline = [controls.menu(form, facet) for facet in found.facets(Wanted())], found.timeline()
    context = {
        "form": form,
        "total": found.total,
        "reading": explanation.reading,
        "cards": listed_cards(ids, explanation, audience),
        "look_alikes": look_alikes(request, query, audience, found.total) if is_last else [],
        "listed": asked.get("view") == "list",
        "menus": [menu for menu in menus if menu.facet.filter in LISTS],
        "flags": [menu.choices[0] for menu in menus if menu.facet.filter not in LISTS],
        "applied": controls.applied(form, menus),
        "bars": controls.bars(form, timeline.spans),
        "undated": timeline.undated,
        "years": {name: year_name(asked[name]) for name in ("year_from", "year_to") if name in asked},
        "sorts": controls.sorts(form),
        "layouts": controls.layouts(form),
        "beside_text": form.without(["text", "lang"]),
        "beside_years": form.without(["year_from", "year_to"]),
        "beside_sizes": form.without(SIZES),
        "unmeasured": found.unmeasured() if asked.keys() & SIZES else 0,
        **controls.paging(form, found.total, PAGE),
    }
    return render(request, "site/browse.html", context, status=400 if form.errors else 200)


def look_alikes(request: HttpRequest, query: Query, audience: Audience, matched: int) -> list[Card]:
    """They cost a search, and the page is whole without them."""
    with suppress(Busy, throttling.TooManyRequests):
        throttling.spend(throttling.REQUESTS, throttling.address_of(request))
        return cards(sessions.look_alikes(query, audience, matched, LOOK_ALIKES), audience)
    return []


def facet_values(request: HttpRequest, slug: str) -> HttpResponse:
    form = BrowseForm(request.GET)
    asked = form.asked
    found = listing.browse(audience_for(request), asked.get("text", ""), form.filters)
    offset = (asked.get("page", 1) - 1) * VALUES_A_PAGE
    facets = found.facets(Wanted(slug, asked.get("facet_text", ""), offset, VALUES_A_PAGE))
    # A vocabulary may have the slug of the makers or the places.
    if not (menus := [controls.menu(form, facet) for facet in facets if facet.filter in LISTS]):
        raise Http404
    total = max(menu.facet.total for menu in menus)
    context = {"form": form, "menus": menus, **controls.paging(form, total, VALUES_A_PAGE, request.path)}
    return render(request, "site/facet.html", context, status=400 if form.errors else 200)
