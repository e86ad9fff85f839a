"""One page's requests. A method named `op_*` answers the request of that name."""

from binascii import a2b_base64
from collections.abc import Callable
from contextlib import suppress

from ..cards import NAMES, parse_card
from ..catalogue import daily
from ..errors import AlaskaError
from ..fields import Fields, Json
from ..game import Game
from ..game.links import Link, is_link
from ..moves import Move, parse_moves
from ..position import Position
from ..records import backup, stats
from ..rules import rules_of
from ..solver import Verdict, blockers
from ..work import Work
from .jobs import Jobs, refusal
from .replay import Replay
from .snapshots import whereabouts
from .table import Table

_SLICE_SECONDS = 0.008
_HEAD_START_SECONDS = 0.002  # enough for most jobs to end within the request that started them
_OUTLAST_A_MOVE = ("new", "import", "review")
_QUESTIONS = ("hint", "verdict", "rewind")  # one at a time, which bounds the memory searches take


class Session:
    def __init__(self) -> None:
        self._jobs = Jobs()
        self._table: Table | None = None
        self._replay: Replay | None = None
        self._revision = 0
        self._auto_home = False
        self._watch_verdict = False

    def answer(self, text: str) -> Json:
        seconds = _HEAD_START_SECONDS
        try:
            request = Fields.parse(text, "request")
            op = request.get("op", str)
            if op == "step":
                answer, seconds = {}, _SLICE_SECONDS
            else:
                answer = self._dispatch(op, request)
        except AlaskaError as error:
            answer = refusal(error)
        self._jobs.run(seconds)
        return {**answer, "events": self._jobs.take_events(), "busy": self._jobs.busy}

    def _dispatch(self, op: str, request: Fields) -> Json:
        method = getattr(self, "op_" + op.replace("-", "_"), None)
        if method is None:
            raise request.error("there is no such op")
        if request.has("revision") and request.count("revision") != self._revision:
            raise AlaskaError("the position has changed since this was asked", "stale")
        if self._table and request.raw.get("id") == self._table.game.notes.id:
            notes = self._table.game.notes
            notes.ms = max(notes.ms, request.count("ms", default=0))
        result = method(request)
        if isinstance(result, dict):
            return result
        self._jobs.start(
            "question" if op in _QUESTIONS else op, result, request.count("ticket", default=0)
        )
        return {"pending": True}

    @property
    def table(self) -> Table:
        if self._table is None or self._replay:
            raise AlaskaError("no game is being played", "no-game")
        return self._table

    @property
    def replay(self) -> Replay:
        if self._replay is None:
            raise AlaskaError("no game is being watched", "no-replay")
        return self._replay

    def _position_shown(self) -> Position:
        return self._replay.shown.position if self._replay else self.table.game.position

    def _snapshot(self) -> Json:
        if self._replay:
            snapshot = self._replay.snapshot()
        else:
            snapshot = self.table.snapshot(with_verdict=self._watch_verdict)
        return {"snapshot": {**snapshot, "revision": self._revision}}

    def _changed(self) -> Json:
        """Drop the work on the old position, and start that on the new one."""
        self._revision += 1
        self._jobs.cancel(lambda name: name not in _OUTLAST_A_MOVE)
        if self._replay:
            return self._snapshot()
        if self._watch_verdict and not self.table.game.won:
            self.table.game.notes.help.add("verdict")
        self._jobs.start("look-ahead", self._look_ahead())
        return {**self._snapshot(), "store": self.table.to_store()}

    def _look_ahead(self) -> Work[None]:
        shown = self._snapshot()
        for work in (self.table.look_ahead, self.table.judge)[: 1 + self._watch_verdict]:
            yield from work()
            if (snapshot := self._snapshot()) != shown:
                yield (shown := snapshot)

    def _watch(self, replay: Replay | None) -> Json:
        self._jobs.cancel(lambda name: name == "review")
        self._replay = replay
        return self._changed()

    def _seat(self, table: Table) -> Json:
        previous, self._table = self._table, table
        answer = self._watch(None)
        if previous and previous.game.notes.id != table.game.notes.id:
            answer["left"] = previous.to_store(leaving=True)
        return answer

    def op_ping(self, _: Fields) -> Json:
        return {}

    def op_configure(self, request: Fields) -> Json:
        self._auto_home = request.get("autoHome", bool)
        was_watching, self._watch_verdict = self._watch_verdict, request.get("watchVerdict", bool)
        return self._changed() if self._table and was_watching != self._watch_verdict else {}

    # Choosing a game

    def op_open(self, request: Fields) -> Json:
        entry = request.get("entry", object)
        table = Table(backup.game_in(entry))
        with suppress(AlaskaError):  # a damaged plan costs only a new search
            plan = Fields(entry, "save").get("plan", str, "")
            table.verdicts.add_win(table.game.position, parse_moves(plan))
        return self._seat(table)

    def op_check(self, request: Fields) -> Json:
        """Refuse a stored game that would not open."""
        entry = Fields(request.raw.get("entry"), "save")
        backup.game_in(entry.raw)
        entry.count("updated")
        return {}

    def op_deal(self, request: Fields) -> Json:
        """A typed number or a link."""
        variant, text = request.get("game", str), request.get("text", str)
        if not is_link(text):
            return self._seat(Table(Game.deal(variant, text)))
        link = Link.parse(text)
        if link.deal is None:
            return {"chooseGame": link.variant}
        game = Game.deal(link.variant, str(link.deal))
        if not link.moves:
            return self._seat(Table(game))
        game.history = link.history()
        return self._watch(Replay(game))

    def op_new(self, request: Fields) -> Work[Json]:
        from ..catalogue.dealer import LEVELS, next_deal  # most starts need no grades
        from ..catalogue.grades import grade_of

        variant, level = rules_of(request.get("game", str)).name, request.get("level", str)
        if level not in LEVELS:
            raise request.error("there is no such level")
        number = yield from next_deal(variant, level, set(request.texts("had")))
        grade = None if level == "any" else grade_of(variant, number)
        return {**self._seat(Table(Game.deal(variant, number))), "grade": grade}

    def op_daily(self, request: Fields) -> Json:
        variant, day = rules_of(request.get("game", str)).name, request.day("day")
        if day is None:
            raise request.error("'day' is missing")
        game = Game.deal(variant, daily(variant, day.toordinal()))
        game.notes.daily, game.notes.practice = day, request.get("practice", bool, False)
        return self._seat(Table(game))

    # Playing

    def op_play(self, request: Fields) -> Json:
        auto_home = self._auto_home and not request.get("alone", bool, False)
        played = self.table.play(Move.parse(request.get("move", str)), auto_home=auto_home)
        return {**self._changed(), "played": played}

    def op_undo(self, _: Fields) -> Json:
        return self._step(self.table.game.undo)

    def op_redo(self, _: Fields) -> Json:
        return self._step(self.table.game.redo)

    def _step(self, step: Callable[[], bool]) -> Json:
        history = self.table.game.history
        before = history.cursor
        if not step():
            return {}
        first, last = sorted((before, history.cursor))
        return {**self._changed(), "played": [str(move) for move in history.moves[first:last]]}

    def op_restart(self, _: Fields) -> Json:
        self.table.game.restart()
        return self._changed()

    def op_mark(self, _: Fields) -> Json:
        history = self.table.game.history
        history.mark = history.cursor
        return self._changed()

    def op_return(self, _: Fields) -> Json:
        game = self.table.game
        if game.history.mark is None:
            raise AlaskaError("no position is marked", "no-mark")
        game._go_to(game.history.mark, "undo")
        return self._changed()

    def op_find(self, request: Fields) -> Json:
        """Where a card is, and where the cards are that it goes on and that go on it."""
        card, position = parse_card(request.get("card", str)), self._position_shown()
        return {
            "found": whereabouts(position, card),
            "goesOn": [whereabouts(position, other) for other in position.rules.goes_on[card]],
            "takes": [whereabouts(position, other) for other in position.rules.takes[card]],
            "revision": self._revision,
        }

    def op_link(self, request: Fields) -> Json:
        game = self._replay.game if self._replay else self.table.game
        moves = tuple(self._replay.shown.moves) if self._replay else game.moves
        wanted = moves if request.get("moves", bool) else ()
        return {"link": str(Link(game.position.variant, game.notes.deal, wanted))}

    # Asking the solver

    def op_hint(self, request: Fields) -> Work[Json]:
        hint = yield from self.table.coach.hinting(peek=request.get("peek", bool))
        return {
            **self._verdict(hint.verdict),
            "move": str(hint.move) if hint.move else None,
            "reason": hint.reason and hint.reason._asdict(),
        }

    def op_verdict(self, _: Fields) -> Work[Json]:
        return self._verdict((yield from self.table.judge()))

    def _verdict(self, verdict: Verdict) -> Json:
        blocked = blockers(self.table.game.position) if verdict is Verdict.LOST else ()
        return {
            "verdict": str(verdict),
            "blockers": _face_up(self.table.game.position, blocked),
            "revision": self._revision,
            "store": self.table.to_store(),
        }

    def op_rewind(self, _: Fields) -> Work[Json]:
        game = self.table.game
        game.notes.help.add("verdict")
        rewind = yield from self.table.verdicts.last_winnable()
        back = None if rewind.to is None else game.history.cursor - rewind.to
        if rewind.to is not None:
            game._go_to(rewind.to, "undo")
        return {**self._changed(), "back": back, "unknown": rewind.unknown}

    # Watching and reviewing

    def op_watch(self, request: Fields) -> Json:
        """Watch a stored game, or without an entry the one on the table."""
        game = backup.game_in(request.raw["entry"]) if request.has("entry") else self.table.game
        if self._table and self._table.game.notes.id == game.notes.id:
            game = self._table.game
        return self._watch(Replay(game))

    def op_stop_watching(self, _: Fields) -> Json:
        if self._table is None:
            raise AlaskaError("no game is being played", "no-game")
        return self._watch(None)

    def op_seek(self, request: Fields) -> Json:
        self.replay.seek(request.count("index"))
        return self._changed()

    def op_review(self, _: Fields) -> Work[Json]:
        game = self.replay.game
        if game.notes.win is None:  # it may be taken up again, now with help
            game.notes.help.add("verdict")
            yield {"amend": backup.entry_of(game)}
        return (yield from self.replay.reviewing())

    def op_stop_review(self, _: Fields) -> Json:
        self._jobs.cancel(lambda name: name == "review")
        return {}

    def op_show_win(self, _: Fields) -> Work[Json]:
        yield from self.replay.show_win()
        return self._changed()

    def op_hide_win(self, _: Fields) -> Json:
        self.replay.hide_win()
        return self._changed()

    def op_play_from_here(self, _: Fields) -> Json:
        return self._seat(Table(self.replay.practice_game()))

    # Stored data

    def op_stats(self, request: Fields) -> Json:
        return stats.summarize(request.get("records", list))

    def op_export(self, request: Fields) -> Json:
        return {"file": backup.write(request)}

    def op_import(self, request: Fields) -> Work[Json]:
        encoded = request.get("file", str)
        try:
            data = a2b_base64(encoded, strict_mode=True)
        except ValueError:
            raise request.error("'file' is not base64") from None
        stored = request.get("games", list)
        return {"imported": (yield from backup.merge(backup.decode(data), stored))}


def _face_up(position: Position, cards: tuple[int, ...]) -> list[str]:
    """Their names; none if one of them is face down, as it could not be shown."""
    shown = all(whereabouts(position, card)["place"] == "column" for card in cards)
    return [NAMES[card] for card in cards] if shown else []
