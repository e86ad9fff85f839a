"""How the commands show a table."""

from collections.abc import Sequence
from itertools import zip_longest

from alaska_core.cards import NAMES, card_of
from alaska_core.position import Position, split_columns
from alaska_core.visible import is_stuck
from alaska_core.work import run

WITHOUT_A_MOVE = {
    "won": "The game is won.",
    "no-moves": "There is no legal move.",
    "stuck": "Stuck: moves remain, but no run of them turns a card or sends one home.",
    "no-hint": "No hint: moves remain, but no way to turn a card or send one home was found.",
}


def why_no_move(position: Position) -> str:
    if not position.legal_moves:
        return "won" if position.won else "no-moves"
    return "stuck" if run(is_stuck(position)) else "no-hint"


def as_columns(text: str, foundations: Sequence[int]) -> str:
    """The seven columns of a position's or a view's text, side by side."""
    columns = [[f"{index:>2}", *names] for index, names in enumerate(split_columns(text), 1)]
    rows = ("  ".join(row).rstrip() for row in zip_longest(*columns, fillvalue="  "))
    tops = [NAMES[card_of(suit, rank)] for suit, rank in enumerate(foundations) if rank]
    return "\n".join([*rows, "", f"Foundations: {' '.join(tops) or 'empty'}"])
