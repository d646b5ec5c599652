"""An exhibit's images and 3D models in its form, each with the state of its processing."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from frontend.admin.history.versioned import VersionedForm, VersionedFormSet
from frontend.pages.specimens import length_name
from museum.models import Asset, Image, Mesh
from museum.scale import is_unit_believed
from retrieval.index.extents import extents_of

ACCESS_CHOICES = [("", "By the rights statement"), *Asset.Access.choices]
UP_CHOICES = [("", "Automatic"), *Asset.Up.choices]
UNIT_HELP = "Of the file's coordinates. Without it, visitors are given no lengths."
IN_FORCE = {
    "": "Visitors now see it at full size, with no Download button.",
    "open": "Visitors can now download it.",
    "capped": "Visitors now see only a picture of the capped size.",
    "withheld": "Only staff can see it now.",
}


class FileForm(VersionedForm):
    access = forms.ChoiceField(choices=ACCESS_CHOICES, required=False)

    class Meta:
        widgets = {name: forms.Textarea({"rows": 1}) for name in ("alt_text", "rights", "credit")}
        help_texts = {
            "alt_text": "Describes it for visitors who cannot see it.",
            "position": "Lower numbers are shown first.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["access"].help_text = IN_FORCE[self.instance.access_in_force]


class MeshForm(FileForm):
    up = forms.ChoiceField(label="Which way is up", choices=UP_CHOICES, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["up"].help_text = "If the picture shows it the wrong way up, choose an axis of the file."
        self.fields["unit"].help_text = unit_doubt(self.instance) or UNIT_HELP


def unit_doubt(model: Asset) -> str:
    extent = extents_of([model]).get(model.pk) if model.unit else None
    if not extent or is_unit_believed(model.exhibit.dimensions, extent.sides):
        return ""
    return format_html(
        '<strong class="errornote">This unit makes the model {} long, which does not fit Dimensions. '
        "Visitors are given no lengths from it until you correct one of the two.</strong>",
        length_name(max(extent.sides)),
    )


class FileInline(admin.StackedInline):
    """Files are added many at a time by the exhibit's own form, which tells their kinds apart."""

    form, formset = FileForm, VersionedFormSet
    template = "admin/files.html"
    extra = 0

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).prefetch_related("jobs")

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ImageInline(FileInline):
    model = Image
    fields = ["alt_text", "rights", "credit", "access", "position"]


class MeshInline(FileInline):
    model, form = Mesh, MeshForm
    fields = ["alt_text", "rights", "credit", "access", "up", "unit", "position"]
