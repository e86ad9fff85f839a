"""One page's state, and the way of a request to the function that answers it.

The request `play.undo` is answered by `on_undo` in play.py, and so on. Such a function returns its
answer, or a `Job`. It changes the session, and the session tells the page, once for each request.
"""

import sys
from collections.abc import Iterable
from contextlib import suppress

from ..coach import Prover
from ..errors import AlaskaError
from ..fields import Fields, Json, to_json
from ..game import Game
from ..game.notes import MAX_MS, MAX_TIME, Moment
from ..moves import Move, parse_moves
from ..position import Position
from ..records.bundle import Bundle
from ..records.entries import Entry, absorb
from ..records.library import Library
from ..stages.game import GameStage
from ..stages.stage import Preferences, Stage
from ..work import Work
from .jobs import IDLE, URGENT, Job, Jobs, refusal

# Each is imported when it is first asked for, so that a start loads few.
SUBJECTS = ("deal", "play", "advice", "analysis", "learning", "records")
_SLICE_SECONDS = 0.008
_HEAD_START_SECONDS = 0.002  # enough for most jobs to end within the request that started them


class Session:
    def __init__(self) -> None:
        self.jobs = Jobs()
        self.library = Library()
        self.prover = Prover()
        self.preferences = Preferences()
        self.table: GameStage | None = None  # the game on the table
        self.tables: dict[str, str] = {}  # the id of the last one of each variant
        self.overlay: Stage | None = None  # what lies over it
        self.revision = 0  # counts the changes of position
        self.now = Moment.now()  # by the page's clock
        self.removed: tuple[Entry, bool] | None = None  # the last, and whether that lost it
        self._update: Json = {}
        self._redraw = False
        self._tried = Bundle()  # what the last attempt to save set out with
        self._journalled = Bundle()

    def answer(self, text: str) -> Json:
        seconds = _HEAD_START_SECONDS
        try:
            request = Fields.parse(text, "request")
            op, answer = request.get("op", str), {}
            if op == "step":
                seconds = _SLICE_SECONDS
            elif op == "stored":
                self.jobs.resume(request.count("number"), request.raw)
            elif op != "ping":
                answer = self._dispatch(op, request)
        except AlaskaError as error:
            answer = refusal(error)
        self._save()
        self.jobs.run(seconds)
        self._save()
        events = [*self._take_update(), *self.jobs.take_events()]
        return {**answer, "events": events, "busy": self.jobs.busy}

    @property
    def stage(self) -> Stage:
        """What is shown."""
        if stage := self.overlay or self.table:
            return stage
        raise AlaskaError("no game is being played", "no-game")

    @property
    def playing(self) -> GameStage:
        if isinstance(stage := self.stage, GameStage):
            return stage
        raise AlaskaError("the game is not in view", "stale")

    def put_on_table(self, game: Game, plan: str = "") -> None:
        """Put a game on the table. Nothing is booked for the one that leaves it."""
        if self.table:
            self.keep(self.table.game)
        with suppress(AlaskaError):  # a damaged plan costs only a new search
            self.prover.add_win(game.position, parse_moves(plan))
        self.table = GameStage(game, self.prover, self.preferences)
        self.tables[game.position.variant] = game.notes.id
        if game.notes.deal:
            self.library.unsaved.dealt.add(f"{game.position.variant}:{game.notes.deal}")
        self.show(None)

    def begin(self, game: Game) -> Json:
        """Put a new game on the table, and give the answer that tells the page so."""
        left = self.left_for(game)
        self.library.stamp(game, self.now.at)
        self.put_on_table(game)
        return {"how": "dealt", "left": left}

    def practise(self, start: Position, moves: Iterable[Move] = (), of: Game | None = None) -> Json:
        """Begin a game that counts in no statistics."""
        game = Game(start)
        game.notes.practice = True
        if of:
            game.notes.deal, game.notes.face_up = of.notes.deal, of.notes.face_up
        for move in moves:
            game.play(move)
        if game.won:
            raise AlaskaError("this game is already won", "already-won")
        return self.begin(game)

    def left_for(self, coming: Game) -> str | None:
        """The key of the game that makes way, if it has cards left to play."""
        game = self.table and self.table.game
        return game.notes.id if game and game is not coming and not game.won else None

    def show(self, overlay: Stage | None) -> None:
        """Lay a stage over the table, or take it away. The job named "overlay" ends with it."""
        self.jobs.cancel(lambda job: job.name == "overlay")
        self.overlay = overlay
        self.changed()

    def changed(self, *, moved: bool = False) -> None:
        """Drop the work on the old position, and start that on the new one."""
        stage = self.stage
        stage.now = self.now
        self.revision += 1
        self.jobs.cancel(lambda job: not job.lasting)
        if stage is self.table:
            if moved:
                stage.game.notes.moved = self.now.at
                self.library.stamp(stage.game, self.now.at)
            if self.preferences.watch_verdict and not stage.game.won:
                stage.game.note_help("verdict")
        if game := stage.kept():
            self.keep(game)
        self.jobs.start(Job("look-ahead", self._looking_ahead(stage)))
        self.redraw()

    def redraw(self) -> None:
        """Send a new snapshot of the same position."""
        self._redraw = True

    def hold_snapshot(self) -> None:
        """Show nothing of the changes so far, as another is on its way."""
        self._redraw = False
        self.jobs.cancel(lambda job: not job.lasting)

    def keep(self, game: Game) -> None:
        table = self.table if self.table and self.table.game is game else None
        entry = self.library.keep(game, table.plan if table else "")
        if table:
            self._update["entry"] = entry.write()

    def retry_saving(self) -> None:
        self._tried = Bundle()

    def count_when_idle(self) -> None:
        """Have the statistics ready before they are asked for."""
        if "tally" not in self.jobs:
            self.jobs.start(Job("tally", self._counting(), lasting=True, priority=IDLE))

    def _dispatch(self, op: str, request: Fields) -> Json:
        subject, _, name = op.partition(".")
        answering = None
        if subject in SUBJECTS:
            __import__(module := f"{__package__}.{subject}")
            answering = getattr(sys.modules[module], "on_" + name.replace("-", "_"), None)
        if answering is None:
            raise request.error("there is no such op")
        if request.has("revision") and request.count("revision") != self.revision:
            raise AlaskaError("the position has changed since this was asked", "stale")
        here = Moment.now()
        self.now = Moment(
            request.capped("now", MAX_TIME, here.at), request.day("today") or here.day
        )
        if self.table and request.raw.get("id") == self.table.game.notes.id:
            self.table.game.note_time(request.capped("ms", MAX_MS, 0))
        result: Json | Job = answering(self, request)
        if not isinstance(result, Job):
            return result
        result.ticket = request.count("ticket", default=0)
        self.jobs.start(result)
        return {"pending": True}

    def _looking_ahead(self, stage: Stage) -> Work[None]:
        for news in stage.look_ahead():
            if news is True:
                self.redraw()
            yield news

    def _counting(self) -> Work[None]:
        yield from self.library.tally()

    def _save(self) -> None:
        unsaved = self.library.unsaved
        if "save" not in self.jobs and unsaved and unsaved != self._tried:
            self._tried = unsaved.copy()
            self.jobs.start(Job("save", self._saving(), lasting=True, priority=URGENT))

    def _saving(self) -> Work[None]:
        library = self.library
        failure, any_results = library.failure, bool(library.unsaved.records)
        overtaken = yield from library.saving()
        if library.failure != failure:
            self._update["failure"] = library.failure
        if not library.failure:
            self.retry_saving()
        if any_results:
            self.count_when_idle()
        if self.table and not self.overlay and (entry := overtaken.get(self.table.game.notes.id)):
            self._catch_up(self.table.game, entry)

    def _catch_up(self, game: Game, entry: Entry) -> None:
        """The game has gone on in another tab, or on the device that an import came from."""
        before = game.tree.cursor
        absorb(game, entry.open(), its_win_first=True)
        self.library.includes(entry)
        if game.tree.cursor is before:
            self.keep(game)
            self.redraw()
        else:
            self._update["caughtUp"] = True
            self.changed()

    def _take_update(self) -> list[Json]:
        """What the page must journal and then show."""
        library, update, self._update = self.library, self._update, {}
        unsaved = library.unsaved.copy()
        if self.table and not library.failure:  # the journal has it, and moves stay cheap
            unsaved.games.pop(self.table.game.notes.id, None)
        if unsaved != self._journalled:
            self._journalled = unsaved
            update["unsaved"] = to_json(unsaved.write()) if unsaved else None
        if library.troubles:
            update["setAside"], library.troubles = library.troubles, []
        if self._redraw:
            self._redraw = False
            update["snapshot"] = {**self.stage.snapshot(), "revision": self.revision}
        return [{"update": update}] if update else []
