import re

import pytest
from playwright.sync_api import expect

from alaska_core.deal import deal

from .games import STUCK, after, link, until_all_face_up
from .table import CARDS_BY_NAME, DESKTOP, Table, card_name, winning_line

DIALOGS = [
    "Today",
    "Choose a game",
    "More",
    "Unfinished games",
    "Statistics",
    "Settings",
    "How to play",
]
DIALOGS += ["Install", "Find a card", "Keyboard"]


def focused(page):
    """The focused control's name, from the accessibility tree."""
    return re.search(r'button "(.*)"', page.locator(":focus").aria_snapshot())[1]


def heard_column(page, card):
    columns = page.locator("main").aria_snapshot().split('group "Column')
    return next(text[1] for text in columns[1:] if f'"{card_name(card)}' in text)


def play_by_keys(page, move):
    card, target = move.split("-")
    page.keyboard.press(heard_column(page, card))
    while CARDS_BY_NAME[focused(page).split(",")[0]] != card:
        page.keyboard.press("ArrowUp")
    if target == "F":
        page.keyboard.press("f")
    else:
        page.keyboard.press("Enter")
        if page.get_by_role("button", pressed=True).count():
            page.keyboard.press(target)
    where = "its foundation" if target == "F" else f"column {target}"
    expect(page.locator("#announcer")).to_contain_text(f"{card_name(card)} to {where}.")


def test_a_game_is_won_with_keys_and_the_accessibility_tree(new_context, site_url):
    page = Table.open(new_context(**DESKTOP), site_url + link("yukon", 1)).page
    page.keyboard.press("ArrowDown")
    for move in winning_line("yukon", 1):
        play_by_keys(page, move)
    expect(page.get_by_role("dialog", name="You won")).to_be_visible()
    assert focused(page) == "Next deal"


def test_what_a_screen_reader_is_told(new_context, site_url):
    table = Table.open(new_context(**DESKTOP), site_url + link("alaska", 2))
    page, keys = table.page, table.page.keyboard
    expect(page.get_by_role("group", name="Column 7")).to_contain_text("6 face-down cards")
    table.card("QH").dispatch_event("click")  # as a screen reader does it, with no pointer
    table.expect_message("Queen of hearts selected. It can go to column 2 or column 7.")
    table.card("KH").dispatch_event("click")
    table.expect_message("Queen of hearts to column 2. Turned up the 6 of hearts in column 4.")
    table.card("8D").focus()
    keys.press("f")
    table.expect_message("The foundation needs the Ace of diamonds next")
    keys.press("m")
    table.expect_message("9 of diamonds to column 1")
    keys.press("Control+z")
    table.expect_message("Took back Queen of hearts to column 2")
    keys.press("Control+Shift+z")
    table.expect_position(after("alaska", 2, ["QH-2"]))
    keys.press("w")
    table.press("King of hearts, column 2")
    expect(table.dialog("Find a card")).to_contain_text("in column 2, under 5 cards")
    table.press("King of clubs, face down")
    expect(table.dialog("Find a card")).to_contain_text("King of clubs is face down")
    keys.press("Escape")
    expect(table.card("8D")).to_be_focused()
    keys.press("?")
    expect(table.dialog("Keyboard")).to_be_visible()


@pytest.mark.parametrize(("width", "height", "scheme"), [(320, 568, "light"), (1440, 900, "dark")])
def test_every_screen_passes_axe(new_context, site_url, axe_source, width, height, scheme):
    context = new_context(
        viewport={"width": width, "height": height}, color_scheme=scheme, reduced_motion="reduce"
    )
    table = Table.open(context, site_url)
    page = table.page
    page.evaluate(axe_source)

    def check():
        violations = page.evaluate("axe.run().then((result) => result.violations)")
        assert [(v["id"], [node["html"] for node in v["nodes"]]) for v in violations] == []
        scope = (
            page.locator("dialog[open]").last
            if page.locator("dialog").count()
            else page.locator("body")
        )
        names = re.findall(r'(?:button|combobox|textbox|checkbox) "(.*?)"', scope.aria_snapshot())
        assert len(set(names)) == len(names)

    check()
    table.play(table.take_up("alaska", 2, STUCK[:-1]), STUCK[-1:])
    table.expect_message("Stuck")
    check()
    table.press("Why")
    expect(page.get_by_role("region", name="Review")).to_contain_text("lost the game")
    check()
    table.press("Close the replay")
    table.take_up("russian", 16, until_all_face_up("russian", 16))
    table.press("Auto-finish")
    expect(table.dialog("You won")).to_contain_text("Wins in a row")
    check()
    table.press("Next deal")
    table.expect_moves(0)
    for item, name in [(None, "Menu"), ("Pause", "Paused"), *((name, name) for name in DIALOGS)]:
        table.menu(item)
        expect(table.dialog(name)).to_be_visible()
        check()
        table.close_dialog()


def test_settings_change_the_table_and_are_remembered(new_context, site_url):
    table = Table.open(new_context(**DESKTOP), site_url + link("yukon", 2))
    canvas = table.page.locator("canvas").first

    def picture():
        table.page.evaluate("new Promise((r) => requestAnimationFrame(() => setTimeout(r)))")
        return canvas.evaluate("(canvas) => canvas.toDataURL()")

    for setting in ("Four-colour deck", "Show my moves", "Left-handed layout"):
        before = picture()
        table.set(setting, True)
        assert picture() != before
    table.set("Hide the clock", True)
    table.set("Sounds", True)
    table.reload().play(deal("yukon", 2), ["7S-1"])
    assert table.target("AS-F").bounding_box()["x"] < table.target("AS-1").bounding_box()["x"]
    assert ":" not in table.page.locator("#score").inner_text()
