from django.urls import path
from django.views.decorators.http import require_safe

from frontend.iiif import collections, images, manifests

urlpatterns = [
    path("images/<int:pk>", require_safe(images.to_info), name="iiif-service"),
    path("images/<int:pk>/info.json", require_safe(images.info), name="iiif-info"),
    path("images/<int:pk>/<region>/<size>/<rotation>/<file>", require_safe(images.image)),
    path(
        "exhibitions/<slug:slug>/collection.json",
        require_safe(collections.collection),
        name="iiif-collection",
    ),
    path("exhibits/<int:pk>/manifest.json", require_safe(manifests.manifest), name="iiif-manifest"),
]
