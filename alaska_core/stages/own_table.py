"""The stage of the player's own table: a game with a real deck, or in another app."""

from itertools import count

from ..cards import DECK, NAMES, Card
from ..coach import Coach, Prover
from ..coach.coach import Hint
from ..errors import AlaskaError
from ..fair.fatal import is_lost
from ..fields import Fields, Json
from ..game import Game
from ..game.links import Link
from ..game.notes import Moment
from ..game.own_table import OwnTable
from ..game.table_setup import TableSetup
from ..moves import Move, format_moves, parse_moves
from ..position import Position
from ..rules import COLUMNS
from ..solver import Verdict
from ..view import View
from ..visible import is_stuck
from ..work import Work
from .snapshots import describe, describe_piles
from .stage import Stage
from .taps import choices

VERSION = 1
_serials = count(1)  # lets the page tell one table from the next


class OwnTableStage(Stage):
    """While `setup` is there, cards are being entered. It may be a correction of `table`."""

    def __init__(self, link: Link, prover: Prover) -> None:
        self.table = link.view and OwnTable(link.view)
        self.setup = None if link.view else TableSetup.fresh_deal(link.variant)
        self.touched = False  # until then, it does not take the place of the table that is stored
        self._serial = next(_serials)
        self._stuck: set[View] = set()
        self.coach = Coach(Game(self.position), prover)
        self._follow()

    @property
    def position(self) -> Position:
        """Its face-down cards are a guess until all are known. In a setup it has no cards."""
        if self.setup:
            return Position(self.setup.variant, (b"",) * COLUMNS, (0,) * COLUMNS)
        return self.in_play.positions[-2 if self.in_play.asking else -1]

    @property
    def in_play(self) -> OwnTable:
        if self.setup or not self.table:
            raise AlaskaError("the table is being set up", "stale")
        return self.table

    @property
    def known(self) -> bool:
        return not (self.setup or self.in_play.left)

    def changed(self) -> None:
        self.touched = True
        self._follow()

    def enter(self, card: Card) -> None:
        """The next card of the setup, or the one that has turned up."""
        if self.setup:
            self.setup.enter(card)
            if self.setup.fresh and self.setup.complete:
                self.begin()
        elif slot := self.in_play.asking:
            self.in_play.name(slot, card)

    def begin(self) -> None:
        if self.setup:
            self.table, self.setup = self.setup.table(self.table), None

    def correct(self) -> None:
        if self.in_play.asking:
            self.in_play.undo()
        self.setup = TableSetup.of(self.in_play, self.position)

    def play(self, move: Move, when: Moment, *, alone: bool) -> list[Move]:
        self.in_play.play(move)
        self.changed()
        return [move]

    def step(self, direction: int) -> list[Move]:
        table = self.in_play
        last = table.moves[-1:]
        if not (table.redo() if direction > 0 else table.undo()):
            return []
        self.changed()
        return table.moves[-1:] if direction > 0 else last

    def restart(self) -> None:
        while self.in_play.undo():
            pass
        self.changed()

    def link(self, *, with_moves: bool) -> Link:
        if self.setup:
            return Link(self.setup.variant, own_table=True)
        return Link(self.position.variant, view=View.of(self.position))

    def look_ahead(self) -> Work[None]:
        view = View.of(self.position)
        if not self.setup and view not in self._stuck and (yield from is_stuck(self.position)):
            self._stuck.add(view)
            yield True

    def hinting(self) -> Work[Hint]:
        """It peeks only once the player has named every card."""
        self.in_play.check_answered()
        return (yield from self.coach.hinting(peek=self.known))

    def judging(self) -> Work[Verdict]:
        """While a card is not known, only a loss that holds however they lie is told."""
        self.in_play.check_answered()
        if self.known:
            return (yield from self.coach.judging())
        lost = (yield from is_stuck(self.position)) or (yield from is_lost(self.in_play.view))
        return Verdict.LOST if lost else Verdict.UNKNOWN

    def write(self) -> Json:
        table = self.table
        return {
            "version": VERSION,
            "setup": self.setup and self.setup.write(),
            "start": table and TableSetup.of(table, table.positions[0]).write(),
            "moves": format_moves(table.moves) if table else "",
        }

    def resume(self, stored: Fields) -> bool:
        """Go on with a stored table, unless the link that opened this one named another."""
        stored.require_version(VERSION)
        setup = TableSetup.read(stored.child("setup")) if stored.has("setup") else None
        table = None
        if stored.has("start") or not setup:
            table = TableSetup.read(stored.child("start")).table()
            for move in parse_moves(stored.get("moves", str)):
                table.play(move)
        opened, linked = (self.setup, self.table), self.link(with_moves=False)
        self.setup, self.table = setup, table
        has_cards = bool(table or (setup and setup.slots()))
        resumed = self.link(with_moves=False) == linked or (linked.own_table and has_cards)
        if not resumed:
            self.setup, self.table = opened
        self._follow()
        return resumed

    def snapshot(self) -> Json:
        asking = None if self.setup else self.in_play.asking
        setup = self.setup or TableSetup.of(self.in_play, self.in_play.positions[-1])
        if asking:
            setup.hidden[asking.column] += 1
        place, named = self.setup.cursor if self.setup else asking, setup.slots()
        moves = 0 if self.setup else len(self.in_play.moves)
        piles = describe_piles(setup.view)
        for pile, column in zip(piles["columns"], setup.columns, strict=True):
            pile["under"] = [None if c is None else NAMES[c] for c in column[: pile["hidden"]]]
        return {
            **describe(self.game, self.position),
            **piles,
            **({} if place else choices(self.position)),
            "id": "own-table",
            "stage": "own",
            "address": str(self.link(with_moves=False)),
            "state": "playing",
            "moves": moves,
            "length": moves + (0 if place else len(self.in_play.undone)),
            "own": {
                "serial": self._serial,
                "standing": self._standing(),
                "place": place and place._asdict(),
                "left": [NAMES[c] for c in DECK if c not in named and not setup.view.is_home(c)],
                "known": self.known,
                "setup": self.setup and _describe_setup(self.setup),
                "stored": self.write() if self.touched else None,
            },
        }

    def _standing(self) -> str:
        if self.setup or self.in_play.asking:
            return "setup" if self.setup else "asking"
        if self.position.won:
            return "won"
        return "stuck" if View.of(self.position) in self._stuck else "playing"

    def _follow(self) -> None:
        """The coach needs the moves so far as a game, so that its hints do not go round."""
        table = None if self.setup else self.table
        self.game = self.coach.game = Game(table.positions[0] if table else self.position)
        for move in table.moves if table else ():
            self.game.play(move)


def _describe_setup(setup: TableSetup) -> Json:
    bare = setup.bare_column
    return {
        "fresh": setup.fresh,
        "count": setup.count,
        "bare": None if bare is None else bare + 1,
        "complete": setup.complete,
    }
