"""The file that carries everything to another device."""

import json
from contextlib import suppress

from ..errors import AlaskaError, ParseError
from ..fields import Fields, Json, to_json
from ..game import Game, saves
from ..work import Work
from . import storage
from .bundle import Bundle
from .entries import UNTOUCHED, Entry
from .library import Library
from .merging import storing
from .results import record_of
from .storage import everything, members, named

FORMAT = "alaska-export"
VERSION = 2
MAX_BYTES = 64_000_000
_BATCH = 100


def exporting(library: Library, settings: Json) -> Work[Json]:
    """All that is stored, readable or not, and all that could not be."""
    pending = yield from library.pending()
    selections = everything("games"), everything("records"), members("dealt"), members("aside")
    reading = yield from storage.read(*selections, named("meta", ["learning"]))
    games, records, dealt, aside, meta = reading.found
    writes = pending.writes
    file = {
        "format": FORMAT,
        "version": VERSION,
        "settings": settings,
        "games": _overlaid(games, "key", writes.games) + pending.refused.write()["games"],
        "records": _overlaid(records, "id", writes.records) + pending.refused.write()["records"],
        "dealt": sorted({*map(str, dealt), *writes.dealt}),
        "aside": sorted({*map(str, aside), *writes.aside}),
        "learning": (dict(meta) | writes.meta).get("learning"),
    }
    return {"file": to_json(file), "whole": reading.failure is None}


def importing(text: str) -> Work[Json]:
    """Merge an export, or one saved game. It only adds, and says how much was new."""
    export = Fields.parse(text, "export")
    if export.raw.get("format") == saves.FORMAT:
        entry = Entry.of(Game.loads(text))
        export = Fields({"games": [entry.write()], "records": []}, "export")
        had = {}
    else:
        _check(export)
        reading = yield from storage.read(named("dealt", export.texts("dealt")))
        had = dict(reading.found[0])
    settings = export.get("settings", dict, {})
    bundle = yield from _checked_bundle(export)
    for entry in list(bundle.games.values()):
        # An untouched deal that this device has had may have been dropped here since.
        if entry.shelf == UNTOUCHED and f"{entry.game}:{entry.deal}" in had:
            del bundle.games[entry.id]
    merge = yield from storing(bundle, {})
    return {
        "games": sum(map(bool, merge.writes.games.values())),
        "results": sum(new is not None for _, new in merge.results),
        "learning": "learning" in merge.writes.meta,
        "unreadable": len(bundle.aside - set(export.texts("aside"))),
        "settings": settings,
    }


def decode(data: bytes) -> str:
    """The text of a file, however an editor has saved it."""
    if len(data) > MAX_BYTES:
        message = f"an export holds at most {MAX_BYTES // 10**6} MB"
        raise ParseError(message, "export-too-large", most=MAX_BYTES // 10**6)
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
            found.append((entry.count("updated"), entry.get("save", str)))
    return [save for _, save in sorted(found, reverse=True)]


def _check(export: Fields) -> None:
    if export.raw.get("format") != FORMAT:
        raise export.error("it was not exported by Alaska Solitaire")
    export.require_version(VERSION)


def _checked_bundle(export: Fields) -> Work[Bundle]:
    """Every game is replayed, and its summary made afresh: a file may say anything."""
    bundle, records = Bundle(), export.get("records", list)
    bundle.add_written(Fields({**export.raw, "games": [], "records": []}, "export"))
    for start in range(0, len(records), _BATCH):
        batch = {"games": [], "records": records[start : start + _BATCH]}
        bundle.add_written(Fields(batch, "export"))
        yield None
    for value in export.get("games", list):
        try:
            game = Entry.read(value).open()
        except AlaskaError:
            bundle.aside.add(to_json(value))
        else:
            bundle.add_game(Entry.of(game).write())
            bundle.add_record(record_of(game))
        yield None
    return bundle


def _overlaid(stored: list[Json], key: str, changed: Json) -> list[Json]:
    unchanged = [value for value in stored if str(value.get(key)) not in changed]
    return unchanged + [value for value in changed.values() if value]
