"""`alaska catalogue`: prove the deals that New deal draws from."""

import argparse
import sys
from contextlib import closing
from functools import partial

from alaska_core import catalogue
from alaska_core.deal import deal
from alaska_core.rules import GAMES
from alaska_core.solver import Limit, Verdict, decide

from .. import datafiles
from ..options import add_jobs, positive
from ..parallel import parallel_map, progress

_DEFAULT_COUNT = 3300
_ROUND = 2000  # deals handed to the workers at a time


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "prove the deals that New deal draws from"
    parser = subparsers.add_parser("catalogue", help=summary, description=summary)
    parser.add_argument(
        "--count",
        type=positive,
        default=_DEFAULT_COUNT,
        metavar="N",
        help="deals for each game (default: %(default)s)",
    )
    datafiles.add_out(parser, "winnable")
    parser.add_argument(
        "--check-daily",
        action="store_true",
        help="write nothing, and prove every daily deal again; they never change",
    )
    add_jobs(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    if arguments.check_daily:
        return _check_daily(arguments.jobs)
    out = datafiles.destination(arguments.out, "winnable")
    if out.name == "daily.txt":
        raise PermissionError("the daily deals never change: choose another --out")
    deals = {game: _first_proven(game, arguments.count, arguments.jobs) for game in GAMES}
    lists = {game: datafiles.deal_list(numbers) for game, numbers in deals.items()}
    datafiles.write(out, "alaska catalogue", lists)
    for game, numbers in deals.items():
        print(f"{game}: {len(numbers):,} of deals 1 to {numbers[-1]:,}")
    print(f"Wrote {out}")
    return 0


def _is_proven(game: str, number: int) -> bool:
    result = decide(deal(game, number), Limit(nodes=catalogue.PROOF_NODES))
    return result.verdict is Verdict.WINNABLE


def _first_proven(game: str, count: int, jobs: int | None) -> list[int]:
    found: list[int] = []
    numbers = range(1, 1 + _ROUND)
    with progress(game, count) as bar:
        while True:
            with closing(parallel_map(partial(_is_proven, game), numbers, jobs)) as answers:
                for number, proven in zip(numbers, answers, strict=True):
                    if proven:
                        found.append(number)
                        bar.update()
                    if len(found) == count:
                        return found
            numbers = range(numbers.stop, numbers.stop + _ROUND)


def _check_daily(jobs: int | None) -> int:
    unproven = 0
    for game in GAMES:
        numbers = catalogue.daily_cycle(game)
        answers = parallel_map(partial(_is_proven, game), numbers, jobs)
        with progress(game, len(numbers)) as bar:
            for number, proven in zip(numbers, answers, strict=True):
                bar.update()
                if not proven:
                    unproven += 1
                    bar.write(f"{game} {number} is no longer proven in time", file=sys.stderr)
    print(f"{unproven} daily deals need more than {catalogue.PROOF_NODES:,} nodes")
    return 1 if unproven else 0
