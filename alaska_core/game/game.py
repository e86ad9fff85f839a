"""A game in progress, with unlimited undo and redo."""

import re

from ..deal import Deal
from ..moves import Move
from ..position import Position
from ..rules import VARIANTS, rules_of
from . import saves
from .links import Link, is_link, no_deal
from .notes import MAX_MS, Moment, Notes, Win
from .tree import PLAYED, Node, Tree

# As the page shows a game: "Russian #16".
_TITLE = re.compile(rf"\s*({'|'.join(VARIANTS)})\b", re.IGNORECASE | re.ASCII)


class Game:
    """docs/python-api.md lists the public members. The others serve the rest of the package."""

    def __init__(self, position: Position) -> None:
        self.tree = Tree(position)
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
        tree, notes = saves.read(text)
        game = cls(tree.root.position)
        game.tree, game.notes = tree, notes
        return game

    def dumps(self) -> str:
        return saves.write(self.tree, self.notes)

    def __reduce__(self) -> tuple[object, ...]:
        """A copy or a pickle goes through a save, so it shares no tree and needs no recursion."""
        own = {name: value for name, value in vars(self).items() if name not in ("tree", "notes")}
        return type(self).loads, (self.dumps(),), own

    @property
    def position(self) -> Position:
        return self.tree.cursor.position

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that lead from the start to the position."""
        return self.tree.cursor.moves()

    @property
    def won(self) -> bool:
        return self.position.won

    def play(self, move: Move | str) -> None:
        self.make(Move.parse(move) if isinstance(move, str) else move)

    def undo(self) -> bool:
        """Take back a move. False when there is none."""
        return self._step(-1)

    def redo(self) -> bool:
        """Play again what was undone. False when there is nothing."""
        return self._step(1)

    def restart(self) -> None:
        """Go back to the start. Redo leads forward again."""
        self.go_to(self.tree.root, "restart")

    def make(self, move: Move, kind: str = PLAYED, when: Moment | None = None) -> None:
        tree, notes = self.tree, self.notes
        tree.play(move, kind)
        if self.won and notes.win is None:
            notes.win = Win(tree.cursor.depth, notes.ms, bool(notes.help), *(when or Moment.now()))
            tree.win = tree.cursor

    def go_to(self, node: Node, kind_of_help: str = "undo") -> None:
        """Anything but going forward along the line takes a move back, which is help."""
        if node.depth < self.tree.cursor.depth or not self.tree.on_line(node):
            self.note_help(kind_of_help)
        self.tree.go_to(node)

    def note_help(self, kind: str) -> None:
        if self.notes.win is None:
            self.notes.help.add(kind)

    def note_time(self, ms: int) -> None:
        self.notes.ms = min(max(self.notes.ms, ms), MAX_MS)

    def _step(self, direction: int) -> bool:
        if node := self.tree.next_stop(direction):
            self.go_to(node)
        return node is not None
