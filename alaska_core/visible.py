"""What the visible cards alone decide: taps, automatic moves and dead ends."""

from collections import deque
from collections.abc import Generator

from .moves import FOUNDATION, Move
from .position import Position
from .safety import is_safe_home

_MAX_QUIET_POSITIONS = 30_000


def source_of(position: Position, move: Move) -> tuple[int, int]:
    """The column and depth that a legal move starts from."""
    place = position.locate(move.card)
    assert place is not None
    return place


def turns_card(position: Position, move: Move) -> bool:
    column, depth = source_of(position, move)
    return 0 < depth == position.hidden[column]


def useful_moves(position: Position) -> list[Move]:
    """The legal moves, less those that only swap one empty column for another."""
    empty = [index for index, column in enumerate(position.columns) if not column]
    return [
        move
        for move in position.legal_moves
        if move.target not in empty or (move.target == empty[0] and source_of(position, move)[1])
    ]


def safe_move_home(position: Position) -> Move | None:
    for move in position.legal_moves:
        if move.target == FOUNDATION and is_safe_home(position, move.card):
            return move
    return None


def is_stuck(position: Position) -> Generator[None, None, bool]:
    """Whether it is proven that no run of moves turns a card or sends one home."""
    if position.won:
        return False
    seen = {frozenset(position.columns)}
    waiting = deque([position])
    while waiting:
        current = waiting.popleft()
        moves = useful_moves(current)
        if len(seen) > _MAX_QUIET_POSITIONS or any(
            move.target == FOUNDATION or turns_card(current, move) for move in moves
        ):
            return False
        for move in moves:
            following = current.after(move)
            if (key := frozenset(following.columns)) not in seen:
                seen.add(key)
                waiting.append(following)
        yield
    return True
