"""A first visit: the rule of the game on the table, and play before Python is up."""

import re

import pytest
from playwright.sync_api import expect

from alaska_core import journey, puzzles
from alaska_core.deal import deal
from alaska_tools.site.opening_book import MOVES

from .games import after, link
from .table import DESKTOP, PHONE, Table, winning_line

RULES = {
    "alaska": "its own suit, one higher or lower",
    "russian": "its own suit, one higher.",
    "yukon": "the other colour, one higher",
}


def without_python(context, url):
    context.route("**/*.wasm", lambda route: None)
    table = Table(context.new_page())
    table.page.goto(url)
    return table


def let_python_start(table):
    table.page.context.unroute_all(behavior="ignoreErrors")
    return table.reload()


@pytest.mark.parametrize(("game", "query"), [("alaska", ""), ("yukon", "?game=yukon")])
def test_six_moves_are_played_before_python_and_none_is_lost(new_context, site_url, game, query):
    context, fetched = new_context(**DESKTOP), []
    context.on("request", lambda request: fetched.append(request.url))
    table, number = without_python(context, site_url + query), journey(game)[0][0]
    table.expect_position(start := deal(game, number))
    for words in ("Ace to King", RULES[game], "ride along", "This deal can be won"):
        table.expect_message(words)
    boxes = [table.card(cards[-1]).bounding_box() for _, cards in table.columns()]
    lowest = max(box["y"] + box["height"] for box in boxes)
    assert lowest <= table.page.locator("#welcome").bounding_box()["y"]

    *early, seventh = winning_line(game, number)[: MOVES + 1]
    table.play(start, early[:3])
    expect(table.page.locator("#welcome")).to_be_empty()
    table.press("Undo")
    table.expect_position(before := after(game, number, early[:2]))
    table.page.reload()
    table.expect_position(before)
    position = table.play(before, early[2:])
    table.expect_message(re.compile(r"needs the rest of the game.*\d+%"))
    expect(table.page.locator("main")).to_have_attribute("aria-busy", "true")
    assert {url.rpartition("/")[2] for url in fetched if "/books/" in url} == {f"{game}.json"}

    let_python_start(table).expect_position(position)
    table.play(position, [seventh])
    table.expect_moves(MOVES + 1)


def test_a_stored_game_takes_one_move_before_python(new_context, site_url):
    context = new_context(**DESKTOP)
    table = Table.open(context, site_url + link("alaska", 2))
    context.route("**/*.wasm", lambda route: None)
    table.page.reload()
    table.drag("QH-2")
    table.expect_moves(1)
    assert table.columns()[3] == [3, []]
    let_python_start(table).expect_position(after("alaska", 2, ["QH-2"]))


def test_every_way_in_gives_the_rule_of_its_game(new_context, site_url):
    context = new_context(**PHONE, reduced_motion="reduce")
    table = without_python(context, site_url + link("russian", 16))
    table.expect_message(RULES["russian"])
    let_python_start(table).expect_message(RULES["russian"])
    table.type_number(f"?puzzle={puzzles('yukon')[0].id}&game=yukon")
    expect(table.page.locator("#exercise")).to_contain_text(RULES["yukon"])
    table.press("Back to my game")

    # The game's name on the table opens the choice, whose main button does what the form shows.
    table.page.locator("#score").get_by_role("button", name="Russian #16").click()
    table.press("Yukon")
    table.field("Deal number (seed)").fill("253")
    table.press("Play this number")
    table.expect_position(deal("yukon", 253))
    table.expect_message(RULES["yukon"])
    table.take_up("russian", 16, winning_line("russian", 16)[:1])
    table.type_number(f"yukon {journey('yukon')[0][1]}")
    expect(table.button("Previous game")).to_be_visible()
    expect(table.page.locator("#messages").get_by_text("can be won")).to_have_count(1)
    table.press("Teach me")
    expect(table.page.locator("#exercise")).to_contain_text("Lesson 1 of 6 · Yukon")


def test_a_link_that_names_only_the_house_rule_switches_it_on(new_context, site_url):
    table = Table.open(new_context(**DESKTOP), site_url + "?rules=any-card")
    table.expect_message("Any card may fill an empty column")
    number = table.number.inner_text()
    table.press("New deal")
    expect(table.number).not_to_have_text(number)
    expect(table.page.locator("#score")).to_contain_text("Any card")
    table.type_number(link("alaska", 2))
    table.expect_position(deal("alaska", 2))
    table.press("New deal")
    table.expect_message("Any card may fill an empty column")
