"""What a player can see of a position."""

import random
import zlib
from typing import NamedTuple

from .cards import DECK, KING, Card, rank_of, suit_of
from .moves import FOUNDATION, Move
from .position import Position
from .rules import VARIANTS

KINGS = tuple(card for card in DECK if rank_of(card) == KING)


class View(NamedTuple):
    variant: str
    columns: tuple[bytes, ...]  # the face-up cards only
    hidden: tuple[int, ...]
    foundations: tuple[int, ...]
    turning: int | None = None  # a column whose next card is about to be turned, and is not known

    @classmethod
    def of(cls, position: Position) -> "View":
        piles = zip(position.columns, position.hidden, strict=True)
        face_up = tuple(column[hidden:] for column, hidden in piles)
        return cls(position.variant, face_up, position.hidden, position.foundations)

    def is_home(self, card: Card) -> bool:
        return rank_of(card) <= self.foundations[suit_of(card)]

    def unseen(self) -> list[Card]:
        """The cards that must be face down somewhere, in the order of the deck."""
        face_up = b"".join(self.columns)
        return [card for card in DECK if card not in face_up and not self.is_home(card)]

    def seed(self) -> int:
        return zlib.crc32(b"/".join((*self.columns, bytes(self.hidden))))

    def imagine(self, rng: random.Random) -> Position:
        """One of the positions that look like this, each as likely as any other."""
        # Of all its methods, Python promises only that random() repeats in every version.
        unseen = sorted(self.unseen(), key=lambda _: rng.random())
        columns = tuple(
            bytes(unseen.pop() for _ in range(hidden)) + column
            for column, hidden in zip(self.columns, self.hidden, strict=True)
        )
        return Position(self.variant, columns, self.hidden)

    def turned(self, card: Card) -> "View":
        """The view once the card that is being turned proves to be `card`."""
        assert self.turning is not None
        columns, hidden = list(self.columns), list(self.hidden)
        columns[self.turning] = bytes([card])
        hidden[self.turning] -= 1
        return View(self.variant, tuple(columns), tuple(hidden), self.foundations)

    def steps(self) -> list[tuple[Move, "View"]]:
        """The moves worth trying, each with the view that it leads to.

        That is every legal move, except that Kings go only to the first empty column and never
        from the bottom of another, and that a card which can take no other goes home first.
        """
        takes, columns = VARIANTS[self.variant].takes, self.columns
        moves = []
        for source, column in enumerate(columns):
            if column and rank_of(card := column[-1]) == self.foundations[suit_of(card)] + 1:
                step = self._step(source, len(column) - 1, FOUNDATION)
                if all(map(self.is_home, takes[card])):
                    return [step]
                moves.append(step)
        owners = {card: source for source, column in enumerate(columns) for card in column}
        for target, column in enumerate(columns):
            if not column and target != columns.index(b""):
                continue
            for card in takes[column[-1]] if column else KINGS:
                source = owners.get(card, target)
                if source != target:
                    depth = columns[source].index(card)
                    if column or depth or self.hidden[source]:
                        moves.append(self._step(source, depth, target))
        return moves

    def _step(self, source: int, depth: int, target: int) -> tuple[Move, "View"]:
        variant, before, hidden, foundations, _ = self
        columns = list(before)
        columns[source], group = before[source][:depth], before[source][depth:]
        if target == FOUNDATION:
            suit = suit_of(group[0])
            foundations = (*foundations[:suit], foundations[suit] + 1, *foundations[suit + 1 :])
        else:
            columns[target] += group
        turning = source if hidden[source] and not depth else None
        return Move(group[0], target), View(variant, tuple(columns), hidden, foundations, turning)
