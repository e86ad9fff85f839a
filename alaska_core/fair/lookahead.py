"""A best-first search of the moves whose outcome can be seen."""

from collections.abc import Callable, Generator, Iterable
from heapq import heappop, heappush
from typing import NamedTuple

from ..moves import Move
from .view import View

_NODES_A_SLICE = 12


class Plan(NamedTuple):
    score: int
    moves: tuple[Move, ...]
    end: View


def find_plans(
    start: View,
    score: Callable[[View], int],
    is_goal: Callable[[View], bool],
    *,
    move_cost: int,
    enough: int,
    most: int,
    avoid: Iterable[View] = (),
) -> Generator[int, None, list[Plan]]:
    """The ways to a goal that were found, best first. Yields how many views it has scored.

    It stops after `enough` views if it has a plan by then, and after `most` in any case.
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
            moves = (*line, move)
            value = score(after) - move_cost * len(moves)
            if is_goal(after):
                plans.append(Plan(value, moves, after))
            else:
                heappush(frontier, (-value, nodes, moves, after))
        if nodes - reported >= _NODES_A_SLICE:
            reported = nodes
            yield nodes
    return sorted(plans, key=lambda plan: -plan.score)
