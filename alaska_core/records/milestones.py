"""Milestones. They are derived from the results and the progress, so they count a player's past."""

from collections.abc import Sequence
from typing import NamedTuple

from ..catalogue.levels import LEVELS
from ..learn.lessons import LESSONS
from ..learn.progress import SOLVED, Progress
from ..rules import GAMES, VARIANTS
from .results import GameResult
from .statistics import of_kind, winning_runs
from .streaks import runs_of_days


class Milestone(NamedTuple):
    id: str
    have: int
    need: int

    @property
    def reached(self) -> bool:
        return self.have >= self.need


def milestones(results: Sequence[GameResult], progress: Progress) -> list[Milestone]:
    """All of them, roughly in the order in which a player reaches them."""
    wins = [result for result in results if result.won]
    # A level or par counts only without help, under the standard rules, with cards face down.
    strict = [win for win in wins if win.unaided and win.variant in GAMES and not win.face_up]
    at_level = {level: {win.variant for win in strict if win.level == level} for level in LEVELS}
    within_par = {win.variant for win in strict if win.within_par}
    in_a_row = max(winning_runs(of_kind(results, game, face_up=False))[1] for game in GAMES)
    days = max(map(len, runs_of_days(results)), default=0)
    lessons = progress.lessons & {lesson.id for lesson in LESSONS}
    puzzles = sum(attempt.outcome == SOLVED for attempt in progress.attempts.values())
    return [
        Milestone("first-win", len(wins), 1),
        *(Milestone(level, len(games), 1) for level, games in at_level.items()),
        Milestone("expert-all", len(at_level[LEVELS[-1]]), len(GAMES)),
        Milestone("all-games", len({VARIANTS[win.variant].game for win in wins}), len(GAMES)),
        Milestone("par", len(within_par), 1),
        Milestone("par-all", len(within_par), len(GAMES)),
        Milestone("in-a-row", in_a_row, 5),
        Milestone("hundred", len(wins), 100),
        Milestone("week", days, 7),
        Milestone("month", days, 30),
        Milestone("lessons", len(lessons), len(LESSONS)),
        Milestone("puzzles", puzzles, 25),
        Milestone("mistake", sum(each.solved for each in progress.mistakes.values()), 1),
    ]
