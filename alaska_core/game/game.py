"""A game in progress, with unlimited undo and redo."""

from operator import gt

from ..deal import Deal
from ..errors import check_type
from ..moves import Move
from ..position import Position
from ..rules import rules_of
from ..view import View
from . import saves
from .links import Link, read
from .notes import MAX_MS, MAX_TIME, Moment, Notes, Win
from .tree import PLAYED, Node, Tree


class Game:
    """docs/python-api.md lists the public members. The others serve the rest of the package."""

    def __init__(self, position: Position) -> None:
        if not isinstance(position, Position):
            kind = type(position).__name__
            raise TypeError(f"Game takes a Position, not {kind}; for a number, use Game.deal")
        self.tree = Tree(position)
        self.notes = Notes()

    @classmethod
    def deal(cls, variant: str, number: int | str) -> "Game":
        """Start from a deal number, as an int or as people type it, which may name another game."""
        if isinstance(number, str):
            return cls.from_link(read(number, variant)._replace(moves=()))
        return cls.from_link(Link(rules_of(variant).name, Deal.parse(number)))

    @classmethod
    def from_link(cls, link: Link) -> "Game":
        """The game that a link names, after its moves. One from a position is practice."""
        game = cls(link.start())
        deal = link.dealt()
        game.notes = Notes(
            deal=deal,
            face_up=link.face_up,
            daily=link.daily,
            practice=deal is None,
            challenge=link.challenge,
        )
        for move in link.moves:
            game.make(move)
        return game

    @classmethod
    def loads(cls, text: str) -> "Game":
        """Read what `dumps` wrote. Every move is replayed and checked."""
        check_type(text, str, "Game.loads takes text")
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

    def __repr__(self) -> str:
        count = self.tree.cursor.depth
        moves = f"{count} move{'' if count == 1 else 's'}{', won' if self.won else ''}"
        return f"<Game: {self._title()}, {moves}: {View.of(self.position)}>"

    def _repr_svg_(self) -> str:
        return View.of(self.position).drawn(self._title())

    def _title(self) -> str:
        name = self.position.variant.title()
        return f"{name} #{self.notes.deal}" if self.notes.deal else name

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

    def make(
        self, move: Move, kind: str = PLAYED, when: Moment | None = None, *, seen: bool = False
    ) -> None:
        """`seen` says whether the deal's face-down cards were lately shown outside this game."""
        tree, notes = self.tree, self.notes
        tree.play(move, kind)
        if self.won and notes.win is None:
            notes.help = notes.help | {"seen"} if seen else notes.help - {"seen"}
            at, day, _ = when or Moment.now()
            notes.win = Win(tree.cursor.depth, notes.ms, bool(notes.help), at, day)
            tree.win = tree.cursor

    @property
    def kind(self) -> tuple[str, bool]:
        """The variant, and whether it was dealt face up. Each kind has statistics of its own."""
        return self.position.variant, self.notes.face_up

    @property
    def showed_hidden_cards(self) -> bool:
        """Whether the player has met any card that the deal lays face down."""
        start = self.tree.root.position.hidden
        return self.notes.face_up or any(node.position.hidden != start for node in self.tree.nodes)

    def go_to(self, node: Node, kind_of_help: str = "undo") -> None:
        """To take back a card that was turned is help. Mending any other slip costs nothing."""
        if any(map(gt, node.position.hidden, self.position.hidden)):
            self.note_help(kind_of_help)
        self.tree.go_to(node)

    def note_help(self, kind: str) -> None:
        if self.notes.win is None:
            self.notes.help.add(kind)

    def note_play(self, when: Moment) -> None:
        """Date a move, an Undo or a Restart. A clock that was set back cannot make it earlier."""
        self.notes.begun = self.notes.begun or when.day
        self.notes.moved = min(max(when.at, self.notes.moved + 1), MAX_TIME)

    def note_time(self, ms: int) -> None:
        self.notes.ms = min(max(self.notes.ms, ms), MAX_MS)

    def _step(self, direction: int) -> bool:
        if node := self.tree.next_stop(direction):
            self.go_to(node)
        return node is not None
