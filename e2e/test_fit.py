"""Every control can be reached and read, however small the screen or large the letters."""

from playwright.sync_api import expect

from .games import link
from .screens import misfits, open_menu, screens
from .table import Table

# A small phone on its side, 400% zoom on a laptop, and the least that is promised.
# test_languages.py has the same phone upright.
SIZES = [(568, 320), (320, 200), (190, 190)]


def test_every_screen_fits_every_size_and_font(new_context, site_url):
    context = new_context(viewport={"width": 360, "height": 640}, reduced_motion="reduce")
    table = Table.open(context, site_url + link("alaska", 2))
    page, found = table.page, []
    browser = context.new_cdp_session(page)

    def resize(width, height, font=16):
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        page.set_viewport_size({"width": width, "height": height})

    resize(1100, 700)
    expect(table.number).to_be_visible()
    assert misfits(page) == []
    resize(360, 640)
    expect(table.number).to_be_hidden()
    undo, new_deal = table.button("Undo").bounding_box(), table.button("New deal").bounding_box()
    assert undo["y"] + undo["height"] == 640
    assert undo["x"] - new_deal["x"] > 180
    open_menu(page)
    assert page.locator(".body").evaluate("(body) => body.scrollHeight <= body.clientHeight")
    page.keyboard.press("Escape")

    table.drag("QH-2")
    table.expect_moves(1)
    for screen in screens(page):
        for size in [*SIZES, (360, 640, 24)]:
            resize(*size)
            found += [(screen, size, misfit) for misfit in misfits(page)]
        assert page.evaluate("getComputedStyle(document.body).fontSize") == "24px"
        resize(360, 640)
    assert found == [], "\n".join(map(str, found))


def test_a_phone_that_starts_on_its_side_makes_room_for_the_score(new_context, site_url):
    context = new_context(viewport={"width": 667, "height": 375}, reduced_motion="reduce")
    table = Table.open(context, site_url + link("alaska", 2))
    table.expect_moves(0)
    expect(table.button("Menu")).to_be_in_viewport(ratio=1)
    assert misfits(table.page) == []
