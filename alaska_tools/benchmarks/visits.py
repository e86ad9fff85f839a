"""Visits to a site in a browser: when things appear, and which bytes cross the wire."""

import time
from collections.abc import Mapping
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page

from ..site.runtime import stock_pyodide
from ..site.server import BASE, SiteHandler, SiteServer

# Watches the page as a screen reader would, since it has no hooks for measuring.
_STOPWATCH = """
const marks = {};
window.visit = new Promise((resolve) => {
  const mark = (name) => (marks[name] ??= performance.now());
  const done = () => marks.painted && marks.answered && resolve(marks);
  const named = (button) => button.ariaLabel ?? button.textContent;
  const isCard = (button) => /^\\w+ of (clubs|diamonds|hearts|spades)/.test(named(button));
  const observer = new MutationObserver(() => {
    if (!marks.drawn && [...document.querySelectorAll("button")].some(isCard)) {
      mark("drawn");
      requestAnimationFrame(() => setTimeout(() => mark("painted") && done()));
    }
    if (document.querySelector('main[aria-busy="false"]')) {
      mark("answered");
      observer.disconnect();
      if (!marks.drawn) mark("painted") && mark("drawn");
      done();
    }
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
});
"""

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
    marks = page.wait_for_function("() => window.visit", timeout=60_000).json_value()
    drawn = (page.evaluate("performance.timeOrigin") + marks["drawn"]) / 1000
    early = sum(transfer.size for transfer in server.transfers if transfer.time < drawn)
    return Visit(page, marks["painted"], marks["answered"], early)


def wait_until_kept_offline(page: Page) -> None:
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
