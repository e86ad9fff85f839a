"""`alaska grade`: sort the deals of the catalogue into Easy, Medium and Hard."""

import argparse
from contextlib import closing
from functools import partial
from pathlib import Path

from alaska_core.catalogue import winnable
from alaska_core.catalogue.grades import GRADES, graded
from alaska_core.rules import VARIANTS

from .. import datafiles
from ..grading import grade
from ..options import add_jobs, positive
from ..parallel import parallel_map, progress


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "grade the deals of the catalogue that have no grade yet"
    parser = subparsers.add_parser("grade", help=summary, description=summary)
    parser.add_argument("--all", action="store_true", help="drop the old grades and start again")
    parser.add_argument(
        "--count", type=positive, metavar="N", help="grade at most this many deals of each game"
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FILE",
        help="the file to write (default, in a checkout: alaska_core/data/graded.txt)",
    )
    add_jobs(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    out = datafiles.destination(arguments.out, "graded")
    deals = {}
    for game in VARIANTS:
        grades = {} if arguments.all else {n: name for name in GRADES for n in graded(game, name)}
        numbers = [number for number in winnable(game) if number not in grades][: arguments.count]
        answers = parallel_map(partial(grade, game), numbers, arguments.jobs)
        with progress(game, len(numbers)) as bar, closing(answers):
            for number, name in zip(numbers, answers, strict=True):
                grades[number] = name
                bar.update()
        for name in GRADES:
            deals[f"{game} {name}"] = sorted(n for n in grades if grades[n] == name)
        print(
            f"{game}: " + ", ".join(f"{len(deals[f'{game} {name}']):,} {name}" for name in GRADES)
        )
    lists = {name: datafiles.deal_list(numbers) for name, numbers in deals.items()}
    datafiles.write(out, "alaska grade", lists)
    print(f"Wrote {out}")
    return 0
