"""`alaska grade`: find the fair deals for each level, and for the days to come."""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import chain, islice

from alaska_core import data
from alaska_core.catalogue.journey import REGION_DEALS
from alaska_core.catalogue.levels import LEVELS
from alaska_core.errors import AlaskaError
from alaska_core.game.daily import WEEK
from alaska_core.rules import GAMES

from .. import datafiles
from ..options import add_game_filter, add_jobs, positive
from ..parallel import parallel_map, progress

_SIZE = 1050  # New deal keeps 1,000 when the three journeys have taken theirs.
_GENTLEST = REGION_DEALS  # A journey starts with these. One Alaska deal in 700,000 is so gentle.
# The numbers between the two are kept for the daily deals and for benchmarks.
_LISTED = (range(1, 4_000_000), range(10_000_000, 40_000_000))
# One game's daily deal must give away nothing of another's. Easy Alaska deals are the rarest.
_DAILY = {
    "russian": range(4_000_001, 5_000_000),
    "yukon": range(5_000_001, 6_000_000),
    "alaska": range(6_000_001, 9_000_000),
}
_BATCH = 250  # deals for one process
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
    add_game_filter(parser)
    datafiles.add_out(parser, "graded", "daily-fair")
    add_jobs(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    weeks = arguments.daily
    file = "daily-fair" if weeks else "graded"
    command = f"alaska grade --daily {weeks}" if weeks else f"alaska grade --size {arguments.size}"
    out = datafiles.destination(arguments.out, file)
    if out.name in ("daily.txt", "daily-fair.txt") and not (weeks and out.stem == file):
        raise PermissionError("the daily deals never change: choose another --out")
    games = list(arguments.games)
    lists = {name: list(data.deal_list(file, name)) for name in data.sections(file)}
    if arguments.all:  # at once, so that a run which is stopped leaves no old grade behind
        lists |= {name: [] for name in lists if name.split()[0] in games}
    sizes = {level: weeks * WEEK.count(level) if weeks else arguments.size for level in LEVELS}
    # The gentlest deals are Easy too, so they are sought apart.
    searches = [sizes] if weeks else [sizes, {"gentlest": _GENTLEST}]

    def save() -> None:
        sections = {name: datafiles.deal_list(lists[name]) for name in sorted(lists)}
        datafiles.write(out, command, sections)

    for game in games:
        candidates = [_DAILY[game]] if weeks else _LISTED
        for sizes in searches:
            levels = {level: lists.setdefault(f"{game} {level}", []) for level in sizes}
            for _ in _filling(game, levels, sizes, candidates, arguments.count, arguments.jobs):
                save()
            print(f"{game}: " + ", ".join(f"{len(levels[name]):,} {name}" for name in levels))
    save()
    print(f"Wrote {out}")
    return 0


def _filling(
    game: str,
    levels: Mapping[str, list[int]],
    sizes: Mapping[str, int],
    candidates: Sequence[range],
    count: int | None,
    jobs: int | None,
) -> Iterator[None]:
    """Yields after each round of batches.

    Each level takes the next deals of its grade, so `jobs` and stopping change nothing.
    """

    def after_last(level: str) -> int:
        return levels[level][-1] + 1 if levels[level] else 0

    def short() -> list[str]:
        return [level for level in levels if len(levels[level]) < sizes[level]]

    start = min(map(after_last, short()), default=0)
    unseen = (range(max(start, each.start), each.stop) for each in candidates)
    left = islice(chain.from_iterable(unseen), count)
    with progress(game, sum(sizes.values()), sum(map(len, levels.values()))) as bar:
        while short() and (numbers := list(islice(left, _BATCH * _BATCHES))):
            batches = [numbers[at : at + _BATCH] for at in range(0, len(numbers), _BATCH)]
            wanted = {level: after_last(level) for level in short()}
            for found in parallel_map(partial(_grade_batch, game, wanted), batches, jobs):
                for number, level in found:
                    if level in short():
                        levels[level].append(number)
                        bar.update()
            yield
    if short() and not count:
        raise AlaskaError(f"{game} has too few {short()[0]} deals in its range of numbers")


def _grade_batch(game: str, wanted: Mapping[str, int], numbers: list[int]) -> list[tuple[int, str]]:
    """`wanted` gives the first number that each level can use."""
    from ..grading import grade  # late, so that the other commands start quickly

    dailies = _early_dailies()
    grades = (
        (n, grade(game, n, [level for level, first in wanted.items() if n >= first]))
        for n in numbers
        if n not in dailies
    )
    return [(number, level) for number, level in grades if level]


@cache
def _early_dailies() -> frozenset[int]:
    return frozenset(number for game in GAMES for number in data.deal_list("daily", game))
