"""How much the solver decides, how it compares with KPat's, and how it runs in Pyodide.

Every time is CPU time on one core, apart from Pyodide's, which has only a wall clock.
"""

import argparse
import csv
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from alaska_core import catalogue
from alaska_core.deal import deal
from alaska_core.position import Position
from alaska_core.rules import GAMES, VARIANTS
from alaska_core.solver import Limit, Result, Verdict, decide, search, solve

from ..options import positive
from ..site.errors import SiteError
from ..site.node import run_in_pyodide
from ..site.runtime import compile_package, stock_pyodide
from ..site.sources import CORE, read_tree, under

_SECONDS_A_DEAL = 2
_HINT_SAMPLE = 100
_LONG_DEAL, _LONG_NODES = ("yukon", 2232), 200_000  # a search that is still open at this limit

_LONG_SEARCH = f"""
import json, sys, time
sys.path.insert(0, "core.zip")
import pyodide_js
from alaska_core.deal import deal
from alaska_core.solver import search

pauses, last = [], time.perf_counter()
for nodes in search(deal(*{_LONG_DEAL}), {_LONG_NODES}):
    now = time.perf_counter()
    pauses.append(now - last)
    last = now
with open("output", "w") as file:
    json.dump([nodes, sorted(pauses), pyodide_js._module.HEAP8.length], file)
"""


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m alaska_tools.benchmarks.solver", description=__doc__
    )
    parser.add_argument(
        "reference",
        type=Path,
        help="the folder with verdicts.csv, house-rules.jsonl and kpat-yukon-deals.txt",
    )
    parser.add_argument("--count", type=positive, help="use only the first COUNT deals of each")
    arguments = parser.parse_args(argv)
    try:
        verdicts = (arguments.reference / "verdicts.csv").read_text(encoding="utf-8")
        house = (arguments.reference / "house-rules.jsonl").read_text(encoding="utf-8")
        layouts = (arguments.reference / "kpat-yukon-deals.txt").read_text(encoding="utf-8")
    except OSError as error:
        parser.error(str(error))
    rows = list(csv.DictReader(verdicts.splitlines()))[: arguments.count]
    known = {(game, row["deal"]): row[game] for row in rows for game in GAMES}
    for record in map(json.loads, house.splitlines()):
        known[record["rules"], str(record["deal"])] = record["verdict"]
    numbers = [row["deal"] for row in rows]
    contradictions = sum(_against_reference(variant, numbers, known) for variant in VARIANTS)
    _against_kpat([line.split()[1] for line in layouts.splitlines()][: arguments.count])
    for game in GAMES:
        _time_hints(game, min(arguments.count or _HINT_SAMPLE, _HINT_SAMPLE))
    _in_pyodide()
    return 1 if contradictions else 0


def _decide_in_time(position: Position) -> Verdict:
    steps, deadline = search(position), time.process_time() + _SECONDS_A_DEAL
    try:
        while time.process_time() < deadline:
            next(steps)
    except StopIteration as stop:
        result: Result = stop.value
        return result.verdict
    return Verdict.UNKNOWN


def _report(label: str, verdicts: Sequence[Verdict], seconds: float) -> None:
    counts = Counter(verdicts)
    decided = len(verdicts) - counts[Verdict.UNKNOWN]
    split = ", ".join(f"{counts[verdict]} {verdict}" for verdict in Verdict)
    print(f"{label}: {decided} of {len(verdicts)} decided ({split}), {seconds:.1f} s", flush=True)


def _against_reference(game: str, numbers: list[str], known: dict[tuple[str, str], str]) -> int:
    start = time.process_time()
    verdicts = [_decide_in_time(deal(game, number)) for number in numbers]
    _report(f"{game}, {_SECONDS_A_DEAL} s a deal", verdicts, time.process_time() - start)
    contradictions = sum(
        {str(verdict), known.get((game, number))} == {"winnable", "lost"}
        for verdict, number in zip(verdicts, numbers, strict=True)
    )
    print(f"  {contradictions} contradict the reference")
    return contradictions


def _against_kpat(layouts: list[str]) -> None:
    start = time.process_time()
    ours = [_decide_in_time(Position.parse("yukon", layout)) for layout in layouts]
    seconds = time.process_time() - start
    _report("KPat's layouts, this solver", ours, seconds)
    program = shutil.which("kpat") or shutil.which("kpat", path="/usr/games")
    if program is None:
        print("  kpat is not installed, so there is nothing to compare with")
        return
    theirs, their_seconds = _run_kpat(program, len(layouts))
    if len(theirs) != len(layouts):
        print(f"  kpat answered for {len(theirs)} of {len(layouts)} layouts, so is left out")
        return
    _report("KPat's layouts, KPat", theirs, their_seconds)
    pairs = Counter(zip(ours, theirs, strict=True))
    print(f"  this solver took {seconds / max(their_seconds, 0.01):.2f} of KPat's time")
    print(f"  {pairs[Verdict.WINNABLE, Verdict.LOST]} that KPat calls lost are won by replay")
    print(f"  {pairs[Verdict.LOST, Verdict.WINNABLE]} that KPat wins are called lost here")


def _run_kpat(program: str, count: int) -> tuple[list[Verdict], float]:
    before = os.times()
    with tempfile.TemporaryDirectory() as home:
        run = subprocess.run(
            [program, "--solve", "Yukon", "--start", "1", "--end", str(count)],
            env={"QT_QPA_PLATFORM": "offscreen", "HOME": home, "XDG_RUNTIME_DIR": home},
            capture_output=True,
            text=True,
        )
    after = os.times()
    words = re.findall(r"^\d+ (won|lost|unknown) ", run.stdout + run.stderr, re.MULTILINE)
    seconds = after.children_user - before.children_user
    seconds += after.children_system - before.children_system
    return [Verdict("winnable" if word == "won" else word) for word in words], seconds


def _time_hints(game: str, count: int) -> None:
    times, lengths = [], []
    for number in catalogue.winnable(game)[:count]:
        start = time.process_time()
        lengths.append(len(solve(deal(game, number), Limit(nodes=catalogue.PROOF_NODES)).moves))
        times.append(1000 * (time.process_time() - start))
    print(
        f"{game}, {count} catalogue deals solved and shortened: median "
        f"{sorted(times)[count // 2]:.0f} ms, slowest {max(times):.0f} ms, "
        f"{sum(lengths) / count:.0f} moves on average"
    )


def _in_pyodide() -> None:
    start = time.process_time()
    decide(deal(*_LONG_DEAL), Limit(nodes=_LONG_NODES))
    native = time.process_time() - start
    try:
        core = compile_package(under("alaska_core", read_tree(CORE)))
        output = run_in_pyodide(stock_pyodide(), _LONG_SEARCH, {"core.zip": core})
    except SiteError as error:
        print(f"Pyodide is left out: {error}")
        return
    nodes, pauses, heap = json.loads(output)
    print(f"One search of {nodes:,} nodes: {nodes / native:,.0f} a second natively")
    print(
        f"  in Pyodide: {sum(pauses) / native:.2f} times as long, heap {heap / 2**20:.0f} MB, "
        f"between yields {1000 * pauses[len(pauses) * 95 // 100]:.1f} ms at the 95th percentile "
        f"and {1000 * pauses[-1]:.1f} ms at most"
    )


if __name__ == "__main__":
    sys.exit(main())
