"""The twin of `alaska_core.fair.features` and `reach`, which explain it. A test compares them."""

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from alaska_core.cards import KING
from alaska_core.fair import features as f
from alaska_core.fair.features import LATER, NONE
from alaska_core.fair.reach import NEVER, SPACE
from alaska_core.rules import COLUMNS

from .jit import Array, Record, inner
from .views import AT_HOME, BASE, HIDDEN, HOMES, TOPS, TURNED, UNSEEN, lay_out

_FREEDOM_BY_WAIT = np.array(f.FREEDOM_BY_WAIT, np.uint8)
_FREEDOM_BY_KEYS = np.array(f.FREEDOM_BY_KEYS, np.uint8)
_EXPOSED_BY_FREEDOM = np.array(f.EXPOSED_BY_FREEDOM, np.uint8)
_SUIT = (np.arange(NONE + 1) // KING).astype(np.uint8)
_RANK = (np.arange(NONE + 1) % KING).astype(np.uint8)


@inner
def features(work: Record, view: Array) -> int:
    """Write them to `work.found`, and count them."""
    lay_out(work, view)
    has_space = _reach(work, view)
    unseen = _pass_keys(work, view, has_space)
    count = _of_face_up_cards(work, view)
    found, state = work.found, work.state

    open_columns = opens_one = opens_two = empty = face_down = 0
    for column in range(COLUMNS):
        face_down += view[HIDDEN + column]
        if not work.heights[column]:
            empty += view[HIDDEN + column] == 0
        elif view[HIDDEN + column]:
            card = work.columns[column, 0]
            open_columns += work.waits[card] != NEVER
            opens_two |= opens_one & work.keys[card]
            opens_one |= work.keys[card]
    while unseen:
        card = np.uint8(trailing_zeros(unseen))
        unseen &= unseen - 1
        first, second = state[work.neighbours[card, 0]], state[work.neighbours[card, 1]]
        if work.alike:
            first, second = min(first, second), max(first, second)
        opens = (opens_one >> card & 1) + (opens_two >> card & 1)
        found[count] = f.FACE_DOWN_BY_NEIGHBOURS + (first * 10 + second) * 3 + opens
        found[count + 1] = f.FACE_DOWN_BY_RANK + _RANK[card] * 2 + (card == work.home[_SUIT[card]])
        count += 2
    kings = 0
    for suit in range(4):
        home, under = view[HOMES + suit], view[suit * KING + KING - 1]
        found[count] = f.SUIT + home * 10 + (state[suit * KING + home] if home < KING else f.HOME)
        count += 1
        if under != AT_HOME:
            kings += under < BASE or under == UNSEEN or view[HIDDEN + under - BASE] > 0

    open_columns = min(open_columns, 3)
    turning = 0 if view[TURNED] == COLUMNS else min(view[HIDDEN + view[TURNED]], f.MOST_IN_COLUMN)
    found[count] = f.TABLE + min(face_down, f.MOST_FACE_DOWN) * 4 + open_columns
    found[count + 1] = f.TURN + turning * 4 + open_columns
    found[count + 2] = f.SPACES + (min(empty, 2) + has_space) * 5 + kings
    return count + 3


@inner
def _reach(work: Record, view: Array) -> bool:
    column_of, depth_of, wave, movers = work.column_of, work.depth_of, work.wave, work.movers
    for card in range(NONE + 1):
        work.waits[card], work.is_exposed[card], work.keys[card] = NEVER, False, 0
    for suit in range(4):
        work.home[suit] = suit * KING + view[HOMES + suit]
    targets = carried = 0
    for column in range(COLUMNS):
        work.cuts[column] = 0
        wave[targets] = view[TOPS + column]
        targets += view[TOPS + column] != NONE
    has_space = targets + (view[TURNED] != COLUMNS) < COLUMNS
    wave[targets] = SPACE
    targets += has_space

    for when in range(NEVER):
        count = 0
        for index in range(targets):
            target = wave[index]
            work.is_exposed[target] = True
            for taker in range(4 if target == SPACE else 2):
                card = work.takes[target, taker]
                at = column_of[card]
                movers[count] = card
                if target == SPACE:
                    count += at >= 0 and depth_of[card] + view[HIDDEN + at] > 0
                elif at != column_of[target]:
                    count += at >= 0
                elif depth_of[card] < depth_of[target]:
                    work.carried[carried] = card
                    work.between[carried] = (2 << depth_of[target]) - (2 << depth_of[card])
                    carried += 1
                else:
                    count += depth_of[card] > depth_of[target] + 1
            suit = _SUIT[target]
            if target != SPACE and target == work.home[suit]:
                while work.home[suit] < (suit + 1) * KING and work.is_exposed[work.home[suit]]:
                    movers[count] = work.home[suit]
                    count += 1
                    work.home[suit] += 1
        for index in range(carried):
            movers[count] = work.carried[index]
            count += work.cuts[column_of[work.carried[index]]] & work.between[index] != 0
        targets, moved = 0, False
        for index in range(count):
            card = movers[index]
            if work.waits[card] == NEVER:
                work.waits[card], moved = when, True
                work.cuts[column_of[card]] |= 1 << depth_of[card]
                if depth_of[card]:
                    wave[targets] = view[card]
                    targets += 1
                elif not has_space and not view[HIDDEN + column_of[card]]:
                    has_space, wave[targets] = True, SPACE
                    targets += 1
        if not moved:
            break
    return bool(has_space)


@inner
def _pass_keys(work: Record, view: Array, has_space: bool) -> int:
    """Returns a bit for each face-down card."""
    column_of, depth_of, keys, pending = work.column_of, work.depth_of, work.keys, work.pending
    for suit in range(4):
        last = np.int64(work.home[suit])
        while last + 1 < (suit + 1) * KING and work.is_exposed[last + 1]:
            last += 1
        work.last[suit] = last
    count = done = unseen = 0
    for card in range(NONE):
        pending[count, 0], pending[count, 1] = card, 1 << card
        count += view[card] == UNSEEN
        unseen |= (view[card] == UNSEEN) << card
    pending[count, 0], pending[count, 1] = SPACE, 1 << SPACE
    count += not has_space
    while done < count:
        target, key = np.uint8(pending[done, 0]), pending[done, 1]
        done += 1
        takers, going_home = 4 if target == SPACE else 2, 0
        if target != SPACE and target == work.home[_SUIT[target]]:
            going_home = np.int64(work.last[_SUIT[target]]) - np.int64(target) + 1
        for index in range(takers + going_home):
            card = work.takes[target, index] if index < takers else np.uint8(target + index - 2)
            at = column_of[card]
            if (at < 0) | (work.waits[card] != NEVER) | (key & ~keys[card] == 0):
                continue
            if target == SPACE:
                if not depth_of[card] + view[HIDDEN + at]:
                    continue
            elif at == column_of[target] and depth_of[card] <= depth_of[target] + 1 and index < 2:
                continue
            keys[card] |= key
            pending[count, 0], pending[count, 1] = min(view[card], SPACE), keys[card]
            count += depth_of[card] > 0 or not (has_space or view[HIDDEN + at])
    return unseen


@inner
def _neighbour(work: Record, neighbour: int, column: int, depth: int) -> int:
    gap = np.int64(work.depth_of[neighbour]) - depth
    far = (f.UNDER if gap < 0 else f.OVER) + (work.exposed[neighbour] > LATER)
    near = f.JUST_UNDER if gap == -1 else f.JUST_OVER if gap == 1 else far
    return int(near if work.column_of[neighbour] == column else work.state[neighbour])


@inner
def _of_face_up_cards(work: Record, view: Array) -> int:
    found, state, lowest = work.found, work.state, work.lowest
    for card in range(NONE):
        state[card] = f.HOME if view[card] == AT_HOME else f.FACE_DOWN
    state[NONE] = f.NO_CARD
    for column in range(COLUMNS):
        when, over, card = np.uint8(f.NOW), np.uint8(UNSEEN), view[TOPS + column]
        while card < BASE:
            work.exposed[card] = when
            is_taken = (over == work.takes[card, 0]) | (over == work.takes[card, 1])
            state[card] = f.TAKEN + (when > LATER) if is_taken else when
            keys, bits = 0, work.keys[card]
            while bits:
                keys, bits = keys + 1, bits & (bits - 1)
            wait = work.waits[card]
            free = _FREEDOM_BY_KEYS[keys] if wait == NEVER else _FREEDOM_BY_WAIT[wait]
            work.freedom[card] = free
            when, over, card = _EXPOSED_BY_FREEDOM[free], card, view[card]

    count = 0
    for column in range(COLUMNS):
        hidden = min(view[HIDDEN + column], f.MOST_IN_COLUMN)
        if not work.heights[column]:
            found[count] = f.COLUMN + (hidden * 10 + (f.TURNING if hidden else f.EMPTY)) * 5
            count += 1
            continue
        bottom = work.columns[column, 0]
        kind = (hidden + 3) // 2 if hidden else int(_RANK[bottom] == KING - 1)
        lowest[0] = lowest[1] = lowest[2] = lowest[3] = NONE
        strangers = 0
        for depth in range(np.int64(work.heights[column])):
            card = work.columns[column, depth]
            first = _neighbour(work, work.neighbours[card, 0], column, depth)
            second = _neighbour(work, work.neighbours[card, 1], column, depth)
            buries = lowest[_SUIT[card]] < card
            lowest[_SUIT[card]] = min(lowest[_SUIT[card]], card)
            base = lies = f.ON_STRANGER if depth else f.ON_FACE_DOWN if hidden else f.ON_TABLE
            if first == f.JUST_UNDER:
                lies = f.ON_FIRST_NEIGHBOUR
            elif second == f.JUST_UNDER:
                lies = f.ON_FIRST_NEIGHBOUR if work.alike else f.ON_SECOND_NEIGHBOUR
            strangers += lies == f.ON_STRANGER
            if work.alike:
                first, second = min(first, second), max(first, second)
            exposed, freedom = work.exposed[card], work.freedom[card]
            found[count] = f.BY_NEIGHBOURS + ((base * 16 + first) * 16 + second) * 2 + buries
            found[count + 1] = f.BY_RANK + ((_RANK[card] * 5 + lies) * 5 + exposed) * 2 + buries
            found[count + 2] = f.BY_COLUMN + ((kind * 5 + lies) * 8 + freedom) * 2 + buries
            count += 3
        found[count] = f.COLUMN + (hidden * 10 + work.freedom[bottom]) * 5 + min(strangers, 4)
        count += 1
    return count
