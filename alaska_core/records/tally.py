"""Statistics, derived from the results. Old results are summed once, so that they open at once."""

from __future__ import annotations

import json
from binascii import crc32
from bisect import insort
from collections.abc import Iterable
from typing import NamedTuple

from ..catalogue.levels import LEVELS
from ..fields import Json, to_json
from .results import GameRecord

VERSION = 1
ALL, UNGRADED = "all", "other"
_LOOSE = 60  # results of each book that are kept apart, and so can still change
_LISTED = 30
_FEWEST_TO_COMPARE = 5


class Bests(NamedTuple):
    wins: int = 0
    ms: int = 0
    moves: int = 0

    def plus(self, win: GameRecord) -> Bests:
        if not self.wins:
            return Bests(1, win.ms, win.moves)
        return Bests(self.wins + 1, min(self.ms, win.ms), min(self.moves, win.moves))


class Totals(NamedTuple):
    played: int = 0
    streak: int = 0
    best_streak: int = 0
    won: Bests = Bests()
    unaided: Bests = Bests()
    until: int = -1  # the date of the last result in them

    def plus(self, record: GameRecord) -> Totals:
        played, streak, best_streak, won, unaided, _ = self
        if not record.won:
            return Totals(played + 1, 0, best_streak, won, unaided, record.at)
        unaided = unaided if record.helped else unaided.plus(record)
        streak += 1
        return Totals(
            played + 1, streak, max(best_streak, streak), won.plus(record), unaided, record.at
        )


class Book:
    """The results of one game, at one level or at all."""

    def __init__(self, summed: Totals | None = None, loose: Iterable[GameRecord] = ()) -> None:
        self.summed = summed or Totals()
        self.loose = list(loose)  # oldest first

    def add(self, record: GameRecord) -> None:
        insort(self.loose, record, key=lambda each: each[:2])
        if len(self.loose) > _LOOSE:
            self.summed = self.summed.plus(self.loose.pop(0))

    def totals(self, but: str | None = None) -> Totals:
        totals = self.summed
        for record in self.loose:
            if record.id != but:
                totals = totals.plus(record)
        return totals

    def summary(self) -> Json:
        totals, half = self.totals(), len(self.loose) // 2
        halves = (self.loose[-2 * half : -half], self.loose[-half:])
        return {
            "played": totals.played,
            "streak": totals.streak,
            "bestStreak": totals.best_streak,
            "won": totals.won._asdict(),
            "unaided": totals.unaided._asdict(),
            "recent": [record.write() for record in reversed(self.loose[-_LISTED:])],
            "trend": [_form(each) for each in halves] if half >= _FEWEST_TO_COMPARE else None,
        }


class Tally:
    def __init__(self) -> None:
        self.books: dict[str, Book] = {}
        self.days: dict[str, dict[str, bool]] = {}  # by game: the days won, and whether on time
        self.size = 0  # how many stored values it stands for
        self.unreadable = 0

    def book(self, variant: str, face_up: bool, level: str = ALL) -> Book:
        name = f"{variant} {'up' if face_up else 'down'} {level}"
        return self.books.get(name) or self.books.setdefault(name, Book())

    def levels(self, variant: str, face_up: bool) -> Json:
        totals = {each: self.book(variant, face_up, each).totals() for each in (*LEVELS, UNGRADED)}
        return {each: {"played": of.played, "wins": of.won.wins} for each, of in totals.items()}

    def add(self, record: GameRecord) -> None:
        for book in self._books_of(record):
            book.add(record)
        if record.won and record.daily:
            days = self.days.setdefault(record.game, {})
            days[record.daily] = record.on_time or days.get(record.daily, False)

    def change(self, old: GameRecord | None, new: GameRecord | None) -> bool:
        """False, and the tally is spoilt, if this reaches into what is summed already."""
        for record in filter(None, (old, new)):
            for book in self._books_of(record):
                if record.at <= book.summed.until:
                    return False
                book.loose = [each for each in book.loose if each.id != record.id]
        if new:
            self.add(new)
        self.size += bool(new) - bool(old)
        return True

    def write(self) -> Json:
        books = {name: (each.summed, each.loose) for name, each in self.books.items()}
        text = to_json([books, self.days, self.size, self.unreadable])
        return {"version": VERSION, "check": crc32(text.encode()), "text": text}

    @classmethod
    def read(cls, value: object, size: int) -> Tally | None:
        """It is only a cache: one that is damaged, out of date or of another version is none."""
        tally = cls()
        if not isinstance(value, dict) or value.get("version") != VERSION:
            return None if size else tally
        text = str(value.get("text"))
        if value.get("check") != crc32(text.encode(errors="replace")):
            return None
        books, tally.days, tally.size, tally.unreadable = json.loads(text)
        for name, ((played, streak, best, won, unaided, until), loose) in books.items():
            summed = Totals(played, streak, best, Bests(*won), Bests(*unaided), until)
            tally.books[name] = Book(summed, map(GameRecord._make, loose))
        return tally if tally.size == size else None

    def _books_of(self, record: GameRecord) -> list[Book]:
        levels = (ALL, record.level or UNGRADED)
        return [self.book(record.game, record.face_up, level) for level in levels]


def _form(records: list[GameRecord]) -> Json:
    times = sorted(record.ms for record in records if record.won)
    median = (times[len(times) // 2] + times[~(len(times) // 2)]) // 2 if times else None
    return {"played": len(records), "wins": len(times), "ms": median}
