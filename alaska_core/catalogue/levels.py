"""Easy, Medium and Hard: fair deals, by how far one must look ahead to win them.

A fair deal is proven winnable, and good play that does not peek won it in every trial.
"""

from collections.abc import Sequence

from ..data import deal_list
from ..errors import ParseError, excerpt
from ..rules import rules_of

LEVELS = ("easy", "medium", "hard")


def graded(variant: str, grade: str) -> Sequence[int]:
    """The deals that have this grade, in ascending order."""
    if grade not in LEVELS:
        shown = excerpt(grade)
        message = f"unknown grade {shown!r}: choose from {', '.join(LEVELS)}"
        raise ParseError(message, "unknown-grade", text=shown)
    return deal_list("graded", f"{rules_of(variant).name} {grade}")


def gentlest(variant: str) -> Sequence[int]:
    """The Easy deals that a new player gets first."""
    return deal_list("graded", f"{rules_of(variant).name} gentlest")


def level_of_deal(variant: str, number: int) -> str | None:
    return next((grade for grade in LEVELS if number in graded(variant, grade)), None)
