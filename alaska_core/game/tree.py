"""Every move of a game as one tree. Redo, the mark, the win and variations are places in it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ..errors import IllegalMoveError
from ..moves import Move
from ..position import Position

MAX_MOVES = 20_000  # in one line
MAX_NODES = 70_000  # room for the three lines that are never dropped, and more

# How a move came about. Each is also its prefix in a save.
PLAYED = ""
AUTOMATIC = "+"  # went home by itself, and is undone and redone with the move before it
ANALYSIS = "?"  # tried in a review, so no part of the game


def check_room_for_move(played: int) -> None:
    if played >= MAX_MOVES:
        message = f"a game holds at most {MAX_MOVES} moves"
        raise IllegalMoveError(message, "too-many-moves", most=MAX_MOVES)


class Node:
    """A position, and the move that led to it. One that no tree holds is a line merely shown."""

    __slots__ = ("children", "depth", "kind", "move", "number", "parent", "position", "text")

    def __init__(self, position: Position, parent: Node | None = None, move: Move | None = None):
        self.position, self.parent, self.move = position, parent, move
        self.text = str(move)  # kept, so that saving a long game is one join
        self.depth: int = parent.depth + 1 if parent else 0
        self.kind = ANALYSIS if parent else PLAYED
        self.children: list[Node] = []
        self.number = -1  # its place in `Tree.nodes`

    @property
    def played(self) -> bool:
        return self.kind != ANALYSIS

    def after(self, move: Move) -> Node:
        """The child for a move, or else a new node that is in no tree yet."""
        position = self.position.after(move)
        check_room_for_move(self.depth)
        known = (child for child in self.children if child.move == move)
        return next(known, None) or Node(position, self, move)

    def path(self) -> list[Node]:
        """The nodes from the start to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def moves(self) -> tuple[Move, ...]:
        return moves_of(self.path())


class Takeback(NamedTuple):
    start: int  # how many moves of the game come before it
    moves: tuple[Move, ...]


class Tree:
    def __init__(self, start: Position) -> None:
        self.root = Node(start)
        self.root.number = 0
        self.nodes = [self.root]  # oldest first, so each comes after its parent
        self.line = [self.root]  # through the cursor, and on as far as Redo leads
        self.cursor = self.root
        self.mark: Node | None = None
        self.win: Node | None = None  # the end of the line that won first

    @property
    def touched(self) -> bool:
        """Whether a move was ever played."""
        return any(child.played for child in self.root.children)

    def add(self, parent: Node, move: Move, kind: str) -> Node:
        """The node for a move, new or not. Trying a played move in a review leaves it played."""
        node = parent.after(move)
        if node.number < 0:
            node.number = len(self.nodes)
            self.nodes.append(node)
            parent.children.append(node)
        if kind != ANALYSIS:
            node.kind = kind
        return node

    def add_line(self, node: Node, moves: Iterable[Move], kind: str) -> Node:
        for move in moves:
            node = self.add(node, move, kind)
        return node

    def play(self, move: Move, kind: str = PLAYED) -> None:
        self.cursor = self.add(self.cursor, move, kind)
        self.line[self.cursor.depth :] = [self.cursor]
        self.trim()

    def on_line(self, node: Node) -> bool:
        return self.line[node.depth : node.depth + 1] == [node]

    def go_to(self, node: Node) -> None:
        """Redo is kept if the node lies on the way that it leads."""
        if not self.on_line(node):
            self.line = node.path()
        self.cursor = node

    def is_stop(self, depth: int) -> bool:
        """Whether Undo and Redo stop at this point of the line."""
        return depth in (0, len(self.line) - 1) or self.line[depth + 1].kind != AUTOMATIC

    def next_stop(self, direction: int) -> Node | None:
        """Where Undo (-1) or Redo (1) leads, if anywhere."""
        depth = self.cursor.depth + direction
        if not 0 <= depth < len(self.line):
            return None
        while not self.is_stop(depth):
            depth += direction
        return self.line[depth]

    def takebacks(self, end: Node) -> list[Takeback]:
        """The lines that were played and left, oldest first, were the game to stop at `end`."""
        kept = set(end.path())
        found = []
        for node in self.nodes:
            if node.played and node not in kept and not any(c.played for c in node.children):
                branch = []
                while node.parent and node not in kept:
                    branch.append(node)
                    node = node.parent
                found.append(Takeback(node.depth, moves_of(reversed(branch))))
        return found

    def graft(self, other: Tree) -> dict[Node, Node]:
        """Add the lines of a tree with the same start, and say where each of its nodes is here."""
        places = {other.root: self.root}
        for node in other.nodes:
            if node.parent and node.move:
                places[node] = self.add(places[node.parent], node.move, node.kind)
        return places

    def trim(self) -> None:
        """A tree that has outgrown a save keeps only the lines to its places."""
        if len(self.nodes) <= MAX_NODES:
            return
        ends = (self.line[-1], self.mark, self.win)
        kept = {node for end in ends if end for node in end.path()}
        for node in self.nodes:
            node.number = -1
        self.nodes = [node for node in self.nodes if node in kept]
        for number, node in enumerate(self.nodes):
            node.number = number
            node.children = [child for child in node.children if child in kept]


def moves_of(nodes: Iterable[Node]) -> tuple[Move, ...]:
    return tuple(node.move for node in nodes if node.move)
