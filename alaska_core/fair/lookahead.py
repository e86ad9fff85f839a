"""A best-first search of the moves whose outcome can be seen."""

from collections.abc import Callable, Generator, Iterable
from heapq import heappop, heappush
from typing import NamedTuple

from ..moves import Move
from ..view import View

# About a millisecond's work, in views.
_SCORED_SLICE = 10
_UNSCORED_SLICE = 100


class Plan(NamedTuple):
    score: int
    moves: tuple[Move, ...]
    end: View


def find_plans(
    start: View,
    is_goal: Callable[[View], bool],
    *,
    enough: int,
    most: int,
    score: Callable[[View, int], int] | None = None,
    avoid: Iterable[View] = (),
    shun: Callable[[View], object] | None = None,
) -> Generator[int, None, list[Plan]]:
    """The ways to a goal that were found: best first, or shortest first without a `score`.

    `score` is given a view and the number of moves to it. No way leads through a view that is in
    `avoid`, or of which `shun` is true.
    It stops after `enough` views if it has a plan by then, and after `most` in any case.
    Yields how many it has looked at.
    """
    visited = {start, *avoid}
    frontier: list[tuple[int, int, tuple[Move, ...], View]] = [(0, 0, (), start)]
    plans: list[Plan] = []
    nodes = reported = 0
    while frontier and nodes < (enough if plans else most):
        _, _, line, view = heappop(frontier)
        for move, after in view.steps():
            if after in visited:
                continue
            visited.add(after)
            nodes += 1
            if shun and shun(after):
                continue
            moves = (*line, move)
            value = score(after, len(moves)) if score else -len(moves)
            if is_goal(after):
                plans.append(Plan(value, moves, after))
            else:
                heappush(frontier, (-value, nodes, moves, after))
        if nodes - reported >= (_SCORED_SLICE if score or shun else _UNSCORED_SLICE):
            reported = nodes
            yield nodes
    yield nodes
    return sorted(plans, key=lambda plan: -plan.score)
