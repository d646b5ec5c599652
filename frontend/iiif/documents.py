"""What info.json and manifests have in common."""

from typing import Any

from django.http import HttpRequest, JsonResponse
from django.utils.cache import patch_vary_headers


def without_blanks(resource: dict[str, Any]) -> dict[str, Any]:
    """An empty collection must still have its `items`."""
    return {name: value for name, value in resource.items() if value or name == "items"}


def json_ld(request: HttpRequest, context: str, resource: dict[str, Any]) -> JsonResponse:
    linked = "application/ld+json" in request.headers.get("Accept", "")
    response = JsonResponse(
        {"@context": context, **without_blanks(resource)},
        content_type=f'application/ld+json;profile="{context}"' if linked else "application/json",
        headers={"Cache-Control": "private, no-cache"},
    )
    patch_vary_headers(response, ["Accept"])
    return response
