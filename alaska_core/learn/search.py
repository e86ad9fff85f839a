"""The shortest run of moves that turns cards. For one card, it never looks at a face-down one."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from ..cards import DECK, KING, Card, rank_of, suit_of
from ..moves import FOUNDATION, Move
from ..position import Position
from ..work import Work

# A position's columns, hidden counts and foundations: many times quicker to make than a Position.
Layout: TypeAlias = tuple[tuple[bytes, ...], tuple[int, ...], tuple[int, ...]]

_KINGS = tuple(DECK[KING - 1 :: KING])
_NODES_BETWEEN_YIELDS = 32


class Way(NamedTuple):
    moves: tuple[Move, ...]  # empty when none was found
    impossible: bool = False  # every layout that can be reached was tried


def shortest(position: Position, nodes: int, turns: int = 1, sure_of: int = 0) -> Work[Way]:
    """A shortest way to turn `turns` cards, by a breadth-first search.

    It gives up after `nodes` layouts, but not before it has tried every way of `sure_of` moves.
    """
    takes, goal = position.rules.takes, sum(position.hidden) - turns
    start = layout_of(position)
    layer: list[tuple[Layout, tuple[Move, ...]]] = [(start, ())]
    seen, tried = {start}, 0
    while layer:
        following = []
        for layout, line in layer:
            if tried >= nodes and len(line) >= sure_of:
                return Way(())
            tried += 1
            if tried % _NODES_BETWEEN_YIELDS == 0:
                yield None
            for move, after in steps(layout, takes):
                if sum(after[1]) <= goal:
                    return Way((*line, move))
                if after not in seen:
                    seen.add(after)
                    following.append((after, (*line, move)))
        layer = following
    return Way((), impossible=True)


def layout_of(position: Position) -> Layout:
    return position.columns, position.hidden, position.foundations


def steps(layout: Layout, takes: tuple[tuple[Card, ...], ...]) -> Iterator[tuple[Move, Layout]]:
    """Every legal move, but that a King goes only to the first empty column, and never from the
    bottom of another. Empty columns are all alike, so no way is lost or made longer by that.
    """
    columns, hidden, foundations = layout
    owners = {
        card: source for source, column in enumerate(columns) for card in column[hidden[source] :]
    }
    for target, column in enumerate(columns):
        if column:
            card = column[-1]
            if rank_of(card) == foundations[suit_of(card)] + 1:
                yield _step(layout, target, len(column) - 1, FOUNDATION)
        elif target != columns.index(b""):
            continue
        for card in takes[column[-1]] if column else _KINGS:
            source = owners.get(card, target)
            if source != target and ((depth := columns[source].index(card)) or column):
                yield _step(layout, source, depth, target)


def _step(layout: Layout, source: int, depth: int, target: int) -> tuple[Move, Layout]:
    before, hidden, foundations = layout
    columns = list(before)
    columns[source], group = before[source][:depth], before[source][depth:]
    if target == FOUNDATION:
        suit = suit_of(group[0])
        foundations = (*foundations[:suit], foundations[suit] + 1, *foundations[suit + 1 :])
    else:
        columns[target] += group
    if 0 < depth == hidden[source]:
        hidden = (*hidden[:source], depth - 1, *hidden[source + 1 :])
    return Move(group[0], target), (tuple(columns), hidden, foundations)
