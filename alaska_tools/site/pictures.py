"""Redraws the pictures of the real page: `python -m alaska_tools.site.pictures`.

They are the preview of a link, the manifest's screenshots and the README's picture.
"""

import base64
import json

from playwright.sync_api import Browser, FilePayload, Page, sync_playwright

from alaska_core import journey, solve
from alaska_core.deal import deal
from alaska_core.records.backup import FORMAT
from alaska_core.records.results import GameResult
from alaska_core.rules import GAMES

from ..benchmarks.visits import wait_for
from ..chromium import find_chromium
from .builder import build_site
from .search import NAME, PREVIEW
from .server import SiteServer
from .sources import WEB

_README_PICTURE = WEB.parent / "docs" / "screenshot.webp"
_GAP = 16
_WON_STOPS = 28
_COURTS = "performance.getEntriesByType('resource').some(({ name }) => name.includes('courts'))"
_PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
# The page's policy forbids a style element, but not this.
_TABLE_UNDER_A_NAME = """([name, games]) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`body > :not(main, hgroup) { display: none !important }
    main { position: fixed !important; inset: 150px 0 0 !important }
    hgroup { position: fixed; inset: 0 0 auto; height: 150px; padding: 0 56px; display: flex;
      align-items: center; justify-content: space-between; background: #0f3f2d; color: #fff }
    hgroup h1 { margin: 0; font: bold 80px Charter, "Bitstream Charter", Georgia, serif }
    hgroup p { color: #ffc83d; font-size: 32px; font-weight: 600 }`);
  document.adoptedStyleSheets = [sheet];
  const make = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  document.body.appendChild(make("hgroup", "")).append(make("h1", name), make("p", games));
}"""


def main() -> None:
    with SiteServer(build_site()) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        (WEB / PREVIEW).write_bytes(_preview(_open(browser, server.url, 1200, 630)))
        desktop = _open(browser, server.url, 1280, 800)
        phone = _open(browser, server.url, 390, 844)
        phone.get_by_role("button", name="Menu").click()
        phone.get_by_role("button", name="Settings").click()
        for name in ("Aurora", "Salmon"):
            phone.get_by_role("radio", name=name).check()
        phone.keyboard.press("Escape")
        wait_for(phone, "!document.querySelector('dialog')")
        wide, narrow = _with_hint(desktop, 5), _with_hint(phone, 1)
        for path, shots, height in (
            (_README_PICTURE, [wide, _map(phone)], 760),
            (WEB / "icons/screenshot-wide.webp", [wide], 800),
            (WEB / "icons/screenshot-narrow.webp", [narrow], 1688),
        ):
            path.write_bytes(_side_by_side(browser.new_page(), shots, height))


def _preview(page: Page) -> bytes:
    page.locator("#welcome .round").click()  # The marks on the cards go with the welcome.
    page.evaluate(_TABLE_UNDER_A_NAME, [NAME, " · ".join(game.title() for game in GAMES)])
    page.evaluate(_PAINTED)
    return page.screenshot(type="jpeg", quality=80, scale="css")


def _open(browser: Browser, url: str, width: int, height: int) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height}, device_scale_factor=2, reduced_motion="reduce"
    )
    page.goto(f"{url}?game=alaska&deal=2&lang=en")
    wait_for(page, f"document.querySelector('main[aria-busy=false]') && {_COURTS}")
    return page


def _with_hint(page: Page, moves: int) -> bytes:
    """A screenshot with a hint on show, some moves into the deal's winning line."""
    _ask_for_hint(page)  # the first has more to explain
    line = solve(deal("alaska", 2)).moves
    for move in map(str, line[:moves]):
        card, target = move.split("-")
        pile = "foundation" if target == "F" else f"Column {target}"
        piles, moved = page.get_by_role("group", name=pile), f'[data-card="{card}"]'
        page.locator(moved).drag_to(piles.get_by_role("button").last)
        landed = page.locator(moved) if target == "F" else piles.locator(moved)
        landed.wait_for(state="detached" if target == "F" else "visible")
    _ask_for_hint(page)
    page.mouse.move(0, 0)
    page.evaluate(_PAINTED)
    return page.screenshot()


def _map(page: Page) -> bytes:
    """The end of the third region, as a player sees it who has won all the deals before."""
    numbers = [number for region in journey("alaska") for number in region][:_WON_STOPS]
    win = GameResult(1, "", "alaska", "", True, 90, 1, False, None, False, None, False, 1, 90)
    records = [
        win._replace(at=at, id=str(at), deal=str(number), moves=90 + at % 3 // 2).write()
        for at, number in enumerate(numbers, 1)
    ]
    export = json.dumps({"format": FORMAT, "version": 3, "games": [], "records": records})
    for name in ("Menu", "Settings"):
        page.get_by_role("button", name=name).click()
    file = FilePayload(name="1", mimeType="application/json", buffer=export.encode())
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_text("Imported").wait_for()
    for name in ("Close", "Menu", "Journey"):
        page.get_by_role("button", name=name, exact=True).click()
    page.locator(".regions > li").nth(2).evaluate("(region) => region.scrollIntoView()")
    page.mouse.move(0, 0)
    return page.screenshot()


def _ask_for_hint(page: Page) -> None:
    page.get_by_role("button", name="Hint", exact=True).click()
    page.locator("#notice").get_by_text("→").wait_for()


def _side_by_side(page: Page, shots: list[bytes], height: int) -> bytes:
    address = page.evaluate(
        """async ([shots, height, gap]) => {
          const pictures = shots.map((src) => Object.assign(new Image(), { src }));
          await Promise.all(pictures.map((picture) => picture.decode()));
          const widths = pictures.map((each) => Math.round((each.width * height) / each.height));
          const width = widths.reduce((sum, each) => sum + gap + each);
          const canvas = Object.assign(document.createElement("canvas"), { width, height });
          const pen = canvas.getContext("2d");
          pen.imageSmoothingQuality = "high";
          for (const [index, picture] of pictures.entries()) {
            pen.drawImage(picture, 0, 0, widths[index], height);
            pen.translate(widths[index] + gap, 0);
          }
          return canvas.toDataURL("image/webp", 0.88);
        }""",
        [[f"data:image/png;base64,{base64.b64encode(s).decode()}" for s in shots], height, _GAP],
    )
    return base64.b64decode(address.partition(",")[2])


if __name__ == "__main__":
    main()
