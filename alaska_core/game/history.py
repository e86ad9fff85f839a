"""The moves of a game as a list and a cursor, with the lines that were taken back."""

from collections.abc import Iterable
from typing import NamedTuple

from ..errors import IllegalMoveError
from ..moves import Move
from ..position import Position

MAX_MOVES = 20_000
# Review wants the lines that were taken back; these bounds keep a save small.
MAX_TAKEBACKS = 40
MAX_TAKEBACK_MOVES = 200


class Takeback(NamedTuple):
    start: int  # how many moves of the game come before it
    moves: tuple[Move, ...]


class History:
    """`positions[i]` is the position after `i` moves. Moves past the cursor can be redone."""

    def __init__(self, start: Position, moves: Iterable[Move] = ()) -> None:
        self.positions = [start]
        self.moves: list[Move] = []
        self.words: list[str] = []  # the moves as text, so that saving a long game is one join
        self.cursor = 0
        self.mark: int | None = None
        self.takebacks: list[Takeback] = []
        for move in moves:
            self.play(move)

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def played(self) -> tuple[Move, ...]:
        return tuple(self.moves[: self.cursor])

    def play(self, move: Move, *, automatic: bool = False) -> None:
        """Make a move. An automatic one is undone and redone with the move before it."""
        position = self.position.after(move)
        if self.cursor >= MAX_MOVES:
            message = f"a game holds at most {MAX_MOVES} moves"
            raise IllegalMoveError(message, "too-many-moves", most=MAX_MOVES)
        if self.cursor < len(self.moves):
            self._drop_redo()
        self.moves.append(move)
        self.words.append(f"+{move}" if automatic else str(move))
        self.positions.append(position)
        self.cursor += 1

    def is_stop(self, index: int) -> bool:
        """Whether Undo and Redo stop at this position."""
        return index in (0, len(self.moves)) or not self.words[index].startswith("+")

    def step(self, direction: int) -> bool:
        """Go back (-1) or forward (1) to the next stop, if there is one."""
        index = self.cursor + direction
        if not 0 <= index <= len(self.moves):
            return False
        while not self.is_stop(index):
            index += direction
        self.cursor = index
        return True

    def takebacks_at(self, index: int) -> list[Takeback]:
        """The lines taken back, were the game to end after `index` moves."""
        if index == len(self.moves):
            return self.takebacks
        tail = tuple(self.moves[index : index + MAX_TAKEBACK_MOVES])
        kept = [
            Takeback(index, (tail[: start - index] + moves)[:MAX_TAKEBACK_MOVES])
            if start > index
            else Takeback(start, moves)
            for start, moves in self.takebacks
        ]
        return list(dict.fromkeys([*kept, Takeback(index, tail)]))[-MAX_TAKEBACKS:]

    def _drop_redo(self) -> None:
        self.takebacks = self.takebacks_at(self.cursor)
        del self.moves[self.cursor :], self.words[self.cursor :], self.positions[self.cursor + 1 :]
        if self.mark is not None and self.mark > self.cursor:
            self.mark = None
