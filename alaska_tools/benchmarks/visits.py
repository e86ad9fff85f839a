"""Visits to a site in a browser: when things appear, and which bytes cross the wire."""

import math
import threading
import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page

from ..site.guides import path_of
from ..site.runtime import stock_pyodide
from ..site.server import BASE, SiteHandler, SiteServer

# The budgets of a first visit, gzipped: before the cards show, and with all that is kept offline.
EARLY_BYTES = 250_000
FIRST_VISIT_BYTES = 5_200_000

SLOW_BITS_A_SECOND = 1_600_000
SLOW_ROUND_TRIP_SECONDS = 0.15
_PACKET_BYTES = 4096

# Watches the page as a screen reader would, since it has no hooks for measuring.
_STOPWATCH = """
const marks = (window.marks = {});
const isCard = (button) => / of (clubs|diamonds|hearts|spades)/.test(button.ariaLabel);
new MutationObserver(() => {
  if (!marks.drawn && [...document.querySelectorAll("main button")].some(isCard)) {
    marks.drawn = performance.now();
    requestAnimationFrame(() => setTimeout(() => (marks.painted = performance.now())));
  }
  if (/\\b6 moves/.test(document.querySelector(".tally")?.textContent)) {
    marks.played ??= performance.now();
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
        self.write(body)

    def write(self, body: bytes) -> None:
        super().send_body(body)


class RecordingServer(SiteServer):
    handler = RecordingHandler

    def __init__(self, site: Mapping[str, bytes]) -> None:
        super().__init__(site)
        self.transfers: list[Transfer] = []


class SlowHandler(RecordingHandler):
    server: "SlowServer"

    def do_GET(self) -> None:
        time.sleep(SLOW_ROUND_TRIP_SECONDS)
        super().do_GET()

    def write(self, body: bytes) -> None:
        for start in range(0, len(body), _PACKET_BYTES):
            packet = body[start : start + _PACKET_BYTES]
            self.server.wait_for_the_line(len(packet))
            self.wfile.write(packet)


class SlowServer(RecordingServer):
    """As over a slow phone network. The browser's own throttle would miss the worker's files."""

    handler = SlowHandler

    def __init__(self, site: Mapping[str, bytes]) -> None:
        super().__init__(site)
        self._lock = threading.Lock()
        self._free_at = 0.0

    def wait_for_the_line(self, size: int) -> None:
        """All responses share one line."""
        with self._lock:
            # A sleep ends a little late, which must not slow the line further.
            start = max(self._free_at, time.monotonic() - 0.005)
            self._free_at = sent_at = start + size * 8 / SLOW_BITS_A_SECOND
        time.sleep(max(0, sent_at - time.monotonic()))


class Visit(NamedTuple):
    page: Page
    cards_ms: float
    answer_ms: float
    bytes_before_cards: int
    played_ms: float


def visit(
    context: BrowserContext,
    server: RecordingServer,
    reading: float | None = None,
    moves: Sequence[str] = (),
) -> Visit:
    """Open the site in a new tab, and wait for Python's first answer.

    With `reading`, spend that many seconds on a guide first. The times then count from Play.
    `moves` are made as soon as the page takes them.
    """
    page = context.new_page()
    page.add_init_script(f"{{{_STOPWATCH}}}")
    server.transfers.clear()
    if reading is None:
        page.goto(server.url, wait_until="commit")
    else:
        page.goto(server.url + path_of("en", "alaska"))
        page.wait_for_timeout(reading * 1000)
        page.get_by_role("link", name="Play Alaska").first.click()
        page.wait_for_url(lambda url: "guides" not in url, wait_until="commit")
    for count, move in enumerate(moves, 1):
        _play_when_taken(page, move, count)
    wait_for(page, "marks.answered && (marks.painted || !marks.drawn)")
    marks = page.evaluate("marks")
    drawn = (page.evaluate("performance.timeOrigin") + marks.get("drawn", math.inf)) / 1000
    early = sum(transfer.size for transfer in server.transfers if transfer.time < drawn)
    return Visit(
        page,
        marks.get("painted", math.inf),
        marks["answered"],
        early,
        marks.get("played", math.inf),
    )


def _play_when_taken(page: Page, move: str, count: int) -> None:
    """A card that is still being dealt takes no press, so it is dragged until it moves."""
    card, target = move.split("-")
    pile = "foundation" if target == "F" else f"Column {target}"
    place = page.get_by_role("group", name=pile).last.get_by_role("button").last
    while not page.locator(".tally").inner_text().startswith(f"{count} "):
        page.locator(f"[data-card='{card}']").drag_to(place, force=True, steps=3)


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
