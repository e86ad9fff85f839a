"""Exercises as the page meets them: what is shown, what is stored, and what is left alone."""

import json
import re
from itertools import count

import pytest

from alaska_core import Move, Position, puzzles
from alaska_core.deal import deal
from alaska_core.learn.exercises import LessonExercise
from alaska_core.learn.lessons import LESSONS
from alaska_core.learn.progress import Progress
from alaska_core.learn.puzzles import Puzzle

from .page import DAY, NOON, Page, page_on


def shown(page):
    return page.snapshot["exercise"]


def puzzle_of(page):
    return Puzzle.parse(page.snapshot["game"], page.session.stage.link(with_moves=False).puzzle)


def solve_next(page):
    page.ask("learning.puzzle", game="russian")
    page.play(puzzle_of(page).solution)


def test_exercises_touch_neither_the_game_nor_its_statistics():
    page = page_on(2)
    page.play_any()
    before = page.snapshot, page.statistics(), dict(page.database.games), page.entry
    for lesson in (each for each in LESSONS if each.turns):
        page.ask("learning.lesson", lesson=lesson.id)
        page.play(lesson.tempting)
        assert (shown(page)["standing"], shown(page)["victims"]) == (
            "blocked",
            lesson.victims.split(),
        )
        page.ask("play.restart")
        page.play(LessonExercise(lesson).solution)
        assert shown(page)["standing"] == "done"
    assert shown(page)["next"] == "yukon-first"
    solve_next(page)
    page.ask("deal.back", level="easy")
    snapshot, statistics, games, entry = before
    assert page.snapshot == {**snapshot, "revision": page.snapshot["revision"]}
    assert {**page.statistics(), "ticket": 0} == {**statistics, "ticket": 0}
    assert (page.database.games, page.entry, page.results) == (games, entry, {})


def test_new_deal_over_an_exercise_gives_nothing_up():
    page = page_on(2)
    page.play_any()
    page.ask("learning.lesson")
    assert page.new()["left"]
    assert page.results == {}


def test_no_face_down_card_is_named():
    page = page_on(2)
    page.ask("learning.puzzle", game="yukon")
    page.ask("learning.reveal")
    position, text = puzzle_of(page).position, json.dumps(page.snapshot)
    names = [name.upper() for name in re.findall("[2-9atjqk][cdhs]", str(position))]
    assert len(names) > 1 and not [name for name in names if f'"{name}' in text]


def test_progress_survives_a_reload_and_merges_on_import():
    here, there = page_on(2), page_on(3)
    there.ask("learning.lesson")
    there.play(LessonExercise(LESSONS[0]).solution)
    for _ in range(2):
        solve_next(here)
    assert (shown(here)["level"], shown(here)["run"]) == (2, 2)
    here.reload()
    for _ in range(2):
        here.take(there.export())
    overview = here.ask("learning.overview")
    coast = here.ask("journey.show", game="alaska")["regions"][0]
    assert [each["id"] for each in coast["stops"] if each["passed"]] == ["first-game"]
    assert overview["puzzles"]["russian"] == {"level": 2, "levels": 9, "run": 2, "solved": 2}
    here.ask("learning.puzzle", game="russian")
    assert shown(here)["par"] == 3


def test_a_reload_does_not_turn_a_failure_into_a_first_try():
    page = page_on(2)
    page.ask("learning.puzzle", game="alaska")
    page.ask("learning.reveal")
    puzzle = puzzle_of(page)
    page.reload(link=page.snapshot["address"])
    page.play(puzzle.solution)
    assert (shown(page)["standing"], shown(page)["solved"], shown(page)["run"]) == ("done", 0, 0)
    assert shown(page)["outcome"] == "failed"


def test_a_new_level_is_told_by_the_puzzle_that_earns_it():
    page, told = page_on(2), []
    for _ in range(4):
        solve_next(page)
        told.append(shown(page)["promoted"])
    assert told == [None, {"length": 3}, None, {"length": 4}]


