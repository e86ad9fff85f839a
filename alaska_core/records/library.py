"""A player's games and results: those in the database, under those that are not written yet."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ..errors import AlaskaError
from ..fields import Json, to_json
from ..game import Game
from ..game.notes import MAX_TIME
from ..work import Work
from . import storage
from .bundle import Bundle
from .entries import OPEN, UNTOUCHED, Entry, merged
from .merging import Merge, cached_tally, is_newer, storing
from .results import GameRecord, prevailing, record_of, result_id
from .storage import Writes, named, newest
from .tally import Tally

if TYPE_CHECKING:
    from ..learn.progress import Progress


class Library:
    def __init__(self) -> None:
        self.unsaved = Bundle()
        self.failure: str | None = None  # why the last attempt to save failed
        self.troubles: list[str] = []  # "damaged" or "newer", for what was set aside
        self._based_on: dict[str, str] = {}
        self._unreadable: set[str] = set()
        self._latest = 0

    # Changes, which take effect at once and are written by `saving`

    def stamp(self, game: Game, now: int, after: int = 0) -> None:
        """Make it the game played last, even if the clock has been set back."""
        later = max(self._latest, game.notes.updated, game.notes.moved, after) + 1
        game.notes.updated = self._latest = min(max(now, later), MAX_TIME)

    def keep(self, game: Game, plan: str = "") -> Entry:
        entry = self.unsaved.games[game.notes.id] = Entry.of(game, plan)
        self.unsaved.removed.pop(entry.id, None)
        self._unreadable.discard(entry.id)
        self.unsaved.add_record(record_of(game))
        return entry

    def give_up(self, game: Game) -> bool:
        """Whether it counts as a loss."""
        record = record_of(game, giving_up=True)
        self.unsaved.add_record(record)
        return record is not None and not record.won

    def remove(self, entry: Entry) -> None:
        self.unsaved.games.pop(entry.id, None)
        self.unsaved.removed[entry.id] = entry.updated

    def keep_progress(self, progress: Progress) -> None:
        self.unsaved.add_learning(progress.write())

    def includes(self, entry: Entry) -> None:
        """What is kept from now on of this game holds all that this entry does."""
        self._based_on[entry.id] = entry.save

    def open(self, entry: Entry) -> Game | None:
        try:
            game = entry.open()
        except AlaskaError as error:
            if self._set_aside(entry.write(), error):
                self.remove(entry)
            return None
        self.includes(entry)
        return game

    def saving(self) -> Work[dict[str, Entry]]:
        """Write what is unsaved. Returns the games that turned out to have gone on elsewhere."""
        sent = self.unsaved.copy()
        try:
            merge = yield from storing(sent, dict(self._based_on))
        except AlaskaError as error:
            self.failure = str(error.details["why"])
            return {}
        self.failure = "newer" if merge.refused else None
        self.unsaved = self.unsaved.without(sent.without(merge.refused))
        for key in merge.games:
            self.includes(sent.games[key])
        return {key: each for key, each in merge.games.items() if each.save != sent.games[key].save}

    # Questions

    def entry(self, key: str) -> Work[Entry | None]:
        (pairs,) = (yield from storage.read(named("games", [key]))).found
        found = self._entries([value for _, value in pairs], lambda entry: entry.id == key)
        return found[0] if found else None

    def latest(self, variant: str | None = None) -> Work[Entry | None]:
        """The game that was on the table last."""
        most = 1 + self._passed_over
        selection = newest("table", variant, most=most) if variant else newest("updated", most=most)
        (values,) = (yield from storage.read(selection)).found
        found = self._entries(values, lambda entry: variant in (None, entry.game))
        return found[0] if found else None

    def of_deal(self, variant: str, deal: str) -> Work[list[Entry]]:
        (values,) = (yield from storage.read(newest("deal", variant, deal))).found
        return self._entries(values, lambda entry: (entry.game, entry.deal) == (variant, deal))

    def unfinished(self, most: int) -> Work[list[Entry]]:
        spare = most + self._passed_over
        shelves = (OPEN, UNTOUCHED)
        reading = yield from storage.read(*(newest("shelved", s, most=spare) for s in shelves))
        values = [value for found in reading.found for value in found]
        return self._entries(values, lambda entry: entry.shelf in shelves)[:most]

    def losses(self, entries: list[Entry]) -> Work[dict[str, GameRecord]]:
        """By the game's id, the losses that stand."""
        keys = [result_id(entry.id) for entry in entries]
        stored = dict((yield from storage.read(named("records", keys))).found[0])
        found = {}
        for entry, key in zip(entries, keys, strict=True):
            old = None
            with suppress(AlaskaError):
                old = GameRecord.read(stored.get(key))
            record = prevailing(old, self.unsaved.records.get(key), entry.active)
            if record and not record.won:
                found[entry.id] = record
        return found

    def dealt(self, variant: str) -> Work[set[str]]:
        start = f"{variant}:"
        (keys,) = (yield from storage.read(storage.members("dealt", start))).found
        return {key[len(start) :] for key in (*keys, *self.unsaved.dealt) if key.startswith(start)}

    def progress(self) -> Work[Progress]:
        from ..learn.progress import Progress

        (pairs,) = (yield from storage.read(named("meta", ["learning"]))).found
        both = Bundle(learning=self.unsaved.learning)
        for _, value in pairs:
            both.add_learning(value)
        return Progress.read(both.learning) if both.learning else Progress()

    def pending(self) -> Work[Merge]:
        """What saving would change, whether or not it can."""
        merge = Merge(self.unsaved.copy(), dict(self._based_on))
        yield from merge.planning()
        return merge

    def tally(self) -> Work[Tally]:
        pending = yield from self.pending()
        tally, _ = yield from cached_tally()
        tally = tally or (yield from _counting({}))
        if (yield from pending.updating(tally)):
            return tally
        return (yield from _counting(pending.writes.records))

    @property
    def _passed_over(self) -> int:
        return len(self.unsaved.removed) + len(self._unreadable)

    def _entries(self, values: list[Any], wanted: Callable[[Entry], bool]) -> list[Entry]:
        """Stored and unsaved ones together, the last played first."""
        entries = {}
        for value in values:
            try:
                entry = Entry.read(value)
                if entry.updated > self.unsaved.removed.get(entry.id, -1):
                    entries[entry.id] = entry
            except AlaskaError as error:
                if self._set_aside(value, error) and isinstance(value.get("key"), str):
                    self.unsaved.removed[value["key"]] = MAX_TIME
        for key, entry in self.unsaved.games.items():
            stored, entries[key] = entries.get(key), entry
            if stored and stored.save != self._based_on.get(key):
                with suppress(AlaskaError):  # saving sets the damaged copy aside
                    entries[key] = merged(stored, entry)
        readable = (entry for key, entry in entries.items() if key not in self._unreadable)
        found = sorted(filter(wanted, readable), key=lambda entry: -entry.updated)
        self._latest = max([self._latest, *(entry.updated for entry in found)])
        return found

    def _set_aside(self, value: Json, error: AlaskaError) -> bool:
        """Whether it is to go from its place. A newer release's game waits there for that one."""
        newer = is_newer(error)
        self._unreadable.add(str(value.get("key")))
        self.unsaved.aside.add(to_json(value))
        self.troubles.append("newer" if newer else "damaged")
        return not newer


def game_gone() -> AlaskaError:
    return AlaskaError("that game is no longer stored", "game-gone")


def _counting(changed: Json) -> Work[Tally]:
    """Tally every result afresh, and cache that if it is of the stored ones alone."""
    reading = yield from storage.read(storage.everything("records"), named("meta", ["tally"]))
    values, before = reading.found
    tally, records = Tally(), []
    tally.size = len(values)
    unchanged = (value for value in values if str(value.get("id")) not in changed)
    for count, value in enumerate((*unchanged, *filter(None, changed.values()))):
        try:
            records.append(GameRecord.read(value))
        except AlaskaError:
            tally.unreadable += 1
        if count % 100 == 99:
            yield None
    for count, record in enumerate(sorted(records, key=lambda record: record[:2])):
        tally.add(record)
        if count % 100 == 99:
            yield None
    while not changed and not reading.failure:
        _, now = yield from cached_tally()
        if now.found != [before, [len(values)]]:
            break
        try:
            writes = Writes({}, {}, {}, {}, {"tally": tally.write()})
            if (yield from storage.commit(now.revision, writes)):
                break
        except AlaskaError:
            break
    return tally
