"""Exhibitions, visitors' lists, what they are taken away as, and outlets that a set limits."""

import io
import json
import zipfile

import pytest
from jsonschema import Draft7Validator
from lxml import etree, html
from PIL import Image
from python_calamine import CalamineWorkbook

from frontend.pages.sets import likes
from frontend.pages.texts import as_plain
from museum.access import ShownFile
from museum.models import Asset, Exhibit, Item, Partner, SiteProfile
from tests.making import BLUE, accessions, discs_and_bars, exhibit, exhibit_set, picture, term

SHOW = "/exhibitions/show/"
COLLECTION = f"/iiif{SHOW}collection.json"
FORMULA = '=HYPERLINK("x")<b>'


@pytest.fixture
def show(indexed):
    """A bar, the middle of a disc, the disc, one with no picture, and two that are hidden."""
    disc = exhibit("1987.10", title="Disc", image=picture(), dimensions="H. 10 cm")
    bar = exhibit("a/b", title=FORMULA, image=picture("bar", BLUE))
    hidden = exhibit("draft", status="draft", image=picture(size=30)), exhibit("grim", sensitive=True)
    indexed()
    detail = Item(disc.pk, ShownFile(disc.assets.get()).key, (0.4, 0.4, 0.2, 0.1))
    texts = {"caption": "For all", "note": "For us", "notes": "Ours too", "introduction": "**Welcome** <i>"}
    return exhibit_set(
        "Show", bar, detail, disc, exhibit("bare"), *hidden, slug="show", published=True, **texts
    )


def titles(response):
    return html.fromstring(response.text).xpath("//*[@class='card-title']/text()")


def rows_of(response):
    book = CalamineWorkbook.from_filelike(io.BytesIO(response.content))
    headings, *rows = book.get_sheet_by_index(0, load_merged_cells=False).to_python()
    return [dict(zip(headings, row, strict=True)) for row in rows]


def pictures_in(response):
    book = zipfile.ZipFile(io.BytesIO(response.content))
    return [Image.open(book.open(name)) for name in sorted(book.namelist()) if "media/" in name]


def test_an_exhibition_has_its_public_members_and_words_in_order(client, show):
    page = client.get(SHOW)
    assert titles(page) == [FORMULA, "A detail of “Disc”", "Disc", "bare"]
    assert "<strong>Welcome</strong> &lt;i&gt;" in page.text
    assert (page.text.count("For all"), "For us" in page.text, "Ours too" in page.text) == (4, False, False)
    assert not page.cookies
    assert titles(client.get("/exhibitions/")) == ["Show"]
    assert SHOW in client.get("/sitemap-pages.xml").text
    show.chinese_name = "展"
    show.save()
    assert titles(client.get("/exhibitions/?lang=zh-hans")) == ["展"]


def test_the_workbook_has_texts_as_text_pictures_and_permanent_addresses(client, show):
    response = client.get(f"{SHOW}workbook/")
    rows = rows_of(response)
    assert [row["Accession number"] for row in rows] == ["a/b", "1987.10", "1987.10", "bare"]
    assert (rows[0]["Title"], rows[0]["Caption"]) == (FORMULA, "For all")
    assert rows[0]["Permanent address"] == "http://testserver/accession/a%2Fb"
    assert "Staff note" not in rows[0]
    _, detail, disc = pictures_in(response)
    assert (detail.size, disc.size) == ((26, 14), (128, 128))
    assert detail.getpixel((0, 0))[1] < 80 < disc.getpixel((0, 0))[1]


def test_no_text_can_damage_a_workbook(client, show):
    Exhibit.objects.update(title="Bell\x07", place="<r>&</r>")
    show.name = "Show\x01"
    show.save()
    response = client.get(f"{SHOW}workbook/")
    book = zipfile.ZipFile(io.BytesIO(response.content))
    assert all(etree.parse(book.open(name)) for name in book.namelist() if name.endswith(".xml"))
    assert rows_of(response)[0]["Place"].strip() == "<r>&</r>"


