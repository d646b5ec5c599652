"""What staff put on the site besides the catalogue: pages of text."""

from django.db import models
from django.urls import reverse


class SitePageQuerySet(models.QuerySet["SitePage"]):
    def public(self) -> "SitePageQuerySet":
        return self.filter(status=SitePage.Status.PUBLISHED)


class SitePage(models.Model):
    """A page such as About or Privacy. Its text is Markdown."""

    class Status(models.TextChoices):
        DRAFT = "draft"
        PUBLISHED = "published"

    class Menu(models.TextChoices):
        HEADER = "header"
        FOOTER = "footer"

    title = models.CharField(max_length=100)
    slug = models.SlugField("address", unique=True)
    text = models.TextField()
    chinese_title = models.CharField("Chinese title", max_length=100, blank=True)
    chinese_text = models.TextField("Chinese text", blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.DRAFT)
    menu = models.CharField("linked from", max_length=10, choices=Menu, default=Menu.FOOTER)
    position = models.PositiveSmallIntegerField(default=0, help_text="The lowest comes first in its menu.")

    objects = SitePageQuerySet.as_manager()

    class Meta:
        ordering = ["position", "pk"]
        verbose_name = "page"

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("site-page", args=[self.slug])
