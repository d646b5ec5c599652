"""An exhibit's files: photographs and 3D models."""

import hashlib
from pathlib import Path
from typing import Any, ClassVar

from django.core.files import File
from django.db import models

from museum.addresses import address
from museum.licences import is_in_copyright, is_open
from museum.models.exhibits import Exhibit
from museum.models.originals import store_original


class AssetQuerySet(models.QuerySet["Asset"]):
    def public(self) -> "AssetQuerySet":
        """What the public may see of an exhibit that it may see. Outlets ask through `museum.audience`."""
        return self.exclude(access=Asset.Access.WITHHELD)


class Asset(models.Model):
    """One table for both kinds, so that jobs and renditions need only one key."""

    class Kind(models.TextChoices):
        IMAGE = "image"
        MESH = "mesh"

    class Up(models.TextChoices):
        X = "+x", "+X"
        MINUS_X = "-x", "−X"
        Y = "+y", "+Y"
        MINUS_Y = "-y", "−Y"
        Z = "+z", "+Z"
        MINUS_Z = "-z", "−Z"

    class Unit(models.TextChoices):
        MILLIMETRE = "mm"
        CENTIMETRE = "cm"
        METRE = "m"
        INCH = "in"

    class Access(models.TextChoices):
        OPEN = "open", "Open, with a download"
        CAPPED = "capped", "Capped in size"
        WITHHELD = "withheld", "Withheld"

    exhibit = models.ForeignKey(Exhibit, models.CASCADE, related_name="assets")
    kind = models.CharField(max_length=5, choices=Kind, editable=False)
    file = models.FileField(max_length=200)
    filename = models.CharField(max_length=500, editable=False)
    sha256 = models.CharField(max_length=64, db_index=True, editable=False)
    position = models.PositiveSmallIntegerField(default=0)
    alt_text = models.TextField(blank=True)
    rights = models.TextField(blank=True)
    credit = models.TextField(blank=True)
    access = models.CharField(max_length=8, choices=Access, blank=True)  # empty: by the rights statement
    mask = models.FileField("corrected mask", max_length=200, blank=True, editable=False)
    up = models.CharField("which way is up", max_length=2, choices=Up, blank=True)  # empty: automatic
    unit = models.CharField(max_length=2, choices=Unit, blank=True)
    # Files that an import's column listed follow that column; those that staff added stay.
    from_column = models.BooleanField(default=False, editable=False)
    # Written by the worker: the key of its renditions, the picture's size in pixels, and a model's way up.
    rendered = models.CharField(max_length=24, blank=True, editable=False)
    width = models.PositiveIntegerField(default=0, editable=False)
    height = models.PositiveIntegerField(default=0, editable=False)
    rendered_up = models.CharField(max_length=2, choices=Up, blank=True, editable=False)

    objects = AssetQuerySet.as_manager()

    class Meta:
        ordering = ["kind", "position", "pk"]
        indexes = [
            models.Index(fields=["exhibit", "kind"], name="files_by_kind"),
            models.Index(fields=["exhibit"], condition=models.Q(alt_text=""), name="files_without_alt_text"),
            models.Index(fields=["exhibit"], condition=models.Q(rights=""), name="files_without_rights"),
            models.Index(fields=["exhibit"], condition=models.Q(access="withheld"), name="withheld_files"),
        ]

    def __str__(self) -> str:
        return self.filename

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self.file._committed:  # type: ignore[attr-defined]
            self.attach(self.file)
        super().save(*args, **kwargs)

    def attach(self, content: File) -> None:
        """Store `content` as this asset's original. The row is not saved."""
        self.filename = Path(content.name or "").name
        name, sha256 = store_original(content)
        if sha256 != self.sha256:
            self.mask = ""
        self.file, self.sha256 = name, sha256

    @property
    def access_in_force(self) -> str:
        """What staff chose, or else what the rights say. Empty means at full size, with no download."""
        if self.access:
            return self.access
        if is_in_copyright(self.rights):
            return self.Access.CAPPED
        return self.Access.OPEN if is_open(self.rights) else ""

    @property
    def up_in_force(self) -> str:
        """What staff chose, or else what the worker found."""
        return self.up or self.rendered_up or self.Up.Y.value

    @property
    def fingerprint(self) -> str:
        """Changes with anything that renditions and descriptors are computed from."""
        # The first release's default was +Y, and files left at the default keep their keys and addresses.
        up = "chosen" if (self.kind, self.up) == (self.Kind.MESH, self.Up.Y) else self.up or self.Up.Y.value
        inputs = f"{self.sha256} {self.mask.name or ''} {up} {self.unit}"
        return hashlib.sha256(inputs.encode()).hexdigest()[:24]

    def rendition_name(self, rendition: str) -> str:
        return f"renditions/{self.rendered[:2]}/{self.rendered}-{rendition}"

    @property
    def rendition_prefix(self) -> str:
        return self.rendition_name("") if self.rendered else ""

    def rendition_url(self, rendition: str) -> str:
        return address("rendition", self.pk, self.rendered, rendition)


class KindManager(models.Manager[Any]):
    def get_queryset(self) -> models.QuerySet[Any]:
        return super().get_queryset().filter(kind=self.model.KIND)


class Image(Asset):
    KIND = Asset.Kind.IMAGE
    objects: ClassVar[KindManager] = KindManager()

    class Meta:
        proxy = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.kind = self.KIND
        super().save(*args, **kwargs)


class Mesh(Asset):
    KIND = Asset.Kind.MESH
    objects: ClassVar[KindManager] = KindManager()

    class Meta:
        proxy = True
        verbose_name = "3D model"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.kind = self.KIND
        super().save(*args, **kwargs)
