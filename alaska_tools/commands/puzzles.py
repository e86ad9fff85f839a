"""`alaska puzzles`: mine the puzzles."""

import argparse
from functools import partial

from alaska_core.catalogue import winnable
from alaska_core.rules import GAMES

from .. import datafiles
from ..mining import Find, choose, mine
from ..options import add_jobs, positive
from ..parallel import parallel_map, progress


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "mine the puzzles"
    parser = subparsers.add_parser("puzzles", help=summary, description=summary)
    parser.add_argument(
        "--deals",
        type=positive,
        default=2000,
        metavar="N",
        help="winnable deals to play in each game (default: %(default)s)",
    )
    parser.add_argument(
        "--count",
        type=positive,
        default=520,
        metavar="N",
        help="puzzles to keep for each game (default: %(default)s)",
    )
    datafiles.add_out(parser, "puzzles")
    add_jobs(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    out = datafiles.destination(arguments.out, "puzzles")
    sections = {}
    for game in GAMES:
        finds = _mine_all(game, arguments.deals, arguments.jobs)
        chosen = choose(finds, arguments.count)
        for length, group in chosen.items():
            sections[f"{game} {length}"] = "\n".join(find.puzzle.id for find in group)
        kept = [find for group in chosen.values() for find in group]
        print(
            f"{game}: kept {len(kept):,} of {len(finds):,};"
            f" {sum(find.ideas == 1 for find in kept):,} have one idea,"
            f" {sum(find.winnable for find in kept):,} leave the game proven winnable"
        )
    datafiles.write(out, "alaska puzzles", sections)
    print(f"Wrote {out}")
    return 0


def _mine_all(game: str, deals: int, jobs: int | None) -> list[Find]:
    numbers, finds = winnable(game)[:deals], []
    with progress(game, len(numbers)) as bar:
        for found in parallel_map(partial(mine, game), numbers, jobs):
            finds += found
            bar.update()
    return finds
