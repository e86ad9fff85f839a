"""A move: the card at the base of a group, and where it goes."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from .cards import NAMES, Card, parse_card
from .errors import ParseError, excerpt

TARGETS = "1234567F"
FOUNDATION = TARGETS.index("F")

_MOVE = re.compile(r"\s*((?:10|[2-9ATJQK])[CDHS])\s*-\s*([1-7F])\s*", re.IGNORECASE | re.ASCII)


class Move(NamedTuple):
    card: Card
    target: int  # a column, counted from 0, or FOUNDATION

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read `7S-4` or `AS-F`, in any letter case, with `10` or `T` for a ten."""
        match = _MOVE.fullmatch(text.strip())
        if match is None:
            shown = excerpt(text)
            message = f"{shown!r} is not a move such as 7S-4 (columns 1 to 7) or AS-F"
            raise ParseError(message, "bad-move", text=shown)
        return cls(parse_card(match[1]), TARGETS.index(match[2].upper()))

    def __str__(self) -> str:
        return f"{NAMES[self.card]}-{TARGETS[self.target]}"

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


def parse_moves(text: str) -> list[Move]:
    """Read moves set apart by commas or spaces."""
    return [Move.parse(word) for word in text.replace(",", " ").split()]


def format_moves(moves: Iterable[Move], separator: str = " ") -> str:
    return separator.join(map(str, moves))
