"""The site's wheel, installed as the manual says in a page that knows nothing of the game."""

import json
import re

import pytest

from alaska_tools.site.downloads import download
from alaska_tools.site.runtime import stock_pyodide
from alaska_tools.site.server import SiteServer
from alaska_tools.site.sources import CHECKOUT
from tests import reference

MICROPIP = "micropip-0.11.1-py3-none-any.whl"
MICROPIP_URL = (
    "https://files.pythonhosted.org/packages/17/54/"
    f"d737f98fe5da2fd3375de34e9231c56550eefdd33ae9b671a25070792430/{MICROPIP}"
)
MICROPIP_HASH = "sha256-do3hZa245mkGA52P7EEnpX9SLf345vv/h3pGFpQez9M="

# Deals on both sides of each change of generator, and one past JavaScript's integers.
DEALS = """
from alaska_core import Game
numbers = [1, 31999, 32000, "ms32000", "ms2147483647", 2**53 + 1, 10**20 - 1]
result = [str(Game.deal("alaska", number).position) for number in numbers]
"""
SOLUTIONS = """
from alaska_core import Game, Limit, solve
result = []
for variant in ("alaska", "russian", "yukon"):
    for number in range(1, 7):
        found = solve(Game.deal(variant, number).position, Limit(nodes=2000))
        result.append([str(found.verdict), [str(move) for move in found.moves]])
assert any(moves for _, moves in result)
"""
FAIR_HINTS = """
from alaska_core import Coach, Game
result = []
for variant in ("alaska", "russian", "yukon"):
    game = Game.deal(variant, 2)
    coach = Coach(game)
    while len(game.moves) < 4 and (move := coach.hint(peek=False).move):
        game.play(move)
        result.append(str(move))
assert result
"""


@pytest.fixture(scope="module")
def python(browser, site):
    """Runs code in that page, and returns its `result`."""
    published = {name: site[name] for name in site if name.startswith(("simple/", "alaska_"))}
    manual = (CHECKOUT / "docs/hosting.md").read_text(encoding="utf-8")
    (install,) = re.findall(r"(?m)^await micropip.*", manual)
    files = stock_pyodide() | {
        "index.html": b"<!doctype html>",
        MICROPIP: download(MICROPIP_URL, MICROPIP_HASH),
        **published,
    }
    with SiteServer(files) as server, browser.new_context() as context:
        context.route(lambda url: not url.startswith(server.url), lambda route: route.abort())
        page = context.new_page()
        page.goto(server.url)
        page.evaluate(
            """async ([micropip, code]) => {
                const { loadPyodide } = await import("./pyodide.mjs");
                window.pyodide = await loadPyodide();
                await pyodide.loadPackage(micropip);
                await pyodide.runPythonAsync(code);
            }""",
            [server.url + MICROPIP, f"import micropip\nsite = {server.url!r}\n{install}"],
        )

        def run(code):
            whole = f"{code}\nimport json\njson.dumps(result)"
            return json.loads(page.evaluate("code => pyodide.runPython(code)", whole))

        yield run


def test_the_wheel_pulls_in_nothing(python):
    installed = python("import micropip\nresult = sorted(micropip.list())")
    assert installed == ["alaska-solitaire", "micropip"]


def test_the_reference_deals_come_out_the_same(python):
    numbers, layouts = zip(*map(str.split, reference.lines("pysolfc-deals.txt")), strict=True)
    code = f"result = [str(Game.deal('alaska', number).position) for number in {numbers}]"
    assert python(f"from alaska_core import Game\n{code}") == list(layouts)


@pytest.mark.parametrize("code", [DEALS, SOLUTIONS, FAIR_HINTS], ids=["deal", "solve", "hint"])
def test_answers_are_those_of_native_python(python, code):
    native = {}
    exec(code, native)
    assert python(code) == native["result"]
