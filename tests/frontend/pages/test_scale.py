import cv2
import numpy as np
import pytest
from django.core.files.base import ContentFile
from django.urls import reverse
from lxml import html

from museum.models import Asset, Exhibit, Mesh
from tests.making import accessions, exhibit, picture
from tests.retrieval.mesh import solids
from tests.retrieval.pottery import forms

pytestmark = pytest.mark.django_db
MARGINS = 1.04


def disc(accession, diameter, radius=40, **fields):
    dimensions = diameter and f"Diam. {diameter}"
    return exhibit(accession, image=picture(size=radius), dimensions=dimensions, **fields)


def modelled(accession, sides, image=None, **fields):
    made = exhibit(accession, image=image)
    Mesh.objects.create(
        exhibit=made, file=ContentFile(solids.saved(solids.box(sides)), name="a.ply"), **fields
    )
    return made


def compared(client, exhibits, page=""):
    response = client.get(f"/compare/{'/'.join(str(each.pk) for each in exhibits)}/{page}")
    assert response.status_code == 200
    return html.fromstring(response.text)


def printed_widths(page):
    return [float(width.removesuffix("mm")) / MARGINS for width in page.xpath("//figure/svg/@width")]


def test_a_plate_scales_the_object_and_not_its_margins(client, indexed):
    exhibits = [disc("near", "30 cm", radius=55), disc("far", "30 cm", radius=25), disc("a/b", "4 cm")]
    exhibits.insert(0, disc("unmeasured", ""))
    indexed()
    page = compared(client, exhibits, "plate/")
    assert page.findtext(".//thead//b") == "1:2"
    assert printed_widths(page) == pytest.approx([150, 150, 20], rel=0.01)
    assert page.xpath("//thead//svg/@width") == ["50.0mm"]
    assert "10 cm" in page.find(".//thead").text_content()
    assert "http://testserver/accession/a%2Fb" in page.xpath("//figcaption/a/text()")
    assert "Size unknown" in page.find_class("unscaled")[0].text_content()


@pytest.mark.parametrize("dimensions", ["Diam. 16.5 cm", "H. 7 cm; rim diam. 16.5 cm"])
def test_half_a_section_is_printed_as_wide_as_the_radius(client, indexed, dimensions):
    paper = np.full((500, 600, 3), 255, np.uint8)
    cv2.fillPoly(paper, [np.int32(forms.section("bowl") * (5, -5) + (90, 430))], (0, 0, 0))
    drawn = exhibit("half", image=cv2.imencode(".png", paper)[1].tobytes(), dimensions=dimensions)
    indexed()
    page = compared(client, [drawn], "plate/?ratio=1:1")
    assert printed_widths(page) == pytest.approx([82.5], rel=0.03)


def test_a_contradicted_unit_gives_no_lengths_and_staff_are_told(client, admin_client, indexed):
    made = modelled("bowl", (203, 102, 203), unit="m")
    indexed()
    for dimensions, believed in (("Diam. 20.3 cm", False), ("Diam. 203 m", True)):
        Exhibit.objects.filter(pk=made.pk).update(dimensions=dimensions)
        page = client.get(made.get_absolute_url()).text
        assert ("data-metres" in page, "m wide" in page, "Not to scale" not in page) == (believed,) * 3
        form = admin_client.get(reverse("admin:museum_exhibit_change", args=[made.pk])).text
        assert ("makes the model 203 m long" in form) != believed


def test_what_is_too_large_for_a_chosen_ratio_gets_its_own(client, indexed):
    exhibits = [disc("jar", "120 cm"), disc("bead", "4 cm")]
    indexed()
    page = compared(client, exhibits, "plate/?ratio=1:1&lang=en")
    assert printed_widths(page) == pytest.approx([150, 40], rel=0.01)
    assert page.xpath("//figure//*[@class='ratio']/b/text()") == ["1:8"]
    assert page.xpath("//*[@class='plate-controls']//input/@name") == ["lang"]
    assert compared(client, exhibits, "plate/?ratio=1:0").findtext(".//thead//b") == "1:8"


