"""The daily deal, a win's dialog, and a result that is shared with a friend."""

import json
import re
from datetime import UTC, date, datetime, timedelta

from playwright.sync_api import expect

from alaska_core.catalogue import daily
from alaska_core.deal import deal
from alaska_core.records.backup import FORMAT

from .games import until_all_face_up
from .table import DESKTOP, Table

SHARE_SHEET = "navigator.share = async (data) => { window.shared = data; }"
AWAIT_SHARE = "async () => { while (!window.shared) await new Promise(requestAnimationFrame) }"


def deal_of(game, day):
    return daily(game, day.toordinal())


def wins_on(days, late=()):
    """An export with a won Russian daily deal for each day."""
    result = {"version": 2, "game": "russian", "deal": "1", "won": True, "moves": 90, "ms": 1}
    result |= {"at": 1, "booked": 0}
    records = [
        result | {"id": str(day), "daily": str(day), "onTime": day not in late, "helped": False}
        for day in days
    ]
    return json.dumps({"format": FORMAT, "version": 2, "games": [], "records": records}).encode()


def figures(dialog):
    expect(dialog).to_be_visible()
    names, values = dialog.get_by_role("term"), dialog.get_by_role("definition")
    return dict(zip(names.all_inner_texts(), values.all_inner_texts(), strict=True))


def test_the_day_is_local_and_rolls_over_as_the_clocks_change(new_context, site_url):
    context = new_context(**DESKTOP, timezone_id="America/Anchorage")
    # 23:30 on 14 March there, a day of 23 hours.
    context.clock.install(time=datetime(2027, 3, 15, 7, 30, tzinfo=UTC))
    day = date(2027, 3, 14)
    table = Table.open(context, site_url)
    earlier = [day - timedelta(back) for back in range(1, 42)]
    expect(table.import_file(wins_on(earlier, late=earlier[3:4]))).to_contain_text("41 results")
    table.close_dialog()
    calendar = table.open_dialog("Today")
    expect(calendar).to_contain_text("3 days in a row Your best: 37")
    expect(table.button("March 15, 2027")).to_be_disabled()
    expect(table.button("March 10, 2027, won later: Russian")).to_be_visible()
    expect(calendar).not_to_contain_text("Full month")
    table.press("Previous month")
    expect(calendar).to_contain_text("February 2027 Full month")
    table.press("Russian Play")
    table.expect_position(deal("russian", deal_of("russian", day)))

    expect(table.button("Today")).to_have_attribute("aria-description", "Something new is waiting")

    table.open_dialog("Today")
    context.clock.fast_forward("31:00")
    expect(calendar).to_contain_text("Today, March 15")
    expect(calendar).not_to_contain_text("in a row")
    table.press("Russian Play")
    table.expect_position(deal("russian", deal_of("russian", day + timedelta(1))))
    table.open_dialog("Today")
    table.press("March 13, 2027, won: Russian")
    table.press("Russian Won")
    expect(table.page.locator("#score")).to_contain_text("Practice")


def test_a_daily_win_is_shared_and_a_friend_is_told_how_they_compare(new_context, site_url):
    day = date(2026, 12, 25)
    number = deal_of("russian", day)
    moves = until_all_face_up("russian", number)

    def visitor(url):
        context = new_context(**DESKTOP, timezone_id="Pacific/Kiritimati")
        context.clock.install(time=datetime(2026, 12, 24, 11, tzinfo=UTC))
        context.add_init_script(SHARE_SHEET)
        return Table.open(context, url)

    table = visitor(site_url)
    table.take_up("russian", number, moves)
    expect(table.page.locator("#score")).to_contain_text("Daily")
    table.press("Auto-finish")
    won = table.dialog("You won")
    expect(won.get_by_role("button", name="Play")).to_have_count(2)
    expect(won).not_to_contain_text("personal best")
    expect(won).to_contain_text("1 day in a row")
    count = figures(won)["Moves"]
    table.press("Share")
    table.page.evaluate(AWAIT_SHARE)
    shared = table.page.evaluate("window.shared")
    assert f"{count} moves, without help" in shared["text"]
    assert "Dec 25, 2026" in shared["text"]
    assert "moves=" not in shared["url"]

    friend = visitor(shared["url"])
    friend.expect_position(deal("russian", number))
    friend.expect_message(f"and {count} moves, without help")
    begun = friend.play(deal("russian", number), moves[:1])
    friend.expect_message("Any face-up card can move")
    expect(friend.page.locator("#score")).to_contain_text(re.compile(f"Beat .*, {count} moves"))
    friend.play(begun, moves[1:])
    friend.press("Auto-finish")
    expect(friend.dialog("You won")).to_contain_text("You needed as many moves")
    friend.close_dialog()
    friend.menu("Share this deal")
    friend.page.evaluate(AWAIT_SHARE)
    assert "beat=" in friend.page.evaluate("window.shared.url")
    assert friend.statistics("Russian")["Won"] == "1 · 100%"

    table.press("Next deal")
    table.open_dialog("Today").get_by_role("button", name="Puzzle of the day").click()
    table.press("Nudge")
    expect(table.button("Today")).to_have_attribute("aria-description", re.compile("."))
    table.press("Solution")
    expect(table.button("Today")).not_to_have_attribute("aria-description", re.compile("."))
    table.press("Back to my game")
    table.type_number(friend.page.evaluate("window.shared.url"))
    expect(won).to_contain_text("Your friend took")