def test_one_tap_plays_a_card_in_a_lesson_and_never_in_a_puzzle():
    page = page_on(2)
    page.ask("learning.lesson")
    assert page.snapshot["taps"]["QH"] == "F" and shown(page)["guide"] == "QH-F"
    page.ask("learning.puzzle", game="alaska")
    assert page.snapshot["legal"] and not page.snapshot["taps"] and shown(page)["untried"]


def test_the_puzzle_of_the_day_is_the_same_for_all_and_has_one_first_try():
    here, friend, other = page_on(2), page_on(3), page_on(4)
    solve_next(here)
    assert "puzzle" not in here.ask("day.show")["scores"]
    here.ask("learning.puzzle")
    friend.ask("learning.puzzle")
    puzzle = puzzle_of(here)
    assert puzzle == puzzle_of(friend) and shown(here)["day"] == "2026-12-25"
    here.ask("learning.reveal")
    here.ask("learning.puzzle")
    here.play(puzzle.solution)
    other.take(here.export())
    friend.deal(here.snapshot["address"])
    assert friend.session.stage.position == puzzle.position
    friend.play(puzzle.solution)
    outcomes = [
        page.ask("day.show")["scores"]["puzzle"]["outcome"] for page in (here, other, friend)
    ]
    assert outcomes == ["failed", "failed", "solved"]
    here.now += DAY
    assert "puzzle" not in here.ask("day.show")["scores"]


def test_a_habit_is_named_once_one_kind_stands_out():
    page, progress, habits = page_on(2), Progress(), []
    made = "yukon:wrong-king alaska: alaska: alaska: yukon+any-card:wrong-king alaska:wrong-king"
    for number, each in enumerate([*made.split(), *["alaska:place-taken"] * 4], 1):
        game, kind = each.split(":")
        position = next(p for n in count(100 * number) if len((p := deal(game, n)).legal_moves) > 1)
        progress.note_mistake(position, *position.legal_moves[:2], NOON, kind or None)
        page.session.store.keep_document(progress)
        habits.append(page.ask("learning.overview")["habit"])
    kings = {"kind": "wrong-king", "times": 3, "lesson": "yukon-kings"}
    places = {"kind": "place-taken", "times": 4, "lesson": "covering"}
    assert habits == [*[None] * 5, *[kings] * 3, None, places]


def test_a_nudge_and_the_solution_point_to_the_next_move():
    page = page_on(2)
    page.ask("learning.puzzle", game="alaska")
    first, second = map(str, puzzle_of(page).solution)
    assert (shown(page)["nudge"], shown(page)["shown"]) == (None, None)
    page.ask("learning.nudge")
    assert shown(page)["nudge"] == first[:2]
    page.play(first)
    assert shown(page)["nudge"] is None
    page.ask("learning.reveal")
    assert page.ask("play.redo")["played"] == [first]
    assert shown(page)["shown"] == second


def test_a_reload_does_not_forget_a_nudge():
    page = page_on(2)
    page.ask("learning.puzzle", game="alaska")
    page.ask("learning.nudge")
    page.reload(link=page.snapshot["address"])
    page.play(puzzle_of(page).solution)
    assert (shown(page)["standing"], shown(page)["outcome"]) == ("done", "nudged")


def test_a_nudge_leaves_a_solved_puzzle_solved():
    page = page_on(2)
    solve_next(page)
    page.ask("learning.nudge")
    assert (shown(page)["standing"], shown(page)["outcome"]) == ("done", "solved")


def test_playing_on_is_practice():
    page = Page()
    puzzle = puzzles("yukon")[100]
    page.start(link=f"https://example.org/?game=yukon&puzzle={puzzle.id}")
    page.play(puzzle.solution)
    page.ask("learning.play-on")
    assert (page.snapshot["stage"], page.snapshot["practice"]) == ("game", True)
    assert page.session.stage.position == puzzle.position.after_all(puzzle.solution)


