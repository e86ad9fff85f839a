"""Grades a deal by how often the player that does not peek wins it, when it guesses."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from alaska_core.deal import deal
from alaska_core.fair.playout import Playouts
from alaska_core.work import run

GAMES = 10
_NODES = 60
_DOUBT = 0.6  # in log-odds: a plan judged at 40% is sometimes tried before one judged at 50%


class _Bounds(NamedTuple):
    hard_up_to: int  # wins
    easy_from: int


# A winnable Russian deal leaves few choices, and an Alaska deal many, so they win unlike numbers.
_BOUNDS = {"alaska": _Bounds(0, 8), "russian": _Bounds(1, 10), "yukon": _Bounds(1, 9)}


def outcomes(variant: str, number: int) -> Iterator[bool]:
    position, playouts, rng = deal(variant, number), Playouts(_NODES), random.Random(number)
    for _ in range(GAMES):
        yield run(playouts.wins(position, rng, _DOUBT))


def grade(variant: str, number: int) -> str:
    bounds = _BOUNDS[variant]
    wins = 0
    for played, won in enumerate(outcomes(variant, number), 1):
        wins += won
        if bounds.hard_up_to < wins < bounds.easy_from - (GAMES - played):
            break  # the remaining games cannot change it
    return "easy" if wins >= bounds.easy_from else "medium" if wins > bounds.hard_up_to else "hard"
