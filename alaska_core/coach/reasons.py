"""Why a hinted move is worth playing, in terms of the cards that the player can see."""

from collections.abc import Sequence
from typing import NamedTuple

from ..cards import NAMES
from ..moves import FOUNDATION, Move
from ..position import Position
from ..visible import source_of, turns_card


class Reason(NamedTuple):
    code: str
    card: str | None = None
    column: int | None = None  # counted from 1


def reason_for(position: Position, line: Sequence[Move]) -> Reason:
    """The reason for the first move of a line: what it gains, or the first gain it leads to."""
    move = line[0]
    column, depth = source_of(position, move)
    if turns_card(position, move):
        deepest = position.hidden[column] == max(position.hidden) > 1
        return Reason("turns-deepest" if deepest else "turns-card", column=column + 1)
    if move.target == FOUNDATION:
        return Reason("goes-home")
    if depth == 0:
        return Reason("empties-column", column=column + 1)
    freed = position.columns[column][depth - 1]
    position = position.after(move)
    if len(line) > 1 and line[1] == Move(freed, FOUNDATION):
        return Reason("frees-card", card=NAMES[freed])
    for later in line[1:]:
        if turns_card(position, later):
            return Reason("prepares-turn", column=source_of(position, later)[0] + 1)
        if later.target == FOUNDATION:
            return Reason("prepares-home", card=NAMES[later.card])
        position = position.after(later)
    return Reason("uncovers", card=NAMES[freed])
