"""What the player does while Python has yet to answer, as on a slow phone."""

import pytest
from playwright.sync_api import expect

from alaska_core.deal import deal

from .games import after, link
from .table import DESKTOP, Table, centre


@pytest.fixture
def table(new_context, site_url):
    return Table.open(new_context(**DESKTOP), site_url + link("alaska", 2))


def test_a_command_is_judged_by_the_change_that_is_on_its_way(table):
    announcer = table.page.locator("#announcer")
    with table.python_held_up():
        table.drag("QH-2")
        table.expect_moves(1)
        table.page.mouse.click(*centre(table.button("Undo")))
    expect(announcer).to_contain_text("Took back")
    table.press("Redo")
    expect(announcer).not_to_contain_text("Took back")
    with table.python_held_up():
        table.page.keyboard.press("u")
        table.page.keyboard.press("r")
        announcer.evaluate("(element) => element.replaceChildren()")
    expect(announcer).to_have_text("Queen of hearts to column 2.")
    table.expect_position(deal("alaska", 2).after("QH-2"))


def test_drags_made_before_any_answer_are_played_in_turn(table):
    moves = ["QH-2", "9D-1", "7C-3", "4S-5", "AS-F"]
    with table.python_held_up():
        for move in moves:
            table.drag(move)
    moves.remove("7C-3")  # refused, with the cards that it carried
    table.expect_position(after("alaska", 2, moves))


def test_a_tab_of_the_statistics_never_heads_another_games_figures(table):
    table.play(deal("alaska", 2), ["QH-2"])
    table.press("New deal")
    table.expect_moves(0)
    dialog = table.open_dialog("Statistics")
    chosen, figures = dialog.get_by_role("button", pressed=True), dialog.get_by_role("definition")
    with table.python_held_up():
        table.press("Russian")
        assert chosen.all_inner_texts() == ["Alaska"]
        assert figures.first.inner_text() == "1"
    expect(chosen).to_have_text("Russian")
    assert figures.count() == 0
