"""All that is counted from the results. A new result is added without a look at the others."""

from collections import defaultdict
from typing import NamedTuple

from ..catalogue.journey import journey_places
from ..catalogue.levels import LEVELS
from ..rules import GAMES, VARIANTS
from .results import GameResult
from .stars import PAR, Score
from .statistics import Bests, Figures

ALL_LEVELS, NO_LEVEL = "all", "other"


class Group(NamedTuple):
    """Games under the house rule, and those with all cards face up, have figures of their own."""

    variant: str
    face_up: bool = False
    level: str = ALL_LEVELS


class DealKey(NamedTuple):
    variant: str
    deal: str
    face_up: bool = False


class Newest(NamedTuple):
    """The newest result, and how things stood before it."""

    result: GameResult
    rivals: Bests  # The earlier wins at its level. Helped ones count only against a helped win.
    stars: int  # The stars that its deal had before.


class Tally:
    def __init__(self) -> None:
        self.figures: defaultdict[Group, Figures] = defaultdict(Figures)
        # Each won deal has the figures of its best win, and every star that it has earned.
        self.scores: dict[DealKey, Score] = {}
        self.daily_wins: dict[str, dict[str, GameResult]] = {}  # by day, then by game
        self.played_at: dict[tuple[str, str], int] = {}  # by game and deal
        # For each level, and for "par", the games in which it was achieved without help.
        self.feats: defaultdict[str, set[str]] = defaultdict(set)
        self.last_on_journey: dict[str, str] = {}  # by game, the deal that was won last
        self.newest: Newest | None = None
        self._best_wins: dict[DealKey, Score] = {}

    def add(self, result: GameResult) -> None:
        """Results must come oldest first."""
        variant, face_up = result.variant, result.face_up
        at_level = self.figures[Group(variant, face_up, result.level or NO_LEVEL)]
        key = DealKey(variant, result.deal, face_up)
        rivals = at_level.won if result.helped else at_level.unaided
        self.newest = Newest(result, rivals, self.stars(key))
        at_level.add(result)
        self.figures[Group(variant, face_up)].add(result)
        self.played_at[VARIANTS[variant].game, result.deal] = result.order[0]
        if result.won:
            self._add_win(result, key)

    def stars(self, key: DealKey) -> int:
        return self.scores[key].stars if key in self.scores else 0

    def level_to_offer(self, group: Group, step: int) -> str | None:
        """The level above (1) or below (-1), if the last games at this one call for it."""
        if group.level not in LEVELS or self.figures[group].level_step != step:
            return None
        index = LEVELS.index(group.level) + step
        return LEVELS[index] if 0 <= index < len(LEVELS) else None

    def _add_win(self, win: GameResult, key: DealKey) -> None:
        score, stars = Score(win.stars, win.moves, win.ms), self.stars(key) | win.stars
        best = max(self._best_wins.get(key, score), score, key=lambda each: each.merit)
        self._best_wins[key] = best
        self.scores[key] = Score(stars, best.moves, best.ms)
        if win.daily:
            self.daily_wins.setdefault(win.daily, {})[win.variant] = win
        if win.variant not in GAMES or win.face_up:
            return
        if win.deal in journey_places(win.variant):
            self.last_on_journey[win.variant] = win.deal
        if win.unaided:
            self.feats[win.level or NO_LEVEL].add(win.variant)
            if win.own_stars & PAR:
                self.feats["par"].add(win.variant)
