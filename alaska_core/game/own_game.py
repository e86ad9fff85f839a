"""One of the player's own tables as it is stored: its save, and how two copies of it merge."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from ..deal import Deal
from ..errors import AlaskaError, ParseError
from ..fields import Fields, to_json
from ..layout import Layout
from ..moves import format_moves, parse_moves
from ..rules import rules_of
from ..view import View
from .links import Link
from .notes import MAX_TIME, new_id
from .own_table import OwnTable
from .saves import MAX_ID_LENGTH, MAX_LENGTH, TABLE_FORMAT
from .table_setup import BLANK, HOME, TableSetup
from .upgrade import from_own_table_1

VERSION = 2
_MOST_CARDS = 104  # A text with more than two decks' cards is no table with a slip in it.
_MOST_STORED_CARDS = 2 * _MOST_CARDS  # The setup can add up to a deck, and face-down cards.


@dataclass
class OwnGame:
    """While `setup` is there, cards are being entered. It may be a correction of `table`."""

    variant: str
    setup: TableSetup | None = None
    table: OwnTable | None = None
    id: str = field(default_factory=new_id)
    deal: Deal | None = None  # It was entered by this number.
    links: list[str] = field(default_factory=list)  # These have opened it, and lead back to it.
    # Each opening of the table counts its changes under a name of its own. So two copies show
    # whether one grew out of the other, which no clock can.
    edits: dict[str, int] = field(default_factory=dict)
    used: int = 0

    @classmethod
    def from_link(cls, link: Link) -> OwnGame:
        """Cards that do not add up, or that leave out those at home, wait in the setup."""
        if link.own_table:
            return cls(link.variant, TableSetup())
        layout = link.view or Layout.of(link.start())
        if link.position and not link.moves:
            layout = Layout.read(layout.columns_text())
        own = cls(link.variant, id=_id_from(str(link)), deal=link.dealt(), links=[str(link)])
        if layout.count > _MOST_CARDS:
            layout.check()
        if layout.complete and not layout.implied:
            own.table = OwnTable(link.variant, layout, link.moves)
        else:
            own.setup = TableSetup(layout, fresh=False, column=None)
        return own

    @classmethod
    def loads(cls, text: str) -> OwnGame:
        """Every move is replayed and checked."""
        if len(text) > MAX_LENGTH:
            raise ParseError(f"a save holds at most {MAX_LENGTH} characters", "bad-save")
        save = Fields.parse(text, "save")
        save.require_version(VERSION)
        variant = save.variant()
        try:
            return _read(save, variant)
        except AlaskaError as error:
            raise (error if error.code == "bad-save" else save.error(str(error))) from None

    @classmethod
    def upgraded(cls, text: str) -> OwnGame:
        """Read version 1. Its links named only face-up cards: those at the start, or those now."""
        stored = Fields.parse(text, "save")
        known_as = {"version": VERSION, "id": _id_from(to_json(stored.raw))}
        own = cls.loads(to_json(from_own_table_1(stored) | known_as))
        if table := own.table:
            views = {View.of(table.positions[0]), View.of(table.position)}
            own.links = sorted(str(Link(view.variant, view=view.layout)) for view in views)
        return own

    def dumps(self) -> str:
        setup, table = self.setup, self.table
        entering = setup and {
            "cards": _text(setup.layout),
            "fresh": setup.fresh,
            "column": None if setup.mending else setup.cursor.column,
        }
        return to_json(
            {
                "format": TABLE_FORMAT,
                "version": VERSION,
                "id": self.id,
                "game": self.variant,
                "deal": self.deal and str(self.deal),
                "setup": entering,
                "start": table and _text(table.first),
                "played": table and table.variant,  # A correction may be about to change the game.
                "moves": format_moves(table.line) if table else "",
                "cursor": len(table.moves) if table else 0,
                "links": self.links,
                "address": str(self.address),
                "edits": dict(sorted(self.edits.items())),
                "used": self.used,
            }
        )

    def copy(self) -> OwnGame:
        return OwnGame.loads(self.dumps())

    def new_editor(self) -> str:
        """A name to count changes under. It sorts after those of the earlier openings."""
        return f"{len(self.edits):04}{new_id()[:8]}"

    @property
    def link(self) -> Link:
        """It names the table as it stands, with every card that is known."""
        if table := self.table:
            return Link(table.variant, view=table.layout(table.position))
        return Link(self.variant, own_table=True)

    @property
    def address(self) -> Link:
        """The link for the address bar. It shows no more of a numbered deal than the table does."""
        if self.deal and self.table:
            return self.link._replace(view=View.of(self.table.position).layout)
        return self.link

    @property
    def blank(self) -> bool:
        return not self.table and bool(self.setup and self.setup.layout == BLANK)

    @property
    def dropped(self) -> int:
        """How many moves, played or undone, do not fit the cards of a complete setup."""
        if not (self.table and self.setup and self.setup.layout.complete):
            return 0
        return len(self.table.line) - len(self.set_up().line)

    def begin(self) -> None:
        """End the setup."""
        table = self.set_up()
        if self.deal and table.positions[0].columns != self.deal.position(self.variant).columns:
            self.deal = None
        self.table, self.setup = table, None

    def set_up(self) -> OwnTable:
        """The table that the setup would begin. A correction keeps the moves that still fit."""
        if not (self.setup and (layout := self.setup.layout).complete):
            raise AlaskaError("the table is not complete", "table-incomplete")
        if not (table := self.table):
            return OwnTable(self.variant, layout)
        if (self.variant, layout) == (table.variant, table.layout(table.position)):
            return table
        return table.corrected(self.variant, layout)


def merged(mine: OwnGame, theirs: OwnGame) -> tuple[OwnGame, OwnGame]:
    """What becomes of each of two copies. They are one table, unless that would lose something.

    Copies that name a card differently, or that went on with different moves, both stay. One of
    them then gets another id, and it is the same one wherever they meet.
    """
    a, b = mine.copy(), theirs.copy()
    ahead = [
        next((name for name, count in one.edits.items() if count > other.edits.get(name, 0)), "")
        for one, other in ((a, b), (b, a))
    ]
    later = (a if ahead[0] else b) if ahead.count("") == 1 else _joined(a, b)
    if later is None:
        mark, _, moved = max((ahead[0] or a.dumps(), 0, a), (ahead[1] or b.dumps(), 1, b))
        moved.id = _id_from(moved.id + mark)
        return a, b
    edits = {name: max(n, a.edits.get(name, 0)) for name, n in (a.edits | b.edits).items()}
    both = replace(later, links=sorted({*a.links, *b.links}), edits=edits, used=max(a.used, b.used))
    return both, both


def _joined(a: OwnGame, b: OwnGame) -> OwnGame | None:
    """Share the answers of two copies that were changed apart, and give one that holds both."""
    if a.table and b.table:
        if not (a.table.learn_from(b.table) and b.table.learn_from(a.table)):
            return None
    elif a.table or b.table:
        return None
    lines = [own.table.line if own.table else [] for own in (a, b)]
    setups = [(own.variant, own.setup and own.setup.layout) for own in (a, b)]
    shorter, longer = sorted(lines, key=len)
    if setups[0] != setups[1] or longer[: len(shorter)] != shorter:
        return None
    return max(
        a, b, key=lambda own: (len(own.table.line) if own.table else 0, own.used, own.dumps())
    )


def _id_from(text: str) -> str:
    """The same text gives the same id in every tab and on every device."""
    return f"{int.from_bytes(text.encode(errors='replace')) % (2**96 - 17):024x}"


def _text(layout: Layout) -> str:
    """Brackets and `home` are always written, so that even a half-entered table reads back."""
    columns = re.sub("[2-9atjqk][cdhs]", lambda card: f"<{card[0]}>", layout.columns_text())
    return " ".join([columns.upper(), "home", *layout.tops])


def _read(save: Fields, variant: str) -> OwnGame:
    edits = Fields(save.get("edits", dict, {}), save.kind)
    own = OwnGame(
        variant,
        id=save.get("id", str),
        deal=Deal.parse(save.get("deal", str)) if save.has("deal") else None,
        links=save.texts("links"),
        edits={name: edits.count(name) for name in edits.raw},
        used=save.capped("used", MAX_TIME // 2, 0),
    )
    if not 0 < len(own.id) <= MAX_ID_LENGTH:
        raise save.error("its id is empty or too long")
    if save.has("setup"):
        setup = save.child("setup")
        layout = Layout.read(setup.get("cards", str))
        column = setup.count("column", HOME) if setup.has("column") else None
        if layout.count > _MOST_STORED_CARDS:
            layout.check()
        fresh = setup.get("fresh", bool) and layout.hidden == BLANK.hidden
        own.setup = TableSetup(layout, fresh=fresh, column=column)
    if save.has("start") or not own.setup:
        start, line = Layout.read(save.get("start", str)), parse_moves(save.get("moves", str))
        own.table = OwnTable(rules_of(save.get("played", str, variant)).name, start, line)
        for _ in line[save.count("cursor", len(line), len(line)) :]:
            own.table.undo()
    return own
