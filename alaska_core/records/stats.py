"""Records, one for each game that counts, and the statistics that are derived from them."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from ..errors import AlaskaError
from ..fields import Fields, Json
from ..game import Game
from ..rules import VARIANTS, rules_of

VERSION = 1
_RECENT = 30


class Record(NamedTuple):
    id: str
    game: str
    deal: str
    won: bool
    moves: int
    ms: int
    helped: bool
    at: int
    daily: str | None

    @classmethod
    def read(cls, value: object) -> "Record":
        record = Fields(value, "record")
        record.require_version(VERSION)
        daily = record.day("daily")
        return cls(
            record.get("id", str),
            rules_of(record.get("game", str)).name,
            record.get("deal", str),
            record.get("won", bool),
            record.count("moves"),
            record.count("ms"),
            record.get("helped", bool),
            record.count("at", most=8 * 10**15),  # JavaScript's dates end soon after
            daily.isoformat() if daily else None,
        )

    def write(self) -> Json:
        return {"version": VERSION, **self._asdict()}


def record_of(game: Game) -> Record | None:
    """How a game counts if it is left now: as its first win, as lost, or not at all."""
    notes, history = game.notes, game.history
    if notes.practice or notes.deal is None or not history.moves:
        return None
    moves, ms, helped, at = notes.win or (history.cursor, notes.ms, bool(notes.help), now())
    daily = notes.daily.isoformat() if notes.daily else None
    variant, won = game.position.variant, notes.win is not None
    return Record(notes.id, variant, str(notes.deal), won, moves, ms, helped, at, daily)


def summarize(values: Iterable[object]) -> Json:
    """Statistics for each game. A record that cannot be read is counted apart, and spoils none."""
    by_variant: dict[str, list[Record]] = {variant: [] for variant in VARIANTS}
    unreadable = 0
    for value in values:
        try:
            record = Record.read(value)
        except AlaskaError:
            unreadable += 1
        else:
            by_variant[record.game].append(record)
    games = {variant: _summary(records) for variant, records in by_variant.items()}
    return {"games": games, "unreadable": unreadable}


def _summary(records: list[Record]) -> Json:
    records.sort(key=lambda record: (record.at, record.id))
    wins = [record for record in records if record.won]
    runs = [len(list(run)) if won else 0 for won, run in groupby(r.won for r in records)]
    return {
        "played": len(records),
        "streak": runs[-1] if runs else 0,
        "bestStreak": max(runs, default=0),
        "wins": _bests(wins),
        "unaided": _bests([win for win in wins if not win.helped]),
        "daysWon": sorted({win.daily for win in wins if win.daily}),
        "recent": [record.write() for record in reversed(records[-_RECENT:])],
    }


def _bests(wins: list[Record]) -> Json:
    return {
        "count": len(wins),
        "fastest": min(wins, key=lambda win: win.ms).write() if wins else None,
        "shortest": min(wins, key=lambda win: win.moves).write() if wins else None,
    }
