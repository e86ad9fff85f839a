"""`alaska study`: measure how often a game can be won, or how often a strategy wins it."""

import argparse
import json
import sys
from collections import Counter
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from alaska_core.deal import Deal, deal
from alaska_core.errors import excerpt
from alaska_core.rules import GAMES_WITH_RULES, rules_of
from alaska_core.solver import Limit, Verdict, decide

from ..options import add_game, add_jobs, add_json, check_writable, positive
from ..parallel import parallel_map, progress
from ..study.ledger import Entry, Ledger
from ..study.plot import plot
from ..study.tally import Tally

# Russian deals are seldom winnable and quick to decide, so more are both needed and affordable.
_DEFAULT_COUNTS = dict.fromkeys(GAMES_WITH_RULES, 5000) | {"russian": 100_000}
_PLAYER_COUNT = 200
_MOST_DEALS = 10_000_000  # every verdict is held in memory


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "measure how often a game can be won, or how often your strategy wins it"
    parser = subparsers.add_parser("study", help=summary, description=summary)
    add_game(parser, several=True)
    parser.add_argument(
        "--first", type=positive, default=1, metavar="N", help="the first deal (default: 1)"
    )
    parser.add_argument(
        "--count",
        type=partial(positive, most=_MOST_DEALS),
        metavar="N",
        help=f"how many deals (default: 5000, 100000 of russian, {_PLAYER_COUNT} with --player)",
    )
    parser.add_argument(
        "--nodes",
        type=positive,
        default=100_000,
        metavar="N",
        help="the limit for each deal (default: %(default)s)",
    )
    parser.add_argument(
        "--folder",
        type=Path,
        default=Path("alaska-study"),
        metavar="DIR",
        help="where GAME.csv keeps the verdicts, to resume after Ctrl-C (default: %(default)s)",
    )
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--plot", type=Path, metavar="FILE", help="draw the result as an SVG file")
    either.add_argument(
        "--player",
        metavar="MODULE:FUNCTION",
        help="measure this strategy, which takes a View and returns a move or None",
    )
    parser.add_argument(
        "--seconds",
        type=_seconds,
        default=10.0,
        metavar="S",
        help="with --player: how long one move may take, and the import if over 10 (default: 10)",
    )
    add_jobs(parser)
    add_json(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    count = arguments.count or (arguments.player is not None and _PLAYER_COUNT)
    ranges = {
        game: range(
            arguments.first, arguments.first + (count or _DEFAULT_COUNTS[rules_of(game).game])
        )
        for game in arguments.games
    }
    for numbers in ranges.values():
        Deal.parse(numbers[-1])
    if arguments.player is None:
        _solve_deals(arguments, ranges)
    else:
        _measure_player(arguments, ranges)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) > 0:
            return float(text)
    raise argparse.ArgumentTypeError(f"{excerpt(text)!r} is not a number above 0")


def _measure_player(arguments: argparse.Namespace, ranges: dict[str, range]) -> None:
    from ..study.contest import Contest  # late, so that the other commands start quickly

    records = {}
    for game, numbers in ranges.items():
        contest = Contest.hold(arguments.player, game, numbers, arguments.jobs, arguments.seconds)
        records[game] = contest.as_json()
        if not arguments.json:
            print(contest.describe(), flush=True)
    if arguments.json:
        print(json.dumps(records))


def _solve_deals(arguments: argparse.Namespace, ranges: dict[str, range]) -> None:
    if arguments.plot:
        check_writable(arguments.plot)
    tallies = {}
    try:
        for game, numbers in ranges.items():
            ledger = Ledger(arguments.folder / f"{game}.csv")
            tallies[game] = _study(game, numbers, ledger, arguments.nodes, arguments.jobs)
            if not arguments.json:
                print(_describe(game, numbers, tallies[game]), flush=True)
    except KeyboardInterrupt:
        print(f"Stopped. The same command resumes from {arguments.folder}.", file=sys.stderr)
        raise
    if arguments.json:
        shared = {"first": str(arguments.first), "nodes": arguments.nodes}
        records = {
            game: shared | {"deals": tally.deals, **tally._asdict(), "interval": tally.interval}
            for game, tally in tallies.items()
        }
        print(json.dumps(records))
    if arguments.plot:
        arguments.plot.write_text(plot(tallies), encoding="utf-8")


def _study(game: str, numbers: range, ledger: Ledger, nodes: int, jobs: int | None) -> Tally:
    waiting = [number for number in numbers if ledger.verdict(number, nodes) is None]
    entries = parallel_map(partial(_decide, game, nodes), waiting, jobs, ordered=False)
    with closing(entries), progress(game, len(numbers), len(numbers) - len(waiting)) as bar:
        for entry in entries:
            ledger.add(entry)
            bar.update()
    counts = Counter(ledger.verdict(number, nodes) for number in numbers)
    return Tally(counts[Verdict.WINNABLE], counts[Verdict.LOST], counts[Verdict.UNKNOWN])


def _decide(game: str, nodes: int, number: int) -> Entry:
    result = decide(deal(game, number), Limit(nodes=nodes))
    return Entry(number, result.verdict, result.nodes)


def _describe(game: str, numbers: range, tally: Tally) -> str:
    return (
        f"{game.capitalize()}, deals {numbers[0]:,} to {numbers[-1]:,}: "
        f"{tally.winnable:,} winnable, {tally.lost:,} lost, {tally.unknown:,} unknown\n"
        f"  {tally.describe_interval()} can be won (95% interval, unknown deals counted both ways)"
    )
