"""The milestones. Each is reached when one of a player's counts is high enough."""

from typing import NamedTuple

from ..catalogue.journey import REGIONS
from ..catalogue.levels import LEVELS
from ..learn.lessons import LESSONS
from ..rules import GAMES


class Milestone(NamedTuple):
    id: str
    count_name: str  # among `Career.counts`
    need: int


# Roughly in the order in which a player reaches them.
MILESTONES = (
    Milestone("first-win", "wins", 1),
    *(Milestone(level, level, 1) for level in LEVELS),
    Milestone("expert-all", LEVELS[-1], len(GAMES)),
    Milestone("all-games", "games", len(GAMES)),
    Milestone("par", "par", 1),
    Milestone("par-all", "par", len(GAMES)),
    Milestone("in-a-row", "in-a-row", 5),
    Milestone("lessons", "lessons", len(LESSONS)),
    Milestone("mistake", "mistakes", 1),
    Milestone("journey", "regions", len(REGIONS)),
    Milestone("hundred", "wins", 100),
    Milestone("wins-500", "wins", 500),
    Milestone("wins-1000", "wins", 1000),
    Milestone("wins-5000", "wins", 5000),
    Milestone("week", "days", 7),
    Milestone("month", "days", 30),
    Milestone("days-100", "days", 100),
    Milestone("year", "days", 365),
    Milestone("puzzles", "puzzles", 25),
    Milestone("puzzles-100", "puzzles", 100),
    Milestone("puzzles-500", "puzzles", 500),
)
