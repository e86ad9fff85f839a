"""Long work, stepped in short slices so that a move never waits for a search or for storage."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from itertools import count
from time import perf_counter
from typing import ParamSpec

from ..errors import AlaskaError
from ..fields import Json
from ..records.storage import Query
from ..work import Work

IDLE, NORMAL, URGENT = range(3)
_Arguments = ParamSpec("_Arguments")
_serials = count()


@dataclass
class Job:
    name: str
    work: Work[Json | None]
    lasting: bool = False  # a change of position does not cancel it
    priority: int = NORMAL
    ticket: int | None = None  # of the request that waits for it
    awaited: tuple[int, Query] | None = None


def job(
    name: str, *, lasting: bool = False, shared: bool = False
) -> Callable[[Callable[_Arguments, Work[Json]]], Callable[_Arguments, Job]]:
    """Mark a request as long work. Unless it is `shared`, it cancels any other of its name."""

    def mark(work: Callable[_Arguments, Work[Json]]) -> Callable[_Arguments, Job]:
        @wraps(work)
        def start(*given: _Arguments.args, **named: _Arguments.kwargs) -> Job:
            own_name = f"{name} {next(_serials)}" if shared else name
            return Job(own_name, work(*given, **named), lasting)

        return start

    return mark


def refusal(error: AlaskaError) -> Json:
    return {"error": {"code": error.code, "details": error.details, "message": str(error)}}


class Jobs:
    """At most one job of each name. What a job returns becomes an event."""

    def __init__(self) -> None:
        self._running: dict[str, Job] = {}
        self._events: list[Json] = []
        self._stepping: Job | None = None
        self._queries = count(1)

    def __contains__(self, name: str) -> bool:
        return name in self._running

    @property
    def busy(self) -> bool:
        return any(job.awaited is None for job in self._running.values())

    def start(self, job: Job) -> None:
        self.cancel(lambda other: other.name == job.name)
        self._running[job.name] = job

    def cancel(self, which: Callable[[Job], bool]) -> None:
        """A job that changes the position, and so cancels the others, is not cancelled itself."""
        for job in list(self._running.values()):
            if which(job) and job is not self._stepping:
                self._finish(job, {"cancelled": True} if job.ticket else None)

    def run(self, seconds: float) -> None:
        """Among equals the newest goes first: it is the one that the player is waiting for."""
        deadline = perf_counter() + seconds
        while ready := [job for job in reversed(self._running.values()) if job.awaited is None]:
            first = max(ready, key=lambda job: job.priority)
            if first.priority == IDLE and any("done" in event for event in self._events):
                return  # Idle work may begin with an import, for which no answer should wait.
            self._step(first)
            if perf_counter() >= deadline:
                return

    def resume(self, number: int, answer: Json) -> None:
        """At once, so that the job sees what is unsaved as it was when the database was read."""
        for job in list(self._running.values()):
            if job.awaited and job.awaited[0] == number:
                job.awaited[1].answer, job.awaited = answer, None
                self._step(job)

    def take_events(self) -> list[Json]:
        events, self._events = self._events, []
        return events

    def _step(self, job: Job) -> None:
        self._stepping = job
        try:
            yielded = next(job.work)
            if isinstance(yielded, Query):
                job.awaited = next(self._queries), yielded
                self._events.append({"query": {"number": job.awaited[0], **yielded.wanted}})
        except StopIteration as stop:
            self._finish(job, stop.value)
        except AlaskaError as error:
            self._finish(job, refusal(error))
        self._stepping = None

    def _finish(self, job: Job, result: Json | None) -> None:
        del self._running[job.name]
        if job.ticket:
            self._events.append({**(result or {}), "ticket": job.ticket, "done": True})
