"""Seeded nonsense must raise no error, and leave the page showing Python's position."""

import json
import random
import re

import pytest
from playwright.sync_api import Error, expect

from alaska_core import Game

from .table import Table, visible

ACTIONS = 500
SIZES = [(320, 568), (390, 844), (667, 375), (820, 1180), (1280, 800)]
KEYS = [*"uurhamibgcf1234567", "Enter", "Enter", "Escape", "Control+z", "Control+y", "Home"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
PANEL_CLOSERS = re.compile("^(Close the replay|Back to my game|Close your table)$")
_CENTRES = """(selector) => [...document.querySelectorAll(selector)]
  .map((element) => element.getBoundingClientRect())
  .filter((box) => box.width)
  .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""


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

    def reload(self):
        try:
            self.page.reload()
        except Error as error:
            # A layer that closes just then steps back in the history, which cancels the reload.
            if "ERR_ABORTED" not in error.message:
                raise
        self.tap()  # perhaps before Python is up
        self.table.ready()

    def act(self):
        weights = {
            self.drag: 18,
            self.interrupted_drag: 3,
            self.tap: 30,
            self.stray_double_click: 6,
            self.key: 28,
            self.control: 11,
            self.new_deal: 1,
            self.resize: 2.6,
            self.reload: 0.4,
        }
        self.rng.choices(list(weights), list(weights.values()))[0]()
        self.page.evaluate("document.querySelector('dialog')?.close()")


@pytest.mark.parametrize("seed", [7, 8])
def test_mixed_actions(new_context, site_url, seed):
    context = new_context(
        viewport={"width": 390, "height": 844},
        has_touch=True,
        service_workers="allow",
        reduced_motion="reduce" if seed % 2 else "no-preference",
    )
    table = Table.open(context, site_url + "?game=yukon&deal=1")
    monkey = Monkey(table, seed)
    for _ in range(ACTIONS):
        monkey.act()

    # A dialog or a panel that one of the last actions asked for may still be on its way.
    page, late = table.page, table.page.locator("dialog[open]:not(.menu, .statistics)").last
    page.add_locator_handler(late, lambda: late.evaluate("(dialog) => dialog.close()"))
    closer = page.locator("#replay, #exercise, #own").get_by_role("button", name=PANEL_CLOSERS)
    page.add_locator_handler(closer, lambda: closer.dispatch_event("click"))
    page.get_by_role("button", name="Menu", exact=True).click()
    page.get_by_role("button", name="Statistics").click()
    # Python answers in order, so once it has answered this, nothing else is on its way.
    expect(table.dialog("Statistics")).to_be_visible()
    journal = json.loads(table.page.evaluate("sessionStorage['alaska-solitaire:journal']"))
    game = Game.loads(journal["unsaved"]["games"][-1]["save"])
    assert table.columns() == visible(game.position)
    expect(table.page.locator(".hand")).to_be_hidden()
    expect(table.page.locator("#alert")).to_be_empty()
