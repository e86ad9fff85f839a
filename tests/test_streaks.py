"""The daily deal: which day a win marks, and the streak."""

from datetime import date

import pytest

from alaska_core.records.streaks import Month, streak_on
from alaska_core.rules import GAMES

from .page import DAY, Page


@pytest.fixture
def page():
    page = Page()
    page.start()
    return page


def win_daily(page, game="russian", **day):
    page.ask("deal.daily", game=game, **day)
    page.win()


def calendar(page, **details):
    return page.ask("day.show", **details)


def on_time(page):
    """For each day of December on which a deal is won, whether one was won on time."""
    days = calendar(page, month="2026-12-01")["month"]["days"]
    return {day: found["onTime"] for day, found in days.items()}


def states(found):
    begun = dict.fromkeys(GAMES, "new") | dict.fromkeys(found["begun"], "begun")
    return begun | dict.fromkeys(found["scores"], "won")


def test_today_shows_the_state_of_its_three_deals(page):
    win_daily(page)
    page.ask("deal.daily", game="yukon")
    page.play_any()
    today = calendar(page)
    assert states(today) == {"alaska": "new", "russian": "won", "yukon": "begun"}
    assert (today["streak"], today["bestStreak"]) == (1, 1)


def test_a_days_deal_counts_however_it_is_reached(page):
    page.ask("deal.daily", game="russian")
    number = page.snapshot["deal"]
    page.play_any()
    page.new()
    page.deal(number, "russian")
    page.ask("play.restart")
    page.win()
    friend = Page()
    friend.start(link=f"?game=russian&deal={number}")
    friend.win()
    for each in (page, friend):
        assert on_time(each) == {"2026-12-25": True}
        assert list(each.results.values()) == [True]


def test_a_day_that_is_won_is_then_only_practice(page):
    win_daily(page)
    page.deal(page.snapshot["deal"], "russian")
    assert page.snapshot["practice"]
    page.win()
    assert len(page.results) == 1


def test_a_deal_begun_after_its_day_is_made_up_and_no_streak(page):
    page.ask("deal.daily", game="russian")
    page.now += DAY // 2
    page.win()
    assert (on_time(page), calendar(page)["streak"]) == ({"2026-12-25": False}, 0)


def test_the_day_is_the_players_own_in_a_far_time_zone(page):
    page.today = "2026-12-26"  # at noon in Greenwich, on Kiritimati
    win_daily(page)
    friend = Page()
    friend.today = "2026-12-24"
    friend.start(link=page.ask("friends.share")["link"])
    assert friend.snapshot["deal"] == page.snapshot["deal"]
    assert on_time(page) == {"2026-12-26": True}


def test_a_clock_set_back_destroys_nothing(page):
    for _ in range(2):
        win_daily(page)
        page.now += DAY
    page.now -= 30 * DAY
    assert (calendar(page)["streak"], calendar(page)["bestStreak"]) == (0, 2)
    page.now += 30 * DAY
    assert calendar(page)["streak"] == 2


@pytest.mark.parametrize(
    ("today", "current"),
    [("03-27", 4), ("03-30", 4), ("03-31", 4), ("04-01", 0), ("03-10", 1), ("03-12", 0)],
)
def test_a_streak_runs_through_any_game_and_a_change_of_the_clocks(today, current):
    days = {f"2027-03-{day}" for day in (10, 27, 28, 29, 30)}
    assert streak_on(date.fromisoformat(f"2027-{today}"), days) == (current, 0)


def test_todays_win_counts_while_yesterdays_deal_can_still_save_the_streak(page):
    for _ in range(2):
        win_daily(page)
        page.now += DAY
    page.ask("deal.daily", game="yukon")
    page.play_any()
    page.now += DAY
    saver = {"day": "2026-12-27", "game": "yukon"}
    assert (calendar(page)["streak"], calendar(page)["saver"]) == (2, saver | {"days": 3})
    win_daily(page)
    assert (calendar(page)["streak"], calendar(page)["saver"]) == (1, saver | {"days": 4})
    page.ask("deal.daily", **saver)
    page.ask("play.restart")
    page.win()
    assert (calendar(page)["streak"], calendar(page)["saver"]) == (4, 0)


