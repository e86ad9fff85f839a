"""What a player earns is true, and stays. test_records_stateful.py tries the same in any order."""

import json
from pathlib import Path

import pytest

from alaska_core import deals
from alaska_core.game.upgrade import LESSONS_BEFORE_EARNED
from alaska_core.learn.progress import Progress

from .page import DAY, Page, page_on, winning_line
from .test_statistics import page_with, result

FIXTURES = Path(__file__).with_name("fixtures")
WIN_LINK = f"?game=alaska&deal=2#moves={','.join(winning_line('alaska', '2'))}"


def helped_win(page):
    page.deal(2)
    *first, last = winning_line("alaska", "2")[page.snapshot["moves"] :]
    for move in first:
        page.session.table.game.play(move)
    page.play(last)
    return page.snapshot["win"]["helped"]


def turn_a_card(page):
    hidden = [column["hidden"] for column in page.snapshot["columns"]]
    for move in winning_line(page.snapshot["game"], page.snapshot["deal"]):
        page.play(move)
        if [column["hidden"] for column in page.snapshot["columns"]] != hidden:
            return


def watch(page, steps=0, reveal=False):
    page.deal(WIN_LINK)
    page.ask("analysis.seek", index=steps)
    page.ask("analysis.switch", reveal=reveal)
    page.ask("deal.back", level="easy")


def play_and_remove(page):
    page.deal(2, "yukon")
    turn_a_card(page)
    page.ask("records.remove", key=page.deal(3)["left"])


def reached(page):
    return {each["id"] for each in page.ask("results.milestones")["milestones"] if each["reached"]}


def stars(page):
    return {star["id"]: star["state"] for star in page.ask("results.win")["stars"]}


@pytest.mark.parametrize("tab", ["this", "other"])
@pytest.mark.parametrize(
    ("look", "helped"),
    [
        (watch, False),
        (lambda page: watch(page, reveal=True), True),
        (lambda page: watch(page, steps=30), True),
        (lambda page: page.deal(2, faceUp=True), True),
        (lambda page: page.deal(2, "yukon"), False),
        (play_and_remove, True),
    ],
)
def test_a_win_has_help_just_when_its_cards_were_shown_elsewhere(look, helped, tab):
    page = page_on(2)
    page.play(winning_line("alaska", "2")[:2])
    looking = page if tab == "this" else page_on(3, database=page.database)
    look(looking)
    assert helped_win(page) == helped
    assert page.ask("results.win")["help"] == ["seen"] * helped


@pytest.mark.parametrize(("days", "helped"), [(30, True), (31, False), (-400, True)])
def test_a_deal_stays_seen_for_thirty_days_on_any_device(days, helped):
    page, other = page_on(3), page_on(3)
    watch(other, reveal=True)
    page.take(other.export())
    page.now += days * DAY
    assert page.deal(2)["seen"] == helped_win(page) == helped


@pytest.mark.parametrize(("days", "helped"), [(30, True), (31, False)])
def test_a_mark_with_no_date_counts_from_the_update(days, helped):
    page = Page()
    page.database.stores["dealt"].update({"met:2": True, "met:20": True})
    page.start(link="?deal=3")
    page.now += days * DAY
    page.reload()
    assert helped_win(page) == helped


def test_a_game_that_an_earlier_release_stored_has_shown_its_cards_too():
    page = page_on(2, "yukon")
    turn_a_card(page)
    page.deal(3)
    page.database.stores["dealt"].clear()
    page.reload()
    assert helped_win(page)


def test_a_shared_win_warns_until_it_has_shown_a_card_and_not_after_ones_own_win():
    page = Page()
    page.start(link=WIN_LINK)
    assert page.snapshot["spoils"]
    page.ask("analysis.seek", index=30)
    assert not page.snapshot["spoils"]
    helped_win(page)
    page.deal(WIN_LINK)
    assert not page.snapshot["spoils"]


def test_a_deal_that_an_import_shows_to_be_won_makes_way():
    page, other = Page(), Page()
    page.start()
    other.start(link=f"?deal={page.snapshot['deal']}")
    other.win()
    page.take(other.export())
    assert page.ask("deal.follow-choices", level="easy")["how"] == "dealt"
    assert page.snapshot["deal"] != other.snapshot["deal"]


