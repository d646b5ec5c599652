import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import arrive, button, mark, results, until


@pytest.fixture(scope="module")
def modelled(site):
    return site.get("/api/v1/exhibits", has_model="true")["results"]


def test_a_photograph_zooms_through_iiif_and_a_model_opens_in_3d(page, modelled, assert_accessible):
    page.goto(modelled[0]["url"])
    assert_accessible(page)
    with page.expect_response("**/default.jpg") as tile:
        button(page, "Zoom in").click()
    assert tile.value.ok
    expect(page.locator(".stage[data-iiif][data-state=live] canvas")).to_be_visible()

    page.locator(".views a", has_text="3D").click()
    expect(page.locator(".stage[data-model][data-state=live]")).to_be_visible()
    assert_accessible(page)


def test_cite_gives_the_permanent_address(page, modelled, assert_accessible):
    page.goto(modelled[0]["url"])
    button(page, "Cite").click()
    assert_accessible(page)
    page.get_by_role("dialog").get_by_role("link", name="/accession/").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert page.url.endswith(modelled[0]["url"])


def test_compared_models_turn_together(page, modelled, assert_accessible):
    page.goto(f"/compare/{modelled[0]['id']}/{modelled[1]['id']}/")
    expect(page.locator(".stage[data-state=live]")).to_have_count(2)
    for _ in range(4):
        page.get_by_role("application").first.press("ArrowLeft")
    expect(page.locator(".viewpoint")).to_have_text(["Seen from the right"] * 2)
    assert_accessible(page)


def test_scale_bars_stay_true_when_zoomed_and_a_plate_is_in_real_millimetres(page, modelled):
    def pixels_per_millimetre():
        number, unit = page.locator("scale-bar:visible b").inner_text().split()
        length = float(number) * {"mm": 1, "cm": 10, "m": 1000}[unit]
        return page.locator("scale-bar:visible i").bounding_box()["width"] / length

    page.goto(modelled[0]["url"])
    expect(page.locator("scale-bar:visible b")).not_to_be_empty()
    before = pixels_per_millimetre()
    button(page, "Zoom in").click()
    until(page, lambda: pixels_per_millimetre() == pytest.approx(1.8 * before, rel=0.02))

    drawn = "all => all.map(svg => svg.getBoundingClientRect().width / svg.viewBox.baseVal.width)"
    page.goto(f"/compare/{modelled[0]['id']}/{modelled[1]['id']}/")
    button(page, "Enlarge all").press("Enter")
    scales = page.locator(".lineup svg").evaluate_all(drawn)
    assert scales == pytest.approx([pixels_per_millimetre()] * 2, rel=0.02)

    page.goto(f"{page.url}plate/?ratio=1:20")
    page.emulate_media(media="print")
    assert page.locator("figure > svg").evaluate_all(drawn) == pytest.approx([96 / 25.4 / 20] * 2, rel=0.01)


def test_browsing_and_comparing_need_no_script(open_page, device):
    page = open_page(device, java_script_enabled=False)
    page.goto("/")
    page.get_by_role("searchbox").fill("vase")
    page.keyboard.press("Enter")
    page.locator(".menu summary", has_text="Material").click()
    term = page.locator(".menu[open] a").last
    count = int(term.locator(".count").inner_text())
    term.click()
    expect(page.locator(".card")).to_have_count(count)

    page.get_by_role("link", name="Start again").click()
    everything = page.locator(".card").count()
    page.locator(".timeline a").first.click()
    expect(page.locator(".chip.on")).to_be_visible()
    assert 0 < page.locator(".card").count() < everything

    page.locator(".card a").first.click()
    expect(page.get_by_text("Accession number")).to_be_visible()
    page.get_by_role("link", name="Compare").click()
    page.locator(".card a").first.click()
    expect(page.get_by_role("heading", name="Side by side")).to_be_visible()


def test_the_other_pages_are_accessible_and_so_is_the_dark_theme(
    open_page, device, modelled, assert_accessible
):
    page = open_page(device, color_scheme="dark")
    arrive(page, f"/?exhibit={modelled[0]['accession']}")
    mark(page, 0)
    mark(page, 1, "Less")
    assert_accessible(page)
    button(page, "Fine-tune").click()
    assert_accessible(page)
    page.keyboard.press("Escape")
    button(page, "Share").click()
    shared = page.get_by_label("Link", exact=True).input_value()
    assert_accessible(page)
    for path in (shared, "/browse/?year_from=0", f"/compare/{modelled[0]['id']}/", "/nowhere/"):
        page.goto(path)
        assert_accessible(page)


def test_the_search_page_needs_under_100_kb_of_script(open_page):
    page, scripts = open_page(), []
    page.on(
        "response", lambda response: response.request.resource_type == "script" and scripts.append(response)
    )
    arrive(page)
    expect(results(page).first.locator("img")).to_have_attribute("srcset", re.compile(r"\d+w,"))
    assert 0 < sum(len(gzip.compress(script.body())) for script in scripts) < 100_000
