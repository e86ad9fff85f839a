"""The cards of a game that is played elsewhere, while the player enters or corrects them."""

from ..cards import DECK, NAMES, SUITS, Card, rank_of, suit_of
from ..deal import deal
from ..errors import AlaskaError
from ..layout import Column, Layout
from ..rules import COLUMNS, DEFAULT_GAME
from .own_table import Slot, slots_of

HOME = COLUMNS  # The cursor reaches the foundations as an eighth column.
MOST_HIDDEN = COLUMNS - 1
_DEALT = deal(DEFAULT_GAME, 1)  # Every deal has this shape.
BLANK = Layout(tuple((None,) * n for n in _DEALT.hidden), _DEALT.hidden, (0,) * len(SUITS))


class TableSetup:
    """It may hold too many cards for a while, since a column's face-down count can be set late."""

    def __init__(
        self, layout: Layout = BLANK, *, fresh: bool = True, column: int | None = 0
    ) -> None:
        """A table that was read from a text has no `column` that the player was working on."""
        self.columns = list(map(list, layout.columns))
        self.hidden = list(layout.hidden)
        self.foundations = list(layout.foundations)
        self.fresh = fresh  # A fresh deal has a known shape, so the cursor moves on by itself.
        self.mending = column is None  # The cursor goes only where the cards show a gap.
        self.cursor = Slot(column or 0, 0)
        self.inserting = False  # The next card goes in before the one at the cursor.
        self.choosing = False  # The player has yet to point at what is wrong or missing.
        self._advance()
        self._find_gap()
        self.choosing |= layout.complete or bool(layout.twice)

    @property
    def layout(self) -> Layout:
        return Layout(tuple(map(tuple, self.columns)), tuple(self.hidden), tuple(self.foundations))

    @property
    def lacking(self) -> bool:
        """Its text left out a card, which may belong anywhere in a column."""
        return self.mending and self.layout.count < len(DECK) and not self.layout.twice

    def copy(self) -> "TableSetup":
        copy = TableSetup(self.layout, fresh=self.fresh)
        copy.cursor, copy.inserting, copy.choosing = self.cursor, self.inserting, self.choosing
        copy.mending = self.mending
        return copy

    def tap(self, column: int, depth: int) -> None:
        """Point at a card. One that the text left out goes in before it."""
        self.point_at(column, depth)
        if self.lacking:
            self.insert_next()

    def point_at(self, column: int, depth: int) -> None:
        """A depth beyond the column means its next card, if it has room for one."""
        self.inserting = self.choosing = False
        if column == HOME:
            self.fresh, self.cursor = False, Slot(HOME, 0)
        else:
            last = len(self.columns[column]) - (not self._has_room(column))
            self.cursor = Slot(column, min(depth, last))

    def enter(self, card: Card) -> None:
        """Put a card at the cursor. In place of another, a card from elsewhere swaps with it."""
        (index, depth), other = self.cursor, self._slot_of(card)
        if self.choosing:
            if not other:
                raise self._not_chosen()
            return self.tap(*other)
        if index == HOME:
            return self._enter_home(card)
        column = self.columns[index]
        old = column[depth] if depth < len(column) and not self.inserting else None
        if self.layout.is_home(card):
            raise AlaskaError(f"{NAMES[card]} is already home", "card-home", card=NAMES[card])
        if other and old is None:
            raise _twice(card, other)
        if other:
            self.columns[other.column][other.depth] = old
        replaces = depth < len(column) and not self.inserting
        column[depth : depth + replaces] = [card]
        self._spill(index)
        self._advance()
        self.choosing = replaces and self.layout.complete
        self._find_gap()
        return None

    def fits(self, column: Column, hidden: int) -> bool:
        """Whether these are all the cards of a fresh deal's next column, the face-down ones too."""
        if not self.fresh:
            return False
        index = self.cursor.column
        dealt = len(_DEALT.columns[index]), self.hidden[index]
        return hidden == len(self.columns[index]) and (len(column), hidden) == dealt

    def enter_column(self, column: Column) -> None:
        index = self.cursor.column
        for depth, card in enumerate(column):
            if card is not None:
                self.point_at(index, depth)
                self.enter(card)

    def insert_next(self) -> None:
        """Make room for a card that was skipped, before the face-up one at the cursor."""
        index, depth = self.cursor
        self.inserting = index != HOME and self.hidden[index] <= depth < len(self.columns[index])

    def remove(self) -> None:
        """Take away the card at the cursor, or else the one before it."""
        index, depth = self.cursor
        if self.choosing:
            raise self._not_chosen()
        if index == HOME:
            self.foundations = [0] * len(SUITS)
            return
        column = self.columns[index]
        if depth < self.hidden[index]:
            column[depth] = None
        elif len(column) > self.hidden[index]:
            del column[min(depth, len(column) - 1)]
        elif self.fresh and index and len(self.columns[index - 1]) > self.hidden[index - 1]:
            self.columns[index - 1].pop()
        self._advance()

    def hide(self, count: int) -> None:
        """Say how many cards lie face down in the cursor's column."""
        if (index := self.cursor.column) != HOME:
            column, before = self.columns[index], self.hidden[index]
            column[:before] = [*column[:before], *[None] * count][:count]
            self.hidden[index], self.fresh = count, False
            self._advance()

    def _not_chosen(self) -> AlaskaError:
        if self.lacking:
            return AlaskaError("say first where the card belongs", "table-place")
        return AlaskaError("say first which card is wrong", "table-choose")

    def _find_gap(self) -> None:
        """Go to a column that is surely short. If there is none, the player must point."""
        layout = self.layout
        if not self.mending or layout.complete:
            return
        room = [len(a) - len(b) for a, b in zip(_DEALT.columns, self.columns, strict=True)]
        dealt = (layout.hidden, layout.foundations) == (BLANK.hidden, BLANK.foundations)
        short = [index for index, cards in enumerate(room) if cards and dealt and min(room) >= 0]
        gaps = short or ([layout.bare_column - 1] if layout.bare_column else [])
        if gaps:
            self.point_at(gaps[0], len(DECK))
        self.choosing = not gaps or bool(layout.twice)

    def _slot_of(self, card: Card) -> Slot | None:
        return next((slot for slot, named in slots_of(self.layout).items() if named == card), None)

    def _enter_home(self, card: Card) -> None:
        """The card that is on top already is taken off, with all under it."""
        suit, rank = suit_of(card), rank_of(card)
        if self.foundations[suit] == rank:
            self.foundations[suit] = 0
            return
        for lower in range(card - rank + 1, card + 1):
            if slot := self._slot_of(lower):
                raise _twice(lower, slot)
        self.foundations[suit] = rank

    def _spill(self, index: int) -> None:
        """In a fresh deal a skipped card had pulled all later ones forward. They move back."""
        while self.fresh and len(self.columns[index]) > len(_DEALT.columns[index]):
            if index == COLUMNS - 1:
                self.fresh = False
            else:
                self.columns[index + 1].insert(self.hidden[index + 1], self.columns[index].pop())
                index += 1

    def _has_room(self, column: int) -> bool:
        return not self.fresh or len(self.columns[column]) < len(_DEALT.columns[column])

    def _advance(self) -> None:
        index = self.cursor.column
        if self.fresh:
            index = next(filter(self._has_room, range(COLUMNS)), index)
        self.point_at(index, len(DECK))


def _twice(card: Card, slot: Slot) -> AlaskaError:
    message = f"{NAMES[card]} is in column {slot.column + 1} already"
    return AlaskaError(message, "table-twice", card=NAMES[card], column=slot.column + 1)
