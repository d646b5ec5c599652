from collections.abc import Callable
from typing import Any

from django.contrib.sitemaps import views as sitemaps
from django.urls import URLPattern, path, register_converter
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from frontend.pages import comparing, embedding, exhibits, makers, resources, searching, sharing, texts
from frontend.pages.browsing import views as browsing
from frontend.pages.sets import exhibitions, lists

register_converter(comparing.Ids, "ids")


def page(route: str, view: Callable[..., Any], name: str, **arguments: Any) -> URLPattern:
    return path(route, require_safe(gzip_page(view)), arguments, name)


urlpatterns = [
    page("", searching.search, "search"),
    page("kiosk/", searching.kiosk, "kiosk"),
    page("embed/<path:key>/", embedding.embed, "embed"),
    page("browse/", browsing.browse, "browse"),
    page("browse/<slug:slug>/", browsing.facet_values, "browse-facet"),
    page("exhibits/<int:pk>/", exhibits.exhibit, "exhibit"),
    page("exhibits/<int:pk>/label/", exhibits.exhibit_label, "exhibit-label"),
    page("makers/<int:pk>/", makers.maker, "maker"),
    page("compare/<ids:pks>/", comparing.compare, "compare"),
    page("compare/<ids:pks>/add/", comparing.choose, "choose-comparison"),
    page("compare/<ids:pks>/plate/", comparing.comparison_plate, "comparison-plate"),
    page("shared/<slug:token>/", sharing.shared, "shared"),
    page("shared/<slug:token>/qr.svg", sharing.qr_code, "shared-qr"),
    page("exhibitions/", exhibitions.exhibitions, "exhibitions"),
    page("exhibitions/<slug:slug>/", exhibitions.exhibition, "exhibition"),
    page("exhibitions/<slug:slug>/<slug:form>/", exhibitions.exhibition_output, "exhibition-output"),
    page("list/", lists.visitors_list, "list"),
    page("list/<slug:form>/", lists.list_output, "list-output"),
    page("pages/<slug:slug>/", texts.site_page, "site-page"),
    page("widget.js", resources.widget_script, "widget"),
    page("logo.png", resources.logo, "logo"),
    page("robots.txt", resources.robots, "robots"),
    page(
        "sitemap.xml",
        sitemaps.index,
        "sitemap",
        sitemaps=resources.SITEMAPS,
        sitemap_url_name="sitemap-section",
    ),
    page("sitemap-<slug:section>.xml", sitemaps.sitemap, "sitemap-section", sitemaps=resources.SITEMAPS),
]
