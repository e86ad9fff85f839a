"""Merges changes into the database. Every write goes this way."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from ..errors import AlaskaError
from ..fields import Json, is_newer, to_json
from ..work import Work
from . import storage
from .changes import Changes
from .documents import keys_of
from .results import GameResult, prevailing, result_id
from .storage import Writes, named
from .stored_games import UNTOUCHED, StoredGame, merged_all

MOST_UNTOUCHED = 5  # of each game; nothing that was moved in is ever dropped


class Merge:
    """Works out the writes for some changes, from one reading of the database."""

    def __init__(self, changes: Changes, based_on: Mapping[str, str]) -> None:
        """`based_on` has, by id, a save that the changed game is known to include."""
        self._changes, self._based_on = changes, based_on
        self.writes = Writes({}, {}, {}, {}, {})
        self.games: dict[str, StoredGame] = {}  # each changed game, as it is once merged
        self.results: dict[str, GameResult | None] = {}  # The result of each, once merged.
        self.refused = Changes()  # what only a later release can merge
        self.revision = 0
        self.failure: str | None = None

    def planning(self) -> Work[None]:
        changes = self._changes
        losses = [key for key, result in changes.results.items() if not result.won]
        ids = dict.fromkeys([*map(result_id, changes.games), *changes.results])
        tables = {table_key(game): key for game, key in changes.tables.items()}
        documents = {keys_of(name)[-1]: name for name in changes.documents}
        any_untouched = any(game.shelf == UNTOUCHED for game in changes.games.values())
        self.revision, found, self.failure = yield from storage.read(
            named("games", [*changes.games, *changes.removed, *changes.suspects, *losses]),
            named("records", ids),
            named("dealt", changes.dealt),
            named("aside", changes.aside),
            named("meta", [*tables, *documents]),
            storage.newest("shelved", UNTOUCHED) if any_untouched else named("games", []),
        )
        games, results, dealt, aside, meta = map(dict, found[:5])
        self.writes.dealt.update(dict.fromkeys(sorted(changes.dealt - dealt.keys()), True))
        self.writes.aside.update(dict.fromkeys(sorted(changes.aside - aside.keys()), True))
        self.writes.meta.update(
            {name: key for name, key in tables.items() if meta.get(name) != key}
        )
        for key in changes.suspects & games.keys():
            self._set_aside_if_damaged(key, games)
        apart = []
        for key, game in changes.games.items():
            apart += self._merge_game(games.get(key), game)
            yield None
        while apart:
            copy = apart.pop()
            # If this reading is of a later revision, the commit fails and all is planned again.
            (pairs,) = (yield from storage.read(named("games", [copy.id]))).found
            apart += self._merge_game(
                self.writes.games.get(copy.id, dict(pairs).get(copy.id)), copy
            )
        self._remove(games)
        self._prune(found[5])
        active: dict[str, int] = {}
        for game in ({each.id: each for each in _readable(games.values())} | self.games).values():
            key = result_id(game.id)
            active[key] = max(game.active, active.get(key, 0))
        for key in ids:
            self._merge_result(key, results.get(key), active.get(key, 0))
        for key, name in documents.items():
            self._merge_document(name, key, meta.get(key))

    def committing(self) -> Work[bool]:
        """False if the merge must be planned again, as the database has changed."""
        if self.failure:
            raise storage.not_stored(self.failure)
        return not any(self.writes) or (yield from storage.commit(self.revision, self.writes))

    def _set_aside_if_damaged(self, key: str, stored: Json) -> None:
        """Set a stored game aside if it is damaged. One from a newer release stays in place."""
        try:
            if (game := StoredGame.read(stored[key])).own:
                game.open_own()
            else:
                game.open()
        except AlaskaError as error:
            self.writes.aside[to_json(stored[key])] = True
            if not is_newer(error):
                self.writes.games[key] = stored[key] = None

    def _merge_game(self, stored: Any, game: StoredGame) -> list[StoredGame]:
        """Returns the copies that must be stored apart, under ids of their own."""
        old, apart = None, list[StoredGame]()
        try:
            old = None if stored is None else StoredGame.read(stored)
            if old and old.save != self._based_on.get(game.id):
                game, *apart = merged_all(old, game)
        except AlaskaError as error:
            if is_newer(error):
                self.refused.games[game.id] = game
                return []
            self.writes.aside[to_json(stored)] = True
        if game.id in self._changes.games:
            self.games[game.id] = game
        if game != old:
            self.writes.games[game.id] = game.write()
        return apart

    def _remove(self, stored: Json) -> None:
        for game in _readable(stored.get(key) for key in self._changes.removed):
            if game.updated <= self._changes.removed[game.id] and game.id not in self.games:
                self.writes.games[game.id] = None

    def _prune(self, untouched: list[Any]) -> None:
        games = {game.id: game for game in _readable(untouched)} | self.games
        kept: Counter[str] = Counter()
        for game in sorted(games.values(), key=lambda game: -game.updated):
            if game.shelf == UNTOUCHED:
                kept[game.variant] += 1
                if kept[game.variant] > MOST_UNTOUCHED:
                    self.writes.games[game.id] = None

    def _merge_result(self, key: str, stored: Any, active: int) -> None:
        old, offered = None, self._changes.results.get(key)
        try:
            old = None if stored is None else GameResult.read(stored)
        except AlaskaError as error:
            if offered is None:
                return
            if is_newer(error):
                self.refused.results[key] = offered
                return
            self.writes.aside[to_json(stored)] = True
        self.results[key] = new = prevailing(old, offered, active)
        if new != old:
            self.writes.records[key] = new and new.write()

    def _merge_document(self, name: str, key: str, stored: Any) -> None:
        both = Changes(documents={name: self._changes.documents[name]})
        if stored is not None:
            both.add_document(name, stored)
        self.writes.aside.update(dict.fromkeys(both.aside, True))
        if both.documents[name] != stored:
            self.writes.meta[key] = both.documents[name]


def storing(changes: Changes, based_on: Mapping[str, str]) -> Work[Merge]:
    while True:
        merge = Merge(changes, based_on)
        yield from merge.planning()
        if (yield from merge.committing()):
            return merge


def table_key(game: str) -> str:
    """The key in the store "meta" for the id of the current deal of Alaska, Russian or Yukon."""
    return f"table:{game}"


def _readable(values: Iterable[Any]) -> list[StoredGame]:
    games = []
    for value in values:
        with suppress(AlaskaError):
            games.append(StoredGame.read(value))
    return games
