"""Which deal New deal gives."""

import random
from collections.abc import Collection, Iterator, Sequence

from ..deal import deal
from ..errors import ParseError, excerpt
from ..rules import rules_of
from ..solver import Verdict, search
from ..work import Work
from .levels import LEVELS, gentlest, graded
from .proven import PROOF_NODES, winnable

DEAL_CHOICES = (*LEVELS, "winnable", "any")
_UNLISTED = range(10**7, 10**9)  # above every listed and daily deal, and short enough to read out
_GENTLE_START = 5  # deals


def deals(game: str, level: str) -> Sequence[int]:
    """The numbers that New deal draws from at a level, in ascending order."""
    game, name = rules_of(game).game, str(level).strip().lower()
    if name not in DEAL_CHOICES:
        shown = excerpt(level)
        message = f"unknown level {shown!r}: choose from {', '.join(DEAL_CHOICES)}"
        raise ParseError(message, "unknown-level", text=shown)
    if name == "any":
        return _UNLISTED
    return winnable(game) if name == "winnable" else graded(game, name)


def next_deal(game: str, level: str, had: Collection[str]) -> Work[int]:
    """A deal that the player has not had: proven winnable, unless the level is "any".

    Once a level is used up the deal comes from elsewhere, and `level_of_deal` says what it is.
    """
    for numbers in _lists_for(game, level, had):
        if fresh := [number for number in numbers if str(number) not in had]:
            return random.choice(fresh)
    while True:
        number = random.choice(_UNLISTED)
        if str(number) in had:
            continue
        if level == "any":
            return number
        result = yield from search(deal(rules_of(game).game, number), PROOF_NODES)
        if result.verdict is Verdict.WINNABLE:
            return number
        yield None


def _lists_for(game: str, level: str, had: Collection[str]) -> Iterator[Sequence[int]]:
    """The lists to draw from, each when those before it are used up."""
    if level == "easy" and sum(str(n) in had for n in gentlest(game)) < _GENTLE_START:
        yield gentlest(game)
    if level in LEVELS:
        for other in sorted(LEVELS, key=lambda each: abs(LEVELS.index(each) - LEVELS.index(level))):
            yield graded(game, other)
    if level != "any":
        yield winnable(game)
