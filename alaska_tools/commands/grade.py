"""`alaska grade`: sort the deals of the catalogue into Easy, Medium and Hard."""

import argparse
from contextlib import closing
from functools import partial
from pathlib import Path

from alaska_core import graded_deals
from alaska_core.catalogue import winnable
from alaska_core.grades import GRADES, graded
from alaska_core.rules import VARIANTS

from ..grading import grade
from ..options import add_jobs, positive
from ..parallel import parallel_map, progress
from .catalogue import format_gaps

_HEADER = '''"""Written by `alaska grade`: each number is the one before it plus the next gap."""

'''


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
        default=Path(graded_deals.__file__),
        metavar="FILE",
        help="the module to write (default: alaska_core/graded_deals.py)",
    )
    add_jobs(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    out: Path = arguments.out
    if out.is_dir() or not out.parent.is_dir():
        raise FileNotFoundError(f"cannot write {out}: name a file in a folder that exists")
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
    out.write_text(_HEADER + format_gaps(deals), encoding="utf-8")
    print(f"Wrote {out}")
    return 0
