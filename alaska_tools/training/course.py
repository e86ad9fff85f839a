"""A whole run of training for one game: rounds of play and of study, with checkpoints."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np

from alaska_core.errors import AlaskaError
from alaska_core.fair.features import VERSION

from . import network, selfplay
from .views import workspace

_LESSONS = 4000  # in a round
_STUDIED = 4 * 4096  # in a round, drawn from the latest rounds
_MOST_ROUNDS_KEPT = 80
_FIRST_RATE, _LAST_RATE = 0.002, 0.0001
_FIRST_VIEWS, _LAST_VIEWS = 30, 80  # to search at each choice
_SMOOTHING = 0.3  # play uses a running mean of the weights, which is steadier
_ROUNDS_A_CHECKPOINT = 25
_MOST_BYTES = {"alaska": 35_000, "russian": 23_000, "yukon": 29_000}  # every phone fetches them
_ARRAYS = ("weights", "state", "lessons")


class Progress(NamedTuple):
    rounds: int
    games: int  # in this round
    wins: int


class Course:
    def __init__(self, variant: str, seed: int, rounds: int, checkpoint: Path) -> None:
        self._variant, self._seed, self._rounds, self._path = variant, seed, rounds, checkpoint
        self._settings = f"{variant}, seed {seed}, {rounds} rounds, features {VERSION}"
        self.done = 0
        self.weights = network.untrained(seed)
        self._state = np.stack([self.weights, *[np.zeros_like(self.weights)] * 3])
        kept = min(rounds, _MOST_ROUNDS_KEPT)
        self._lessons = np.zeros((kept, _LESSONS), selfplay.LESSON)
        if checkpoint.exists():
            self._resume()

    def run(self) -> Iterator[Progress]:
        """A round depends only on the checkpoint and the seed, so stopping changes nothing."""
        work, other = workspace(self._variant), workspace(self._variant)
        kept = len(self._lessons)
        while self.done < self._rounds:
            rng, part = np.random.default_rng([self._seed, self.done]), self.done / self._rounds
            work.random = rng.integers(1 << 63)
            views = round(_FIRST_VIEWS + (_LAST_VIEWS - _FIRST_VIEWS) * part)
            whole, fresh = network.rounded(self.weights), self._lessons[self.done % kept]
            _, games, wins = selfplay.play(work, whole, fresh, views)

            ages = rng.integers(min(1 + self.done // 5, kept), size=_STUDIED)
            places = rng.integers(_LESSONS - selfplay.LONGEST_GAME, size=_STUDIED)
            order = (self.done - ages) % kept * _LESSONS + places
            rate = _FIRST_RATE + (_LAST_RATE - _FIRST_RATE) * part
            selfplay.learn(work, other, self._state, self._lessons.reshape(-1), order, rate)
            self.weights += (self._state[0] - self.weights) * max(_SMOOTHING, 1 / (1 + self.done))
            self.done += 1
            if self.done % _ROUNDS_A_CHECKPOINT == 0 or self.done == self._rounds:
                self.save()
            yield Progress(self.done, games, wins)

    def stored(self) -> bytes:
        return network.pack(self.weights, self._state[3], _MOST_BYTES[self._variant])

    def save(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = self._path.with_suffix(".part.npz")
        np.savez(
            unfinished,
            settings=self._settings,
            done=self.done,
            weights=self.weights,
            state=self._state,
            lessons=self._lessons[: self.done if self.done < self._rounds else 0],
        )
        unfinished.replace(self._path)

    def _resume(self) -> None:
        try:
            with np.load(self._path) as saved:
                settings, self.done = str(saved["settings"]), int(saved["done"])
                self.weights, self._state, lessons = (saved[k] for k in _ARRAYS)
        except (ValueError, KeyError, EOFError, BadZipFile) as error:
            raise AlaskaError(f"{self._path} is not a checkpoint: remove it") from error
        if settings != self._settings:
            raise AlaskaError(f"{self._path} is of another run ({settings}): remove it")
        self._lessons[: len(lessons)] = lessons
