"""The page as a player finds it: by roles and names, with real pointer events."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from alaska_core import Limit, Move, Position, solve
from alaska_core.cards import NAMES
from alaska_core.deal import deal
from alaska_core.moves import FOUNDATION

from .storage import export_of, played

RANKS = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# Without a graphics card, animating a large canvas doubles the time of a test. The phone animates.
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"}


def card_name(card):
    return f"{RANKS.get(card[0], card[0])} of {SUITS[card[1]]}"


CARDS_BY_NAME = {card_name(card): card for card in NAMES}


def winning_line(variant, number):
    moves = solve(deal(variant, number), Limit(nodes=200_000)).moves
    assert moves
    return [str(move) for move in moves]


def visible(position: Position):
    """Each column as a count of backs and a list of faces."""
    return [
        [hidden, [NAMES[card] for card in column[hidden:]]]
        for column, hidden in zip(position.columns, position.hidden, strict=True)
    ]


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


_READ_COLUMNS = """() => [...document.querySelectorAll("[role=group][aria-label^=Column]")].map(
  (group) => [
    parseInt(group.textContent) || 0,
    [...group.querySelectorAll("button")]
      .map((button) => button.ariaLabel.split(",")[0])
      .filter((name) => !name.startsWith("Empty")),
  ])"""

# An open dialog or panel has an entry in the history, which the page takes back once it has closed.
_HISTORY_AT_REST = """async () => {
  const open = ["dialog[open], #replay, #exercise, #own", "#replay.aside"];
  const layers = () => open.flatMap((each) => [...document.querySelectorAll(each)]).length;
  for (let tries = 0; tries < 3000; tries++) {
    if ((history.state?.layers ?? 0) === layers()) return true;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}"""

# While a card moves, each frame asks for the next.
_CARDS_AT_REST = """async () => {
  const ask = requestAnimationFrame;
  let asked = true;
  window.requestAnimationFrame = (draw) => (asked = true) && ask(draw);
  for (let frames = 0; asked && frames < 1800; frames++) {
    asked = false;
    await new Promise((resolve) => ask(() => setTimeout(resolve)));
  }
  window.requestAnimationFrame = ask;
  return !asked;
}"""

_HOLD_REQUESTS = """() => {
  const [post, held] = [Worker.prototype.postMessage, []];
  Worker.prototype.postMessage = function (message) {
    held.push(post.bind(this, message));
  };
  return () => {
    Worker.prototype.postMessage = post;
    for (const send of held) send();
  };
}"""


class Table:
    def __init__(self, page):
        self.page = page
        self._touch = None

    @classmethod
    def open(cls, context, url):
        table = cls(context.new_page())
        table.page.goto(url)
        return table.ready()

    def ready(self):
        expect(self.page.locator("main")).to_have_attribute("aria-busy", "false")
        return self

    def reload(self):
        self.at_rest().reload()
        return self.ready()

    def at_rest(self):
        """The page, to navigate: a step through the history that is under way would abort that."""
        assert self.page.evaluate(_HISTORY_AT_REST)
        return self.page

    @contextmanager
    def python_held_up(self):
        """As on a slow phone: Python hears nothing until the block ends."""
        release = self.page.evaluate_handle(_HOLD_REQUESTS)
        yield
        release.evaluate("(release) => release()")

    def button(self, name):
        scope = self.page.locator("dialog[open]").last
        scope = scope if scope.count() else self.page
        return scope.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def dialog(self, name):
        return self.page.get_by_role("dialog", name=name, exact=True)

    def menu(self, item=None):
        self.press("Menu")
        expect(self.dialog("Menu")).to_be_visible()
        if item:
            if not self.button(item).count():
                further = "Choose a game" if item == "Unfinished games" else "More"
                self.press(further)
                expect(self.dialog(further)).to_be_visible()
            self.press(item)

    def open_dialog(self, name):
        self.menu(name)
        expect(self.dialog(name)).to_be_visible()
        return self.dialog(name)

    def close_dialog(self):
        self.press("Close")

    def set(self, label, value):
        control = self.open_dialog("Settings").get_by_label(label, exact=True)
        if isinstance(value, bool):
            control.set_checked(value)
        else:
            control.select_option(label=value)
        self.close_dialog()

    def field(self, label, **options):
        return self.page.get_by_label(label, **options)

    @property
    def number(self):
        """The deal's number on the bar of a large screen."""
        return self.page.locator("#bar").get_by_role("button", name=re.compile(r"^#"))

    def choose(self, *buttons):
        """Open Choose a game, unless it is open, and press some of its buttons."""
        if not self.dialog("Choose a game").count():
            self.open_dialog("Choose a game")
        for name in buttons:
            self.press(name)

    def type_number(self, text):
        self.choose()
        self.field("Deal number (seed)").fill(text)
        self.field("Deal number (seed)").press("Enter")
        expect(self.page.locator(".number input:not([aria-invalid])")).to_have_count(0)

    def card(self, card):
        return self.page.get_by_role("button", name=re.compile(f"^{card_name(card)}(,|$)"))

    def target(self, move):
        card, target = Move.parse(move)
        if target == FOUNDATION:
            name = f"{SUITS[NAMES[card][1]].title()} foundation"
        else:
            name = f"Column {target + 1}"
        return self.page.get_by_role("group", name=name).get_by_role("button").last

    def columns(self):
        return [
            [hidden, [CARDS_BY_NAME[name] for name in names]]
            for hidden, names in self.page.evaluate(_READ_COLUMNS)
        ]

    def expect_position(self, position):
        wanted = [[backs, list(map(card_name, faces))] for backs, faces in visible(position)]
        # The page's policy forbids the eval that wait_for_function needs.
        self.page.evaluate(
            f"""async (wanted) => {{
              const shown = () => JSON.stringify(({_READ_COLUMNS})());
              for (let tries = 0; tries < 3000 && shown() !== JSON.stringify(wanted); tries++) {{
                await new Promise((resolve) => setTimeout(resolve, 10));
              }}
            }}""",
            wanted,
        )
        assert self.columns() == visible(position), (self.columns(), str(position))

    def expect_moves(self, count):
        expect(self.page.locator("#score")).to_contain_text(
            re.compile(rf"\b{count} moves?\b"), use_inner_text=True
        )

    def expect_message(self, text):
        expect(self.page.locator("#messages")).to_contain_text(text)

    def let_cards_land(self):
        """The table takes no press during a deal, and no tap on a card in flight."""
        assert self.page.evaluate(_CARDS_AT_REST)

    def tap(self, card):
        self.let_cards_land()
        self.card(card).tap()

    def drag(self, move):
        self.drag_between(centre(self.card(move[:2])), centre(self.target(move)))

    def drag_between(self, start, end):
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=3)
        mouse.up()

    def swipe(self, move):
        """A drag by a finger."""
        self._touch = self._touch or self.page.context.new_cdp_session(self.page)
        (x0, y0), (x1, y1) = centre(self.card(move[:2])), centre(self.target(move))
        path = [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1), ("touchEnd", None)]
        for kind, way in path:
            at = [] if way is None else [{"x": x0 + (x1 - x0) * way, "y": y0 + (y1 - y0) * way}]
            self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": at})

    def play(self, position, moves, how=None):
        """Play each move, see it happen, and return the position that they lead to."""
        self.let_cards_land()
        for move in moves:
            (how or self.drag)(move)
            position = position.after(move)
            self.expect_position(position)
        return position

    def import_file(self, data, name="backup.json"):
        """Leaves Settings open, and returns the line that reports on the import."""
        if not self.dialog("Settings").count():
            self.open_dialog("Settings")
        with self.page.expect_file_chooser() as chooser:
            self.press("Import")
        chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": data})
        return self.dialog("Settings").get_by_role("status")

    def take_up(self, variant, number, moves):
        return self.take_up_game(played(variant, number, moves))

    def take_up_game(self, game):
        """Get a real game to a position quickly: import it, and open it by its number."""
        expect(self.import_file(export_of(game).encode())).to_contain_text("Imported 1 game")
        self.close_dialog()
        self.type_number(f"{game.position.variant} {game.notes.deal}")
        self.expect_position(game.position)
        return game.position

    def statistics(self, game="Alaska"):
        """The four headline figures."""
        dialog = self.open_dialog("Statistics")
        self.press(game)
        expect(self.button(game)).to_have_attribute("aria-pressed", "true")
        names, values = dialog.get_by_role("term"), dialog.get_by_role("definition")
        figures = dict(zip(names.all_inner_texts(), values.all_inner_texts(), strict=True))
        self.close_dialog()
        return figures

    def set_hidden(self, hidden):
        """A headless page is never really hidden."""
        self.page.evaluate(
            """(hidden) => {
              Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
