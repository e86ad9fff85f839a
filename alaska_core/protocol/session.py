"""One page's state, and the way of a request to the function that answers it.

The request `play.undo` is answered by `on_undo` in play.py, and so on. Such a function returns its
answer, or a `Job`. It changes the session, and the session tells the page, once for each request.
"""

import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from ..coach import Prover
from ..errors import AlaskaError
from ..fields import Fields, Json
from ..game import Game
from ..game.notes import MAX_MS, MAX_TIME, Moment
from ..moves import Move, parse_moves
from ..position import Position
from ..records.changes import Changes
from ..records.stars import PAR, WON
from ..records.store import PlayerStore
from ..records.stored_games import StoredGame, absorb
from ..records.tally import DealKey
from ..stages.game import GameStage
from ..stages.snapshots import shows_hidden_cards
from ..stages.stage import Preferences, Stage
from ..work import Work
from .jobs import IDLE, URGENT, Job, Jobs, refusal

# Each is imported when it is first asked for, so that a start loads few.
SUBJECTS = (
    "start",
    "deal",
    "play",
    "advice",
    "analysis",
    "learning",
    "own",
    "records",
    "results",
    "day",
    "friends",
    "journey",
)
_SLICE_SECONDS = 0.008
_HEAD_START_SECONDS = 0.002  # enough for most jobs to end within the request that started them


class Removal(NamedTuple):
    """A game that was taken off the list of unfinished ones, and can be put back."""

    game: StoredGame
    booked_loss: bool


