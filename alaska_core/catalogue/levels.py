"""The four levels: fair deals, by how often casual players win them. See docs/levels.md.

A fair deal is proven winnable, and good play that does not peek won it in every trial.
"""

from collections.abc import Sequence

from ..data import deal_list
from ..game.daily import daily_deals
from ..rules import offered_game
from .journey import REGIONS, journey_places, region_at

LEVELS = ("easy", "medium", "hard", "expert")


def graded(game: str, level: str) -> Sequence[int]:
    """The listed deals of one of the `LEVELS`, in ascending order."""
    return deal_list("graded", f"{offered_game(game)} {level}")


def level_of_deal(game: str, number: int) -> str | None:
    """The level of a listed deal, a journey's or a fair daily one. No other deal has a level."""
    if (place := journey_places(game).get(str(number))) is not None:
        return REGIONS[region_at(place)]
    for level in LEVELS:
        if number in graded(game, level) or number in daily_deals(game, level):
            return level
    return None
