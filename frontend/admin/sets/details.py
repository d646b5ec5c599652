"""The list of sets, and a set's own fields."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponseRedirect
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.text import slugify

from frontend.admin.history.revisions import RecordedAdmin
from frontend.admin.site import site
from museum.models import ExhibitSet, Partner, SiteProfile


def limited_by(chosen: ExhibitSet) -> list[str]:
    kiosk = ["the kiosk"] if SiteProfile.objects.filter(kiosk_set=chosen).exists() else []
    return kiosk + [partner.name for partner in Partner.objects.filter(exhibit_set=chosen)]


def uses_of(chosen: ExhibitSet) -> list[str]:
    """The ways in which a change to it reaches visitors."""
    flags = {"Exhibition": chosen.published and chosen.slug, "Highlights": chosen.opens_search}
    return [use for use, holds in flags.items() if holds] + [f"Limits {name}" for name in limited_by(chosen)]


def members_address(chosen: ExhibitSet) -> str:
    return reverse("admin:set-members", args=[chosen.pk])


class SetForm(forms.ModelForm):
    class Meta:
        widgets = {
            name: forms.Textarea({"rows": 6, "class": "wide"})
            for name in ("notes", "introduction", "chinese_introduction")
        }
        help_texts = {
            "name": "Also the exhibition's title, if you publish it.",
            "notes": "Never shown to visitors.",
            "opens_search": "Visitors see its members first, before they have asked anything.",
            "published": "Makes public its name, its introduction and its members' public captions.",
            "slug": "With “jade”, it is at /exhibitions/jade/. Changing it breaks links from other sites.",
            "introduction": "An empty line starts a paragraph. Write **bold** and [a link](https://example.org).",
            "chinese_introduction": "Where these are empty, Chinese readers get the English.",
        }

    def clean(self) -> None:
        super().clean()
        fields = self.cleaned_data
        if fields.get("published") and fields.get("slug") == "":
            fields["slug"] = slugify(fields.get("name", ""))[:50]
            if not fields["slug"]:
                self.add_error("slug", "An exhibition needs an address.")


@admin.register(ExhibitSet, site=site)
class SetAdmin(RecordedAdmin):
    list_title = "Sets"
    form = SetForm
    fieldsets = [
        (None, {"fields": ["name", "notes", "opens_search"]}),
        (
            "Exhibition",
            {"fields": ["published", "slug", "introduction", "chinese_name", "chinese_introduction"]},
        ),
    ]
    list_display = ["title", "size", "uses"]
    list_display_links = None
    ordering = ["name"]
    search_fields = ["name", "notes"]
    actions = None
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[ExhibitSet]:
        return super().get_queryset(request).annotate(size=Count("members"))

    @admin.display(description="name", ordering="name")
    def title(self, chosen: ExhibitSet) -> str:
        return format_html('<a href="{}">{}</a>', members_address(chosen), chosen.name)

    @admin.display(description="members", ordering="size")
    def size(self, chosen: Any) -> int:
        return chosen.size

    @admin.display(description="shown to visitors as")
    def uses(self, chosen: ExhibitSet) -> str:
        return format_html_join(" ", '<span class="pill good">{}</span>', zip(uses_of(chosen))) or "—"

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Its exhibits stay, so they are not listed."""
        (chosen,) = objs
        outlets = [f"It limits {name}, which would then show more." for name in limited_by(chosen)]
        return [str(chosen)], {"sets": 1}, set(), outlets

    def response_post_save_add(self, request: HttpRequest, obj: Any) -> HttpResponseRedirect:
        return HttpResponseRedirect(members_address(obj))

    response_post_save_change = response_post_save_add
