"""Puzzles: turn a card in as few moves as it can be done.

An id is a deal number and the moves that lead from the deal to the puzzle, so a shared link
keeps its meaning whatever becomes of the list.
"""

import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from ..data import sections
from ..deal import deal
from ..errors import ParseError, excerpt
from ..lookahead import shortest
from ..moves import Move
from ..position import Position
from ..rules import rules_of
from ..work import run

LENGTHS = range(2, 11)
PROOF_NODES = 2500  # every puzzle is proven within this many, so it opens at once

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_ID = re.compile(r"([1-9]\d{0,8})-([0-9a-z]{0,120})[0-9a-z]{3}", re.ASCII)
_MOST_MOVES = 300


@dataclass(frozen=True)
class Puzzle:
    variant: str
    id: str

    @classmethod
    def parse(cls, variant: str, text: str) -> "Puzzle":
        """Read the id in a link, and prove that it names a puzzle."""
        puzzle, shown = cls(rules_of(variant).name, text.strip().lower()), excerpt(text)
        if not _ID.fullmatch(puzzle.id):
            raise ParseError(f"{shown!r} is not a puzzle's id", "unknown-puzzle", text=shown)
        if puzzle != _with_check(puzzle.variant, puzzle.id[:-3]) or not puzzle.solution:
            message = f"puzzle {shown!r} is cut short, mistyped or from another game"
            raise ParseError(message, "damaged-puzzle", text=shown)
        return puzzle

    @classmethod
    def reached_by(cls, variant: str, number: int, moves: Iterable[Move]) -> "Puzzle":
        """Each move is one digit of a number, whose base there is the count of legal moves."""
        position, path, unit = deal(variant, number), 0, 1
        for move in moves:
            path += unit * (position.legal_moves.index(move) + 1)
            unit *= len(position.legal_moves)
            position = position.after(move)
        return _with_check(variant, f"{number}-{_base_36(path)}")

    @cached_property
    def position(self) -> Position:
        number, digits = self.id[:-3].split("-")
        position, path = deal(self.variant, number), int(digits or "0", 36)
        for _ in range(_MOST_MOVES):
            if not path or not position.legal_moves:
                break
            path, index = divmod(path - 1, len(position.legal_moves))
            position = position.after(position.legal_moves[index])
        return position

    @cached_property
    def solution(self) -> tuple[Move, ...]:
        """A shortest run of moves that turns a card."""
        return run(shortest(self.position, PROOF_NODES)).moves


def puzzles(game: str) -> Sequence[Puzzle]:
    """The puzzles of a game, the shortest first. Each is worked out when it is first looked at."""
    return tuple(puzzle for group in by_length(rules_of(game).name).values() for puzzle in group)


@cache
def by_length(variant: str) -> dict[int, tuple[Puzzle, ...]]:
    return {
        int(name.split()[1]): tuple(Puzzle(variant, id) for id in ids.split())
        for name, ids in sections("puzzles").items()
        if name.split()[0] == variant
    }


def _with_check(variant: str, text: str) -> Puzzle:
    check = zlib.crc32(f"{variant} {text}".encode()) % 36**3
    return Puzzle(variant, text + _base_36(check).zfill(3))


def _base_36(number: int) -> str:
    text = ""
    while number:
        number, digit = divmod(number, 36)
        text = _DIGITS[digit] + text
    return text
