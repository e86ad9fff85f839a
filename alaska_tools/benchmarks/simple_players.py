"""Two players of simple rules, which take no part in grading the deals."""

import random
from collections import deque
from functools import partial

from alaska_core.moves import FOUNDATION, Move
from alaska_core.position import Position
from alaska_core.visible import source_of, turns_card, useful_moves

_MOST_MOVES = 400
_MOST_LOOKED_AT = 300


def play_greedily(position: Position, rng: random.Random) -> list[Move]:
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


def play_directly(position: Position) -> list[Move]:
    """Send a card home whenever one can go, and otherwise turn a card in the fewest moves."""
    moves: list[Move] = []
    while True:
        home = [move for move in position.legal_moves if move.target == FOUNDATION]
        line = home[:1] or _shortest_way_on(position)
        if not line:
            return moves
        position = position.after_all(line)
        moves += line


def _shortest_way_on(start: Position) -> list[Move]:
    """To turn a card, or to send one home when all are face up."""
    seen = {frozenset(start.columns)}
    waiting: deque[tuple[Position, list[Move]]] = deque([(start, [])])
    while waiting and len(seen) < _MOST_LOOKED_AT:
        position, line = waiting.popleft()
        for move in sorted(useful_moves(position), key=partial(_appeal, position), reverse=True):
            if turns_card(position, move) if any(start.hidden) else move.target == FOUNDATION:
                return [*line, move]
            after = position.after(move)
            if frozenset(after.columns) not in seen:
                seen.add(frozenset(after.columns))
                waiting.append((after, [*line, move]))
    return []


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