def test_rights_and_warnings_hold_on_a_plate(client, indexed):
    withheld, sensitive = disc("withheld", "5 cm"), disc("sensitive", "5 cm", sensitive=True)
    Asset.objects.filter(exhibit=withheld).update(access="withheld")
    indexed()
    warning = compared(client, [withheld, sensitive], "plate/")
    assert not warning.xpath("//image")
    page = compared(client, [withheld, sensitive], "plate/" + warning.xpath("//a[@rel='nofollow']/@href")[0])
    assert len(page.xpath("//image | //figure/img")) == 1
    assert "No picture to draw to scale" in page.text_content()


def test_six_are_compared_and_a_withdrawn_one_drops_out(client, indexed):
    exhibits = [disc(str(size), f"{size} cm") for size in (4, 10, 50, 120, 8)] + [disc("unmeasured", "")]
    indexed()
    page = compared(client, exhibits)
    widths = [float(box.split()[2]) / MARGINS for box in page.xpath("//*[@class='lineup']//svg/@viewbox")]
    assert widths == pytest.approx([40, 100, 500, 1200, 80], rel=0.01)
    assert "Size unknown" in page.find_class("legend")[0][5].text_content()
    assert "Add another" not in page.text_content()
    assert client.get("/compare/" + f"{exhibits[0].pk}/" * 7).status_code == 404

    Exhibit.objects.filter(accession="120").update(status="draft")
    page = compared(client, exhibits, "?layout=overlaid")
    assert page.xpath("//*[@class='lineup overlaid']//span/text()") == ["3", "2", "4", "1"]
    assert "no longer on show" in page.text_content()


def test_a_model_is_measured_by_its_unit_and_its_picture_agrees(client, indexed):
    made = modelled("box", (30, 20, 10), unit="cm", up="+y")
    indexed()
    page = html.fromstring(client.get(made.get_absolute_url()).text)
    assert "20 cm high, 30 cm wide and 10 cm deep" in page.text_content()
    picture = client.get(page.xpath("//*[@class='stage']/img/@src")[0]).getvalue()
    solid = cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_UNCHANGED)[..., 3] > 200
    seen = solid.any(axis=0).mean() * float(page.find(".//scale-bar").get("data-width"))
    assert seen == pytest.approx(300 * np.cos(np.radians(20)) + 100 * np.sin(np.radians(20)), rel=0.02)


def test_without_dimensions_a_photograph_takes_its_scale_from_the_model(client, indexed):
    made = modelled("box", (80, 80, 10), image=picture(size=40), unit="mm", up="+y")
    indexed()
    page = html.fromstring(client.get(made.get_absolute_url()).text)
    assert float(page.find(".//scale-bar").get("data-width")) == pytest.approx(128, rel=0.03)


def test_the_filter_by_size_follows_the_catalogue_and_the_models(client, indexed):
    def found(**filters):
        listed = accessions(client.get("/api/v1/exhibits", filters).json())
        search = client.post("/api/v1/searches", {"filters": filters}, content_type="application/json").json()
        shared = client.get(f"/api/v1/shared/{search['share']}").json()
        assert sorted(accessions(search)) == sorted(accessions(shared)) == sorted(listed)
        return set(listed)

    disc("bead", "4.1 cm"), disc("jar", "120 cm"), modelled("no unit", (3, 2, 1))
    unmeasured, box = disc("unmeasured", ""), modelled("box", (300, 200, 100), unit="mm")
    indexed()
    assert found(size_from_cm=4.1, size_to_cm=4.1) == {"bead"}
    assert found(size_from_cm=30) == {"jar", "box"}
    assert found(size_to_cm=0) == set()
    page = client.get("/browse/?size_to_cm=30").text
    assert "At most 30 cm" in page
    assert "2 exhibits of unknown size are left out" in page

    unmeasured.dimensions = "H. 1 m"
    unmeasured.save()
    model = box.assets.get()
    model.access = "withheld"
    model.save()
    assert found(size_from_cm=30) == {"jar", "unmeasured"}


@pytest.mark.parametrize("size", ["-1", "nan", "1e400", "large"])
def test_a_size_that_makes_no_sense_is_refused(client, size):
    for path in ("/browse/", "/api/v1/exhibits"):
        assert client.get(path, {"size_from_cm": size}).status_code == 400
