"""Which deal New deal gives."""

import random
from collections.abc import Collection

from ..deal import deal
from ..solver import Verdict, search
from ..work import Work
from .grades import GRADES, graded
from .proven import PROOF_NODES, winnable

LEVELS = (*GRADES, "any")
_ANY_DEAL = range(1, 10**9)  # short enough to read out


def next_deal(variant: str, level: str, had: Collection[str]) -> Work[int]:
    """A deal that the player has not had: proven winnable, unless the level is "any"."""
    if level != "any":
        nearest = sorted(GRADES, key=lambda grade: abs(GRADES.index(grade) - GRADES.index(level)))
        for numbers in (*(graded(variant, grade) for grade in nearest), winnable(variant)):
            if fresh := [number for number in numbers if str(number) not in had]:
                return random.choice(fresh)
    while True:
        number = random.choice(_ANY_DEAL)
        if str(number) in had:
            continue
        if level == "any":
            return number
        result = yield from search(deal(variant, number), PROOF_NODES)
        if result.verdict is Verdict.WINNABLE:
            return number
        yield None
