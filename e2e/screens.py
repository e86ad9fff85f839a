"""A walk through the page's screens, for the tests that look at each. It needs no English."""

from collections.abc import Callable
from typing import NamedTuple

from playwright.sync_api import Page, expect

from .storage import export_of, played
from .table import winning_line

# Whatever is cut off, off the screen's sides, under something else, or broken inside a word.
_MISFITS = """() => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shows = (element) =>
    element.checkVisibility() && !element.closest("#board, #score, .unseen, .covered");
  const found = [];
  for (const control of scope.querySelectorAll("button, select, summary, a, input[type=text]")) {
    if (!shows(control)) continue;
    if (!control.closest("#bar")) control.scrollIntoView({ block: "nearest" });
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent;
    const middle = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
    const fixed = control.closest("#bar") && (top < -1 || bottom > innerHeight + 1);
    if (left < -1 || right > innerWidth + 1 || fixed) found.push(`off the screen: ${name}`);
    else if (!control.contains(document.elementFromPoint((left + right) / 2, middle))) {
      found.push(`covered: ${name}`);
    } else if (control.matches("button") && control.scrollWidth > control.clientWidth + 1) {
      found.push(`cut off: ${name}`);
    }
  }
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    if (!shows(text.parentElement) || text.parentElement.closest(".no-labels")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) found.push(`broken: ${word}`);
    }
  }
  for (const box of scope.querySelectorAll(".body")) {
    if (box.scrollWidth > box.clientWidth + 1) found.push(`scrolls sideways: ${scope.className}`);
  }
  return found;
}"""


# Text that is printed over other text or over a control, text that an edge cuts and no scrolling
# brings back, and a dialog that hides more with no sign of it.
_OVERPRINTS = """async () => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const found = new Set();
  const body = scope.querySelector(":scope > .body");
  body?.scrollTo(0, 0);
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const cut = (a, b) => ({
    left: Math.max(a.left, b.left), right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom),
  });
  const isBox = ({ left, right, top, bottom }) => right - left > 1.5 && bottom - top > 1.5;
  const sticksOut = (a, b) => Math.max(
    b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) > 1.5;
  const shows = (element) => element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest("#board, .unseen, .covered, .no-labels span, option, svg, .ruler");
  // The part of a box that its ancestors let show.
  const showing = (box, element, name) => {
    for (let frame = element; frame; frame = frame.parentElement) {
      const { overflowY, clipPath, position } = getComputedStyle(frame);
      const edge = frame.getBoundingClientRect();
      if (clipPath !== "none" || edge.width === 1) return null; // only for screen readers
      if (overflowY === "visible" && !frame.matches("button")) continue;
      if (name && !/auto|scroll/.test(overflowY) && sticksOut(box, edge)) found.add(`cut: ${name}`);
      box = cut(box, edge);
      if (!isBox(box)) return null;
      if (position === "fixed") break;
    }
    return box;
  };
  const prints = [];
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const [element, name, range] = [text.parentElement, text.data.trim().slice(0, 30), new Range()];
    if (!name || !shows(element)) continue;
    range.selectNode(text);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      const ink = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      prints.push({ element, name, box: showing(ink, element, name), isText: true });
    }
  }
  for (const element of scope.querySelectorAll("button, select, input:not([type=radio])")) {
    // The score's button takes presses beyond the part of it that is drawn.
    const drawn = element.matches("#score > button") ? element.firstChild : element;
    const box = shows(element) && showing(drawn.getBoundingClientRect(), element);
    prints.push({ element, name: element.ariaLabel ?? element.textContent.slice(0, 30), box });
  }
  // A message and a menu's note have a ground of their own, and are meant to lie on top.
  const layerOf = ({ element }) => element.closest("#messages, :is(.menu, .more) .note");
  const seen = prints.filter(({ box }) => box);
  for (const [index, a] of seen.entries()) {
    for (const b of seen.slice(index + 1)) {
      const own = !b.isText && b.element.contains(a.element);
      if (!own && layerOf(a) === layerOf(b) && isBox(cut(a.box, b.box))) {
        found.add(`overprinted: ${a.name} / ${b.name}`);
      }
    }
  }
  const below = body ? body.scrollHeight - body.clientHeight : 0;
  if (below > 20 && !scope.querySelector(".scroll-cue").checkVisibility()) found.add("no cue");
  return [...found];
}"""
# The licences stay folded: they are in English, and full of addresses.
_UNFOLD = """document.querySelectorAll("details:not(:has(.notices))")
  .forEach((each) => each.open = true)"""
_NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def misfits(page):
    page.evaluate(_NEXT_FRAME)
    return page.evaluate(_MISFITS)


