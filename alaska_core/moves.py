"""A move: the card at the base of a group, and where it goes."""

from collections.abc import Iterable
from operator import index as whole
from typing import NamedTuple

from .cards import DECK, NAMES, Card, parse_card
from .errors import ParseError, check_type, excerpt
from .normalize import normalize

TARGETS = "1234567F"
FOUNDATION = TARGETS.index("F")

_TARGETS = {name: TARGETS.index(name.upper()) for name in TARGETS + "f"}


class Move(NamedTuple):
    card: Card
    target: int  # a column, counted from 0, or FOUNDATION

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read `7S-4` or `A♠-F`, in any letter case, with `10` or `T` for a ten."""
        check_type(text, str, "Move.parse takes text")
        card, _, target = normalize(text).partition("-")
        try:
            return cls(parse_card(card.strip()), _TARGETS[target.strip()])
        except (ParseError, KeyError):
            raise bad_move(text) from None

    @property
    def exists(self) -> bool:
        """Whether it names a card and a target, as any that was parsed does."""
        card, target = self
        try:
            return 0 <= whole(card) < len(DECK) and 0 <= whole(target) <= FOUNDATION
        except TypeError:
            return False

    def __str__(self) -> str:
        return f"{NAMES[self.card]}-{TARGETS[self.target]}" if self.exists else repr(self)

    def __repr__(self) -> str:
        return f"Move.parse('{self}')" if self.exists else f"Move{tuple(self)}"


def parse_moves(text: str) -> list[Move]:
    """Read moves set apart by commas or spaces."""
    return [Move.parse(word) for word in text.replace(",", " ").split()]


def format_moves(moves: Iterable[Move], separator: str = " ") -> str:
    return separator.join(map(str, moves))


def bad_move(text: str) -> ParseError:
    shown = excerpt(text)
    message = f"{shown!r} is not a move such as 7S-4 (columns 1 to 7) or AS-F"
    return ParseError(message, "bad-move", text=shown)
