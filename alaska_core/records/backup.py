"""What the page stores for a game, and the file that carries everything to another device."""

import json
from binascii import crc32
from collections.abc import Iterator
from contextlib import suppress

from ..errors import AlaskaError, ParseError
from ..fields import Fields, Json, to_json
from ..game import Game, saves
from ..work import Work
from .stats import Record

FORMAT = "alaska-export"
VERSION = 1
ENTRY_VERSION = 1
MAX_BYTES = 64_000_000


def entry_of(game: Game) -> Json:
    """A save, with what a list of games shows of it. The page adds `key` and `updated`."""
    notes, history = game.notes, game.history
    return {
        "version": ENTRY_VERSION,
        "id": notes.id,
        "shelf": "won" if notes.win else "open" if history.moves else "untouched",
        "game": game.position.variant,
        "deal": str(notes.deal) if notes.deal else None,
        "daily": notes.daily.isoformat() if notes.daily else None,
        "moves": history.cursor,
        "home": sum(game.position.foundations),
        "ms": notes.ms,
        "helped": bool(notes.help),
        # Tells a tab that another one has played on, whatever the clocks say.
        "stage": f"{history.cursor}:{crc32(' '.join(history.words).encode()):x}",
        "save": game.dumps(),
    }


def game_in(value: object) -> Game:
    entry = Fields(value, "save")
    entry.require_version(ENTRY_VERSION)
    game = Game.loads(entry.get("save", str))
    # The page writes the time alone when it is hidden, with no chance to ask for a new save.
    game.notes.ms = max(game.notes.ms, entry.count("ms", default=0))
    return game


def write(stored: Fields) -> str:
    """The export file, from all that the page has stored, whether readable or not."""
    lists = {name: stored.get(name, list, []) for name in ("games", "records", "dealt", "aside")}
    settings = stored.get("settings", dict, {})
    return to_json({"format": FORMAT, "version": VERSION, "settings": settings, **lists})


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
    if Fields.parse(text, "export").raw.get("format") == saves.FORMAT:
        return [text]
    found = []
    for value in _open(text).get("games", list):
        with suppress(AlaskaError):
            entry = Fields(value, "save")
            found.append((entry.count("updated"), entry.get("save", str)))
    return [save for _, save in sorted(found, reverse=True)]


def merge(text: str, stored_games: list[object]) -> Work[Json]:
    """What a device that has `stored_games` should take from an export file."""
    export = _open(text)
    stored = {
        entry["key"]: entry
        for entry in stored_games
        if isinstance(entry, dict) and isinstance(entry.get("key"), str)
    }
    dealt, settings = export.texts("dealt"), export.get("settings", dict, {})
    games: list[Json] = []
    records: list[Json] = []
    aside = export.texts("aside")
    for value in export.get("games", list):
        try:
            games.extend(_entry_to_store(Fields(value, "save"), stored))
        except AlaskaError:
            aside.append(to_json(value))
        yield None
    for value in export.get("records", list):
        try:
            records.append(Record.read(value).write())
        except AlaskaError:
            aside.append(to_json(value))
        yield None
    return {
        "games": games,
        "records": records,
        "dealt": dealt,
        "aside": aside,
        "settings": settings,
    }


def _open(text: str) -> Fields:
    export = Fields.parse(text, "export")
    if export.raw.get("format") != FORMAT:
        raise export.error("it was not exported by Alaska Solitaire")
    export.require_version(VERSION)
    return export


def _entry_to_store(incoming: Fields, stored: dict[str, Json]) -> Iterator[Json]:
    """A game replaces only an earlier stage of itself. One that went another way is kept too."""
    key, updated = incoming.get("key", str), incoming.count("updated")
    game = game_in(incoming.raw)
    for candidate in (key, f"{game.notes.id}~{updated}"):
        if candidate in stored:
            try:
                mine = game_in(stored[candidate])
            except AlaskaError:
                continue
            if _continues(mine, game):
                return
            if not _continues(game, mine):
                continue
            game.notes.help |= mine.notes.help
        yield {**entry_of(game), "key": candidate, "updated": updated}
        return


def _continues(later: Game, earlier: Game) -> bool:
    moves = earlier.history.moves
    return later.history.moves[: len(moves)] == moves
