"""The twin of `alaska_core.fair.trimming`."""

from alaska_core.cards import KING
from alaska_core.fair.features import NONE
from alaska_core.moves import FOUNDATION
from alaska_core.rules import COLUMNS

from .jit import Array, Record, inner
from .views import AT_HOME, BASE, HIDDEN, HOMES, TOPS, TURNED, UNSEEN, copy, list_steps, same, step

_CARD, _PLACE, _WAITS = range(3)


@inner
def trim(work: Record, plan: int, end: Array) -> int:
    """Write the last view of a plan of the latest search, less the moves that can wait.

    Returns the number of moves that stay.
    """
    line, length = work.line, work.depths[plan]
    node, forced = plan, length
    for index in range(length - 1, -1, -1):
        after, node = work.views[node], work.parents[node]
        for card in range(NONE):
            if after[card] != work.views[node, card]:
                line[index, _CARD], line[index, _PLACE], line[index, _WAITS] = card, after[card], 0
        if list_steps(work, work.views[node], True) != 1:
            forced = index
    for index in range(length - 2, forced - 1, -1):
        line[index, _WAITS] = 1
        copy(end, work.views[0])
        is_legal = _play(end, line, length, 0) and _play(end, line, length, 1)
        line[index, _WAITS] = is_legal and same(end, work.views[plan])
    copy(end, work.views[0])
    _play(end, line, length, 0)
    waiting = 0
    for index in range(length):
        waiting += line[index, _WAITS] != 0
    return int(length - waiting)


@inner
def _play(view: Array, line: Array, length: int, waits: int) -> bool:
    """Play the moves that wait, or the others, and say whether all were legal."""
    for index in range(length):
        if line[index, _WAITS] != waits:
            continue
        card, place = int(line[index, _CARD]), int(line[index, _PLACE])
        base, target = card, -1
        while base < BASE:
            base = int(view[base])
        if base >= UNSEEN or (view[TURNED] != COLUMNS) != waits:
            return False
        if place == AT_HOME:
            if view[TOPS + base - BASE] == card and view[HOMES + card // KING] == card % KING:
                target = FOUNDATION
        elif place >= BASE:
            if view[TOPS + place - BASE] == NONE and not view[HIDDEN + place - BASE]:
                target = place - BASE
        else:
            for column in range(COLUMNS):
                if view[TOPS + column] == place and column != base - BASE:
                    target = column
        if target < 0:
            return False
        step(view, card, target)
    return True
