"""The stage on which a lesson, a puzzle or a past mistake is played."""

from collections.abc import Callable
from datetime import date

from ..cards import NAMES
from ..fields import Json
from ..game import Game
from ..game.links import Link
from ..game.notes import Moment
from ..learn.course import PUZZLE_LEVELS, due_mistakes, form_of, next_lesson
from ..learn.daily_puzzles import DailyPuzzles
from ..learn.exercises import (
    DailyPuzzleExercise,
    Exercise,
    LessonExercise,
    MistakeExercise,
    PuzzleExercise,
)
from ..learn.lessons import lessons_of
from ..learn.progress import Progress
from ..moves import Move
from ..position import Position
from ..work import Work
from .snapshots import describe
from .stage import Stage
from .taps import choices


class ExerciseStage(Stage):
    def __init__(
        self,
        exercise: Exercise,
        progress: Progress,
        keep: Callable[[Progress | DailyPuzzles], None],
    ) -> None:
        self.exercise = exercise
        self.game = Game(exercise.tree.root.position)
        self.game.tree = exercise.tree
        self._progress, self._keep = progress, keep
        super().__init__()
        self._first_level = form_of(progress, self.position.variant).level

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def day(self) -> date | None:
        """The day whose puzzle this is, if it is one."""
        return self.exercise.day if isinstance(self.exercise, DailyPuzzleExercise) else None

    def play(self, move: Move, when: Moment, *, alone: bool) -> list[Move]:
        self.exercise.play(move)
        return [move]

    def step(self, direction: int) -> list[Move]:
        before = self.game.tree.cursor
        self.exercise.step(direction)
        after = self.game.tree.cursor
        crossed = (after if direction > 0 else before).move
        return [crossed] if crossed and after is not before else []

    def restart(self) -> None:
        self.game.tree.go_to(self.game.tree.root)

    def link(self, *, with_moves: bool) -> Link:
        exercise, start = self.exercise, self.game.tree.root.position
        if isinstance(exercise, LessonExercise):
            return Link(start.variant, lesson=exercise.lesson.id)
        if isinstance(exercise, PuzzleExercise):
            return Link(start.variant, puzzle=exercise.puzzle.id, daily=self.day)
        return Link(start.variant, position=start)

    def look_ahead(self) -> Work[None]:
        exercise, before = self.exercise, self.exercise.standing
        yield from exercise.judging()
        if recorded := exercise.record(self._progress, self.now):
            self._keep(recorded)
        yield bool(recorded) or exercise.standing != before

    def snapshot(self) -> Json:
        exercise, tree, link = self.exercise, self.game.tree, self.link(with_moves=False)
        state, way = exercise.standing
        nudging = exercise.nudged is tree.cursor and way
        offered = choices(self.position)
        if not isinstance(exercise, LessonExercise):
            # Where only the first try counts, one tap selects a card and never plays it.
            offered = {key: offered[key] for key in ("legal", "coveredFits")}
        return {
            **describe(self.game, self.position),
            **offered,
            "stage": "exercise",
            "address": None if link.position else str(link),
            "state": "playing",
            "moves": tree.cursor.depth,
            "length": tree.line[-1].depth,
            "exercise": {
                "serial": self.serial,
                "standing": state,
                "over": exercise.over,
                "outcome": exercise.outcome,
                "untried": not (exercise.outcome or exercise.had_nudge),
                "par": len(exercise.solution),
                "more": len(way),
                "revealed": exercise.revealed,
                "shown": str(way[0]) if exercise.revealed and way else None,
                "nudge": NAMES[way[0].card] if nudging else None,
                **self._particulars(),
            },
        }

    def _particulars(self) -> Json:
        exercise, progress = self.exercise, self._progress
        if isinstance(exercise, LessonExercise):
            lesson, way = exercise.lesson, exercise.standing.way
            course = lessons_of(lesson.variant)
            following = next_lesson(progress, lesson)
            return {
                "kind": "lesson",
                "id": lesson.id,
                "number": course.index(lesson) + 1,
                "count": len(course),
                "turns": lesson.turns,
                "turned": exercise.turned,
                "sentence": exercise.sentence,
                "guide": str(way[0]) if way and not lesson.turns else None,
                "victims": lesson.victims.split() if exercise.sentence == "cost" else [],
                "next": following and following.id,
            }
        if isinstance(exercise, MistakeExercise):
            others = set(due_mistakes(progress, self.now)) - {self.game.tree.root.position}
            cause = exercise.causes.get(self.game.tree.cursor)
            return {
                "kind": "mistake",
                "played": str(exercise.mistake.played),
                "cause": cause and cause.as_json(),
                "due": len(others),
            }
        assert isinstance(exercise, PuzzleExercise)
        form = form_of(progress, self.position.variant)
        return {
            "kind": "puzzle",
            **describe_form(progress, self.position.variant),
            "day": self.day and self.day.isoformat(),
            "promoted": {"length": form.length} if form.level > self._first_level else None,
            "demoted": form.level < self._first_level,
        }


def describe_form(progress: Progress, variant: str) -> Json:
    return {**form_of(progress, variant)._asdict(), "levels": PUZZLE_LEVELS}
