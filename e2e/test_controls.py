"""What is around the cards: a press or a key does what the player meant, once."""

from playwright.sync_api import expect

from alaska_core.deal import deal

from .games import after, link
from .table import DESKTOP, Table, centre

START = deal("alaska", 2)


def press_in_russian(page, key, code, **modifiers):
    page.locator("body").dispatch_event("keydown", {"key": key, "code": code, **modifiers})


def test_keys_reach_the_table_and_obey_the_menus_conditions(new_context, site_url):
    table = Table.open(new_context(**DESKTOP), site_url + link("alaska", 2))
    page, keys = table.page, table.page.keyboard

    for key, why in [("a", "every card is face up"), ("g", "Mark a position"), ("u", "no move")]:
        keys.press(key)
        table.expect_message(why)
    page.mouse.click(*centre(table.button("Auto-finish")))
    table.expect_message("every card is face up")
    table.menu()
    page.mouse.click(*centre(table.button("Review")))
    expect(table.dialog("Menu")).to_contain_text("Make a move first")
    keys.press("Escape")

    games = table.field("Game", exact=True)
    games.focus()
    keys.press("y")
    keys.press("h")
    expect(page.locator("#notice")).to_contain_text("→")
    expect(games).to_have_value("alaska")
    table.expect_position(START)

    table.play(START, ["QH-2"])
    press_in_russian(page, "я", "KeyZ", ctrlKey=True)
    table.expect_position(START)
    press_in_russian(page, "к", "KeyR")
    table.expect_position(after("alaska", 2, ["QH-2"]))

    table.set("Single-key shortcuts", False)
    for key in ("n", "r", "Control+z"):
        keys.press(key)
    table.expect_position(START)

    table.type_number("3")
    table.expect_position(deal("alaska", 3))
    table.number.click()
    expect(table.dialog("Choose a game")).to_be_visible()
    table.choose("Russian")
    table.type_number("16")
    expect(page.locator("#score")).to_contain_text("Russian #16")


def test_back_and_double_taps_stay_with_what_lies_over_the_table(new_context, site_url):
    table = Table.open(new_context(**DESKTOP), site_url + link("alaska", 2))
    page = table.page
    position = table.play(START, ["QH-2"])

    table.button("New deal").dblclick()
    table.press("Previous game")
    table.expect_position(position)

    table.open_dialog("Settings")
    table.at_rest().go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    table.expect_position(position)

    table.menu("Pause")
    x, y = centre(table.button("Resume"))
    page.evaluate(
        """() => {
          window.presses = 0;
          document.getElementById("board").addEventListener("click", () => presses++);
        }"""
    )
    page.mouse.dblclick(x, y)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.evaluate("presses") == 0
    page.keyboard.press("Shift")  # anything in between makes the next press a first one
    page.mouse.click(x, y)
    assert page.evaluate("presses") == 1

    # Safari lets a page copy only in the very click that asks for it.
    page.evaluate(
        """() => {
          window.copiedIn = [];
          navigator.share = undefined;
          for (const way of ["write", "writeText"]) {
            navigator.clipboard[way] = async () => copiedIn.push(window.event?.type);
          }
        }"""
    )
    table.menu("Copy number")
    table.menu("Share this deal")
    table.expect_message("Link copied")
    assert page.evaluate("copiedIn") == ["click", "click"]

    # The second click would land on the panel, or on the card that has moved under it.
    table.menu()
    table.button("Review").dblclick()
    expect(page.locator("#replay")).to_be_visible()
    table.at_rest().go_back()
    expect(page.locator("#replay")).to_be_hidden()
    table.menu("Review")
    page.get_by_role("slider").press("Escape")
    expect(page.locator("#replay")).to_be_hidden()
    table.expect_position(position)
    assert page.evaluate("presses") == 1

    # A dialog that was closed by its button has left nothing in the history.
    table.at_rest().go_back()
    expect(page).to_have_url("about:blank")


def test_one_message_shows_and_an_answer_outranks_a_tip(new_context, site_url):
    context = new_context(**DESKTOP)
    context.clock.install()
    table = Table.open(context, site_url + link("alaska", 2))
    page, passing = table.page, table.page.locator("#tip")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))

    table.drag("7C-1")
    expect(passing).to_contain_text("same suit")
    expect(page.locator("#standing")).to_have_css("opacity", "0")
    page.mouse.move(*centre(table.card("8D")))
    page.clock.run_for(2500)
    table.card("8D").hover()
    expect(passing).to_contain_text("same suit")
    page.clock.run_for(5000)
    expect(passing).to_contain_text("8 of diamonds goes on")
    expect(passing.locator(".card-name").first).to_contain_text("8♦")
