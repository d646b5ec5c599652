"""Somebody's finds, frozen, and the QR code that leads to them."""

from base64 import b64encode
from io import BytesIO
from typing import Any

import segno
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from PIL import Image

from frontend.api import operations
from frontend.api.requests import MOST_RESULTS
from frontend.pages.chrome import Chrome
from retrieval.image.sketch import rasterise, read_sketch
from retrieval.search import shares
from retrieval.search.errors import Expired
from retrieval.search.lanes import DRAWINGS


def drawing(sketch: dict[str, Any]) -> str:
    """The pixels that were searched for, as a data URL."""
    png = BytesIO()
    with DRAWINGS.entered():
        Image.fromarray(rasterise(read_sketch(sketch)).pixels).save(png, "png")
    return f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"


def shared(request: HttpRequest, token: str) -> HttpResponse:
    caller = operations.Caller("", request.user, request.META["REMOTE_ADDR"], None, request.get_host())
    try:
        reply = operations.shared(caller, {"limit": MOST_RESULTS}, token)
    except Expired:
        return render(request, "site/expired.html", status=404)
    except PermissionDenied:  # a partner's links end with the partner
        return render(request, "site/expired.html", status=403)
    sketch, results = reply["query"]["sketch"], reply["results"]
    divided = reply["reading"] is not None and reply["reading"]["matched"] is not None
    context = {
        "reply": reply,
        "drawing": sketch and drawing(sketch),
        "identified": [each["id"] for each in reply["matches"]],
        "several": _("We found {count} works").format(count=len(reply["matches"])),
        "leading": [each for each in results if each["match"] or not divided],
        "look_alikes": [each for each in results if divided and not each["match"]],
    }
    return render(request, "site/shared.html", context)


def qr_code(request: HttpRequest, token: str) -> HttpResponse:
    try:
        shares.find(token)
    except Expired:
        raise Http404 from None
    chrome, code = Chrome(request), BytesIO()
    link = chrome.origin + reverse("shared", args=[token]) + chrome.suffix
    segno.make_qr(link, error="m").save(code, kind="svg", light="white", omitsize=True)
    return HttpResponse(code.getvalue(), content_type="image/svg+xml")
