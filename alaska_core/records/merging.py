"""Merging a bundle into the database. Every write goes this way."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..errors import AlaskaError
from ..fields import Json, to_json
from ..work import Work
from . import storage
from .bundle import Bundle
from .entries import UNTOUCHED, Entry, merged
from .results import GameRecord, prevailing, result_id
from .storage import Writes, named
from .tally import Tally

MOST_UNTOUCHED = 5  # of each game; nothing that was moved in is ever dropped


class Merge:
    """What a bundle changes in the database, as that was when it was read."""

    def __init__(self, bundle: Bundle, based_on: Mapping[str, str]) -> None:
        """`based_on` has, by id, a save that the bundle's game is known to include."""
        self._bundle, self._based_on = bundle, based_on
        self.writes = Writes({}, {}, {}, {}, {})
        self.games: dict[str, Entry] = {}  # each of the bundle's, as it is once merged
        self.results: list[tuple[GameRecord | None, GameRecord | None]] = []  # old and new
        self.refused = Bundle()  # what only a later release can merge
        self.revision = 0
        self.failure: str | None = None

    def planning(self) -> Work[None]:
        bundle = self._bundle
        losses = [key for key, record in bundle.records.items() if not record.won]
        ids = dict.fromkeys([*map(result_id, bundle.games), *bundle.records])
        any_untouched = any(entry.shelf == UNTOUCHED for entry in bundle.games.values())
        self.revision, found, self.failure = yield from storage.read(
            named("games", [*bundle.games, *bundle.removed, *losses]),
            named("records", ids),
            named("dealt", bundle.dealt),
            named("aside", bundle.aside),
            named("meta", ["learning"] if bundle.learning else []),
            storage.newest("shelved", UNTOUCHED) if any_untouched else named("games", []),
        )
        games, records, dealt, aside, meta = map(dict, found[:5])
        self.writes.dealt.update(dict.fromkeys(sorted(bundle.dealt - dealt.keys()), True))
        self.writes.aside.update(dict.fromkeys(sorted(bundle.aside - aside.keys()), True))
        for key, entry in bundle.games.items():
            self._merge_game(games.get(key), entry)
            yield None
        self._remove(games)
        self._prune(found[5])
        updated: dict[str, int] = {}
        for entry in (*_readable(games.values()), *self.games.values()):
            key = result_id(entry.id)
            updated[key] = max(entry.active, updated.get(key, 0))
        for count, key in enumerate(ids):
            self._merge_result(key, records.get(key), updated.get(key, 0))
            if count % 100 == 99:
                yield None
        if bundle.learning:
            self._merge_learning(meta.get("learning"), bundle.learning)

    def committing(self) -> Work[bool]:
        """False if it must be planned again, as the database has changed."""
        if self.failure:
            raise storage.not_stored(self.failure)
        if self.results:
            tally, _ = yield from cached_tally()
            if tally and (yield from self.updating(tally)):
                self.writes.meta["tally"] = tally.write()
            else:  # unlike any earlier mark, so that a count in progress sees that it is too late
                self.writes.meta["tally"] = {"stale": os.urandom(8).hex()}
        return not any(self.writes) or (yield from storage.commit(self.revision, self.writes))

    def updating(self, tally: Tally) -> Work[bool]:
        in_order = sorted(self.results, key=lambda pair: pair[1][:2] if pair[1] else ())
        for count, (old, new) in enumerate(in_order):
            if not tally.change(old, new):
                return False
            if count % 100 == 99:
                yield None
        return True

    def _merge_game(self, stored: Any, entry: Entry) -> None:
        old = None
        try:
            old = None if stored is None else Entry.read(stored)
            if old and old.save != self._based_on.get(entry.id):
                entry = merged(old, entry)
        except AlaskaError as error:
            if is_newer(error):
                self.refused.games[entry.id] = entry
                return
            self.writes.aside[to_json(stored)] = True
        self.games[entry.id] = entry
        if entry != old:
            self.writes.games[entry.id] = entry.write()

    def _remove(self, stored: Json) -> None:
        for key in self._bundle.removed.keys() & stored.keys() - self.games.keys():
            entries = _readable([stored[key]])
            if all(entry.updated <= self._bundle.removed[key] for entry in entries):
                self.writes.games[key] = None

    def _prune(self, stored: list[Any]) -> None:
        entries = {entry.id: entry for entry in _readable(stored)} | self.games
        kept: Counter[str] = Counter()
        for entry in sorted(entries.values(), key=lambda entry: -entry.updated):
            if entry.shelf == UNTOUCHED:
                kept[entry.game] += 1
                if kept[entry.game] > MOST_UNTOUCHED:
                    self.writes.games[entry.id] = None

    def _merge_result(self, key: str, stored: Any, updated: int) -> None:
        old, offered = None, self._bundle.records.get(key)
        try:
            old = None if stored is None else GameRecord.read(stored)
        except AlaskaError as error:
            if offered is None:
                return
            if is_newer(error):
                self.refused.records[key] = offered
                return
            self.writes.aside[to_json(stored)] = True
        if (new := prevailing(old, offered, updated)) != old:
            self.writes.records[key] = new and new.write()
            self.results.append((old, new))

    def _merge_learning(self, stored: Any, offered: Json) -> None:
        both = Bundle(learning=offered)
        if stored is not None:
            both.add_learning(stored)
        self.writes.aside.update(dict.fromkeys(both.aside, True))
        if both.learning != stored:
            self.writes.meta["learning"] = both.learning


def storing(bundle: Bundle, based_on: Mapping[str, str]) -> Work[Merge]:
    while True:
        merge = Merge(bundle, based_on)
        yield from merge.planning()
        if (yield from merge.committing()):
            return merge


def cached_tally() -> Work[tuple[Tally | None, storage.Reading]]:
    reading = yield from storage.read(named("meta", ["tally"]), storage.size("records"))
    meta, size = reading.found
    return Tally.read(dict(meta).get("tally"), sum(size)), reading


def _readable(values: Any) -> list[Entry]:
    entries = []
    for value in values:
        with suppress(AlaskaError):
            entries.append(Entry.read(value))
    return entries


def is_newer(error: AlaskaError) -> bool:
    return error.code.startswith("newer-")
