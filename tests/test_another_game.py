"""One more `Rules` value gives a game for programmers, and leaves the page as it was."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from alaska_core.rules import GAMES
from alaska_tools.site.sources import CHECKOUT, CORE

FOURTH = 'Rules("moose", same_suit=False, rank_steps=(1, -1)),'
ON_THE_PAGE = """
import json
from alaska_core import Game
from alaska_tools.site.bundle import CONSTANTS
from tests.page import Page

page = Page()
page.start()
requests = ("day.show", "deal.tables", "results.statistics")
answers = {op: page.ask(op, game="alaska") for op in requests}
texts = ("moose 2", "?game=moose&deal=2", "?game=moose")
links = [page.ask("deal.text", text=text) for text in texts]
print(json.dumps([CONSTANTS["PYTHON_GAMES"], answers, links, page.snapshot["game"]]))
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python with a copy of the package that has a fourth game."""
    folder = tmp_path_factory.mktemp("fourth")
    rules = shutil.copytree(CORE, folder / CORE.name) / "rules.py"
    text = rules.read_text("utf-8").replace("_STANDARD = (", f"_STANDARD = ({FOURTH}")
    rules.write_text(text, "utf-8")
    settings = os.environ | {"PYTHONPATH": str(CHECKOUT)}
    return lambda *arguments: subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=settings, capture_output=True, text=True
    )


def test_it_can_be_dealt_and_solved(python):
    assert python("-m", "alaska_tools", "deal", "moose", "2").stdout.startswith("Moose deal 2 ")
    for game in ("moose", "moose+any-card"):
        assert "winnable in" in python("-m", "alaska_tools", "solve", game, "2").stdout


@pytest.mark.parametrize("command", ["deal moose today", "solve moose easy"])
def test_what_it_lacks_is_named(python, command):
    refusal = python("-m", "alaska_tools", *command.split())
    assert refusal.returncode == 2
    assert "moose has only its rules" in refusal.stderr


def test_the_page_still_offers_three(python):
    result = python("-c", ON_THE_PAGE)
    assert result.stderr == ""
    offered, answers, links, shown = json.loads(result.stdout)
    assert offered == list(GAMES) == ["alaska", "russian", "yukon"]
    assert [op for op, answer in answers.items() if "error" in answer] == []
    assert "moose" not in json.dumps(answers)
    assert list(answers["deal.tables"]["tables"]) == offered
    assert [link["error"]["code"] for link in links] == ["unknown-game"] * 3
    assert shown == "alaska"
