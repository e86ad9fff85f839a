"""The chance of winning from a view, as a small network judges it.

Each feature adds its weights to 16 units, and the score is a weighted sum of their magnitudes.
All of it is in integers, so that every machine makes the same choice.
"""

import math
import struct
import zlib
from collections.abc import Callable, Sequence
from functools import cache
from operator import mul

from ..data import blob
from ..view import View
from .features import FEATURES, features

SCALE = 1 << 16  # a score is the logarithm of the odds of winning, times this

_UNITS = 16
# The weights start with each unit's bias, then the output's bias and weights twice: for a view
# in which a card is being turned, and for any other. A byte for each unit and feature follows.
_HEAD = struct.Struct(f"<{_UNITS}hi{_UNITS}hi{_UNITS}h")
_LANES = struct.Struct(f"<{_UNITS}h")
_SIGNS = int.from_bytes(b"\x00\x80" * _UNITS, "little")


@cache
def scorer(variant: str) -> Callable[[View], int]:
    data = zlib.decompress(blob("weights", variant))
    head = _HEAD.unpack_from(data)
    start = _pack(head[:_UNITS]) + _SIGNS
    turning, settled = head[_UNITS : 2 * _UNITS + 1], head[2 * _UNITS + 1 :]
    weights = struct.unpack(f"{FEATURES * _UNITS}b", data[_HEAD.size :])
    rows = [_pack(weights[feature::FEATURES]) for feature in range(FEATURES)]

    def score(view: View) -> int:
        total = start
        for feature in features(view):
            total += rows[feature]
        units = _LANES.unpack((total ^ _SIGNS).to_bytes(_LANES.size, "little"))
        bias, *outputs = settled if view.turning is None else turning
        return int(bias + sum(map(mul, outputs, map(abs, units))))

    return score


def chance(score: int) -> float:
    """Rounded, because `exp` may differ in its last digit from one machine to another."""
    return round(1 / (1 + math.exp(-score / SCALE)), 6)


def _pack(units: Sequence[int]) -> int:
    """One long integer holds the units side by side, so that one addition serves them all."""
    return (int.from_bytes(_LANES.pack(*units), "little") ^ _SIGNS) - _SIGNS
