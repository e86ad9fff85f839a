"""Requests about lessons, puzzles and past mistakes. None touches a game or its statistics."""

from ..data import supplied
from ..errors import AlaskaError
from ..fields import Fields, Json
from ..game.links import Link
from ..learn.course import (
    daily_puzzle,
    due_mistakes,
    habit_of,
    next_puzzle,
    open_mistakes,
    recent_outcome,
)
from ..learn.exercises import Exercise, LessonExercise, MistakeExercise, PuzzleExercise
from ..learn.lessons import LESSONS, lesson_of, lessons_of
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
        "lessons": {
            game: [
                {"id": each.id, "done": each.id in progress.lessons} for each in lessons_of(game)
            ]
            for game in GAMES
        },
        "puzzles": {variant: describe_form(progress, variant) for variant in GAMES},
        "mistakes": {
            "due": len(due_mistakes(progress, session.now.at)),
            "next": waiting[0][0] if waiting else None,
            "solved": len(progress.mistakes) - len(waiting),
        },
        "habit": habit and {"kind": habit.kind, "times": habit.times, "lesson": habit.lesson.id},
    }


@job("puzzle-of-the-day", lasting=True, shared=True)
def on_today(session: Session, request: Fields) -> Work[Json]:
    _take_list(request)
    puzzle, progress = daily_puzzle(session.now.day), (yield from session.store.progress())
    return {"game": puzzle.variant, "outcome": recent_outcome(progress, puzzle, session.now.at)}


@_opening
def on_lesson(session: Session, request: Fields) -> Work[Json]:
    lesson = request.get("lesson", str, LESSONS[0].id)
    return (yield from _opening_lesson(session, lesson))


@_opening
def on_puzzle(session: Session, request: Fields) -> Work[Json]:
    """The next puzzle of a game, or with no game the puzzle of the day."""
    _take_list(request)
    progress, now = (yield from session.store.progress()), session.now
    if request.has("game"):
        exercise = PuzzleExercise(next_puzzle(progress, rules_of(request.get("game", str)).game))
    else:
        puzzle = daily_puzzle(now.day)
        exercise = PuzzleExercise(puzzle, recent_outcome(progress, puzzle, now.at), now.day)
    return _show(session, exercise, progress)


@_opening
def on_mistake(session: Session, _: Fields) -> Work[Json]:
    """The one that has been due for longest."""
    progress = yield from session.store.progress()
    for position in due_mistakes(progress, session.now.at):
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
    return session.practise(_exercise(session).tree.cursor.position)


def showing_link(session: Session, link: Link) -> Work[Json]:
    """Show the lesson or puzzle that a link names."""
    if link.lesson:
        return (yield from _opening_lesson(session, link.lesson))
    puzzle = Puzzle.parse(link.variant, link.puzzle or "")
    progress = yield from session.store.progress()
    # A reload follows the link too, and must not turn a failure into a first try.
    attempt = progress.attempts.get((puzzle.variant, puzzle.id))
    outcome = attempt.outcome if attempt else None
    if link.daily:
        outcome = recent_outcome(progress, puzzle, session.now.at)
    return _show(session, PuzzleExercise(puzzle, outcome, link.daily), progress)


def _take_list(request: Fields) -> None:
    """The site keeps the list of puzzles out of the package, so the page sends it."""
    if request.has("list"):
        if not (text := request.get("list", str)).startswith("# "):
            raise AlaskaError("that is not the list of puzzles", "no-puzzles")
        supplied["puzzles"] = text


def _opening_lesson(session: Session, name: str) -> Work[Json]:
    exercise = LessonExercise(lesson_of(name))
    return _show(session, exercise, (yield from session.store.progress()))


def _show(session: Session, exercise: Exercise, progress: Progress) -> Json:
    session.show(ExerciseStage(exercise, progress, session.store.keep_progress))
    return {"how": "overlay"}


def _exercise(session: Session) -> Exercise:
    if not isinstance(session.overlay, ExerciseStage):
        raise AlaskaError("no exercise is being played", "stale")
    return session.overlay.exercise
