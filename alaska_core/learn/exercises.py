"""A lesson, a puzzle or a past mistake being played. Any legal move is allowed, and answered."""

from abc import ABC, abstractmethod
from datetime import date
from typing import NamedTuple

from ..coach import Prover
from ..coach.cause import Cause, finding_cause
from ..errors import AlaskaError
from ..game.tree import PLAYED, Node, Tree
from ..lookahead import shortest
from ..moves import FOUNDATION, Move, parse_moves
from ..position import Position
from ..solver import Limit, Verdict
from ..visible import turns_card
from ..work import Work, run
from .lessons import Lesson
from .progress import FAILED, NUDGED, SOLVED, Mistake, Progress
from .puzzles import PROOF_NODES, Puzzle

THINKING = "thinking"
OPEN = "open"  # the goal can be reached
DONE = "done"
BLOCKED = "blocked"  # it is proven that the goal cannot be reached
SLOW = "slow"  # it is proven that a card cannot be turned in as few moves as were asked for
UNPROVEN = "unproven"  # the solver could not tell whether the move keeps the win

_MISTAKE_LIMIT = Limit(nodes=16_000)


class Standing(NamedTuple):
    state: str
    way: tuple[Move, ...] = ()  # a shortest way on to the goal, where one is known


class Exercise(ABC):
    def __init__(self, start: Position, solution: tuple[Move, ...]) -> None:
        self.tree = Tree(start)
        self.solution = solution
        self.outcome: str | None = None  # of the first try, which is all that counts
        self.nudged: Node | None = None  # where a nudge was last given
        self.revealed = False  # the line on the table is the solution, shown and not found
        self.recorded: str | None = None  # the outcome that the progress holds
        self._standings = {self.tree.root: Standing(OPEN, solution)}

    @property
    def standing(self) -> Standing:
        return self._standings.get(self.tree.cursor, Standing(THINKING))

    @property
    def turned(self) -> int:
        return sum(self.tree.root.position.hidden) - sum(self.tree.cursor.position.hidden)

    @property
    @abstractmethod
    def over(self) -> bool:
        """Whether the position takes no further move."""

    def play(self, move: Move) -> None:
        if self.over:
            raise AlaskaError("the exercise takes no further move here", "exercise-over")
        if self.tree.on_line(self.tree.cursor.after(move)):
            self.step(1)
        else:
            self.tree.play(move)
            self.revealed = False

    def judging(self) -> Work[None]:
        """Find the standing of the position. Drop this work when the position changes."""
        if self.standing.state == THINKING:
            self._standings[self.tree.cursor] = yield from self._judge(self.tree.cursor)
        if self.standing.state == DONE:
            self._settle(NUDGED if self.nudged else SOLVED)
        elif self.standing.state in (BLOCKED, SLOW):
            self._settle(FAILED)

    def step(self, direction: int) -> None:
        if node := self.tree.next_stop(direction):
            self.tree.go_to(node)

    def take_back(self) -> None:
        """Go back to the last position from which the goal could be reached."""
        while self.standing.state != OPEN:
            self.step(-1)

    def nudge(self) -> None:
        """Point to the card to move next, after taking back any wrong moves."""
        if self.standing.state != DONE:
            self.take_back()
            self.nudged = self.tree.cursor

    def reveal(self) -> None:
        """Go back to the start, with the solution ahead to step through."""
        node = self.tree.root
        for count, move in enumerate(self.solution, 1):
            node, rest = self.tree.add(node, move, PLAYED), self.solution[count:]
            self._standings[node] = Standing(OPEN if rest else DONE, rest)
        self.tree.line, self.tree.cursor = node.path(), self.tree.root
        self.revealed = True
        self._settle(FAILED)

    def record(self, progress: Progress, at: int) -> bool:
        """Note the first try in the progress. True whenever that changes it."""
        result = self._result()
        if result is None or result == self.recorded:
            return False
        self._note(progress, result, at)
        self.recorded = result
        return True

    def _settle(self, outcome: str) -> None:
        self.outcome = self.outcome or outcome

    def _result(self) -> str | None:
        """A nudge is noted at once, so that a reload does not forget it."""
        return self.outcome or (NUDGED if self.nudged else None)

    @abstractmethod
    def _note(self, progress: Progress, result: str, at: int) -> None: ...

    @abstractmethod
    def _judge(self, node: Node) -> Work[Standing]: ...


