"""Up to six exhibits together: at one scale, in their viewers, and fact by fact."""

from collections.abc import Sequence

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from frontend.audience import audience_for
from frontend.cards import cards
from frontend.pages.exhibits import SIMILAR, similar_cards, unpublished, warning, was_warned
from frontend.pages.labels import ExhibitLabel, labels_of
from frontend.pages.plates import plate
from frontend.pages.specimens import Bar, Specimen, specimens
from retrieval.index.audience_view import Filters
from retrieval.search import listing

MOST_COMPARED = 6
LONGEST_TEXT = 300


class Ids:
    """The part of an address that lists the exhibits."""

    regex = rf"[0-9]{{1,18}}(?:/[0-9]{{1,18}}){{0,{MOST_COMPARED - 1}}}"

    def to_python(self, value: str) -> list[int]:
        return list(map(int, value.split("/")))

    def to_url(self, value: int | Sequence[int]) -> str:
        return "/".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def compared(request: HttpRequest, pks: list[int]) -> list[ExhibitLabel]:
    """One that has been withdrawn is left out, as long as that leaves a comparison."""
    audience = audience_for(request)
    visible = audience.exhibits().in_bulk(pks)
    exhibits = [visible[pk] for pk in pks if pk in visible]
    if len(exhibits) < min(len(pks), 2):
        raise Http404
    return labels_of(exhibits, audience, warned=was_warned(request))


def choose(request: HttpRequest, pks: list[int]) -> HttpResponse:
    labels, audience = compared(request, pks)[: MOST_COMPARED - 1], audience_for(request)
    pks = [label.exhibit.pk for label in labels]
    if text := request.GET.get("text", "").strip()[:LONGEST_TEXT]:
        offered = cards(listing.browse(audience, text, Filters()).ids(0, 2 * SIMILAR), audience)
    else:
        offered = similar_cards(request, pks[0])
    offered = [card for card in offered if card["id"] not in pks]
    context = {"labels": labels, "pks": pks, "offered": offered, "text": text}
    return render(request, "site/choose.html", context)


def compare(request: HttpRequest, pks: list[int]) -> HttpResponse:
    if len(pks) == 1:
        return choose(request, pks)
    labels = compared(request, pks)
    if response := warning(request, *labels):
        return response
    shown, overlaid = [label.exhibit.pk for label in labels], request.GET.get("layout") == "overlaid"
    models = [next((view for view in label.views if view.file.mesh), None) for label in labels]
    found = specimens(labels)
    context = {
        "labels": labels,
        "pks": shown,
        "lacking": len(shown) < len(pks),
        "has_room": len(shown) < MOST_COMPARED,
        "unpublished": unpublished(request, *labels),
        "sides": [
            (label, models[place] if all(models) else None, shown[:place] + shown[place + 1 :])
            for place, label in enumerate(labels)
        ],
        "turning": all(models),
        "specimens": found,
        "overlaid": overlaid,
        "lineup": lineup(found, overlaid),
        "rows": [
            row
            for row in zip(*(label.facts for label in labels), strict=True)
            if any(fact.text for fact in row)
        ],
    }
    return render(request, "site/compare.html", context)


def lineup(found: list[Specimen], overlaid: bool) -> dict[str, object]:
    """The room, in millimetres, that those with a scale need together. Empty if none has one."""
    scaled = [(number, each) for number, each in enumerate(found, 1) if each.scale]
    if not scaled:
        return {}
    widths, height = [each.box.width for _, each in scaled], max(each.box.height for _, each in scaled)
    width = max(widths) if overlaid else sum(widths)
    if overlaid:  # the smallest on top
        scaled.sort(key=lambda each: -each[1].box.width * each[1].box.height)
    return {"scaled": scaled, "width": width, "height": height, "bar": Bar.within(max(width, height) / 4)}


def comparison_plate(request: HttpRequest, pks: list[int]) -> HttpResponse:
    labels = compared(request, pks)
    exhibits = [label.exhibit for label in labels]
    return warning(request, *labels) or plate(request, _("At one scale"), exhibits, audience_for(request))
