"""The places where the collection is shown: the museum's own site, its kiosk and partners' sites."""

import secrets

from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator, URLValidator
from django.db import models

from museum.media.renditions import THUMBNAIL_SIDES
from museum.models.sets import ExhibitSet
from museum.models.vocabularies import Term

hex_colour = RegexValidator(r"\A#[0-9a-fA-F]{6}\Z", "Give a colour such as #8a3b2a.")


def new_partner_key() -> str:
    return secrets.token_hex(12)


def limiting_set(outlet: str) -> "models.ForeignKey[ExhibitSet | None]":
    """Protected, as an outlet that lost its set would show the whole collection."""
    return models.ForeignKey(
        ExhibitSet,
        models.PROTECT,
        null=True,
        blank=True,
        verbose_name="only this set",
        help_text=f"The {outlet} shows only its members, and nothing while it is empty. "
        "With terms above, an exhibit needs both.",
    )


class SiteProfile(models.Model):
    """The one row of settings that staff keep in the admin."""

    name = models.CharField("museum's name", max_length=200, default="Vitrine")
    logo = models.FileField(upload_to="branding", blank=True)
    colour = models.CharField(max_length=7, default="#8a3b2a", validators=[hex_colour])
    website = models.URLField("main website", blank=True, validators=[URLValidator(["http", "https"])])
    email = models.EmailField(
        "contact address", blank=True, help_text="Published in the OAI-PMH feed, for those who harvest it."
    )
    kiosk_scope = models.ManyToManyField(
        Term, blank=True, help_text="The kiosk shows exhibits with any of these terms. Empty means all."
    )
    kiosk_set = limiting_set("kiosk")
    kiosk_idle_seconds = models.PositiveSmallIntegerField(default=90)
    capped_side = models.PositiveSmallIntegerField(
        "capped size",
        default=800,
        validators=[MinValueValidator(min(THUMBNAIL_SIDES.values())), MaxValueValidator(2048)],
        help_text="The longest side, in pixels, at which the public sees a capped picture.",
    )

    def __str__(self) -> str:
        return self.name

    @classmethod
    def current(cls) -> "SiteProfile":
        return cls.objects.filter(pk=1).first() or cls.objects.get_or_create(pk=1)[0]


class Partner(models.Model):
    class Theme(models.TextChoices):
        AUTO = "auto"
        LIGHT = "light"
        DARK = "dark"

    name = models.CharField(max_length=200)
    key = models.CharField(max_length=24, unique=True, default=new_partner_key, editable=False)
    origins = models.TextField("allowed origins", help_text="One a line, such as https://example.org")
    scope = models.ManyToManyField(
        Term, blank=True, help_text="The partner shows exhibits with any of these terms. Empty means all."
    )
    exhibit_set = limiting_set("partner")
    theme = models.CharField(max_length=5, choices=Theme, default=Theme.AUTO)
    daily_quota = models.PositiveIntegerField(default=20_000, help_text="Searches a day.")
    active = models.BooleanField(default=True, help_text="Untick to revoke.")

    def __str__(self) -> str:
        return self.name
