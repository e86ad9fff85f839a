import gzip
import hashlib
import re
from datetime import date
from itertools import accumulate

import pytest

from alaska_core import ParseError, data, deals
from alaska_core.catalogue import PROOF_NODES, daily, daily_cycle, daily_level, winnable
from alaska_core.catalogue.levels import LEVELS, level_of_deal
from alaska_core.deal import deal
from alaska_core.game.daily import day_of
from alaska_core.rules import GAMES
from alaska_core.solver import Limit, decide
from alaska_tools.cli import _parse, main
from alaska_tools.site.sources import CORE

# Players compare results by date, so these may never be updated to match a change.
FROZEN = {
    "alaska": (1000453, "27e267227a8983b0"),
    "russian": (2005344, "fb3c070086e6b35e"),
    "yukon": (3000409, "2ea48b9dec59eb44"),
}

FROZEN_FAIR = {
    "alaska": "64eaf2a84c8f64ce",
    "russian": "e6ef958fec84a847",
    "yukon": "8bab88f938fd7bc9",
}
FIRST_DAY, FIRST_FAIR_DAY = date(2026, 1, 1).toordinal(), date(2027, 2, 1).toordinal()
FAIR_DAYS = range(FIRST_FAIR_DAY, FIRST_FAIR_DAY + 7 * 157)

each_game = pytest.mark.parametrize("variant", GAMES)


@each_game
def test_there_are_enough_deals_in_order(variant):
    numbers = winnable(variant)
    assert len(numbers) >= 3300
    assert list(numbers) == sorted(set(numbers))


@each_game
def test_a_sample_is_proven_again(variant):
    for number in (*winnable(variant)[::-150], *daily_cycle(variant)[::-150]):
        start = deal(variant, number)
        assert start.after_all(decide(start, Limit(nodes=PROOF_NODES)).moves).won, number


@each_game
def test_the_daily_deals_never_change(variant):
    early = data.deal_list("daily", variant)
    assert (daily(variant, date(2026, 12, 25).toordinal()), digest(early)) == FROZEN[variant]
    assert tuple(daily(variant, day) for day in range(FIRST_DAY, FIRST_FAIR_DAY)) == early[:396]
    assert daily(variant, FIRST_DAY - 1) == early[-1]
    assert digest(daily(variant, day) for day in FAIR_DAYS) == FROZEN_FAIR[variant]


def digest(numbers):
    return hashlib.sha256(repr(list(numbers)).encode()).hexdigest()[:16]


def test_no_daily_deal_repeats_before_february_2030_or_is_dealt_elsewhere():
    days = range(FIRST_DAY, date(2030, 2, 1).toordinal())
    numbers = [daily(variant, day) for variant in GAMES for day in days]
    assert len(set(numbers)) == len(numbers)
    listed = (deals(variant, level) for variant in GAMES for level in (*LEVELS, "winnable"))
    assert set(numbers).isdisjoint(set().union(*listed))


@each_game
def test_a_daily_deal_has_the_level_that_its_day_shows(variant):
    levels = [level_of_deal(variant, daily(variant, day)) for day in FAIR_DAYS]
    assert levels == list(map(daily_level, FAIR_DAYS))


@each_game
def test_a_number_leads_back_to_its_day_once_that_has_come(variant):
    for day in (FIRST_DAY, FIRST_FAIR_DAY - 1, FIRST_FAIR_DAY, FAIR_DAYS[-1]):
        number = daily(variant, day)
        found = [day_of(variant, number, today) for today in (day - 1, day, day + 1000)]
        assert found == [None, day, day]
    again = FIRST_FAIR_DAY + len(daily_cycle(variant)) - len(data.deal_list("daily", variant))
    assert day_of(variant, daily(variant, FIRST_FAIR_DAY), again + 5) == again
    assert day_of(variant, daily(variant, FIRST_DAY - 1), again) is None


def test_the_lists_and_weights_are_small_enough_for_a_phone():
    def size(*names):
        texts = ((CORE / "data" / f"{name}.txt").read_bytes() for name in names)
        return sum(len(gzip.compress(text)) for text in texts)

    assert size("weights") <= 90_000
    assert size("daily", "daily-fair", "graded", "winnable") <= 35_000


@pytest.mark.parametrize("day", [date.min, date(2025, 12, 31), date.max])
def test_every_day_has_a_deal(day):
    assert daily("alaska", day.toordinal()) in daily_cycle("alaska")


def test_from_february_2027_a_week_starts_easy_and_ends_expert():
    monday = date(2027, 2, 1).toordinal()
    levels = [daily_level(day) for day in range(monday - 1, monday + 8)]
    assert levels == [None, "easy", "easy", "medium", "medium", "hard", "hard", "expert", "easy"]


@pytest.mark.parametrize("path", sorted((CORE / "data").glob("*.txt")), ids=lambda path: path.name)
def test_each_data_file_names_a_command_that_exists_and_is_for_that_file(path, capsys):
    first_line = path.read_text("utf-8").partition("\n")[0]
    (command,) = re.findall(r"^# .*`alaska (.+?)`", first_line)
    arguments = _parse(command.split())
    with pytest.raises(SystemExit):
        main([command.split()[0], "--help"])
    named = f"data/{path.name}" in "".join(capsys.readouterr().out.split())
    assert arguments.check_daily if path.name == "daily.txt" else named


def test_an_unknown_game_is_refused():
    with pytest.raises(ParseError):
        winnable("klondike")


def test_the_command_writes_the_start_of_the_catalogue(tmp_path):
    out = tmp_path / "deals.txt"
    assert main(["catalogue", "--count", "12", "--out", str(out), "--jobs", "1"]) == 0
    gaps = data.parse(out.read_text())
    for variant in GAMES:
        assert list(accumulate(map(int, gaps[variant].split()))) == list(winnable(variant)[:12])


@pytest.mark.parametrize("name", ["daily.txt", "missing/deals.txt", "."])
def test_the_command_refuses_a_bad_file_at_once(name, tmp_path):
    assert main(["catalogue", "--out", str(tmp_path / name)]) == 2
    assert not list(tmp_path.iterdir())


def test_the_command_names_a_daily_deal_that_is_not_proven(monkeypatch, capsys):
    gaps = {variant: winnable(variant)[:1] for variant in GAMES} | {"alaska": [1, 2]}
    monkeypatch.setattr("alaska_core.catalogue.daily_cycle", gaps.get)
    assert main(["catalogue", "--check-daily", "--jobs", "1"]) == 1
    assert capsys.readouterr().err == "alaska 1 is no longer proven in time\n"
