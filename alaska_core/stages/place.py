"""Where the player is in a replay or a review. It is one value, which Back and a reload restore."""

from collections.abc import Iterable
from typing import NamedTuple

from ..fields import Fields, Json
from ..game.tree import Node, moves_of
from ..moves import Move, format_moves, parse_moves

WHY, WIN, SHORT = "why", "win", "short"


class Aside(NamedTuple):
    """What the coach shows beside the player's line. None of its moves is stored or shared."""

    kind: str  # why a move loses, a win, or the short form of a stretch
    fork: int  # how many moves of the player's line come before the coach's
    moves: tuple[Move, ...]  # for WHY, only the move that loses
    at: int  # for WHY the step, and otherwise how many moves lead to the table that is shown


class Place(NamedTuple):
    line: list[Node]  # the game's own line, or a variation
    at: int  # how many of its moves have been played
    aside: Aside | None = None

    @property
    def why(self) -> Aside | None:
        """The aside, if it is Show me why."""
        return self.aside if self.aside and self.aside.kind == WHY else None

    def write(self, played: list[Node]) -> Json:
        """A variation is written from where it leaves the line that was `played`."""
        branch, aside = shared_moves(self.line, played), self.aside
        return {
            "branch": branch,
            "moves": format_moves(moves_of(self.line[branch + 1 :])),
            "at": self.at,
            "aside": aside and aside._asdict() | {"moves": format_moves(aside.moves)},
        }

    @classmethod
    def read(cls, fields: Fields, played: list[Node]) -> "Place":
        """Read what `write` gave. It is refused if the game no longer has that place."""
        moves = parse_moves(fields.get("moves", str))
        branch = played[fields.count("branch", len(played) - 1)]
        line = line_from(branch, moves) if moves else played
        place = cls(line, fields.count("at", len(line) - 1))
        if not fields.has("aside"):
            return place
        saved = fields.child("aside")
        kind, fork = saved.get("kind", str), saved.count("fork", len(line) - 1)
        moves = parse_moves(saved.get("moves", str))
        if kind not in (WHY, WIN, SHORT) or not moves:
            raise saved.error("the coach shows no such thing")
        line_from(line[fork], moves)  # This refuses a move that is not legal.
        return place._replace(aside=Aside(kind, fork, tuple(moves), saved.count("at")))


def line_from(node: Node, moves: Iterable[Move]) -> list[Node]:
    """From the start, through a node, and on by some moves that need not be in the tree."""
    for move in moves:
        node = node.after(move)
    return node.path()


def shared_moves(line: list[Node], other: list[Node]) -> int:
    if line is other:
        return len(line) - 1
    return sum(a is b for a, b in zip(line, other, strict=False)) - 1
