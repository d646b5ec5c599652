"""The museum's name, logo and colour, the capped size, and what the kiosk shows."""

import hashlib
from typing import Any

from django import forms
from django.contrib import admin
from django.core.files.base import ContentFile
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from frontend.admin.site import StaffAdmin, site
from frontend.admin.term_fields import TermsField
from museum.media.errors import MediaError
from museum.media.images import VISITOR_PIXELS, load_upright
from museum.models import SiteProfile

LOGO_SIDE = 640
LOGO_BYTES = 20_000_000


class ProfileForm(forms.ModelForm):
    new_logo = forms.FileField(required=False, help_text="A PNG, JPEG or WebP picture. SVG is not accepted.")
    website = forms.URLField(
        label="Main website",
        required=False,
        max_length=200,
        assume_scheme="https",
        help_text="If you give its address, the site's header links to it.",
    )
    remove_logo = forms.BooleanField(required=False)
    kiosk_scope = TermsField(
        label="Part of the collection", help_text=SiteProfile.kiosk_scope.field.help_text
    )
    kiosk_idle_seconds = forms.IntegerField(
        label="Start afresh after", min_value=20, max_value=3600, help_text="Seconds without a touch."
    )

    class Meta:
        widgets = {"colour": forms.ColorInput}

    def clean_new_logo(self) -> bytes | None:
        """A fresh PNG: the upload itself is never served, whatever else it may hold."""
        upload = self.cleaned_data["new_logo"]
        if not upload:
            return None
        if upload.size > LOGO_BYTES:
            raise forms.ValidationError(f"The logo is larger than {LOGO_BYTES // 10**6} MB.")
        try:
            image, _, _ = load_upright(upload.read(), max_side=LOGO_SIDE, max_pixels=VISITOR_PIXELS)
        except MediaError as error:
            raise forms.ValidationError(str(error)) from error
        return image.pngsave_buffer(keep="none")


@admin.register(SiteProfile, site=site)
class ProfileAdmin(StaffAdmin):
    form = ProfileForm
    readonly_fields = ["present_logo"]

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        logo = ["present_logo", "remove_logo"] if obj and obj.logo else []
        return [
            ("The museum", {"fields": ["name", "website", "email", "colour", *logo, "new_logo"]}),
            ("Pictures in copyright", {"fields": ["capped_side"]}),
            ("The kiosk", {"fields": ["kiosk_scope", "kiosk_set", "kiosk_idle_seconds"]}),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """There is one profile, so its form stands in for the list."""
        context = {"title": "Site and kiosk", "subtitle": None, "show_save_and_continue": False}
        return self.change_view(request, str(SiteProfile.current().pk), extra_context=context)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if png := form.cleaned_data["new_logo"]:
            obj.logo.save(f"{hashlib.sha256(png).hexdigest()[:16]}.png", ContentFile(png), save=False)
        elif form.cleaned_data["remove_logo"]:
            obj.logo = ""
        obj.save()

    @admin.display(description="logo")
    def present_logo(self, profile: SiteProfile) -> str:
        return format_html(
            '<img class="logo" src="{}?{}" alt="The logo">', reverse("logo"), profile.logo.name
        )
