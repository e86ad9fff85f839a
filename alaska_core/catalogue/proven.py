"""Deal numbers that are proven winnable."""

from collections.abc import Sequence

from ..data import deal_list
from ..rules import offered_game

# `search` wins every listed deal within this many nodes, so a hint finds the win in good time.
PROOF_NODES = 3000


def winnable(game: str) -> Sequence[int]:
    """The winnable deals of a game in ascending order, but for a few that are slow to prove."""
    return deal_list("winnable", offered_game(game))
