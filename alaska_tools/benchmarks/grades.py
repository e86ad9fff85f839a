"""Whether the grades are real: how players that took no part in grading fare on each."""

import argparse
import random
from collections.abc import Sequence
from functools import partial
from itertools import product

from alaska_core.catalogue.levels import LEVELS, graded
from alaska_core.deal import deal
from alaska_core.rules import GAMES

from ..options import add_jobs, positive
from ..parallel import parallel_map, progress
from ..study.tally import Tally
from .simple_players import play_directly, play_greedily


def wins(player: str, variant: str, number: int) -> bool:
    position = deal(variant, number)
    if player == "greedy":
        return position.after_all(play_greedily(position, random.Random(number))).won
    return position.after_all(play_directly(position)).won


def measure(player: str, variant: str, grade: str, count: int | None, jobs: int | None) -> str:
    label, numbers, won = f"{player} player, {variant} {grade}", graded(variant, grade)[:count], 0
    with progress(label, len(numbers)) as bar:
        for outcome in parallel_map(partial(wins, player, variant), numbers, jobs):
            won += outcome
            bar.update()
    interval = Tally(won, len(numbers) - won, 0).describe_interval()
    return f"{label}: won {won} of {len(numbers)}, {won / len(numbers):.1%} ({interval})"


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--count", type=positive, metavar="N", help="deals of each grade (default: all)"
    )
    add_jobs(parser)
    arguments = parser.parse_args(argv)
    for player, variant, grade in product(("direct", "greedy"), GAMES, LEVELS):
        print(measure(player, variant, grade, arguments.count, arguments.jobs), flush=True)


if __name__ == "__main__":
    main()
