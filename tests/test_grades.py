import random

import pytest

from alaska_core import ParseError, data
from alaska_core.catalogue import winnable
from alaska_core.catalogue.grades import GRADES, grade_of, graded
from alaska_core.rules import VARIANTS
from alaska_tools import grading
from alaska_tools.benchmarks.grades import wins
from alaska_tools.cli import main


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_grades_share_out_the_catalogue(variant):
    grades = [graded(variant, grade) for grade in GRADES]
    assert min(map(len, grades)) >= 500
    assert sorted(number for numbers in grades for number in numbers) == list(winnable(variant))
    assert [grade_of(variant, numbers[7]) for numbers in grades] == list(GRADES)


def test_a_deal_outside_the_catalogue_has_no_grade():
    assert grade_of("russian", 1) is None
    assert grade_of("alaska", 10**19) is None


def test_unknown_names_are_refused():
    with pytest.raises(ParseError, match="unknown grade"):
        graded("alaska", "expert")
    with pytest.raises(ParseError, match="unknown game"):
        grade_of("klondike", 1)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("grade", GRADES)
def test_a_stored_grade_is_what_grading_gives(variant, grade):
    number = random.Random(1).choice(graded(variant, grade))
    assert grading.grade(variant, number) == grade


@pytest.mark.parametrize("variant", ["russian", "yukon"])
def test_a_player_that_took_no_part_in_grading_finds_the_grades_in_order(variant):
    easy, medium, hard = (
        sum(wins("greedy", variant, number) for number in graded(variant, grade)[:60])
        for grade in GRADES
    )
    assert easy > medium > hard


def test_the_command_writes_a_module_of_grades(tmp_path):
    out = tmp_path / "grades.txt"
    assert main(["grade", "--all", "--count", "1", "--jobs", "1", "--out", str(out)]) == 0
    written = {name: gaps.strip() for name, gaps in data.parse(out.read_text()).items()}
    first = {variant: winnable(variant)[0] for variant in VARIANTS}
    assert {name: gaps for name, gaps in written.items() if gaps} == {
        f"{variant} {grade_of(variant, number)}": str(number) for variant, number in first.items()
    }


def test_the_command_refuses_a_missing_folder_before_it_starts(tmp_path, capsys):
    assert main(["grade", "--all", "--out", str(tmp_path / "missing" / "grades.txt")]) == 2
    assert "cannot write" in capsys.readouterr().err


def test_the_direct_player_wins_more_easy_alaska_deals_than_hard_ones():
    easy, hard = (
        sum(wins("direct", "alaska", number) for number in graded("alaska", grade)[:30])
        for grade in ("easy", "hard")
    )
    assert easy > hard
