import subprocess
import sys
from datetime import date

import pytest

from alaska_core import Limit, ParseError, deals, journey, solve
from alaska_core.catalogue import PROOF_NODES, daily, daily_cycle, winnable
from alaska_core.catalogue.dealer import DEAL_CHOICES, next_deal
from alaska_core.catalogue.levels import LEVELS, graded, level_of_deal
from alaska_core.deal import deal
from alaska_core.rules import GAMES
from alaska_core.work import run

from .test_statistics import page_with, result


def texts(*lists):
    return {str(number) for numbers in lists for number in numbers}


@pytest.mark.parametrize("level", DEAL_CHOICES)
def test_new_deal_draws_from_the_public_list_of_its_level(level):
    assert run(next_deal("yukon", level, ())) in deals(" Yukon", level.upper())


def test_an_unknown_level_or_game_is_refused_with_the_choices():
    with pytest.raises(ParseError, match="unknown level 'brutal': choose from easy, medium"):
        deals("alaska", "brutal")
    with pytest.raises(ParseError, match="unknown game"):
        deals("klondike", "any")


@pytest.mark.parametrize("variant", GAMES)
def test_new_deal_has_a_thousand_deals_at_each_level_and_none_of_a_journey(variant):
    on_journeys = {number for game in GAMES for region in journey(game) for number in region}
    for level in (*LEVELS, "winnable"):
        assert len(deals(variant, level)) >= 1000
        assert on_journeys.isdisjoint(deals(variant, level))


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_is_dealt_to_its_last_deal_and_is_then_used_up(level):
    *had, unseen, seen = deals("russian", level)
    assert run(next_deal("russian", level, texts(had), texts([seen]))) == unseen
    assert run(next_deal("russian", level, texts(had, [unseen]), texts([seen]))) == seen
    assert run(next_deal("russian", level, texts(had, [unseen, seen]))) is None


def test_a_used_up_level_comes_round_from_the_deal_played_longest_ago():
    numbers = deals("yukon", "hard")[::-1]
    played = [result(at, True, variant="yukon", deal=str(n)) for at, n in enumerate(numbers, 1)]
    page = page_with(*played)
    page.database.stores["dealt"] |= {f"yukon:{number}": True for number in numbers}
    for number in numbers[:3]:
        page.new("hard", game="yukon")
        assert (page.snapshot["deal"], page.snapshot["level"]) == (str(number), "hard")


def test_a_deal_is_proven_on_the_spot_when_the_winnable_ones_are_used_up():
    had = texts(deals("russian", "winnable"))
    number = run(next_deal("russian", "winnable", had))
    assert str(number) not in had
    assert solve(deal("russian", number), Limit(nodes=PROOF_NODES)).moves


@pytest.mark.parametrize("variant", GAMES)
def test_no_deal_drawn_at_random_is_on_a_list(variant):
    lists = (winnable(variant), daily_cycle(variant), *(graded(variant, g) for g in LEVELS))
    assert max(map(max, lists)) < deals(variant, "any")[0]


def test_the_package_loads_the_player_and_the_lists_only_when_they_are_named():
    script = """
import sys, alaska_core
late = {"alaska_core.fair", "alaska_core.catalogue.dealer"}
assert not late & set(sys.modules)
from alaska_core import advise, deals
assert late <= set(sys.modules)
assert not hasattr(alaska_core, "advice")
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("game", GAMES)
def test_the_house_rule_has_the_deals_of_the_standard_game(game):
    name, monday = f"{game}+any-card", date(2027, 2, 1).toordinal()
    assert [deals(name, level) for level in DEAL_CHOICES] == [
        deals(game, level) for level in DEAL_CHOICES
    ]
    for day in (monday - 1, monday):
        assert daily(name, day) == daily(game, day)
    assert run(next_deal(name, "easy", ())) in deals(game, "easy")
    assert level_of_deal(name, run(next_deal(name, "expert", ()))) == "expert"
    assert level_of_deal(name, daily(name, monday)) == "easy"
