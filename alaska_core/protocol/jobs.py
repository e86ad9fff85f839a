"""Long work, stepped in short slices so that a move never waits for a search."""

from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple

from ..errors import AlaskaError
from ..fields import Json
from ..work import Work


class _Job(NamedTuple):
    work: Work[Json | None]
    ticket: int | None  # of the request that waits for it


def refusal(error: AlaskaError) -> Json:
    return {"error": {"code": error.code, "details": error.details, "message": str(error)}}


class Jobs:
    """At most one job of each name. A dict that a job yields or returns becomes an event."""

    def __init__(self) -> None:
        self._running: dict[str, _Job] = {}
        self._events: list[Json] = []
        self._stepping: str | None = None

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def start(self, name: str, work: Work[Json | None], ticket: int | None = None) -> None:
        self.cancel(lambda other: other == name)
        self._running[name] = _Job(work, ticket)

    def cancel(self, which: Callable[[str], bool]) -> None:
        """A job that changes the position, and so cancels the others, is not cancelled itself."""
        for name, job in list(self._running.items()):
            if which(name) and name != self._stepping:
                self._finish(name, {"cancelled": True} if job.ticket else None)

    def run(self, seconds: float) -> None:
        """Step the newest job: it is the one that the player is waiting for."""
        deadline = perf_counter() + seconds
        while self._running:
            name, job = next(reversed(self._running.items()))
            self._stepping = name
            try:
                if isinstance(progress := next(job.work), dict):
                    self._events.append({**progress, "ticket": job.ticket})
            except StopIteration as stop:
                self._finish(name, stop.value)
            except AlaskaError as error:
                self._finish(name, refusal(error))
            self._stepping = None
            if perf_counter() >= deadline:
                return

    def take_events(self) -> list[Json]:
        events, self._events = self._events, []
        return events

    def _finish(self, name: str, result: Json | None) -> None:
        job = self._running.pop(name)
        if result or job.ticket:
            self._events.append({**(result or {}), "ticket": job.ticket, "done": True})
