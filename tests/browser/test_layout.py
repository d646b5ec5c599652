"""Every visitors' page at every size: nothing overlaps, is cut off, scrolls sideways or is out of reach."""

from collections import defaultdict
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import arrive, at_rest, results
from tests.making import CIRCLE, picture

FAULTS = Path(__file__).with_name("layout.js").read_text()
# Width, height and the browser's font size, of which 16 is the usual.
EXTREMES = [(320, 568, 16), (320, 568, 32), (1366, 650, 24), (1080, 1920, 16)]
BETWEEN = [(390, 844, 24), (640, 360, 32), (768, 1024, 16), (915, 360, 16), (1280, 720, 32)]
USUAL = (1360, 860, 16)  # last, as the tour goes on in it
SCREENS = {"en": [*EXTREMES, *BETWEEN, USUAL], "zh-hans": [*EXTREMES, USUAL]}
# The rest of a long list would only take time.
SHORTEN_LISTS = """const sheet = new CSSStyleSheet();
    sheet.replaceSync(":is(.grid, .values ul, .facet ul) > :nth-child(n + 6), .grid-end { display: none }");
    document.adoptedStyleSheets = [sheet];"""
LONG_NAME = "The Royal Northumberland Museum of Archaeology, Decorative Arts and Natural History"
LONG_TITLE = "Vase of the Kunstgewerbemuseumsgesellschaft, with a procession of musicians and a later cover"


@pytest.fixture(scope="module")
def long_winded(site):
    """The site with long names, a wide logo and full menus. Gives the ids of a photograph and a model."""
    ids = site.run(f"""
import io
from django.core.files.base import ContentFile
from PIL import Image
Image.new("RGB", (640, 120)).save(logo := io.BytesIO(), "PNG")
profile = SiteProfile.current()
profile.name, profile.website = "{LONG_NAME}", "https://museum.example"
profile.logo.save("wide.png", ContentFile(logo.getvalue()))
text = "## Hours\\n\\n- Daily\\n- <https://museum.example/{"visiting" * 9}>\\n\\n    {LONG_NAME}"
for slug in ("about", "accessibility", "privacy", "terms"):
    menu = "header" if slug == "about" else "footer"
    SitePage.objects.create(slug=slug, title=slug.title(), text=text, menu=menu, status="published")
Partner.objects.create(name="Layout", key="layout")
models = Exhibit.objects.filter(assets__kind="mesh")
chosen = [Exhibit.objects.exclude(pk__in=models).first().pk, models.first().pk]
uses = dict(slug="all", published=True, opens_search=True)
shown = ExhibitSet.objects.create(name="{LONG_NAME}", introduction="{LONG_TITLE}", **uses)
for position, pk in enumerate(chosen, 1):
    shown.members.create(key=pk, exhibit_id=pk, position=position, caption="{LONG_TITLE}")
print(*chosen)
""").split()
    ((title,),) = site.sql(f"SELECT quote(title) FROM museum_exhibit WHERE id = {ids[0]}")
    site.sql(f"UPDATE museum_exhibit SET title = '{LONG_TITLE}' WHERE id = {ids[0]}")
    yield ids
    site.sql(f"UPDATE museum_exhibit SET title = {title} WHERE id = {ids[0]}")
    site.sql("UPDATE museum_siteprofile SET name = 'Vitrine', logo = '', website = ''")
    for table in ("sitepage", "member", "exhibitset"):
        site.sql(f"DELETE FROM museum_{table}")


def play_a_round(page):
    for position in range(3):
        results(page).nth(position).locator(".mark.relevant").click()
    page.locator("#next-round").click()
    expect(page.locator(".rounds")).to_be_visible()
    at_rest(page)


def sheets(page, outlet):
    openers = [
        *page.locator("search-summary [aria-haspopup=dialog]").all(),
        results(page).first.locator(".mount"),
    ]
    for opener in openers:
        opener.click()
        sheet = page.locator("dialog[open]")
        expect(sheet.locator(".facet, .slider, .share-link, .qr, .facts, .keepable").first).to_be_visible()
        if sheet.locator(".facet").count():
            sheet.locator(".facet summary").first.click()
        yield f"{outlet}, {sheet.evaluate('sheet => sheet.parentElement.localName')}"
        if not sheet.locator(".qr").count():  # closing that one wipes the kiosk
            page.keyboard.press("Escape")
        else:
            return


