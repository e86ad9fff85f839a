"""Statistics, the level to offer, par and milestones: all that is derived from the results."""

import json
import random

import pytest

from alaska_core.learn.daily_puzzles import DailyPuzzles
from alaska_core.learn.lessons import LESSONS
from alaska_core.learn.progress import Attempt, Mistake, Progress
from alaska_core.records.career import Career
from alaska_core.records.earned import Earned
from alaska_core.records.milestones import MILESTONES
from alaska_core.records.results import GameResult
from alaska_core.records.tally import Group, Tally

from .page import DAY, Page, page_on, winning_line


def result(at, won, **fields):
    usual = GameResult(
        at, f"id{at}", "alaska", "2", won, 90, 1000, False, None, False, None, False, at
    )
    return usual._replace(**fields)


def tally_of(results):
    tally = Tally()
    for each in results:
        tally.add(each)
    return tally


def page_with(*records):
    page = Page()
    page.database.records.update({each.id: each.write() for each in records})
    page.start(link="?deal=2")
    return page


def test_statistics_are_derived_in_order_of_time():
    summary = page_with(
        result(5, True, ms=700, helped=True),
        result(1, True, ms=900),
        result(4, False, ms=1, moves=1),
        result(2, True, moves=80),
        result(3, True),
        result(6, False, variant="yukon"),
    ).statistics()
    assert (summary["played"], summary["streak"], summary["bestStreak"]) == (5, 1, 3)
    assert summary["won"] == {"wins": 4, "ms": 700, "moves": 80}
    assert summary["unaided"] == {"wins": 3, "ms": 900, "moves": 80}
    assert [each["at"] for each in summary["recent"]] == [5, 4, 3, 2, 1]


def test_levels_count_apart_and_the_trend_compares_like_numbers_of_games():
    hard = [result(at, at > 7, ms=at * 1000, level="hard") for at in range(1, 12)]
    page = page_with(*hard, result(20, True, level="easy"), result(21, False))
    assert page.statistics()["levels"] == {
        "easy": {"played": 1, "wins": 1},
        "medium": {"played": 0, "wins": 0},
        "hard": {"played": 11, "wins": 4},
        "expert": {"played": 0, "wins": 0},
        "other": {"played": 1, "wins": 0},
    }
    assert page.statistics(level="hard")["trend"] == [
        {"played": 5, "wins": 0, "ms": None},
        {"played": 5, "wins": 4, "ms": 9500},
    ]
    assert page.statistics(level="easy")["trend"] is None


def test_a_win_counts_at_once_whatever_work_on_the_move_before_is_still_under_way(monkeypatch):
    for name in ("_HEAD_START_SECONDS", "_SLICE_SECONDS"):
        monkeypatch.setattr(f"alaska_core.protocol.session.{name}", 0)
    *first, before, last = winning_line("alaska", 2)
    for seed in range(60):
        page, rng = page_on(2), random.Random(seed)
        page.session.jobs.cancel(lambda job: True)
        for move in first:
            page.session.table.game.play(move)
        page.send("play.move", move=before)
        for op, details, most_steps in (
            ("day.show", {}, 3),
            ("play.move", {"move": last}, 1),
            ("results.win", {"ticket": 10**6}, 30),
        ):
            page.send(op, **details)
            for _ in range(rng.randint(0, most_steps)):
                page.step() if rng.random() < 0.5 else page.send("step")
        page.settle()
        assert [each["wins"] for each in page.heard if each.get("ticket") == 10**6] == [1], seed
        assert page.statistics()["won"]["wins"] == 1, seed


def test_an_unreadable_record_spoils_no_other():
    page = page_with(result(1, True))
    page.database.records.update(a={"id": "a"}, b={"id": "b", "version": 9})
    page.reload()
    summary = page.statistics()
    assert (summary["played"], summary["unreadable"]) == (1, 2)


def test_a_loss_from_long_ago_can_still_be_lifted():
    page = page_on(2)
    page.play("QH-2")
    game = page.new()["left"]
    later = [result(page.now + at, True) for at in range(100)]
    page.take(json.dumps(json.loads(page.export()) | {"records": [r.write() for r in later]}))
    assert page.statistics()["played"] == 101
    page.ask("deal.resume", key=game)
    assert page.statistics()["played"] == 100


@pytest.mark.parametrize("imported", [False, True])
def test_a_loss_dated_by_a_clock_that_was_ahead_holds_no_streak_back(imported):
    ahead = page_on(2)
    ahead.now += 365 * DAY
    ahead.play("QH-2")
    ahead.ask("records.remove", key=ahead.new()["left"])
    page = Page() if imported else Page(ahead.database)
    page.start()
    if imported:
        page.take(ahead.export())
    for streak in (1, 2):
        page.ask("deal.again", game="alaska", deal="2")
        page.win()
        assert page.ask("results.win")["streak"] == streak
        page.reload()


