"""Chooses what to play from the visible cards."""

import random
from collections.abc import Collection, Generator
from typing import NamedTuple, TypeAlias

from ..moves import Move
from ..solver import Verdict, search, shorten
from ..view import View
from ..work import run
from .evaluation import SCALE, scorer
from .lookahead import Plan, find_plans

_Advice: TypeAlias = Generator[int, None, tuple[Move, ...]]

_MOVE_COST = SCALE // 64  # enough to leave out the moves that gain nothing
_DEPTH_BONUS = SCALE // 28  # following one line far finds better plans than trying many a little

_SOLVER_NODES = 2000
_MOST_PROOFS = 6


class _Effort(NamedTuple):
    enough: int  # views to score before settling for the best plan so far
    most: int  # and before giving up, when there is no plan
    unscored: int  # views to try for any progress at all


_FULL = _Effort(enough=1000, most=2000, unscored=4000)
_QUICK = _Effort(enough=40, most=100, unscored=800)


def advise(view: View) -> tuple[Move, ...]:
    """The moves that the player who does not peek would make next; none when it is stuck.

    They end when a card is turned, or the game is won, or else when a card goes home.
    """
    if not isinstance(view, View):
        raise TypeError(
            f"advise takes a View, as from View.of(position), not {type(view).__name__}"
        )
    return run(advising(view))


def advising(view: View, seen: Collection[View] = ()) -> _Advice:
    """The moves up to the next card turned, or to the win; none when nothing is worth playing.

    `seen` holds the earlier views of the game. The advice keeps out of them, unless every way
    forward that it finds leads back through one. It then takes the shortest, so it cannot loop.
    """
    if sum(view.hidden) <= 1:
        line = yield from _finish(view, seen)
        if line:
            return line
    return (yield from _press_on(view, seen, _FULL))


def quick_advice(view: View, seen: Collection[View] = ()) -> tuple[Move, ...]:
    """A best guess in a few milliseconds, which cannot loop either."""
    return run(_press_on(view, seen, _QUICK))


def plans_to_turn(
    view: View, enough: int, most: int, avoid: Collection[View] = ()
) -> Generator[int, None, list[Plan]]:
    """Ways to turn a card, the most promising first."""
    evaluate = scorer(view.variant)

    def score(after: View, moves: int) -> int:
        return evaluate(after) + moves * (-_MOVE_COST if _turns_card(after) else _DEPTH_BONUS)

    return find_plans(view, _turns_card, score=score, enough=enough, most=most, avoid=avoid)


def _turns_card(view: View) -> bool:
    return view.turning is not None


def _press_on(view: View, seen: Collection[View], effort: _Effort) -> _Advice:
    plans: list[Plan] = []
    if any(view.hidden):
        plans = yield from plans_to_turn(view, effort.enough, effort.most, seen)
    plans = plans or (yield from _nearest_progress(view, seen, 0, effort.unscored))
    return plans[0].moves if plans else ()


def _nearest_progress(
    view: View, seen: Collection[View], enough: int, most: int
) -> Generator[int, None, list[Plan]]:
    """Ways to turn a card or send one home, the shortest first."""

    def is_progress(after: View) -> bool:
        return _turns_card(after) or after.foundations != view.foundations

    plans = yield from find_plans(view, is_progress, enough=enough, most=most, avoid=seen)
    if seen and not plans:
        plans = yield from find_plans(view, is_progress, enough=enough, most=most)
    return plans


def _finish(view: View, seen: Collection[View]) -> _Advice:
    """With one card face down or none, the player knows every card, and so may use the solver."""
    position = view.imagine(random.Random(0))
    result = yield from search(position, _SOLVER_NODES)
    if result.verdict is not Verdict.WINNABLE:
        return ()
    line = yield from shorten(position, result.moves)
    after = position
    for count, move in enumerate(line, 1):
        after = after.after(move)
        if View.of(after) in seen:
            return (yield from _keep_the_win(view, seen))
        if after.hidden != position.hidden:
            return line[:count]
    return line


def _keep_the_win(view: View, seen: Collection[View]) -> _Advice:
    """The solver's lines from two positions may lead to each other. The nearest progress cannot."""
    position = view.imagine(random.Random(0))
    for avoid in (seen, ()):
        plans = yield from _nearest_progress(view, avoid, _FULL.enough, _FULL.unscored // 2)
        for plan in plans[:_MOST_PROOFS]:
            result = yield from search(position.after_all(plan.moves), _SOLVER_NODES // 8)
            if result.verdict is Verdict.WINNABLE:
                return plan.moves
    return ()