def tour(page, site, language, first, second):
    """Brings the page into each state in turn, and names it."""
    arrive(page, f"/?lang={language}")
    yield "search, opening"
    page.locator(".pad-tools [aria-expanded]").click()
    page.locator(".ways [type=search]").fill("vaze or bowl not jade before 1900")
    expect(page.locator(".understood")).to_be_visible()
    page.locator(".ways [type=search]").blur()
    at_rest(page)
    yield "search, words and colours"
    ((accession,),) = site.sql(f"SELECT accession FROM museum_exhibit WHERE id = {first}")
    arrive(page, f"/?lang={language}&exhibit={accession}")
    play_a_round(page)
    yield "search, example and second round"
    yield from sheets(page, "search")

    arrive(page, f"/?lang={language}&exhibit={accession}&crop=0.3,0.3,0.4,0.4")
    yield "search, detail"
    results(page).first.locator(".mount").click()
    page.locator("[data-boxing=begin]").first.click()
    expect(page.locator("dialog[open] .crop-frame")).to_be_visible()
    yield "search, boxing in a sheet"
    page.get_by_role("dialog").locator(".sheet-head button").click()
    upload = {"name": "wall.png", "mimeType": "image/png", "buffer": picture()}
    page.locator(".picker input").first.set_input_files(upload)
    expect(page.locator(".works")).to_be_visible()
    at_rest(page)
    yield "search, works in a photograph"

    arrive(page, f"/embed/layout/?lang={language}")
    play_a_round(page)
    yield "widget"

    page.clock.install()
    arrive(page, f"/kiosk/?lang={language}")
    yield "kiosk, opening"
    page.locator("button:has(.starter)").first.click()
    expect(page.locator(".segmented")).to_be_visible()
    at_rest(page)
    play_a_round(page)
    yield "kiosk, drawing and second round"
    yield from sheets(page, "kiosk")
    page.clock.fast_forward("10:00")
    expect(page.locator("#idle")).to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    yield "kiosk, idle"
    page.clock.resume()

    share = site.http.post("/api/v1/searches", json={"exhibit": accession, "sketch": CIRCLE}).json()["share"]
    region = {"exhibit": accession, "crop": [0.3, 0.3, 0.4, 0.4]}
    for path in (
        f"/shared/{site.http.post('/api/v1/searches', json=region).json()['share']}/?",
        f"/exhibits/{first}/?",
        f"/compare/{first}/?",
        f"/compare/{first}/{second}/?",
        f"/compare/{first}/{second}/plate/?",
        f"/shared/{share}/?",
        "/pages/about/?",
        "/exhibitions/?",
        "/exhibitions/all/?",
        "/exhibitions/all/checklist/?",
        f"/list/?items={first},{second},0&",
        "/nowhere/?",
        "/embed/unknown/?",
        "/browse/?view=list&text=vase&year_from=-5000&",
        "/browse/material/?",
        "/browse/?",
    ):
        page.goto(f"{path}lang={language}")
        yield path
    page.locator(".menu summary").first.click()
    yield "browse, menu"

    page.goto(f"/exhibits/{second}/?lang={language}")
    page.locator(".views a", has_text="3D").click()
    # Drawing it again at each size would take a minute without a graphics card.
    page.locator("[data-model] canvas").evaluate("canvas => canvas.remove()")
    for tool in page.locator("[data-tool]").all():
        tool.click()
    yield "exhibit, a model's tools"


def faults_on(screen, session):
    width, height, font = screen
    session.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    # Far quicker than resizing the window, which would have to be painted.
    metrics = {"deviceScaleFactor": 1, "mobile": False, "dontSetVisibleSize": True}
    session.send("Emulation.setDeviceMetricsOverride", {"width": width, "height": height, **metrics})
    report = session.send("Runtime.evaluate", {"expression": FAULTS, "returnByValue": True})["result"][
        "value"
    ]
    assert (report["width"], report["height"]) == (width, height)
    assert report["font"] >= font  # a kiosk enlarges it
    return report["faults"]


@pytest.mark.parametrize("language", SCREENS)
def test_every_page_can_be_read_and_used_on_every_screen(open_page, site, long_winded, recognising, language):
    page, found = open_page(), defaultdict(list)
    page.add_init_script(SHORTEN_LISTS)
    session = page.context.new_cdp_session(page)
    for state in tour(page, site, language, *long_winded):
        page.evaluate("document.fonts.ready")
        for screen in SCREENS[language]:
            for fault in faults_on(screen, session):
                found[f"{state}: {fault}"].append("{}x{}@{}".format(*screen))
    assert not found, "\n".join(f"{fault} at {' '.join(screens)}" for fault, screens in found.items())


def test_each_kind_of_fault_is_noticed(browser):
    page = browser.new_page()
    page.set_content("""<!doctype html><body class="page">
        <p class="over" style="margin-bottom: -2.1em">One</p><p class="under">Two</p>
        <p class="cut" style="width: 2em; overflow: hidden; white-space: nowrap">Cut off here</p>
        <p class="thin" style="width: 2em; overflow-wrap: anywhere">Archaeology</p>
        <p class="wide" style="width: 200vw">Wide</p>
        <button class="tight" style="width: 30px; height: 30px; white-space: nowrap">Spilling out</button>
        <p><input class="field" style="width: 0"></p>
        <button class="low" style="position: fixed; top: 100vh; height: 30px">Low</button>""")
    assert set(faults_on((400, 600, 16), page.context.new_cdp_session(page))) == {
        "p.under overlaps p.over",
        "p.cut is cut off by p.cut",
        "p.thin is squeezed",
        "the page scrolls sideways",
        "button.tight spills out of its control",
        "input.field is too small",
        "input.field is too narrow",
        "button.low cannot be reached",
    }
    page.close()