def test_a_win_is_compared_with_wins_of_its_own_level_and_help():
    page = page_with(
        result(1, True, level="easy", ms=1),
        result(2, True, level="hard", ms=5),
        result(3, True, level="hard", ms=3, helped=True),
    )
    page.new("hard")
    page.win()
    assert page.ask("results.win")["best"] == {"wins": 1, "ms": 5, "moves": 90}


@pytest.mark.parametrize(
    ("level", "outcomes", "offered"),
    [
        ("easy", "LWWW", "medium"),
        ("hard", "WWW", "expert"),
        ("expert", "WWW", None),
        ("easy", "WW", None),
        ("easy", "WHW", None),
        ("medium", "WLLL", "easy"),
        ("medium", "LLH", None),
        ("easy", "LLL", None),
        (None, "WWW", None),
        ("easy", "WWSW", "medium"),
        ("easy", "WWS", None),
        ("medium", "LLSL", "easy"),
    ],
)
def test_another_level_is_offered_after_three_alike(level, outcomes, offered):
    results = [
        result(at, each != "L", helped=each in "HS", seen=each == "S", level=level)
        for at, each in enumerate(outcomes)
    ]
    offers = (tally_of(results).level_to_offer(Group("alaska", False, level), n) for n in (1, -1))
    assert list(filter(None, offers)) == ([offered] if offered else [])


def test_a_win_offers_the_next_level_and_a_loss_the_one_below():
    page = page_with(
        *(result(at, at < 3, level="easy" if at < 3 else "hard") for at in range(1, 5))
    )
    page.new("hard")
    page.play_any()
    assert page.new("hard")["easier"] == "medium"
    page.new("easy")
    page.win()
    assert page.ask("results.win")["harder"] == "medium"


def test_par_is_kept_with_the_result_and_gives_no_unproven_deal_away():
    page = page_on(2)
    page.session.table.game.notes.level = None
    page.ask("play.mark")
    assert page.snapshot["par"] is None
    page.win()
    [stored] = page.database.records.values()
    assert stored["moves"] <= stored["par"] == page.snapshot["par"]
    page.new()
    assert page.snapshot["par"] > 52


def reached(*results, progress=None):
    career = Career(tally_of(results), progress or Progress(), DailyPuzzles(), Earned())
    return {each.id for each in MILESTONES if career.reached(each)}


def test_a_level_and_par_need_a_standard_win_without_help():
    win = result(1, True, level="expert", par=90)
    assert reached(win) == {"first-win", "expert", "par"}
    assert (
        reached(win._replace(par=89)) == reached(win._replace(par=None)) == {"first-win", "expert"}
    )
    for spoilt in ({"helped": True}, {"face_up": True}, {"variant": "alaska+any-card"}):
        assert reached(win._replace(**spoilt)) == {"first-win"}
    assert reached(win._replace(won=False)) == set()
    three = [win._replace(variant=game) for game in ("alaska", "russian", "yukon")]
    assert reached(*three) - reached(*three[:2]) == {"all-games", "expert-all", "par-all"}


def test_runs_of_wins_and_days_and_progress_in_learn_are_milestones():
    days = [result(day, True, daily=f"2026-03-{day:02}", on_time=True) for day in range(1, 31)]
    gained = {n: reached(*days[:n]) - reached(*days[: n - 1]) for n in range(2, 31)}
    assert {n: ids for n, ids in gained.items() if ids} == {
        5: {"in-a-row"},
        7: {"week"},
        30: {"month"},
    }
    tries = [Attempt(0, False, "failed", 2), *[Attempt(0, False, "solved", 2)] * 25]
    attempts = {("alaska", str(number)): attempt for number, attempt in enumerate(tries)}
    assert reached(progress=Progress(attempts=attempts)) == {"puzzles"}
    attempts.popitem()
    assert reached(progress=Progress(attempts=attempts)) == set()
    put_right = Mistake(None, None, due=0, solved=True)
    assert reached(progress=Progress(mistakes={None: put_right})) == {"mistake"}
    assert reached(progress=Progress({each.id for each in LESSONS})) == {"lessons"}
    assert reached(progress=Progress({each.id for each in LESSONS[1:]} | {"gone"})) == set()


def test_a_win_names_only_the_milestones_that_it_reached():
    page = page_with(result(1, True))
    page.new("medium")
    page.win()
    assert page.ask("results.win")["milestones"] == ["medium", "par"]
    page.reload()
    assert page.ask("results.win")["milestones"] == []
