"""Whether the grades are real: how a player that took no part in grading fares on each."""

import argparse
import random
from collections.abc import Sequence
from functools import partial

from alaska_core.deal import deal
from alaska_core.grades import GRADES, graded
from alaska_core.rules import VARIANTS

from ..options import add_jobs, positive
from ..parallel import parallel_map, progress
from ..study.tally import Tally
from .simple_player import play


def wins(variant: str, number: int) -> bool:
    position = deal(variant, number)
    return position.after_all(play(position, random.Random(number))).won


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--count", type=positive, metavar="N", help="deals of each grade (default: all)"
    )
    add_jobs(parser)
    arguments = parser.parse_args(argv)
    for variant in VARIANTS:
        for grade in GRADES:
            numbers, won = graded(variant, grade)[: arguments.count], 0
            with progress(f"{variant} {grade}", len(numbers)) as bar:
                for outcome in parallel_map(partial(wins, variant), numbers, arguments.jobs):
                    won += outcome
                    bar.update()
            interval = Tally(won, len(numbers) - won, 0).describe_interval()
            print(
                f"{variant} {grade}: won {won} of {len(numbers)}, {won / len(numbers):.1%} "
                f"(95% interval {interval})",
                flush=True,
            )


if __name__ == "__main__":
    main()
