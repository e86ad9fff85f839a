"""What the visible cards alone decide: taps, automatic moves and dead ends."""

from collections.abc import Generator

from .lookahead import shortest
from .moves import FOUNDATION, Move
from .position import Position
from .safety import is_safe_home

_MOST_QUIET_VIEWS = 30_000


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
    way = yield from shortest(position, _MOST_QUIET_VIEWS, or_home=True)
    return way.impossible and not position.won
