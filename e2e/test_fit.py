"""Every control can be reached and read, however small the screen or large the letters."""

from playwright.sync_api import expect

from alaska_tools.site.sources import WEB, read_tree
from alaska_tools.site.words import read_languages

from .games import STUCK, link
from .screens import choose, command, covers, misfits, open_menu, overprints, screens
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


def longest_language():
    languages = read_languages(read_tree(WEB))
    return max(languages, key=lambda tag: len(str(languages[tag])))


def test_larger_text_makes_cards_larger_and_prints_over_nothing(new_context, site_url):
    context = new_context(viewport={"width": 1180, "height": 820}, reduced_motion="reduce")
    query = f"{link('alaska', 2)}&lang={longest_language()}"
    page, found = Table.open(context, site_url + query).page, []
    card = page.locator("#board [data-card=KH]")

    def resize(width, height):
        page.set_viewport_size({"width": width, "height": height})

    plain = card.bounding_box()
    choose(page, "settings")
    page.locator("#setting-largeText").check()
    page.keyboard.press("Escape")
    assert misfits(page) == []
    assert all(card.bounding_box()[side] > 1.05 * plain[side] for side in ("width", "height"))
    expect(page.locator("#bar select")).to_be_visible()

    page.locator("[data-card='9D']").press("Enter")
    expect(command(page, "undo")).to_have_attribute("aria-disabled", "false")
    resize(568, 320)
    for screen in screens(page):
        if screen == "found card":
            assert not covers(page.locator("dialog"), page.locator("#board [data-card=AC]"))
        if screen == "puzzle":
            expect(page.locator("#exercise .buttons")).to_be_in_viewport(ratio=1)
        if screen == "win":
            expect(page.locator(".win .stars")).to_be_in_viewport(ratio=1)
        for size in [(320, 568), (360, 640), (568, 320)]:
            resize(*size)
            found += [(screen, size, fault) for fault in overprints(page) + misfits(page)]
    assert found == [], "\n".join(map(str, found))

    # A lost game gives Review the most to say.
    resize(360, 640)
    Table(page).at_rest().goto(f"{site_url}{query}#moves={','.join(STUCK)}")
    page.locator("#replay .buttons button:visible").first.click()
    expect(page.locator("#replay .findings .bad")).to_be_visible()
    assert overprints(page) == []
    assert min(each.bounding_box()["height"] for each in page.locator("[data-card]").all()) >= 16


# What is painted on top at the middle of each of an element's edges, if that is something else.
_ON_TOP = """(element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const points = [[left + 3, y], [right - 3, y], [x, top + 3], [x, bottom - 3]];
  return points.map(([x, y]) => document.elementFromPoint(x, y))
    .filter((found) => !element.contains(found)).map((found) => found?.outerHTML.slice(0, 60));
}"""
# The lines of the score that are cut off, or are not there.
_CUT_LINES = """(wanted) => {
  const frame = document.querySelector("#score").getBoundingClientRect();
  return wanted.filter((selector) => {
    const line = document.querySelector(`#score ${selector}`);
    const { top, bottom, height } = line.getBoundingClientRect();
    const inside = top >= frame.top - 1 && bottom <= frame.bottom + 1;
    return !height || !inside || line.scrollWidth > line.clientWidth + 1;
  });
}"""


def test_the_bar_and_the_score_fit_across_the_range_of_sizes(new_context, site_url):
    context = new_context(viewport={"width": 667, "height": 375}, reduced_motion="reduce")
    table = Table.open(context, site_url + "?game=alaska&daily=2026-03-01")
    table.set("Always show if I can still win", True)
    expect(table.page.locator("#score")).to_contain_text("Winnable")
    on_its_side = [(width, height) for width in (568, 844) for height in range(200, 540, 17)]
    wider = [(width, height) for width in range(320, 1300, 70) for height in (640, 1180)]
    found = []
    for width, height in (*on_its_side, *wider):
        table.page.set_viewport_size({"width": width, "height": height})
        found += [(width, height, misfit) for misfit in misfits(table.page)]
        if height >= 300:
            named = [] if table.number.is_visible() else [".title"]
            cut = table.page.evaluate(_CUT_LINES, [*named, ".tally", ".verdict", ".kind"])
            found += [(width, height, line) for line in cut]
    assert found == []


def test_a_message_is_on_top_takes_its_own_press_and_keeps_off_the_cards(new_context, site_url):
    context = new_context(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    table = Table.open(context, site_url + "?lesson=groups")
    message = table.page.locator("#tip .message")
    for width, height in [(390, 844), (820, 1180), (844, 390)]:
        table.page.set_viewport_size({"width": width, "height": height})
        assert misfits(table.page) == []
        table.drag("QS-6")
        expect(message).to_contain_text("same suit")
        assert message.evaluate(_ON_TOP) == []
        message.click()
        expect(message).to_be_hidden()

    table.page.set_viewport_size({"width": 1280, "height": 600})
    table.at_rest().goto(site_url + link("alaska", 17))
    table.ready().press("Hide this message")
    table.card("3C").click()
    expect(message).to_contain_text("No move yet")
    cards = table.page.locator("#board [role=group] button").all()
    assert not any(covers(message, card) for card in cards)
    message.click()
    expect(message).to_be_hidden()
    table.expect_moves(0)
