"""Small files that have fixed addresses."""

from datetime import datetime
from pathlib import Path

from django.contrib.sitemaps import Sitemap
from django.contrib.staticfiles import finders
from django.db.models import Exists, OuterRef, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import cache_control

from museum.audience import PUBLIC
from museum.models import Exhibit, ExhibitSet, Maker, SitePage, SiteProfile
from museum.models.exhibits import ExhibitQuerySet

HOUR = 3600


@cache_control(public=True, max_age=HOUR)
def widget_script(request: HttpRequest) -> HttpResponse:
    script = Path(str(finders.find("widget/widget.js"))).read_bytes()
    # Lets a partner's page load it even when that page isolates itself.
    headers = {"Cross-Origin-Resource-Policy": "cross-origin"}
    return HttpResponse(script, content_type="text/javascript; charset=utf-8", headers=headers)


@cache_control(public=True, max_age=HOUR)
def logo(request: HttpRequest) -> HttpResponse:
    """The admin stores it as a PNG. Pages add its name to the address, so a new one is not cached."""
    stored = SiteProfile.current().logo
    if not stored:
        raise Http404
    with stored.open() as file:
        return HttpResponse(file.read(), content_type="image/png")


def robots(request: HttpRequest) -> HttpResponse:
    sitemap = request.build_absolute_uri(reverse("sitemap"))
    return render(request, "site/robots.txt", {"sitemap": sitemap}, content_type="text/plain")


class PageSitemap(Sitemap):
    def items(self) -> list[str]:
        written = [page.get_absolute_url() for page in SitePage.objects.public().only("slug")]
        exhibitions = [each.get_absolute_url() for each in ExhibitSet.objects.public().only("slug")]
        return [reverse("search"), reverse("browse"), *written, *exhibitions]

    def location(self, item: str) -> str:
        return item


class ExhibitSitemap(Sitemap):
    limit = 2000

    def items(self) -> ExhibitQuerySet:
        return PUBLIC.offered().only("modified").order_by("pk")

    def lastmod(self, item: Exhibit) -> datetime:
        return item.modified

    def get_latest_lastmod(self) -> None:
        """Left out of the index, since Django would read every exhibit to find it."""


class MakerSitemap(Sitemap):
    limit = 2000

    def items(self) -> QuerySet[Maker]:
        works = PUBLIC.exhibits().filter(attributions__maker=OuterRef("pk"))
        return Maker.objects.filter(Exists(works)).only("pk").order_by("pk")


SITEMAPS = {"pages": PageSitemap, "exhibits": ExhibitSitemap, "makers": MakerSitemap}
