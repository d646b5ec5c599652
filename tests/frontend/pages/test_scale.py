import pytest
from lxml import html

from frontend.pages.plates import plate
from museum.audience import PUBLIC
from tests.making import exhibit, picture

pytestmark = pytest.mark.django_db


def disc(accession, diameter, radius=40, **fields):
    dimensions = diameter and f"Diam. {diameter}"
    return exhibit(accession, image=picture(size=radius), dimensions=dimensions, **fields)


def printed_width(figure):
    """Of the object, in millimetres, without the margin of 2% on either side."""
    return float(figure.find("svg").get("width").removesuffix("mm")) / 1.04


def test_a_plate_scales_the_object_and_not_its_margins(rf, indexed):
    exhibits = [disc("near", "30 cm", radius=55), disc("far", "30 cm", radius=25), disc("small", "4 cm")]
    indexed()
    request = rf.get("/")
    request.LANGUAGE_CODE = "en"
    page = html.fromstring(plate(request, "Dishes", exhibits, PUBLIC).text)
    assert page.findtext(".//thead//b") == "1:2"
    assert list(map(printed_width, page.iter("figure"))) == pytest.approx([150, 150, 20], rel=0.01)
    assert "http://testserver/accession/far" in page.xpath("//figcaption/a/text()")
