"""The compiled player: the twin of `alaska_core.fair.choice`, and of `players.PlainPlayer`."""

import numpy as np

from alaska_core.data import blob
from alaska_core.fair import choice
from alaska_core.fair.features import NONE
from alaska_core.fair.player import FULL
from alaska_core.position import Position
from alaska_core.rules import COLUMNS
from alaska_core.view import View

from ..players import Habit, Turn
from . import casual, network
from .jit import Array, Record, compiled, inner
from .search import can_finish, find_plans
from .trimming import trim
from .views import (
    BASE,
    HIDDEN,
    TOPS,
    TURNED,
    UNSEEN,
    copy,
    decode,
    encode,
    face_down,
    same,
    turn,
    workspace,
)

# The rows of `work.held` are the shortlist's last views, then the same once trimmed, then a spare.
_TRIMMED, _TRIAL = choice.SHORTLIST, 2 * choice.SHORTLIST
_LEFT_OUT = -(1 << 60)


class CompiledPlayer:
    """Its tables are the bytes of the twin's views."""

    def __init__(self, variant: str) -> None:
        self._work, self._whole = workspace(variant), network.unpack(blob("weights", variant))
        self._variant, work = variant, self._work
        self._cards, self._moves = work.cards, work.held_moves
        self._view, self._held, self._scores = work.held[-1], work.held, work.held_scores

    def table(self, view: View) -> bytes:
        return bytes(encode(view))

    def view(self, table: bytes) -> View:
        return decode(self._variant, table)

    def turned(self, table: bytes, card: int) -> bytes:
        view, column = bytearray(table), table[TURNED]
        view[card], view[TOPS + column], view[TURNED] = BASE + column, card, COLUMNS
        view[HIDDEN + column] -= 1
        return bytes(view)

    def good_turns(self, table: bytes, enough: int, most: int) -> list[Turn[bytes]]:
        count = _shortlist(self._work, self._whole, self._load(table), enough, most, False)
        return [self._turn(index, self._held[index]) for index in range(count)]

    def hinted_turn(self, table: bytes) -> list[Turn[bytes]]:
        count = _shortlist(self._work, self._whole, self._load(table), FULL.enough, FULL.most, True)
        best = _second_look(self._work, self._whole, count)
        return [self._turn(best, self._held[_TRIMMED + best])] if count else []

    def casual_game(
        self, table: bytes, deal: Position, habit: Habit, ahead: int, whim: int
    ) -> bytes | None:
        cards = b"".join(column[:count] for count, column in enumerate(deal.columns))
        self._cards.data[: len(cards)] = cards
        view = self._load(table)
        return view.tobytes() if casual.play(self._work, view, tuple(habit), ahead, whim) else None

    def finishes(self, table: bytes) -> bool:
        return can_finish(self._work, self._load(table))

    def _load(self, table: bytes) -> Array:
        self._view.data[:] = table
        return self._view

    def _turn(self, index: int, view: Array) -> Turn[bytes]:
        end = view.tobytes()
        return Turn(int(self._scores[index]), end[TURNED], end, int(self._moves[index]))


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
            work.held_scores[count], work.held_moves[count] = work.scores[best], work.depths[best]
            is_new, compared = True, compared + 1
            if trims:
                work.held_moves[count] = trim(work, best, work.held[_TRIMMED + count])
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