@pytest.mark.parametrize(
    ("month", "days", "trophy"),
    [
        ("2026-12", 9, None),
        ("2026-12", 10, "bronze"),
        ("2026-12", 20, "silver"),
        ("2026-12", 30, "silver"),
        ("2026-12", 31, "gold"),
        ("2026-11", 30, "gold"),
        ("2027-02", 28, "gold"),
        ("2028-02", 28, "silver"),
    ],
)
def test_a_month_earns_a_trophy_by_its_days(month, days, trophy):
    assert Month(month, days).trophy == trophy


@pytest.mark.parametrize(("days_later", "streak"), [(1, 2), (2, 0)])
def test_a_deal_begun_on_its_day_is_on_time_until_the_next_day_ends(page, days_later, streak):
    win_daily(page)
    page.now += DAY
    page.ask("deal.daily", game="russian")
    page.play_any()
    page.now += days_later * DAY
    page.reload()
    assert calendar(page)["streak"] == streak // 2
    page.ask("play.restart")
    page.win()
    assert calendar(page)["streak"] == streak


def test_a_deal_from_a_friend_in_tomorrow_is_on_time(page):
    win_daily(page, day="2026-12-26")
    assert on_time(page) == {"2026-12-26": True}


@pytest.mark.parametrize("one_game", [False, True])
def test_a_deal_that_is_won_on_two_devices_counts_once_by_its_first_win(page, one_game):
    page.ask("deal.daily", game="russian")
    laptop = Page(now=page.now + 3 * DAY)
    laptop.start()
    if one_game:
        laptop.take(page.export())
    page.win()
    win_daily(laptop, day="2026-12-25")
    assert on_time(laptop) == {"2026-12-25": False}
    laptop.take(page.export())
    page.take(laptop.export())
    for device in (page, laptop):
        [first] = device.statistics("russian")["recent"]
        assert (first["onTime"], first["at"] < page.now) == (True, True)


def test_a_day_that_was_given_up_and_dealt_again_counts_once(page):
    page.ask("deal.daily", game="russian")
    number = page.snapshot["deal"]
    page.play_any()
    page.new()
    page.ask("deal.again", game="russian", deal=number)
    page.win()
    assert [each["won"] for each in page.statistics("russian")["recent"]] == [True]


def test_a_friend_who_has_won_too_gets_the_comparison_and_practice_is_no_result(page):
    friend = Page()
    friend.start()
    for each in (page, friend):
        win_daily(each)
    own = friend.snapshot["id"]
    friend.new()
    friend.deal(page.ask("friends.share")["link"])
    assert (friend.snapshot["id"], friend.snapshot["state"]) == (own, "won")
    assert friend.snapshot["challenge"] == page.snapshot["win"]
    win_daily(friend)
    assert friend.snapshot["practice"]
    assert friend.ask("results.win")["stars"] == []


def test_there_is_no_deal_before_the_first_day(page):
    assert page.deal("?daily=2025-12-31")["error"]["code"] == "daily-too-early"
    assert page.deal("?daily=2026-01-01")["how"] == "dealt"


def test_a_past_day_shows_its_own_three_deals(page):
    win_daily(page, day="2026-12-01")
    found = calendar(page, day="2026-12-01")
    assert (found["today"], states(found)["russian"]) == ("2026-12-25", "won")
    assert states(calendar(page))["russian"] == "new"


@pytest.mark.parametrize(("days", "in_time"), [(1, True), (2, False)])
def test_a_deal_that_was_begun_on_its_day_has_only_the_next_to_be_won_in(page, days, in_time):
    page.ask("deal.daily", game="russian")
    page.play_any()
    page.ask("play.restart")
    page.now += days * DAY
    page.win()
    assert on_time(page) == {"2026-12-25": in_time}
