"""Two friends share their days for a week, in time zones a day apart."""

import re
from datetime import UTC, date, datetime, timedelta

from playwright.sync_api import expect

from alaska_core.learn.course import daily_puzzle
from alaska_core.records.friend_links import FriendLink
from alaska_core.records.stars import Score

from .screens import misfits
from .table import Table
from .test_daily import SHARE_SHEET, last_shared, part, wins_on

MONDAY = date(2027, 2, 1)
SMALL = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}


def visitor(new_context, url, zone, script):
    context = new_context(
        **SMALL, timezone_id=zone, permissions=["clipboard-read", "clipboard-write"]
    )
    # It is Monday 10:00 in Kiritimati, and Sunday 10:00 in Honolulu.
    context.clock.install(time=datetime(2027, 1, 31, 20, tzinfo=UTC))
    context.add_init_script(script)
    return Table.open(context, url)


def paste(table, text):
    field = table.field("Paste a friend")
    field.fill(text)
    field.press("Enter")


def solve_puzzle(table, day):
    puzzle = daily_puzzle(day)
    part(table, "Puzzle").click()
    table.expect_position(puzzle.position)
    table.play(puzzle.position, map(str, puzzle.solution))


def test_two_friends_share_a_week(new_context, site_url):
    ann = visitor(new_context, site_url + "?today", "Pacific/Kiritimati", SHARE_SHEET)
    expect(ann.dialog("Today").get_by_role("table")).to_have_count(0)
    solve_puzzle(ann, MONDAY)
    expect(ann.page.locator("#exercise")).to_contain_text("1 day in a row")
    ann.press("Back to the day")
    ann.press("Share my day")
    ann.field("Your name").fill("Ann")
    ann.page.keyboard.press("Enter")
    first = last_shared(ann)
    assert first["text"].splitlines() == [
        "Alaska Solitaire, Feb 1, 2027 · Ann",
        "Alaska ⬜ · Russian ⬜",
        "Yukon ⬜ · Puzzle ✅",
        "🔥 1 day in a row",
    ]

    # Bob has never played, and it is still Sunday for him.
    bob = visitor(new_context, first["url"], "Pacific/Honolulu", "navigator.share = undefined")
    today = bob.dialog("Today")
    expect(today.get_by_role("table", name="You and your friends")).to_contain_text("Ann")
    solve_puzzle(bob, MONDAY)
    expect(bob.page.locator("#exercise")).to_contain_text(re.compile("Ann.*First try.*A tie"))
    bob.press("Send your answer")
    bob.field("Your name").fill("Bob")
    bob.page.keyboard.press("Enter")
    bob.expect_message("copied")
    paste(ann, bob.page.evaluate("navigator.clipboard.readText()"))
    expect(ann.page.locator("#exercise")).to_contain_text("Bob")

    week = [MONDAY + timedelta(days) for days in range(1, 7)]
    for table in (ann, bob):
        table.page.clock.fast_forward(6 * 86_400_000)
        table.press("Back to my game")
    for table, days in ((ann, week), (bob, week[:2])):
        expect(table.import_file(wins_on(days))).to_contain_text("Imported")
        table.close_dialog()
        table.open_dialog("Today")
    for day in [*week, week[-1]]:
        ann.press(f"February {day.day}, 2027, won: Russian")
        expect(ann.page.locator(".banner")).to_contain_text(f"February {day.day}")
        ann.press("Share my day")
        paste(bob, (link := last_shared(ann))["url"])
        expect(today.locator(".banner")).to_contain_text(f"February {day.day}")
    assert "7 days in a row" in link["text"]
    row = today.get_by_role("table", name="The last seven days").get_by_role("row", name="Ann")
    expect(row.get_by_role("img")).to_have_count(7)
    expect(row.get_by_role("img", name="2 stars")).to_have_count(6)
    expect(today).to_contain_text("Ann You: 0 won, 0 lost, 3 tied")
    paste(ann, link["url"])
    expect(ann.button("Share my day")).to_be_visible()
    expect(ann.dialog("Today").locator(".scoreboard li")).to_have_count(1)

    paste(bob, link["url"][:-3])
    expect(today).to_contain_text("cut short or changed")
    for sender, name in (("a" * 12, "<img src=x>\u202e\u05d0\u05d1"), ("b" * 12, "🐻" * 24)):
        scores = (Score(7, 100, 600_000),) * 3 + (None,)
        paste(bob, site_url + str(FriendLink(week[-1], sender, name, scores)))
        expect(today).to_contain_text(name[:5])
    # A name that is cut to its room counts as a broken word.
    assert [each for each in misfits(bob.page) if not each.startswith("broken")] == []
    today.get_by_role("button", name="Ann You").click()
    bob.field("Name", exact=True).fill("Mum")
    bob.press("Rename")
    today.get_by_role("button", name="Mum You").click()
    bob.press("Remove")
    expect(today.locator(".scoreboard li")).to_have_count(2)
