"""Leaves out of a plan the moves that can wait until its card is turned.

If a move can be made as well after the turn, and to the same table, then to make it first gains
nothing, and gives up the choice of doing better once the card is seen.
"""

from typing import NamedTuple

from ..cards import KING, Card
from ..moves import FOUNDATION, Move
from ..view import View
from .lookahead import Plan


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
    variant, hidden, line = view.variant, view.hidden, []
    columns, foundations = list(view.columns), list(view.foundations)
    for card, target, onto in steps:
        source = next((at for at, column in enumerate(columns) if card in column), None)
        if source is None:
            return []
        depth = columns[source].index(card)
        if target == FOUNDATION:
            if columns[source][-1] != card or foundations[card // KING] != card % KING:
                return []
            foundations[card // KING] += 1
        else:
            if onto:
                target = next((at for at, col in enumerate(columns) if col.endswith(onto)), source)
            if target == source or (not onto and (columns[target] or hidden[target])):
                return []
            columns[target] += columns[source][depth:]
        columns[source] = columns[source][:depth]
        turning = source if hidden[source] and not depth else None
        after = View(variant, tuple(columns), hidden, tuple(foundations), turning)
        line.append((Move(card, target), after))
    return line
