"""The search page in its three outlets: the site, the kiosk and a partner's frame."""

from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlencode
from zlib import crc32

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from frontend.api.requests import IMAGE_BYTES, MESH_BYTES
from frontend.pages.chrome import Chrome
from frontend.pages.phrases import PHRASES
from frontend.pages.sets.likes import likes_in
from museum.media.meshes import MESH_SUFFIXES


@cache
def script() -> bytes:
    return Path(str(finders.find("site/search.js"))).read_bytes()


def edition(chrome: Chrome) -> str:
    """Changes with the museum's settings and with an upgrade, which tells a waiting kiosk to load again."""
    profile = [field.value_to_string(chrome.museum) for field in chrome.museum._meta.concrete_fields]
    return f"{crc32(repr([profile, chrome.origin]).encode() + script()):08x}"


def search_page(request: HttpRequest, outlet: str, scope: str = "", theme: str = "") -> HttpResponse:
    chrome = Chrome(request)
    settings: dict[str, Any] = {
        "outlet": outlet,
        "parameters": urlencode({"lang": request.LANGUAGE_CODE} | ({"scope": scope} if scope else {})),
        "linkSuffix": chrome.suffix,
        "origin": chrome.origin,
        "meshSuffixes": sorted(MESH_SUFFIXES),
        "largestBytes": {"image": IMAGE_BYTES, "mesh": MESH_BYTES},
        "idleSeconds": chrome.museum.kiosk_idle_seconds,
        "edition": edition(chrome),
        "phrases": PHRASES,
    }
    if outlet == "site":
        settings["likes"] = likes_in(request)
        settings["fillSet"] = chrome.fills_sets and reverse("admin:set-fill")
    context = {"chrome": chrome, "settings": settings, "theme": theme}
    response = render(request, f"site/search/{outlet}.html", context)
    response["Vitrine-Edition"] = settings["edition"]
    return response


def search(request: HttpRequest) -> HttpResponse:
    return search_page(request, "site")


def kiosk(request: HttpRequest) -> HttpResponse:
    return search_page(request, "kiosk", scope="kiosk")
