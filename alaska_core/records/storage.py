"""Questions to the page's database. The page only fetches and writes; all policy is here.

Work that needs an answer yields a `Query`, and is not stepped again until the page has given it.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ..errors import AlaskaError
from ..fields import Json
from ..work import Work


class Query:
    def __init__(self, wanted: Json) -> None:
        self.wanted = wanted
        self.answer: Json = {}


class Reading(NamedTuple):
    revision: int  # counts the database's commits
    found: list[list[Any]]  # for each selection; nothing if it failed
    failure: str | None


class Writes(NamedTuple):
    """For each store, values by their keys. None deletes."""

    games: Json
    records: Json
    dealt: Json
    aside: Json
    meta: Json


def named(store: str, keys: Iterable[str]) -> Json:
    """Selects a [key, value] pair for each key that is there."""
    return {"store": store, "keys": list(keys)}


def newest(index: str, *prefix: str, most: int | None = None) -> Json:
    """Selects the games whose key in an index has this prefix, the newest first."""
    return {"store": "games", "index": index, "prefix": prefix, "most": most}


def everything(store: str) -> Json:
    return {"store": store}


def following(store: str, key: str, most: int) -> Json:
    """Selects the next values after a key."""
    return {"store": store, "after": key, "most": most}


def members(store: str, start: str = "") -> Json:
    """Selects keys alone, from a store that is a set."""
    return {"store": store, "start": start}


def read(*selections: Json) -> Work[Reading]:
    """Read in one transaction. If storage fails, play goes on as if it were empty."""
    yield (query := Query({"read": selections}))
    if failure := query.answer.get("failure"):
        return Reading(0, [[] for _ in selections], failure)
    return Reading(query.answer["revision"], query.answer["found"], None)


def commit(revision: int, writes: Writes) -> Work[bool]:
    """Write all or nothing. False if another commit has come since the database was read."""
    pairs = {store: list(values.items()) for store, values in writes._asdict().items()}
    yield (query := Query({"revision": revision, "write": pairs}))
    if failure := query.answer.get("failure"):
        raise not_stored(failure)
    return bool(query.answer["written"])


def not_stored(failure: str) -> AlaskaError:
    return AlaskaError(f"storage is {failure}", "not-stored", why=failure)
