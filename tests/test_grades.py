from itertools import accumulate

import pytest

from alaska_core import Limit, ParseError, data
from alaska_core.catalogue import PROOF_NODES
from alaska_core.catalogue.levels import LEVELS, gentlest, graded, level_of_deal
from alaska_core.deal import deal
from alaska_core.rules import GAMES
from alaska_core.solver import decide
from alaska_tools.benchmarks.grades import wins
from alaska_tools.cli import main


@pytest.mark.parametrize("variant", GAMES)
def test_each_level_has_enough_deals_of_its_own_and_a_sample_is_proven_again(variant):
    grades = [graded(variant, grade) for grade in LEVELS]
    assert min(map(len, grades)) >= 200
    assert len(set().union(*grades)) == sum(map(len, grades))
    assert [level_of_deal(variant, numbers[7]) for numbers in grades] == list(LEVELS)
    for start in (deal(variant, number) for numbers in grades for number in numbers[::170]):
        assert start.after_all(decide(start, Limit(nodes=PROOF_NODES)).moves).won


def test_a_deal_outside_the_catalogue_has_no_grade():
    assert level_of_deal("russian", 1) is None
    assert level_of_deal("alaska", 10**19) is None


def test_unknown_names_are_refused():
    with pytest.raises(ParseError, match="unknown game"):
        level_of_deal("klondike", 1)


@pytest.mark.parametrize("variant", ["russian", "yukon"])
def test_a_player_that_took_no_part_in_grading_finds_the_grades_in_order(variant):
    easy, medium, hard, _ = (
        sum(wins("greedy", variant, number) for number in graded(variant, grade)[:40])
        for grade in LEVELS
    )
    assert easy > medium > hard
    assert easy >= 2 * hard


def test_the_gentlest_deals_are_won_more_often_than_other_easy_ones():
    others = [number for number in graded("alaska", "easy") if number not in gentlest("alaska")]
    gentle, plain = (
        sum(wins("direct", "alaska", number) for number in numbers[:24])
        for numbers in (gentlest("alaska"), others)
    )
    assert gentle > plain


def written(path):
    sections = data.parse(path.read_text())
    return {name: list(accumulate(map(int, gaps.split()))) for name, gaps in sections.items()}


def test_the_command_writes_the_start_of_the_stored_lists(tmp_path):
    out, count = tmp_path / "grades.txt", min(graded("russian", grade)[0] for grade in LEVELS)
    options = ["--game", "russian", "--count", str(count), "--jobs", "1", "--out", str(out)]
    assert main(["grade", "--all", *options]) == 0
    lists = written(out)
    for grade in LEVELS:
        assert lists[f"russian {grade}"] == [count] * (level_of_deal("russian", count) == grade)
        assert lists[f"yukon {grade}"] == list(graded("yukon", grade))


def test_daily_deals_are_only_ever_added(tmp_path):
    out = tmp_path / "daily-fair.txt"
    options = ["--game", "russian", "--count", "3", "--jobs", "1", "--out", str(out)]
    assert main(["grade", "--daily", "1", *options]) == 0
    assert data.parse(out.read_text()) == data.sections("daily-fair")
    assert main(["grade", "--all", *options]) == 2
    with pytest.raises(SystemExit):
        main(["grade", "--all", "--daily", "1", *options])


def test_the_command_refuses_a_missing_folder_before_it_starts(tmp_path, capsys):
    assert main(["grade", "--all", "--out", str(tmp_path / "missing" / "grades.txt")]) == 2
    assert "cannot write" in capsys.readouterr().err
