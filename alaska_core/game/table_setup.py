"""The cards of a game that is played elsewhere, while the player enters them one by one."""

from contextlib import suppress
from dataclasses import dataclass, field

from ..cards import DECK, KING, NAMES, SUITS, Card, parse_card, rank_of, suit_of
from ..deal import deal
from ..errors import AlaskaError
from ..fields import Fields, Json
from ..position import Position, check_each_once
from ..rules import COLUMNS, DEFAULT_GAME, rules_of
from ..view import View
from .own_table import OwnTable, Slot

HOME = COLUMNS  # the cursor reaches the foundations as an eighth column
MOST_HIDDEN = COLUMNS - 1
_DEALT = deal(DEFAULT_GAME, 1)  # every deal has this shape


@dataclass
class TableSetup:
    variant: str
    columns: list[list[Card | None]]  # None is a face-down card that has not been named
    hidden: list[int]
    foundations: list[int]
    # A fresh deal has a known shape, so the cursor goes on to the next column by itself.
    fresh: bool = field(default=False, compare=False)
    cursor: Slot = field(default=Slot(0, 0), compare=False)

    def __post_init__(self) -> None:
        self._advance()

    @classmethod
    def fresh_deal(cls, variant: str) -> "TableSetup":
        columns: list[list[Card | None]] = [[None] * count for count in _DEALT.hidden]
        return cls(variant, columns, list(_DEALT.hidden), [0] * len(SUITS), fresh=True)

    @classmethod
    def of(cls, table: OwnTable, position: Position) -> "TableSetup":
        """What is known of one of a table's positions."""
        left = table.left
        columns = [[None if card in left else card for card in pile] for pile in position.columns]
        return cls(position.variant, columns, list(position.hidden), list(position.foundations))

    @classmethod
    def read(cls, fields: Fields) -> "TableSetup":
        setup = cls.fresh_deal(rules_of(fields.get("game", str)).name)
        piles, home = fields.texts("columns"), fields.child("home")
        if len(piles) != COLUMNS:
            raise fields.error(f"it needs {COLUMNS} columns")
        setup.fresh = fields.get("fresh", bool)
        setup.foundations = [home.count(suit, KING) for suit in SUITS]
        for index, pile in enumerate(piles):
            down, _, up = (part.split() for part in pile.partition("|"))
            named = [None if name == "??" else parse_card(name) for name in down]
            setup.columns[index], setup.hidden[index] = [*named, *map(parse_card, up)], len(down)
        check_each_once(bytes([*setup.slots(), *filter(setup.view.is_home, DECK)]))
        setup.cursor = Slot(fields.count("column", HOME), 0)
        setup._advance()
        return setup

    def write(self) -> Json:
        piles = []
        for column, hidden in zip(self.columns, self.hidden, strict=True):
            names = ["??" if card is None else NAMES[card] for card in column]
            piles.append(" ".join([*names[:hidden], "|", *names[hidden:]]))
        home = dict(zip(SUITS, self.foundations, strict=True))
        entering = {"fresh": self.fresh, "column": self.cursor.column}
        return {"game": self.variant, "columns": piles, "home": home, **entering}

    @property
    def view(self) -> View:
        """It adds up to a whole table only once the setup is `complete`."""
        piles = zip(self.columns, self.hidden, strict=True)
        face_up = (bytes(c for c in column[hidden:] if c is not None) for column, hidden in piles)
        return View(self.variant, tuple(face_up), tuple(self.hidden), tuple(self.foundations))

    @property
    def count(self) -> int:
        return sum(map(len, self.columns)) + sum(self.foundations)

    @property
    def bare_column(self) -> int | None:
        """The first column that ends with a face-down card."""
        ends = zip(map(len, self.columns), self.hidden, strict=True)
        return next((at for at, (length, hidden) in enumerate(ends) if 0 < hidden == length), None)

    @property
    def complete(self) -> bool:
        return self.count == len(DECK) and self.bare_column is None

    def slots(self) -> dict[Card, Slot]:
        return {
            card: Slot(index, depth)
            for index, column in enumerate(self.columns)
            for depth, card in enumerate(column)
            if card is not None
        }

    def point_at(self, column: int, depth: int) -> None:
        """A depth beyond the column means its next card, if it has room for one."""
        if column == HOME:
            self.fresh, self.cursor = False, Slot(HOME, 0)
        else:
            last = len(self.columns[column]) - (not self._has_room(column))
            self.cursor = Slot(column, min(depth, last))

    def enter(self, card: Card) -> None:
        """Put a card at the cursor. In place of another, a card from elsewhere swaps with it."""
        index, depth = self.cursor
        if index == HOME:
            return self._enter_home(card)
        column, other = self.columns[index], self.slots().get(card)
        old = column[depth] if depth < len(column) else None
        if self.view.is_home(card):
            raise AlaskaError(f"{NAMES[card]} is already home", "card-home", card=NAMES[card])
        if other and old is None:
            message = f"{NAMES[card]} is in column {other.column + 1} already"
            raise AlaskaError(message, "table-twice", card=NAMES[card], column=other.column + 1)
        if depth == len(column) and self.complete:
            raise AlaskaError("the table has all its cards", "table-full")
        if other:
            self.columns[other.column][other.depth] = old
        column[depth : depth + 1] = [card]
        self._advance()

    def remove(self) -> None:
        """Take away the card at the cursor, or else the one before it."""
        index, depth = self.cursor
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

    def table(self, earlier: OwnTable | None = None) -> OwnTable:
        """A table of these cards. If only names have changed, `earlier` goes on with its moves."""
        if not self.complete:
            raise AlaskaError("the table is not complete", "table-incomplete")
        if earlier and self._renames(earlier):
            return earlier
        table = OwnTable(self.view)
        for card, slot in self.slots().items():
            if slot.depth < self.hidden[slot.column]:
                table.name(slot, card)
        return table

    def _renames(self, table: OwnTable) -> bool:
        """Give a table's cards the names that they have here. True if that makes the two alike."""
        start, now, moves = table.positions[0], table.positions[-1], len(table.moves)
        with suppress(AlaskaError, IndexError):
            for card, (column, depth) in self.slots().items():
                if place := start.locate(now.columns[column][depth]):
                    table.name(Slot(*place), card)
        return len(table.moves) == moves and self == TableSetup.of(table, table.positions[-1])

    def _enter_home(self, card: Card) -> None:
        """The card that is on top already is taken off, with all under it."""
        suit, rank = suit_of(card), rank_of(card)
        for lower in sorted(self.slots()):
            if suit_of(lower) == suit and rank_of(lower) <= rank:
                column = self.slots()[lower].column + 1
                message = f"{NAMES[lower]} is in column {column} already"
                raise AlaskaError(message, "table-twice", card=NAMES[lower], column=column)
        self.foundations[suit] = 0 if self.foundations[suit] == rank else rank

    def _has_room(self, column: int) -> bool:
        return not self.fresh or len(self.columns[column]) < len(_DEALT.columns[column])

    def _advance(self) -> None:
        index = self.cursor.column
        if self.fresh:
            index = next(filter(self._has_room, range(COLUMNS)), index)
        self.point_at(index, len(DECK))
