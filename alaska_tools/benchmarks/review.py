"""How often a review explains a losing move, and how long its parts take."""

import argparse
import random
import statistics
import time
from collections import defaultdict
from typing import TypeVar

from alaska_core import Position, Verdict
from alaska_core.catalogue import winnable
from alaska_core.coach import Prover
from alaska_core.coach.choices import rating
from alaska_core.coach.doom import best_try, doomed_card
from alaska_core.deal import deal
from alaska_core.rules import GAMES
from alaska_core.solver import solve
from alaska_core.work import Work, run

T = TypeVar("T")


def measure(variant: str, count: int) -> str:
    """Along a win of each deal, rate random positions until one has a losing move, and take it."""
    rng, seconds = random.Random(1), defaultdict[str, list[float]](list)

    def timed(name: str, work: Work[T]) -> T:
        started = time.process_time()
        result = run(work)
        seconds[name].append(time.process_time() - started)
        return result

    def after_a_losing_move(start: Position) -> Position | None:
        moves = solve(start).moves
        for index in rng.sample(range(len(moves)), 12):
            position = start.after_all(moves[:index])
            ratings = timed("rating", rating(Prover(), position))
            if losing := [move for move, verdict in ratings.items() if verdict is Verdict.LOST]:
                return position.after(rng.choice(losing))
        return None

    named = shown = done = 0
    for number in winnable(variant):
        if lost := after_a_losing_move(deal(variant, number)):
            named += timed("doomed", doomed_card(lost)) is not None
            attempt = timed("try", best_try(lost))
            shown += bool(attempt.blockers or attempt.stuck)
            if (done := done + 1) == count:
                break
    times = (f"{statistics.median(s) * 1000:.0f} / {max(s) * 1000:.0f}" for s in seconds.values())
    return f"| {variant.title()} | {named} of {done} | {shown} | {' | '.join(times)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100, help="losing moves in each game")
    count = parser.parse_args().count
    print("| Game | Doomed card named | Try ends in a proof | Rating | Doomed card | Try |")
    for variant in GAMES:
        print(measure(variant, count), flush=True)


if __name__ == "__main__":
    main()
