"""The tape, the section and the raking light, on a shape whose measurements are known."""

import io
import re

import numpy as np
import pytest
import trimesh
from lxml import etree
from PIL import Image
from playwright.sync_api import expect

from museum.media.meshes import Model
from museum.media.meshes.glb import encode_glb
from tests.browser.visitor import button

# Upright, 60 mm high and 80 mm across, with a wall of 10 mm.
TUBE = trimesh.creation.annulus(0.03, 0.04, 0.06, sections=64)


@pytest.fixture
def open_tube(site, open_page):
    """A sample exhibit's page, whose display model is swapped for the tube on the way."""

    def open_tube(device, *, unit=True, crack=0.0):
        corners = np.array(TUBE.triangles)
        corners[..., 1] += crack * np.sign(TUBE.triangles_center[:, 1:2])
        faces = np.arange(3 * len(corners), dtype=np.int32).reshape(-1, 3)
        glb = encode_glb(Model(corners.reshape(-1, 3), faces).upright("+z"))
        page = open_page(device)
        page.route("**/display.glb", lambda route: route.fulfill(body=glb))
        page.goto(site.get("/api/v1/exhibits", has_model="true")["results"][0]["url"])
        if not unit:
            page.locator(".study").evaluate("desk => delete desk.dataset.metres")
        page.locator(".views a", has_text="3D").click()
        expect(page.locator(".stage[data-model][data-state=live]")).to_be_visible()
        return page

    return open_tube


def said(page, tool):
    return page.locator(f"[data-panel={tool}]").get_by_role("status")


def downloaded(page):
    with page.expect_download() as download:
        button(page, "Profile as SVG").press("Enter")
    return etree.parse(download.value.path()).getroot()


def brightness_of_halves(page):
    pixels = np.asarray(Image.open(io.BytesIO(page.locator("canvas").screenshot())).convert("L"))
    return [half.mean() for half in np.array_split(pixels, 2, axis=1)]


def test_a_model_is_cut_measured_and_lit_from_the_keyboard(open_tube, assert_accessible):
    page = open_tube("desktop")
    button(page, "Section").press("Enter")
    expect(said(page, "section")).to_have_text("Profile: 80 mm by 60 mm")
    page.get_by_role("radio", name="Front").press("ArrowLeft")
    expect(said(page, "section")).to_have_text("Profile: 80 mm by 80 mm")
    page.get_by_role("slider", name="Position").press("PageUp")
    svg = downloaded(page)
    assert svg.get("width") == svg.get("viewBox").split()[2] + "mm"
    rings = [
        np.array(ring.split(), float).reshape(-1, 2)
        for ring in svg.find(".//{*}path").get("d").split("M")[1:]
    ]
    assert sorted(np.ptp(ring[:, 0]) for ring in rings) == pytest.approx([60, 80], abs=0.02)
    assert svg.find("{*}rect").get("width") == "20"
    assert {"20 mm", "Section at 36 mm from the bottom"} <= set(svg.itertext())

    button(page, "Measure").press("Enter")
    page.keyboard.press("Enter")
    expect(said(page, "tape")).to_have_text("That point is not on the model.")
    # Across the bore: from above, the cross meets its wall first on either side.
    for key in ("ArrowLeft", "ArrowRight"):
        for wanted in ("Off the model", "On the model"):
            for _ in range(40):
                page.keyboard.press(key)
                if page.locator(".tape [role=status]").text_content() == wanted:
                    break
        page.keyboard.press("Enter")
    assert float(re.search(r"([\d.]+) mm", said(page, "tape").inner_text())[1]) == pytest.approx(60, abs=1)

    button(page, "Raking light").press("Enter")
    assert_accessible(page)
    button(page, "Section").press("Enter")
    button(page, "Reset the view").press("Enter")
    left, right = brightness_of_halves(page)
    page.get_by_role("slider", name="Direction").fill("60")
    then_left, then_right = brightness_of_halves(page)
    assert (left > right + 3, then_right > then_left + 3) == (True, True)


def test_without_a_unit_taps_and_sections_give_no_real_length(open_tube):
    # Rounding leaves a crack at a seam. This one lies just where the first section cuts.
    page = open_tube("phone", unit=False, crack=1e-6)
    button(page, "Measure").tap()
    canvas = page.locator("canvas")
    box = canvas.bounding_box()
    for across in (0.4, 0.6):
        canvas.tap(position={"x": box["width"] * across, "y": box["height"] * 0.6})
    expect(said(page, "tape")).to_have_text(re.compile(r"Distance: [\d.]+% of the longest side"))
    button(page, "Section").tap()
    expect(said(page, "section")).to_have_text(re.compile(r"Profile: 100% .* by 75% "))
    page.get_by_role("radio", name="Top").check()
    svg = downloaded(page)
    assert svg.find(".//{*}path").get("d").count("M") == 2  # closed rings, though they cross the crack
    assert (svg.get("width"), svg.find("{*}rect")) == (None, None)
    assert not re.search(r"\d [mc]?m\b", " ".join(svg.itertext()))
