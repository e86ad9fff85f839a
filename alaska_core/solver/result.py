"""What a search may spend, and what it finds."""

import math
from dataclasses import dataclass
from enum import StrEnum

from ..errors import AlaskaError, excerpt
from ..moves import Move


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Limit:
    """Stop at whichever comes first. A limit of nodes alone repeats exactly on every machine."""

    seconds: float | None = None
    nodes: int | None = None

    def __post_init__(self) -> None:
        if self.seconds is not None and not _is_positive(self.seconds, (int, float)):
            message = f"seconds must be a number above 0, not {excerpt(repr(self.seconds))}"
            raise AlaskaError(message, "bad-limit")
        if self.nodes is not None and not _is_positive(self.nodes, (int,)):
            message = f"nodes must be a whole number above 0, not {excerpt(repr(self.nodes))}"
            raise AlaskaError(message, "bad-limit")


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    moves: tuple[Move, ...]  # a line that wins, when the verdict is WINNABLE
    nodes: int  # the work that it took


def _is_positive(value: float, kinds: tuple[type, ...]) -> bool:
    return isinstance(value, kinds) and not isinstance(value, bool) and 0 < value < math.inf
