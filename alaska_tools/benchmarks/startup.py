"""Times the game's start beside a bare page that boots stock Pyodide, in turns, on loopback.

Then it times a first visit on a slow network, straight to the game and through a guide.
"""

import argparse
import os
import platform
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import BrowserContext, BrowserType, sync_playwright
from tqdm import trange

from alaska_core import journey, solve
from alaska_core.deal import deal

from ..chromium import find_chromium
from ..options import positive
from ..site.builder import build_site
from ..site.opening_book import MOVES
from ..site.server import gzipped
from .visits import (
    EARLY_BYTES,
    FIRST_VISIT_BYTES,
    RecordingServer,
    SlowServer,
    stock_site,
    visit,
    wait_for_image,
)

_SETTLE_SECONDS = 1.5  # a browser stays busy for a moment after it starts or closes a tab
_TIME_BUDGETS = {
    ("Cards on screen", "first"): 0.15,
    ("Cards on screen", "later"): 0.15,
    ("Python answers", "first"): 0.5,
    ("Python answers", "later"): 0.33,
}
# By the seconds spent on a guide.
_SLOW_WAYS = {
    "Straight to the game": None,
    "Play, after 10 s on a guide": 10,
    "Play, after 30 s on a guide": 30,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=positive, default=9, metavar="N", help="default: 9")
    parser.add_argument(
        "--slow-rounds",
        type=positive,
        default=3,
        metavar="N",
        help="default: 3",
    )
    arguments = parser.parse_args()
    rounds = arguments.rounds
    samples: dict[str, list[float]] = defaultdict(list)
    win = solve(deal("alaska", journey("alaska")[0][0])).moves
    opening = [str(move) for move in win[:MOVES]]
    with (
        RecordingServer(build_site()) as game,
        RecordingServer(stock_site()) as stock,
        SlowServer(game.site) as slow,
        sync_playwright() as playwright,
    ):
        for data in (*game.site.values(), *stock.site.values()):
            gzipped(data)  # now, rather than while the first visit waits
        chromium = find_chromium(playwright)
        for _ in trange(rounds, unit="round", leave=False, disable=None):
            for name, server in (("stock", stock), ("game", game)):
                for key, value in _visit_twice(playwright.chromium, chromium, server).items():
                    samples[f"{name} {key}"].append(value)
        for _ in trange(arguments.slow_rounds, unit="slow round", leave=False, disable=None):
            for way, reading in _SLOW_WAYS.items():
                with _new_profile(playwright.chromium, chromium) as context:
                    time.sleep(_SETTLE_SECONDS)
                    result = visit(context, slow, reading, opening)
                samples[f"{way} cards"].append(result.cards_ms)
                samples[f"{way} played"].append(result.played_ms)
                samples[f"{way} answer"].append(result.answer_ms)
        version = playwright.chromium.launch(executable_path=chromium).version
    print(f"Chromium {version}, {os.cpu_count()} {platform.machine()} cores, {rounds} rounds\n")
    _report(samples)
    _report_slow(samples)


@contextmanager
def _new_profile(browser: BrowserType, program: str) -> Iterator[BrowserContext]:
    """On disk, as a player has."""
    with (
        tempfile.TemporaryDirectory() as profile,
        browser.launch_persistent_context(profile, executable_path=program) as context,
    ):
        yield context


def _visit_twice(browser: BrowserType, program: str, server: RecordingServer) -> dict[str, float]:
    """A first and a later visit, in a new profile."""
    results: dict[str, float] = {}
    with _new_profile(browser, program) as context:
        for kind in ("first", "later"):
            time.sleep(_SETTLE_SECONDS)
            result = visit(context, server)
            if "sw.js" in server.site:
                wait_for_image(result.page)
            result.page.close()
            results |= {
                f"{kind} Cards on screen": result.cards_ms,
                f"{kind} Python answers": result.answer_ms,
                f"{kind} early bytes": result.bytes_before_cards,
                f"{kind} bytes": sum(transfer.size for transfer in server.transfers),
            }
    return results


def _report(samples: dict[str, list[float]]) -> None:
    print("| Median | Visit | Game | Stock Pyodide | Ratio (range) | Budget |")
    print("|---|---|---|---|---|---|")
    for (moment, kind), budget in _TIME_BUDGETS.items():
        game, stock = samples[f"game {kind} {moment}"], samples[f"stock {kind} Python answers"]
        ratios = [ours / theirs for ours, theirs in zip(game, stock, strict=True)]
        print(
            f"| {moment} | {kind} | {median(game):.0f} ms | {median(stock):.0f} ms "
            f"| {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f}) | {budget} |"
        )
    early, total = (median(samples[f"game first {key}"]) for key in ("early bytes", "bytes"))
    stock_total = median(samples["stock first bytes"])
    print(
        f"| Fetched before the cards | first | {early / 1e3:.0f} KB "
        f"| | | {EARLY_BYTES / 1e3:.0f} KB |"
    )
    print(
        f"| Fetched in all | first | {total / 1e6:.2f} MB | {stock_total / 1e6:.2f} MB "
        f"| {total / stock_total:.2f} | {FIRST_VISIT_BYTES / 1e6} MB |"
    )


def _report_slow(samples: dict[str, list[float]]) -> None:
    print("\n| A slow first visit | Cards on screen | Six moves made | Python answers |")
    print("|---|---|---|---|")
    for way in _SLOW_WAYS:
        times = (median(samples[f"{way} {key}"]) for key in ("cards", "played", "answer"))
        print(f"| {way} | " + " | ".join(f"{ms / 1000:.1f} s" for ms in times) + " |")


if __name__ == "__main__":
    main()
