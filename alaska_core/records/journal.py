"""Reads a journal: the one value in which a tab keeps all that the database may still lack.

The page writes it (web/store/journal.js). `unsaved` in it comes from Python, and holds the
`Changes` and the game on the table. The page adds a snapshot, the clock, and what was played
before Python was up.
"""

from contextlib import suppress
from typing import NamedTuple

from ..errors import AlaskaError
from ..fields import Fields
from ..game.notes import MAX_MS
from ..game.saves import MAX_ID_LENGTH
from ..game.upgrade import from_journal_1, from_journal_2, upgraded
from . import changes
from .changes import Changes, trouble_of

VERSION = 3


class ShownTable(NamedTuple):
    """What a journal says was on the table."""

    id: str | None = None
    first_deal: tuple[str, str] | None = None  # the game and deal that a first visit shows
    moves: int = 0
    early: tuple[str, ...] = ()  # then came these moves, and "undo", "redo" and "restart"
    ms: int = 0


def read_journal(text: str, into: Changes) -> tuple[ShownTable, set[str]]:
    """Add a journal's changes to `into`. One that cannot be read goes aside as it is.

    The second answer has "damaged" or "newer" for whatever went aside.
    """
    try:
        journal = upgraded(Fields.parse(text, "save"), VERSION, from_journal_1)
        if journal.has("start") or journal.has("setup"):
            into.add_early_table(text)
        unsaved = Fields(journal.get("unsaved", dict, {"version": changes.VERSION}), journal.kind)
        troubles = _add_unsaved(unsaved, into)
        table = unsaved.optional("table", str)
    except AlaskaError as error:
        into.aside.add(text)
        return ShownTable(), {trouble_of(error)}
    with suppress(AlaskaError):  # a damaged snapshot costs only the clock and the early moves
        journal = Fields(journal.raw | from_journal_2(journal), journal.kind)
        snapshot = journal.child("snapshot")
        first = snapshot.get("first", bool, False)
        shown = ShownTable(
            snapshot.get("id", str)[:MAX_ID_LENGTH] if first else table,
            (snapshot.get("game", str), snapshot.get("deal", str)) if first else None,
            snapshot.count("moves"),
            tuple(journal.texts("early")),
            journal.capped("ms", MAX_MS, 0),
        )
        return shown, troubles
    return ShownTable(table), troubles


def _add_unsaved(unsaved: Fields, into: Changes) -> set[str]:
    unsaved.require_version(changes.VERSION)
    troubles = into.add_written(unsaved)
    removed, tables = (
        Fields(unsaved.get(name, dict, {}), "save") for name in ("removed", "tables")
    )
    into.removed |= {key: removed.count(key) for key in removed.raw}
    into.tables = {game: tables.get(game, str) for game in tables.raw} | into.tables
    return troubles
