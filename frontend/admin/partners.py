"""Partners, and what they need to embed the search."""

import re
from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import F, FilteredRelation, Q, QuerySet
from django.http import HttpRequest, HttpResponseRedirect
from django.urls import reverse
from django.utils import timezone

from frontend.admin.site import StaffAdmin, site
from frontend.admin.term_fields import TermsField
from frontend.pages.chrome import Chrome
from museum.models import Partner

ORIGIN = re.compile(r"(https?)://([\w-]+(?:\.[\w-]+)*)(?::([0-9]{1,5}))?/?")
USUAL_PORTS = {"http": 80, "https": 443}
SHOWN_DAYS = timedelta(days=30)


def normal_origin(text: str) -> str:
    """As a browser would send it. Strict, because origins are written into a response header."""
    problem = forms.ValidationError(
        f"“{text}” is not a website's address. Write it like https://example.org, with no page and no *."
    )
    match = ORIGIN.fullmatch(text.lower())
    if not match:
        raise problem
    scheme, port = match[1], int(match[3] or USUAL_PORTS[match[1]])
    try:
        host = match[2].encode("idna").decode()
    except UnicodeError:
        raise problem from None
    if not re.fullmatch(r"[a-z0-9.-]+", host) or not 0 < port < 2**16:
        raise problem
    return f"{scheme}://{host}" if port == USUAL_PORTS[scheme] else f"{scheme}://{host}:{port}"


class PartnerForm(forms.ModelForm):
    scope = TermsField(label="Part of the collection", help_text=Partner.scope.field.help_text)

    class Meta:
        widgets = {"origins": forms.Textarea({"rows": 3, "class": "wide"})}
        help_texts = {
            "origins": "The addresses of the partner's websites, one a line, such as https://example.org",
            "active": "Untick to stop the search on their website.",
        }

    def clean_origins(self) -> str:
        return "\n".join(dict.fromkeys(map(normal_origin, self.cleaned_data["origins"].split())))


@admin.register(Partner, site=site)
class PartnerAdmin(StaffAdmin):
    list_title = "Partners"
    form = PartnerForm
    fields = ["name", "origins", "scope", "exhibit_set", "theme", "daily_quota", "active"]
    list_display = ["name", "origins", "searches_today", "daily_quota", "refused_today", "active"]
    ordering = ["name"]
    change_form_template = "admin/partner.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Partner]:
        today = FilteredRelation("usage", condition=Q(usage__day=timezone.localdate()))
        return (
            super()
            .get_queryset(request)
            .annotate(today=today, searches=F("today__searches"), refused=F("today__refused"))
        )

    @admin.display(ordering="searches")
    def searches_today(self, partner: Any) -> int:
        return partner.searches or 0

    @admin.display(ordering="refused")
    def refused_today(self, partner: Any) -> int:
        return partner.refused or 0

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any) -> Any:
        if partner := context["original"]:
            context["origin"] = Chrome(request).origin
            context["embed"] = reverse("embed", args=[partner.key])
            context["usage"] = partner.usage.filter(day__gt=timezone.localdate() - SHOWN_DAYS).order_by(
                "-day"
            )
        return super().render_change_form(request, context, *args, **kwargs)

    def response_post_save_add(self, request: HttpRequest, obj: Any) -> Any:
        """The snippet is what one registers a partner for, so go to it."""
        return HttpResponseRedirect(reverse("admin:museum_partner_change", args=[obj.pk]))
