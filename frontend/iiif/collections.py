"""Presentation API 3: an exhibition, as a collection of its exhibits' manifests."""

from django.http import HttpRequest, JsonResponse
from django.urls import reverse

from frontend.iiif.documents import json_ld, without_blanks
from frontend.iiif.manifests import CONTEXT, Resource, markup, provider, thumbnails_of, titled
from frontend.pages.sets.exhibitions import published
from frontend.pages.sets.selections import Entry
from frontend.pages.texts import as_html


def collection(request: HttpRequest, slug: str) -> JsonResponse:
    """An exhibit without a picture has no manifest, and one with several details is listed once."""
    selection, absolute = published(request, slug), request.build_absolute_uri
    by_exhibit: dict[int, list[Entry]] = {}
    for entry in selection.entries:
        if entry.file:
            by_exhibit.setdefault(entry.exhibit.pk, []).append(entry)
    title, introduction = selection.title, selection.introduction
    label = {title.language: [title.text]}
    page = {"id": absolute(reverse("exhibition", args=[slug])), "type": "Text", "format": "text/html"}
    resource = {
        "id": absolute(reverse("iiif-collection", args=[slug])),
        "type": "Collection",
        "label": label,
        "summary": introduction.text
        and {introduction.language: [f"<span>{as_html(introduction.text)}</span>"]},
        "provider": provider(request),
        "homepage": [page | {"label": label}],
        "items": [_reference(request, entries) for entries in by_exhibit.values()],
    }
    return json_ld(request, CONTEXT, resource)


def _reference(request: HttpRequest, entries: list[Entry]) -> Resource:
    first, captions = entries[0], [entry.caption for entry in entries if entry.caption]
    reference = {
        "id": request.build_absolute_uri(reverse("iiif-manifest", args=[first.exhibit.pk])),
        "type": "Manifest",
        "label": titled(first.record),
        "summary": captions and markup(*captions),
        "thumbnail": first.file and thumbnails_of(request, first.file)[:1],
    }
    return without_blanks(reference)
