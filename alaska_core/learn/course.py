"""What to set next, and how far the player has come. It is all derived from the progress."""

import random
from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple

from ..game.daily import DAYS_AHEAD
from ..game.notes import Moment
from ..position import Position
from ..rules import GAMES
from .lessons import Lesson, lesson_for, lessons_of
from .progress import FAILED, SOLVED, Progress
from .puzzles import LENGTHS, Puzzle, by_length

PUZZLE_LEVELS = len(LENGTHS)

# A puzzle solved is one step up and a failure a whole level down, so the player settles at the
# length of which they solve two in three.
_STEPS_IN_A_LEVEL = 2
_FEWEST_FOR_A_HABIT = 3
_DAYS_RESERVED = 93  # A puzzle of the day is not set in the three months before it.


class Form(NamedTuple):
    level: int  # from 1; it names a length, and is no rating
    run: int  # solved since the last failure
    solved: int

    @property
    def length(self) -> int:
        return LENGTHS[self.level - 1]


class Habit(NamedTuple):
    kind: str
    times: int
    lesson: Lesson


def form_of(progress: Progress, variant: str) -> Form:
    """A puzzle from a link may be of any length. It moves the level only if it is a fair test."""
    steps, form = 0, Form(1, 0, 0)
    attempts = (attempt for (game, _), attempt in progress.attempts.items() if game == variant)
    for _, _, outcome, length in sorted(attempts):
        if outcome == SOLVED:
            steps = min(steps + (length >= form.length), PUZZLE_LEVELS * _STEPS_IN_A_LEVEL - 1)
            form = Form(steps // _STEPS_IN_A_LEVEL + 1, form.run + 1, form.solved + 1)
        elif outcome == FAILED:
            steps = max(steps - _STEPS_IN_A_LEVEL * (length <= form.length), 0)
            form = Form(steps // _STEPS_IN_A_LEVEL + 1, 0, form.solved)
    return form


def next_puzzle(progress: Progress, variant: str, today: date) -> Puzzle:
    """A new one as near the player's level as there is; once all are met, any of that level."""
    wanted, groups = form_of(progress, variant).length, by_length(variant)
    reserved = {daily_puzzle(today + timedelta(n)) for n in range(-DAYS_AHEAD, _DAYS_RESERVED)}
    for length in sorted(groups, key=lambda length: (abs(length - wanted), length)):
        for puzzle in groups[length]:
            if (variant, puzzle.id) not in progress.attempts and puzzle not in reserved:
                return puzzle
    return random.choice([puzzle for puzzle in groups[wanted] if puzzle not in reserved])


def daily_puzzle_game(day: date) -> str:
    return GAMES[day.toordinal() % len(GAMES)]


def daily_puzzle_length(day: date) -> int:
    return LENGTHS[day.weekday()]


def daily_puzzle(day: date) -> Puzzle:
    """The games take turns, and the puzzles grow from two moves on Monday to eight on Sunday."""
    group = by_length(daily_puzzle_game(day))[daily_puzzle_length(day)]
    return group[day.toordinal() // (7 * len(GAMES)) % len(group)]


def next_lesson(progress: Progress, after: Lesson) -> Lesson | None:
    """The next unfinished one of the same game, looking on from `after` and then from the start."""
    course = lessons_of(after.variant)
    index = course.index(after)
    ahead = course[index + 1 :] + course[:index]
    return next((lesson for lesson in ahead if lesson.id not in progress.lessons), None)


def open_mistakes(progress: Progress) -> list[tuple[int, Position]]:
    """The unsolved ones, each with the time that it is due, the soonest first."""
    mistakes = progress.mistakes.items()
    waiting = [(mistake.due, position) for position, mistake in mistakes if not mistake.solved]
    return sorted(waiting, key=lambda entry: (entry[0], str(entry[1])))


def due_mistakes(progress: Progress, now: Moment) -> list[Position]:
    """A mistake is due from the start of its day, whatever the hour."""
    return [position for due, position in open_mistakes(progress) if due < now.midnight]


def habit_of(progress: Progress) -> Habit | None:
    """The kind of mistake that the player has made more often than any other, if often enough."""
    made = [(each.kind, position.rules.game) for position, each in progress.mistakes.items()]
    kinds = Counter(kind for kind, _ in made if kind)
    commonest = [kind for kind, times in kinds.items() if times == max(kinds.values())]
    if len(commonest) != 1 or kinds[kind := commonest[0]] < _FEWEST_FOR_A_HABIT:
        return None
    game = max(GAMES, key=lambda game: made.count((kind, game)))
    return Habit(kind, kinds[kind], lesson_for(game, kind))
