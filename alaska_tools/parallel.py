"""Run one function over many items on all cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterable
from typing import TYPE_CHECKING, NoReturn, TypeVar

if TYPE_CHECKING:
    from tqdm import tqdm

Item = TypeVar("Item")
Answer = TypeVar("Answer")

_MOST_ON_WINDOWS = 61  # processes that it can wait for at once


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, _MOST_ON_WINDOWS)


def parallel_map(
    function: Callable[[Item], Answer],
    items: Iterable[Item],
    jobs: int | None = None,
    *,
    ordered: bool = True,
) -> Generator[Answer, None, None]:
    """Yield the answers, in the order of the items or else as they come.

    `function` must be picklable, and `items` finite. With one job it runs in this process.
    Closing the generator, or Ctrl-C, stops the workers.
    """
    jobs = jobs or cores()
    if jobs == 1:
        yield from map(function, items)
        return
    with multiprocessing.Pool(jobs, _leave_ctrl_c_to_parent) as pool:
        yield from (pool.imap if ordered else pool.imap_unordered)(function, items)


def progress(label: str, total: int, done: int = 0) -> "tqdm[NoReturn]":
    """A bar that counts deals, shown only on a terminal."""
    from tqdm import tqdm  # late, so that the commands with no bar need nothing installed

    return tqdm(desc=label, total=total, initial=done, unit=" deals", disable=None)


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
