"""A lesson, a puzzle or a past mistake being played. Any legal move is allowed, and answered."""

from abc import ABC, abstractmethod
from datetime import date
from typing import NamedTuple

from ..coach import Prover
from ..coach.cause import Cause, finding_cause
from ..errors import AlaskaError
from ..game.notes import Moment
from ..game.tree import PLAYED, Node, Tree
from ..lookahead import shortest
from ..moves import FOUNDATION, Move, parse_moves
from ..position import Position
from ..solver import Limit, Verdict
from ..visible import turns_card
from ..work import Work, run
from .daily_puzzles import DailyPuzzle, DailyPuzzles
from .lessons import Lesson
from .progress import FAILED, NUDGED, SOLVED, Attempt, Mistake, Progress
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
        self.had_nudge = False  # in this try, which may have begun before a reload
        self._recorded: object = None  # what `_result` was when it was last recorded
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
            self._settle(NUDGED if self.had_nudge else SOLVED)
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
            self.nudged, self.had_nudge = self.tree.cursor, True

    def reveal(self) -> None:
        """Go back to the start, with the solution ahead to step through."""
        node = self.tree.root
        for count, move in enumerate(self.solution, 1):
            node, rest = self.tree.add(node, move, PLAYED), self.solution[count:]
            self._standings[node] = Standing(OPEN if rest else DONE, rest)
        self.tree.line, self.tree.cursor = node.path(), self.tree.root
        self.revealed = True
        self._settle(FAILED)

    def record(self, progress: Progress, now: Moment) -> Progress | DailyPuzzles | None:
        """Note how the try stands. Returns what is to be stored, whenever that has changed."""
        result = self._result()
        if not result or result == self._recorded:
            return None
        self._recorded = result
        return self._note(progress, now)

    def _settle(self, outcome: str) -> None:
        self.outcome = self.outcome or outcome

    def _result(self) -> object:
        """All that is recorded. A nudge counts at once, so that a reload does not forget it."""
        return self.outcome or self.had_nudge

    @abstractmethod
    def _note(self, progress: Progress, now: Moment) -> Progress | DailyPuzzles: ...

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

    def _result(self) -> object:
        return self.over

    def _note(self, progress: Progress, now: Moment) -> Progress:
        progress.lessons.add(self.lesson.id)
        return progress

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
    def __init__(self, puzzle: Puzzle, earlier: Attempt | None = None) -> None:
        """`earlier` is the first try, if the player has met the puzzle before."""
        super().__init__(puzzle.position, puzzle.solution)
        self.puzzle = puzzle
        if earlier:
            self.had_nudge = earlier.unfinished
            self.outcome = None if earlier.unfinished else earlier.outcome
            self._recorded = self._result()

    @property
    def over(self) -> bool:
        return self.turned > 0

    def _attempt(self, now: Moment) -> Attempt:
        return Attempt(now.at, not self.outcome, self.outcome or NUDGED, len(self.solution))

    def _note(self, progress: Progress, now: Moment) -> Progress | DailyPuzzles:
        progress.note_attempt(self.puzzle.variant, self.puzzle.id, self._attempt(now))
        return progress

    def _judge(self, node: Node) -> Work[Standing]:
        left = len(self.solution) - node.depth
        if self.over:
            return Standing(DONE if left == 0 else SLOW)
        way = yield from shortest(node.position, PROOF_NODES, sure_of=left)
        if way.impossible:
            return Standing(BLOCKED)
        return Standing(OPEN if 0 < len(way.moves) == left else SLOW, way.moves)


class DailyPuzzleExercise(PuzzleExercise):
    """A later try also counts, since solving it at any try keeps the streak."""

    def __init__(self, puzzle: Puzzle, day: date, kept: DailyPuzzle | None) -> None:
        self.day, self.kept = day, kept
        super().__init__(puzzle, kept and kept.first)

    def _result(self) -> object:
        return (tried := super()._result()) and (tried, self.revealed, self.standing.state == DONE)

    def _note(self, progress: Progress, now: Moment) -> DailyPuzzles:
        kept = self.kept
        shown = self.revealed or bool(kept and kept.shown)
        solved = self.standing.state == DONE and not shown
        first = self._attempt(now).after(kept and kept.first)
        new = DailyPuzzle(first, shown, solved, solved and now.day <= self.day)
        self.kept = new.merged(kept or new)
        return DailyPuzzles({self.day.isoformat(): self.kept})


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

    def _note(self, progress: Progress, now: Moment) -> Progress:
        progress.note_retry(self.tree.root.position, self.outcome == SOLVED, now.at)
        return progress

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
