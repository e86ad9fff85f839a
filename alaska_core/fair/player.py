"""Chooses what to play from the visible cards."""

from collections.abc import Collection, Generator

from ..moves import Move
from .lookahead import find_plans
from .view import View


def advise(view: View, seen: Collection[View] = ()) -> Generator[int, None, tuple[Move, ...]]:
    """The moves up to the next card turned or sent home; none when nothing is worth playing."""
    return _advise(view, seen, 1000)


def quick_advice(view: View, seen: Collection[View] = ()) -> tuple[Move, ...]:
    """Like `advise`, in a few milliseconds."""
    work = _advise(view, seen, 60)
    while True:
        try:
            next(work)
        except StopIteration as stop:
            return tuple(stop.value)


def _advise(
    view: View, seen: Collection[View], nodes: int
) -> Generator[int, None, tuple[Move, ...]]:
    for is_goal in (
        lambda after: after.turning is not None or not any(after.columns),
        lambda after: after.foundations != view.foundations,
    ):
        plans = yield from find_plans(
            view, _score, is_goal, move_cost=1, enough=nodes, most=4 * nodes, avoid=seen
        )
        if plans:
            return plans[0].moves
    return ()


def _score(view: View) -> int:
    turned = 0 if view.turning is None else view.hidden[view.turning]
    return 3 * sum(view.foundations) + 4 * turned