def test_a_second_try_for_par_adds_its_star_to_the_deals_and_shows_the_par():
    page = page_with(result(1, True, moves=500, par=99))
    assert page.snapshot["chasingPar"] and page.snapshot["par"]
    watch(page, reveal=True)
    assert helped_win(page)
    standing = page.ask("results.win")
    assert stars(page) == {"won": "earned", "unaided": "earlier", "par": "earned"}
    assert [star["id"] for star in standing["stars"] if star["new"]] == ["par"]
    assert not standing["forPar"]


@pytest.mark.parametrize("daily", [False, True])
def test_a_days_deal_offers_no_second_try_for_par(daily):
    page = page_on(2)
    if daily:
        page.ask("deal.daily", game="russian")
    page.session.table.game.notes.par = 1
    page.win()
    assert (stars(page)["par"], page.ask("results.win")["forPar"]) == ("missed", not daily)


def win_some(page, numbers):
    for number in numbers:
        page.deal(number, "russian")
        page.win()


@pytest.mark.parametrize("way", ["removal", "import", "import of an earlier release's file"])
def test_a_best_streak_and_its_milestone_stay(way):
    page, other, numbers = Page(), Page(), deals("russian", "easy")
    page.start()
    win_some(page, numbers[:3])
    page.deal(numbers[9], "russian")
    page.play_any()
    left, other.now = page.snapshot["id"], page.now
    other.start(link=f"?game=russian&deal={numbers[8]}")
    other.play_any()
    other.new()
    page.now = other.now
    win_some(page, numbers[3:5])
    if way == "removal":
        page.ask("records.remove", key=left)
    elif way == "import":
        page.take(other.export())
    else:
        other.take(json.dumps(json.loads(page.export()) | {"earned": None}))
        page = other
    page.reload()
    figures = page.statistics("russian")
    assert (figures["bestStreak"], figures["streak"]) == (5, 0 if way == "removal" else 2)
    assert page.statistics("russian", level="easy")["bestStreak"] == 5
    assert "in-a-row" in reached(page)


def test_whoever_had_finished_every_lesson_before_the_update_keeps_that():
    old, new = Page(), page_on(2)
    old.database.stores["meta"]["learning-2"] = Progress(set(LESSONS_BEFORE_EARNED)).write()
    old.start()
    new.take(json.dumps(json.loads(old.export()) | {"earned": None}))
    assert reached(old) == reached(new) == {"lessons"}


def solve(page, wrong=False):
    """Finish the puzzle on the table, or make a move that fails it."""
    exercise = page.session.stage.exercise
    for move in exercise.tree.cursor.position.legal_moves if wrong else ():
        if move != exercise.solution[0]:
            page.play([move])
            if page.snapshot["exercise"]["outcome"] or not wrong:
                return page.ask("learning.take-back")
            page.ask("play.undo")
    page.play(exercise.solution)


@pytest.mark.parametrize("daily", [False, True])
@pytest.mark.parametrize("first", ["solved", "failed"])
def test_a_puzzles_first_try_stands_a_month_later_and_on_another_device(daily, first):
    page, other = page_on(2), page_on(2)
    page.ask("learning.puzzle", **{} if daily else {"game": "alaska"})
    link = page.snapshot["address"]
    solve(page, wrong=first == "failed")
    for device in (page, other):
        device.now += 30 * DAY
        device.deal(link)
        solve(device, wrong=first == "solved")
    page.take(other.export())
    other.take(page.export())
    for device in (page, other):
        device.reload(link=link)
        assert device.snapshot["exercise"]["outcome"] == first
    counts = {each["id"]: each["have"] for each in page.ask("results.milestones")["milestones"]}
    assert counts["puzzles"] >= (first == "solved")


@pytest.mark.parametrize("daily", [False, True])
@pytest.mark.parametrize(("finished", "outcome"), [(False, "failed"), (True, "nudged")])
def test_after_a_nudge_and_a_reload_the_first_try_goes_on(daily, finished, outcome):
    page = page_on(2)
    page.ask("learning.puzzle", **{} if daily else {"game": "alaska"})
    link = page.snapshot["address"]
    page.ask("learning.nudge")
    if finished:
        solve(page)
    page.reload(link=link)
    solve(page, wrong=True)
    page.reload(link=link)
    assert page.snapshot["exercise"]["outcome"] == outcome


def test_the_puzzle_of_the_day_is_apart_from_learns():
    page = page_on(2)
    page.ask("learning.puzzle")
    page.deal(page.snapshot["address"].partition("&daily")[0])
    solve(page)
    before = page.ask("learning.overview")["puzzles"]
    assert "puzzle" not in page.ask("day.show")["scores"]
    page.ask("learning.puzzle")
    solve(page, wrong=True)
    assert page.ask("day.show")["scores"]["puzzle"]["outcome"] == "failed"
    assert page.ask("learning.overview")["puzzles"] == before


