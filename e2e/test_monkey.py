"""Nonsense must raise no error, and leave the page showing Python's position. A seed repeats it."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from alaska_core import Game

from .repeatable import let_pass, make_repeatable, python_held_up
from .table import Table, visible

ACTIONS = 200
# In milliseconds: most actions come while cards still move, or as half of a double tap.
PAUSES = [20, 20, 100, 600]
SIZES = [(320, 568), (390, 844), (667, 375), (820, 1180), (1280, 800)]
KEYS = [*"uurhamibgcf1234567", "Enter", "Enter", "Escape", "Control+z", "Control+y", "Home"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
PANEL_CLOSERS = re.compile("^(Close the replay|Back to my game|Close your table)$")
_CENTRES = """(selector) => [...document.querySelectorAll(selector)]
  .map((element) => element.getBoundingClientRect())
  .filter((box) => box.width)
  .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""

_CLOSE_A_DIALOG = """() => {
  const dialog = document.querySelector("dialog[open]");
  dialog?.close();
  return Boolean(dialog);
}"""


class Monkey:
    def __init__(self, table, seed):
        self.table, self.page, self.rng = table, table.page, random.Random(seed)

    def anywhere(self):
        size = self.page.viewport_size
        return self.rng.uniform(0, size["width"]), self.rng.uniform(0, size["height"])

    def on(self, selector):
        centres = self.page.evaluate(_CENTRES, selector)
        return self.rng.choice(centres) if centres else self.anywhere()

    def drag(self):
        start = self.on("#board [aria-label$='can move']")
        self.table.drag_between(start, self.on("#board button:last-child"))

    def interrupted_drag(self):
        self.page.mouse.move(*self.on("#board button"))
        self.page.mouse.down()
        self.page.mouse.move(*self.anywhere())
        self.rng.choice([self.key, self.resize])()
        self.page.mouse.up()

    def tap(self):
        self.page.touchscreen.tap(*self.on("#board [aria-label$='can move']"))

    def stray_double_click(self):
        self.page.mouse.dblclick(*self.on("#board button"))

    def key(self):
        self.page.keyboard.press(self.rng.choice(KEYS))

    def control(self):
        self.page.mouse.click(
            *self.on(".tool:not([data-command=menu]), #messages button, #replay button")
        )

    def new_deal(self):
        self.page.keyboard.press("n")

    def resize(self):
        width, height = self.rng.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def hurry(self):
        """Several actions, all before Python has heard of the first."""
        with python_held_up(self.page):
            for action in self.rng.choices([self.drag, self.tap, self.key, self.control], k=3):
                action()
                self.page.evaluate("atRest()")

    def reload(self):
        self.page.reload()
        self.wait_for_the_start()

    def wait_for_the_start(self):
        """The dialogs' code is fetched here, so that no later action races its arrival."""
        self.table.ready()
        let_pass(self.page, 600)
        self.table.button("Menu").dispatch_event("click")
        expect(self.table.dialog("Menu")).to_be_visible()
        self.close_dialogs()

    def close_dialogs(self):
        while self.page.evaluate(_CLOSE_A_DIALOG):
            let_pass(self.page, 20)

    def act(self):
        weights = {
            self.drag: 18,
            self.interrupted_drag: 3,
            self.tap: 30,
            self.stray_double_click: 6,
            self.key: 28,
            self.control: 11,
            self.hurry: 8,
            self.new_deal: 1,
            self.resize: 2.6,
            self.reload: 0.4,
        }
        self.rng.choices(list(weights), list(weights.values()))[0]()
        let_pass(self.page, self.rng.choice(PAUSES))
        self.close_dialogs()


@pytest.mark.parametrize("seed", [7, 8])
def test_mixed_actions(new_context, site, site_url, seed):
    context = new_context(
        viewport={"width": 390, "height": 844},
        has_touch=True,
        reduced_motion="reduce" if seed % 2 else "no-preference",
    )
    make_repeatable(context, site, seed)
    table = Table.open(context, site_url + "?game=yukon&deal=1")
    monkey = Monkey(table, seed)
    monkey.wait_for_the_start()
    for _ in range(ACTIONS):
        monkey.act()

    closer = table.page.get_by_role("button", name=PANEL_CLOSERS)
    while closer.count():
        closer.first.dispatch_event("click")
        let_pass(table.page, 600)
    journal = json.loads(table.page.evaluate("sessionStorage['alaska-solitaire:journal']"))
    game = Game.loads(journal["unsaved"]["games"][-1]["save"])
    assert table.columns() == visible(game.position)
    expect(table.page.locator(".hand")).to_be_hidden()
    expect(table.page.locator("#alert")).to_be_empty()
