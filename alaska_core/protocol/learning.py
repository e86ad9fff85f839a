"""Requests about lessons, puzzles and past mistakes. None touches a game or its statistics."""

from itertools import count

from ..cards import NAMES
from ..data import supplied
from ..errors import AlaskaError
from ..fields import Fields, Json
from ..game import Game
from ..game.links import Link
from ..game.notes import Moment
from ..learn.course import LEVELS, form_of, next_lesson, next_puzzle, open_mistakes
from ..learn.exercises import Exercise, LessonExercise, MistakeExercise, PuzzleExercise
from ..learn.lessons import LESSONS, lesson_of
from ..learn.progress import Progress
from ..learn.puzzles import Puzzle
from ..moves import Move
from ..position import Position
from ..rules import VARIANTS, rules_of
from ..work import Work
from .deal import seat_new
from .jobs import job
from .session import Session
from .snapshots import choices, describe
from .stage import Stage

_opening = job("deal", lasting=True)
_serials = count(1)  # lets the page tell one exercise from the next


class Desk(Stage):
    """The stage of one exercise."""

    def __init__(self, session: Session, exercise: Exercise, progress: Progress) -> None:
        self.exercise = exercise
        self.game = Game(exercise.tree.root.position)
        self.game.tree = exercise.tree
        self._session, self._progress = session, progress
        self._serial = next(_serials)

    @property
    def position(self) -> Position:
        return self.game.position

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
            return Link(start.variant, puzzle=exercise.puzzle.id)
        return Link(start.variant, position=start)

    def look_ahead(self) -> Work[None]:
        exercise, before = self.exercise, self.exercise.standing
        yield from exercise.judging()
        if recorded := exercise.record(self._progress, self._session.now.at):
            self._session.library.keep_progress(self._progress)
        yield recorded or exercise.standing != before

    def snapshot(self) -> Json:
        exercise, tree, link = self.exercise, self.game.tree, self.link(with_moves=False)
        state, way = exercise.standing
        nudging = exercise.nudged is tree.cursor and way
        return {
            **describe(self.game, self.position),
            **choices(self.position),
            "stage": "exercise",
            "address": None if link.position else str(link),
            "state": "playing",
            "moves": tree.cursor.depth,
            "length": tree.line[-1].depth,
            "exercise": {
                "serial": self._serial,
                "standing": state,
                "over": exercise.over,
                "outcome": exercise.outcome,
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
            lesson = exercise.lesson
            following = next_lesson(progress, lesson)
            return {
                "kind": "lesson",
                "id": lesson.id,
                "number": LESSONS.index(lesson) + 1,
                "count": len(LESSONS),
                "turns": lesson.turns,
                "turned": exercise.turned,
                "victims": lesson.victims.split() if exercise.tempted else [],
                "next": following and following.id,
            }
        if isinstance(exercise, MistakeExercise):
            others = set(_due(progress, self._session)) - {self.game.tree.root.position}
            return {"kind": "mistake", "played": str(exercise.mistake.played), "due": len(others)}
        return {"kind": "puzzle", **_describe_form(progress, self.position.variant)}


@job("learning", lasting=True)
def on_overview(session: Session, _: Fields) -> Work[Json]:
    progress = yield from session.library.progress()
    waiting = open_mistakes(progress)
    return {
        "lessons": [{"id": each.id, "done": each.id in progress.lessons} for each in LESSONS],
        "puzzles": {variant: _describe_form(progress, variant) for variant in VARIANTS},
        "mistakes": {
            "due": len(_due(progress, session)),
            "next": waiting[0][0] if waiting else None,
            "solved": len(progress.mistakes) - len(waiting),
        },
    }


@_opening
def on_lesson(session: Session, request: Fields) -> Work[Json]:
    lesson = request.get("lesson", str, LESSONS[0].id)
    return (yield from _opening_lesson(session, lesson))


@_opening
def on_puzzle(session: Session, request: Fields) -> Work[Json]:
    """The next puzzle. The site keeps their list out of the package, so the page sends it."""
    variant = rules_of(request.get("game", str)).name
    if request.has("list"):
        if not (text := request.get("list", str)).startswith("# "):
            raise AlaskaError("that is not the list of puzzles", "no-puzzles")
        supplied["puzzles"] = text
    progress = yield from session.library.progress()
    return _show(session, PuzzleExercise(next_puzzle(progress, variant)), progress)


@_opening
def on_mistake(session: Session, _: Fields) -> Work[Json]:
    """The one that has been due for longest."""
    progress = yield from session.library.progress()
    for position in _due(progress, session):
        exercise = MistakeExercise(position, progress.mistakes[position], session.prover)
        return _show(session, exercise, progress)
    raise AlaskaError("no mistake is due", "no-mistake-due")


def on_nudge(session: Session, _: Fields) -> Json:
    _exercise(session).nudge()
    session.changed()
    return {}


def on_take_back(session: Session, _: Fields) -> Json:
    _exercise(session).take_back()
    session.changed()
    return {}


def on_reveal(session: Session, _: Fields) -> Json:
    _exercise(session).reveal()
    session.changed()
    return {}


def on_play_on(session: Session, _: Fields) -> Json:
    """A game of its own, which counts in no statistics."""
    position = _exercise(session).tree.cursor.position
    if position.won:
        raise AlaskaError("this game is already won", "already-won")
    game = Game(position)
    game.notes.practice = True
    return seat_new(session, game)


def following(session: Session, link: Link) -> Work[Json]:
    """Show the lesson or puzzle that a link names."""
    if link.lesson:
        return (yield from _opening_lesson(session, link.lesson))
    exercise = PuzzleExercise(Puzzle.parse(link.variant, link.puzzle or ""))
    progress = yield from session.library.progress()
    # A reload follows the link too, and must not turn a failure into a first try.
    if attempt := progress.attempts.get((link.variant, exercise.puzzle.id)):
        exercise.outcome, exercise.recorded = attempt.outcome, True
    return _show(session, exercise, progress)


def _opening_lesson(session: Session, name: str) -> Work[Json]:
    exercise = LessonExercise(lesson_of(name))
    return _show(session, exercise, (yield from session.library.progress()))


def _show(session: Session, exercise: Exercise, progress: Progress) -> Json:
    session.show(Desk(session, exercise, progress))
    return {"how": "scene"}


def _exercise(session: Session) -> Exercise:
    if not isinstance(session.scene, Desk):
        raise AlaskaError("no exercise is being played", "stale")
    return session.scene.exercise


def _due(progress: Progress, session: Session) -> list[Position]:
    return [position for due, position in open_mistakes(progress) if due <= session.now.at]


def _describe_form(progress: Progress, variant: str) -> Json:
    return {**form_of(progress, variant)._asdict(), "levels": LEVELS}
