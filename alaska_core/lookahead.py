"""The one search of the moves whose outcome can be seen: best first, or else nearest first."""

from collections.abc import Callable, Generator, Iterable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from .moves import Move
from .position import Position
from .view import View

# About a millisecond's work, in views.
_SCORED_SLICE = 10
_UNSCORED_SLICE = 100
_TRIED_SLICE = 25


class Plan(NamedTuple):
    score: int
    moves: tuple[Move, ...]
    end: View


class Shortest(NamedTuple):
    moves: tuple[Move, ...]  # empty when no way was found
    impossible: bool = False  # every view that can be reached was tried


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
    reported = 0
    for plans, met, _ in _explore(start, is_goal, View.steps, score, avoid, shun):
        if met >= (enough if plans else most):
            break
        if met - reported >= (_SCORED_SLICE if score or shun else _UNSCORED_SLICE):
            yield (reported := met)
    yield met
    return sorted(plans, key=lambda plan: -plan.score)


def shortest(
    position: Position, views: int, turns: int = 1, sure_of: int = 0, *, or_home: bool = False
) -> Generator[None, None, Shortest]:
    """The fewest moves that turn `turns` cards, or with `or_home` send one home instead.

    It gives up after trying `views`, but not before it has tried every way of `sure_of` moves.
    For one turn, the face-down cards make no difference.
    """
    start = View.of(position)

    def steps(view: View) -> Iterator[tuple[Move, View]]:
        for move, after in view.steps(home_first=False):
            if (column := after.turning) is not None:
                after = after.turned(position.columns[column][after.hidden[column] - 1])
            yield move, after

    def is_goal(view: View) -> bool:
        turned = sum(start.hidden) - sum(view.hidden)
        return turned == turns or (or_home and view.foundations != start.foundations)

    for tried, (plans, _, depth) in enumerate(_explore(start, is_goal, steps)):
        if plans or depth is None or (tried >= views and depth >= sure_of):
            break
        if tried % _TRIED_SLICE == 0:
            yield None
    return Shortest(plans[0].moves) if plans else Shortest((), impossible=depth is None)


def nearest_turns(start: View, ahead: int) -> list[View]:
    """The ends of all the shortest ways to turn a card, if at most `ahead` moves come first."""
    ways = _explore(start, lambda v: v.turning is not None, lambda v: v.steps(home_first=False))
    for plans, _, depth in ways:
        if depth is None or depth > (len(plans[0].moves) - 1 if plans else ahead):
            break
    return [plan.end for plan in plans]


def _explore(
    start: View,
    is_goal: Callable[[View], bool],
    steps: Callable[[View], Iterable[tuple[Move, View]]],
    score: Callable[[View, int], int] | None = None,
    avoid: Iterable[View] = (),
    shun: Callable[[View], object] | None = None,
) -> Iterator[tuple[list[Plan], int, int | None]]:
    """Yields the plans so far, the count of views met, and the moves to the view it tries next.

    The last is None when no view is left to try.
    """
    visited = {view.key() for view in (start, *avoid)}
    frontier: list[tuple[int, int, tuple[Move, ...], View]] = [(0, 0, (), start)]
    plans: list[Plan] = []
    met = 0
    while frontier:
        _, _, line, view = heappop(frontier)
        yield plans, met, len(line)
        for move, after in steps(view):
            if (key := after.key()) in visited:
                continue
            visited.add(key)
            met += 1
            if shun and shun(after):
                continue
            moves = (*line, move)
            value = score(after, len(moves)) if score else -len(moves)
            if is_goal(after):
                plans.append(Plan(value, moves, after))
            else:
                heappush(frontier, (-value, met, moves, after))
    yield plans, met, None
