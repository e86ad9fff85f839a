"""The shortest run of moves that turns cards. For one card, it never looks at a face-down one."""

from typing import NamedTuple

from ..moves import Move
from ..position import Position
from ..view import View
from ..work import Work

_NODES_BETWEEN_YIELDS = 32


class Way(NamedTuple):
    moves: tuple[Move, ...]  # empty when none was found
    impossible: bool = False  # every view that can be reached was tried


def shortest(position: Position, nodes: int, turns: int = 1, sure_of: int = 0) -> Work[Way]:
    """A shortest way to turn `turns` cards, by a breadth-first search.

    It gives up after `nodes` views, but not before it has tried every way of `sure_of` moves.
    """
    start, goal = View.of(position), sum(position.hidden) - turns
    layer: list[tuple[View, tuple[Move, ...]]] = [(start, ())]
    seen, tried = {start}, 0
    while layer:
        following = []
        for view, line in layer:
            if tried >= nodes and len(line) >= sure_of:
                return Way(())
            tried += 1
            if tried % _NODES_BETWEEN_YIELDS == 0:
                yield None
            for move, after in view.steps(home_first=False):
                if (column := after.turning) is not None:
                    if sum(after.hidden) - 1 <= goal:
                        return Way((*line, move))
                    after = after.turned(position.columns[column][after.hidden[column] - 1])
                if after not in seen:
                    seen.add(after)
                    following.append((after, (*line, move)))
        layer = following
    return Way((), impossible=True)
