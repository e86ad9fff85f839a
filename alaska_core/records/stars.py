"""The three stars of a win. A set of them is a sum of these bits."""

import re
from typing import NamedTuple

from ..game.notes import MAX_MS
from ..game.tree import MAX_MOVES

WON, UNAIDED, PAR = 1, 2, 4
STAR_NAMES = {WON: "won", UNAIDED: "unaided", PAR: "par"}


class Score(NamedTuple):
    """How well a deal was won. A puzzle's has only stars: two if solved, and one if nudged."""

    stars: int
    moves: int
    ms: int

    @classmethod
    def parse(cls, text: str) -> "Score":
        """Read what `str` gives. Raises ValueError."""
        match = re.fullmatch(r"([0-7])-(\d{1,9})-(\d{1,9})", text, re.ASCII)
        if not match or int(match[2]) > MAX_MOVES or int(match[3]) * 1000 > MAX_MS:
            raise ValueError("not a score")
        return cls(int(match[1]), int(match[2]), int(match[3]) * 1000)

    def __str__(self) -> str:
        return f"{self.stars}-{self.moves}-{self.ms // 1000}"

    @property
    def merit(self) -> tuple[int, int, int]:
        """More stars are better, then fewer moves, then less time in whole seconds."""
        return self.stars.bit_count(), -self.moves, -(self.ms // 1000)


def stars_of(helped: bool, moves: int, par: int | None) -> int:
    return WON + UNAIDED * (not helped) + PAR * (par is not None and moves <= par)


def star_names(stars: int) -> list[str]:
    return [name for star, name in STAR_NAMES.items() if stars & star]
