"""Changes that are to be merged into the database: a page's unsaved play, or part of an import."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..errors import AlaskaError
from ..fields import Fields, Json, to_json
from ..game import Game
from .results import GameResult, prevailing, result_of
from .stored_games import StoredGame, merged

VERSION = 1


@dataclass
class Changes:
    games: dict[str, StoredGame] = field(default_factory=dict)  # each is known to open
    results: dict[str, GameResult] = field(default_factory=dict)
    removed: dict[str, int] = field(default_factory=dict)  # a game played after this time stays
    tables: dict[str, str] = field(default_factory=dict)  # the id that each game leads back to
    dealt: set[str] = field(default_factory=set)  # "alaska:16", or "met:16" once its cards showed
    aside: set[str] = field(default_factory=set)  # what could not be read, as it was found
    suspects: set[str] = field(default_factory=set)  # ids whose stored copy did not open
    progress: Json | None = None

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
            None if self.progress == other.progress else self.progress,
        )

    def add_game(self, game: Game, plan: str = "") -> None:
        """Add a game and its win, merged with any copy of it that is here."""
        new, known = StoredGame.of(game, plan), self.games.get(game.notes.id)
        self.games[new.id] = merged(known, new) if known else new
        self.add_result(result_of(game))

    def add_result(self, result: GameResult | None) -> None:
        if result and (standing := prevailing(self.results.get(result.id), result, 0)):
            self.results[result.id] = standing

    def add_progress(self, *values: object) -> None:
        from ..learn.progress import Progress  # most starts need none

        for value in values:
            try:
                progress = Progress.read(value)
            except AlaskaError:
                self.aside.add(to_json(value))
            else:
                known = Progress.read(self.progress) if self.progress else Progress()
                self.progress = known.merged(progress).write()

    def add_written(self, written: Fields) -> None:
        """Take in a journal's changes, or an export. A damaged part goes aside, alone.

        Every game is replayed and its summary made afresh, since a file may say anything.
        """
        self.dealt.update(written.texts("dealt"))
        self.aside.update(written.texts("aside"))
        for value in written.get("records", list, []):
            try:
                self.add_result(GameResult.read(value))
            except AlaskaError:
                self.aside.add(to_json(value))
        for value in written.get("games", list, []):
            try:
                stored = StoredGame.read(value)
                self.add_game(stored.open(), stored.plan)
            except AlaskaError:
                self.aside.add(to_json(value))
        if written.has("learning"):
            self.add_progress(written.raw["learning"])

    def write(self) -> Json:
        return {
            "version": VERSION,
            "games": [game.write() for game in self.games.values()],
            "records": [result.write() for _, result in sorted(self.results.items())],
            "removed": self.removed,
            "tables": self.tables,
            "dealt": sorted(self.dealt),
            "aside": sorted(self.aside),
            "learning": self.progress,
        }
