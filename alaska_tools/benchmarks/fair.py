"""How many deals the hints that do not peek win, beside a casual player as a baseline."""

import argparse
import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, islice

from alaska_core.deal import deal
from alaska_core.rules import ANY_CARD
from alaska_core.solver import Verdict, decide

from ..options import add_game_filter, add_jobs, positive
from ..parallel import parallel_map
from ..study.tally import Tally
from ..trials import Trials
from .following import Outcome, follow_hints
from .simple_players import wins_casually

_FIRST = 9_000_001  # no list holds these deals, and nothing was tuned on them
_BASELINE_AHEAD = 4


def describe_wins(won: int, deals: int) -> str:
    interval = Tally(won, deals - won, 0).describe_interval()
    return f"won {won} of {deals}, {won / deals:.1%} ({interval})"


def describe(outcomes: Sequence[Outcome]) -> str:
    wins = [outcome.moves for outcome in outcomes if outcome.won]
    hints = sum(outcome.moves + 1 for outcome in outcomes)
    return (
        f"{describe_wins(len(wins), len(outcomes))}, "
        f"{sum(wins) / max(len(wins), 1):.0f} moves a win, "
        f"{sum(outcome.repeats for outcome in outcomes)} positions repeated; "
        f"CPU a hint {1000 * sum(outcome.seconds for outcome in outcomes) / hints:.1f} ms, "
        f"at worst {1000 * max(outcome.slowest_hint for outcome in outcomes):.0f} ms"
    )


def deals_from(game: str, first: int) -> Iterator[int]:
    """So few Russian deals can be won that the rest would only add time, and are left out."""
    for number in count(first):
        if game != "russian" or decide(deal(game, number)).verdict is Verdict.WINNABLE:
            yield number


def _twin_wins(game: str, number: int) -> bool:
    return bool(Trials(game, number).hinted())


def _baseline_wins(game: str, number: int) -> bool:
    return wins_casually(deal(game, number), _BASELINE_AHEAD, random.Random(number))


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_game_filter(parser)
    parser.add_argument(
        "--first", type=positive, default=_FIRST, metavar="N", help="default: %(default)s"
    )
    parser.add_argument(
        "--count", type=positive, default=1000, metavar="N", help="deals (default: %(default)s)"
    )
    parser.add_argument(
        "--twin", action="store_true", help="measure the player's compiled twin, which is quicker"
    )
    parser.add_argument(
        "--house-rule",
        action="store_true",
        help="instead, play the same shuffles with any card in an empty column, and without",
    )
    add_jobs(parser)
    arguments = parser.parse_args(argv)
    for game in arguments.games:
        if arguments.house_rule:
            shuffles = range(arguments.first, arguments.first + arguments.count)
            for variant in (game, f"{game}+{ANY_CARD}"):
                played = parallel_map(partial(follow_hints, variant), shuffles, arguments.jobs)
                print(f"{variant}, hints: {describe(list(played))}", flush=True)
            continue
        numbers = list(islice(deals_from(game, arguments.first), arguments.count))
        if arguments.twin:
            won = sum(parallel_map(partial(_twin_wins, game), numbers, arguments.jobs))
            print(f"{game}, twin: {describe_wins(won, len(numbers))}")
        else:
            outcomes = list(parallel_map(partial(follow_hints, game), numbers, arguments.jobs))
            print(f"{game}, hints: {describe(outcomes)}")
        won = sum(parallel_map(partial(_baseline_wins, game), numbers, arguments.jobs))
        print(f"{game}, casual: {describe_wins(won, len(numbers))}", flush=True)


if __name__ == "__main__":
    main()
