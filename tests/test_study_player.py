"""`alaska study --player`: a strategy is measured, and its faults cost it only that game."""

import json
import re
from itertools import cycle
from pathlib import Path

import pytest

from alaska_core import Position, View
from alaska_core.deal import deal
from alaska_tools.cli import main
from alaska_tools.study import arena, referee
from alaska_tools.study.referee import Ending, our_player, play

DOCS = Path(__file__).parents[1] / "docs" / "python-api.md"
FAULTY = """
import os
from alaska_core import Game, View

FAULTS = {
    1: lambda: {}["no such key"],
    2: lambda: "KS-F",
    3: lambda: os._exit(7),
    4: lambda: any(iter(int, 1)),
    5: lambda: print("thinking"),
}
VIEWS = {View.of(Game.deal("russian", number).position): number for number in FAULTS}

def choose(view):
    return FAULTS[VIEWS[view]]()
"""


@pytest.fixture
def study(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def study(source, options, status=0):
        Path("mine.py").write_text(source, encoding="utf-8")
        assert main(["study", *options.split()]) == status
        printed = capfd.readouterr()
        return printed.err if status else printed.out

    return study


def test_the_example_in_the_docs_is_measured_beside_our_player(study):
    (source,) = re.findall(r"```python\n(# mine\.py\n.*?)```", DOCS.read_text("utf-8"), re.DOTALL)
    assert len(source.splitlines()) <= 10
    record = json.loads(study(source, "yukon --player mine:choose --count 3 --first 11 --json"))[
        "yukon"
    ]
    example = {}
    exec(source, example)
    deals = [deal("yukon", number) for number in (11, 12, 13)]
    wins = sum(play(position, example["choose"]).ending is Ending.WON for position in deals)
    assert (record["deals"], record["player"]["won"], record["faults"]) == (3, wins, [])
    assert wins > 0
    assert record["ours"]["won"] - record["ours"]["alone"] == wins - record["player"]["alone"]
    assert record["player"]["interval"][0] < wins / 3 <= record["player"]["interval"][1]


def test_each_fault_loses_its_game_and_is_reported(study):
    options = "russian --player mine.py:choose --count 5 --jobs 2 --seconds 2"
    report = study(FAULTY, options)
    assert "thinking" not in report
    assert "mine.py:choose won 0, 0.0% (0.0% to 43.5%, 95% interval)" in report
    faults = re.findall(r"It (.*) in 1 of .* Deal (\d): (.*)\n +(.*)", report)
    assert [fault[:3] for fault in faults] == [
        ("raised an error", "1", "KeyError: 'no such key' (mine.py, line 6)"),
        ("made an illegal move", "2", "KS-F is illegal: only an exposed card goes to a foundation"),
        ("crashed", "3", "its process ended with status 7"),
        ("hung", "4", "one move took over 2 s"),
    ]
    assert [fault[3] for fault in faults] == [str(View.of(deal("russian", n))) for n in range(1, 5)]


@pytest.mark.parametrize(
    ("source", "player", "message"),
    [
        ("", "mine", "MODULE:FUNCTION"),
        ("", "mine:choose", "has no attribute 'choose'"),
        ("\n1 / 0", "mine:choose", "ZeroDivisionError: division by zero (mine.py, line 2)"),
        ("import os; os._exit(3)", "mine:choose", "status 3"),
    ],
)
def test_a_strategy_that_cannot_be_loaded_stops_the_study(study, source, player, message):
    assert message in study(source, f"russian --player {player} --jobs 1", status=2)


def test_a_module_that_hangs_as_it_is_imported_stops_the_study(study, monkeypatch):
    monkeypatch.setattr(arena, "_LEAST_IMPORT_SECONDS", 0.3)
    options = "russian --player mine:choose --jobs 2 --seconds 0.1"
    message = study("import time; time.sleep(600)", options, status=2)
    assert "cannot load mine:choose: its import took over 0.3 s" in message


def test_a_strategy_that_swings_back_and_forth_has_looped(monkeypatch):
    position = Position.parse("yukon", "KS//////")

    def swing():
        moves = cycle(["KS-2", "KS-1"])
        return play(position, lambda view: next(moves))

    assert swing()[:2] == (Ending.LOOPED, "it met one table over 20 times")
    monkeypatch.setattr(referee, "MOST_IDLE_MOVES", 5)
    assert swing()[:2] == (Ending.LOOPED, "5 moves turned no card and sent none home")


def test_what_else_a_strategy_may_do():
    position = Position.parse("yukon", "qsKS//////")
    assert play(position, our_player()).ending is Ending.WON
    assert play(position, lambda view: None).ending is Ending.GAVE_UP
    assert play(position, lambda view: view.legal_moves).ending is Ending.ILLEGAL
    assert play(position, lambda view: exit()).ending is Ending.RAISED
