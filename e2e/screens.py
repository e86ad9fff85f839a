"""A walk through the page's screens, for the tests that look at each. It needs no English."""

from playwright.sync_api import expect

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


def misfits(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    return page.evaluate(_MISFITS)


def command(page, name):
    menu = page.locator("dialog:is(.menu, .more)[open]")
    scope = menu if menu.count() else page.locator("#bar")
    return scope.locator(f"[data-command={name}]")


def open_menu(page):
    command(page, "menu").click()
    expect(page.locator("dialog.menu")).to_be_visible()


DIALOGS = ["daily", "choose", "more", "statistics", "settings", "help", "find", "pause", "keys"]


def choose(page, name):
    open_menu(page)
    if not command(page, name).count():
        command(page, "more").press("Enter")
        expect(page.locator("dialog.more")).to_be_visible()
    command(page, name).press("Enter")


def screens(page):
    """Yields the name of each screen while it shows. The game must have a move in it."""

    def visit(name, selector):
        expect(page.locator(selector)).to_be_visible()
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        yield name
        page.keyboard.press("Escape")
        expect(page.locator(selector)).to_be_hidden()

    command(page, "hint").click()
    yield from visit("hint", "#notice .card-name >> nth=0")
    open_menu(page)
    yield from visit("menu", "dialog.menu")
    choose(page, "review")
    yield from visit("review", "#replay")
    choose(page, "journey")
    expect(page.locator("dialog[open]:not(.menu)")).to_be_visible()
    yield "journey"
    page.locator("dialog .lessons button").first.press("Enter")
    yield from visit("lesson", "#exercise")

    choose(page, "ownTable")
    expect(page.locator("#own .card-map")).to_be_visible()
    yield "own table"
    page.locator("#own .buttons:not(.typing) > button:visible").first.press("Enter")
    yield from visit("own table under way", "#own .buttons:not(.typing) > .primary:visible")

    # A win, so that the lists and the statistics have something in them.
    choose(page, "settings")
    file = export_of(played("russian", 16, winning_line("russian", 16)[:-1])).encode()
    picker = page.locator("input[type=file]")
    picker.set_input_files({"name": "1", "mimeType": "application/json", "buffer": file})
    expect(page.locator("dialog .note")).to_contain_text("1")
    page.keyboard.press("Escape")
    choose(page, "choose")
    page.locator("dialog.choose .number + button").press("Enter")
    expect(page.locator("dialog.games")).to_be_visible()
    yield "games"
    page.locator("dialog.games .row", has_text="16").press("Enter")
    expect(command(page, "finish")).to_have_attribute("aria-disabled", "false")
    command(page, "finish").press("Enter")
    yield from visit("win", "dialog.win")
    command(page, "undo").press("Enter")
    expect(command(page, "hint")).to_have_attribute("aria-disabled", "false")

    choose(page, "statistics")
    page.locator("dialog.statistics .earned").press("Enter")
    yield from visit("milestones", "dialog.milestones")
    page.keyboard.press("Escape")
    for name in (*DIALOGS, "install"):
        choose(page, name)
        yield from visit(name, f"dialog.{name}")
