from itertools import accumulate

import pytest

from alaska_core import Limit, ParseError, Position, View, data
from alaska_core.catalogue import PROOF_NODES
from alaska_core.catalogue.levels import LEVELS, graded, level_of_deal
from alaska_core.deal import deal
from alaska_core.rules import GAMES
from alaska_core.solver import decide
from alaska_tools.benchmarks.grades import YARDSTICK, share_won
from alaska_tools.cli import main
from alaska_tools.grading import idea_at


@pytest.mark.parametrize("variant", GAMES)
def test_each_level_has_enough_deals_of_its_own_and_a_sample_is_proven_again(variant):
    grades = [graded(variant, grade) for grade in LEVELS]
    assert min(map(len, grades)) >= 1000
    assert len(set().union(*grades)) == sum(map(len, grades))
    assert [level_of_deal(variant, numbers[7]) for numbers in grades] == list(LEVELS)
    for start in (deal(variant, number) for numbers in grades for number in numbers[::150]):
        assert start.after_all(decide(start, Limit(nodes=PROOF_NODES)).moves).won


def test_a_deal_outside_the_catalogue_has_no_grade():
    assert level_of_deal("russian", 1) is None
    assert level_of_deal("alaska", 10**19) is None


def test_unknown_names_are_refused():
    with pytest.raises(ParseError, match="unknown game"):
        level_of_deal("klondike", 1)


@pytest.mark.parametrize("variant", GAMES)
def test_players_that_took_no_part_in_grading_find_each_level_near_its_band(variant):
    """So few games can be out by fifteen points. `benchmarks.grades` holds the bands exactly."""
    for level, (ahead, least, most) in YARDSTICK.items():
        share = share_won(variant, graded(variant, level), ahead, games=40, jobs=1)
        assert least - 0.15 <= share <= most + 0.15, level


@pytest.mark.parametrize(
    ("table", "idea"),
    [
        ("KSQSJS////kdTS//", None),
        ("KCQCJCTC9C8C7C6C5C4C3C2C/KDQD/jd8H7H6H9HTH5H4H//KHQHJH/AC/", "dig"),
        (
            "KSQSJS/TH/QCJCTC/KHQHJHJDTD9D8D9S4D3D2D7D6D9H8H7H6H/kdtsqd9c8C7C6C/5c5D/5H4H3H2HKC",
            "decline",
        ),
    ],
)
def test_an_idea_is_needed_only_where_the_nearest_turn_will_not_do(table, idea):
    position = Position.parse("russian", table)
    assert idea_at(position, View.of(position)) == idea


def written(path):
    sections = data.parse(path.read_text())
    return {name: list(accumulate(map(int, gaps.split()))) for name, gaps in sections.items()}


def test_the_command_writes_the_start_of_the_stored_lists(tmp_path):
    out, count = tmp_path / "grades.txt", graded("russian", "easy")[0]
    options = ["--game", "russian", "--count", str(count), "--jobs", "1", "--out", str(out)]
    assert main(["grade", "--all", *options]) == 0
    lists = written(out)
    for level in LEVELS:
        assert lists[f"russian {level}"] == [n for n in graded("russian", level) if n <= count]
        assert lists[f"yukon {level}"] == list(data.deal_list("graded", f"yukon {level}"))


def test_the_command_goes_on_from_the_last_deal_of_a_level(tmp_path, monkeypatch):
    stored = data.deal_list
    *kept, last = stored("graded", "russian easy")

    def stopped_early(file, name):
        return kept if name == "russian easy" else stored(file, name)

    monkeypatch.setattr(data, "deal_list", stopped_early)
    out, count = tmp_path / "grades.txt", str(last - kept[-1])
    options = ["--game", "russian", "--count", count, "--jobs", "1", "--out", str(out)]
    assert main(["grade", *options]) == 0
    assert data.parse(out.read_text()) == data.sections("graded")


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
