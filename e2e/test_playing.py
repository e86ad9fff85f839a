import re

import pytest
from playwright.sync_api import expect

from alaska_core.cards import NAMES
from alaska_core.deal import deal

from .games import STUCK, after, link, until_all_face_up
from .table import DESKTOP, PHONE, Table, card_name, centre, winning_line


@pytest.fixture
def table(new_context, site_url):
    return Table.open(new_context(**DESKTOP), site_url + link("alaska", 2))


def test_a_whole_game_by_mouse(table):
    moves = winning_line("alaska", 2)
    table.play(deal("alaska", 2), moves)
    expect(table.dialog("You won")).to_contain_text(f"Moves{len(moves)}")
    expect(table.dialog("You won")).not_to_contain_text("personal best")
    table.press("Next deal")
    table.expect_moves(0)
    assert table.statistics()["Won"] == "1 · 100%"


def test_a_whole_game_by_touch(new_context, site_url):
    table = Table.open(new_context(**PHONE), site_url + link("russian", 16))
    moves = winning_line("russian", 16)
    position = table.play(deal("russian", 16), moves[:20], table.swipe)
    table.page.emulate_media(reduced_motion="reduce")  # Animation is half of a move's cost.
    table.play(position, moves[20:], table.swipe)
    expect(table.dialog("You won")).to_be_visible()


def test_try_for_par_shows_the_par_and_promises_the_other_stars(table):
    first, *rest, last = winning_line("alaska", 2)
    table.take_up("alaska", 2, [first, *["QH-7", "QH-2"] * 30, *rest])
    table.drag(last)
    table.press("Try for par")
    table.expect_position(deal("alaska", 2))
    table.expect_message(re.compile(r"Par is \d+ moves.*You keep the others"))
    expect(table.page.locator("#score")).to_contain_text("Par ")


def test_undo_redo_and_restart_survive_a_reload(table):
    assert "?" not in table.page.url
    expect(table.button("Undo")).to_be_disabled()
    table.play(deal("alaska", 2), STUCK[:3])
    table.press("Undo")
    table.expect_position(after("alaska", 2, STUCK[:2]))
    table.reload().press("Redo")
    table.expect_position(after("alaska", 2, STUCK[:3]))
    table.press("Restart")
    table.expect_position(deal("alaska", 2))
    table.press("Redo")
    table.expect_position(after("alaska", 2, STUCK[:1]))


def test_holding_undo_repeats_and_a_mark_is_returned_to(table):
    marked = table.play(deal("alaska", 2), STUCK[:4])
    table.menu("Mark this position")
    table.play(marked, STUCK[4:6])
    table.button("Undo").hover()
    table.page.mouse.down()
    table.expect_moves(0)
    table.page.mouse.up()
    table.menu("Return to the mark")
    table.expect_position(marked)


def test_an_illegal_drop_says_why_and_a_sloppy_one_lands(table):
    table.drag("QH-1")
    table.expect_message("same suit")
    table.expect_position(deal("alaska", 2))
    # Mostly over column 3, and below the cards, but touching column 2.
    x, y = centre(table.target("QH-2"))
    table.drag_between(centre(table.card("QH")), (x + 85, y + 200))
    table.expect_position(after("alaska", 2, ["QH-2"]))


def test_face_down_cards_are_nowhere_in_the_page(table):
    position, html = deal("alaska", 2), table.page.content()
    for column, hidden in zip(position.columns, position.hidden, strict=True):
        for card in column[:hidden]:
            assert card_name(NAMES[card]) not in html
            assert f'"{NAMES[card]}"' not in html


def test_auto_finish_plays_out_through_resizing_and_stray_taps(table):
    table.page.emulate_media(reduced_motion="no-preference")
    expect(table.button("Auto-finish")).to_be_disabled()
    table.take_up("alaska", 2, until_all_face_up("alaska", 2))
    table.press("Auto-finish")
    for width, height in [(667, 375), (360, 640), (1280, 800)]:
        table.page.set_viewport_size({"width": width, "height": height})
        table.page.mouse.click(width / 2, height / 2)
    expect(table.dialog("You won")).to_contain_text("Without help: star earned")


def test_a_dead_end_says_so_and_rewinds(table):
    table.take_up("alaska", 2, STUCK)
    table.expect_message(re.compile("Stuck.*Same deal again.*Another deal"))
    table.press("Back to where I could win")
    table.expect_position(after("alaska", 2, STUCK[:-1]))
    table.expect_message("Went back 1 move")
    table.press("Redo")
    table.expect_message("Stuck")


@pytest.mark.parametrize("setting", ["See all cards", "No peeking"])
def test_a_hint_names_a_legal_move_and_says_what_it_saw(table, setting):
    table.set("Hints", setting)
    table.press("Hint")
    table.expect_message("face-up cards alone" if setting == "No peeking" else "face-down cards")
    text = table.page.locator("#notice").aria_snapshot()  # with the cards in full
    legal = [str(move) for move in deal("alaska", 2).legal_moves]
    [move] = [m for m in legal if f"{card_name(m[:2])} to column {m[-1]}" in text]
    table.play(deal("alaska", 2), [move])
    expect(table.page.locator("#notice")).to_be_empty()


def test_can_i_still_win_on_request_and_continuously(table):
    score = table.page.locator("#score")
    table.menu("Can I still win?")
    table.expect_message("Yes, this can still be won")
    expect(score).not_to_contain_text("Winnable")
    table.set("Always show if I can still win", True)
    expect(score).to_contain_text("Winnable")
    table.type_number("1")
    expect(score).to_contain_text("Lost")
    table.press("Hint")
    table.press("Back to where I could win")
    table.expect_message("could not be won from the start")


def test_cards_go_home_by_themselves_and_come_back_with_one_undo(new_context, site_url):
    table = Table.open(new_context(**DESKTOP), site_url + link("russian", 74))
    table.set("Send cards home automatically", True)
    table.drag("6H-4")
    table.expect_position(after("russian", 74, ["6H-4", "AH-F"]))
    table.press("Undo")
    table.expect_position(deal("russian", 74))
