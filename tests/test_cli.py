"""The `alaska` command in awkward surroundings, and what it takes for a game."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from alaska_core import Game, View, advise, puzzles
from alaska_core.coach.reasons import explain
from alaska_core.deal import deal
from alaska_tools import datafiles
from alaska_tools.cli import main

ALASKA = [sys.executable, "-m", "alaska_tools"]
SETTINGS = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1]), "PYTHONUNBUFFERED": ""}
LINK = "https://example.org/?game=russian&deal=16"


@pytest.mark.parametrize(
    "words",
    [
        ["russian", "16"],
        ["Russian", "--json", "#16"],
        ["Russian Solitaire #16"],
        ["Russian:", "16"],
        ["yukon", "Russian #16"],
        [f"<{LINK}>."],
        ["alaska", LINK.replace("=1", "=1\n")],
        ["russian", f"'{deal('russian', 16)}'"],
        [f"?game=russian&position={deal('russian', 16)}"],
    ],
)
@pytest.mark.parametrize("command", ["deal", "solve --nodes 1"])
def test_a_command_takes_what_the_page_takes(capsys, command, words):
    assert main([*command.split(), *words, "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["game"], answer["position"]) == ("russian", str(deal("russian", 16)))


def test_a_link_with_moves_gives_the_position_after_them(capsys):
    game = Game.deal("russian", 16)
    game.play("JH-6")
    assert main(["deal", f"{LINK}#moves=JH-6"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].startswith("Russian deal 16 after 1 move ")
    assert lines[-1] == f"Position: {game.position}"


def test_a_link_to_a_puzzle_gives_its_position(capsys):
    puzzle = puzzles("yukon")[0]
    assert main(["deal", f"?puzzle={puzzle.id}&game=yukon", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["position"] == str(puzzle.position)


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as an invalid argument")
@pytest.mark.parametrize("words", [["deal", "1"], ["--help"]])
def test_a_closed_pipe_ends_a_command_quietly(words):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*ALASKA, *words], stdout=writer, stderr=subprocess.PIPE, env=SETTINGS)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_help_sets_the_commands_that_rewrite_data_apart(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--help"])
    for_users, others = (
        set(re.findall(r"(?m)^  (\w+)  ", part))
        for part in capsys.readouterr().out.split("that rewrite")
    )
    assert for_users == {"serve", "build", "deal", "solve", "hint", "review", "study"}
    assert others >= {"catalogue", "grade", "puzzles", "train"}


def test_the_version_is_the_packages(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    name, version = capsys.readouterr().out.split()
    assert name == "alaska"
    assert f'\nversion = "{version}"' in (datafiles.CHECKOUT / "pyproject.toml").read_text("utf-8")


def test_a_closed_standard_input_is_an_empty_one(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["review", "-"]) == 2
    assert capsys.readouterr().err.startswith("alaska: ")
    sys.stdin.close()


def test_a_name_that_the_terminal_cannot_print_is_escaped(tmp_path):
    words = ["catalogue", "--count", "1", "--jobs", "1", "--out", "\u65e5.txt"]
    settings = SETTINGS | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*ALASKA, *words], cwd=tmp_path, capture_output=True, env=settings)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"\\u65e5.txt" in done.stdout


@pytest.mark.parametrize("command", ["catalogue --count 2", "grade --all --count 1"])
def test_an_installed_copy_never_writes_over_its_own_deals(monkeypatch, capsys, command):
    monkeypatch.setattr(datafiles, "CHECKOUT", None)
    monkeypatch.setattr(datafiles, "write", None)
    assert main(command.split()) == 2
    assert "--out" in capsys.readouterr().err


def test_a_hint_gives_the_plan_and_its_reason(capsys):
    position = deal("alaska", 2)
    view = View.of(position)
    assert main(["hint", "alaska", *str(view).lower().replace("/", " / ").split(), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    plan, reason = explain(position, advise(view))
    assert answer["plan"] + answer["then"] == list(map(str, advise(view)))
    assert (answer["move"], answer["reason"]) == (str(plan[0]), str(reason))
    assert main(["hint", "alaska", str(view)]) == 0
    printed = capsys.readouterr().out.splitlines()
    assert printed[:2] == [f"{plan[0]} {reason}.", f"Plan: {' '.join(answer['plan'])}"]


@pytest.mark.parametrize(
    ("view", "start"),
    [
        ("//////", "The game is won"),
        (str(View.of(deal("russian", 265))), "There is no legal move"),
        (str(View.of(deal("russian", 617))), "Stuck"),
    ],
)
def test_with_no_hint_the_reason_is_given(capsys, view, start):
    assert main(["hint", "russian", view]) == 0
    assert capsys.readouterr().out.startswith(start)
