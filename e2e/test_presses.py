"""A press plays only what the player chose, and a refusal is about what the hand did."""

import re

from playwright.sync_api import expect

from alaska_core.deal import deal

from .games import link
from .screens import covers
from .table import DESKTOP, PHONE, Table, centre, winning_line

# Alaska 2: these pile 24 cards in column 5.
TALL = ["QH-7", "9H-6", "9D-1", "8D-3", "KH-1", "3H-2", "4S-5"]

# Every animation stands still at the moment that `frozenAt` names.
_FREEZE = """
  const now = performance.now.bind(performance);
  performance.now = () => window.frozenAt ?? now();"""
_SHORT_FIELD = """() => {
  const field = document.body.appendChild(document.createElement("input"));
  field.oninput = () => field.value.length > 2 && field.remove();
  field.focus();
}"""


def heights(table, column):
    cards = table.page.get_by_role("group", name=f"Column {column}").get_by_role("button")
    return cards.evaluate_all("(cards) => cards.map((card) => card.offsetHeight)")


def clicks(page, point, count):
    page.mouse.move(*point)
    for click in range(1, count + 1):
        page.mouse.down(click_count=click)
        page.mouse.up(click_count=click)


def hold(page, key):
    for _ in range(6):
        page.keyboard.down(key)
    page.keyboard.up(key)


def expect_unplayed(table, position):
    """Input is taken in turn, so a move would have come before the answer to this."""
    table.page.keyboard.press("m")
    table.expect_message("→")
    table.expect_position(position)
    table.page.keyboard.press("Escape")


def test_no_press_plays_a_card_that_was_not_seen_or_only_asked_about(new_context, site_url):
    context = new_context(**DESKTOP)
    context.add_init_script(_FREEZE)
    table = Table.open(context, site_url + link("alaska", 2))
    page, start = table.page, deal("alaska", 2)
    six, ace = centre(table.card("6S")), centre(table.card("AS"))

    table.drag_between(centre(table.card("7S")), six)
    table.expect_message("The 6 of spades is covered, so the 7 of spades cannot go on it")
    table.card("7S").hover()
    table.expect_message("the 6 of spades (column 3, covered)")

    page.mouse.move(*six)
    page.mouse.down()
    table.expect_message("The 6 of spades goes on")
    page.mouse.up()
    expect_unplayed(table, start)

    def takes_only_the_ace():
        table.expect_position(start.after("AS-F"))
        expect_unplayed(table, start.after("AS-F"))
        table.press("Undo")
        table.expect_position(start)

    clicks(page, ace, 3)
    takes_only_the_ace()
    for key in ("Enter", "f"):
        table.card("AS").focus()
        hold(page, key)
        takes_only_the_ace()
    table.card("6S").press("Space")
    clicks(page, ace, 2)
    takes_only_the_ace()

    # This field goes away once it has read enough. U would undo, and D and N would leave the game.
    table.play(start, ["AS-F"])
    page.evaluate(_SHORT_FIELD)
    page.keyboard.type("2 clubs, 4 diamonds")
    expect(page.locator("dialog")).to_have_count(0)
    page.keyboard.press("Escape")
    takes_only_the_ace()

    # The device asks for less motion, until the player chooses otherwise.
    speed = table.open_dialog("Settings").get_by_label("Animation speed")
    expect(speed).to_have_value("off")
    speed.select_option("normal")
    table.close_dialog()
    table.type_number("3")
    table.expect_position(deal("alaska", 3))
    page.evaluate("frozenAt = performance.now()")
    table.type_number("yukon 2")  # the same cards, dealt afresh
    table.expect_position(start)
    page.evaluate("frozenAt += 500")
    clicks(page, ace, 2)
    expect_unplayed(table, start)
    clicks(page, ace, 1)
    table.expect_position(start.after("AS-F"))


def test_a_win_closes_the_menu_and_leaves_bare_felt(new_context, site_url):
    table = Table.open(new_context(**DESKTOP), site_url)
    page = table.page
    *moves, last = winning_line("alaska", 2)
    table.take_up("alaska", 2, moves)
    home = centre(table.target("KC-F"))
    with table.python_held_up():
        table.card(last[:2]).click()
        table.menu()
    expect(table.dialog("You won")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(1)
    table.close_dialog()
    page.mouse.click(*home)
    page.keyboard.press("m")
    expect(page.locator("#notice")).not_to_be_empty()
    expect(page.locator("#tip")).to_be_empty()


def test_a_tall_column_spreads_at_the_first_touch_and_no_message_lies_on_it(new_context, site_url):
    context = new_context(**PHONE, reduced_motion="reduce")
    table = Table.open(context, site_url + link("alaska", 2))
    page, position = table.page, table.play(deal("alaska", 2), TALL)
    column = page.get_by_role("group", name="Column 5")
    for width, height in [(375, 667), (320, 568), (667, 375)]:
        page.set_viewport_size({"width": width, "height": height})
        for card in ("4S", "7S"):
            expect(table.card(card)).to_have_css("height", re.compile(r"^1?\dpx"))
            table.card(card).tap()
            expect(page.locator("#board")).to_contain_text("Column 5 is spread out")
            if card == "4S":
                page.keyboard.press("Escape")
                page.keyboard.press("m")  # a message that stays
        assert min(heights(table, 5)) >= 28
        assert not covers(page.locator("#notice .message"), column)
        table.swipe("7S-F")
        table.expect_message("The 7 of spades is covered")
        assert min(heights(table, 5)) >= 28
        assert not covers(page.locator("#tip .message"), column)
        table.expect_position(position)
        page.keyboard.press("Escape")


def test_the_menu_the_keys_and_the_inks_follow_the_settings(new_context, site_url):
    table = Table.open(new_context(**PHONE, reduced_motion="reduce"), site_url + link("alaska", 2))
    page = table.page
    table.menu()
    assert table.dialog("Menu").get_by_role("button").count() <= 12
    before = table.button("Review").bounding_box()
    table.button("Review").tap(force=True)
    expect(table.dialog("Menu").get_by_role("status")).not_to_be_empty()
    assert table.button("Review").bounding_box() == before
    table.close_dialog()

    table.set("Four-colour deck", True)
    table.swipe("9D-4")
    expect(page.locator("#tip .card-name").first).to_have_css("color", "rgb(18, 82, 176)")

    table.set("Single-key shortcuts", False)
    caps = table.open_dialog("Keyboard").locator("kbd").all_inner_texts()
    assert "Enter" in caps and not {"F", "N", "?"} & set(caps)
    table.close_dialog()

    table.choose()
    table.field("Any card in an empty column").check()
    table.type_number("3")
    rules = table.open_dialog("How to play")
    expect(rules).to_contain_text("an empty column takes any card")
    expect(rules).not_to_contain_text("only a King")
