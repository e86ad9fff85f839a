"""The daily deal, a win's dialog, and a result that is shared with a friend."""

import json
import re
from datetime import UTC, date, datetime, timedelta

from playwright.sync_api import expect

from alaska_core.catalogue import daily
from alaska_core.deal import deal
from alaska_core.records.backup import FORMAT
from alaska_tools.benchmarks.visits import wait_for

from .games import until_all_face_up
from .table import DESKTOP, Table

SHARE_SHEET = "navigator.share = async (data) => { window.shared = data; }"


def last_shared(table):
    """What the share sheet is given next, or has just been given."""
    wait_for(table.page, "window.shared")
    return table.page.evaluate("() => { const was = shared; delete window.shared; return was }")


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


def part(table, name):
    """One of the four buttons of the day that is shown."""
    return table.page.locator(".day-parts").get_by_role("button", name=re.compile(f"^{name}"))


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
    expect(calendar).to_contain_text(re.compile("3 days in a row.*Your best: 37"))
    expect(table.button("March 15, 2027")).to_be_disabled()
    expect(table.button("March 10, 2027, won later: Russian")).to_be_visible()
    expect(calendar).to_contain_text("Bronze trophy 7 more days for silver")
    table.press("Previous month")
    expect(calendar).to_contain_text(re.compile("February 2027.*Gold trophy"))
    part(table, "Russian").click()
    table.expect_position(deal("russian", deal_of("russian", day)))

    expect(table.button("Today")).to_have_attribute("aria-description", "Something new is waiting")

    table.open_dialog("Today")
    context.clock.fast_forward("31:00")
    expect(calendar).to_contain_text("Today, March 15")
    expect(calendar).not_to_contain_text("in a row")
    part(table, "Russian").click()
    table.expect_position(deal("russian", deal_of("russian", day + timedelta(1))))
    table.open_dialog("Today")
    table.press("March 13, 2027, won: Russian")
    expect(calendar.locator(".banner")).to_contain_text("March 13")
    part(table, "Russian").click()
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
    expect(won.get_by_role("button", name="Play")).to_have_count(3)
    expect(won).not_to_contain_text("personal best")
    expect(won).to_contain_text("1 day in a row")
    count = figures(won)["Moves"]
    table.press("Share")
    table.field("Your name").fill("Ann")
    table.page.keyboard.press("Enter")
    shared = last_shared(table)
    assert f"{count} moves, without help" in shared["text"]
    assert shared["text"].startswith("Russian Solitaire · Daily deal, Dec 25, 2026 · Ann")
    assert "⭐⭐" in shared["text"]
    assert "moves=" not in shared["url"]

    friend = visitor(shared["url"])
    friend.expect_position(deal("russian", number))
    friend.expect_message(f"and {count} moves, without help")
    friend.expect_message("A buried card can move")
    begun = friend.play(deal("russian", number), moves[:1])
    expect(friend.page.locator("#score")).to_contain_text(re.compile(f"Beat .*, {count} moves"))
    friend.play(begun, moves[1:])
    friend.press("Auto-finish")
    rivals = friend.dialog("You won").get_by_role("list", name="Friends")
    expect(rivals).to_contain_text(re.compile(f"Ann.*{count} moves.*(You win|Beats you|A tie)"))
    expect(friend.button("Send your answer")).to_be_focused()
    friend.press("Send your answer")
    friend.field("Your name").press("Enter")
    answer = last_shared(friend)
    friend.close_dialog()
    assert friend.statistics("Russian")["Won"] == "1 · 100%"

    table.close_dialog()
    expect(table.button("Today")).not_to_have_attribute("aria-description", re.compile("."))
    table.type_number(answer["url"])
    expect(won.get_by_role("list", name="Friends")).to_contain_text("Your friend")

    # Links to Today are most often opened just after a win, and that win must not replace them.
    for query in ("?today", f"?day={day}"):
        table.page.goto(site_url + query)
        table.ready().press("Previous month")
        expect(table.dialog("Today")).to_contain_text("November 2026")
        expect(won).to_have_count(0)
