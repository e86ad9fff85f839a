"""Chooses how to turn the next card. It searches for plans, and looks again at the best few."""

from collections.abc import Callable, Collection, Generator, Iterable

from ..lookahead import Plan, find_plans
from ..view import View
from .evaluation import SCALE, chance, scorer
from .trimming import trimmed

MOVE_COST = SCALE // 64  # enough to leave out the moves that gain nothing
DEPTH_BONUS = SCALE // 64  # so that the search follows a line on, among views that score alike

SHORTLIST = 4  # plans
MOST_OF_A_COLUMN = 2
MOST_COMPARED = 24  # so many plans are searched for ones that differ from each other
MARGIN = SCALE * 7 // 10  # a plan further behind the best is not worth a second look
SURE = SCALE * 4  # Above this score the best plan wins 98 times in 100, and needs no second look.
SECOND_LOOK_VIEWS = 1000
FIRST_LOOK_PARTS, SECOND_LOOK_PARTS = 1, 2  # how much each look counts in the choice


def plans_to_turn(
    view: View,
    enough: int,
    most: int,
    avoid: Collection[View] = (),
    shun: Callable[[View], object] | None = None,
) -> Generator[int, None, list[Plan]]:
    """Ways to turn a card, the most promising first."""
    evaluate = scorer(view.variant)

    def score(after: View, moves: int) -> int:
        return evaluate(after) + moves * (-MOVE_COST if turns_card(after) else DEPTH_BONUS)

    return find_plans(
        view, turns_card, score=score, enough=enough, most=most, avoid=avoid, shun=shun
    )


def turns_card(view: View) -> bool:
    return view.turning is not None


def shortlist(
    plans: Iterable[Plan], shun: Callable[[View], object] | None = None, start: View | None = None
) -> Generator[int, None, list[Plan]]:
    """The first plan, and those that are nearly as good but not all in one column.

    Given their `start`, plans that differ only by moves that can wait count as one.
    """
    chosen: list[Plan] = []
    ends: list[View] = []
    for plan in plans:
        if chosen and plan.score < chosen[0].score - MARGIN:
            break
        if sum(other.end.turning == plan.end.turning for other in chosen) == MOST_OF_A_COLUMN:
            continue
        yield len(ends)
        if shun and shun(plan.end):
            continue
        ends.append(trimmed(start, plan)[-1][1] if start else plan.end)
        if ends[-1] not in ends[:-1]:
            chosen.append(plan)
        if len(chosen) == SHORTLIST or len(ends) == MOST_COMPARED:
            break
    return chosen


def second_look(plans: list[Plan]) -> Generator[int, None, list[Plan]]:
    """Sort a shortlist again, by how each plan would go on with each card that may turn up."""
    if len(plans) < 2 or plans[0].score > SURE or len(cards := plans[0].end.unseen()) < 2:
        return plans
    views = SECOND_LOOK_VIEWS // (len(plans) * len(cards))
    merits = {}
    for plan in plans:
        merits[plan] = FIRST_LOOK_PARTS * len(cards) * _millionths(plan.score)
        for card in cards:
            merits[plan] += SECOND_LOOK_PARTS * (yield from _outlook(plan.end.turned(card), views))
    return sorted(plans, key=lambda plan: -merits[plan])


def _outlook(view: View, views: int) -> Generator[int, None, int]:
    searching, looked_at = plans_to_turn(view, views, 2 * views), 0
    try:
        while True:
            yield (looked_at := next(searching))
    except StopIteration as stop:
        plans: list[Plan] = stop.value
    if plans:
        return _millionths(plans[0].score + len(plans[0].moves) * MOVE_COST)
    return _millionths(scorer(view.variant)(view)) if looked_at >= 2 * views else 0


def _millionths(score: int) -> int:
    return round(chance(score) * 1e6)
