"""The chance of winning from a view, as a small network judges it.

Each feature adds its weights to a first layer of units. Those that end above zero feed a second
layer, and those above zero there feed the score. All of it is in integers, so that every machine
makes the same choice.
"""

import math
import struct
import zlib
from collections.abc import Callable, Sequence
from functools import cache

from ..data import blob
from ..errors import AlaskaError
from ..rules import offered_game
from ..view import View
from .features import FEATURES, VERSION, features

SCALE = 1 << 16  # a score is the logarithm of the odds of winning, times this
UNITS = 32  # in each layer
SCORE_SHIFT = 6

# Stored weights are the features' version, the score's bias, the second layer's biases, the
# score's weights and the second layer's, and a step for each feature. A byte for each feature and
# unit follows: its weight, counted in those steps.
HEAD = struct.Struct(f"<Hq{UNITS}i{UNITS}h{UNITS * UNITS}h{FEATURES}B")
_FIRST_LAYER = struct.Struct(f"<{UNITS}h")
_SECOND_LAYER = struct.Struct(f"<{UNITS}i")


@cache
def scorer(variant: str) -> Callable[[View], int]:
    return scorer_from(blob("weights", offered_game(variant)))


def scorer_from(stored: bytes) -> Callable[[View], int]:
    data = zlib.decompress(stored)
    if (version := int.from_bytes(data[:2], "little")) != VERSION:
        message = f"the weights are for features of version {version}, not {VERSION}"
        raise AlaskaError(f"{message}: run `alaska train`")
    if len(data) != HEAD.size + FEATURES * UNITS:
        raise AlaskaError("the features have changed: raise their version and run `alaska train`")
    _, bias, *head = HEAD.unpack_from(data)
    head, steps = head[:-FEATURES], head[-FEATURES:]
    first, second = _Lanes(_FIRST_LAYER), _Lanes(_SECOND_LAYER)
    start, outputs = second.pack(head[:UNITS]), head[UNITS : 2 * UNITS]
    links = [second.pack(head[at : at + UNITS]) for at in range(2 * UNITS, len(head), UNITS)]
    counts = struct.iter_unpack(f"{UNITS}b", data[HEAD.size :])
    rows = [first.pack(row) * step for row, step in zip(counts, steps, strict=True)]

    def score(view: View) -> int:
        units = first.unpack(sum(map(rows.__getitem__, features(view))))
        units = second.unpack(
            sum([u * w for u, w in zip(units, links, strict=True) if u > 0], start)
        )
        total: int = sum([u * w for u, w in zip(units, outputs, strict=True) if u > 0], bias)
        return total >> SCORE_SHIFT

    return score


def chance(score: int) -> float:
    """Rounded, because `tanh` may differ in its last digit from one machine to another."""
    return round(0.5 + math.tanh(score / SCALE / 2) / 2, 6)


class _Lanes:
    """One long integer holds a layer's units side by side, so that one addition serves them all."""

    def __init__(self, layer: struct.Struct) -> None:
        self._layer = layer
        self._signs = int.from_bytes(b"\x80".rjust(layer.size // UNITS, b"\0") * UNITS, "little")

    def pack(self, units: Sequence[int]) -> int:
        return (int.from_bytes(self._layer.pack(*units), "little") ^ self._signs) - self._signs

    def unpack(self, total: int) -> tuple[int, ...]:
        lanes = (total + self._signs) ^ self._signs
        return self._layer.unpack(lanes.to_bytes(self._layer.size, "little"))
