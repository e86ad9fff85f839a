"""The daily deal: which day a win marks, and the streak."""

from datetime import date

import pytest

from alaska_core.records.streaks import streak_of

from .page import DAY, Page


@pytest.fixture
def page():
    page = Page()
    page.start()
    return page


def win_daily(page, game="russian", **day):
    page.ask("deal.daily", game=game, **day)
    page.win()


def calendar(page):
    return page.ask("records.calendar")


def test_today_shows_the_state_of_its_three_deals(page):
    win_daily(page)
    page.ask("deal.daily", game="yukon")
    page.play_any()
    today = page.ask("records.today")
    assert today["deals"] == {"alaska": "new", "russian": "won", "yukon": "begun"}
    assert today["streak"] == {"current": 1, "best": 1}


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
        assert calendar(each)["days"] == {"russian": {"2026-12-25": True}}
        assert list(each.results.values()) == [True]


def test_a_day_that_is_won_is_then_only_practice(page):
    win_daily(page)
    page.deal(page.snapshot["deal"], "russian")
    assert page.snapshot["practice"]
    page.win()
    assert len(page.results) == 1


def test_a_deal_won_after_midnight_is_made_up_and_no_streak(page):
    page.ask("deal.daily", game="russian")
    page.now += DAY // 2
    page.win()
    found = calendar(page)
    assert (found["days"]["russian"], found["streak"]["current"]) == ({"2026-12-25": False}, 0)


def test_the_day_is_the_players_own_in_a_far_time_zone(page):
    page.today = "2026-12-26"  # at noon in Greenwich, on Kiritimati
    win_daily(page)
    friend = Page()
    friend.today = "2026-12-24"
    friend.start(link=page.ask("play.link", **{"with": "result"})["link"])
    assert friend.snapshot["deal"] == page.snapshot["deal"]
    assert calendar(page)["days"] == {"russian": {"2026-12-26": True}}


def test_a_clock_set_back_destroys_nothing(page):
    for _ in range(2):
        win_daily(page)
        page.now += DAY
    page.now -= 30 * DAY
    assert calendar(page)["streak"] == {"current": 0, "best": 2}
    page.now += 30 * DAY
    assert calendar(page)["streak"] == {"current": 2, "best": 2}


@pytest.mark.parametrize(
    ("today", "current"),
    [("03-27", 4), ("03-30", 4), ("03-31", 4), ("04-01", 0), ("03-10", 1), ("03-12", 0)],
)
def test_a_streak_runs_through_any_game_and_a_change_of_the_clocks(today, current):
    days = {
        "alaska": {"2027-03-10": True, "2027-03-26": False, "2027-03-27": True, "2027-03-29": True},
        "yukon": {"2027-03-28": True, "2027-03-29": True, "2027-03-30": True},
    }
    assert streak_of(days, date.fromisoformat(f"2027-{today}")) == (current, 4)
