"""The steps from earlier versions of the stored formats to today's."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from ..cards import KING, RANKS, SUITS
from ..fields import Fields, Json
from .notes import MAX_TIME

# Whoever finished these before milestones were stored had finished every lesson that there was.
LESSONS_BEFORE_EARNED = {
    *("first-game", "groups", "both-ways", "kings", "deepest", "covering", "walking", "way-home"),
    *("home", "russian", "russian-cover", "russian-kings"),
    *("yukon", "yukon-cover", "yukon-kings", "yukon-home"),
}


def upgraded(stored: Fields, newest: int, step: Callable[[Fields], Json]) -> Fields:
    """Refuse a version above `newest`, and give version 1 the fields that `step` returns."""
    stored.require_version(newest)
    if stored.raw["version"] > 1:
        return stored
    return Fields(stored.raw | step(stored), stored.kind)


def from_save_1(save: Fields) -> Json:
    """Version 1 is one line, which Redo follows to its end, with the takebacks listed apart."""
    played = save.get("moves", str).split()
    words, nodes = list(played), len(played)
    lines = {nodes: played}  # by the number of the node at which each ends
    for value in save.get("takebacks", list, []):
        takeback = Fields(value, save.kind)
        start, moves = takeback.count("start", len(played)), takeback.get("moves", str).split()
        words += [f"@{start}", *moves]
        nodes += len(moves)
        lines.setdefault(nodes, played[:start] + moves)
    fields: Json = {"moves": " ".join(words), "redo": len(played)}
    if save.has("win"):
        win = save.child("win")
        cards = 52 if save.has("deal") else len(save.get("position", str).replace("/", "")) // 2
        ends = (
            end
            for end, line in lines.items()
            if len(line) == win.count("moves") and sum(m.endswith("F") for m in line) == cards
        )
        fields["win"] = win.raw | {"node": next(ends, None), "day": _day_of(win)}
    return fields


def from_entry_1(entry: Fields) -> Json:
    save = Fields.parse(entry.get("save", str), entry.kind)
    return {"practice": save.raw.get("practice"), "moved": entry.raw.get("updated")}


def from_result_1(result: Fields) -> Json:
    daily, day = result.day("daily"), _day_of(result)
    on_time = result.get("won", bool) and daily and day and day <= daily.isoformat()
    return {"onTime": bool(on_time), "booked": result.raw.get("at")}


def from_journal_1(journal: Fields) -> Json:
    """Version 1 kept the game on the table under one key, and all else under another."""
    if journal.has("text"):
        return {"unsaved": Fields.parse(journal.get("text", str), journal.kind).raw}
    if not journal.has("entry"):
        return {}
    entry = journal.child("entry").raw
    return {"unsaved": {"version": 1, "table": entry.get("key"), "games": [entry]}}


def from_journal_2(journal: Fields) -> Json:
    """Up to version 2 one move could wait for Python, and a first deal had an empty id."""
    snapshot = journal.child("snapshot").raw
    fields: Json = {"snapshot": snapshot | {"first": True}} if snapshot.get("id") == "" else {}
    if journal.has("queued") and not journal.has("early"):
        fields["early"] = [journal.raw["queued"]]
    return fields


def from_own_table_1(table: Fields) -> Json:
    """Version 1 wrote a column as `?? 2C | 9D 8H`, with the face-down cards before the bar."""

    def cards(part: Fields) -> str:
        piles = []
        for down, _, up in (pile.partition("|") for pile in part.texts("columns")):
            piles.append("".join(n if n == "??" else f"<{n}>" for n in down.split()) + up)
        ranks = {suit: part.child("home").count(suit, KING) for suit in SUITS}
        tops = (RANKS[rank - 1] + suit for suit, rank in ranks.items() if rank)
        return f"{'/'.join(piles)} home {' '.join(tops)}"

    setup, start = (table.child(name) if table.has(name) else None for name in ("setup", "start"))
    return {
        "game": (setup or table.child("start")).variant(),
        "played": start and start.variant(),
        "setup": setup and setup.raw | {"cards": cards(setup)},
        "start": start and cards(start),
        "moves": table.raw.get("moves"),
    }


def day_at(time: int) -> date | None:
    """The local day of a time in milliseconds, for data that was stored without its day."""
    with suppress(OverflowError, OSError, ValueError):
        return date.fromtimestamp(time // 1000)
    return None


def _day_of(dated: Fields) -> str | None:
    day = day_at(dated.capped("at", MAX_TIME))
    return day.isoformat() if day else None