@pytest.mark.parametrize("form", ["checklist", "plate"])
def test_prints_follow_a_renumbering_and_a_withdrawal(client, show, form):
    assert "http://testserver/accession/1987.10" in client.get(f"{SHOW}{form}/").text
    Exhibit.objects.filter(accession="1987.10").update(accession="2001.1")
    Exhibit.objects.filter(accession="a/b").update(status="draft")
    text = client.get(f"{SHOW}{form}/").text
    assert ("/accession/2001.1" in text, "1987" in text, "HYPERLINK" in text) == (True, False, False)


def test_only_the_staffs_copy_has_drafts_and_notes(client, show, viewer):
    client.force_login(viewer)
    base = f"/admin/museum/exhibitset/{show.pk}/as"
    for address in (
        f"{base}/checklist/",
        f"{base}/plate/",
        f"{base}/exhibition/",
        f"{SHOW}checklist/?scope=staff",
    ):
        text = client.get(address).text
        assert [word for word in ("/accession/draft", "grim", "For us", "Ours too") if word in text] == []
    text = client.get(f"{base}/checklist/?scope=staff").text
    assert all(word in text for word in ("Staff copy", "/accession/draft", "For us", "Ours too"))
    rows = rows_of(client.get(f"{base}/workbook/?scope=staff"))
    assert [row["Restriction"] for row in rows[-3:]] == ["", "Hidden from visitors", "Sensitive"]
    assert rows[0]["Staff note"] == "For us"


def test_a_detail_goes_with_its_photograph_and_comes_back(client, show):
    photograph = Asset.objects.filter(exhibit__accession="1987.10")
    photograph.update(access="withheld")
    assert titles(client.get(SHOW))[1:3] == ["Disc", "Disc"]
    assert len(pictures_in(client.get(f"{SHOW}workbook/"))) == 1
    photograph.update(access="")
    assert titles(client.get(SHOW))[1] == "A detail of “Disc”"


def test_a_detail_without_its_photograph_does_not_repeat_the_whole(client, show):
    _, detail, disc, *_ = show.members.values_list("key", flat=True)
    Asset.objects.update(access="withheld")
    show.members.update(caption="")
    assert titles(client.get(SHOW)) == [FORMULA, "Disc", "bare"]
    for items in (f"{detail},{disc}", detail):
        assert titles(client.get(f"/list/?items={items}")) == ["Disc"]


def captions(response):
    figures = html.fromstring(response.text).xpath("//figcaption")
    return {
        each.findtext("span/b") + each.findtext("span/b/span"): each.xpath("strong/text()")
        for each in figures
    }


def test_a_plate_has_the_checklists_numbers_and_marks_what_visitors_do_not_get(client, show, viewer):
    public = {f"1. {FORMULA}": [], "2, 3. Disc": [], "4. bare": []}
    assert captions(client.get(f"{SHOW}plate/")) == public
    Exhibit.objects.filter(accession="draft").update(sensitive=True)
    client.force_login(viewer)
    assert captions(client.get(f"/admin/museum/exhibitset/{show.pk}/as/plate/?scope=staff")) == public | {
        "5. draft": ["Hidden from visitors", "Sensitive"],
        "6. grim": ["Sensitive"],
    }


def test_a_visitors_workbook_says_what_is_sensitive(client, show):
    Exhibit.objects.filter(accession="a/b").update(sensitive=True)
    bar, _, disc, *_ = show.members.values_list("key", flat=True)
    response = client.get(f"/list/workbook/?items={bar},{disc}")
    assert [row["Restriction"] for row in rows_of(response)] == ["Sensitive", ""]
    assert len(pictures_in(response)) == 1


def test_an_exhibition_credits_its_pictures_and_counts_each_exhibit_once(client, show):
    Asset.objects.update(credit="Photo Kim", rights="© Artist")
    assert client.get(SHOW).text.count("Photo Kim · © Artist") == 3
    assert "3 exhibits" in client.get("/exhibitions/").text


