"""Open, capped and withheld files, and sensitive exhibits, as a visitor meets them."""

import io

import numpy as np
import pytest
import trimesh
from django.core.files.base import ContentFile
from lxml import html
from PIL import Image

from museum.editing import add_file, set_access, set_sensitive
from museum.models import Asset, SiteProfile
from tests.making import BLUE, CIRCLE, GREEN, accessions, exhibit, exhibit_set, picture

GPS, PLACE = 0x8825, "Secret findspot"


def photograph(width=1400, height=700):
    """Noise, in which any detail beyond the cap shows. It says where it was taken."""
    exif, encoded = Image.Exif(), io.BytesIO()
    exif[0x010E], exif[GPS] = PLACE, {1: "N", 2: (51.0, 30.0, 0.0)}
    pixels = np.random.default_rng(0).integers(0, 256, (height, width), np.uint8)
    Image.fromarray(pixels).convert("RGB").save(encoded, "JPEG", exif=exif)
    return ContentFile(encoded.getvalue(), f"{PLACE}.jpg")


def opened(response):
    assert response.status_code == 200
    return Image.open(io.BytesIO(response.content))


def search(client, scope="", **query):
    return client.post(f"/api/v1/searches?scope={scope}", query, "application/json").json()


@pytest.fixture
def asset(indexed):
    made = add_file(exhibit("1987.10", title="Mask"), photograph())
    indexed()
    made.refresh_from_db()
    return made


def state(asset, **fields):
    Asset.objects.filter(pk=asset.pk).update(**fields)


def test_only_an_open_file_can_be_downloaded_and_it_tells_no_place(client, asset):
    page, address = asset.exhibit.get_absolute_url(), f"/files/{asset.pk}/download"
    for rights, access in [("", ""), ("© The artist", ""), ("CC BY-NC", ""), ("CC0", "capped")]:
        state(asset, rights=rights, access=access)
        assert (client.get(address).status_code, address in client.get(page).text) == (404, False)
    for rights, access in [("CC0", ""), ("© The artist", "open")]:
        state(asset, rights=rights, access=access)
        assert address in client.get(page).text
    response = client.get(address)
    assert response["Content-Disposition"] == f'attachment; filename="1987-10-{asset.pk}.jpg"'
    copy = opened(response)
    assert (copy.size, dict(copy.getexif()), PLACE.encode() in response.content) == ((1400, 700), {}, False)


def test_regions_of_a_capped_picture_add_up_to_no_more_than_the_cap(client, asset):
    state(asset, rights="In copyright")
    service = f"/iiif/images/{asset.pk}"
    whole = np.array(opened(client.get(f"{service}/full/max/0/default.png")))
    assert whole.shape[:2] == (400, 800)
    piece = opened(client.get(f"{service}/301,101,50,40/max/90/default.png"))
    assert np.array_equal(np.rot90(np.array(piece)), whole[101:141, 301:351])
    for larger in ("full/801,", "0,0,50,50/51,", "0,0,50,50/^100,", "1024,0,376,700/max", "full/pct:101"):
        assert client.get(f"{service}/{larger}/0/default.jpg").status_code in (400, 501), larger
    SiteProfile.objects.update(capped_side=400)
    info = client.get(f"{service}/info.json").json()
    assert (info["width"], info["sizes"]) == (400, [{"width": 400, "height": 200}])


def test_addresses_and_cached_copies_from_before_the_cap_lead_to_the_capped_size(client, asset, viewer):
    large, tile = asset.rendition_url("large.webp"), f"/iiif/images/{asset.pk}/0,0,1024,700/max/0/default.jpg"
    held = {address: client.get(address)["ETag"] for address in (large, tile)}
    state(asset, rights="© The artist")
    for address, side in ((large, 640), (tile, 800)):
        assert (
            opened(client.get(address, headers={"If-None-Match": held[address]}, follow=True)).width == side
        )
    client.force_login(viewer)
    response = client.get(large)
    assert (opened(response).width, response["Cache-Control"]) == (1280, "private, no-cache")


def test_a_model_is_downloaded_if_open_a_picture_if_capped_and_no_badge_if_withheld(client, indexed):
    made = exhibit("1", title="Box")
    model = add_file(
        made, ContentFile(trimesh.creation.box().export(file_type="stl"), "box.stl"), rights="CC0"
    )
    indexed()
    model.refresh_from_db()
    mesh, download = model.rendition_url("display.glb"), f"/files/{model.pk}/download"
    assert client.get(download).content == client.get(mesh).content
    set_access([made.pk], "capped")
    assert [client.get(address).status_code for address in (mesh, download)] == [404, 404]
    for page in (
        f"/exhibits/{made.pk}/",
        f"/compare/{made.pk}/{made.pk}/",
        f"/iiif/exhibits/{made.pk}/manifest.json",
    ):
        text = client.get(page).text
        assert (".glb" in text, "data-tool" in text, "small.webp" in text) == (False, False, True), page
    assert client.get("/api/v1/exhibits?has_model=true").json()["count"] == 1
    set_access([made.pk], "withheld")
    assert client.get("/api/v1/exhibits?has_model=true").json()["count"] == 0
    (card,) = client.get("/api/v1/exhibits").json()["results"]
    assert (card["has_model"], card["thumbnail"]) == (False, None)


