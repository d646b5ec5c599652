"""The list of exhibits, and the layout of an exhibit's page."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import models
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import truncatechars
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from frontend.admin.exhibits.actions import delete_selected, publish, withdraw
from frontend.admin.exhibits.files import ImageInline, MeshInline
from frontend.admin.exhibits.filters import (
    FileFilter,
    GapFilter,
    ImportFilter,
    MakerFilter,
    TermFilter,
    VisibilityFilter,
)
from frontend.admin.exhibits.form import ExhibitForm, Text
from frontend.admin.exhibits.held_uploads import tokens_for
from frontend.admin.exhibits.long_lists import LongList
from frontend.admin.exhibits.restricting import set_access
from frontend.admin.exhibits.searching import matching
from frontend.admin.exhibits.texts import NEW_TRANSLATION, text_labels
from frontend.admin.history.revisions import RecordedAdmin
from frontend.admin.importing.report import export_selected
from frontend.admin.pictures import cover
from frontend.admin.sets.filling import add_to_set
from frontend.admin.site import site
from frontend.admin.term_fields import TermSelect
from museum import editing
from museum.dimensions import read_ends
from museum.history import latest_revision
from museum.makers.lines import written
from museum.models import Exhibit, ExhibitSet
from museum.parts import parts_among
from museum.records.attributions import read_attributions
from museum.records.texts import read_texts


@admin.register(Exhibit, site=site)
class ExhibitAdmin(RecordedAdmin):
    inlines = [ImageInline, MeshInline]
    formfield_overrides = {models.TextField: {"form_class": Text, "widget": Text.widget}}

    list_title = "Exhibits"
    list_display = ["picture", "accession", "short_title", "display_date", "visibility"]
    list_display_links = ["accession"]
    list_filter = [ImportFilter, MakerFilter, TermFilter, VisibilityFilter, FileFilter, GapFilter]
    list_per_page = 40
    ordering = ["accession"]
    sortable_by = ["accession"]
    search_fields = ["accession"]
    search_help_text = (
        "Words, dates or the start of an accession number. You can use “not”, “or” and quotation marks."
    )
    actions = [publish, withdraw, set_access, add_to_set, export_selected, delete_selected]

    @property
    def media(self) -> forms.Media:
        return super().media + TermSelect().media

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[LongList]:
        return LongList

    def get_queryset(self, request: HttpRequest) -> QuerySet[Exhibit]:
        return super().get_queryset(request).prefetch_related("assets")

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        text = search_term.strip()
        return (matching(queryset, text, request) if text else queryset), False

    def action_checkbox(self, obj: Any) -> SafeString:
        """Django's renders a template for each row, which takes a third of the page's time."""
        box = '<input type=checkbox name=_selected_action value="{}" class=action-select aria-label="{}">'
        return format_html(box, obj.pk, f"Select {obj.accession}")

    @admin.display(description="Picture")
    def picture(self, exhibit: Exhibit) -> str:
        image = format_html('<img src="{}" alt="" loading="lazy">', url) if (url := cover(exhibit)) else ""
        return format_html('<span class="thumbnail">{}</span>', image)

    @admin.display(description="title")
    def short_title(self, exhibit: Exhibit) -> str:
        return truncatechars(exhibit.title, 120) or "Untitled"

    def visibility(self, exhibit: Exhibit) -> str:
        if exhibit.status == Exhibit.Status.DRAFT:
            tone, label = "", "Draft"
        elif exhibit.embargo_until and exhibit.embargo_until > timezone.localdate():
            tone, label = "warn", f"Hidden until {exhibit.embargo_until}"
        elif exhibit.sensitive:
            tone, label = "warn", "Sensitive"
        else:
            tone, label = "good", "Public"
        return format_html('<span class="pill {}">{}</span>', tone, label)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"seen": latest_revision()})

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Name the files that go with it, and not the index's rows."""
        (exhibit,) = objs
        return [str(exhibit), [str(asset) for asset in exhibit.assets.all()]], {"exhibits": 1}, set(), []

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form = ExhibitForm.for_present_fields(obj, request.POST)
        return super().get_form(request, obj, change, form=form, **kwargs)

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        editable = self.has_change_permission(request, obj)
        form = ExhibitForm.for_present_fields(obj, request.POST)
        words = [*form.vocabularies, "applied_terms"]
        held = ["held_files"] if request.POST.get("held_files") else []
        sections: dict[str, list[Any]] = {
            "Identity": [
                "accession",
                "title",
                "description",
                "maker",
                "makers" if editable else "maker_records",
                "place",
            ],
            "Size and parts": [
                "dimensions",
                *(["read_as"] if obj else []),
                "part_of",
                *(["parts"] if obj else []),
            ],
            "Classification": words if editable else ["wordings", "term_names"],
            "Date": ["display_date", *editing.YEARS],
            "Texts": [*form.texts, *NEW_TRANSLATION] if editable else ["all_texts"],
            "Publication": [
                "status",
                "embargo_until",
                "sensitive",
                "warning",
                "gallery_location",
                *(["sets"] if obj else []),
            ],
            "Source": ["credit_line", "institution", "source_url"],
            "Files": [*held, "new_files", "new_access"] if editable else [],
        }
        return [(name, {"fields": fields}) for name, fields in sections.items() if fields]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["wordings", "term_names", "maker_records", "all_texts", "read_as", "parts", "sets"]

    def maker_records(self, exhibit: Exhibit) -> str:
        return written(read_attributions([exhibit.pk])[exhibit.pk])

    @admin.display(description="texts")
    def all_texts(self, exhibit: Exhibit) -> str:
        texts = {key: text for _, key, text in read_texts([exhibit.pk])}
        rows = ((label, texts[key]) for key, label in text_labels(exhibit, ()).items() if key in texts)
        return format_html_join("", "<div>{}: {}</div>", rows)

    def read_as(self, exhibit: Exhibit) -> str:
        unread = "Not read. Name each figure and its unit, as in “H. 12 cm; W. 8 cm”."
        read = filter(None, map(str, (exhibit.measurements, read_ends(exhibit.dimensions))))
        return ", ".join(read) or (unread if exhibit.dimensions else "—")

    def parts(self, exhibit: Exhibit) -> str:
        parts = parts_among(Exhibit.objects.all(), [exhibit.accession])[exhibit.accession]
        links = ((reverse("admin:museum_exhibit_change", args=[each.pk]), each.accession) for each in parts)
        return format_html_join(", ", '<a href="{}">{}</a>', links) or "—"

    @admin.display(description="in sets")
    def sets(self, exhibit: Exhibit) -> str:
        holding = ExhibitSet.objects.filter(members__exhibit_id=exhibit.pk).distinct()
        links = ((reverse("admin:set-members", args=[each.pk]), each.name) for each in holding)
        return format_html_join(", ", '<a href="{}">{}</a>', links) or "—"

    def wordings(self, exhibit: Exhibit) -> str:
        rows = exhibit.wordings.order_by("vocabulary").values_list("vocabulary__name", "text")
        return format_html_join("", "<div>{}: {}</div>", rows)

    @admin.display(description="terms")
    def term_names(self, exhibit: Exhibit) -> str:
        return format_html_join(" ", '<span class="pill">{}</span>', exhibit.terms.values_list("name"))

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if self.has_change_permission(request) and "new_files" in request.FILES:
            data = request.POST.copy()
            stored = editing.store_ahead(request.FILES.getlist("new_files"))
            data.setlist("held_files", data.getlist("held_files") + tokens_for(stored))
            request.POST = data  # type: ignore[assignment]
        return super().changeform_view(request, *args, **kwargs)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        form.save_description()
        if form.date_unread:
            advice = f"“{form.instance.display_date}” was not understood as a date. Give the years yourself."
            self.message_user(request, advice, messages.WARNING)
