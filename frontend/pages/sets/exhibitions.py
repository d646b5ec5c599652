"""Sets that staff have published."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from frontend.audience import audience_for
from frontend.cards import cards
from frontend.pages.labels import linked_for
from frontend.pages.sets.outputs import output
from frontend.pages.sets.selections import Selection, of_set, title_of
from frontend.pages.texts import as_html, as_plain
from museum.models import ExhibitSet


def published(request: HttpRequest, slug: str) -> Selection:
    """Staff get what the public does."""
    return of_set(
        get_object_or_404(ExhibitSet.objects.public(), slug=slug), linked_for(audience_for(request))
    )


def exhibitions(request: HttpRequest) -> HttpResponse:
    """Newest first, less those of which the audience may see nothing."""
    audience, listed = linked_for(audience_for(request)), []
    for each in ExhibitSet.objects.public().order_by("-pk"):
        shown = each.members.filter(exhibit_id__in=audience.offered().values("pk"))
        if ids := list(shown.values_list("exhibit_id", flat=True)):
            listed.append((each, title_of(each), ids[0], len(set(ids))))
    covers = {card["id"]: card for card in cards([first for _, _, first, _ in listed], audience)}
    rows = [
        (each.get_absolute_url(), title, covers.get(first), count) for each, title, first, count in listed
    ]
    return render(request, "site/sets/exhibitions.html", {"exhibitions": rows})


def exhibition_page(request: HttpRequest, selection: Selection, slug: str = "") -> HttpResponse:
    """Without an address it is a preview for staff."""
    text = selection.introduction.text
    context = {"selection": selection, "introduction": as_html(text), "summary": as_plain(text), "slug": slug}
    return render(request, "site/sets/exhibition.html", context)


def exhibition(request: HttpRequest, slug: str) -> HttpResponse:
    return exhibition_page(request, published(request, slug), slug)


def exhibition_output(request: HttpRequest, slug: str, form: str) -> HttpResponse:
    return output(request, published(request, slug), form)
