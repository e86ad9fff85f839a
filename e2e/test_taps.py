import pytest
from playwright.sync_api import expect

from alaska_core.cards import NAMES
from alaska_core.deal import deal
from alaska_core.moves import FOUNDATION, Move
from alaska_core.stages.taps import tap_moves
from alaska_core.visible import useful_moves

from .games import after, link, tall_column
from .table import DESKTOP, PHONE, Table, centre, winning_line

SIZES = [(320, 568), (568, 320), (360, 640), (390, 844), (667, 375), (820, 1180), (1440, 900)]


def first_position(wanted):
    """The first moment of Alaska 2's win at which `wanted` finds a move: (moves so far, move)."""
    line = winning_line("alaska", 2)
    for count in range(1, len(line)):
        position = after("alaska", 2, line[:count])
        for move in useful_moves(position):
            if wanted(position, move):
                return line[:count], str(move)
    raise AssertionError("this game has no such move")


def is_needed(position, move):
    return move.target == FOUNDATION and move.card not in tap_moves(position)


def is_one_of_several(position, move):
    moves = [each for each in useful_moves(position) if each.card == move.card]
    return len(moves) > 1 and Move(move.card, FOUNDATION) not in moves


@pytest.fixture
def table(new_context, site_url):
    return Table.open(new_context(**PHONE), site_url + link("alaska", 2))


def test_one_tap_plays_the_only_move_and_a_double_tap_plays_no_other(new_context, site_url):
    def uncovers_another_tap(position, move):
        column, depth = position.locate(move.card)
        under = position.columns[column][depth - 1]
        return (
            depth
            and move in tap_moves(position).values()
            and under in tap_moves(position.after(move))
        )

    table = Table.open(new_context(**DESKTOP), site_url)
    moves, move = first_position(uncovers_another_tap)
    position = table.take_up("alaska", 2, moves)
    # The system counts the clicks, however far apart the player has allowed them to be.
    box, mouse = table.card(move[:2]).bounding_box(), table.page.mouse
    mouse.click(box["x"] + 20, box["y"] + 9)
    table.expect_position(position.after(move))
    table.page.wait_for_timeout(600)
    mouse.down(click_count=2)
    mouse.up(click_count=2)
    table.press("Undo")
    table.expect_position(position)


def test_a_card_that_may_be_needed_goes_home_on_the_second_tap(table):
    table.page.emulate_media(reduced_motion="reduce")  # a card in flight takes no tap
    moves, move = first_position(is_needed)
    position = table.take_up("alaska", 2, moves)
    card = table.card(move[:2])
    card.tap()
    expect(card).to_have_attribute("aria-pressed", "true")
    table.expect_message("You could still put the")
    card.tap()
    table.expect_position(position.after(move))
    table.press("Undo")
    table.expect_position(position)
    card.dblclick()
    table.expect_position(position.after(move))


def test_a_card_with_several_moves_is_selected_and_then_placed(table):
    moves, move = first_position(is_one_of_several)
    position = table.take_up("alaska", 2, moves)
    table.tap(move[:2])
    expect(table.card(move[:2])).to_have_attribute("aria-pressed", "true")
    table.target(move).tap()
    table.expect_position(position.after(move))


def test_without_one_tap_moves_a_tap_only_selects(table):
    table.set("One-tap moves", False)
    table.tap("4S")
    table.target("4S-F").tap()
    table.expect_message("Only an uncovered card")
    table.tap("4S")
    table.target("4S-5").tap()
    table.expect_position(after("alaska", 2, ["4S-5"]))


def test_hovering_tells_where_a_cards_neighbours_are(new_context, site_url):
    table = Table.open(new_context(**DESKTOP), site_url + link("russian", 2))
    table.card("QH").hover()
    table.expect_message("goes on the King of hearts (column 2)")
    table.expect_message("It takes the Jack of hearts (column 7)")
    table.card("JH").hover()
    table.card("KH").hover()
    table.expect_message("goes in an empty column")


def test_a_tall_column_and_the_bar_stay_on_every_screen(table):
    number, moves = tall_column()
    tallest = max(table.take_up("alaska", number, moves).columns, key=len)
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        expect(table.card(NAMES[tallest[-1]])).to_be_in_viewport(ratio=1)
        for control in table.page.locator("#bar button:visible").all():
            expect(control).to_be_in_viewport(ratio=1)
            box = control.bounding_box()
            assert min(box["width"], box["height"]) >= 44


def test_nothing_is_drawn_while_nothing_moves_nor_during_a_drag(new_context, site_url):
    context = new_context(**PHONE)
    context.add_init_script("""
      const ask = requestAnimationFrame;
      window.askedFrames = 0;
      window.requestAnimationFrame = (draw) => (askedFrames++, ask(draw));
      window.framesAskedIn = async (frames) => {
        const before = askedFrames;
        while (frames--) await new Promise(ask);
        return askedFrames - before;
      };""")
    table = Table.open(context, site_url + link("alaska", 2))
    table.play(deal("alaska", 2), ["QH-2"])
    assert table.page.evaluate("askedFrames") > 0
    assert any(table.page.evaluate("framesAskedIn(60)") == 0 for _ in range(10))

    # Cards in the hand are moved by the browser, so a drag paints nothing either.
    x, y = centre(table.card("KS"))
    table.page.mouse.move(x, y)
    table.page.mouse.down()
    table.page.mouse.move(x - 20, y)
    table.page.evaluate("framesAskedIn(3)")
    before = table.page.evaluate("askedFrames")
    table.page.mouse.move(x - 200, y + 200, steps=10)
    expect(table.page.locator("canvas.hand")).to_be_visible()
    assert table.page.evaluate("askedFrames") == before
