"""A registrar's afternoon, from an export to a searchable museum. Each screen is checked light and dark."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

from tests.browser.registrar import PASSWORD, follow, press, shows, upload
from tests.making import BLUE, GREEN, picture
from tests.museum.importing.helpers import zipped

ROWS = [
    ["Object Number", "Object Name", "Title", "Medium", "Object Date", "Shelf", "Valuation"],
    *([f"R.{n}", "Quoit", f"Café quoit {n}", "Argent", "ca. 1550–70", "Room 4", "£90"] for n in range(1, 7)),
    ["R.10", "", "Café ring", "", "Meiji 12", "", ""],
    ["", "", "No number", "", "", "", ""],
]


@pytest.fixture
def page(site, open_page):
    site.run(f"User.objects.create_superuser('registrar', password={PASSWORD!r})")
    page = open_page()
    page.goto("/admin/")
    page.get_by_label("Username").fill("registrar")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Log in")
    yield page
    site.run(
        "User.objects.filter(username='registrar').delete(); Exhibit.objects.exclude(is_sample=True).delete()"
    )
    site.settle()


@pytest.fixture
def inspect(page, assert_accessible):
    def inspect():
        page.wait_for_load_state()
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            page.evaluate("Promise.allSettled(document.getAnimations().map((fade) => fade.finished))")
            assert_accessible(page)

    return inspect


def as_csv(rows, encoding):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode(encoding)


def bring_in(page, inspect):
    photographs = {f"R.{n}.png": picture("disc", GREEN, 34 + 2 * n) for n in (1, 2, 3, 4, 5, 6, 10)}
    stray = {"R.100.png": picture("bar", BLUE)}
    upload(page, "export.zip", zipped({"objects.csv": as_csv(ROWS, "cp1252"), **photographs, **stray}))
    expect(page.get_by_label("Medium")).to_have_value("wording:material")
    expect(page.get_by_label("Valuation")).to_have_value("")
    page.get_by_label("Shelf").select_option(label="Gallery location")
    inspect()
    press(page, "Start the dry run")
    shows(page, "The accession number is empty")
    inspect()
    follow(page, "Files with no row (1)")
    shows(page, "R.100.png")
    press(page, "Import 7 rows")
    follow(page, "See and publish the exhibits")
    page.locator("#action-toggle").check()
    inspect()
    press(page, "Publish")
    shows(page, "Published 7 exhibits.")


def settle_the_words(page, inspect):
    page.goto("/admin/vocabularies/candidates/?vocabulary=material")
    inspect()
    page.get_by_label("Term that Argent means").fill("Silver")
    press(page, "Map Argent")
    shows(page, "“Argent” now means “Silver”.")
    page.goto("/admin/vocabularies/candidates/?vocabulary=object_type")
    press(page, "Accept Quoit")
    follow(page, "Tree")
    expect(page.get_by_label("6 exhibits: Quoit")).to_be_visible()
    inspect()


def annotate(page, inspect):
    follow(page, "Suggested terms")
    inspect()
    page.locator(".proposal", has_text="Quoit").get_by_role("button", name="Accept").click()
    shows(page, "Accepted")
    follow(page, "Workbench")
    expect(page.locator("#tiles")).to_have_attribute("aria-busy", "false")
    page.get_by_label("Words").fill("café")
    press(page, "Search")
    # The opening page is random, and may begin with a match too.
    expect(page.locator("#tiles")).to_have_attribute("aria-busy", "false")
    expect(page.locator(".tile a").first).to_contain_text("Café")
    press(page, "Select R.1")
    press(page, "Find more like the selected")
    expect(page.locator(".gathered .tile")).to_have_count(1)
    press(page, "Select R.2")
    page.locator("#annotate .select2").click()
    page.locator(".select2-search__field").fill("珊瑚")
    page.get_by_role("option", name="Coral · material").click()
    inspect()
    press(page, "Apply to selected")
    shows(page, "Applied “Coral” to 2 of the 2 selected.")


def correct_a_mask(page, inspect):
    page.goto("/admin/museum/exhibit/?q=R.10")
    follow(page, "R.10")
    inspect()
    follow(page, "Correct the mask")
    page.locator("canvas").click()
    inspect()
    press(page, "Save mask")
    shows(page, "(corrected)")
    follow(page, "History")
    shows(page, "Mask of R.10.png")
    inspect()


def test_an_export_becomes_a_published_and_annotated_collection(site, page, inspect):
    bring_in(page, inspect)
    settle_the_words(page, inspect)
    site.settle()
    annotate(page, inspect)
    correct_a_mask(page, inspect)
    found = site.get("/api/v1/exhibits", text="cafe silver coral")["results"]
    assert {each["accession"] for each in found} == {"R.1", "R.2"}
    for screen in ("Dashboard", "Import", "Reports", "Probable duplicates", "SKOS"):
        follow(page, screen)
        inspect()


def test_the_mets_export_and_the_relics_are_imported_and_undone(page, datasets):
    upload(
        page, "met.csv", (datasets / "exports/met/MetSculptures_spreadsheet_macroman_cr_500.csv").read_bytes()
    )
    shows(page, "Read as MacRoman text")
    press(page, "Start the dry run")
    press(page, "Import 500 rows")
    page.get_by_text("Undo this import").click()
    press(page, "Undo it")
    shows(page, "has been taken back")

    relics = datasets / "relics"
    with (relics / "catalogue.csv").open(encoding="utf-8") as file:
        rows = list(csv.reader(file))[::400]
    photographs = {name: (relics / name).read_bytes() for row in rows[1:] for name in row[-1].split("|")}
    upload(page, "relics.zip", zipped({"catalogue.csv": as_csv(rows, "utf-8"), **photographs}))
    press(page, "Start the dry run")
    press(page, "Import 4 rows")
    follow(page, "See and publish the exhibits")
    expect(page.locator(".paginator")).to_have_text(re.compile("4 exhibits"))


def test_a_form_keeps_its_edits_through_a_link_and_a_clash(site, page, inspect):
    pk = site.run("""