def test_the_longest_id_fits_in_a_link():
    page = page_on(2)
    for game in ("alaska", "russian", "yukon"):
        puzzle = max(puzzles(game), key=lambda puzzle: len(puzzle.id))
        page.deal(f"?game={game}&puzzle={puzzle.id}")
        assert page.session.stage.position == puzzle.position


@pytest.mark.parametrize(
    ("link", "code"),
    [
        ("?lesson=queens", "unknown-lesson"),
        ("?puzzle=12", "unknown-puzzle"),
        ("?game=yukon&puzzle=632-tjfv1", "damaged-puzzle"),
    ],
)
def test_a_bad_link_names_its_cause_and_leaves_a_game(link, code):
    page = Page()
    assert page.start(link=link)["badLink"]["code"] == code
    assert page.snapshot["stage"] == "game"


def test_a_page_that_is_not_the_list_is_refused():
    answer = page_on(2).ask("learning.puzzle", game="alaska", list="<!doctype html>")
    assert answer["error"]["code"] == "no-puzzles"


def test_a_mistake_is_set_again_after_three_days():
    page, progress = page_on(2), Progress()
    position = Position.parse("alaska", "KS8D/qdTD9DJDJS/QSKD////")
    progress.note_mistake(position, Move.parse("8D-F"), Move.parse("9D-1"), NOON)
    page.session.store.keep_document(progress)
    page.ask("learning.mistake")
    assert (shown(page)["played"], page.snapshot["address"]) == ("8D-F", None)
    page.play("8D-F")
    cause = shown(page)["cause"]
    assert (cause["kind"], cause["card"], cause["place"]) == ("home-too-soon", "9D", "8D")
    page.ask("learning.take-back")
    assert shown(page)["cause"] is None
    page.play("QS-2")
    assert shown(page)["standing"] == "blocked"
    page.now += 2 * DAY
    assert page.ask("learning.mistake")["error"]["code"] == "no-mistake-due"
    page.now += DAY
    page.ask("learning.mistake")
    page.play("JS-F")
    assert page.ask("learning.overview")["mistakes"] == {"due": 0, "next": None, "solved": 1}


@pytest.mark.parametrize(("judgement", "due"), [("blunder", 1), ("bad-luck", 0), ("too-close", 0)])
def test_only_a_blunder_comes_back(monkeypatch, judgement, due):
    def judge(*_):
        yield
        return judgement

    monkeypatch.setattr("alaska_core.coach.review.judge", judge)
    page = page_on(36852, "russian")
    page.play("AH-F 5C-3 KH-1 2H-6 4C-3")
    for _ in range(2):
        page.ask("analysis.open")
        page.ask("analysis.review")
    assert page.ask("learning.overview")["mistakes"]["due"] == due


@pytest.mark.parametrize(
    ("friends", "own", "due"), [("5C-3,KH-1,2H-6,4C-3", "", 0), ("5C-3", "KH-1 2H-6 4C-3", 1)]
)
def test_a_friends_blunder_is_not_the_players_own(friends, own, due):
    page = page_on(f"36852#moves=AH-F,{friends}", "russian")
    page.ask("analysis.play-from-here")
    page.play(own)
    page.ask("analysis.open")
    page.ask("analysis.review")
    assert page.snapshot["analysis"]["review"]["judgement"] == "blunder"
    assert page.ask("learning.overview")["mistakes"]["due"] == due


def test_a_blunder_is_kept_though_review_is_closed_before_it_has_judged():
    page = page_on(36852, "russian")
    page.play("AH-F 5C-3 KH-1 2H-6 4C-3")
    page.ask("analysis.open")
    page.send("analysis.review")
    page.ask("learning.lesson")
    assert (page.snapshot["stage"], page.snapshot["moves"]) == ("exercise", 0)
    assert page.ask("learning.overview")["mistakes"]["due"] == 1


def test_the_puzzle_of_the_day_is_still_that_after_a_reload():
    page = page_on(2)
    page.ask("learning.puzzle")
    before = page.snapshot["exercise"]
    page.reload(link=page.snapshot["address"])
    assert page.snapshot["exercise"] | {"serial": 0} == before | {"serial": 0}