def test_an_introduction_is_plain_where_there_is_no_markup(client, show):
    book = CalamineWorkbook.from_filelike(io.BytesIO(client.get(f"{SHOW}workbook/").content))
    assert book.get_sheet_by_name("Notes", load_merged_cells=False).to_python()[-1] == ["Welcome <i>"]
    assert "**" not in client.get(SHOW).text + client.get(COLLECTION).text
    written = "# Jade\n\nSee [*this*](https://a.org) &amp; <https://b.org>\n\n- one\n\n2. two"
    assert as_plain(written) == "Jade\nSee this (https://a.org) & https://b.org\n• one\n2. two"


def test_a_workbooks_detail_is_no_finer_than_the_cap(client, indexed):
    Image.open(io.BytesIO(picture())).resize((1400, 1400)).save(large := io.BytesIO(), "PNG")
    capped = exhibit("1", image=large.getvalue())
    indexed()
    address = f"/list/workbook/?items={capped.pk}_{ShownFile(capped.assets.get()).key}_0_0_0.1_0.1"
    assert pictures_in(client.get(address))[0].width == 129
    Asset.objects.update(access="capped")
    assert pictures_in(client.get(address))[0].width == 65


def test_the_collection_lists_each_manifest_once(client, show):
    collection = client.get(COLLECTION).json()
    assert [item["label"] for item in collection["items"]] == [{"none": [FORMULA]}, {"none": ["Disc"]}]
    assert [client.get(item["id"]).json()["id"] for item in collection["items"]] == [
        item["id"] for item in collection["items"]
    ]


def test_the_collection_follows_the_schema_even_when_empty(client, show, datasets):
    validator = Draft7Validator(json.loads((datasets / "standards/iiif/iiif_3_0.json").read_text()))
    validator.validate(client.get(COLLECTION).json())
    show.members.all().delete()
    validator.validate(empty := client.get(COLLECTION).json())
    assert empty["items"] == []


def test_a_list_covers_the_sensitive_and_says_that_some_are_gone(client, show):
    ids = dict(Exhibit.objects.values_list("accession", "pk"))
    page = client.get(f"/list/?items={ids['grim']},{ids['draft']},{ids['1987.10']},{ids['grim']}")
    assert (titles(page), "no longer on show" in page.text, bool(page.cookies)) == (
        ["grim", "Disc"],
        True,
        False,
    )


@pytest.mark.parametrize("items", ["<b>", "1_x", "-1", ",".join(map(str, range(101)))])
@pytest.mark.parametrize("path", ["/list/", "/list/workbook/"])
def test_a_damaged_or_overlong_list_is_refused(client, db, path, items):
    response = client.get(path, {"items": items})
    assert (response.status_code, "cannot be read" in response.text) == (400, True)


def test_a_search_begins_with_the_public_members_or_an_even_spread(client, show, monkeypatch):
    def liked(query):
        return [card["accession"] for card in client.get(f"/?{query}").context["settings"]["likes"]]

    assert liked("exhibition=show") == ["a/b", "1987.10", "bare"]
    assert liked("exhibition=unknown") == liked("items=x") == []
    monkeypatch.setattr(likes, "MOST_LIKES", 2)
    assert liked(f"items={','.join(str(exhibit(number).pk) for number in 'ABCD')}") == ["A", "C"]


@pytest.mark.parametrize("outlet", ["kiosk", "partner"])
def test_a_set_limits_an_outlet_with_its_terms_and_an_empty_one_shows_nothing(client, indexed, outlet):
    exhibits, red = discs_and_bars(), term("Red")
    red.exhibits.add(*exhibits[:3])
    chosen = exhibit_set("Loan", *exhibits[1:4])
    partner, profile = Partner.objects.create(exhibit_set=chosen), SiteProfile.current()
    profile.kiosk_set = chosen
    profile.save()
    indexed()
    scope = partner.key if outlet == "partner" else outlet

    def shown():
        reply = client.post(f"/api/v1/searches?scope={scope}", {}, "application/json").json()
        listed = client.get(f"/api/v1/exhibits?scope={scope}").json()
        assert listed["count"] == len(reply["results"])
        return set(accessions(reply))

    assert shown() == {"disc-red-1", "disc-red-2", "disc-blue-0"}
    (partner.scope if outlet == "partner" else profile.kiosk_scope).add(red)
    assert shown() == {"disc-red-1", "disc-red-2"}
    chosen.members.all().delete()
    assert shown() == set()
