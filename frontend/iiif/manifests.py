"""Presentation API 3: an exhibit, with a canvas for each photograph and 3D model."""

from html import escape
from typing import Any

from django.http import Http404, HttpRequest, JsonResponse
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from frontend.feeds.linked_art import CONTEXT as LINKED_ART
from frontend.files import CONTENT_TYPES
from frontend.iiif.documents import json_ld, without_blanks
from frontend.iiif.images import service
from frontend.iiif.parameters import FORMATS, within_limits
from frontend.pages.exhibits import visible_label
from frontend.pages.labels import View
from museum.access import MESH, ShownFile
from museum.addresses import numbered_address
from museum.licences import rights_of
from museum.models import Asset, SiteProfile
from museum.public_records import PublicRecord

CONTEXT = "http://iiif.io/api/presentation/3/context.json"

Resource = dict[str, Any]


def manifest(request: HttpRequest, pk: int) -> JsonResponse:
    label = visible_label(request, pk)
    if not label.views:
        raise Http404  # a manifest must have a canvas
    absolute, museum = request.build_absolute_uri, SiteProfile.current().name
    address = absolute(reverse("iiif-manifest", args=[pk]))
    assets = [view.asset for view in label.views]
    licences = {rights_of(asset.rights) for asset in assets}
    canvases = [_canvas(request, address, view, number) for number, view in enumerate(label.views, 1)]
    page = {"id": absolute(label.exhibit.get_absolute_url()), "type": "Text", "format": "text/html"}
    record = absolute(numbered_address("linked-art", label.exhibit.accession))
    resource = {
        "id": address,
        "type": "Manifest",
        "label": titled(label.record),
        "summary": label.summary and markup(label.summary),
        "metadata": [_entry(fact.name, fact.text) for fact in label.facts if fact.text]
        + [_entry(name, value.text) for name, value in label.texts],
        "requiredStatement": _attribution(assets, museum),
        "rights": licences.pop() if len(licences) == 1 else None,
        "provider": provider(request),
        "homepage": [page | {"label": _wording(label.title)}],
        "seeAlso": [
            {"id": record, "type": "Dataset", "format": "application/ld+json", "profile": LINKED_ART}
        ],
        "thumbnail": canvases[0]["thumbnail"],
        "items": canvases,
    }
    return json_ld(request, CONTEXT, resource)


def titled(record: PublicRecord) -> Resource:
    return {code or "none": [text] for code, text in record.titles.items()} or _wording(record.title)


def provider(request: HttpRequest) -> list[Resource]:
    museum = SiteProfile.current().name
    return [{"id": request.build_absolute_uri("/"), "type": "Agent", "label": _wording(museum)}]


def thumbnails_of(request: HttpRequest, file: ShownFile) -> list[Resource]:
    return [
        _image(request.build_absolute_uri(file.asset.rendition_url(name)), CONTENT_TYPES[name], size)
        for name, size in file.thumbnails.items()
    ]


def _canvas(request: HttpRequest, manifest_address: str, view: View, number: int) -> Resource:
    """Version 3 has no 3D canvas, so a model shows its portrait and offers the GLB as a rendering."""
    asset = view.asset
    address = f"{manifest_address.rpartition('/')[0]}/canvas/{asset.pk}"
    thumbnails = thumbnails_of(request, view.file)
    painting = {
        "id": f"{address}/painting",
        "type": "Annotation",
        "motivation": "painting",
        "body": thumbnails[-1] if view.is_model else _photograph(request, view.file),
        "target": address,
    }
    canvas = {
        "id": address,
        "type": "Canvas",
        "label": {get_language(): [_("View %(number)s") % {"number": number}]},
        "summary": asset.alt_text and markup(asset.alt_text),
        "width": view.file.size[0],
        "height": view.file.size[1],
        "requiredStatement": _attribution([asset]),
        "rights": rights_of(asset.rights),
        "thumbnail": thumbnails[:1],
        "rendering": view.file.mesh and [_model(request, view)],
        "items": [{"id": f"{address}/page", "type": "AnnotationPage", "items": [painting]}],
    }
    return without_blanks(canvas)


def _image(address: str, content_type: str, size: tuple[int, int]) -> Resource:
    return {"id": address, "type": "Image", "format": content_type, "width": size[0], "height": size[1]}


def _photograph(request: HttpRequest, file: ShownFile) -> Resource:
    zoom = service(request, file.asset)
    size = within_limits(file.size)
    return _image(f"{zoom['id']}/full/max/0/default.jpg", FORMATS["jpg"], size) | {"service": [zoom]}


def _model(request: HttpRequest, view: View) -> Resource:
    address = request.build_absolute_uri(view.source)
    return {"id": address, "type": "Model", "format": CONTENT_TYPES[MESH], "label": _wording("3D")}


def _attribution(assets: list[Asset], *others: str) -> Resource | None:
    lines = [*others, *(line for asset in assets for line in (asset.credit, asset.rights) if line)]
    return _entry(_("Credit line"), *dict.fromkeys(lines)) if lines else None


def _entry(name: str, *values: str) -> Resource:
    return {"label": {get_language(): [name]}, "value": markup(*values)}


def _wording(*texts: str) -> Resource:
    """The catalogue does not record what language it is in."""
    return {"none": list(texts)}


def markup(*texts: str) -> Resource:
    """For the properties that viewers may read as HTML."""
    return _wording(*(f"<span>{escape(text)}</span>" if "<" in text else text for text in texts))
