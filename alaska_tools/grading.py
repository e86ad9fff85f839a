"""Picks the deals that need no luck, and finds their levels. docs/levels.md has the method."""

import math
from collections.abc import Collection, Iterator
from itertools import cycle
from typing import NamedTuple

from alaska_core.catalogue import PROOF_NODES
from alaska_core.catalogue.levels import LEVELS
from alaska_core.lookahead import nearest_turns
from alaska_core.position import Position
from alaska_core.solver import Limit, Verdict, decide
from alaska_core.view import View

from .players import EAGER_HOME, WANDER, Habit
from .trials import Trials, position_at

# Deals that one casual player picks are easy for that player alone, so six unlike ones pick them.
PANEL = (
    Habit(wander=0),
    Habit(),
    Habit(digs=1),
    Habit(digs=-1),
    Habit(home=EAGER_HOME),
    Habit(home=WANDER, tidy=WANDER),
)
_GLANCE = 4  # games
_CAREFUL_GAMES = 12
_LONG_DIG = 4  # moves before the one that turns a card
_SLACK = 1.3  # standard deviations


class Band(NamedTuple):
    """The share of its games that the panel must win when it looks so many moves ahead."""

    ahead: int
    least: float
    most: float
    games: int = 48
    panel: tuple[Habit, ...] = PANEL


# Some count the move that turns the card as a move ahead, so the bands hold for both counts.
# The levels do not meet, and a deal that falls between them has none.
_EASY = (Band(1, 0.77, 1), Band(2, 0.85, 1))
_BANDS = {
    # With no look ahead, a player who never wanders, or who only wanders, loses even these.
    "gentlest": (Band(0, 0.93, 1, games=192, panel=PANEL[1:5]), *_EASY),
    "easy": _EASY,
    "medium": (Band(1, 0.35, 0.67), Band(2, 0.41, 0.71)),
    "hard": (Band(2, 0.1, 0.38), Band(1, 0, 0.4)),
    "expert": (Band(2, 0, 0.09), Band(3, 0, 0.09), Band(4, 0, 0.09)),
}
_MOST_OF_HARD_ALASKA = 0.26  # Other players win more of these than the panel does.


def grade(game: str, number: int, wanted: Collection[str] = LEVELS) -> str | None:
    """The level of a fair deal, if it is one of those wanted. "gentlest" may be wanted alone."""
    trials = Trials(game, number)
    return next((level for level in wanted if all(_tests(trials, level))), None)


def _tests(trials: Trials, level: str) -> Iterator[bool]:
    """All must pass, so their order is only for speed: the quickest to reject a deal is first."""
    first, *others = _BANDS[level]
    if (trials.position.variant, level) == ("alaska", "hard"):
        first = first._replace(most=_MOST_OF_HARD_ALASKA)
    if level in ("hard", "expert"):
        # Most deals that casual players lose need luck, and a careful game shows that soonest.
        # Casual players lose nearly every Russian deal, so there a few games would reject none.
        if trials.position.variant != "russian":
            yield _in_band(trials, first, _GLANCE)
        yield trials.careful(0)
    yield _in_band(trials, first)
    yield from map(trials.careful, range(_CAREFUL_GAMES // 4))
    yield _in_band(trials, others[0], _GLANCE if level == "expert" else None)
    yield from map(trials.careful, range(_CAREFUL_GAMES))
    yield _verdict(trials.position) is Verdict.WINNABLE
    yield bool(win := trials.hinted())
    yield level != "expert" or any(idea_at(trials.position, view) for view, _ in win)
    yield from (_in_band(trials, band) for band in others)


def idea_at(deal: Position, view: View) -> str | None:
    """What it takes to go on from a view of a deal, when the nearest turn of a card will not do.

    "dig": four moves or more must come before any turn, as when a run is walked card by card.
    "decline": there are nearer turns, and every one of the nearest is proven to lose.
    """
    ends = nearest_turns(view, _LONG_DIG - 1)
    if all(_verdict(position_at(deal, end)) is Verdict.LOST for end in ends):
        return "decline" if ends else "dig"
    return None


def _in_band(trials: Trials, band: Band, glance: int | None = None) -> bool:
    """It stops once the wins are well outside the band. A `glance` at a few games asks no more."""
    won = 0
    for played, habit in zip(range(1, (glance or band.games) + 1), cycle(band.panel)):
        won += trials.casual(habit, band.ahead, played)
        nearest = min(max(won / played, band.least), band.most)
        if abs(won / played - nearest) > _SLACK * math.sqrt(nearest * (1 - nearest) / played):
            return False
    return glance is not None or band.least <= won / band.games <= band.most


def _verdict(position: Position) -> Verdict:
    return decide(position, Limit(nodes=PROOF_NODES)).verdict
