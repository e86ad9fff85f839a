"""The compiled player: the twin of `alaska_core.fair.choice`, and of `trials.PlainPlayer`."""

import numpy as np

from alaska_core.data import blob
from alaska_core.fair import choice
from alaska_core.fair.features import NONE
from alaska_core.fair.player import FULL
from alaska_core.moves import FOUNDATION
from alaska_core.rules import COLUMNS
from alaska_core.view import View

from . import network
from .jit import Array, Record, compiled, inner
from .search import can_finish, find_nearest, find_plans
from .trimming import trim
from .views import (
    BASE,
    HIDDEN,
    TOPS,
    TURNED,
    UNSEEN,
    copy,
    encode,
    face_down,
    list_steps,
    same,
    step,
    turn,
    workspace,
)
from .ways import CORNERED_VIEWS, Way

# The rows of `work.held` are the shortlist's last views, then the same once trimmed, then a spare.
_TRIMMED, _TRIAL = choice.SHORTLIST, 2 * choice.SHORTLIST
_LEFT_OUT = -(1 << 60)


class CompiledPlayer:
    """Its tables are the bytes of the twin's views."""

    def __init__(self, variant: str) -> None:
        self._work, self._whole = workspace(variant), network.unpack(blob("weights", variant))
        work = self._work
        self._view, self._held, self._scores = work.held[-1], work.held, work.held_scores

    def table(self, view: View) -> bytes:
        return bytes(encode(view))

    def turned(self, table: bytes, card: int) -> bytes:
        view, column = bytearray(table), table[TURNED]
        view[card], view[TOPS + column], view[TURNED] = BASE + column, card, COLUMNS
        view[HIDDEN + column] -= 1
        return bytes(view)

    def good_ways(self, table: bytes, enough: int, most: int) -> list[Way[bytes]]:
        count = _shortlist(self._work, self._whole, self._load(table), enough, most, False)
        return [_way(self._scores[index], self._held[index]) for index in range(count)]

    def hinted_way(self, table: bytes) -> list[Way[bytes]]:
        count = _shortlist(self._work, self._whole, self._load(table), FULL.enough, FULL.most, True)
        best = _second_look(self._work, self._whole, count)
        return [_way(self._scores[best], self._held[_TRIMMED + best])] if count else []

    def hasty_way(self, table: bytes, sight: int, eager: bool, whim: int) -> list[Way[bytes]]:
        view = self._load(table)
        return [_way(0, view)] if _hurry(self._work, view, sight, eager, whim) else []

    def finishes(self, table: bytes) -> bool:
        return can_finish(self._work, self._load(table))

    def _load(self, table: bytes) -> Array:
        self._view.data[:] = table
        return self._view


def _way(score: int, view: Array) -> Way[bytes]:
    end = view.tobytes()
    return Way(int(score), end[TURNED], end)


@compiled
def _hurry(work: Record, view: Array, sight: int, eager: bool, whim: int) -> bool:
    """Play on in `view`, and say whether a card is being turned."""
    while True:
        count, steps = 0, list_steps(work, view)
        if eager and steps and work.steps[0, 1] == FOUNDATION:
            step(view, work.steps[0, 0], work.steps[0, 1])
            if view[TURNED] != COLUMNS:
                return True
            continue
        for index in range(steps):
            card, target = work.steps[index, 0], work.steps[index, 1]
            under = view[card]
            fits = under < BASE and card in (work.takes[under, 0], work.takes[under, 1])
            if not eager and (target == FOUNDATION or not fits):
                work.steps[count, 0], work.steps[count, 1] = card, target
                count += 1
        whim = whim * 75 % 65537
        card, target = work.steps[whim % max(count, 1), 0], work.steps[whim % max(count, 1), 1]
        plans = find_nearest(work, view, sight if count else CORNERED_VIEWS)
        if plans:
            copy(view, work.views[work.plans[whim % plans]])
        if plans or not count:
            return plans > 0
        step(view, card, target)


@compiled
def _shortlist(work: Record, whole: Array, view: Array, enough: int, most: int, trims: bool) -> int:
    """Put the plans' last views in `work.held`, and count them."""
    plans, count, compared = find_plans(work, whole, view, enough, most), 0, 0
    while plans and count < choice.SHORTLIST and compared < choice.MOST_COMPARED:
        best = work.plans[0]
        for index in range(plans):
            node = work.plans[index]
            if (work.scores[node], -node) > (work.scores[best], -best):
                best = node
        if count and work.scores[best] < work.held_scores[0] - choice.MARGIN:
            break
        alike = 0
        for index in range(count):
            alike += work.held[index, TURNED] == work.views[best, TURNED]
        if alike < choice.MOST_OF_A_COLUMN:
            copy(work.held[count], work.views[best])
            work.held_scores[count] = work.scores[best]
            is_new, compared = True, compared + 1
            if trims:
                trim(work, best, work.held[_TRIMMED + count])
                for index in range(_TRIMMED, _TRIMMED + count):
                    is_new = is_new and not same(work.held[index], work.held[_TRIMMED + count])
            count += is_new
        work.scores[best] = _LEFT_OUT
    return count


@compiled
def _second_look(work: Record, whole: Array, plans: int) -> int:
    """The place in the shortlist of the plan to follow."""
    cards, view = face_down(work.held[0]), work.held[_TRIAL]
    if plans < 2 or work.held_scores[0] > choice.SURE or cards < 2:
        return 0
    views = choice.SECOND_LOOK_VIEWS // (plans * cards)
    chosen, highest = 0, -1
    for index in range(plans):
        merit = choice.FIRST_LOOK_PARTS * cards * _millionths(work.held_scores[index])
        for card in range(NONE):
            if work.held[index, card] == UNSEEN:
                copy(view, work.held[index])
                turn(view, card)
                merit += choice.SECOND_LOOK_PARTS * _outlook(work, whole, view, views)
        if merit > highest:
            chosen, highest = index, merit
    return chosen


@inner
def _outlook(work: Record, whole: Array, view: Array, views: int) -> int:
    if find_plans(work, whole, view, views, 2 * views):
        best = work.plans[0]
        return _millionths(work.scores[best] + work.depths[best] * choice.MOVE_COST)
    return _millionths(network.score(work, whole, view)) if work.looked_at >= 2 * views else 0


@inner
def _millionths(score: int) -> int:
    return int(np.rint(network.chance(score) * 1e6))
