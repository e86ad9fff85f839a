"""Things to be stored. An import, and what a page could not write yet, are both a `Bundle`."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..errors import AlaskaError
from ..fields import Fields, Json, to_json
from .entries import Entry, merged
from .results import GameRecord, prevailing

VERSION = 1


@dataclass
class Bundle:
    games: dict[str, Entry] = field(default_factory=dict)
    records: dict[str, GameRecord] = field(default_factory=dict)
    removed: dict[str, int] = field(default_factory=dict)  # a game that is newer than this stays
    dealt: set[str] = field(default_factory=set)  # "alaska:16"
    aside: set[str] = field(default_factory=set)  # what could not be read, as it was found
    learning: Json | None = None

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def copy(self) -> Bundle:
        return self.without(Bundle())

    def without(self, other: Bundle) -> Bundle:
        return Bundle(
            {key: entry for key, entry in self.games.items() if other.games.get(key) != entry},
            {key: each for key, each in self.records.items() if other.records.get(key) != each},
            {key: time for key, time in self.removed.items() if other.removed.get(key) != time},
            self.dealt - other.dealt,
            self.aside - other.aside,
            None if self.learning == other.learning else self.learning,
        )

    def add_game(self, value: object) -> None:
        try:
            entry = Entry.read(value)
            known = self.games.get(entry.id)
            self.games[entry.id] = merged(known, entry) if known else entry
        except AlaskaError:
            self.aside.add(to_json(value))

    def add_record(self, record: GameRecord | None) -> None:
        if record and (best := prevailing(self.records.get(record.id), record, 0)):
            self.records[record.id] = best

    def add_learning(self, value: object) -> None:
        from ..learn.progress import Progress  # most starts need none

        try:
            progress = Progress.read(value)
        except AlaskaError:
            self.aside.add(to_json(value))
        else:
            known = Progress.read(self.learning) if self.learning else Progress()
            self.learning = known.merged(progress).write()

    def add_written(self, written: Fields) -> None:
        """Take in what `write` wrote. A damaged part goes aside, and spoils no other."""
        self.dealt.update(written.texts("dealt"))
        self.aside.update(written.texts("aside"))
        for value in written.get("games", list):
            self.add_game(value)
        for value in written.get("records", list):
            try:
                self.add_record(GameRecord.read(value))
            except AlaskaError:
                self.aside.add(to_json(value))
        if written.has("learning"):
            self.add_learning(written.raw["learning"])

    def add_unsaved(self, text: str) -> None:
        try:
            written = Fields.parse(text, "save")
            written.require_version(VERSION)
            removed = written.child("removed")
            self.removed.update({key: removed.count(key) for key in removed.raw})
            self.add_written(written)
        except AlaskaError:
            self.aside.add(text)

    def write(self) -> Json:
        return {
            "version": VERSION,
            "games": [entry.write() for entry in self.games.values()],
            "records": [record.write() for record in self.records.values()],
            "removed": self.removed,
            "dealt": sorted(self.dealt),
            "aside": sorted(self.aside),
            "learning": self.learning,
        }
