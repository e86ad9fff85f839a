"""The table does what the hand meant, and loses no input. tests/js/ has its geometry."""

import re

import pytest
from playwright.sync_api import expect

from alaska_core.deal import deal

from .games import after, link
from .table import DESKTOP, PHONE, Table, centre, winning_line

STILL_PHONE = PHONE | {"reduced_motion": "reduce"}
# Alaska 37: these pile 27 cards in column 7.
TALL = ["2C-7", "JD-6", "JH-4", "6C-3", "5H-7", "9S-7", "TS-7", "8D-7"]

# For each card, how many pixels of its strip are wholly in the ink of a red and of a black suit.
_INKS = """async (canvas) => {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const frame = canvas.getBoundingClientRect();
  const ratio = canvas.width / frame.width;
  const inks = [...document.querySelectorAll("#board [data-card]")].map((button) => {
    const { x, y, width } = button.getBoundingClientRect();
    const strip = [x - frame.x + 2, y - frame.y + 2, width - 4, 21].map((n) => n * ratio);
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(...strip).data.buffer);
    const near = (a, b) => [0, 8, 16].every((n) => Math.abs((a >> n & 255) - (b >> n & 255)) < 9);
    const count = (ink) => pixels.filter((pixel) => near(pixel, ink)).length;
    return [button.dataset.card, [count(0x2618b8), count(0x1f1917)]];
  });
  return { ratio, cards: Object.fromEntries(inks) };
}"""

# As Chromium does it for a screen reader: all at the element, and at its centre.
_ACTIVATE = """(button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  const at = { bubbles: true, clientX: x + width / 2, clientY: y + height / 2, pointerId: 99 };
  for (const type of ["pointerdown", "pointerup", "click"]) {
    button.dispatchEvent(new PointerEvent(type, { ...at, pointerType: "mouse" }));
  }
}"""


def canvas(table):
    return table.page.locator("#board canvas").first


def painted(table):
    """The cards whose index shows in their own ink, and in no other."""
    cards = canvas(table).evaluate(_INKS)["cards"]
    return [
        card
        for card, (red, black) in cards.items()
        if (red > 0, black > 0) == (card[1] in "DH", card[1] in "CS")
    ]


def picture(table):
    table.page.evaluate("new Promise((r) => requestAnimationFrame(() => setTimeout(r)))")
    return canvas(table).evaluate("(canvas) => canvas.toDataURL()")


class Fingers:
    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._down = {}

    def put(self, finger, point):
        kind = "touchMove" if finger in self._down else "touchStart"
        self._down[finger] = {"id": finger, "x": point[0], "y": point[1]}
        self._send(kind, self._down.values())

    def lift(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def _send(self, kind, points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [*points]})


def test_the_mouse_plays_no_move_that_was_not_meant(new_context, site_url):
    table = Table.open(new_context(**DESKTOP), site_url + link("alaska", 2))
    mouse, start = table.page.mouse, deal("alaska", 2)
    box = table.card("7D").bounding_box()
    mouse.click(box["x"] + 20, box["y"] + box["height"] + 20)
    box = table.card("7C").bounding_box()
    mouse.click(box["x"] + 20, box["y"] + 8)
    table.expect_message("The 7 of clubs goes on")

    x, y = centre(table.card("9D"))
    first = table.card("8D").bounding_box()
    table.drag_between((x, y), (first["x"] + 1.5 * first["width"] - 2, y))
    table.expect_message("same suit")
    table.expect_position(start)

    # The Queen fits column 2, but not from the bar above it or from the trees below.
    x, _ = centre(table.card("KH"))
    table.drag_between(centre(table.card("QH")), (x, 50))
    table.drag_between(centre(table.card("QH")), (x, 795))
    table.card("QH").click()
    mouse.click(x, 700)
    expect(table.page.locator("#announcer")).to_have_text("Selection cleared.")
    table.card("9D").press("Space")
    table.card("KH").click()
    table.expect_message("same suit")
    table.card("QH").click()
    table.card("7D").click()  # it has a move of its own
    table.expect_message("same suit")
    expect(table.page.locator("#announcer")).not_to_contain_text("selected")
    table.expect_position(start)

    table.play(start, ["AS-F"])
    table.drag_between(centre(table.target("AS-F")), centre(table.card("7D")))
    table.expect_message("Ace of spades stays on its foundation. Only Undo")

    table.menu("Review")
    table.button("Play from here").wait_for()
    table.page.keyboard.press("ArrowLeft")
    table.expect_position(start)
    table.play(start, ["9D-1"])
    table.page.keyboard.press("ArrowLeft")
    table.expect_position(start)


