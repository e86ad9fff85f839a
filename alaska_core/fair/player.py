"""Chooses what to play from the visible cards."""

from collections.abc import Callable, Collection, Generator
from typing import NamedTuple, TypeAlias

from ..lookahead import Plan, find_plans
from ..moves import Move
from ..position import Position
from ..rules import VARIANTS
from ..solver import Verdict, search, shorten
from ..view import View
from ..work import run
from .choice import plans_to_turn, second_look, shortlist, turns_card
from .fatal import FEW, is_lost, locked_cards, orders
from .trimming import trimmed

_Advice: TypeAlias = Generator[int, None, tuple[Move, ...]]
_Plans: TypeAlias = Generator[int, None, list[Plan]]

_SOLVER_NODES = 2000
_MOST_PROOFS = 6
_ANY_CARD_EFFORT = 8  # times the views: under the house rule an empty column opens dozens of moves


class _Effort(NamedTuple):
    enough: int  # views to score before settling for the best plan so far
    most: int  # views to score before giving up, when there is no plan
    unscored: int  # views to try for any progress at all


FULL = _Effort(enough=700, most=1300, unscored=3000)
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
    It ends where the visible cards prove the game lost only if it finds no other way.
    """
    hidden = sum(view.hidden)
    if hidden <= 1 and (line := (yield from _by_solver(view, seen))):
        return line
    plans = yield from second_look((yield from _ways_on(view, seen, FULL)))
    if plans and 1 < hidden <= FEW:
        for plan in plans[:2]:
            if not (yield from is_lost(plan.end)):
                return _without_delay(view, plan, seen)
        if line := (yield from _by_solver(view, seen)):
            return line
    return _without_delay(view, plans[0], seen) if plans else ()


def _without_delay(view: View, plan: Plan, seen: Collection[View]) -> tuple[Move, ...]:
    if turns_card(plan.end):
        moves, views = zip(*trimmed(view, plan), strict=True)
        keys = set(map(View.key, views))
        if len(keys) == len(views) and keys.isdisjoint(map(View.key, (view, *seen))):
            return moves
    return plan.moves


def quick_advice(view: View, seen: Collection[View] = ()) -> tuple[Move, ...]:
    """A best guess in a few milliseconds, which cannot loop either."""
    plans = run(_ways_on(view, seen, _QUICK))
    return plans[0].moves if plans else ()


def _ways_on(view: View, seen: Collection[View], effort: _Effort) -> _Plans:
    """A shortlist of ways to turn a card, or failing that, the nearest progress."""
    shun = None if locked_cards(view) else locked_cards
    plans: list[Plan] = []
    if any(view.hidden):
        plans = yield from plans_to_turn(view, effort.enough, effort.most, seen)
    if chosen := (yield from shortlist(plans, shun, view if effort is FULL else None)):
        return chosen
    if plans:  # Every plan so far leaves cards that can never be played.
        others = yield from plans_to_turn(view, effort.enough // 2, effort.most, seen, shun)
        if seen and not others:  # the way out may lead back
            others = yield from find_plans(
                view, turns_card, enough=0, most=effort.enough, shun=shun
            )
        return (others or plans)[:1]
    plans = yield from _nearest_progress(view, seen, 0, effort.unscored)
    if plans and shun and shun(plans[0].end):
        plans = (yield from _nearest_progress(view, seen, 0, effort.most, shun)) or plans
    return plans[:1]


def _nearest_progress(
    view: View,
    seen: Collection[View],
    enough: int,
    most: int,
    shun: Callable[[View], object] | None = None,
) -> _Plans:
    """Ways to turn a card or send one home, the shortest first."""

    def is_progress(after: View) -> bool:
        return turns_card(after) or after.foundations != view.foundations

    most *= _ANY_CARD_EFFORT if VARIANTS[view.variant].any_card else 1
    plans = yield from find_plans(
        view, is_progress, enough=enough, most=most, avoid=seen, shun=shun
    )
    if seen and not plans:
        plans = yield from find_plans(view, is_progress, enough=enough, most=most, shun=shun)
    return plans


def _by_solver(view: View, seen: Collection[View]) -> _Advice:
    """The start of a win in the first order of the face-down cards that has one."""
    positions = list(orders(view))
    for position in positions:
        result = yield from search(position, _SOLVER_NODES // len(positions))
        if result.verdict is Verdict.WINNABLE:
            break
    else:
        return ()
    line = yield from shorten(position, result.moves)
    after, keys = position, set(map(View.key, seen))
    for count, move in enumerate(line, 1):
        after = after.after(move)
        if View.of(after).key() in keys:
            return (yield from _keep_the_win(position, seen))
        if after.hidden != position.hidden:
            return line[:count]
    return line


def _keep_the_win(position: Position, seen: Collection[View]) -> _Advice:
    """The nearest progress that keeps the win. The solver's own lines could lead in a circle."""
    view = View.of(position)
    for avoid in (seen, ()):
        plans = yield from _nearest_progress(view, avoid, 2 * FULL.enough, FULL.unscored)
        for plan in plans[:_MOST_PROOFS]:
            result = yield from search(position.after_all(plan.moves), _SOLVER_NODES // 8)
            if result.verdict is Verdict.WINNABLE:
                return plan.moves
    return ()
