"""Leaves out of a plan the moves that can wait until its card is turned.

If a move can be made as well after the turn, and to the same table, then to make it first gains
nothing, and gives up the choice of doing better once the card is seen.
"""

from typing import NamedTuple

from ..cards import Card
from ..lookahead import Plan
from ..moves import FOUNDATION, Move
from ..view import View


class _Step(NamedTuple):
    card: Card
    target: int
    onto: bytes  # the landing card, wherever that has got to; empty for a foundation or a space


def trimmed(start: View, plan: Plan) -> list[tuple[Move, View]]:
    """The moves that cannot wait, each with the view that it leads to."""
    steps, view = [], start
    for card, target in plan.moves:
        onto = b"" if target == FOUNDATION else view.columns[target][-1:]
        steps.append(_Step(card, target, onto))
        view = _played(view, steps[-1:])[0][1]
    forced, view = 0, start  # such as an Ace that is safe at home
    while forced < len(steps) and len(options := view.steps()) == 1:
        forced, view = forced + 1, options[0][1]

    now: list[_Step] = steps[-1:]
    later: list[_Step] = []
    for index in range(len(steps) - 2, forced - 1, -1):
        line = _played(start, [*steps[:index], *now, steps[index], *later])
        turns = [count for count, (_, view) in enumerate(line, 1) if view.turning is not None]
        if turns == [index + len(now)] and line[-1][1].columns == plan.end.columns:
            later.insert(0, steps[index])
        else:
            now.insert(0, steps[index])
    return _played(start, [*steps[: min(forced, len(steps) - 1)], *now])


def _played(view: View, steps: list[_Step]) -> list[tuple[Move, View]]:
    """Nothing if a step is illegal. A card that is to be turned stays face down."""
    line = []
    for card, target, onto in steps:
        if onto:
            target = next((at for at, col in enumerate(view.columns) if col.endswith(onto)), -1)
        elif target != FOUNDATION and view.columns[target]:
            return []
        if target < 0 or not (after := view.after(Move(card, target))):
            return []
        line.append((Move(card, target), view := after))
    return line
