"""A player of simple rules, which shares nothing with the one that grades the deals."""

import random

from alaska_core.moves import FOUNDATION, Move
from alaska_core.position import Position
from alaska_core.visible import source_of, turns_card, useful_moves

_MOST_MOVES = 400


def play(position: Position, rng: random.Random) -> list[Move]:
    """Play the most attractive move that leads somewhere new, until there is none."""
    seen = {frozenset(position.columns)}
    moves: list[Move] = []
    while len(moves) < _MOST_MOVES:
        ranked = sorted((-_appeal(position, m), rng.random(), m) for m in useful_moves(position))
        for _, _, move in ranked:
            after = position.after(move)
            if frozenset(after.columns) not in seen:
                break
        else:
            break
        position = after
        seen.add(frozenset(position.columns))
        moves.append(move)
    return moves


def _appeal(position: Position, move: Move) -> int:
    """Turn a card, deepest column first; send one home; empty a column; put a stray card right."""
    column, depth = source_of(position, move)
    if turns_card(position, move):
        return 4 + position.hidden[column]
    if move.target == FOUNDATION:
        return 3
    if depth == 0:
        return 2
    return 0 if position.rules.fits(move.card, position.columns[column][depth - 1]) else 1
