"""What a player can see of a position."""

import random
import zlib
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from .cards import DECK, Card, rank_of, suit_of
from .errors import check_type
from .layout import Layout
from .moves import FOUNDATION, Move
from .position import Position
from .rules import VARIANTS, rules_of


class View(NamedTuple):
    variant: str
    columns: tuple[bytes, ...]  # the face-up cards only
    hidden: tuple[int, ...]
    foundations: tuple[int, ...]
    turning: int | None = None  # a column whose next card is about to be turned, and is not known

    @classmethod
    def of(cls, position: Position) -> "View":
        check_type(position, Position, "View.of takes a Position, such as game.position")
        piles = zip(position.columns, position.hidden, strict=True)
        face_up = tuple(column[hidden:] for column, hidden in piles)
        return cls(position.variant, face_up, position.hidden, position.foundations)

    @classmethod
    def parse(cls, variant: str, text: str) -> "View":
        """Read a table in any notation of docs/python-api.md. It must add up to 52."""
        check_type(text, str, "View.parse takes text")
        name, layout = rules_of(variant).name, Layout.read(text)
        layout.check()
        return cls.of_layout(name, layout)

    @classmethod
    def of_layout(cls, variant: str, layout: Layout) -> "View":
        piles = zip(layout.columns, layout.hidden, strict=True)
        face_up = (bytes(c for c in column[hidden:] if c is not None) for column, hidden in piles)
        return cls(variant, tuple(face_up), layout.hidden, layout.foundations)

    @property
    def layout(self) -> Layout:
        piles = zip(self.columns, self.hidden, strict=True)
        columns = tuple((*[None] * hidden, *column) for column, hidden in piles)
        return Layout(columns, self.hidden, self.foundations)

    def __str__(self) -> str:
        """With every card face up, it is the text of the position."""
        return str(self.layout) if any(self.hidden) else self.layout.columns_text()

    def __repr__(self) -> str:
        return f"View.parse({self.variant!r}, {str(self)!r})"

    def _repr_svg_(self) -> str:
        return self.drawn(self.variant.capitalize())

    def drawn(self, title: str) -> str:
        from .drawing import draw  # only a notebook asks

        return draw(title, self.layout.columns, self.hidden, self.foundations)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """No face-down card makes a move legal or illegal, so any guess at them will do."""
        return self.with_face_down(self.unseen()).legal_moves

    def goes_on(self, card: Card) -> tuple[Card, ...]:
        """The cards that a card may be put on in this game, wherever they are."""
        return VARIANTS[self.variant].goes_on[card]

    def is_home(self, card: Card) -> bool:
        return rank_of(card) <= self.foundations[suit_of(card)]

    def unseen(self) -> list[Card]:
        """The cards that must be face down somewhere, in the order of the deck."""
        face_up = b"".join(self.columns)
        return [card for card in DECK if card not in face_up and not self.is_home(card)]

    def key(self) -> Hashable:
        """Equal for views that a search should count as one.

        Under the house rule the same piles soon come round again in other columns.
        """
        if VARIANTS[self.variant].any_card:
            return frozenset(zip(self.columns, self.hidden, strict=True))
        return self

    def seed(self) -> int:
        return zlib.crc32(b"/".join((*self.columns, bytes(self.hidden))))

    def imagine(self, rng: random.Random) -> Position:
        """One of the positions that look like this, each as likely as any other."""
        # Of all its methods, Python promises only that random() repeats in every version.
        return self.with_face_down(sorted(self.unseen(), key=lambda _: rng.random()))

    def with_face_down(self, cards: Iterable[Card]) -> Position:
        """The position with these cards face down, the last of them deepest in the first column."""
        unseen = list(cards)
        columns = tuple(
            bytes(unseen.pop() for _ in range(hidden)) + column
            for column, hidden in zip(self.columns, self.hidden, strict=True)
        )
        hidden = tuple(count - (index == self.turning) for index, count in enumerate(self.hidden))
        return Position(self.variant, columns, hidden)

    def turned(self, card: Card) -> "View":
        """The view once the card that is being turned proves to be `card`."""
        assert self.turning is not None
        columns, hidden = list(self.columns), list(self.hidden)
        columns[self.turning] = bytes([card])
        hidden[self.turning] -= 1
        return View(self.variant, tuple(columns), tuple(hidden), self.foundations)

    def steps(self, *, home_first: bool = True) -> list[tuple[Move, "View"]]:
        """The moves worth trying, each with the view that it leads to.

        That is every legal move, except that cards go only to the first empty column and never
        from the bottom of another: empty columns are all alike, so no way is lost or made longer.
        With `home_first`, a card that can take no other goes home before anything else is tried.
        """
        rules, columns = VARIANTS[self.variant], self.columns
        moves = []
        for source, column in enumerate(columns):
            if column and rank_of(card := column[-1]) == self.foundations[suit_of(card)] + 1:
                step = self._step(source, len(column) - 1, FOUNDATION)
                if home_first and all(map(self.is_home, rules.takes[card])):
                    return [step]
                moves.append(step)
        owners = {card: source for source, column in enumerate(columns) for card in column}
        for target, column in enumerate(columns):
            if not column and target != columns.index(b""):
                continue
            for card in rules.takes[column[-1]] if column else rules.fills_space:
                source = owners.get(card, target)
                if source != target:
                    depth = columns[source].index(card)
                    if column or depth or self.hidden[source]:
                        moves.append(self._step(source, depth, target))
        return moves

    def after(self, move: Move) -> "View | None":
        """None if the move is illegal. A card that is still to be turned takes nothing."""
        (card, target), rules = move, VARIANTS[self.variant]
        source = next((at for at, column in enumerate(self.columns) if card in column), target)
        if source == target:
            return None
        if target == FOUNDATION:
            is_next = rank_of(card) == self.foundations[suit_of(card)] + 1
            legal = is_next and self.columns[source][-1] == card
        elif column := self.columns[target]:
            legal = card in rules.takes[column[-1]]
        else:
            legal = card in rules.fills_space and not self.hidden[target]
        return self._step(source, self.columns[source].index(card), target)[1] if legal else None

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
