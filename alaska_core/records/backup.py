"""The file that carries everything to another device."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ..errors import AlaskaError, ParseError
from ..fields import Fields, Json, to_json
from ..game import Game, saves
from ..game.saves import VERSION, version_for
from ..learn.daily_puzzles import DailyPuzzles
from ..learn.progress import Progress
from ..rules import DEFAULT_GAME
from ..work import Work
from . import storage
from .career import Career
from .changes import Changes
from .documents import KINDS, keys_of
from .earned import Earned
from .history import History
from .merging import storing
from .results import result_id
from .storage import everything, members, named
from .store import PlayerStore
from .stored_games import OWN_SHELVES, UNTOUCHED, StoredGame

FORMAT = "alaska-export"
# An import is stored piece by piece, so that a large one needs little memory and keeps answering.
_GAMES_A_BATCH, _OTHERS_A_BATCH = 25, 500


@dataclass
class Imported:
    """What a file brought that was new."""

    settings: Json
    games: dict[str, StoredGame] = field(default_factory=dict)  # Deals with no move are left out.
    results: set[str] = field(default_factory=set)
    unreadable: int = 0


def exporting(store: PlayerStore, settings: Json) -> Work[Json]:
    """The file holds all that is stored, readable or not, and all that could not be stored."""
    pending = yield from store.pending()
    selections = everything("games"), everything("records"), members("dealt"), members("aside")
    reading = yield from storage.read(*selections, *(named("meta", keys_of(n)) for n in KINDS))
    games, results, dealt, aside, *copies = reading.found
    writes, refused = pending.writes, pending.refused.write()
    games = _overlaid(games, "key", writes.games) + refused["games"]
    results = _overlaid(results, "id", writes.records) + refused["records"]
    rest = Changes(documents=dict(store.unsaved.documents))
    for name, pairs in zip(KINDS, copies, strict=True):
        rest.add_document(name, *dict(pairs).values())
    newest_needed = any(each.get("version") == VERSION for each in (*games, *results))
    file = {
        "format": FORMAT,
        "version": VERSION if newest_needed else version_for(DEFAULT_GAME),
        "settings": settings,
        "games": games,
        "records": results,
        "dealt": sorted({*map(str, dealt), *writes.dealt}),
        "aside": sorted({*map(str, aside), *writes.aside, *rest.aside}),
        **dict.fromkeys(KINDS) | rest.documents,
    }
    return {"file": to_json(file), "whole": reading.failure is None}


def read_export(data: bytes) -> Fields:
    """Read an export, or one saved game as if it were exported. Nothing is stored yet."""
    text = decode(data)
    export = Fields.parse(text, "export")
    if export.raw.get("format") == saves.FORMAT:
        return Fields({"games": [StoredGame.of(Game.loads(text)).write()]}, "export")
    _check(export)
    for name in ("games", "records"):
        export.get(name, list)
    for name in ("dealt", "aside"):
        export.texts(name)
    return export


def importing(export: Fields) -> Work[Imported]:
    """Merge an export into the database. That only adds."""
    settings = export.get("settings", dict, {}).items()
    imported = Imported({name: value for name, value in settings if isinstance(value, str | bool)})
    history = History()
    for batch in _batches(export):
        changes = Changes()
        changes.add_written(Fields(batch, "export"))
        if not export.has("earned"):
            history.note(changes.results)
            if "learning" in batch:
                changes.add_document("earned", (yield from _earned(history, changes)).write())
        imported.unreadable += 0 if "aside" in batch else len(changes.aside)
        merge = yield from storing(changes, {})
        for game in map(StoredGame.read, filter(None, merge.writes.games.values())):
            if game.shelf != UNTOUCHED:
                imported.games[game.id] = game
        for key, result in merge.writes.records.items():
            (imported.results.add if result else imported.results.discard)(key)
    return imported


def _earned(history: History, last_batch: Changes) -> Work[Earned]:
    """An older export has no list of what was earned, so work it out from its own results."""
    written = last_batch.documents.get("learning")
    progress = Progress.read(written) if written else Progress()
    return Career((yield from history.counting()), progress, DailyPuzzles(), None).earned


def decode(data: bytes) -> str:
    """The text of a file, however an editor has saved it."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise ParseError("bad export: it is not a text file", "bad-export") from None


def saves_in(text: str) -> list[str]:
    """The saves in an export file, newest first, or the one that a save file is."""
    export = Fields.parse(text, "export")
    if export.raw.get("format") == saves.FORMAT:
        return [text]
    _check(export)
    found = []
    for value in export.get("games", list):
        with suppress(AlaskaError):
            entry = Fields(value, "save")
            if entry.raw.get("shelf") not in OWN_SHELVES:
                found.append((entry.count("updated"), entry.get("save", str)))
    return [save for _, save in sorted(found, reverse=True)]


def _check(export: Fields) -> None:
    if export.raw.get("format") != FORMAT:
        raise export.error("it was not exported by Alaska Solitaire")
    export.require_version(VERSION)


def _batches(export: Fields) -> Iterator[Json]:
    """A game goes with its result, since each bears on how the other merges."""
    results = defaultdict(list)
    for value in export.get("records", list, []):
        results[str(value.get("id")) if isinstance(value, dict) else ""].append(value)
    for games in _in_pieces(export.get("games", list), _GAMES_A_BATCH):
        keys = (result_id(str(game.get("key"))) for game in games if isinstance(game, dict))
        yield {"games": games, "records": [each for key in keys for each in results.pop(key, ())]}
    rest = {"records": [each for values in results.values() for each in values]}
    for name, values in (rest | {name: export.texts(name) for name in ("dealt", "aside")}).items():
        yield from ({name: piece} for piece in _in_pieces(values, _OTHERS_A_BATCH))
    yield {name: export.raw.get(name) for name in KINDS}


def _in_pieces(values: list[Any], size: int) -> Iterator[list[Any]]:
    return (values[start : start + size] for start in range(0, len(values), size))


def _overlaid(stored: list[Json], key: str, changed: Json) -> list[Json]:
    unchanged = [value for value in stored if str(value.get(key)) not in changed]
    return unchanged + [value for value in changed.values() if value]
