"""A walk through the page's screens, for the tests that look at each. It needs no English."""

from playwright.sync_api import expect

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
    scope = page.locator("dialog.menu") if page.locator("dialog.menu").count() else page
    return scope.locator(f"[data-command={name}]")


def open_menu(page):
    command(page, "menu").click()
    expect(page.locator("dialog.menu")).to_be_visible()


DIALOGS = ["daily", "games", "statistics", "settings", "help", "find", "pause", "keys", "install"]


def screens(page):
    """Yields the name of each screen while it shows. The game must have a move in it."""
    command(page, "hint").click()
    expect(page.locator("#notice .card-name").first).to_be_visible()
    yield "hint"
    for name in DIALOGS:
        open_menu(page)
        page.locator("dialog.menu [aria-expanded]").press("Enter")
        if name == DIALOGS[0]:
            yield "menu"
        command(page, name).press("Enter")
        expect(page.locator(f"dialog.{name}")).to_be_visible()
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        yield name
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(0)
