"""Requests about lessons, puzzles and past mistakes. None touches a game or its statistics."""

from datetime import date

from ..data import supplied
from ..errors import AlaskaError
from ..fields import Fields, Json
from ..game.daily import check_day
from ..game.links import Link
from ..learn.course import (
    daily_puzzle,
    due_mistakes,
    habit_of,
    next_puzzle,
    open_mistakes,
)
from ..learn.daily_puzzles import DailyPuzzles
from ..learn.exercises import (
    DailyPuzzleExercise,
    Exercise,
    LessonExercise,
    MistakeExercise,
    PuzzleExercise,
)
from ..learn.lessons import lesson_of, lessons_of
from ..learn.progress import Progress
from ..learn.puzzles import Puzzle
from ..rules import GAMES, rules_of
from ..stages.exercise import ExerciseStage, describe_form
from ..work import Work
from .jobs import job
from .session import Session

_opening = job("deal", lasting=True)


@job("learning", lasting=True)
def on_overview(session: Session, _: Fields) -> Work[Json]:
    progress = yield from session.store.progress()
    waiting, habit = open_mistakes(progress), habit_of(progress)
    return {
        "puzzles": {variant: describe_form(progress, variant) for variant in GAMES},
        "mistakes": {
            "due": len(due_mistakes(progress, session.now)),
            "next": waiting[0][0] if waiting else None,
            "solved": len(progress.mistakes) - len(waiting),
        },
        "habit": habit and {"kind": habit.kind, "times": habit.times, "lesson": habit.lesson.id},
    }


@_opening
def on_lesson(session: Session, request: Fields) -> Work[Json]:
    """Open the lesson that is named, or else the first of a game."""
    lesson = request.optional("lesson", str) or lessons_of(request.get("game", str, GAMES[0]))[0].id
    return (yield from opening_lesson(session, lesson))


@_opening
def on_puzzle(session: Session, request: Fields) -> Work[Json]:
    """Open the next puzzle of a game. If no game is named, open the puzzle of a day."""
    _take_list(request)
    if not request.has("game"):
        day = request.day("day") or session.now.day
        return (yield from _opening_puzzle(session, daily_puzzle(day), day))
    progress, game = (yield from session.store.progress()), rules_of(request.get("game", str)).game
    return (yield from _opening_puzzle(session, next_puzzle(progress, game, session.now.day)))


@_opening
def on_mistake(session: Session, _: Fields) -> Work[Json]:
    """Open the mistake that has been due for longest."""
    progress = yield from session.store.progress()
    for position in due_mistakes(progress, session.now):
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
    """Go on from the exercise as a practice game."""
    return session.practise(_exercise(session).tree.cursor.position)


def showing_link(session: Session, link: Link) -> Work[Json]:
    """Show the lesson or puzzle that a link names."""
    if link.lesson:
        return (yield from opening_lesson(session, link.lesson))
    puzzle = Puzzle.parse(link.variant, link.puzzle or "")
    return (yield from _opening_puzzle(session, puzzle, link.daily))


def _opening_puzzle(session: Session, puzzle: Puzzle, day: date | None = None) -> Work[Json]:
    """However a puzzle is reached, its first try stands."""
    progress = yield from session.store.progress()
    if not day:
        earlier = progress.attempts.get((puzzle.variant, puzzle.id))
        return _show(session, PuzzleExercise(puzzle, earlier), progress)
    check_day(day, session.now.day)
    kept = (yield from session.store.document(DailyPuzzles)).days.get(day.isoformat())
    return _show(session, DailyPuzzleExercise(puzzle, day, kept), progress)


def _take_list(request: Fields) -> None:
    """The site keeps the list of puzzles out of the package, so the page sends it."""
    if request.has("list"):
        if not (text := request.get("list", str)).startswith("# "):
            raise AlaskaError("that is not the list of puzzles", "no-puzzles")
        supplied["puzzles"] = text


def opening_lesson(session: Session, name: str) -> Work[Json]:
    exercise = LessonExercise(lesson_of(name))
    return _show(session, exercise, (yield from session.store.progress()))


def _show(session: Session, exercise: Exercise, progress: Progress) -> Json:
    session.show(ExerciseStage(exercise, progress, session.store.keep_document))
    return {"how": "overlay"}


def _exercise(session: Session) -> Exercise:
    if not isinstance(session.overlay, ExerciseStage):
        raise AlaskaError("no exercise is being played", "stale")
    return session.overlay.exercise
