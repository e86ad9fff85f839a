"""How often the hints that do not peek make par, and the margin at which half of them would."""

import argparse
import math
from collections.abc import Sequence
from functools import partial
from statistics import median_low

from alaska_core.catalogue.levels import LEVELS, graded
from alaska_core.catalogue.par import MARGINS, par_of
from alaska_core.deal import Deal
from alaska_core.solver import Limit, solve
from alaska_core.work import run

from ..options import add_game_filter, add_jobs, positive
from ..parallel import parallel_map
from ..trials import Trials, position_at
from .fair import describe_wins
from .following import follow_hints

_ENDING_NODES = 100_000


def twin_moves(game: str, number: int) -> int:
    """The length of the hints' win of a fair deal, by the twin, which is far quicker.

    With one card face down every card is known, and the hints follow the solver.
    """
    trials = Trials(game, number)
    *plans, (last, _) = trials.hinted()
    ending = solve(position_at(trials.position, last), Limit(nodes=_ENDING_NODES))
    assert ending.moves, "the twin found a win from here"
    return sum(moves for _, moves in plans) + len(ending.moves)


def over_par(game: str, in_play: bool, number: int) -> float:
    """The moves beyond par that the twin takes, or the hints of a real game. A loss is infinite."""
    par = run(par_of(game, Deal.parse(number)))
    assert par is not None, "every deal with a level is proven winnable"
    if not in_play:
        return twin_moves(game, number) - par
    outcome = follow_hints(game, number)
    return outcome.moves - par if outcome.won else math.inf


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_game_filter(parser)
    parser.add_argument(
        "--count", type=positive, default=25, metavar="N", help="deals of each level (default: 25)"
    )
    parser.add_argument(
        "--check",
        action="store_true",
        help="follow the real hints on each level's last deals, not the twin on its first",
    )
    add_jobs(parser)
    arguments = parser.parse_args(argv)
    sample = slice(-arguments.count, None) if arguments.check else slice(arguments.count)
    for game in arguments.games:
        numbers = [number for level in LEVELS for number in graded(game, level)[sample]]
        playing = partial(over_par, game, arguments.check)
        overs = list(parallel_map(playing, numbers, arguments.jobs))
        within = describe_wins(sum(over <= 0 for over in overs), len(overs))
        print(f"{game}: within par, {within}")
        print(f"  margin {MARGINS[game]}; {MARGINS[game] + median_low(overs)} fits", flush=True)


if __name__ == "__main__":
    main()
