"""`alaska grade`: find the fair deals for Easy, Medium and Hard, and for the days to come."""

import argparse
from collections.abc import Mapping
from functools import partial

from alaska_core import data
from alaska_core.catalogue.levels import LEVELS
from alaska_core.errors import AlaskaError
from alaska_core.game.daily import WEEK
from alaska_core.rules import GAMES

from .. import datafiles
from ..options import add_jobs, positive
from ..parallel import parallel_map, progress

_SIZE = 500
_FIRST_DAILY = {"alaska": 4_000_001, "russian": 5_000_001, "yukon": 6_000_001}
_BATCH = 500  # deals for one process
_BATCHES = 8  # between two looks at which levels are full


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "find fair deals until each level has enough; stop it, and it goes on from there"
    parser = subparsers.add_parser("grade", help=summary, description=summary)
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--all", action="store_true", help="drop the old grades and start again")
    which.add_argument(
        "--daily",
        type=positive,
        metavar="WEEKS",
        help="instead, lengthen the daily deals to this many weeks from February 2027",
    )
    parser.add_argument(
        "--count", type=positive, metavar="N", help="grade at most this many deals of each game"
    )
    parser.add_argument(
        "--size",
        type=positive,
        default=_SIZE,
        metavar="N",
        help="deals for each game and level (default: %(default)s)",
    )
    parser.add_argument("--game", type=str.lower, choices=GAMES, help="default: all three")
    datafiles.add_out(parser, "graded", "daily-fair")
    add_jobs(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from ..grading import gentlest  # late, so that the other commands start quickly

    weeks = arguments.daily
    file, command = ("daily-fair", "alaska grade --daily") if weeks else ("graded", "alaska grade")
    out = datafiles.destination(arguments.out, file)
    if out.name in ("daily.txt", "daily-fair.txt") and not (weeks and out.stem == file):
        raise PermissionError("the daily deals never change: choose another --out")
    games = [arguments.game] if arguments.game else list(GAMES)
    lists = {name: list(data.deal_list(file, name)) for name in data.sections(file)}
    sizes = {level: weeks * WEEK.count(level) if weeks else arguments.size for level in LEVELS}
    try:
        for game in games:
            levels = {level: lists.setdefault(f"{game} {level}", []) for level in LEVELS}
            if arguments.all:
                for numbers in levels.values():
                    numbers.clear()
            first = _FIRST_DAILY[game] if weeks else 1
            _fill(game, levels, sizes, first, arguments.count, arguments.jobs)
            if not weeks:
                lists[f"{game} gentlest"] = gentlest(game, levels["easy"])
            print(f"{game}: " + ", ".join(f"{len(levels[name]):,} {name}" for name in LEVELS))
    finally:
        sections = {name: datafiles.deal_list(lists[name]) for name in sorted(lists)}
        datafiles.write(out, command, sections)
        print(f"Wrote {out}")
    return 0


def _fill(
    game: str,
    levels: Mapping[str, list[int]],
    sizes: Mapping[str, int],
    first: int,
    count: int | None,
    jobs: int | None,
) -> None:
    """Each level takes the next deals of its grade, so `jobs` and stopping change nothing."""

    def after_last(level: str) -> int:
        return levels[level][-1] + 1 if levels[level] else first

    def short() -> list[str]:
        return [level for level in LEVELS if len(levels[level]) < sizes[level]]

    start = min(map(after_last, short()), default=first)
    # Past this they would be another game's daily deals.
    end = start + count if count else first + 999_999
    with progress(game, sum(sizes.values()), sum(map(len, levels.values()))) as bar:
        while short() and start < end:
            numbers = range(start, min(start + _BATCH * _BATCHES, end))
            batches = [numbers[at : at + _BATCH] for at in range(0, len(numbers), _BATCH)]
            wanted = {level: after_last(level) for level in short()}
            for found in parallel_map(partial(_grade_batch, game, wanted), batches, jobs):
                for number, level in found:
                    if level in short():
                        levels[level].append(number)
                        bar.update()
                if not short():
                    return
            start = numbers.stop
    if short() and not count:
        raise AlaskaError(f"{game} has too few {short()[0]} deals in its range of numbers")


def _grade_batch(game: str, wanted: Mapping[str, int], numbers: range) -> list[tuple[int, str]]:
    """`wanted` gives the first number that each level can use."""
    from ..grading import grade

    grades = (
        (n, grade(game, n, [k for k, first in wanted.items() if n >= first])) for n in numbers
    )
    return [(number, level) for number, level in grades if level]
