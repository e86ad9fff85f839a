"""Statistics. All are counted afresh from the results, so none can count twice or go stale."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from ..catalogue.levels import LEVELS
from ..fields import Json
from .results import GameResult, first_daily_win

NO_LEVEL = "other"
_LONGEST_TREND = 30  # games, compared with as many before them
_SHORTEST_TREND = 5
_RUN_FOR_ANOTHER_LEVEL = 3


def counted(results: Iterable[GameResult]) -> list[GameResult]:
    """The results in order. A day's deal counts once: by its first win, or else by one loss."""
    found: list[GameResult] = []
    days: dict[tuple[str, str], list[GameResult]] = {}
    for result in results:
        if result.daily:
            days.setdefault((result.variant, result.daily), []).append(result)
        else:
            found.append(result)
    for tries in days.values():
        wins = [result for result in tries if result.won]
        found.append(first_daily_win(wins) if wins else max(tries, key=_in_order))
    return sorted(found, key=_in_order)


def of_kind(results: Iterable[GameResult], variant: str, face_up: bool) -> list[GameResult]:
    """Games under the house rule, and those with all cards face up, have figures of their own."""
    return [each for each in results if each.variant == variant and each.face_up == face_up]


def at_level(results: Iterable[GameResult], level: str | None) -> list[GameResult]:
    """Any name that is not a level's selects the results that have none."""
    return [each for each in results if each.level == (level if level in LEVELS else None)]


def bests(wins: Sequence[GameResult]) -> Json:
    """The best time and the fewest moves, which are 0 while there is no win."""
    return {
        "wins": len(wins),
        "ms": min((win.ms for win in wins), default=0),
        "moves": min((win.moves for win in wins), default=0),
    }


def winning_runs(results: Sequence[GameResult]) -> tuple[int, int]:
    """How many games in a row are won up to now, and were at best."""
    runs = [won * len(list(run)) for won, run in groupby(result.won for result in results)] or [0]
    return runs[-1], max(runs)


def summary(results: Sequence[GameResult]) -> Json:
    streak, best_streak = winning_runs(results)
    half = min(len(results) // 2, _LONGEST_TREND)
    halves = results[-2 * half : -half], results[-half:]
    return {
        "played": len(results),
        "streak": streak,
        "bestStreak": best_streak,
        "won": bests([result for result in results if result.won]),
        "unaided": bests([result for result in results if result.unaided]),
        "trend": [_form(each) for each in halves] if half >= _SHORTEST_TREND else None,
    }


def level_to_offer(results: Sequence[GameResult], level: str | None) -> str | None:
    """The level above after a few wins in a row without help, and the one below after losses."""
    last = at_level(results, level)[-_RUN_FOR_ANOTHER_LEVEL:]
    if level not in LEVELS or len(last) < _RUN_FOR_ANOTHER_LEVEL:
        return None
    step = all(result.unaided for result in last) - all(not result.won for result in last)
    index = LEVELS.index(level) + step
    return LEVELS[index] if step and 0 <= index < len(LEVELS) else None


def _in_order(result: GameResult) -> tuple[int, str]:
    return result.order, result.id


def _form(results: Sequence[GameResult]) -> Json:
    times = sorted(result.ms for result in results if result.won)
    median = (times[len(times) // 2] + times[~(len(times) // 2)]) // 2 if times else None
    return {"played": len(results), "wins": len(times), "ms": median}
