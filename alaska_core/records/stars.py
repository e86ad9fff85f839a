"""The three stars of a win. A set of them is a sum of these bits."""

from typing import NamedTuple

WON, UNAIDED, PAR = 1, 2, 4
STAR_NAMES = {WON: "won", UNAIDED: "unaided", PAR: "par"}


class Score(NamedTuple):
    """How well a deal was won."""

    stars: int
    moves: int
    ms: int

    @property
    def merit(self) -> tuple[int, int, int]:
        """More stars are better, then fewer moves, then less time in whole seconds."""
        return self.stars.bit_count(), -self.moves, -(self.ms // 1000)


def stars_of(helped: bool, moves: int, par: int | None) -> int:
    return WON + UNAIDED * (not helped) + PAR * (par is not None and moves <= par)


def star_names(stars: int) -> list[str]:
    return [name for star, name in STAR_NAMES.items() if stars & star]
