"""A game in progress, with unlimited undo and redo."""

import re
import time

from ..deal import Deal
from ..moves import Move
from ..position import Position
from ..rules import VARIANTS, rules_of
from . import saves
from .history import History
from .links import Link, is_link, no_deal
from .notes import Notes, Win

# As the page shows a game: "Russian #16".
_TITLE = re.compile(rf"\s*({'|'.join(VARIANTS)})\b", re.IGNORECASE | re.ASCII)


class Game:
    """`history` and `notes` serve the rest of the package, and are not public."""

    def __init__(self, position: Position) -> None:
        self.history = History(position)
        self.notes = Notes()

    @classmethod
    def deal(cls, variant: str, number: int | str) -> "Game":
        """Start from a deal number, as an int or as people type it, which may name another game."""
        rules_of(variant)
        if isinstance(number, str) and is_link(number):
            variant, deal, _ = Link.parse(number)
            if deal is None:
                raise no_deal()
        elif isinstance(number, str) and (title := _TITLE.match(number)):
            variant, deal = title[1], Deal.parse(number[title.end() :])
        else:
            deal = Deal.parse(number)
        game = cls(deal.position(variant))
        game.notes.deal = deal
        return game

    @classmethod
    def loads(cls, text: str) -> "Game":
        """Read what `dumps` wrote. Every move is replayed and checked."""
        history, notes = saves.read(text)
        game = cls(history.position)
        game.history, game.notes = history, notes
        return game

    def dumps(self) -> str:
        return saves.write(self.history, self.notes)

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that lead from the start to the position."""
        return self.history.played

    @property
    def won(self) -> bool:
        return self.position.won

    def play(self, move: Move | str) -> None:
        self._play(Move.parse(move) if isinstance(move, str) else move)

    def undo(self) -> bool:
        """Take back a move. False when there is none."""
        moved = self.history.step(-1)
        if moved:
            self.notes.help.add("undo")
        return moved

    def redo(self) -> bool:
        """Play again what was undone. False when there is nothing."""
        return self.history.step(1)

    def restart(self) -> None:
        """Go back to the start. Redo leads forward again."""
        self._go_to(0, "restart")

    def _play(self, move: Move, *, automatic: bool = False) -> None:
        self.history.play(move, automatic=automatic)
        notes = self.notes
        if self.won and notes.win is None:
            notes.win = Win(self.history.cursor, notes.ms, bool(notes.help), now())

    def _go_to(self, index: int, kind_of_help: str) -> None:
        if index < self.history.cursor:
            self.notes.help.add(kind_of_help)
        self.history.cursor = index


def now() -> int:
    return int(time.time() * 1000)
