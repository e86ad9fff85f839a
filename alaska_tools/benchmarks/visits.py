"""Visits to a site in a browser: when things appear, and which bytes cross the wire."""

import math
import time
from collections.abc import Mapping
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page

from ..site.runtime import stock_pyodide
from ..site.server import BASE, SiteHandler, SiteServer

# The budgets of a first visit, gzipped: before the cards show, and with all that is kept offline.
EARLY_BYTES = 250_000
FIRST_VISIT_BYTES = 4_900_000

# Watches the page as a screen reader would, since it has no hooks for measuring.
_STOPWATCH = """
const marks = (window.marks = {});
const isCard = (button) => / of (clubs|diamonds|hearts|spades)/.test(button.ariaLabel);
new MutationObserver(() => {
  if (!marks.drawn && [...document.querySelectorAll("main button")].some(isCard)) {
    marks.drawn = performance.now();
    requestAnimationFrame(() => setTimeout(() => (marks.painted = performance.now())));
  }
  if (document.querySelector('main[aria-busy="false"]')) marks.answered ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
"""

IMAGE_URL = """new URL("memory.image", document.querySelector("script[src$='/main.js']").src)"""
KEPT_IMAGE = f"caches.match({IMAGE_URL})"

_STOCK_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><main aria-busy="true"></main>
<script>
  new Worker("worker.js", { type: "module" }).onmessage = () =>
    document.querySelector("main").setAttribute("aria-busy", "false");
</script>"""
_STOCK_WORKER = b"""import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""


def stock_site() -> dict[str, bytes]:
    """A bare page that boots Pyodide, as released, in a worker."""
    return stock_pyodide() | {"index.html": _STOCK_PAGE, "worker.js": _STOCK_WORKER}


class Transfer(NamedTuple):
    name: str
    size: int  # of the body as sent, so gzipped
    time: float


class RecordingHandler(SiteHandler):
    server: "RecordingServer"

    def send_body(self, body: bytes) -> None:
        self.server.transfers.append(Transfer(self.path.removeprefix(BASE), len(body), time.time()))
        super().send_body(body)


class RecordingServer(SiteServer):
    handler = RecordingHandler

    def __init__(self, site: Mapping[str, bytes]) -> None:
        super().__init__(site)
        self.transfers: list[Transfer] = []


class Visit(NamedTuple):
    page: Page
    cards_ms: float
    answer_ms: float
    bytes_before_cards: int


def visit(context: BrowserContext, server: RecordingServer) -> Visit:
    """Open the site in a new tab, and wait for Python's first answer."""
    page = context.new_page()
    page.add_init_script(f"{{{_STOPWATCH}}}")
    server.transfers.clear()
    page.goto(server.url, wait_until="commit")
    wait_for(page, "marks.answered && (marks.painted || !marks.drawn)")
    marks = page.evaluate("marks")
    drawn = (page.evaluate("performance.timeOrigin") + marks.get("drawn", math.inf)) / 1000
    early = sum(transfer.size for transfer in server.transfers if transfer.time < drawn)
    return Visit(page, marks.get("painted", math.inf), marks["answered"], early)


def wait_until_kept_offline(page: Page) -> None:
    wait_for(page, "navigator.serviceWorker.controller?.state === 'activated'")


def wait_for_image(page: Page) -> str:
    """Wait until the device has a memory image of Python, and return its digest."""
    wait_for(page, f"await {KEPT_IMAGE}")
    return str(page.evaluate(f"async () => (await {KEPT_IMAGE}).headers.get('Digest')"))


def wait_for(page: Page, condition: str) -> None:
    """Like `page.wait_for_function`, which needs an eval that the page's policy forbids."""
    page.evaluate(f"""async () => {{
        for (let tries = 0; !({condition}); tries++) {{
            if (tries === 1200) throw new Error("timed out");
            await new Promise((resolve) => setTimeout(resolve, 50));
        }}
    }}""")
