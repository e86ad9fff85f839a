"""How the built page responds: dragging, moves during a search, hints, and long histories."""

import argparse
import json
import os
import platform
from collections.abc import Iterator, Sequence
from statistics import median, quantiles
from typing import TypeAlias

from playwright.sync_api import Browser, sync_playwright

from alaska_core import Game, Limit
from alaska_core.cards import NAMES
from alaska_core.catalogue import winnable
from alaska_core.deal import deal
from alaska_core.records import backup
from alaska_core.records.results import GameResult
from alaska_core.records.stored_games import StoredGame
from alaska_core.rules import GAMES
from alaska_core.solver import decide
from alaska_core.stages.taps import tap_moves

from ..chromium import find_chromium
from ..site.builder import build_site
from ..site.server import SiteServer
from .player import Player, with_heap_watch

Row: TypeAlias = tuple[str, str, str]  # what was measured, its figure, and its baseline

_DRAGS = 5
_MOVES = 100
_LONG_GAME = 5_000
_DIALOGS = 5
_IDLE_MS = 2000


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with SiteServer(with_heap_watch(build_site())) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        print(f"Chromium {browser.version}, {os.cpu_count()} {platform.machine()} cores\n")
        print("| Measure | Figure | Beside, in the same run |\n|---|---|---|")
        for part in (_dragging, _searching, _hinting, _long_histories):
            for row in part(browser, server.url):
                print(f"| {' | '.join(row)} |", flush=True)
            for context in browser.contexts:
                context.close()


def _p95(samples: Sequence[float]) -> float:
    return quantiles(samples, n=20)[-1]


def _beside(name: str, ms: float, base_name: str, base_ms: float) -> Row:
    return name, f"{ms:.0f} ms", f"{ms / base_ms:.1f} times {base_name} ({base_ms:.0f} ms)"


def _dragging(browser: Browser, url: str) -> Iterator[Row]:
    rates = []
    for _ in range(_DRAGS):
        player = Player(browser, url, phone=True)
        player.deal("alaska", 2)
        rates.append(player.frame_rates(card="KS", slowdown=4))
        player.page.context.close()
    stills, drags = zip(*rates, strict=True)
    still, dragging = median(stills), median(drags)
    yield (
        f"Dragging five cards, CPU slowed four times, median of {_DRAGS}",
        f"{dragging:.1f} frames a second ({min(drags):.0f} to {max(drags):.0f})",
        f"{dragging / still:.2f} times a still table ({still:.1f})",
    )


def _searching(browser: Browser, url: str) -> Iterator[Row]:
    tappable = [number for number in range(2001, 2601) if tap_moves(deal("yukon", number))]
    nodes = {n: decide(deal("yukon", n), Limit(nodes=20_000)).nodes for n in tappable}
    hardest = sorted(nodes, key=nodes.__getitem__, reverse=True)[:5]
    card = NAMES[next(iter(tap_moves(deal("yukon", hardest[0]))))]
    player = Player(browser, url)
    player.deal("yukon", hardest[0])
    idle = _p95([player.time_move(card) for _ in range(_MOVES)])
    busy = _p95([player.time_move(card, searching_ms=30 + index) for index in range(_MOVES)])
    yield _beside("A move during a search, 95th percentile", busy, "with no search", idle)

    player.set("watchVerdict", True)
    for number in hardest:
        player.deal("yukon", number)
        player.time_answer("c")
    yield "WebAssembly heap after the hardest searches", f"{player.heap_bytes() / 1e6:.0f} MB", ""


def _hinting(browser: Browser, url: str) -> Iterator[Row]:
    player = Player(browser, url)
    for setting, name, count in (
        ("peek", "A first hint", 30),
        ("fair", "A hint without peeking", 15),
    ):
        player.set("hints", setting)
        times = []
        for variant in GAMES:
            for number in winnable(variant)[-count:]:
                player.deal(variant, number)
                times.append(player.time_answer("h"))
        yield _beside(f"{name}, slowest of {len(times)}", max(times), "the median", median(times))


def _long_histories(browser: Browser, url: str) -> Iterator[Row]:
    few, many, most = (_with_history(browser, url, results) for results in (50, 5_000, 50_000))
    for name in ("A win", "Today", "Statistics"):
        yield _beside(f"{name}, with 5,000 results", many[name], "with 50", few[name])
    name = f"A move while 50,000 results are counted, in a game of {_LONG_GAME:,} moves"
    yield _beside(name, most["move"], "with 50 results", few["move"])
    yield _beside("Importing 50,000 results", most["import"], "5,000", many["import"])


def _with_history(browser: Browser, url: str, results: int) -> dict[str, float]:
    """Moves are timed just after a start, and the dialogs once the page has been idle."""
    game, player = _swinging_game(_LONG_GAME), Player(browser, url)
    endings, last_cards = [], []
    for number in winnable("russian")[:_DIALOGS]:
        *nearly, last = decide(deal("russian", number)).moves
        endings.append(Game.deal("russian", number))
        last_cards.append(NAMES[last.card])
        for move in nearly:
            endings[-1].play(move)
    figures = {"import": player.time_import(_export([game, *endings], results))}
    player.take_up("alaska", 2, len(game.moves))
    player.visit("")
    card = NAMES[next(iter(tap_moves(game.position)))]
    figures["move"] = _p95([player.time_move(card) for _ in range(_MOVES // 4)])
    player.page.wait_for_timeout(_IDLE_MS + results // 4)
    for name, content in (("Today", ".day-parts"), ("Statistics", ".statistics .levels")):
        figures[name] = median(player.time_dialog(name, content) for _ in range(_DIALOGS))
    wins = []
    for ending, last_card in zip(endings, last_cards, strict=True):
        player.take_up("russian", int(str(ending.notes.deal)), len(ending.moves))
        player.page.wait_for_timeout(_IDLE_MS)
        wins.append(player.time_win(last_card))
    player.page.context.close()
    return figures | {"A win": median(wins)}


def _swinging_game(length: int) -> Game:
    """A card of Alaska 2 goes to and fro between its neighbours."""
    game = Game.deal("alaska", 2)
    for move in ("QH-2", "9D-1", "4S-5", "7C-6"):
        game.play(move)
    there, back = next(
        (move, reverse)
        for move in game.position.legal_moves
        for reverse in game.position.after(move).legal_moves
        if game.position.after_all([move, reverse]) == game.position
    )
    while len(game.moves) < length:
        game.play(there)
        game.play(back)
    return game


def _export(games: Sequence[Game], results: int) -> bytes:
    first = GameResult(1, "", "alaska", "", True, 90, 300_000, False, None, False, None, False, 1)
    records = [
        first._replace(
            at=n, booked=n, id=f"{n:024x}", deal=str(n), won=n % 3 == 0, helped=n % 2 == 0
        ).write()
        for n in range(1, results + 1)
    ]
    entries = [StoredGame.of(game).write() for game in games]
    dealt = [f"alaska:{record['deal']}" for record in records]
    contents = {"games": entries, "records": records, "dealt": dealt}
    return json.dumps({"format": backup.FORMAT, "version": 2, **contents}).encode()


if __name__ == "__main__":
    main()