class LessonExercise(Exercise):
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        super().__init__(lesson.position, run(_way(lesson.position, lesson.turns)))

    @property
    def over(self) -> bool:
        turns = self.lesson.turns
        return self.turned == turns if turns else self.tree.cursor.position.won

    @property
    def sentence(self) -> str | None:
        """Which of the lesson's sentences is true of the table, by its name in learn.ftl.

        "text" and "cost" name cards, and so each belongs to one position.
        """
        start, position = self.tree.root.position, self.tree.cursor.position
        state, way = self.standing
        if state == DONE:
            return "done"
        if state != OPEN:
            tempted = position == start.after_all(parse_moves(self.lesson.tempting))
            return "cost" if tempted else None
        if position == start:
            return "text"
        if self.lesson.turns:
            return "rule"
        if way[0].target == FOUNDATION:
            return "home"
        return "turn" if turns_card(position, way[0]) else "move"

    def _result(self) -> str | None:
        return SOLVED if self.over else None

    def _note(self, progress: Progress, result: str, at: int) -> None:
        progress.lessons.add(self.lesson.id)

    def _judge(self, node: Node) -> Work[Standing]:
        if self.over:
            return Standing(DONE)
        way = yield from _way(node.position, max(self.lesson.turns - self.turned, 0))
        return Standing(OPEN if way else BLOCKED, way)


def _way(position: Position, turns: int) -> Work[tuple[Move, ...]]:
    """A shortest way to turn so many cards, or with 0 a plain way to win.

    A lesson is so small that the search always runs to its end, as a test shows.
    """
    if turns:
        return (yield from shortest(position, PROOF_NODES, turns)).moves
    home = tuple(move for move in position.legal_moves if move.target == FOUNDATION)
    moves = home[:1] or (yield from shortest(position, PROOF_NODES, or_home=True)).moves
    return moves and moves + (yield from _way(position.after_all(moves), 0))


class PuzzleExercise(Exercise):
    def __init__(self, puzzle: Puzzle, earlier: str | None = None, day: date | None = None) -> None:
        """`earlier` is the outcome of a first try that still stands."""
        super().__init__(puzzle.position, puzzle.solution)
        self.puzzle = puzzle
        self.day = day  # of which it is the puzzle
        self.outcome = self.recorded = earlier

    @property
    def over(self) -> bool:
        return self.turned > 0

    def _note(self, progress: Progress, result: str, at: int) -> None:
        puzzle = self.puzzle
        progress.note_attempt(puzzle.variant, puzzle.id, len(self.solution), result, at)

    def _judge(self, node: Node) -> Work[Standing]:
        left = len(self.solution) - node.depth
        if self.over:
            return Standing(DONE if left == 0 else SLOW)
        way = yield from shortest(node.position, PROOF_NODES, sure_of=left)
        if way.impossible:
            return Standing(BLOCKED)
        return Standing(OPEN if 0 < len(way.moves) == left else SLOW, way.moves)


class MistakeExercise(Exercise):
    """Find any one move that keeps the win."""

    def __init__(self, position: Position, mistake: Mistake, prover: Prover) -> None:
        super().__init__(position, (mistake.better,))
        self.mistake = mistake
        self.causes: dict[Node, Cause | None] = {}  # of the tries that lose
        self._prover = prover

    @property
    def over(self) -> bool:
        return self.tree.cursor.depth > 0

    def _note(self, progress: Progress, result: str, at: int) -> None:
        progress.note_retry(self.tree.root.position, result == SOLVED, at)

    def _judge(self, node: Node) -> Work[Standing]:
        (move,), start = node.moves(), self.tree.root.position
        if move == self.mistake.better:
            return Standing(DONE)
        if move != self.mistake.played:
            verdict = (yield from self._prover.proving(node.position, _MISTAKE_LIMIT)).verdict
            if verdict is not Verdict.LOST:
                return Standing(DONE if verdict is Verdict.WINNABLE else UNPROVEN)
        self.causes[node] = yield from finding_cause(self._prover, start, move)
        return Standing(BLOCKED)
