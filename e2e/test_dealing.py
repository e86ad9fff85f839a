import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from alaska_core.catalogue import daily
from alaska_core.catalogue.grades import graded
from alaska_core.deal import deal

from .games import STUCK, after, link, until_all_face_up
from .table import DESKTOP, PHONE, Table, winning_line


@pytest.fixture
def table(new_context, site_url):
    context = new_context(**DESKTOP, permissions=["clipboard-read", "clipboard-write"])
    return Table.open(context, site_url + link("alaska", 2))


def clipboard(table):
    return table.page.evaluate("navigator.clipboard.readText()")


def test_a_first_visit_gets_an_easy_deal_and_the_one_rule(new_context, site_url):
    table = Table.open(new_context(**DESKTOP), site_url)
    number = int(table.number.input_value())
    assert number in graded("alaska", "easy")
    table.expect_position(deal("alaska", number))
    table.expect_message("Any face-up card can move")
    table.press("Got it")
    table.reload().expect_message("Install")
    expect(table.page.locator("#messages")).not_to_contain_text("Any face-up")


def test_one_move_is_queued_before_python_is_up(new_context, site_url):
    context = new_context(**DESKTOP, service_workers="block")
    table = Table.open(context, site_url + link("alaska", 2))
    held = []
    context.route("**/*.wasm", lambda route: held.append(route))
    table.page.reload()
    table.drag("QH-2")
    table.expect_moves(1)
    assert table.columns()[3] == [3, []]
    expect(table.page.locator("main")).to_have_attribute("aria-busy", "true")
    table.drag("9D-1")
    table.expect_message("still loading")
    context.unroute_all(behavior="ignoreErrors")
    table.reload().expect_position(after("alaska", 2, ["QH-2"]))


def test_new_deal_offers_grades_and_the_previous_game(table):
    position = table.play(deal("alaska", 2), ["QH-2"])
    table.page.get_by_label("Difficulty").select_option("medium")
    table.expect_message("From your next New deal: Medium")
    table.press("New deal")
    table.press("Easy")
    table.expect_message("easy. It can be won")
    table.press("Previous game")
    table.expect_position(position)
    table.page.get_by_label("Game", exact=True).select_option("russian")
    table.press("Hard")
    table.expect_message("hard. It can be won")
    number = int(table.number.input_value())
    assert number in graded("russian", "hard")
    table.expect_position(deal("russian", number))
    assert table.statistics("Alaska")["Played"] == "1"
    assert table.statistics("Russian")["Played"] == "0"


def test_typed_numbers_good_and_bad(table, site_url):
    for text, number in [(" #617 ", 617), ("1.234.567", 1234567), ("9" * 20, 10**20 - 1)]:
        table.type_number(text)
        table.expect_position(deal("alaska", number))
        expect(table.number).to_have_value(str(number))
    table.type_number(site_url + link("yukon", 5))
    expect(table.page.get_by_label("Game", exact=True)).to_have_value("yukon")
    for text, cause in [
        ("0", "start at 1"),
        ("1.5", "not a whole number"),
        ("<img src=x>", "“<img src=x>” is not a deal number"),
        ("1" * 21, "at most 20 digits"),
        ("?game=spider&deal=1", "“spider” is an unknown game"),
    ]:
        table.type_number(text)
        table.expect_message(cause)
        table.expect_position(deal("yukon", 5))


def test_on_a_phone_the_deal_form_is_in_the_menu(new_context, site_url):
    table = Table.open(new_context(**PHONE), site_url)
    table.menu()
    table.type_number("abc")
    expect(table.dialog("Menu")).to_contain_text("“abc” is not a deal number")
    table.type_number("ms617")
    expect(table.dialog("Menu")).to_be_hidden()
    table.expect_position(deal("alaska", 617))


def test_no_link_destroys_the_game_in_progress(table, site_url):
    position = table.play(deal("alaska", 2), ["QH-2"])
    table.page.goto(site_url + link("alaska", 1, ["4D-1", "AS-F"]))
    table.ready().expect_message("Move 2 of the link, AS-F")
    table.expect_position(position)
    table.page.goto(site_url + "?game=russian&seed=16")
    table.ready().expect_position(deal("russian", 16))
    table.press("Previous game")
    table.expect_position(position)


def test_a_shared_game_is_stepped_through_and_is_no_win(table, site_url):
    table.press("Copy number")
    table.expect_message("Deal number copied")
    assert clipboard(table) == "2"
    table.play(deal("alaska", 2), STUCK[:2])
    table.menu("Share my moves")
    table.expect_message("Link copied")
    assert clipboard(table) == site_url + link("alaska", 2, STUCK[:2])

    moves = winning_line("russian", 16)
    table.page.goto(site_url + link("russian", 16, moves))
    table.ready().expect_position(after("russian", 16, moves))
    table.press("Previous move")
    table.expect_position(after("russian", 16, moves[:-1]))
    table.press("Close the replay")
    table.expect_position(after("alaska", 2, STUCK[:2]))
    assert table.statistics("Russian")["Played"] == table.statistics()["Played"] == "0"


def test_the_daily_deal_is_local_and_rolls_over(new_context, site_url):
    context = new_context(**DESKTOP, timezone_id="America/Anchorage")
    context.clock.install(time=datetime(2027, 3, 2, 8, 30, tzinfo=UTC))  # 23:30 on 1 March there
    table = Table.open(context, site_url)
    number = daily("alaska", date(2027, 3, 1).toordinal())
    table.open_dialog("Daily deal")
    expect(table.button("March 2, 2027")).to_be_disabled()
    table.press("Play today's deal")
    first, *rest = until_all_face_up("alaska", number)
    table.expect_position(deal("alaska", number))
    position = table.play(deal("alaska", number), [first])

    context.clock.fast_forward("31:00")
    table.expect_message("A new daily deal is ready")
    table.expect_position(position)
    table.press("Open the calendar")
    table.press("March 2, 2027")
    table.expect_position(deal("alaska", daily("alaska", date(2027, 3, 2).toordinal())))

    table.open_dialog("Daily deal")
    table.press("March 1, 2027")
    table.expect_position(position)
    table.play(position, rest)
    table.press("Auto-finish")
    expect(table.dialog("You won")).to_be_visible()
    table.close_dialog()
    table.open_dialog("Daily deal")
    table.press("March 1, 2027, won")
    expect(table.page.locator("#score")).to_contain_text("Practice")


def test_the_clock_stops_while_paused_or_hidden(new_context, site_url):
    context = new_context(**DESKTOP)
    context.clock.install()
    table = Table.open(context, site_url + link("alaska", 2))
    table.play(deal("alaska", 2), ["QH-2"])
    context.clock.fast_forward("10:00")
    table.menu("Pause")
    expect(table.dialog("Paused")).to_be_visible()
    context.clock.fast_forward("20:00")
    table.press("Resume")
    table.set_hidden(True)
    context.clock.fast_forward("30:00")
    table.set_hidden(False)
    expect(table.reload().page.locator("#score")).to_contain_text(re.compile(r"Time 1\d:"))
