"""Easy, Medium and Hard: how a player who cannot see the face-down cards fares on a deal."""

from collections.abc import Sequence
from functools import cache

from ..data import deal_list
from ..errors import ParseError, excerpt
from ..rules import rules_of
from .proven import winnable

GRADES = ("easy", "medium", "hard")
_GENTLEST = 24


def graded(variant: str, grade: str) -> Sequence[int]:
    """The deals of the catalogue that have this grade, in ascending order."""
    if grade not in GRADES:
        shown = excerpt(grade)
        message = f"unknown grade {shown!r}: choose from {', '.join(GRADES)}"
        raise ParseError(message, "unknown-grade", text=shown)
    return _graded(rules_of(variant).name, grade)


def gentlest(variant: str) -> Sequence[int]:
    """The Easy deals that a new player gets first."""
    return graded(variant, "easy")[:_GENTLEST]


def grade_of(variant: str, number: int) -> str | None:
    return next((grade for grade in GRADES if number in graded(variant, grade)), None)


@cache
def _graded(variant: str, grade: str) -> tuple[int, ...]:
    proven = set(winnable(variant))  # which may have changed since the deals were graded
    numbers = deal_list("graded", f"{variant} {grade}")
    return tuple(number for number in numbers if number in proven)
