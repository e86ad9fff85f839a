"""Changes that are to be merged into the database: a page's unsaved play, or part of an import."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from ..errors import AlaskaError
from ..fields import Fields, Json, is_newer, to_json
from ..game import Game
from ..game.notes import Moment
from .documents import KINDS
from .results import GameResult, prevailing, result_of
from .stored_games import StoredGame, merged_all

VERSION = 1


@dataclass
class Changes:
    games: dict[str, StoredGame] = field(default_factory=dict)  # The save of each has been checked.
    results: dict[str, GameResult] = field(default_factory=dict)
    removed: dict[str, int] = field(default_factory=dict)  # When each was removed.
    tables: dict[str, str] = field(default_factory=dict)  # The id of each current deal.
    dealt: set[str] = field(default_factory=set)  # "alaska:16", and the marks of sightings.py
    aside: set[str] = field(default_factory=set)  # what could not be read, as it was found
    suspects: set[str] = field(default_factory=set)  # ids whose stored copy did not open
    documents: dict[str, Json] = field(default_factory=dict)  # by their names in documents.py

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def copy(self) -> Changes:
        return self.without(Changes())

    def without(self, other: Changes) -> Changes:
        return Changes(
            {key: each for key, each in self.games.items() if other.games.get(key) != each},
            dict(self.results.items() - other.results.items()),
            dict(self.removed.items() - other.removed.items()),
            dict(self.tables.items() - other.tables.items()),
            self.dealt - other.dealt,
            self.aside - other.aside,
            self.suspects - other.suspects,
            {
                name: each
                for name, each in self.documents.items()
                if other.documents.get(name) != each
            },
        )

    def add_game(self, game: Game, plan: str = "") -> None:
        """Add a game and its win, merged with any copy of it that is here."""
        self.add_stored(StoredGame.of(game, plan))
        self.add_result(result_of(game))

    def add_stored(self, new: StoredGame) -> None:
        known = self.games.get(new.id)
        self.games[new.id], *apart = merged_all(known, new) if known else [new]
        for copy in apart:
            self.add_stored(copy)

    def add_early_table(self, text: str) -> None:
        """Take in an own table of version 1. It has no date, so it counts as used last."""
        from ..game.own_game import OwnGame  # Most starts have none.

        own = OwnGame.upgraded(text)
        own.used = max([Moment.now().at, *(game.updated + 1 for game in self.games.values())])
        self.add_stored(StoredGame.of_own(own))

    def add_result(self, result: GameResult | None) -> None:
        if result and (standing := prevailing(self.results.get(result.id), result, 0)):
            self.results[result.id] = standing

    def add_document(self, name: str, *values: object) -> None:
        """Merge in copies of a document as they were written. One that is damaged goes aside."""
        kind = KINDS[name]
        for value in values:
            try:
                document = kind.read(value)
            except AlaskaError:
                self.aside.add(to_json(value))
            else:
                known = kind.read(self.documents[name]) if name in self.documents else document
                self.documents[name] = known.merged(document).write()

    def add_written(self, written: Fields) -> set[str]:
        """Take in a journal's changes, or an export. A part that is unreadable goes aside, alone.

        Every game is replayed and its summary made afresh, since a file may say anything.
        Returns "damaged" or "newer" for the parts that went aside.
        """
        troubles = set()

        @contextmanager
        def reading(value: object) -> Iterator[None]:
            try:
                yield
            except AlaskaError as error:
                self.aside.add(to_json(value))
                troubles.add(trouble_of(error))

        self.dealt.update(written.texts("dealt"))
        self.aside.update(written.texts("aside"))
        for value in written.get("records", list, []):
            with reading(value):
                self.add_result(GameResult.read(value))
        for value in written.get("games", list, []):
            with reading(value):
                stored = StoredGame.read(value)
                if stored.own:
                    self.add_stored(StoredGame.of_own(stored.open_own()))
                else:
                    self.add_game(stored.open(), stored.plan)
        for name in filter(written.has, KINDS):
            with reading(written.raw[name]):
                self.add_document(name, KINDS[name].read(written.raw[name]).write())
        return troubles

    def write(self) -> Json:
        return {
            "version": VERSION,
            "games": [game.write() for game in self.games.values()],
            "records": [result.write() for _, result in sorted(self.results.items())],
            "removed": self.removed,
            "tables": self.tables,
            "dealt": sorted(self.dealt),
            "aside": sorted(self.aside),
            **self.documents,
        }


def trouble_of(error: AlaskaError) -> str:
    """Whether stored data that was refused is "damaged" or "newer"."""
    return "newer" if is_newer(error) else "damaged"
