"""Easy, Medium and Hard: how a player who cannot see the face-down cards fares on a deal."""

from collections.abc import Sequence

from .catalogue import winnable

GRADES = ("easy", "medium", "hard")


def graded(variant: str, grade: str) -> Sequence[int]:
    """The deals of a grade. Until the deals have been graded, each grade is a third of them."""
    return winnable(variant)[GRADES.index(grade) :: len(GRADES)]


def grade_of(variant: str, number: int) -> str | None:
    return next((grade for grade in GRADES if number in graded(variant, grade)), None)
