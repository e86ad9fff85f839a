"""Players of simple rules, which share no code with those that grade the deals."""

import random

from alaska_core.lookahead import shortest
from alaska_core.moves import FOUNDATION, Move
from alaska_core.position import Position
from alaska_core.solver import Limit, Verdict, decide
from alaska_core.visible import source_of, turns_card, useful_moves
from alaska_core.work import run

_MOST_MOVES = 400
_FINISH_NODES = 3000


def play_greedily(position: Position, rng: random.Random) -> list[Move]:
    """Play the most attractive move that leads somewhere new, until there is none."""
    seen = {frozenset(position.columns)}
    moves: list[Move] = []
    while len(moves) < _MOST_MOVES and (move := _most_attractive(position, seen, rng)):
        position = position.after(move)
        seen.add(frozenset(position.columns))
        moves.append(move)
    return moves


def wins_casually(start: Position, ahead: int, rng: random.Random, *, eager: bool = False) -> bool:
    """Whether it turns every card, and the solver can then finish, as Auto-finish does.

    It takes the shortest way to turn a card if at most `ahead` moves come before the turn, and
    otherwise plays greedily. An `eager` player first sends home whatever can go.
    """
    # The search tries the columns from the left, so shuffling them breaks its ties by chance.
    piles = sorted(zip(start.columns, start.hidden, strict=True), key=lambda _: rng.random())
    position = Position(start.variant, *map(tuple, zip(*piles, strict=True)))
    seen = {frozenset(position.columns)}
    while any(position.hidden):
        home = [move for move in position.legal_moves if eager and move.target == FOUNDATION]
        line = home[:1] or run(shortest(position, views=0, sure_of=ahead + 1)).moves
        if not line:
            if len(seen) > _MOST_MOVES or not (move := _most_attractive(position, seen, rng)):
                return False
            line = [move]
        position = position.after_all(line)
        seen.add(frozenset(position.columns))
    return decide(position, Limit(nodes=_FINISH_NODES)).verdict is Verdict.WINNABLE


def _most_attractive(
    position: Position, seen: set[frozenset[bytes]], rng: random.Random
) -> Move | None:
    ranked = sorted((-_appeal(position, m), rng.random(), m) for m in useful_moves(position))
    return next((m for _, _, m in ranked if frozenset(position.after(m).columns) not in seen), None)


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
