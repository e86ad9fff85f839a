"""Results: one for each game that counts. Only giving up is a loss."""

from __future__ import annotations

from functools import reduce
from operator import or_
from typing import NamedTuple

from ..catalogue.levels import LEVELS
from ..fields import Fields, Json
from ..game import Game
from ..game.notes import MAX_MS, MAX_TIME, Notes
from ..game.saves import VERSION, version_for
from ..game.upgrade import from_result_1, upgraded
from .stars import stars_of


class GameResult(NamedTuple):
    at: int  # when the game was won or given up, by the device's clock
    id: str
    variant: str
    deal: str
    won: bool
    moves: int
    ms: int
    helped: bool
    daily: str | None
    on_time: bool  # a daily deal that counts for the streak
    level: str | None
    face_up: bool
    booked: int  # The game's `active` at the time. A loss is lifted once `active` is later.
    par: int | None = None
    # These three are written only where they are set.
    seen: bool = False  # its deal's face-down cards had been shown outside this game
    after: int = 0  # a loss comes after this time, even if the clock was set back
    other_stars: int = 0  # earned by a copy of this game that was also won, on another device

    @classmethod
    def read(cls, value: object) -> GameResult:
        result = upgraded(Fields(value, "record"), VERSION, from_result_1)
        daily, level = result.day("daily"), result.raw.get("level")
        return cls(
            result.count("at", MAX_TIME),
            result.get("id", str),
            result.variant(),
            result.get("deal", str),
            result.get("won", bool),
            result.count("moves"),
            result.capped("ms", MAX_MS),
            result.get("helped", bool),
            daily.isoformat() if daily else None,
            result.get("onTime", bool),
            level if level in LEVELS else None,
            result.get("faceUp", bool, False),
            result.capped("booked", MAX_TIME),
            result.count("par") if result.has("par") else None,
            result.get("seen", bool, False),
            result.capped("after", MAX_TIME, 0),
            result.count("otherStars", 7, 0),
        )

    def write(self) -> Json:
        fields = zip(_KEYS, (version_for(self.variant), *self), strict=True)
        return {key: value for key, value in fields if value or key not in _OPTIONAL_KEYS}

    @property
    def order(self) -> tuple[int, str]:
        """The key that sorts results by time, even if the clock was once set back."""
        return max(self.at, self.booked, self.after), self.id

    @property
    def unaided(self) -> bool:
        return self.won and not self.helped

    @property
    def own_stars(self) -> int:
        return stars_of(self.helped, self.moves, self.par) if self.won else 0

    @property
    def stars(self) -> int:
        return self.own_stars | self.other_stars


_SPELLING = {
    "variant": "game",
    "on_time": "onTime",
    "face_up": "faceUp",
    "other_stars": "otherStars",
}
_KEYS = ("version", *(_SPELLING.get(name, name) for name in GameResult._fields))
_OPTIONAL_KEYS = _KEYS[-3:]


def result_id(game_id: str) -> str:
    """Games with the ids `ID` and `ID~TIME` are copies that diverged, and share one result."""
    return game_id.partition("~")[0]


def result_of(game: Game, given_up_at: int | None = None) -> GameResult | None:
    """A game's first win, or else its loss if it is given up. None if the game does not count."""
    notes, win = game.notes, game.notes.win
    if notes.practice or notes.deal is None:
        return None
    if win:
        at, moves, ms, helped = win.at, win.moves, win.ms, win.helped
    elif given_up_at is not None and game.tree.touched:
        at, moves, ms, helped = given_up_at, game.tree.cursor.depth, notes.ms, bool(notes.help)
    else:
        return None
    return GameResult(
        at,
        result_id(notes.id),
        game.position.variant,
        str(notes.deal),
        win is not None,
        moves,
        ms,
        helped,
        notes.daily.isoformat() if notes.daily else None,
        _on_time(notes),
        notes.level if notes.level in LEVELS else None,
        notes.face_up,
        notes.active,
        notes.par,
        helped and "seen" in notes.help,
    )


def prevailing(old: GameResult | None, new: GameResult | None, active: int) -> GameResult | None:
    """Choose between two results of one game. `active` is when it was last played or resumed.

    That is the win that was known first, or for a day's deal the one that was made first. With no
    win it is the last loss, unless the game was taken up since.
    """
    known = [result for result in (old, new) if result]
    if wins := [result for result in known if result.won]:
        return first_daily_win(wins) if wins[0].daily else _completed(wins[0], wins)
    losses = [loss for loss in known if loss.booked >= active]
    if not losses:
        return None
    return _completed(max(losses, key=lambda loss: (loss.booked, loss.order)), losses)


def first_daily_win(wins: list[GameResult]) -> GameResult:
    """A day's deal counts by its first win, and is on time if it was on any device."""
    first = _completed(min(wins, key=lambda win: win.at), wins)
    return first._replace(on_time=any(win.on_time for win in wins))


def _completed(result: GameResult, copies: list[GameResult]) -> GameResult:
    """A result with all that any copy knows. An earlier release drops what it cannot read."""
    result = result._replace(
        level=result.level or next(filter(None, (copy.level for copy in copies)), None),
        par=result.par or next(filter(None, (copy.par for copy in copies)), None),
        seen=any(copy.seen for copy in copies if copy.at == result.at),
    )
    stars = reduce(or_, (copy.stars for copy in copies))
    return result._replace(other_stars=stars & ~result.own_stars)


def _on_time(notes: Notes) -> bool:
    """A day's deal is on time if it is won by its day's end, or begun by then and won the next."""
    if not (notes.daily and notes.win and notes.win.day):
        return False
    days_late = (notes.win.day - notes.daily).days
    return days_late <= (1 if notes.begun and notes.begun <= notes.daily else 0)
