"""Picks the deals that need no luck, and grades them by how far one must look ahead."""

import random
from collections.abc import Collection, Iterable
from typing import Any

from alaska_core.catalogue import PROOF_NODES
from alaska_core.deal import deal
from alaska_core.solver import Limit, Verdict, decide

from .training.ways import CORNERED_VIEWS
from .trials import Player, Trials

_CAREFUL_GAMES = 12
# The hasty player's habits: the views that it looks at, and whether it is eager to go home.
_HABITS = ((1, False), (5, False), (25, False), (CORNERED_VIEWS, True))
# Its wins in 16 games. A Russian deal leaves few choices, and an Alaska deal many, so the games
# differ. Deals between two levels are left out, which keeps the levels apart.
_HASTY_WINS = {
    "alaska": {"easy": range(5, 17), "medium": range(1, 3), "hard": range(1)},
    "russian": {"easy": range(16, 17), "medium": range(8, 12), "hard": range(7)},
    "yukon": {"easy": range(11, 17), "medium": range(5, 9), "hard": range(3)},
}
_GENTLEST = 24


def grade(
    variant: str,
    number: int,
    wanted: Collection[str] | None = None,
    player: Player[Any] | None = None,
) -> str | None:
    """The level of a fair deal, if it is one of those wanted. The cheapest tests come first."""
    trials, rng = Trials(variant, number, player), random.Random(number)
    if not trials.careful(rng):
        return None
    level = level_of(variant, hasty_wins(trials, number))
    if level is None or (wanted is not None and level not in wanted):
        return None
    if not all(trials.careful(rng) for _ in range(_CAREFUL_GAMES - 1)) or not trials.hinted():
        return None
    proof = decide(deal(variant, number), Limit(nodes=PROOF_NODES))
    return level if proof.verdict is Verdict.WINNABLE else None


def level_of(variant: str, wins: int) -> str | None:
    return next((level for level, span in _HASTY_WINS[variant].items() if wins in span), None)


def hasty_wins(trials: Trials, seed: int, rounds: int = 4) -> int:
    """A round is a game with each habit."""
    rng = random.Random(seed)
    return sum(trials.hasty(rng, sight, eager) for sight, eager in _HABITS * rounds)


def gentlest(variant: str, easy: Iterable[int]) -> list[int]:
    """Those that the hasty player wins most often, in many more games."""
    ranked = sorted(easy, key=lambda number: -hasty_wins(Trials(variant, number), number, 12))
    return sorted(ranked[:_GENTLEST])