def test_a_resting_thumb_stops_no_tap_or_drag(new_context, site_url):
    table = Table.open(new_context(**STILL_PHONE), site_url + link("alaska", 2))
    fingers = Fingers(table.page)

    def tap(move):
        fingers.put(2, centre(table.card(move[:2])))
        fingers.lift(2)

    def drag(move):
        for point in (centre(table.card(move[:2])), (200, 500), centre(table.target(move))):
            fingers.put(2, point)
        fingers.lift(2)

    fingers.put(1, (20, 600))
    position = table.play(deal("alaska", 2), ["QH-2"], drag)
    position = table.play(position, ["9D-1"], tap)
    fingers.lift(1)
    fingers.put(1, centre(table.card("9H")))  # it could move, to column 1
    table.play(position, ["4S-5"], tap)
    fingers.put(2, centre(table.button("Undo")))
    fingers.lift(2)
    table.expect_position(after("alaska", 2, ["QH-2", "9D-1"]))
    fingers.lift(1)
    table.play(after("alaska", 2, ["QH-2", "9D-1"]), ["4S-5"], drag)


def test_undo_takes_a_tap_straight_after_a_flick(new_context, site_url):
    table = Table.open(new_context(**STILL_PHONE), site_url + link("alaska", 2))
    page = table.page
    undo = centre(table.button("Undo"))
    (x0, y0), (x1, y1) = centre(table.card("9D")), centre(table.card("8D"))
    session = page.context.new_cdp_session(page)
    # The events carry their own times, so the flick is as fast on a busy machine.
    began = page.evaluate("Date.now()") / 1000

    def touch(kind, ms, *points):
        at = [{"x": x, "y": y} for x, y in points]
        event = {"type": kind, "touchPoints": at, "timestamp": began + ms / 1000}
        session.send("Input.dispatchTouchEvent", event)

    touch("touchStart", 0, (x0, y0))
    for step in range(1, 7):
        touch("touchMove", 8 * step, (x0 + (x1 - x0) * step / 6, y0 + (y1 - y0) * step / 6))
    touch("touchEnd", 50)
    table.expect_moves(1)
    touch("touchStart", 450, undo)
    touch("touchEnd", 500)
    table.expect_position(deal("alaska", 2))


def test_the_focus_stays_on_the_table_when_a_card_goes_home(new_context, site_url):
    table = Table.open(new_context(**DESKTOP), site_url + link("alaska", 4))
    position = table.play(deal("alaska", 4), ["TC-4"])
    column = (
        table.page.get_by_role("group").filter(has=table.card("AS")).get_attribute("aria-label")
    )
    table.card("AS").focus()
    table.page.keyboard.press("f")
    table.expect_position(position.after("AS-F"))
    # Only in an application does NVDA pass the arrows and the letters on.
    piles = table.page.get_by_role("application", name="Card table")
    expect(piles.get_by_role("group", name=column).get_by_role("button")).to_be_focused()


def test_a_squeezed_column_spreads_for_a_finger_and_not_for_a_screen_reader(new_context, site_url):
    table = Table.open(new_context(**STILL_PHONE), site_url + link("alaska", 37))
    page = table.page
    position = table.play(deal("alaska", 37), TALL)
    page.set_viewport_size({"width": 667, "height": 375})
    thin, readable = re.compile(r"^(\d|1[0-4])px"), re.compile(r"^[2-9]\dpx")
    expect(table.card("7C")).to_have_css("height", thin)

    table.card("7C").evaluate(_ACTIVATE)
    table.expect_position(position.after("7C-2"))
    table.press("Undo")
    table.expect_position(position)

    table.card("7C").tap()
    expect(table.card("7C")).to_have_css("height", readable)
    expect(page.locator("#board")).to_contain_text("Column 7 is spread out")
    table.card("7H").evaluate(_ACTIVATE)
    table.expect_message("The 7 of hearts goes on")
    x, y = centre(table.card("7C"))
    table.drag_between((x, y), (x + 12, y + 12))  # a shaky tap
    expect(table.card("7C")).to_have_css("height", readable)
    table.expect_position(position)
    page.keyboard.press("Escape")
    expect(table.card("7C")).to_have_css("height", thin)
    table.play(position, ["7C-2"], table.swipe)


@pytest.mark.parametrize("ratio", [1.5, 3])
def test_each_index_is_sharp_under_its_button_and_no_mark_hides_it(new_context, site_url, ratio):
    context = new_context(**STILL_PHONE, device_scale_factor=ratio)
    table = Table.open(context, site_url + link("alaska", 2))
    table.press("Hide this message")
    plain, before = canvas(table).evaluate(_INKS), picture(table)
    assert plain["ratio"] == pytest.approx(ratio, abs=0.001)
    assert len(painted(table)) == 31

    table.press("Hint")
    table.expect_message("→")
    assert picture(table) != before
    for card, inks in canvas(table).evaluate(_INKS)["cards"].items():
        assert max(inks) >= max(plain["cards"][card]), card


