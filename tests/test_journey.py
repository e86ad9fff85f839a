"""The journeys: their deals, their stops, and how far a player has come."""

import json
from zlib import crc32

import pytest

from alaska_core import Limit, ParseError, journey, solve
from alaska_core.catalogue.journey import REGIONS
from alaska_core.catalogue.levels import graded
from alaska_core.deal import deal
from alaska_core.learn.exercises import LessonExercise
from alaska_core.learn.lessons import LESSONS, lesson_of
from alaska_core.learn.stops import stops_of
from alaska_core.rules import GAMES
from alaska_core.solver import Verdict
from alaska_tools.cli import main
from alaska_tools.journeys import mistake_on_offer

from .page import Page
from .test_statistics import page_with, result


def numbers(game):
    return [number for region in journey(game) for number in region]


def wins(game, *places, **details):
    return [
        result(place + 1, True, variant=game, deal=str(numbers(game)[place]), **details)
        for place in places
    ]


def next_of(page, game="alaska"):
    stop = page.ask("journey.show", game=game)["next"]
    return stop and (stop["number"] or stop["id"])


def test_a_released_journey_never_changes():
    assert crc32(repr([journey(game) for game in GAMES]).encode()) == 2975532074


def test_the_command_refuses_to_replace_the_journeys(capsys):
    assert main(["journey"]) == 2
    assert "never change" in capsys.readouterr().err


def test_each_region_has_ten_graded_deals_and_no_number_comes_twice():
    assert len({number for game in GAMES for number in numbers(game)}) == 150
    for game in GAMES:
        for region, level in zip(
            journey(game), ["gentlest", *[*REGIONS.values()][1:]], strict=True
        ):
            assert len(region) == 10 and set(region) <= set(graded(game, level))
    assert journey(" Yukon+any-card") == journey("yukon")
    with pytest.raises(ParseError, match="unknown game"):
        journey("klondike")


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_plays_a_real_deal_after_two_lessons(game):
    assert [stop.is_lesson for stop in stops_of(game)[:3]] == [True, True, False]


@pytest.mark.parametrize("name", [lesson.id for lesson in LESSONS if lesson.before >= 10])
def test_the_deal_after_a_lesson_offers_its_mistake(name):
    lesson = lesson_of(name)
    start = deal(lesson.variant, numbers(lesson.variant)[lesson.before])
    *way, wrong = mistake_on_offer(start, lesson.teaches)
    before, limit = start.after_all(way), Limit(nodes=2_000_000)
    assert before.after_all(solve(before, limit).moves).won
    assert solve(before.after(wrong), limit).verdict is Verdict.LOST


@pytest.mark.parametrize("game", GAMES)
def test_a_first_visit_deals_the_first_stop_and_its_win_moves_the_journey(game):
    page = Page()
    page.start(link=f"?game={game}")
    assert (page.snapshot["deal"], page.snapshot["stop"]) == (str(numbers(game)[0]), 1)
    page.win()
    win = page.ask("results.win")
    assert win["journey"]["next"]["number"] == 2 and win["harder"] is None
    assert win["journey"]["stars"] == sum(star["new"] for star in win["stars"]) >= 2
    assert page.statistics(game)["levels"]["easy"] == {"played": 1, "wins": 1}


def test_the_next_stop_follows_the_last_win_and_then_goes_back_to_what_was_left_out():
    assert next_of(page_with()) == "first-game"
    assert next_of(page_with(*wins("alaska", 44))) == 46
    assert next_of(page_with(*wins("alaska", 9))) == "covering"
    page = page_with(*wins("alaska", 49))
    assert next_of(page) == "first-game"
    page.ask("journey.go", game="alaska", stop="first-game")
    page.play(LessonExercise(lesson_of("first-game")).solution)
    assert (next_of(page), next_of(page, "yukon")) == ("groups", "yukon-first")


@pytest.mark.parametrize("apart", [{"face_up": True}, {"variant": "alaska+any-card"}])
def test_a_win_under_other_rules_passes_no_stop(apart):
    page = page_with(wins("alaska", 3)[0]._replace(**apart))
    assert (page.ask("journey.show", game="alaska")["stars"], next_of(page)) == (0, "first-game")


def test_the_last_win_of_a_region_gives_its_felt_which_an_export_carries():
    page, other = page_with(*wins("russian", *range(9), helped=True)), Page()
    assert page.ask("journey.felts")["felts"] == []
    page.ask("journey.go", game="russian", stop=str(numbers("russian")[9]))
    page.win()
    assert page.ask("results.win")["felt"] == "coast"
    other.take(page.export())
    assert other.ask("journey.felts")["felts"] == ["coast"]


def test_going_on_from_a_lost_deal_gives_it_up_and_its_second_try_has_help():
    page = page_with()
    page.ask("journey.go", game="yukon", stop=str(numbers("yukon")[20]))
    while sum(column["hidden"] for column in page.snapshot["columns"]) == 21:
        page.play([page.ask("advice.hint", peek=True)["move"]])
    assert page.ask("journey.go", game="yukon")["lost"] and page.snapshot["stop"] == 22
    assert page.ask("deal.again", game="yukon", deal=str(numbers("yukon")[20]))["seen"]
    assert [each["won"] for each in json.loads(page.export())["records"]] == [False]
