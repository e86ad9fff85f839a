"""Requests about lessons, puzzles and past mistakes. None touches a game or its statistics."""

from ..data import supplied
from ..errors import AlaskaError
from ..fields import Fields, Json
from ..game.links import Link
from ..learn.course import due_mistakes, next_puzzle, open_mistakes
from ..learn.exercises import Exercise, LessonExercise, MistakeExercise, PuzzleExercise
from ..learn.lessons import LESSONS, lesson_of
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
    waiting = open_mistakes(progress)
    return {
        "lessons": [{"id": each.id, "done": each.id in progress.lessons} for each in LESSONS],
        "puzzles": {variant: describe_form(progress, variant) for variant in GAMES},
        "mistakes": {
            "due": len(due_mistakes(progress, session.now.at)),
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
    progress = yield from session.store.progress()
    return _show(session, PuzzleExercise(next_puzzle(progress, variant)), progress)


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
    exercise = PuzzleExercise(Puzzle.parse(link.variant, link.puzzle or ""))
    progress = yield from session.store.progress()
    # A reload follows the link too, and must not turn a failure into a first try.
    if attempt := progress.attempts.get((link.variant, exercise.puzzle.id)):
        exercise.outcome = exercise.recorded = attempt.outcome
    return _show(session, exercise, progress)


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
