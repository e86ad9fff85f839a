"""Fits the solver's move ordering: nudge one merit at a time, and keep what saves nodes."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import geometric_mean
from typing import NamedTuple

from alaska_core.deal import deal
from alaska_core.solver import Limit, decide
from alaska_core.solver.ordering import Merits, Ordering

from ..parallel import parallel_map

_LIMIT = Limit(nodes=1500)
_FIRST_NUDGE = 12
_DEALS = range(10**9, 10**12)  # none that New deal gives


class Fit(NamedTuple):
    rounds: int
    merits: Merits
    nodes: float  # the geometric mean, so that a few slow deals do not decide all
    other_nodes: float  # the same, for as many deals that took no part


def fit(
    merits: Merits, games: Sequence[str], count: int, rounds: int, seed: int, jobs: int | None
) -> Iterator[Fit]:
    """The start, and then the result of each round. The nudges shrink from round to round."""
    rng = random.Random(seed)
    deals, others = ([(g, n) for g in games for n in rng.sample(_DEALS, count)] for _ in range(2))

    def cost(merits: Merits, deals: list[tuple[str, int]]) -> float:
        return geometric_mean(parallel_map(partial(_nodes, merits), deals, jobs))

    least = cost(merits, deals)
    yield Fit(0, merits, least, cost(merits, others))
    for done in range(1, rounds + 1):
        size = max(_FIRST_NUDGE // done, 1)
        for name in rng.sample(Merits._fields, len(merits)):
            for nudge in (size, -size):
                before = least
                while True:
                    trial = merits._replace(**{name: getattr(merits, name) + nudge})
                    if (nodes := cost(trial, deals)) >= least:
                        break
                    merits, least, nudge = trial, nodes, 2 * nudge
                if least < before:
                    break
        yield Fit(done, merits, least, cost(merits, others))


def _nodes(merits: Merits, which: tuple[str, int]) -> int:
    usual, Ordering.merits = Ordering.merits, merits
    try:
        return decide(deal(*which), _LIMIT).nodes
    finally:
        Ordering.merits = usual