def test_staff_still_see_a_withheld_file_and_no_cache_keeps_it(client, viewer, asset):
    set_access([asset.exhibit_id], "withheld")
    small = asset.rendition_url("small.webp")
    assert client.get(small).status_code == 404
    client.force_login(viewer)
    assert client.get(small)["Cache-Control"] == "private, no-cache"
    page = client.get(f"/exhibits/{asset.exhibit_id}/?scope=staff").text
    assert small in page
    assert "Only staff can see this file" in page
    assert small not in client.get(f"/exhibits/{asset.exhibit_id}/").text


def test_a_withheld_photograph_finds_and_is_found_for_staff_alone(client, viewer, indexed):
    exhibit("disc", image=picture())
    exhibit("bar", image=picture("bar", BLUE))
    mixed = exhibit("mixed", image=picture("bar", GREEN))
    secret = add_file(mixed, ContentFile(picture("disc", BLUE), "secret.png"))
    indexed()
    client.force_login(viewer)

    def found(scope):
        photographed = {"image": ContentFile(picture("disc", BLUE), "query.png")}
        replies = [client.post(f"/api/v1/searches?scope={scope}", photographed).json()]
        replies += [search(client, scope, exhibit=number) for number in ("mixed", "disc")]
        return [{each["accession"]: each["score"] for each in reply["results"]} for reply in replies]

    shown = found("")
    assert next(iter(shown[0])) == "mixed"
    secret.refresh_from_db()
    secret.access = "withheld"
    secret.save()
    withheld = found("")
    assert found("staff") == [pytest.approx(each, abs=0.05) for each in shown]
    secret.delete()
    assert withheld == found("") != shown


@pytest.fixture
def skull(indexed):
    """Marked as sensitive after it was indexed, and made a highlight."""
    made = exhibit("S.1", title="Skull cup", description="Of bone.", image=picture(), year_earliest=1500)
    for number in range(2):
        exhibit(f"v{number}", title="Cup", image=picture(colour=BLUE, size=40 + number), year_earliest=1500)
    exhibit_set("Highlights", made, opens_search=True)
    indexed()
    set_sensitive([made.pk], True, "Holds <human> remains.")
    return made


def test_a_sensitive_exhibit_is_listed_only_for_its_words_or_number_and_is_covered(client, skull):
    for text in ("skull", "S.1", "cup"):
        listed = client.get("/api/v1/exhibits", {"text": text}).json()
        for reply in (search(client, text=text), listed):
            (card,) = (each for each in reply["results"] if each["accession"] == "S.1")
            assert (card["sensitive"], card["thumbnail"]) == (True, None)
        assert listed["count"] == len(listed["results"])
        assert "S.1" not in accessions(search(client, "kiosk", text=text))
    assert "S.1" in accessions(client.get(f"/api/v1/shared/{search(client, text='skull')['share']}").json())
    unasked = [{}, {"sketch": CIRCLE}, {"exhibit": "v0"}, {"text": "not marble"}, {"text": "16th century"}]
    for query in (
        *unasked,
        {"text": "cup", "sketch": CIRCLE},
        {"text": "cup", "rounds": [{"relevant": ["v0"]}]},
    ):
        found = accessions(search(client, **query))
        assert ("v1" in found, "S.1" in found) == (True, False), query
    for path in (
        "/browse/",
        f"/exhibits/{skull.pk + 1}/",
        "/api/v1/suggestions?text=sku",
        "/api/v1/exhibits",
    ):
        assert "Skull" not in client.get(path).text, path


def test_a_page_shared_before_an_exhibit_became_sensitive_goes_without_it(client, skull):
    set_sensitive([skull.pk], False)
    shared = f"/api/v1/shared/{search(client, sketch=CIRCLE)['share']}"
    assert "S.1" in accessions(client.get(shared).json())
    set_sensitive([skull.pk], True)
    assert sorted(accessions(client.get(shared).json())) == ["v0", "v1"]


def test_a_sensitive_exhibit_is_shown_after_its_warning_and_never_in_a_preview(client, skull):
    small, page = skull.assets.get().rendition_url("small.webp"), skull.get_absolute_url()
    (onward,) = html.fromstring(client.get(page).text).xpath("//a[.='Show the exhibit']/@href")
    others = [{"Sec-Fetch-Site": "none"}, {"User-Agent": "Link previews"}]
    for path in (page, f"{page}label/", f"/compare/{skull.pk + 1}/{skull.pk}/"):
        for first in (client.get(path), *(client.get(path + onward, headers=each) for each in others)):
            assert "Holds &lt;human&gt; remains." in first.text
            assert (small in first.text, "Of bone" in first.text) == (False, False)
        second = client.get(path + onward)
        assert (small in second.text, second["Cache-Control"]) == (True, "private, no-cache")
        assert client.get(f"{path}{onward}&scope=kiosk").status_code == 404
    assert "/files/" not in client.get(page + onward).text.split("</head>")[0]
    assert client.get(f"/iiif/exhibits/{skull.pk}/manifest.json{onward}").status_code == 404
