"""The history screens, and the base of admins whose edits are recorded."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.http import urlencode

from frontend.admin.history.undoing import undo_link
from frontend.admin.site import StaffAdmin, site
from museum.history import recording
from museum.models import Revision
from museum.text import fold


class RecordedAdmin(StaffAdmin):
    """Keeps old and new values of what its forms change, inlines included."""

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> HttpResponse:
        if request.method != "POST":
            return super().changeform_view(request, object_id, form_url, extra_context)
        edited = self.get_object(request, unquote(object_id)) if object_id else None
        with recording(self.model, [edited.pk] if edited else [], user=request.user, via="admin"):
            return super().changeform_view(request, object_id, form_url, extra_context)

    def log_addition(self, request: HttpRequest, obj: Any, message: Any) -> Any:
        with recording(self.model, [], user=request.user, via="admin") as ids:
            ids.append(obj.pk)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        for formset in (formset for formset in formsets if formset.lost):
            kind = formset.model._meta.verbose_name
            notice = f"Somebody has removed the {kind} that you edited. History can bring it back."
            self.message_user(request, notice, messages.WARNING)

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        with recording(self.model, [obj.pk], user=request.user, via="admin"):
            super().delete_model(request, obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        with recording(self.model, queryset.values_list("pk", flat=True), user=request.user, via="bulk"):
            super().delete_queryset(request, queryset)

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        query = urlencode({"subject__exact": str(self.opts.model_name), "subject_id": object_id})
        return redirect(f"{reverse('admin:museum_revision_changelist')}?{query}")


@admin.register(Revision, site=site)
class RevisionAdmin(StaffAdmin):
    list_title = "History"
    list_display = ["when", "who", "record", "what", "undo"]
    list_select_related = ["edit"]
    list_display_links = None
    list_filter = ["via", "action", "subject"]
    list_per_page = 50
    search_fields = ["label", "author"]
    search_help_text = "Accession number, term, maker, set or user name"
    show_full_result_count = False
    sortable_by = []

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Revision]:
        return super().get_queryset(request).defer("values")

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        text = search_term.strip()
        named = Q(label__icontains=text) | Q(author__icontains=text) | Q(keywords__contains=fold(text))
        return queryset.filter(named) if text else queryset, False

    def get_list_display(self, request: HttpRequest) -> Any:
        return self.list_display if request.user.has_perm("museum.change_exhibit") else self.list_display[:-1]

    def when(self, revision: Revision) -> str:
        return date_format(timezone.localtime(revision.time), "j M Y, H:i")

    def who(self, revision: Revision) -> str:
        author = revision.author or "Command line"
        return format_html('{}<br><span class="quiet">{}</span>', author, revision.get_via_display())

    def record(self, revision: Revision) -> str:
        if revision.action == Revision.Action.DELETED:
            return revision.label
        url = reverse(f"admin:museum_{revision.subject}_change", args=[revision.subject_id])
        return format_html('<a href="{}">{}</a>', url, revision.label)

    def what(self, revision: Revision) -> str:
        return render_to_string("admin/revision.html", {"revision": revision})

    def undo(self, revision: Revision) -> str:
        if revision.edit is None:
            return ""
        part = format_html('<br><span class="quiet">{}</span>', revision.edit.summary)
        return format_html("{}{}", "Undone" if revision.edit.undone else undo_link(revision.edit), part)
