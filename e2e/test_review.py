import re

import pytest
from playwright.sync_api import expect

from alaska_core import Limit, solve

from .games import STUCK, after, link
from .storage import played
from .table import DESKTOP, PHONE, Table


@pytest.fixture
def table(new_context, site_url):
    return Table.open(new_context(**DESKTOP), site_url + link("alaska", 2))


def panel_of(table):
    return table.page.get_by_role("region", name="Review")


def test_a_shared_game_that_was_never_winnable_names_what_blocks_it(new_context, site_url):
    table = Table.open(new_context(**PHONE), site_url + link("alaska", 1, ["4D-1"]))
    table.press("Review")
    expect(panel_of(table)).to_contain_text("could not be won from the start")
    expect(panel_of(table)).to_contain_text("10 of spades lies on every card that it needs")


def test_a_win_shows_the_losing_move_that_was_taken_back(table):
    game = played("alaska", 2, STUCK)
    game.undo()
    for move in solve(game.position, Limit(nodes=100_000)).moves[:-1]:
        game.play(move)
    table.take_up_game(game)
    table.press("Auto-finish")
    expect(table.dialog("You won")).to_be_visible()
    table.press("Review")
    expect(panel_of(table)).to_contain_text("9 of spades to column 7 would have lost")
    table.press("Go to move 15")
    table.expect_position(after("alaska", 2, STUCK[:14]))


def test_a_review_can_be_stopped_and_taken_up_again(table):
    table.take_up("alaska", 2, STUCK)
    table.set_hidden(True)  # which holds the work still
    table.press("Review")
    table.press("Stop the review")
    expect(table.page.get_by_role("status", name="Findings")).to_contain_text("Stopped")
    table.set_hidden(False)
    table.press("Review")
    expect(panel_of(table)).to_contain_text("Move 15 lost the game")


def test_review_by_keyboard_then_the_win_and_a_retry(table):
    table.take_up("alaska", 2, STUCK)
    table.press("Review")
    panel = panel_of(table)
    expect(panel).to_contain_text("Move 15 lost the game")
    expect(panel).to_contain_text(re.compile("blunder|Bad luck"))
    table.expect_position(after("alaska", 2, STUCK[:14]))
    slider = table.page.get_by_role("slider")
    slider.press("ArrowRight")
    expect(slider).to_have_attribute("aria-valuetext", re.compile("^Lost"))
    expect(table.button("Show me the win")).to_be_disabled()
    slider.press("ArrowLeft")
    table.press("Show me the win")
    expect(panel).to_contain_text("Move 16 of")
    table.press("Back to the review")
    table.press("Try again from here")
    table.expect_message("practice game")
    table.expect_position(after("alaska", 2, STUCK[:14]))
    figures = table.statistics()
    assert (figures["Played"], figures["Won"]) == ("1", "0 · 0%")
