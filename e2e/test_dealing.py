import re

import pytest
from playwright.sync_api import expect

from alaska_core.catalogue.levels import graded
from alaska_core.deal import deal

from .games import STUCK, after, link
from .table import DESKTOP, PHONE, Table, winning_line


@pytest.fixture
def table(new_context, site_url):
    context = new_context(**DESKTOP, permissions=["clipboard-read", "clipboard-write"])
    return Table.open(context, site_url + link("alaska", 2))


def clipboard(table):
    return table.page.evaluate("navigator.clipboard.readText()")


def test_only_new_deal_gives_up_and_each_game_keeps_its_place(table, site_url):
    position = table.play(deal("alaska", 2), ["QH-2"])
    table.choose("Hard", "Close")
    table.expect_message("from the next new deal")
    game = table.field("Game", exact=True)
    game.select_option("russian")
    table.expect_message("Russian. This deal can be won")
    expect(table.page.locator("#score")).to_contain_text("Hard")
    number = int(table.number.inner_text()[1:])
    assert number in graded("russian", "hard")
    table.expect_position(deal("russian", number))
    game.select_option("alaska")
    table.expect_position(position)
    assert table.statistics("Alaska") == {}

    table.press("New deal")
    table.expect_message("Alaska #2 counts as lost")
    table.page.keyboard.press("n")
    expect(table.page.locator("#messages")).not_to_contain_text("counts as lost")
    assert table.statistics("Alaska")["Played"] == "1"
    table.press("Previous game")
    table.expect_position(position)
    assert table.statistics("Alaska") == {}

    table.at_rest().goto(site_url + link("alaska", 2))
    table.ready().expect_message("as you left it")
    table.page.locator("#messages").get_by_role("button", name="Restart").click()
    table.expect_position(deal("alaska", 2))
    table.type_number("Russian 617")
    table.expect_message("stuck from the start")
    table.press("Previous game")
    table.expect_position(deal("alaska", 2))


def test_removing_a_game_can_be_undone(table):
    position = table.play(deal("alaska", 2), ["QH-2"])
    table.type_number("5")
    games = table.open_dialog("Unfinished games")
    games.get_by_role("button", name="Remove Alaska #2").click()
    expect(games).to_contain_text("Alaska #2 was removed, and counts as lost")
    expect(games.get_by_role("listitem")).to_have_count(0)
    table.press("Put it back")
    games.get_by_role("button", name=re.compile("^Alaska #2")).click()
    table.expect_position(position)
    assert table.statistics() == {}


def test_typed_numbers_good_and_bad(table, site_url):
    for text, number in [(" #617 ", 617), ("1.234.567", 1234567), ("9" * 20, 10**20 - 1)]:
        table.type_number(text)
        table.expect_position(deal("alaska", number))
        expect(table.number).to_have_text(f"#{number}")
    table.type_number(site_url + link("yukon", 5))
    expect(table.field("Game", exact=True)).to_have_value("yukon")
    for text, cause in [
        ("0", "start at 1"),
        ("1.5", "not a whole number"),
        ("<img src=x>", "“<img src=x>” is not a deal number"),
        ("1" * 21, "at most 20 digits"),
        ("?game=spider&deal=1", "“spider” is an unknown game"),
    ]:
        table.type_number(text)
        expect(table.dialog("Choose a game")).to_contain_text(cause)
        table.expect_position(deal("yukon", 5))


def test_one_place_chooses_the_game_its_level_and_its_rules(new_context, site_url):
    table = Table.open(new_context(**PHONE, reduced_motion="reduce"), site_url + link("alaska", 2))
    score = table.page.locator("#score")
    table.menu()
    assert table.dialog("Menu").get_by_role("button").count() <= 12
    table.close_dialog()
    position = table.play(deal("alaska", 2), ["QH-2", "8D-3"])
    table.drag("TH-1")
    table.expect_message("If you are used to putting any card there")
    table.choose("Yukon", "Expert")
    table.field("Any card in an empty column").check()
    table.press("New deal")
    expect(score).to_contain_text(re.compile("Yukon.*Expert · Any card"))
    table.choose("Alaska", "Go on with Alaska #2")
    table.expect_position(position)
    table.drag("TH-1")
    expect(table.page.locator("#tip")).to_contain_text("Only a King goes in an empty column.")
    table.type_number("2")
    table.expect_message("You have seen its face-down cards")
    position = table.play(deal("alaska+any-card", 2), ["8D-3", "TH-1"])
    table.reload().expect_position(position)
    expect(score).to_contain_text("Any card")


def test_no_link_destroys_the_game_in_progress(table, site_url):
    position = table.play(deal("alaska", 2), ["QH-2"])
    table.at_rest().goto(site_url + link("alaska", 1, ["4D-1", "AS-F"]))
    table.ready().expect_message("Move 2 of the link, AS-F")
    table.expect_position(position)
    table.at_rest().goto(site_url + "?game=russian&seed=16")
    table.ready().expect_position(deal("russian", 16))
    table.press("Previous game")
    table.expect_position(position)


def test_a_shared_game_is_stepped_through_and_is_no_win(table, site_url):
    table.menu("Copy number")
    table.expect_message("Deal number copied")
    assert clipboard(table) == "2"
    table.play(deal("alaska", 2), STUCK[:2])
    table.menu("Share my moves")
    table.expect_message("Link copied")
    assert clipboard(table) == site_url + link("alaska", 2, STUCK[:2])

    moves = winning_line("russian", 16)
    table.at_rest().goto(site_url + link("russian", 16, moves))
    table.ready().expect_position(deal("russian", 16))
    table.reload().press("Next move")
    table.expect_position(after("russian", 16, moves[:1]))
    table.press("Close the replay")
    table.expect_position(after("alaska", 2, STUCK[:2]))
    expect(table.page).to_have_url(site_url)
    assert table.statistics("Russian") == table.statistics() == {}


def test_the_clock_counts_only_play(new_context, site_url):
    context = new_context(**DESKTOP)
    context.clock.install()
    table = Table.open(context, site_url + link("alaska", 2))
    # No watchdog: in hurried time it would take a Python that is still answering for a hung one.
    table.page.evaluate("() => { window.setInterval = () => 0; }")
    table.play(deal("alaska", 2), ["QH-2"])
    # The clock starts with Python's answer, which comes after the cards have moved.
    expect(table.card("9D")).to_have_accessible_name(re.compile("can move"))
    context.clock.run_for("02:00")
    context.clock.fast_forward("10:00")  # a device that sleeps runs no timers
    table.open_dialog("Settings")
    context.clock.run_for("05:00")
    table.close_dialog()
    table.menu("Pause")
    expect(table.dialog("Paused")).to_be_visible()
    context.clock.run_for("05:00")
    expect(table.reload().dialog("Paused")).to_be_visible()
    table.page.evaluate("() => { window.setInterval = () => 0; }")
    context.clock.run_for("05:00")
    table.press("Resume")
    table.set_hidden(True)
    context.clock.run_for("30:00")
    table.set_hidden(False)
    expect(table.reload().page.locator("#score")).to_contain_text(re.compile(r"Time [23]:"))