class Session:
    def __init__(self) -> None:
        self.jobs = Jobs()
        self.store = PlayerStore()
        self.prover = Prover()
        self.preferences = Preferences()
        self.table: GameStage | None = None  # the game on the table
        self.previous: str | None = None  # The id of the game that Previous game returns to.
        self.overlay: Stage | None = None  # It is shown in place of that game.
        self.revision = 0  # counts the changes of position
        self.now = Moment.now()  # by the page's clock
        self.last_removal: Removal | None = None
        self._update: Json = {}
        self._snapshot_due = False
        self._tried = Changes()  # The changes that the last save tried to write.
        self._kept: StoredGame | None = None  # the game on the table, as it was last kept
        self._journalled: Json | None = None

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
        self._take_snapshot()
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

    def put_on_table(self, game: Game, plan: str = "") -> Json:
        """Put a game on the table, and give the answer that tells the page so.

        Nothing is booked for the game that makes way.
        """
        if self.table:
            left = self.table.game
            self.keep(left)
            if left.tree.touched:
                self.previous = None if left.won else left.notes.id
        if self.previous == game.notes.id:
            self.previous = None
        if not game.tree.touched:
            self.store.stamp(game, self.now.at)
        with suppress(AlaskaError):  # a damaged plan costs only a new search
            self.prover.add_win(game.position, parse_moves(plan))
        self.table = GameStage(game, self.prover, self.preferences, self.store.is_seen)
        self.store.set_table(game.position.rules.game, game.notes.id)
        self.store.note_dealt(game)
        self.show(None)
        self.jobs.start(Job("par", self._finding_par(game), lasting=True, priority=IDLE))
        self.recount()
        return {"how": "resumed" if game.tree.touched else "dealt", "left": self.previous}

    def practise(
        self,
        start: Position,
        moves: Iterable[Move] = (),
        of: Game | None = None,
        *,
        own: bool = True,
    ) -> Json:
        """Begin a game that counts in no statistics. It takes its deal from the game `of`."""
        game = Game(start)
        for move in moves:
            game.play(move)
        if game.won:
            raise AlaskaError("this game is already won", "already-won")
        notes = game.notes
        notes.practice, notes.borrowed = True, 0 if own else game.tree.cursor.depth
        if of:
            notes.deal, notes.face_up, notes.level = of.notes.deal, of.notes.face_up, of.notes.level
        self.store.stamp(game, self.now.at)
        return self.put_on_table(game) | {"how": "dealt"}

    def show(self, overlay: Stage | None) -> None:
        """Lay a stage over the table, or take it away."""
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
                stage.game.note_play(self.now)
                self.store.stamp(stage.game, self.now.at)
            if self.preferences.watch_verdict and not stage.game.won:
                stage.game.note_help("verdict")
        if game := stage.kept():
            self.keep(game)
        stage.keep()
        self.jobs.start(Job("look-ahead", self._looking_ahead(stage)))
        self.resend()

    def resend(self) -> None:
        """Send a new snapshot of the same position."""
        self._snapshot_due = True

    def hold_snapshot(self) -> None:
        """Send no snapshot for the changes so far, because the next change will replace it."""
        self._snapshot_due = False
        self.jobs.cancel(lambda job: not job.lasting)

    def keep(self, game: Game) -> None:
        if self.table and self.table.game is game:
            self._kept = self.store.keep(game, self.table.plan)
        else:
            self.store.keep(game)

    def recount(self) -> None:
        """Count the stored results in idle time, so that no win or dialog has to wait for that."""
        if self.table:
            reading = self.store.reading_sightings(self.table.game, self.now.day)
            self.jobs.start(Job("sightings", reading, lasting=True))
        self.jobs.start(Job("recount", self._recounting(), lasting=True, priority=IDLE))

    def retry_saving(self) -> None:
        self._tried = Changes()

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
            request.capped("now", MAX_TIME, here.at),
            request.day("today") or here.day,
            request.capped("midnight", MAX_TIME, here.midnight),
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
                self.resend()
            yield news

    def _finding_par(self, game: Game) -> Work[None]:
        from ..catalogue.par import par_of  # late, so that the first answer does not wait for it

        notes = game.notes
        if notes.deal and not (notes.par or notes.win):
            notes.par = yield from par_of(game.position.variant, notes.deal)
            self.keep(game)
            self.resend()

    def _recounting(self) -> Work[None]:
        career, table = (yield from self.store.career()), self.table
        if table and not (notes := table.game.notes).practice:
            stars = career.tally.stars(
                DealKey(table.position.variant, str(notes.deal), notes.face_up)
            )
            if table.chasing_par != (chasing := stars & (WON | PAR) == WON and not notes.win):
                table.chasing_par = chasing
                self.resend()

    def _save(self) -> None:
        unsaved = self.store.unsaved
        if "save" not in self.jobs and unsaved and unsaved != self._tried:
            self._tried = unsaved.copy()
            self.jobs.start(Job("save", self._saving(), lasting=True, priority=URGENT))

    def _saving(self) -> Work[None]:
        store = self.store
        failure, earned_more = store.failure, bool(store.unsaved.results or store.unsaved.documents)
        overtaken = yield from store.saving()
        if store.failure != failure:
            self._update["failure"] = store.failure
        if not store.failure:
            self.retry_saving()
        if store.behind or (earned_more and not store.failure):
            self.recount()
        if self.table and not self.overlay and (entry := overtaken.get(self.table.game.notes.id)):
            self._catch_up(self.table.game, entry)
        elif self.overlay and self.overlay.catch_up(overtaken):
            self._update["caughtUp"] = True
            self.changed()

    def _catch_up(self, game: Game, entry: StoredGame) -> None:
        """The game has gone on in another tab, or on the device that an import came from."""
        before = game.tree.cursor
        absorb(game, entry.open(), its_win_first=True)
        self.store.note_included(entry)
        if game.tree.cursor is before:
            self.keep(game)
            self.resend()
        else:
            self._update["caughtUp"] = True
            self.changed()

    def _take_snapshot(self) -> None:
        """Every card that the page shows comes this way, so here alone a deal becomes seen."""
        if not self._snapshot_due:
            return
        self._snapshot_due, stage = False, self.stage
        snapshot = stage.snapshot()
        if shows_hidden_cards(snapshot):
            self.store.note_seen(stage.game, self.now.day)
            stage.spoils = False
        self._update["snapshot"] = snapshot | {"revision": self.revision, "spoils": stage.spoils}

    def _take_update(self) -> list[Json]:
        """Give the event with what the page must journal and show, if there is anything."""
        store, update, self._update = self.store, self._update, {}
        unsaved = store.unsaved.copy()
        if self._kept:  # even once it is saved, so that a start need not wait for the database
            unsaved.games[self._kept.id] = self._kept
        journalled = unsaved.write() | {"table": self._kept and self._kept.id}
        if journalled != self._journalled and (unsaved or self._journalled):
            update["unsaved"] = self._journalled = journalled
        if store.troubles:
            update["setAside"], store.troubles = store.troubles, []
        return [{"update": update}] if update else []
