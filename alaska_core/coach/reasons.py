"""Why a hinted move is worth playing. Nothing here looks at a face-down card."""

from collections.abc import Sequence
from typing import NamedTuple

from ..cards import NAMES, Card
from ..moves import FOUNDATION, Move
from ..position import Position
from ..visible import source_of, turns_card

_MOST_POSITIONS = 300  # to show that a gain needs the hinted move; past this, nothing is claimed

_ENGLISH = {
    "turns-card": "turns a card in column {column}",
    "turns-deepest": "turns a card in column {column}, which hides the most",
    "goes-home": "goes home",
    "frees-card": "frees {card} to go home",
    "prepares-turn": "works towards turning a card in column {column}",
    "prepares-home": "works towards sending {card} home",
    "plans-turn": "is part of a plan that ends by turning a card in column {column}",
    "plans-home": "is part of a plan that ends by sending {card} home",
    "empties-column": "empties column {column} for a King",
    "clears-column": "empties column {column}",
    "uncovers": "uncovers {card}",
}


class Reason(NamedTuple):
    code: str
    card: str | None = None
    column: int | None = None  # counted from 1

    def __str__(self) -> str:
        return _ENGLISH[self.code].format(card=self.card, column=self.column)


def explain(position: Position, line: Sequence[Move]) -> tuple[tuple[Move, ...], Reason]:
    """The plan that the first move of a line begins, and the reason for that move.

    The plan runs to the line's first gain: a card turned or sent home. Only a move that the gain
    needs is said to work towards it. If the gain's own move can be played at once, the plan is the
    first move alone, and the reason is only what it does itself.
    """
    move, later = line[0], position
    for count, step in enumerate(line, 1):
        if _gains(later, step):
            plan = tuple(line[:count])
            if count > 1 and _needs_first_move(position, plan):
                return plan, _aim(position, plan)
            if not position.allows(step):
                return plan, _end(position, step)
            break
        later = later.after(step)
    return (move,), _effect(position, move)


def _gains(position: Position, move: Move) -> bool:
    return move.target == FOUNDATION or turns_card(position, move)


def _effect(position: Position, move: Move) -> Reason:
    column, depth = source_of(position, move)
    if turns_card(position, move):
        others = position.hidden[:column] + position.hidden[column + 1 :]
        deepest = position.hidden[column] > max(*others, 1)
        return Reason("turns-deepest" if deepest else "turns-card", column=column + 1)
    if move.target == FOUNDATION:
        return Reason("goes-home")
    if depth:
        return Reason("uncovers", card=NAMES[position.columns[column][depth - 1]])
    for_a_king = all(position.columns) and not position.rules.any_card and _a_card_waits(position)
    return Reason("empties-column" if for_a_king else "clears-column", column=column + 1)


def _a_card_waits(position: Position) -> bool:
    """Whether a face-up card that may fill an empty column lies on another card."""
    return any(
        card in position.rules.fills_space
        for column, hidden in zip(position.columns, position.hidden, strict=True)
        for card in column[max(hidden, 1) :]
    )


def _aim(position: Position, plan: Sequence[Move]) -> Reason:
    last = plan[-1]
    if last.target != FOUNDATION:
        return Reason("prepares-turn", column=source_of(position, last)[0] + 1)
    freed = len(plan) == 2 and _effect(position, plan[0]) == Reason("uncovers", NAMES[last.card])
    return Reason("frees-card" if freed else "prepares-home", card=NAMES[last.card])


def _end(position: Position, last: Move) -> Reason:
    if last.target == FOUNDATION:
        return Reason("plans-home", card=NAMES[last.card])
    return Reason("plans-turn", column=source_of(position, last)[0] + 1)


def _needs_first_move(position: Position, plan: Sequence[Move]) -> bool:
    """Whether the plan's other moves, in any order, fail to make its gain.

    A move counts as the same if it goes to the same column, or on the same card.
    """
    *middle, last = plan[1:]
    landings, later = set(), position.after(plan[0])
    for move in middle:
        landings.add(_landing(later, move))
        later = later.after(move)
    reached, seen = [position], {position}
    for current in reached:
        for move in current.legal_moves:
            # Only its lid turns a card, so any move of the lid makes the same gain.
            if move == last or (move.card == last.card and last.target != FOUNDATION):
                return False
            if not _gains(current, move) and (
                move in middle or _landing(current, move) in landings
            ):
                after = current.after(move)
                if after not in seen:
                    seen.add(after)
                    reached.append(after)
        if len(seen) > _MOST_POSITIONS:
            return False
    return True


def _landing(position: Position, move: Move) -> tuple[Card, bytes]:
    return move.card, position.columns[move.target][-1:]
