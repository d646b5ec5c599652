"""Pages and highlights, from the staff's forms to what visitors get."""

from datetime import date

import pytest
from django.test import Client
from lxml import html

from museum.models import Edit, Exhibit, Partner, SitePage, SiteProfile
from tests.frontend.admin.helpers import form_of, last_changes, resubmit
from tests.making import accessions, discs_and_bars, exhibit_set, term

PAGES = "/admin/museum/sitepage/"
ABOUT = {"title": "About", "slug": "about", "text": "Since 1901.", "status": "published", "menu": "header"}
ASKED = {
    "words": {"text": "disc"},
    "example": {"exhibit": "bar-red-1"},
    "filter": {"filters": {"year_to": 0}},
}


def visit(path, **parameters):
    return html.fromstring(Client().get(path, parameters).text)


def add_page(client, **fields):
    assert resubmit(client, f"{PAGES}add/", **ABOUT | fields).status_code == 302
    return f"{PAGES}{SitePage.objects.latest('pk').pk}/"


def undo(client, edit=None):
    return client.post(f"/admin/museum/revision/undo/{(edit or Edit.objects.latest('pk')).pk}/")


def test_published_pages_are_linked_in_order_and_drafts_are_for_staff(chief):
    add_page(chief)
    add_page(chief, title="Terms", slug="terms", menu="footer", position=2)
    add_page(chief, title="Privacy", slug="privacy", menu="footer", position=1)
    add_page(chief, title="Plans", slug="plans", status="draft")
    for path in ("/", "/pages/about/", "/nowhere/"):
        page = visit(path)
        assert page.xpath("//header//a[starts-with(@href, '/pages/')]/text()") == ["About"]
        assert page.xpath("//*[@class='small-print']/a/text()") == ["Privacy", "Terms"]
    sitemap = Client().get("/sitemap-pages.xml").text
    assert ("/pages/terms/" in sitemap, "plans" in sitemap) == (True, False)
    assert [Client().get(f"/pages/plans/{query}").status_code for query in ("", "?scope=staff")] == [404, 403]
    assert "preview for staff" in chief.get("/pages/plans/?scope=staff").text


def test_the_kiosk_and_the_widget_link_to_no_page_and_no_other_site(chief):
    add_page(chief, menu="footer")
    for refused in ("javascript:alert(1)", "ftp://museum.example"):
        assert resubmit(chief, "/admin/museum/siteprofile/", website=refused).status_code == 200
    resubmit(chief, "/admin/museum/siteprofile/", website="museum.example")
    assert visit("/").xpath("//header//a[.='Main site']/@href") == ["https://museum.example"]
    for path in ("/kiosk/", f"/embed/{Partner.objects.create().key}/"):
        assert not visit(path).xpath("//a[not(@hreflang)]")


def test_markdown_is_rendered_and_html_stays_text(chief):
    text = (
        "# Hours\n**Daily**\n\n### Sundays\n<script>x</script> <b>y</b> [z](javascript:x) ![w](//a.example/w)"
    )
    add_page(chief, title="<i>About</i>", text=text)
    (article,) = visit("/pages/about/").xpath("//article")
    tags = [each.tag for each in article.iterdescendants()]
    assert tags == ["h1", "div", "h2", "p", "strong", "h3", "p", "a"]
    assert article.xpath(".//a/@href") == ["//a.example/w"]
    assert "<script>x</script> <b>y</b>" in article.text_content()


def test_a_link_that_is_typed_without_its_scheme_leads_where_it_says(chief):
    add_page(chief, text="[a](www.example.org/visit) [b](info@example.org) [c](/browse/) [d](#hours)")
    links = visit("/pages/about/").xpath("//article//a/@href")
    assert links == ["https://www.example.org/visit", "mailto:info@example.org", "/browse/", "#hours"]


def test_chinese_readers_get_the_chinese_that_there_is(chief):
    add_page(chief, chinese_title="关于")
    for language, title in (("zh-hans", ("zh-hans", "关于")), ("en", ("en", "About"))):
        page = visit("/pages/about/", lang=language)
        parts = [(each.get("lang"), each.text_content().strip()) for each in page.xpath("//article/*")]
        assert parts == [title, ("en", "Since 1901.")]
        assert page.xpath("//header//a[@aria-current]/@href") == [f"/pages/about/?lang={language}"]


