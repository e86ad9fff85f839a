"""What a player has besides games and results. Each document is one JSON object that can merge."""

from typing import Protocol, Self, TypeVar

from ..fields import Json
from ..learn.daily_puzzles import DailyPuzzles
from ..learn.progress import Progress
from .earned import Earned
from .friends import Friends


class Document(Protocol):
    """A merge loses nothing, whatever its order, so a small change is itself a document."""

    @classmethod
    def read(cls, raw: object) -> Self: ...

    def write(self) -> Json: ...

    def merged(self, other: Self) -> Self: ...


Kind = TypeVar("Kind", bound=Document)

# By the name that each has in an export and in a journal.
KINDS: dict[str, type[Document]] = {
    "learning": Progress,
    "dailyPuzzles": DailyPuzzles,
    "earned": Earned,
    "friends": Friends,
}
NAMES = {kind: name for name, kind in KINDS.items()}


def keys_of(name: str) -> list[str]:
    """Its keys in the store "meta". All are read, and the last is written.

    Each version has a key of its own, so that a tab which is still on an earlier release never
    writes over a version that it cannot read.
    """
    return ["learning", "learning-2"] if name == "learning" else [f"{name}-1"]
