"""How many deals are won by following only the hints that do not peek."""

import argparse
import time
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from alaska_core import Coach, Game
from alaska_core.deal import deal
from alaska_core.rules import VARIANTS
from alaska_core.solver import Verdict, decide

from ..options import add_jobs, positive
from ..parallel import parallel_map, progress

_COUNTS = {"alaska": 200, "russian": 1000, "yukon": 200}


class Outcome(NamedTuple):
    won: bool
    moves: int
    repeats: int  # positions that came up more than once
    seconds: float
    slowest_hint: float


def follow_hints(variant: str, number: int) -> Outcome:
    game = Game.deal(variant, number)
    coach, positions, seconds = Coach(game), {game.position}, []
    while True:
        started = time.process_time()
        move = coach.hint(peek=False).move
        seconds.append(time.process_time() - started)
        if move is None:
            repeats = len(game.moves) + 1 - len(positions)
            return Outcome(game.won, len(game.moves), repeats, sum(seconds), max(seconds))
        game.play(move)
        positions.add(game.position)


def measure(variant: str, numbers: Sequence[int], jobs: int | None) -> str:
    label = f"deals {numbers[0]} to {numbers[-1]}"
    if variant == "russian":  # so few can be won that the rest would only add time
        numbers = [n for n in numbers if decide(deal(variant, n)).verdict is Verdict.WINNABLE]
        label = f"the winnable {label}"
    if not numbers:
        return f"{variant}: there are none of {label}"
    outcomes = []
    with progress(variant, len(numbers)) as bar:
        for outcome in parallel_map(partial(follow_hints, variant), numbers, jobs):
            outcomes.append(outcome)
            bar.update()
    wins = [outcome.moves for outcome in outcomes if outcome.won]
    hints = sum(outcome.moves + 1 for outcome in outcomes)
    return (
        f"{variant}, {label}: won {len(wins)} of {len(numbers)} ({len(wins) / len(numbers):.1%}), "
        f"{sum(wins) / max(len(wins), 1):.0f} moves a win, "
        f"{sum(outcome.repeats for outcome in outcomes)} positions repeated; "
        f"CPU a hint {1000 * sum(outcome.seconds for outcome in outcomes) / hints:.0f} ms, "
        f"at worst {1000 * max(outcome.slowest_hint for outcome in outcomes):.0f} ms"
    )


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", type=str.lower, choices=VARIANTS, help="default: all three")
    parser.add_argument("--first", type=positive, default=1, metavar="N", help="the first deal")
    parser.add_argument(
        "--count", type=positive, metavar="N", help="deals (default: 200, or 1,000 of Russian)"
    )
    add_jobs(parser)
    arguments = parser.parse_args(argv)
    for variant in [arguments.game] if arguments.game else VARIANTS:
        numbers = range(arguments.first, arguments.first + (arguments.count or _COUNTS[variant]))
        print(measure(variant, numbers, arguments.jobs), flush=True)


if __name__ == "__main__":
    main()
