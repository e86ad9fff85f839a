"""A game that is played elsewhere, whose face-down cards are learnt as they turn up."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from ..cards import NAMES, Card
from ..errors import AlaskaError
from ..layout import Layout
from ..moves import Move
from ..position import Position
from ..view import View
from .tree import check_room_for_move


class Slot(NamedTuple):
    """Where a card lay at the start. A face-down card lies there until it is turned."""

    column: int
    depth: int


class OwnTable:
    def __init__(self, variant: str, start: Layout, moves: Iterable[Move] = ()) -> None:
        start.check()
        self.variant = variant
        self.first = start  # It gains the name of each card that is learnt.
        self.moves: list[Move] = []
        self.undone: list[Move] = []
        # There is one for the start and one for each move. Unknown cards are a guess in them.
        self.positions: list[Position] = []
        self._replay()
        for move in moves:
            self.play(move)

    @property
    def cards(self) -> dict[Slot, Card | None]:
        """What is known of every slot. The last card needs no naming."""
        unnamed = self.first.left
        last = unnamed[0] if len(unnamed) == 1 else None
        return {slot: last if card is None else card for slot, card in slots_of(self.first).items()}

    @property
    def left(self) -> list[Card]:
        """The cards that are face down in slots which are not known."""
        unnamed = self.first.left
        return unnamed if len(unnamed) > 1 else []

    @property
    def start(self) -> Position | None:
        """The ordinary position that `moves` start from, once every card is known."""
        return None if self.left else self.positions[0]

    @property
    def line(self) -> list[Move]:
        """The moves that were played, and then those that Redo would play."""
        return self.moves + self.undone[::-1]

    @property
    def turned(self) -> Slot | None:
        """The slot of the card that the last move turned up, if it turned one."""
        before, now = self.positions[-2:][0].hidden, self.positions[-1].hidden
        return next((Slot(i, depth) for i, depth in enumerate(now) if depth < before[i]), None)

    @property
    def asking(self) -> Slot | None:
        """The slot whose card has turned up, and must be named before play goes on."""
        slot = self.turned
        return slot if slot and self.cards[slot] is None else None

    @property
    def position(self) -> Position:
        """The last position in which every face-up card is known."""
        return self.positions[-2 if self.asking else -1]

    @property
    def view(self) -> View:
        """While it is asking, the card is still face down, in the column that is `turning`."""
        view = View.of(self.positions[-2]).after(self.moves[-1]) if self.asking else None
        return view or View.of(self.positions[-1])

    def layout(self, position: Position) -> Layout:
        """One of its positions, without the guesses."""
        left = self.left
        columns = (tuple(None if c in left else c for c in pile) for pile in position.columns)
        return Layout(tuple(columns), position.hidden, position.foundations)

    def check_answered(self) -> None:
        if slot := self.asking:
            message = f"say first which card turned up in column {slot.column + 1}"
            raise AlaskaError(message, "table-needs-card", column=slot.column + 1)

    def play(self, move: Move) -> None:
        self.check_answered()
        check_room_for_move(len(self.moves))
        self._add(move)
        self.undone.clear()

    def undo(self) -> bool:
        """Take back a move, and keep what it showed. False when there is none."""
        if not self.moves:
            return False
        self.positions.pop()
        self.undone.append(self.moves.pop())
        return True

    def redo(self) -> bool:
        if not self.undone or self.asking:
            return False
        self._add(self.undone.pop())
        return True

    def name(self, slot: Slot, card: Card) -> None:
        """Say which card a slot holds: as an answer, ahead of time, or as a correction.

        A correction to a card that was named in another slot swaps the two. Moves are taken back
        from the first that it makes illegal.
        """
        old = self.cards[slot]
        other = next((at for at, named in slots_of(self.first).items() if named == card), None)
        if self.first.is_home(card):
            raise AlaskaError(f"{NAMES[card]} is already home", "card-home", card=NAMES[card])
        if other and old is None:
            message = f"{NAMES[card]} has been named already"
            raise AlaskaError(message, "table-card-named", card=NAMES[card])
        self.first = _with(self.first, ({other: old} if other else {}) | {slot: card})
        if old not in (None, card):
            swapped = {old: card, card: old}
            self.moves = [Move(swapped.get(moved, moved), target) for moved, target in self.moves]
            self.undone.clear()
        self._replay()

    def forget(self, slot: Slot) -> None:
        """Take back the name of a face-down card, and the moves since it was turned."""
        if slot.depth < self.first.hidden[slot.column]:
            self.first = _with(self.first, {slot: None})
            self.undone.clear()
            self._replay()

    def learn_from(self, other: "OwnTable") -> bool:
        """Take in the answers of another copy. False, with no change, if the two disagree."""
        mine, theirs = slots_of(self.first), slots_of(other.first)
        named = {slot: card for slot, card in theirs.items() if card is not None}
        both = _with(self.first, named)
        back = _with(other.first, {slot: card for slot, card in mine.items() if card is not None})
        if self.variant != other.variant or both != back or both.twice:
            return False
        self.first = both
        self._replay()
        return True

    def corrected(self, variant: str, now: Layout) -> "OwnTable":
        """The table that stands as `now`, with as many moves to undo and redo as fit it."""
        was = self.positions[-1]
        shapes = [(list(map(len, t.columns)), t.hidden, t.foundations) for t in (was, now)]
        if shapes[0] != shapes[1]:
            return OwnTable(variant, now)._with_redo(self.undone, {})
        names = {was.columns[i][depth]: card for (i, depth), card in slots_of(now).items()}

        def renamed(count: int) -> Layout:
            position = self.positions[count]
            columns = (tuple(names.get(card, card) for card in pile) for pile in position.columns)
            return Layout(tuple(columns), position.hidden, position.foundations)

        first, kept = len(self.moves), list[Move]()
        for moved, target in reversed(self.moves):
            card, before = names.get(moved, moved), OwnTable(variant, renamed(first - 1))
            if card is None or not before.position.allows(Move(card, target)):
                break
            first -= 1
            kept.append(Move(card, target))
        return OwnTable(variant, renamed(first), reversed(kept))._with_redo(self.undone, names)

    def _with_redo(self, undone: list[Move], names: Mapping[Card, Card | None]) -> "OwnTable":
        """Take over undone moves, with their cards' new names, up to the first that is illegal."""
        played = len(self.moves)
        for moved, target in reversed(undone):
            card = names.get(moved, moved)
            if card is None or self.asking or not self.position.allows(Move(card, target)):
                break
            self._add(Move(card, target))
        while len(self.moves) > played:
            self.undo()
        return self

    def _add(self, move: Move) -> None:
        self.positions.append(self.positions[-1].after(move))
        self.moves.append(move)

    def _replay(self) -> None:
        guesses = self.first.left
        columns = (
            bytes(guesses.pop() if card is None else card for card in column)
            for column in self.first.columns
        )
        self.positions = [Position(self.variant, tuple(columns), self.first.hidden)]
        moves, self.moves = self.moves, []
        for move in moves:
            if self.asking or not self.positions[-1].allows(move):
                break
            self._add(move)


def slots_of(layout: Layout) -> dict[Slot, Card | None]:
    return {
        Slot(index, depth): card
        for index, column in enumerate(layout.columns)
        for depth, card in enumerate(column)
    }


def _with(layout: Layout, names: Mapping[Slot, Card | None]) -> Layout:
    columns = (
        tuple(names.get(Slot(index, depth), card) for depth, card in enumerate(column))
        for index, column in enumerate(layout.columns)
    )
    return replace(layout, columns=tuple(columns))
