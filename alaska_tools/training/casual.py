"""The twin of the casual player in `alaska_tools.players`, which explains it."""

from alaska_core.moves import FOUNDATION
from alaska_core.rules import COLUMNS

from ..players import PATIENCE, TURN, WHIM_FACTOR, WHIMS
from .jit import Array, Record, compiled, inner
from .search import find_nearest
from .views import BASE, HIDDEN, TURNED, copy, face_down, list_steps, turn


@compiled
def play(work: Record, view: Array, habit: Array, ahead: int, whim: int) -> bool:
    """Play on in `view`, and say whether every card was turned.

    `work.cards` holds the face-down cards of the deal, column by column from the table up.
    """
    digs, moves = habit[0], 0
    while face_down(view):
        find_nearest(work, view, ahead)
        work.trail[moves] = work.hashes[0]
        moves += 1
        steps, most, count = list_steps(work, view, False), 1, 0
        for node in range(1, work.looked_at + 1):
            appeal = _appeal(work, view, node, habit, moves) if node <= steps else 0
            if work.views[node, TURNED] != COLUMNS:
                appeal = max(appeal, TURN + digs * view[HIDDEN + work.views[node, TURNED]])
            if appeal > most:
                most, count = appeal, 0
            if appeal == most:
                work.plans[count] = node
                count += 1
        if not count or moves > PATIENCE:
            return False
        whim = whim * WHIM_FACTOR % WHIMS
        copy(view, work.views[work.plans[whim % count]])
        if view[TURNED] != COLUMNS:
            column = int(view[TURNED])
            turn(view, work.cards[column * (column - 1) // 2 + view[HIDDEN + column] - 1])
            moves = 0
    return True


@inner
def _appeal(work: Record, view: Array, node: int, habit: Array, moves: int) -> int:
    """The first nodes of a search are the steps from its start, in their order."""
    _, home, tidy, wander = habit
    for index in range(moves):
        if work.trail[index] == work.hashes[node]:
            return 0
    card, target = work.steps[node - 1, 0], work.steps[node - 1, 1]
    under = view[card]
    lies_well = under < BASE and card in (work.takes[under, 0], work.takes[under, 1])
    return int(home if target == FOUNDATION else wander if lies_well else tidy)
