"""docs/first-collection.md, step by step on a fresh site. tests/manual/remake.py keeps the screenshots."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.registrar import PASSWORD, follow, press, shows, upload
from tests.browser.visitor import at_rest, button, mark, next_round, results, shown
from tests.running import ROOT, Site, wait_for


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path)
    with site.started("--sample"):
        wait_for(lambda: site.get("/api/v1/status")["exhibits"])
        yield site


@pytest.fixture
def page(open_page):
    return open_page(viewport={"width": 1280, "height": 720})


@pytest.fixture
def screenshot(page, tmp_path_factory):
    folder = tmp_path_factory.mktemp("screenshots")

    def screenshot(name, height=720):
        page.mouse.move(0, 0)
        page.wait_for_load_state("networkidle")
        page.screenshot(path=folder / f"{name}.png", clip={"x": 0, "y": 0, "width": 1280, "height": height})

    return screenshot


def set_up(page, site):
    page.goto(re.search(r"/admin/set-up/\S+", site.log.read_text())[0])
    page.get_by_label("Username").fill("registrar")
    page.get_by_label("Password:", exact=True).fill(PASSWORD)
    page.get_by_label("Password confirmation").fill(PASSWORD)
    press(page, "Create account")
    press(page, "Remove the sample")
    press(page, "Yes, remove the sample")
    shows(page, "The sample is gone.")
    follow(page, "Site and kiosk")
    page.get_by_label("Museum's name").fill("Town Museum")
    press(page, "Save")
    shows(page, "was changed successfully")


def import_the_sample(page, screenshot):
    upload(page, "sample.zip", (ROOT / "docs/sample.zip").read_bytes())
    expect(page.get_by_label("Valuation").locator(":checked")).to_have_text("Leave out")
    screenshot("columns")
    press(page, "Start the dry run")
    shows(page, "Dry run finished")
    screenshot("dry-run", 640)
    press(page, "Import 12 rows")


def publish(page, site, screenshot):
    follow(page, "See and publish the exhibits")
    site.settle()
    assert site.get("/api/v1/status")["exhibits"] == 0
    page.reload()
    page.locator("#action-toggle").check()
    screenshot("publish", 500)
    press(page, "Publish")
    shows(page, "Published 12 exhibits.")
    follow(page, "Dashboard")
    shows(page, "Up to date")


def search(page, screenshot):
    follow(page, "View the site")
    at_rest(page)
    page.get_by_label("Name it or describe it").fill("jade")
    expect(results(page).first).to_contain_text("Jade disc")
    page.get_by_role("combobox", name="Name it or describe it").clear()
    button(page, "Vase").click()
    expect(page.get_by_alt_text("The shape that we searched for")).to_be_visible()
    at_rest(page)
    screenshot("search")
    picked = mark(page, 0)
    next_round(page, 2)
    assert picked not in shown(page)


def decide_the_candidates(page, screenshot):
    page.goto("/admin/")
    follow(page, "Candidates")
    follow(page, "Material (2)")
    page.get_by_label("Term that Stonewear means").fill("Stoneware")
    screenshot("candidates", 500)
    press(page, "Map Stonewear")
    shows(page, "“Stonewear” now means “Stoneware”.")
    press(page, "Accept Ochre")
    follow(page, "Material (0)")


def delete_the_practice_exhibits(page):
    follow(page, "Exhibits")
    page.locator("#searchbar").fill("DEMO.")
    press(page, "Search")
    page.wait_for_url("**/?q=DEMO.")
    page.locator("#action-toggle").check()
    press(page, "Delete")
    press(page, "Yes, delete")
    shows(page, "Deleted 12 exhibits.")


def test_the_guide_leads_from_the_set_up_link_to_a_searchable_collection(site, page, screenshot):
    set_up(page, site)
    import_the_sample(page, screenshot)
    publish(page, site, screenshot)
    search(page, screenshot)
    decide_the_candidates(page, screenshot)
    delete_the_practice_exhibits(page)
