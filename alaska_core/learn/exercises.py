"""A lesson, a puzzle or a past mistake being played. Any legal move is allowed, and answered."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from ..cards import Card, parse_card
from ..coach import Prover
from ..errors import AlaskaError
from ..game.tree import PLAYED, Node, Tree
from ..moves import Move, parse_moves
from ..position import Position
from ..solver import Limit, Verdict
from ..work import Work, run
from .lessons import Lesson
from .progress import FAILED, NUDGED, SOLVED, Mistake, Progress
from .puzzles import PROOF_NODES, Puzzle
from .search import shortest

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
        self.nudged = False
        self.revealed = False  # the line on the table is the solution, shown and not found
        self._standings = {self.tree.root: Standing(OPEN, solution)}

    @property
    def standing(self) -> Standing:
        return self._standings[self.tree.cursor]

    @property
    def over(self) -> bool:
        """Whether the position takes no further move."""
        return self.standing.state == DONE

    @property
    def victims(self) -> tuple[Card, ...]:
        """The cards that show what a wrong move cost."""
        return ()

    def playing(self, move: Move) -> Work[None]:
        """Nothing changes until the move is judged, so the work may be dropped at any time."""
        if self.over:
            raise AlaskaError("the exercise takes no further move here", "exercise-over")
        tree = self.tree
        node = tree.cursor.after(move)
        standing = self._standings.get(node) or (yield from self._judge(node))
        if tree.on_line(node):
            tree.go_to(node)
        else:
            tree.play(move)
            self.revealed = False
        self._standings[tree.cursor] = standing
        if standing.state == DONE:
            self._settle(NUDGED if self.nudged else SOLVED)
        elif standing.state in (BLOCKED, SLOW):
            self._settle(FAILED)

    def step(self, direction: int) -> None:
        if node := self.tree.next_stop(direction):
            self.tree.go_to(node)

    def take_back(self) -> None:
        """Go back to the last position from which the goal could be reached."""
        while self.standing.state != OPEN:
            self.step(-1)

    def nudge(self) -> Card:
        """The card to move next, after taking back any wrong moves."""
        self.take_back()
        self.nudged = True
        return self.standing.way[0].card

    def reveal(self) -> None:
        """Go back to the start, with the solution ahead to step through."""
        node = self.tree.root
        for count, move in enumerate(self.solution, 1):
            node, rest = self.tree.add(node, move, PLAYED), self.solution[count:]
            self._standings[node] = Standing(OPEN if rest else DONE, rest)
        self.tree.line, self.tree.cursor = node.path(), self.tree.root
        self.revealed = True
        self._settle(FAILED)

    def _settle(self, outcome: str) -> None:
        self.outcome = self.outcome or outcome

    @abstractmethod
    def record(self, progress: Progress, at: int) -> None:
        """Note what has been achieved so far. Doing so again changes nothing."""

    @abstractmethod
    def _judge(self, node: Node) -> Work[Standing]: ...

    def _turned(self, node: Node) -> int:
        return sum(self.tree.root.position.hidden) - sum(node.position.hidden)


class LessonExercise(Exercise):
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        start = lesson.position
        super().__init__(start, run(shortest(start, PROOF_NODES, lesson.turns)).moves)

    @property
    def turned(self) -> int:
        return self._turned(self.tree.cursor)

    @property
    def victims(self) -> tuple[Card, ...]:
        node, tempting = self.tree.cursor, parse_moves(self.lesson.tempting)[-1]
        if node.move != tempting or not node.parent or self.standing.state != BLOCKED:
            return ()
        was_open = self._standings[node.parent].state == OPEN
        return tuple(map(parse_card, self.lesson.victims.split())) if was_open else ()

    def record(self, progress: Progress, at: int) -> None:
        if self.standing.state == DONE:
            progress.lessons.add(self.lesson.id)

    def _judge(self, node: Node) -> Work[Standing]:
        left = self.lesson.turns - self._turned(node)
        if not left:
            return Standing(DONE)
        # A lesson is so small that this search always runs to its end, as a test shows.
        way = yield from shortest(node.position, PROOF_NODES, left)
        return Standing(OPEN if way.moves else BLOCKED, way.moves)


class PuzzleExercise(Exercise):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle.position, puzzle.solution)
        self.puzzle = puzzle
        self._recorded = False

    @property
    def over(self) -> bool:
        return self._turned(self.tree.cursor) > 0

    def record(self, progress: Progress, at: int) -> None:
        if self.outcome and not self._recorded:
            variant, length = self.puzzle.variant, len(self.solution)
            progress.note_attempt(variant, self.puzzle.id, length, self.outcome, at)
            self._recorded = True

    def _judge(self, node: Node) -> Work[Standing]:
        left = len(self.solution) - node.depth
        if self._turned(node):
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
        self._prover = prover
        self._recorded = False

    @property
    def over(self) -> bool:
        return self.tree.cursor.depth > 0

    def record(self, progress: Progress, at: int) -> None:
        if self.outcome and not self._recorded:
            progress.note_retry(self.tree.root.position, self.outcome == SOLVED, at)
            self._recorded = True

    def _judge(self, node: Node) -> Work[Standing]:
        if node.move in (self.mistake.better, self.mistake.played):
            return Standing(DONE if node.move == self.mistake.better else BLOCKED)
        verdict = (yield from self._prover.proving(node.position, _MISTAKE_LIMIT)).verdict
        return Standing({Verdict.WINNABLE: DONE, Verdict.LOST: BLOCKED}.get(verdict, UNPROVEN))