def test_two_editors_of_a_page_overwrite_nothing(chief):
    url = f"{add_page(chief)}change/"
    opened = form_of(chief.get(url))
    resubmit(chief, url, text="Since 1902.", status="draft")
    chief.post(url, opened | {"title": "About us"})
    assert last_changes() == {"title": ("About", "About us")}
    assert "Somebody else changed this" in chief.post(url, opened | {"text": "Since 1903."}).text
    assert SitePage.objects.values_list("title", "text", "status").get() == (
        "About us",
        "Since 1902.",
        "draft",
    )


def test_history_takes_back_a_pages_deletion_edit_and_addition(chief):
    url = add_page(chief)
    added, original = Edit.objects.get(), SitePage.objects.values().get()
    resubmit(chief, f"{url}change/", text="Closed.", position=3)
    edited = Edit.objects.latest("pk")
    assert f'href="{url}change/"' in chief.get(f"{url}history/", follow=True).text
    assert "Edited since, so the page was kept" in undo(chief, added).text
    chief.post(f"{url}delete/", {"post": "yes"})
    deleted = Edit.objects.latest("pk")
    assert "deleted since" in undo(chief, edited).text

    add_page(chief, title="Successor")
    assert "Another page has the address about" in undo(chief, deleted).text
    undo(chief)
    undo(chief, deleted)
    undo(chief, edited)
    assert SitePage.objects.values().get() == original
    undo(chief, added)
    assert not SitePage.objects.exists()


def test_pages_are_for_administrators(chief, cataloguer, viewer):
    url = add_page(chief)
    for user in (viewer, cataloguer):
        chief.force_login(user)
        assert {chief.get(each).status_code for each in (PAGES, f"{url}change/")} == {200}
        for refused in (f"{PAGES}add/", f"{url}change/", f"{url}delete/"):
            assert chief.post(refused, ABOUT).status_code == 403
        assert undo(chief, Edit.objects.earliest("pk")).status_code == 403


def opening(scope="", **fields):
    reply = Client().post(f"/api/v1/searches?scope={scope}", fields, "application/json").json()
    return accessions(reply)


@pytest.mark.parametrize("preview", [True, False])
def test_highlights_open_the_search_for_those_who_may_see_them(staff, indexed, preview):
    bars = term("Bar")
    bars.exhibits.add(*discs_and_bars()[6:])
    SiteProfile.current().kiosk_scope.add(bars)
    (partner := Partner.objects.create()).scope.add(bars)
    indexed()
    unchosen = {name: opening(**fields) for name, fields in ASKED.items()}
    numbers = ["disc-blue-1", "bar-red-2", "disc-red-0", "bar-blue-0", "bar-red-0"]
    exhibit_set("Not highlights", *Exhibit.objects.all())
    members = f"/admin/museum/exhibitset/{exhibit_set('Highlights', opens_search=True).pk}/members/"
    resubmit(staff, members, numbers="\r\n ".join([*numbers, "", "bar-red-2"]))
    shown = opening(preview=preview)
    assert (shown[:5], len(shown), len(set(shown))) == (numbers, 12, 12)
    assert {name: opening(**fields) for name, fields in ASKED.items()} == unchosen
    search = Client().post("/api/v1/searches", {}, "application/json").json()["id"]
    paged = Client().get(f"/api/v1/searches/{search}?offset=4&limit=2").json()
    assert [each["highlight"] for each in paged["results"]] == [True, False]

    Exhibit.objects.filter(accession="bar-red-2").update(status="draft")
    Exhibit.objects.filter(accession="disc-red-0").update(embargo_until=date(9000, 1, 1))
    assert opening(preview=preview)[:3] == ["disc-blue-1", "bar-blue-0", "bar-red-0"]
    assert staff.get(members).text.count("Hidden from visitors") == 2
    for scope in ("kiosk", partner.key):
        shown = opening(scope, preview=preview)
        assert (shown[:2], len(shown)) == (["bar-blue-0", "bar-red-0"], 5)
