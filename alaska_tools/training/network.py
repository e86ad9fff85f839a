"""The network as one table of numbers: how it is run, taught and stored."""

import math
import zlib

import numpy as np

from alaska_core.fair.evaluation import HEAD, SCALE, SCORE_SHIFT, UNITS
from alaska_core.fair.features import FEATURES, VERSION

from .features import features
from .jit import Array, Record, add_scaled, compiled, inner, sum_rows

# The table has a row for each feature, then these. The score's bias starts the last row.
LINKS = FEATURES
BIASES = LINKS + UNITS
OUTPUTS = BIASES + 1
BIAS = OUTPUTS + 1
ROWS = BIAS + 1

_SECOND_SCALE = 1 << 14
_OUTPUT_SCALE = (SCALE << SCORE_SHIFT) // _SECOND_SCALE
_FIRST_SCALE = 1 << 7


def untrained(seed: int) -> Array:
    spread = np.zeros((ROWS, 1))
    spread[:LINKS], spread[LINKS:BIASES], spread[OUTPUTS] = 0.003, UNITS**-0.5, UNITS**-0.5
    return (np.random.default_rng(seed).normal(size=(ROWS, UNITS)) * spread).astype(np.float32)


def rounded(weights: Array) -> Array:
    """The whole numbers that play uses."""
    scales = np.empty((ROWS, 1), np.float32)
    scales[:LINKS], scales[LINKS:BIASES] = _FIRST_SCALE, _SECOND_SCALE / _FIRST_SCALE
    scales[BIASES:, 0] = _SECOND_SCALE, _OUTPUT_SCALE, SCALE << SCORE_SHIFT
    return np.rint(weights * scales)


def pack(weights: Array, squared_slopes: Array, most_bytes: int) -> bytes:
    """Round as finely as the bytes allow, and finest where an error would matter most."""
    whole = rounded(weights).astype(np.int64)
    rows = weights[:LINKS] * _FIRST_SCALE
    head = [whole[BIAS, 0], *whole[BIASES], *whole[OUTPUTS], *whole[LINKS:BIASES].flat]
    least = np.abs(rows).max(1) // 127 + 1
    tolerance, coarseness = (squared_slopes[:LINKS].mean(1) + 1e-12) ** -0.5, 0.01
    while True:
        # Few sizes of step take few bytes.
        steps = np.rint(2 ** (np.rint(2 * np.log2(coarseness * tolerance)) / 2))
        steps = np.clip(steps, least, 255).astype(np.int64)
        counts = np.rint(rows / steps[:, None]).astype(np.int8)
        squeezer = zlib.compressobj(9, strategy=zlib.Z_RLE)
        stored = squeezer.compress(HEAD.pack(VERSION, *head, *steps)) + squeezer.flush(zlib.Z_BLOCK)
        stored += squeezer.compress(counts.tobytes()) + squeezer.flush()
        if len(stored) <= most_bytes:
            return stored
        coarseness *= 1.04


def unpack(stored: bytes) -> Array:
    data = zlib.decompress(stored)
    _, bias, *head = HEAD.unpack_from(data)
    rows, steps = np.reshape(head[:-FEATURES], (-1, UNITS)), np.reshape(head[-FEATURES:], (-1, 1))
    whole = np.zeros((ROWS, UNITS), np.float32)
    whole[:LINKS] = np.frombuffer(data, np.int8, offset=HEAD.size).reshape(-1, UNITS) * steps
    whole[LINKS:BIASES], whole[BIASES:BIAS], whole[BIAS, 0] = rows[2:], rows[:2], bias
    return whole


@inner
def _forward(work: Record, weights: Array, count: int) -> float:
    """Floats hold whole numbers of this size exactly, so rounded weights give play's own score."""
    first, second = work.units[0], work.units[1]
    sum_rows(first, weights, work.found, count)
    for unit in range(UNITS):
        second[unit] = weights[BIASES, unit]
    for unit in range(UNITS):
        add_scaled(second, weights[LINKS + unit], max(first[unit], np.float32(0)))
    total = np.float64(weights[BIAS, 0])
    for unit in range(UNITS):
        total += np.float64(max(second[unit], np.float32(0))) * weights[OUTPUTS, unit]
    return float(total)


@compiled
def score(work: Record, whole: Array, view: Array) -> int:
    return int(_forward(work, whole, features(work, view))) >> SCORE_SHIFT


@inner
def chance(score: float) -> float:
    return 1 / (1 + math.exp(-score / SCALE))


@inner
def predict(work: Record, weights: Array, view: Array) -> tuple[float, int]:
    """The chance of a win by the unrounded weights, and the number of features."""
    count = features(work, view)
    return chance(_forward(work, weights, count) * SCALE), count


@inner
def blame(work: Record, weights: Array, count: int, error: float, slopes: Array) -> None:
    """Add to `slopes` each weight's share in the error of this workspace's last prediction."""
    first, second, to_first, to_second = work.units[0], work.units[1], work.units[2], work.units[3]
    slopes[BIAS, 0] += error
    for unit in range(UNITS):
        slopes[OUTPUTS, unit] += error * max(second[unit], 0)
        to_second[unit] = error * weights[OUTPUTS, unit] * (second[unit] > 0)
    add_scaled(slopes[BIASES], to_second, 1)
    for unit in range(UNITS):
        share = np.float32(0)
        if first[unit] > 0:
            add_scaled(slopes[LINKS + unit], to_second, first[unit])
            for other in range(UNITS):
                share += to_second[other] * weights[LINKS + unit, other]
        to_first[unit] = share
    for index in range(count):
        add_scaled(slopes[work.found[index]], to_first, 1)
