"""A game that is played elsewhere, whose face-down cards are learnt as they turn up."""

from typing import NamedTuple

from ..cards import DECK, NAMES, Card
from ..errors import AlaskaError
from ..moves import Move
from ..position import Position
from ..view import View


class Slot(NamedTuple):
    """Where a card lay at the start. A face-down card lies there until it is turned."""

    column: int
    depth: int


class OwnTable:
    def __init__(self, view: View) -> None:
        self._first_view = view
        self._named: dict[Slot, Card | None] = {
            Slot(index, depth): card
            for index, (column, hidden) in enumerate(zip(view.columns, view.hidden, strict=True))
            for depth, card in enumerate([*[None] * hidden, *column])
        }
        self.moves: list[Move] = []
        self.undone: list[Move] = []
        # One for the start and each move, with any guess at the cards that are not known.
        self.positions: list[Position] = []
        self._replay()

    @property
    def cards(self) -> dict[Slot, Card | None]:
        """What is known of every slot. The last card needs no naming."""
        unnamed = self._unnamed()
        last = unnamed[0] if len(unnamed) == 1 else None
        return {slot: last if card is None else card for slot, card in self._named.items()}

    @property
    def left(self) -> list[Card]:
        """The cards that are face down in slots which are not known."""
        unnamed = self._unnamed()
        return unnamed if len(unnamed) > 1 else []

    @property
    def start(self) -> Position | None:
        """The ordinary position that `moves` start from, once every card is known."""
        return None if self.left else self.positions[0]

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
    def view(self) -> View:
        """While it is asking, the card is still face down, in the column that is `turning`."""
        view = View.of(self.positions[-2]).after(self.moves[-1]) if self.asking else None
        return view or View.of(self.positions[-1])

    def check_answered(self) -> None:
        if slot := self.asking:
            message = f"say first which card turned up in column {slot.column + 1}"
            raise AlaskaError(message, "table-needs-card", column=slot.column + 1)

    def play(self, move: Move) -> None:
        self.check_answered()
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
        other = next((at for at, named in self._named.items() if named == card), None)
        if self._first_view.is_home(card):
            raise AlaskaError(f"{NAMES[card]} is already home", "card-home", card=NAMES[card])
        if other and old is None:
            message = f"{NAMES[card]} has been named already"
            raise AlaskaError(message, "table-card-named", card=NAMES[card])
        if other:
            self._named[other] = old
        self._named[slot] = card
        if old not in (None, card):
            swapped = {old: card, card: old}
            self.moves = [Move(swapped.get(moved, moved), target) for moved, target in self.moves]
            self.undone.clear()
        self._replay()

    def forget(self, slot: Slot) -> None:
        """Take back the name of a face-down card, and the moves since it was turned."""
        if slot.depth < self._first_view.hidden[slot.column]:
            self._named[slot] = None
            self.undone.clear()
            self._replay()

    def _unnamed(self) -> list[Card]:
        named = set(self._named.values())
        return [card for card in DECK if card not in named and not self._first_view.is_home(card)]

    def _add(self, move: Move) -> None:
        self.positions.append(self.positions[-1].after(move))
        self.moves.append(move)

    def _replay(self) -> None:
        view, guesses = self._first_view, self._unnamed()
        columns = [bytearray() for _ in view.columns]
        for slot, card in self._named.items():
            columns[slot.column].append(guesses.pop() if card is None else card)
        self.positions = [Position(view.variant, tuple(map(bytes, columns)), view.hidden)]
        moves, self.moves = self.moves, []
        for move in moves:
            if self.asking or not self.positions[-1].allows(move):
                break
            self._add(move)
