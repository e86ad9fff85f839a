"""The four levels: fair deals, by how often casual players win them. See docs/levels.md.

A fair deal is proven winnable, and good play that does not peek won it in every trial.
"""

from collections.abc import Sequence

from ..data import deal_list
from ..game.daily import daily_deals
from ..rules import rules_of

LEVELS = ("easy", "medium", "hard", "expert")


def graded(game: str, level: str) -> Sequence[int]:
    """The deals that New deal draws from at one of the `LEVELS`, in ascending order."""
    numbers = deal_list("graded", f"{rules_of(game).game} {level}")
    return tuple(sorted({*numbers, *gentlest(game)})) if level == "easy" else numbers


def gentlest(game: str) -> Sequence[int]:
    """The Easy deals that a new player gets first."""
    return deal_list("graded", f"{rules_of(game).game} gentlest")


def level_of_deal(game: str, number: int) -> str | None:
    """The level of a listed deal or of a fair daily one. No other deal has a level."""
    for level in LEVELS:
        if number in graded(game, level) or number in daily_deals(game, level):
            return level
    return None
