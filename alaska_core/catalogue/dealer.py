"""Which deal New deal gives."""

import random
from collections.abc import Collection, Sequence

from ..deal import deal
from ..errors import ParseError, excerpt
from ..rules import offered_game
from ..solver import Verdict, search
from ..work import Work
from .journey import journey_numbers
from .levels import LEVELS, graded
from .proven import PROOF_NODES, winnable

DEAL_CHOICES = (*LEVELS, "winnable", "any")
_UNLISTED = range(10**7, 10**9)  # above every daily deal, and short enough to read out


def deals(game: str, level: str) -> Sequence[int]:
    """The numbers that New deal draws from at a level, in ascending order."""
    game, name = offered_game(game), str(level).strip().lower()
    if name not in DEAL_CHOICES:
        shown = excerpt(level)
        message = f"unknown level {shown!r}: choose from {', '.join(DEAL_CHOICES)}"
        raise ParseError(message, "unknown-level", text=shown)
    if name == "any":
        return _UNLISTED
    listed = winnable(game) if name == "winnable" else graded(game, name)
    return tuple(number for number in listed if number not in journey_numbers())


def next_deal(
    game: str, level: str, had: Collection[str], seen: Collection[str] = ()
) -> Work[int | None]:
    """A deal that the player has not `had` in this game. None once one of the levels is used up.

    It is proven winnable, unless the level is "any". A number whose cards were `seen`, as in
    another game, comes last.
    """
    if level != "any":
        fresh = [number for number in deals(game, level) if str(number) not in had]
        if fresh := [number for number in fresh if str(number) not in seen] or fresh:
            return random.choice(fresh)
    while level not in LEVELS:
        number = random.choice(_UNLISTED)
        if str(number) in had or number in journey_numbers():
            continue
        if level == "any":
            return number
        result = yield from search(deal(offered_game(game), number), PROOF_NODES)
        if result.verdict is Verdict.WINNABLE:
            return number
        yield None
    return None
