"""Par: the number of moves in which good play wins a deal about half the time."""

from ..deal import Deal
from ..rules import rules_of
from ..solver import Verdict, search, shorten
from ..work import Work

_NODES = 30_000  # a limit of time would give a slow device another par
# The solver sees every card, so its wins are shorter. `benchmarks.par` fits these extra moves.
MARGINS = {"alaska": 10, "russian": 3, "yukon": 10}


def par_of(game: str, deal: Deal) -> Work[int | None]:
    """The same on every device, and under the house rule. None if the solver finds no win."""
    game = rules_of(game).game
    position = deal.position(game)
    result = yield from search(position, _NODES)
    if result.verdict is not Verdict.WINNABLE:
        return None
    return len((yield from shorten(position, result.moves))) + MARGINS[game]