def test_the_cards_come_back_when_the_graphics_process_restarts(
    playwright, chromium_path, site_url
):
    flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--ignore-gpu-blocklist"]
    with playwright.chromium.launch(
        executable_path=chromium_path, args=[*flags, "--enable-gpu"]
    ) as browser:
        context = browser.new_context(
            **STILL_PHONE, device_scale_factor=1.5, service_workers="block"
        )
        table = Table.open(context, site_url + link("alaska", 2))
        table.press("Hide this message")  # its rings are edged in black, like a suit
        canvas(table).evaluate(
            "(c) => c.addEventListener('contextrestored', () => c.classList.add('restored'))"
        )
        # Reading a canvas may move it off the graphics process, so that waits until afterwards.
        table.page.screenshot()
        browser.new_browser_cdp_session().send("Browser.crashGpuProcess")
        expect(canvas(table)).to_have_class("restored")
        assert any(len(painted(table)) == 31 for _ in range(50))


def test_the_map_shows_where_each_card_is_and_lights_it(new_context, site_url):
    table = Table.open(new_context(**STILL_PHONE), site_url + link("alaska", 2))
    table.play(deal("alaska", 2), ["AS-F"])
    before = picture(table)
    dialog = table.open_dialog("Find a card")
    expect(dialog.get_by_role("row")).to_have_count(4)
    for place, count in (("home", 1), ("face down", 21), (r"column \d", 30)):
        expect(dialog.get_by_role("button", name=re.compile(f", {place}$"))).to_have_count(count)

    table.button("9 of hearts, column 7").tap()
    expect(dialog).to_contain_text("9 of hearts is in column 7, under 2 cards")
    assert picture(table) != before
    table.page.set_viewport_size({"width": 320, "height": 568})
    card = table.page.locator("#board [data-card=JH]")
    expect(card).to_have_css("width", re.compile(r"^4\dpx"))
    assert centre(card)[1] < dialog.bounding_box()["y"]

    for key in ("ArrowDown", "Home", "Enter"):
        table.page.keyboard.press(key)
    expect(dialog).to_contain_text("Ace of spades is on its foundation")


def test_each_felt_back_and_face_changes_the_table_and_is_remembered(new_context, site_url):
    table = Table.open(new_context(**STILL_PHONE), site_url + link("alaska", 2))
    page = table.page
    table.press("Hide this message")
    dialog = table.open_dialog("Settings")

    def colour():
        return page.locator("meta[name=theme-color]").get_attribute("content")

    for group, count, seen in (
        ("Felt", 4, colour),
        ("Card back", 4, lambda: picture(table)),
        ("Card face", 2, lambda: picture(table)),
    ):
        looks = set()
        swatches = dialog.get_by_role("group", name=group).get_by_role("radio", disabled=False)
        for swatch in swatches.all():
            swatch.check()
            looks.add(seen())
        assert len(looks) == count
    chosen = colour()
    dialog = table.reload().open_dialog("Settings")
    assert colour() == chosen
    for name in ("Fireweed", "Bear paw", "Classic"):
        expect(dialog.get_by_role("radio", name=name)).to_be_checked()


def test_a_win_is_celebrated_before_its_dialog_and_a_press_only_skips_that(new_context, site_url):
    context = new_context(**PHONE)
    # The celebration does not end by itself, and the browser refuses to play any sound.
    context.add_init_script("""
      const later = setTimeout;
      window.setTimeout = (then, ms) => (Math.round(ms) === 3000 ? 0 : later(then, ms));
      window.refusals = 0;
      AudioContext.prototype.resume = async () => { refusals++; throw new Error("refused"); };""")
    table = Table.open(context, site_url)
    page, won = table.page, table.dialog("You won")
    *moves, last = winning_line("alaska", 2)
    table.take_up("alaska", 2, moves)
    table.set("Sounds", True)
    undo = centre(table.button("Undo"))
    for skip in (lambda: page.touchscreen.tap(*undo), lambda: page.keyboard.press("u")):
        table.tap(last[:2])
        page.locator(".curtain").wait_for()
        assert len({picture(table) for _ in range(3)}) > 1
        expect(won).to_have_count(0)
        skip()
        expect(won).to_be_visible()
        table.expect_moves(len(moves) + 1)
        page.keyboard.press("Escape")
        table.press("Undo")
        table.expect_moves(len(moves))
    assert page.evaluate("refusals") > 0
    expect(page.locator("#tip")).to_be_empty()

    table.tap(last[:2])
    page.locator(".curtain").wait_for()
    table.reload()
    expect(won).to_be_visible()


def test_courts_have_the_letters_of_the_language(new_context, site_url):
    table = Table.open(new_context(**STILL_PHONE), site_url + link("alaska", 2) + "&lang=ru")
    table.page.locator("[data-card=KS]").tap()
    names = table.page.locator("#tip .card-name")
    expect(names).to_contain_text(["\N{CYRILLIC CAPITAL LETTER KA}♠", "Д♠"])
