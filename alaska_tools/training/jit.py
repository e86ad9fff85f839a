"""How the twin is compiled, and two operations on a whole layer of units at once."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from alaska_core.fair.evaluation import UNITS

from ..site.sources import CHECKOUT, CORE

# NumPy's arrays and records, whose shapes and fields are beyond mypy.
Array: TypeAlias = Any
Record: TypeAlias = Any
_Function = TypeVar("_Function", bound=Callable[..., Any])

if CHECKOUT is not None:
    # Numba notices a change to a function's own file, but not to those that it draws on.
    _here = Path(__file__).parent
    _sources = sorted(
        [*_here.glob("*.py"), *(CORE / "fair").glob("*.py"), _here.parent / "players.py"]
    )
    _digest = hashlib.sha256(b"".join(map(Path.read_bytes, _sources))).hexdigest()[:16]
    os.environ.setdefault("NUMBA_CACHE_DIR", str(CHECKOUT / ".cache" / "numba" / _digest))
    cast(Any, numba.core.config).reload_config()

# Nothing compiled allocates, so it is spared the counting of references to its arrays.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: _Function) -> _Function:
    """For a function that Python calls."""
    return cast(_Function, numba.njit(cache=CHECKOUT is not None, **_OPTIONS)(function))


def inner(function: _Function) -> _Function:
    """For one that only compiled code calls, which is quicker to compile."""
    return cast(_Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def record(layout: list[Any]) -> Record:
    return np.zeros(1, np.dtype(layout, align=True)).view(np.recarray)[0]


_LAYER = ir.VectorType(ir.FloatType(), UNITS)


def _layers(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    return builder.bitcast(
        context.make_array(kind)(context, builder, array).data, _LAYER.as_pointer()
    )


def _sum_rows(_: Any, total: Any, table: Any, rows: Any, count: Any) -> Any:
    """total[:] = table[rows[:count]].sum(0), with the sum kept in the processor's registers."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        so_far = cgutils.alloca_once_value(builder, ir.Constant(_LAYER, None))
        layers = _layers(context, builder, table, values[1])
        numbers = context.make_array(rows)(context, builder, values[2]).data
        with cgutils.for_range(builder, values[3]) as loop:
            number = builder.load(builder.gep(numbers, [loop.index]))
            row = builder.load(builder.gep(layers, [number]), align=4)
            builder.store(builder.fadd(builder.load(so_far), row), so_far)
        builder.store(builder.load(so_far), _layers(context, builder, total, values[0]), align=4)

    return numba.void(total, table, rows, numba.intp), generate


def _add_scaled(_: Any, total: Any, row: Any, factor: Any) -> Any:
    """total += row * factor."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        target = _layers(context, builder, total, values[0])
        source = builder.load(_layers(context, builder, row, values[1]), align=4)
        one = builder.insert_element(ir.Constant(_LAYER, None), values[2], ir.IntType(32)(0))
        each = builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), UNITS)(None))
        result = builder.fadd(builder.load(target, align=4), builder.fmul(source, each))
        builder.store(result, target, align=4)

    return numba.void(total, row, numba.float32), generate


sum_rows: Any = intrinsic(_sum_rows)
add_scaled: Any = intrinsic(_add_scaled)
