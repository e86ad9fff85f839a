"""Reads a journal: the one value in which a tab keeps all that the database may still lack.

The page writes it (web/store/journal.js). `unsaved` in it comes from Python, and holds the
`Changes` and the game on the table. The page adds a snapshot, the clock, and a move that was made
before Python was up.
"""

from contextlib import suppress
from typing import NamedTuple

from ..errors import AlaskaError
from ..fields import Fields
from ..game.notes import MAX_MS
from ..game.upgrade import from_journal_1, upgraded
from . import changes
from .changes import Changes

VERSION = 2


class ShownTable(NamedTuple):
    """What a journal says was on the table."""

    id: str | None = None
    first_deal: str | None = None  # the number that a first visit shows before Python is up
    moves: int = 0
    queued: str | None = None
    ms: int = 0


def read_journal(text: str, into: Changes) -> ShownTable:
    """Add a journal's changes to `into`. One that cannot be read goes aside as it is."""
    try:
        journal = upgraded(Fields.parse(text, "save"), VERSION, from_journal_1)
        table = _add_unsaved(journal.child("unsaved"), into) if journal.has("unsaved") else None
    except AlaskaError:
        into.aside.add(text)
        return ShownTable()
    with suppress(AlaskaError):  # a damaged snapshot costs only the clock and the early move
        snapshot = journal.child("snapshot")
        return ShownTable(
            table,
            None if snapshot.get("id", str) else snapshot.get("deal", str),
            snapshot.count("moves"),
            journal.optional("queued", str),
            journal.capped("ms", MAX_MS, 0),
        )
    return ShownTable(table)


def _add_unsaved(unsaved: Fields, into: Changes) -> str | None:
    """Returns the id of the game on the table."""
    unsaved.require_version(changes.VERSION)
    into.add_written(unsaved)
    removed, tables = (
        Fields(unsaved.get(name, dict, {}), "save") for name in ("removed", "tables")
    )
    into.removed |= {key: removed.count(key) for key in removed.raw}
    into.tables = {game: tables.get(game, str) for game in tables.raw} | into.tables
    return unsaved.optional("table", str)
