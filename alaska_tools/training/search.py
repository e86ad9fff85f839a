"""The twin of `alaska_core.lookahead`, and a search that finishes a game with no secrets."""

from alaska_core.cards import KING
from alaska_core.fair.choice import DEPTH_BONUS, MOVE_COST
from alaska_core.fair.features import NONE
from alaska_core.rules import COLUMNS

from ..players import FINISH_VIEWS
from .jit import Array, Record, compiled, inner
from .network import score
from .views import BASE, MOST_VIEWS, SLOTS, TOPS, TURNED, copy, list_steps, place_of, step


@compiled
def find_plans(work: Record, whole: Array, start: Array, enough: int, most: int) -> int:
    """Count the ways to turn a card. `work.plans` lists their last views, the best one first."""
    _begin(work, start)
    waiting, plans, best = 1, 0, 0
    while waiting and work.looked_at < min(enough if plans else most, MOST_VIEWS - 64):
        waiting -= 1
        for node in range(_expand(work, _pop(work.frontier, waiting), True), work.looked_at + 1):
            value = score(work, whole, work.views[node])
            if work.views[node, TURNED] == COLUMNS:
                _push(work.frontier, waiting, value + work.depths[node] * DEPTH_BONUS, node)
                waiting += 1
                continue
            work.scores[node] = value - work.depths[node] * MOVE_COST
            work.plans[plans] = node
            if work.scores[node] > work.scores[work.plans[best]]:
                best = plans
            plans += 1
    work.plans[0], work.plans[best] = work.plans[best], work.plans[0]
    return plans


@inner
def find_nearest(work: Record, start: Array, ahead: int) -> None:
    """Put views in `work.views`, the nearest first, up to the last of `lookahead.nearest_turns`."""
    _begin(work, start)
    parent = 0
    while parent <= work.looked_at < MOST_VIEWS - 64 and work.depths[parent] <= ahead:
        for node in range(_expand(work, parent, False), work.looked_at + 1):
            if work.views[node, TURNED] != COLUMNS:
                ahead = work.depths[parent]
        parent += 1


@compiled
def can_finish(work: Record, start: Array) -> bool:
    """Whether a win is found with every card face up. Play asks the solver instead."""
    _begin(work, start)
    waiting = 1
    if not _disorder(start):
        return True
    while waiting and work.looked_at < FINISH_VIEWS:
        waiting -= 1
        for node in range(_expand(work, _pop(work.frontier, waiting), True), work.looked_at + 1):
            disorder = _disorder(work.views[node])
            if not disorder:
                return True
            _push(work.frontier, waiting, -disorder, node)
            waiting += 1
    return False


@inner
def _disorder(view: Array) -> int:
    """0 if no card lies on a lower one, so that all go home in order of rank."""
    on_lower = cards = 0
    for column in range(COLUMNS):
        card = view[TOPS + column]
        while card < BASE:
            under = view[card]
            on_lower += under < BASE and under % KING < card % KING
            cards, card = cards + 1, under
    return 2 * on_lower + cards if on_lower else 0


@inner
def _begin(work: Record, start: Array) -> None:
    copy(work.views[0], start)
    work.searches += 1
    work.looked_at = work.depths[0] = work.frontier[0] = work.hashes[0] = 0
    for card in range(NONE):
        work.hashes[0] ^= work.salts[card, start[card]]
    _is_new(work, work.hashes[0])


@inner
def _expand(work: Record, parent: int, home_first: bool) -> int:
    """Add the new views that one step leads to, and return the number of the first."""
    view, first = work.views[parent], work.looked_at + 1
    for index in range(list_steps(work, view, home_first)):
        card, target = work.steps[index, 0], work.steps[index, 1]
        change = work.salts[card, view[card]] ^ work.salts[card, place_of(view, target)]
        if _is_new(work, work.hashes[parent] ^ change):
            work.looked_at += 1
            node = work.looked_at
            copy(work.views[node], view)
            step(work.views[node], card, target)
            work.parents[node], work.depths[node] = parent, work.depths[parent] + 1
            work.hashes[node] = work.hashes[parent] ^ change
    return int(first)


@inner
def _is_new(work: Record, hashed: int) -> bool:
    """An entry is 40 bits of a hash and the number of its search, so none needs clearing."""
    search, slot = work.searches & 0x3FFFFF, hashed & (SLOTS - 1)
    entry = hashed >> 22 << 22 | search
    while work.visited[slot] & 0x3FFFFF == search and work.visited[slot]:
        if work.visited[slot] == entry:
            return False
        slot = (slot + 1) & (SLOTS - 1)
    work.visited[slot] = entry
    return True


@inner
def _push(heap: Array, size: int, value: int, node: int) -> None:
    entry = -value * MOST_VIEWS + node
    while size and heap[(size - 1) // 2] > entry:
        heap[size] = heap[(size - 1) // 2]
        size = (size - 1) // 2
    heap[size] = entry


@inner
def _pop(heap: Array, left: int) -> int:
    top, entry, at = heap[0], heap[left], 0
    while 2 * at + 1 < left:
        child = 2 * at + 1
        child += child + 1 < left and heap[child + 1] < heap[child]
        if heap[child] >= entry:
            break
        heap[at], at = heap[child], child
    heap[at] = entry
    return int(top & (MOST_VIEWS - 1))
