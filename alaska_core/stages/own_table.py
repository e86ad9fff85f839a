"""The stage of the player's own table: a game with a real deck, or in another app."""

from collections.abc import Mapping
from dataclasses import replace

from ..cards import NAMES, Card
from ..coach import Coach, Prover
from ..coach.coach import Hint
from ..errors import AlaskaError
from ..fair.fatal import is_lost
from ..fields import Json
from ..game import Game
from ..game.links import Link
from ..game.notes import Moment
from ..game.own_game import OwnGame, merged
from ..game.own_table import OwnTable
from ..game.table_setup import TableSetup
from ..layout import Layout
from ..moves import Move
from ..position import Position
from ..records.store import PlayerStore
from ..records.stored_games import StoredGame
from ..rules import COLUMNS
from ..solver import Verdict
from ..view import View
from ..visible import is_stuck
from ..work import Work
from .snapshots import describe, describe_piles
from .stage import Stage
from .taps import choices


class OwnTableStage(Stage):
    def __init__(self, own: OwnGame, prover: Prover, store: PlayerStore) -> None:
        self.own = own
        self._store = store
        self._editor = own.new_editor()
        self._just_used = bool(own.used or not own.blank)
        super().__init__()
        self.coach = Coach(Game(self.position), prover)
        self._follow()

    @property
    def position(self) -> Position:
        """Its face-down cards are a guess until all are known. In a setup it has no cards."""
        if self.own.setup:
            return Position(self.own.variant, (b"",) * COLUMNS, (0,) * COLUMNS)
        return self.in_play.position

    @property
    def in_play(self) -> OwnTable:
        if self.own.setup or not self.own.table:
            raise AlaskaError("the table is being set up", "stale")
        return self.own.table

    @property
    def known(self) -> bool:
        return not (self.own.setup or self.in_play.left)

    def changed(self) -> None:
        """The player has changed the table."""
        self.own.edits[self._editor] = self.own.edits.get(self._editor, 0) + 1
        self._just_used = True
        self._follow()

    def keep(self) -> None:
        """A blank table that was only looked at has no time of use, and is not stored."""
        if self._just_used:
            self.own.used = self._store.later_than(max(self.now.at, self.own.used + 1))
            self._just_used = False
        if self.own.used:
            self._store.keep_own(StoredGame.of_own(self.own))

    def catch_up(self, stored: Mapping[str, StoredGame]) -> bool:
        if not (entry := stored.get(self.own.id)):
            return False
        before, (own, _) = self.snapshot(), merged(self.own, entry.open_own())
        if replace(own, setup=self.own.setup).dumps() == own.dumps():
            own.setup = self.own.setup  # A save does not hold the card that the player points at.
        self.own = own
        self._follow()
        return self.snapshot() != before

    def enter(self, cards: list[Card]) -> None:
        """The next cards of the setup, or the one that has turned up. A refusal changes nothing."""
        if self.own.setup:
            setup = self.own.setup.copy()
            for card in cards:
                if len(cards) > 1 and setup.fresh and setup.layout.complete:
                    raise _too_many()
                setup.enter(card)
            self.take(setup)
        elif len(cards) > 1:
            raise _too_many()
        elif slot := self.in_play.asking:
            self.in_play.name(slot, cards[0])

    def take(self, setup: TableSetup) -> None:
        """A fresh deal begins by itself with its last card."""
        self.own.setup = setup
        if setup.fresh and setup.layout.complete:
            self.own.begin()

    def correct(self) -> None:
        table = self.in_play
        if table.asking:
            table.undo()
        self.own.setup = TableSetup(table.layout(table.position), fresh=False)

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
        return self.own.link

    def look_ahead(self) -> Work[None]:
        if not self.own.setup and (yield from self.finding_stuck()):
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

    def snapshot(self) -> Json:
        setup, layout = self.own.setup, self._layout()
        place = setup.cursor if setup else self.in_play.asking
        moves = 0 if setup else len(self.in_play.moves)
        return {
            **describe(self.game, self.position),
            # The player has not named the face-down cards of a numbered deal, so they stay hidden.
            **_describe_layout(self.own.variant, layout, under=bool(setup or not self.own.deal)),
            **({} if place else choices(self.position)),
            "id": "own-table",
            "stage": "own",
            "address": str(self.own.address),
            "state": "playing",
            "moves": moves,
            "length": moves + (0 if place else len(self.in_play.undone)),
            "own": {
                "serial": self.serial,
                "standing": self._standing(),
                "place": place and place._asdict(),
                "left": _names(layout.left),
                "known": self.known,
                "setup": setup and self._describe_setup(setup),
            },
        }

    def _layout(self) -> Layout:
        """What is shown. A card that has turned up lies face down until it is named."""
        if self.own.setup:
            return self.own.setup.layout
        table = self.in_play
        return replace(table.layout(table.positions[-1]), hidden=table.view.hidden)

    def _describe_setup(self, setup: TableSetup) -> Json:
        layout = setup.layout
        return {
            "fresh": setup.fresh,
            "inserting": setup.inserting,
            "choosing": setup.choosing,
            "lacking": setup.lacking,
            "count": layout.count,
            "missing": _names(layout.missing),
            "twice": _names(layout.twice),
            "bare": layout.bare_column,
            "complete": layout.complete,
            "dropped": self.own.dropped,
        }

    def _standing(self) -> str:
        if self.own.setup or self.in_play.asking:
            return "setup" if self.own.setup else "asking"
        if self.position.won:
            return "won"
        return "stuck" if self.stuck else "playing"

    def _follow(self) -> None:
        """The coach needs the moves so far as a game, so that its hints do not go round.

        The game also names a numbered deal, which is seen once one of its face-down cards shows.
        """
        table = None if self.own.setup else self.own.table
        self.game = self.coach.game = Game(table.positions[0] if table else self.position)
        self.game.notes.id, self.game.notes.deal = self.own.id, self.own.deal
        for move in table.moves if table else ():
            self.game.play(move)


def _describe_layout(variant: str, layout: Layout, *, under: bool) -> Json:
    piles = describe_piles(View.of_layout(variant, layout))
    for pile, column in zip(piles["columns"], layout.columns, strict=True):
        backs = column[: pile["hidden"]]
        pile["under"] = [NAMES[card] if under and card is not None else None for card in backs]
    return piles


def _names(cards: list[Card]) -> list[str]:
    return [NAMES[card] for card in cards]


def _too_many() -> AlaskaError:
    return AlaskaError("there is no room for so many cards", "table-too-many")
