"""Plays games in worker processes, and replaces a worker whose strategy hangs or crashes.

A pool of the standard library would wait for such a worker for ever.
"""

import multiprocessing
import os
import random
import signal
import sys
import time
from collections.abc import Generator, Iterable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import NamedTuple

from alaska_core import View
from alaska_core.deal import deal
from alaska_core.errors import AlaskaError

from .referee import Ending, Outcome, load, our_player, play

_PROCESSES = multiprocessing.get_context("spawn")  # the only way that every system has
_POLL_SECONDS = 0.1
_LONGEST_VIEW = 200
_LEAST_IMPORT_SECONDS = 10  # a quick strategy may still load a large library


class Match(NamedTuple):
    game: str
    number: int
    ours: bool  # played by our player, and not by the strategy


def play_all(
    player: str, matches: Iterable[Match], jobs: int, seconds: float
) -> Generator[tuple[Match, Outcome], None, None]:
    """The outcomes as they come. `seconds` bounds the import and each call of the strategy."""
    waiting = iter(matches)
    workers: list[_Worker] = []
    try:
        workers.extend(
            _Worker(player, match) for _, match in zip(range(jobs), waiting, strict=False)
        )
        while workers:
            wait([worker.pipe for worker in workers], _POLL_SECONDS)
            for worker in workers.copy():
                if outcome := worker.outcome(seconds):
                    yield worker.match, outcome
                    if match := next(waiting, None):
                        worker.give(match)
                    else:
                        worker.stop()
                        workers.remove(worker)
    finally:
        for worker in workers:
            worker.stop()


class _Desk:
    """What a worker's strategy is being asked, in memory that outlives the worker."""

    def __init__(self) -> None:
        self.view = _PROCESSES.RawArray("c", _LONGEST_VIEW)
        self.since = _PROCESSES.RawValue("d")  # when the import or a call began, or else 0


class _Worker:
    def __init__(self, player: str, match: Match) -> None:
        self._player = player
        self._start()
        self.give(match)

    def give(self, match: Match) -> None:
        if self.pipe.closed:
            self._start()
        self.match = match
        with suppress(OSError):  # it has died, as `outcome` will find
            self.pipe.send(match)

    def outcome(self, seconds: float) -> Outcome | None:
        try:
            answer: Outcome | str | None = self.pipe.recv() if self.pipe.poll() else None
        except (EOFError, OSError):
            self._process.join(1)
            status = self._process.exitcode
            return self._fail(Ending.CRASHED, f"its process ended with status {status}")
        if isinstance(answer, str):
            raise AlaskaError(answer)
        what = "one move"
        if not self._desk.view.value:
            what, seconds = "its import", max(seconds, _LEAST_IMPORT_SECONDS)
        if answer is None and 0 < self._desk.since.value < time.time() - seconds:
            return self._fail(Ending.HUNG, f"{what} took over {seconds:g} s")
        return answer

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()

    def _start(self) -> None:
        self.pipe, theirs = _PROCESSES.Pipe()
        self._desk = _Desk()
        self._process = _PROCESSES.Process(target=_work, args=(self._player, theirs, self._desk))
        self._process.start()
        theirs.close()

    def _fail(self, ending: Ending, why: str) -> Outcome:
        self.stop()
        view = self._desk.view.value.decode()
        if not view and self._desk.since.value:
            advice = "; a higher --seconds gives it longer" if ending is Ending.HUNG else ""
            raise AlaskaError(f"cannot load {self._player}: {why}{advice}")
        if self.match.ours or not view:
            raise AlaskaError(f"a worker failed outside any call of {self._player}: {why}")
        return Outcome(ending, why, view)


def _work(player: str, pipe: Connection, desk: _Desk) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops the workers
    os.dup2(2, 1)  # what the strategy prints must not spoil the report
    sys.stdout = sys.stderr

    def watched(view: View) -> object:
        desk.view.value = str(view).encode()
        desk.since.value = time.time()
        try:
            return strategy(view)
        finally:
            desk.since.value = 0

    with suppress(EOFError, ConnectionError):  # the parent is gone
        desk.since.value = time.time()
        try:
            strategy = load(player)
        except AlaskaError as error:
            pipe.recv()
            pipe.send(str(error))
            return
        desk.since.value = 0
        while True:
            game, number, ours = pipe.recv()
            # So that dice fall alike in any worker. The bare number would repeat the shuffle.
            random.seed(f"strategy {number}")
            pipe.send(play(deal(game, number), our_player() if ours else watched))
