import re

import pytest
from playwright.sync_api import expect

from alaska_core.cards import NAMES
from alaska_core.deal import deal
from alaska_core.moves import FOUNDATION, Move
from alaska_core.visible import tap_moves, useful_moves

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


def is_unsafe_home(position, move):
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
    table.card(move[:2]).dblclick()
    table.expect_position(position.after(move))
    table.press("Undo")
    table.expect_position(position)


def test_a_card_that_may_be_needed_goes_home_on_the_second_tap(table):
    moves, move = first_position(is_unsafe_home)
    position = table.take_up("alaska", 2, moves)
    card = table.card(move[:2])
    card.tap()
    expect(card).to_have_attribute("aria-pressed", "true")
    card.tap()
    table.expect_position(position.after(move))
    table.press("Undo")
    table.expect_position(position)
    card.dblclick()
    table.expect_position(position.after(move))


def test_a_card_with_several_moves_is_selected_and_then_placed(table):
    moves, move = first_position(is_one_of_several)
    position = table.take_up("alaska", 2, moves)
    table.card(move[:2]).tap()
    expect(table.card(move[:2])).to_have_attribute("aria-pressed", "true")
    table.target(move).tap()
    table.expect_position(position.after(move))


def test_without_one_tap_moves_a_tap_only_selects(table):
    table.set("One-tap moves", False)
    table.card("4S").tap()
    table.target("4S-F").tap()
    table.expect_message("Only an uncovered card")
    table.card("4S").tap()
    table.target("4S-5").tap()
    table.expect_position(after("alaska", 2, ["4S-5"]))


def test_hovering_tells_where_a_cards_neighbours_are(new_context, site_url):
    table = Table.open(new_context(**DESKTOP), site_url + link("russian", 2))
    table.card("QH").hover()
    table.expect_message("the King of hearts (column 2). It takes the Jack of hearts (column 7)")
    table.card("JH").hover()
    table.card("KH").hover()
    table.expect_message("goes in an empty column")


def test_a_tall_column_stays_on_every_screen_and_spreads_on_a_tap(table):
    number, moves = tall_column()
    position = table.take_up("alaska", number, moves)
    tallest = max(position.columns, key=len)
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        expect(table.card(NAMES[tallest[-1]])).to_be_in_viewport(ratio=1)
        for control in table.page.locator("#bar button:visible").all():
            expect(control).to_be_in_viewport(ratio=1)
            box = control.bounding_box()
            assert min(box["width"], box["height"]) >= 44

    table.page.set_viewport_size({"width": 667, "height": 375})
    move = next(str(each) for each in position.legal_moves if each.card in tallest)
    inner = table.card(NAMES[tallest[-2]])
    expect(inner).to_have_css("height", re.compile(r"^(\d|1[0-4])px"))
    table.page.touchscreen.tap(*centre(table.card(move[:2])))
    expect(inner).to_have_css("height", re.compile(r"^[2-9]\dpx"))
    x, y = centre(table.card(move[:2]))
    table.drag_between((x, y), (x, y + 12))  # a shaky tap, over another column
    expect(inner).to_have_css("height", re.compile(r"^[2-9]\dpx"))
    table.expect_position(position)
    table.page.keyboard.press("Escape")
    table.play(position, [move], table.swipe)


def test_nothing_is_drawn_while_nothing_moves(new_context, site_url):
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


@pytest.mark.parametrize("ratio", [1.5, 3])
def test_each_card_is_painted_sharply_under_its_button(new_context, site_url, ratio):
    context = new_context(**PHONE, device_scale_factor=ratio, reduced_motion="reduce")
    table = Table.open(context, site_url + link("alaska", 2))
    table.press("Got it")
    inks = table.page.locator("canvas").first.evaluate(
        """async (canvas, ratio) => {
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
          const frame = canvas.getBoundingClientRect();
          if (Math.abs(canvas.width - frame.width * ratio) > 0.1) return null;
          return [...document.querySelectorAll("[data-card]")].map((button) => {
            const { x, y, width } = button.getBoundingClientRect();
            const top = [x - frame.x + 2, y - frame.y + 2, width - 4, 13].map((n) => n * ratio);
            const { data } = canvas.getContext("2d").getImageData(...top);
            const pixels = new Uint32Array(data.buffer);
            return [button.dataset.card, pixels.includes(0xff2618b8), pixels.includes(0xff1f1917)];
          });
        }""",
        ratio,
    )
    assert len(inks) == 31
    assert inks == [[card, card[1] in "DH", card[1] in "CS"] for card, *_ in inks]
