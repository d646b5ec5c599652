"""The visitor's own list, which only the browser keeps."""

from playwright.sync_api import expect

from tests.browser.visitor import arrive, at_rest, button, results, shown

DENY_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError"); } })"""


def count(page):
    return page.locator("#my-list .count")


def test_a_list_outlives_its_search_follows_another_tab_and_is_shared(open_page, withdraw, assert_accessible):
    page = open_page()
    own = page.context.new_page()
    own.goto("/list/")
    expect(own.get_by_text("The list is empty")).to_be_visible()
    arrive(page)
    kept = shown(page)[:3]
    results(page).first.locator(".keep").press("Enter")
    for position in (1, 2):
        results(page).nth(position).locator(".mark.relevant").click()
    button(page, "Keep").click()
    button(page, "Add to my list").first.click()
    page.keyboard.press("Escape")
    expect(own.locator(".card")).to_have_count(3)
    assert_accessible(own)

    own.locator(".keep").first.click()
    expect(results(page).first.locator(".keep")).to_have_attribute("aria-pressed", "false")
    button(own, "Undo").click()
    expect(count(page)).to_have_text("3")
    expect(own.locator(".card")).to_have_count(3)

    withdraw(kept[2])
    friend = open_page()
    friend.goto(own.locator("#cite a").get_attribute("href"))
    expect(friend.get_by_text("no longer on show")).to_be_visible()
    button(friend, "Add to my list").click()
    expect(count(friend)).to_have_text("2")
    friend.get_by_role("link", name="More like all of these").click()
    at_rest(friend)
    expect(friend.locator(".pick")).to_have_count(2)
    assert set(shown(friend)).isdisjoint(kept)
    assert page.context.cookies() == friend.context.cookies() == []

    arrive(page, "/kiosk/")
    expect(page.locator(".keep, #my-list")).to_have_count(0)


def test_a_double_click_takes_off_one_and_undo_stays_in_view_for_each_removal(open_page):
    page = open_page("phone")
    page.goto("/browse/")
    for place in range(9):
        page.locator(".keep").nth(place).click()
    page.goto("/list/")
    cards, undo = page.locator(".card"), button(page, "Undo")
    expect(cards).to_have_count(9)
    order = page.locator(".card-title").all_text_contents()
    page.locator(".keep").first.click()
    expect(cards).to_have_count(8)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert count(page).inner_text() == "8"
    page.locator(".keep").last.click()
    expect(cards).to_have_count(7)
    expect(undo).to_be_in_viewport(ratio=1)

    button(page, "Empty the list").click()
    other = page.context.new_page()
    other.goto("/browse/")
    other.locator(".keep").nth(9).click()
    for total in (1, 8, 9):
        expect(cards).to_have_count(total)
        undo.press("Enter")
    expect(cards).to_have_count(10)
    expect(undo).to_be_hidden()
    assert page.locator(".card-title").all_text_contents()[:9] == order


def test_without_storage_the_list_lasts_as_long_as_the_tab(open_page):
    page = open_page()
    page.add_init_script(DENY_STORAGE)
    page.goto("/browse/")
    page.locator(".keep").first.click()
    expect(page.locator("#list-notice")).to_contain_text("will forget")
    page.locator(".card-link").nth(1).click()
    button(page, "Keep in my list").click()
    page.locator("#my-list").click()
    expect(page.locator(".card")).to_have_count(2)
    expect(page.locator("#list-fleeting")).to_be_visible()
