"""Results: one record for each game that counts. Only giving up is a loss."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from ..catalogue.levels import LEVELS
from ..fields import Fields, Json
from ..game import Game
from ..game.notes import MAX_MS, MAX_TIME
from ..rules import rules_of

VERSION = 2


class GameRecord(NamedTuple):
    at: int  # of the win, or of the last move; first, so that records sort by date
    id: str
    game: str
    deal: str
    won: bool
    moves: int
    ms: int
    helped: bool
    daily: str | None
    on_time: bool  # a daily deal that was won on its own day
    level: str | None
    face_up: bool
    booked: int  # a loss stands until its game's `updated` passes this

    @classmethod
    def read(cls, value: object) -> GameRecord:
        record = Fields(value, "record")
        record.require_version(VERSION)
        at, won, daily = record.count("at", MAX_TIME), record.get("won", bool), record.day("daily")
        level = record.raw.get("level")
        return cls(
            at,
            record.get("id", str),
            rules_of(record.get("game", str)).name,
            record.get("deal", str),
            won,
            record.count("moves"),
            record.capped("ms", MAX_MS),
            record.get("helped", bool),
            daily.isoformat() if daily else None,
            record.get("onTime", bool, won and _on_time(daily, None, at)),
            level if level in LEVELS else None,
            record.get("faceUp", bool, False),
            record.capped("booked", MAX_TIME, at),
        )

    def write(self) -> Json:
        return dict(zip(_KEYS, (VERSION, *self), strict=True))


_SPELLING = {"on_time": "onTime", "face_up": "faceUp"}
_KEYS = ("version", *(_SPELLING.get(name, name) for name in GameRecord._fields))


def result_id(game_id: str) -> str:
    """Version 1 kept diverging copies of a game as `id~time`. They share one result."""
    return game_id.partition("~")[0]


def record_of(game: Game, *, giving_up: bool = False) -> GameRecord | None:
    """A game's first win, or its loss if it is given up now. None if it does not count."""
    notes, win = game.notes, game.notes.win
    if notes.practice or notes.deal is None or not (win or (giving_up and game.tree.touched)):
        return None
    return GameRecord(
        win.at if win else notes.moved,
        result_id(notes.id),
        game.position.variant,
        str(notes.deal),
        win is not None,
        win.moves if win else game.tree.line[-1].depth,
        win.ms if win else notes.ms,
        win.helped if win else bool(notes.help),
        notes.daily.isoformat() if notes.daily else None,
        win is not None and _on_time(notes.daily, win.day, win.at),
        notes.level if notes.level in LEVELS else None,
        notes.face_up,
        0 if win else notes.updated,
    )


def prevailing(old: GameRecord | None, new: GameRecord | None, updated: int) -> GameRecord | None:
    """The win that was known first, or else the last loss, unless the game was taken up since."""
    known = [record for record in (old, new) if record]
    if wins := [record for record in known if record.won]:
        return wins[0]
    losses = (loss for loss in known if loss.booked >= updated)
    return max(losses, key=lambda loss: loss.booked, default=None)


def _on_time(daily: date | None, day: date | None, at: int) -> bool:
    """A deal that a friend sent from tomorrow is on time too: it cannot count a second time."""
    if daily and not day:  # version 1 did not note the day
        with suppress(OverflowError, OSError, ValueError):
            day = date.fromtimestamp(at // 1000)
    return bool(daily and day and day <= daily)