def overprints(page):
    return page.evaluate(_OVERPRINTS)


def covers(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    sides = (("x", "width"), ("y", "height"))
    return all(a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in sides)


def command(page, name):
    menu = page.locator("dialog:is(.menu, .more)[open]")
    scope = menu if menu.count() else page.locator("#bar")
    return scope.locator(f"[data-command={name}]")


def open_menu(page):
    command(page, "menu").click()
    expect(page.locator("dialog.menu")).to_be_visible()


def choose(page, name):
    open_menu(page)
    if not command(page, name).count():
        command(page, "more").press("Enter")
        expect(page.locator("dialog.more")).to_be_visible()
    command(page, name).press("Enter")


class Screen(NamedTuple):
    name: str
    shows: str  # a selector for something that is visible once the screen is
    open: Callable[[Page], object]  # from the screen before it, if that stays, or else the table
    stays: bool = False  # for the next screen to go on from; otherwise Esc closes it


def from_menu(name):
    return lambda page: choose(page, name)


def by_pressing(selector):
    return lambda page: page.locator(selector).first.press("Enter")


def dialog(name, **more):
    return Screen(name, f"dialog.{name}", from_menu(name), **more)


def open_a_lesson(page):
    choose(page, "journey")
    page.locator(".stop.lesson").first.press("Enter")


def open_a_puzzle(page):
    choose(page, "daily")
    page.locator(".day-parts button").last.press("Enter")


def welcome(page):
    """To a game that is new to the player."""
    choose(page, "choose")
    page.locator("dialog.choose .number input").fill("yukon 7")
    page.keyboard.press("Enter")
    page.locator("#notice .round").click()


def import_a_near_win(page):
    """So that the lists and the statistics have something in them."""
    choose(page, "settings")
    file = export_of(played("russian", 16, winning_line("russian", 16)[:-1])).encode()
    picker = page.locator("input[type=file]")
    picker.set_input_files({"name": "1", "mimeType": "application/json", "buffer": file})
    expect(page.locator("dialog .note")).to_contain_text("1")


def win(page):
    page.locator("dialog.games .row", has_text="16").press("Enter")
    expect(command(page, "finish")).to_have_attribute("aria-disabled", "false")
    command(page, "finish").press("Enter")


def take_back_the_win(page):
    command(page, "undo").press("Enter")
    expect(command(page, "hint")).to_have_attribute("aria-disabled", "false")
    choose(page, "statistics")


# To have a new screen swept by every test that walks them, add it here.
SCREENS = [
    Screen("hint", "#notice .card-name >> nth=0", lambda page: command(page, "hint").click()),
    Screen("menu", "dialog.menu", open_menu),
    dialog("more", stays=True),
    Screen("dimmed item", ".more .note", by_pressing(".more [data-command=toMark]")),
    dialog("find", stays=True),
    Screen("found card", ".find .card-name >> nth=0", by_pressing(".find [data-place=column]")),
    Screen("review", "#replay", from_menu("review")),
    dialog("journey", stays=True),
    Screen("mistakes", "dialog.mistakes", by_pressing(".journey .buttons > :last-child")),
    Screen("lesson", "#exercise", open_a_lesson),
    Screen("puzzle", "#exercise .glance", open_a_puzzle),
    Screen("own table", "#own .card-map", from_menu("ownTable"), stays=True),
    Screen(
        "own table under way",
        "#own .buttons:not(.typing) > .primary:visible",
        by_pressing("#own .buttons:not(.typing) > button:visible"),
    ),
    Screen("import", "dialog.settings", import_a_near_win),
    dialog("choose", stays=True),
    Screen("games", "dialog.games", by_pressing("dialog.choose .number + button"), stays=True),
    Screen("win", "dialog.win", win),
    Screen("statistics", "dialog.statistics", take_back_the_win, stays=True),
    Screen("shelf", "dialog.milestones", by_pressing("dialog.statistics .earned")),
    dialog("daily", stays=True),
    Screen("name", "dialog.naming", by_pressing(".daily .buttons.main > button")),
    *map(dialog, ["settings", "help", "pause", "keys", "install"]),
    Screen("welcome", "#welcome .message", welcome, stays=True),
]


def screens(page):
    """Yields the name of each screen while it shows. The game must have a move in it."""
    for screen in SCREENS:
        screen.open(page)
        expect(page.locator(screen.shows)).to_be_visible()
        page.evaluate(_UNFOLD)
        yield screen.name
        if not screen.stays:
            page.keyboard.press("Escape")
            expect(page.locator(screen.shows)).to_be_hidden()
            page.evaluate("document.querySelector('dialog')?.close()")  # one that it lay over