from tests.making import exhibit, picture
print(exhibit("E.1", title="Vase", image=picture(), status="draft").pk)""")
    site.settle()
    page.goto(f"/admin/museum/exhibit/{pk}/change/")
    page.get_by_label("Title").fill("Jar")
    with page.context.expect_page() as opened:
        follow(page, "Correct the mask")
    expect(opened.value.get_by_role("button", name="Save mask")).to_be_visible()
    site.sql(f"UPDATE museum_exhibit SET title = 'Urn' WHERE id = {pk}")
    press(page, "Save")
    expect(page.locator(".conflict del")).to_have_text("Urn")
    inspect()
    press(page, "Save")
    shows(page, "was changed successfully")
    follow(page, "History")
    follow(page, "Undo")
    inspect()
    press(page, "Undo it")
    shows(page, "Undid this change.")
    assert site.sql(f"SELECT title FROM museum_exhibit WHERE id = {pk}") == [("Urn",)]


def test_a_form_keeps_its_edits_through_a_logout_and_a_deletion(site, page):
    pk = site.run("from tests.making import exhibit_set; print(exhibit_set('Loan').pk)")
    page.goto(f"/admin/museum/exhibitset/{pk}/change/")
    page.get_by_label("Staff notes").fill("Typed overnight")
    other = page.context.new_page()
    other.goto(f"/admin/museum/exhibitset/{pk}/delete/")
    press(other, "Yes, I’m sure")
    shows(other, "was deleted")
    press(page, "Save and continue editing")
    shows(page, "Somebody has deleted this")
    for step in ("History", "Undo"):
        follow(other, step)
    press(other, "Undo it")
    press(other, "Log out")
    other.wait_for_url("**/logout/")

    press(page, "Save and continue editing")
    with page.expect_popup() as opened:
        follow(page, "Log in in a new tab")
    opened.value.get_by_label("Username").fill("registrar")
    opened.value.get_by_label("Password").fill(PASSWORD)
    press(opened.value, "Log in")
    shows(opened.value, "Log out")
    press(page, "Save and continue editing")
    shows(page, "You may edit it again")
    assert site.sql(f"SELECT notes FROM museum_exhibitset WHERE id = {pk}") == [("Typed overnight",)]
    site.sql(f"DELETE FROM museum_exhibitset WHERE id = {pk}")


def test_going_back_to_a_form_does_not_republish_its_exhibit(site, page):
    pk = site.run("print(Exhibit.objects.create(accession='E.2', status='published').pk)")
    page.goto(f"/admin/museum/exhibit/{pk}/change/")
    follow(page, "History")
    site.sql(f"UPDATE museum_exhibit SET status = 'draft' WHERE id = {pk}")
    page.go_back()
    page.get_by_label("Maker:").fill("Ann")
    press(page, "Save")
    shows(page, "was changed successfully")
    assert site.sql(f"SELECT maker, status FROM museum_exhibit WHERE id = {pk}") == [("Ann", "draft")]


def test_deciding_a_candidate_keeps_the_place_in_the_list(site, page):
    site.run("""
words = Vocabulary.objects.create(slug="words", name="Words")
for n in range(10, 55):
    words.terms.create(name=f"Word {n}", status="candidate")""")
    page.goto("/admin/vocabularies/candidates/?vocabulary=words")
    chosen = page.get_by_role("button", name="Ignore Word 35")
    chosen.evaluate("(button) => button.scrollIntoView({block: 'center'})")
    place = chosen.bounding_box()["y"]
    chosen.click()
    following = page.get_by_role("button", name="Ignore Word 36")
    expect(following).to_be_focused()
    assert abs(following.bounding_box()["y"] - place) < 2
    expect(page.get_by_text("“Word 35” is ignored.")).to_be_in_viewport()
    site.run("Vocabulary.objects.filter(slug='words').delete()")
