"""What a player has achieved, from their results, their progress and what they earned before."""

from dataclasses import dataclass
from functools import cached_property

from ..catalogue.journey import REGIONS, journey, journey_places
from ..catalogue.levels import LEVELS
from ..game.upgrade import LESSONS_BEFORE_EARNED
from ..learn.daily_puzzles import DailyPuzzles
from ..learn.lessons import LESSONS
from ..learn.progress import SOLVED, Progress
from ..rules import GAMES, VARIANTS
from .earned import Earned
from .milestones import MILESTONES, Milestone
from .streaks import runs_of
from .tally import ALL_LEVELS, DealKey, Group, Tally


@dataclass
class Career:
    tally: Tally
    progress: Progress
    puzzles: DailyPuzzles
    stored: Earned | None  # None for a past with releases that did not store it

    @cached_property
    def streak_days(self) -> set[str]:
        """The days on which a deal was won on time, or the puzzle was solved."""
        days = self.tally.daily_wins.items()
        won = {day for day, wins in days if any(win.on_time for win in wins.values())}
        return won | {day for day, puzzle in self.puzzles.days.items() if puzzle.on_time}

    @property
    def trophy_days(self) -> set[str]:
        """A day whose deal was won later counts too."""
        return self.streak_days | self.tally.daily_wins.keys()

    @cached_property
    def earned(self) -> Earned:
        """The counts at their highest, and a 1 for each milestone that was ever reached."""
        counts = (self.stored or Earned()).merged(Earned(self._counts()))
        reached = {each.id for each in MILESTONES if counts[each.count_name] >= each.need}
        if not self.stored and self.progress.lessons >= LESSONS_BEFORE_EARNED:
            reached.add("lessons")
        return counts.merged(Earned({f"reached {name}": 1 for name in reached}))

    @property
    def new_milestones(self) -> list[str]:
        stored = self.stored or self.earned
        return [m.id for m in MILESTONES if self.reached(m) and not stored[f"reached {m.id}"]]

    def reached(self, milestone: Milestone) -> bool:
        return bool(self.earned[f"reached {milestone.id}"])

    def best_streak(self, group: Group) -> int:
        return self.earned[_streak_name(group)]

    def passed(self, game: str) -> set[str]:
        """The ids of the journey's stops that are passed."""
        won = {deal for deal in journey_places(game) if DealKey(game, deal) in self.tally.scores}
        return won | self.progress.lessons

    def finished_regions(self, game: str) -> list[str]:
        passed, regions = self.passed(game), zip(REGIONS, journey(game), strict=True)
        return [region for region, deals in regions if passed.issuperset(map(str, deals))]

    def _counts(self) -> dict[str, int]:
        tally, progress = self.tally, self.progress
        figures = tally.figures.items()
        wins = {group: each.won.wins for group, each in figures if group.level == ALL_LEVELS}
        tries = (*progress.attempts.values(), *(each.first for each in self.puzzles.days.values()))
        return {
            "wins": sum(wins.values()),
            "games": len({VARIANTS[group.variant].game for group in wins if wins[group]}),
            **{name: len(tally.feats[name]) for name in (*LEVELS, "par")},
            **{_streak_name(group): each.best_streak for group, each in figures},
            "in-a-row": max(tally.figures[Group(game)].best_streak for game in GAMES),
            "days": max(map(len, runs_of(self.streak_days)), default=0),
            "lessons": sum(lesson.id in progress.lessons for lesson in LESSONS),
            "regions": max(len(self.finished_regions(game)) for game in GAMES),
            "puzzles": sum(attempt.outcome == SOLVED for attempt in tries),
            "mistakes": sum(each.solved for each in progress.mistakes.values()),
        }


def _streak_name(group: Group) -> str:
    return f"streak {group.variant} {'up' if group.face_up else 'down'} {group.level}"
