"""Redraws the README's picture: `python -m alaska_tools.site.screenshot`."""

import base64

from playwright.sync_api import Browser, Page, sync_playwright

from alaska_core import solve
from alaska_core.deal import deal

from ..benchmarks.visits import wait_for
from ..chromium import find_chromium
from .builder import build_site
from .server import SiteServer
from .sources import WEB

_PICTURE = WEB.parent / "docs" / "screenshot.webp"
_HEIGHT, _GAP = 760, 16
_COURTS = "performance.getEntriesByType('resource').some(({ name }) => name.includes('courts'))"
_PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def main() -> None:
    with SiteServer(build_site()) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        desktop = _open(browser, server.url, 1280, 800)
        phone = _open(browser, server.url, 390, 844)
        phone.get_by_role("button", name="Menu").click()
        phone.get_by_role("button", name="Settings").click()
        for name in ("Aurora", "Salmon"):
            phone.get_by_role("radio", name=name).check()
        phone.keyboard.press("Escape")
        wait_for(phone, "!document.querySelector('dialog')")
        shots = [_with_hint(desktop, 5), _with_hint(phone, 1)]
        _PICTURE.write_bytes(_side_by_side(browser.new_page(), shots))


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
    for count, move in enumerate(map(str, line[:moves]), 1):
        card, target = move.split("-")
        pile = "foundation" if target == "F" else f"Column {target}"
        onto = page.get_by_role("group", name=pile).get_by_role("button").last
        page.locator(f'[data-card="{card}"]').drag_to(onto)
        page.locator("#score").get_by_text(f"{count} move").wait_for()
    _ask_for_hint(page)
    page.mouse.move(0, 0)
    page.evaluate(_PAINTED)
    return page.screenshot()


def _ask_for_hint(page: Page) -> None:
    page.get_by_role("button", name="Hint", exact=True).click()
    page.locator("#notice").get_by_text("→").wait_for()


def _side_by_side(page: Page, shots: list[bytes]) -> bytes:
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
        [[f"data:image/png;base64,{base64.b64encode(s).decode()}" for s in shots], _HEIGHT, _GAP],
    )
    return base64.b64decode(address.partition(",")[2])


if __name__ == "__main__":
    main()
