"""Whether the levels are real: how casual players that took no part in grading fare on each."""

import argparse
import random
from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice

from alaska_core.catalogue.journey import journey
from alaska_core.catalogue.levels import graded
from alaska_core.deal import deal
from alaska_core.game.daily import daily_deals

from ..options import add_game_filter, add_jobs, positive
from ..parallel import parallel_map
from .simple_players import wins_casually

# For each list: the moves that a player looks ahead, and the least and most that it should win.
YARDSTICK = {
    "easy": (2, 0.8, 1),
    "medium": (2, 0.4, 0.7),
    "hard": (2, 0, 0.3),
    "expert": (4, 0, 0.15),
}


def share_won(game: str, numbers: Sequence[int], ahead: int, games: int, jobs: int | None) -> float:
    """The games are spread over the deals, and an eager player has about half of them."""
    attempts = enumerate(islice(cycle(numbers[:: max(1, len(numbers) // games)]), games))
    return sum(parallel_map(partial(_wins, game, ahead), attempts, jobs)) / games


def _wins(game: str, ahead: int, attempt: tuple[int, int]) -> bool:
    seed, number = attempt
    rng = random.Random(seed)
    return wins_casually(deal(game, number), ahead, rng, eager=rng.random() < 0.5)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_game_filter(parser)
    parser.add_argument(
        "--count", type=positive, default=300, metavar="N", help="games (default: %(default)s)"
    )
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--daily", action="store_true", help="play the daily deals of each level")
    which.add_argument("--journey", action="store_true", help="play the regions of each journey")
    add_jobs(parser)
    arguments = parser.parse_args(argv)
    for game in arguments.games:
        if arguments.journey:
            rates = (
                share_won(game, each, 2, arguments.count, arguments.jobs) for each in journey(game)
            )
            print(f"{game}: " + ", ".join(f"{rate:.1%}" for rate in rates), flush=True)
            continue
        for level, (ahead, least, most) in YARDSTICK.items():
            numbers = (daily_deals if arguments.daily else graded)(game, level)
            # Some count the move that turns the card as a move ahead, and so see one move less.
            shares = {
                moves: share_won(game, numbers, moves, arguments.count, arguments.jobs)
                for moves in (ahead, max(ahead - 1, 0))
            }
            won = ", ".join(f"{share:.1%} looking {n} ahead" for n, share in shares.items())
            holds = all(least <= share <= most for share in shares.values())
            band = f"{'within' if holds else 'OUTSIDE'} {least:.0%} to {most:.0%}"
            print(f"{game} {level}: {won}; {band}", flush=True)


if __name__ == "__main__":
    main()
