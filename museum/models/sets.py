"""Named, ordered sets of exhibits, which staff keep for study, for an outlet, or as an exhibition."""

import re
from collections.abc import Iterable
from typing import NamedTuple, Self

from django.db import models
from django.db.models import Q
from django.urls import reverse

FRACTION = r"_([0-9](?:\.[0-9]{1,20})?)"
KEY = re.compile(rf"([0-9]{{1,18}})(?:_([0-9a-f]{{12}}){FRACTION * 4})?")
DIGITS = 4  # of a box's fractions: a pixel in 10,000


class Item(NamedTuple):
    """An exhibit, or a box on one of its photographs. Its key names it in addresses, forms and history."""

    exhibit: int
    picture: str = ""  # as `ShownFile.key`
    box: tuple[float, float, float, float] | None = None  # x, y, width and height, as fractions

    @classmethod
    def parse(cls, key: str) -> Self:
        """Reads "12" or "12_0123456789ab_0.1_0.2_0.5_0.5". Raises ValueError."""
        if not (match := KEY.fullmatch(key)):
            raise ValueError("This names neither an exhibit nor a detail.")
        if not match[2]:
            return cls(int(match[1]))
        x, y, *size = (round(float(each), DIGITS) for each in match.groups()[2:])
        width, height = round(min(size[0], 1 - x), DIGITS), round(min(size[1], 1 - y), DIGITS)
        if min(width, height) <= 0:
            raise ValueError("The box lies outside the picture.")
        return cls(int(match[1]), match[2], (x, y, width, height))

    @classmethod
    def listed(cls, keys: str) -> list[Self]:
        """Each once, of keys between commas. Raises ValueError."""
        return list(dict.fromkeys(cls.parse(key) for key in keys.split(",") if key))

    @property
    def key(self) -> str:
        detail = [self.picture, *(f"{round(each, DIGITS):g}" for each in self.box)] if self.box else []
        return "_".join([str(self.exhibit), *detail])


def joined(items: Iterable[Item]) -> str:
    return ",".join(item.key for item in items)


class ExhibitSetQuerySet(models.QuerySet["ExhibitSet"]):
    def public(self) -> "ExhibitSetQuerySet":
        return self.filter(published=True).exclude(slug="")


class ExhibitSet(models.Model):
    MOST = 1000  # members

    name = models.CharField(max_length=200, unique=True)
    notes = models.TextField("staff notes", blank=True)
    opens_search = models.BooleanField("highlights", default=False)
    published = models.BooleanField("published as an exhibition", default=False)
    slug = models.SlugField("address", blank=True)
    introduction = models.TextField(blank=True)
    chinese_name = models.CharField("Chinese name", max_length=200, blank=True)
    chinese_introduction = models.TextField("Chinese introduction", blank=True)

    objects = ExhibitSetQuerySet.as_manager()

    class Meta:
        ordering = ["name"]
        verbose_name = "set"
        constraints = [
            models.UniqueConstraint(
                fields=["slug"],
                condition=~Q(slug=""),
                name="one_set_an_address",
                violation_error_message="Another set has this address.",
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("exhibition", args=[self.slug])


class Member(models.Model):
    exhibit_set = models.ForeignKey(ExhibitSet, models.CASCADE, related_name="members")
    key = models.CharField(max_length=70)  # as `Item.key`
    # Not a foreign key: an exhibit that History brings back keeps its place and its notes.
    exhibit_id = models.BigIntegerField(db_index=True)
    position = models.PositiveIntegerField()  # from 1
    note = models.TextField("staff note", blank=True)
    caption = models.TextField("public caption", blank=True)

    class Meta:
        ordering = ["exhibit_set_id", "position"]
        constraints = [models.UniqueConstraint(fields=["exhibit_set", "key"], name="one_member_each")]

    def __str__(self) -> str:
        return self.key

    @property
    def item(self) -> Item:
        return Item.parse(self.key)
