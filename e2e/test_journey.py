"""The map, and what a win and a loss on a journey offer."""

import json
import re

from playwright.sync_api import expect

from alaska_core import journey
from alaska_core.deal import deal
from alaska_core.learn.lessons import lesson_of
from alaska_core.records.backup import FORMAT
from alaska_core.records.results import GameResult
from alaska_tools.journeys import mistake_on_offer

from .table import DESKTOP, Table, winning_line

COAST, FOREST, *_ = journey("russian")


def helped_wins(numbers):
    win = GameResult(1, "", "russian", "", True, 300, 9000, True, None, False, "easy", False, 1)
    records = [win._replace(id=str(number), deal=str(number)).write() for number in numbers]
    return json.dumps({"format": FORMAT, "version": 3, "games": [], "records": records}).encode()


def win(table, number):
    *nearly, last = winning_line("russian", number)
    table.take_up("russian", number, nearly)
    table.drag(last)
    return table.dialog("You won")


def test_a_win_moves_the_marker_and_a_region_gives_its_felt(new_context, site_url):
    table = Table.open(new_context(**DESKTOP), site_url + "?game=russian")
    expect(table.import_file(helped_wins(COAST[:9]))).to_contain_text("9 results")
    expect(table.field("The Coast")).to_be_disabled()
    won = win(table, COAST[9])
    expect(won).to_contain_text("12 of 150 stars +3")
    table.press("Use your new felt: The Coast")
    expect(table.page.locator("#board .landscape .scene")).to_be_attached()
    table.press("Next stop")
    table.expect_position(lesson_of("russian").position)

    table.press("Journey")
    land = table.dialog("Journey")
    expect(land.get_by_role("heading", level=3)).to_have_count(5)
    expect(land.get_by_role("button", name=re.compile(r"^Stop \d+"))).to_have_count(50)
    expect(land.get_by_role("button", name=re.compile("^Stop 10: .* 3 stars"))).to_be_visible()
    expect(land.locator("[aria-current=step]")).to_be_in_viewport()
    land.get_by_role("button", name="Stop 11").press("Enter")
    table.expect_position(start := deal("russian", FOREST[0]))

    def lose():
        table.play(start, map(str, mistake_on_offer(start, lesson_of("russian").teaches)))
        table.page.keyboard.press("c")
        expect(table.button("Why")).to_be_visible()

    lose()
    table.press("Same deal again")
    table.expect_message("Your last try counts as lost")
    lose()
    table.press("Next stop")
    table.expect_position(deal("russian", FOREST[1]))
    table.expect_message(f"#{FOREST[0]} counts as lost")

    table.set("Stars and par", "Hidden")
    expect(win(table, FOREST[2]).locator(".stretch, .stars")).to_have_count(0)
    table.close_dialog()
    expect(table.open_dialog("Journey")).to_contain_text("11 of 50 won")
    expect(land).not_to_contain_text("★")