@pytest.mark.parametrize(
    ("before", "days_late", "streak"),
    [(None, 0, 1), ("wrong", 0, 1), ("shown", 0, 0), (None, 1, 0)],
)
def test_the_puzzle_keeps_the_streak_if_solved_on_its_day_unshown(before, days_late, streak):
    page = page_on(2)
    page.ask("learning.puzzle")
    link = page.snapshot["address"]
    if before == "wrong":
        solve(page, wrong=True)
    elif before:
        page.ask("learning.reveal")
    page.now += days_late * DAY
    page.reload(link=link)
    solve(page)
    assert page.ask("day.show")["streak"] == streak


@pytest.mark.parametrize("whole_first", [False, True])
def test_of_two_copies_of_a_result_what_either_knows_is_kept(whole_first):
    whole = result(1, True, level="expert", par=95)
    copies = [whole._replace(level=None, par=None), whole][:: -1 if whole_first else 1]
    page = page_with(copies[0])
    page.take(json.dumps(json.loads(page.export()) | {"records": [copies[1].write()]}))
    assert page.database.records == {whole.id: whole.write()}


@pytest.mark.parametrize("key", ["id2", "id1"])
def test_an_earlier_first_win_of_a_day_gives_the_figures_and_the_stars_stay(key):
    here = result(2, True, daily="2026-12-25", on_time=True, level="easy", par=95)
    earlier = here._replace(at=1, id=key, helped=True, moves=200, on_time=False)
    page = page_with(here)
    before = reached(page)
    page.take(json.dumps(json.loads(page.export()) | {"records": [earlier.write()]}))
    day = page.ask("day.show")
    assert day["scores"]["alaska"]["moves"] == 200
    assert day["scores"]["alaska"]["stars"] == ["won", "unaided", "par"]
    assert (day["streak"], reached(page)) == (1, before)


@pytest.mark.parametrize("stored_as_open", [False, True])
def test_a_win_that_is_undone_is_not_unfinished(stored_as_open):
    page = page_on(2)
    page.win()
    page.ask("play.undo")
    game = page.snapshot["id"]
    page.new()
    if stored_as_open:
        page.database.games[game]["shelf"] = "open"
    assert page.ask("records.unfinished", most=9)["games"] == []


def test_removing_a_won_game_that_is_played_again_keeps_its_replay():
    page = page_on(2)
    page.win()
    page.ask("play.restart")
    page.play("QH-2")
    game = page.new()["left"]
    assert not page.ask("records.remove", key=game)["lost"]
    assert page.ask("records.unfinished", most=9)["games"] == []
    page.ask("analysis.open", key=game)
    assert page.snapshot["length"] == len(winning_line("alaska", "2"))


def test_new_deal_inside_review_gives_the_game_up():
    page = page_on(2)
    page.play("QH-2")
    page.ask("analysis.open")
    assert page.new()["lost"]
    assert list(page.results.values()) == [False]


def test_wins_that_were_reached_by_number_lead_to_the_next_level():
    page = page_on(2)
    win_some(page, deals("russian", "easy")[:3])
    assert page.ask("results.win")["harder"] == "medium"


def test_a_game_that_this_release_does_not_know_is_newer_and_left_alone():
    page = page_on(2)
    page.play("QH-2")
    game = page.new()["left"]
    entry = page.database.games[game]
    entry |= {"game": "scorpion", "save": entry["save"].replace('"alaska"', '"scorpion"')}
    page.reload()
    assert page.ask("records.unfinished", most=9)["games"] == []
    assert [why for each in page.heard for why in each.get("update", {}).get("setAside", ())] == [
        "newer"
    ]
    assert page.database.games[game] == entry


def test_a_win_today_and_statistics_read_no_result_again():
    page = page_with(*(result(at, at % 3 == 0, deal=str(at + 9)) for at in range(1, 1001)))
    page.database.values_read = 0
    page.win()
    assert page.ask("results.win")["wins"] == 334
    assert page.ask("day.show")["streak"] == 0
    assert page.statistics()["played"] == 1001
    assert page.database.values_read < 100


def test_another_tabs_results_are_counted_too():
    page = page_on(2)
    assert page.statistics("russian")["played"] == 0
    page_on(16, "russian", page.database).win()
    assert page.statistics("russian")["played"] == 1
