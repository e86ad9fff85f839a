"""A player's games, results and progress. Unsaved changes count before what the database has."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING, Any, cast

from ..errors import AlaskaError
from ..game import Game
from ..game.notes import MAX_TIME, Moment
from ..game.upgrade import day_at
from ..learn.daily_puzzles import DailyPuzzles
from ..learn.progress import Progress
from ..rules import VARIANTS
from ..work import Work
from . import sightings, storage
from .changes import Changes, trouble_of
from .documents import NAMES, Document, Kind, keys_of
from .earned import Earned
from .history import History
from .journal import ShownTable, read_journal
from .merging import Merge, storing, table_key
from .results import GameResult, prevailing, result_id, result_of
from .sightings import UNDATED, UNDATED_SINCE, Sighting
from .storage import named, newest
from .stored_games import LATEST, OPEN, WON, StoredGame, merged
from .tally import Tally

if TYPE_CHECKING:
    from .career import Career


class PlayerStore:
    """A change takes effect at once, and `saving` writes it. Questions wait for the database."""

    def __init__(self) -> None:
        self.unsaved = Changes()
        self.failure: str | None = None  # why the last attempt to save failed
        self.troubles: list[str] = []  # "damaged" or "newer", for each thing that was set aside
        self.history = History()
        self.behind = False  # another tab has written since the history was read
        self.reached: dict[str, list[str]] = {}  # the milestones that a result brought, by its id
        self._sightings: set[Sighting] = set()  # those that were made or read in this visit
        self._tables: dict[str, str] = {}  # this tab's own, which no other tab changes
        self._based_on: dict[str, str] = {}
        self._unreadable: set[str] = set()
        self._latest = 0

    def add_journal(self, text: str) -> ShownTable:
        shown, troubles = read_journal(text, self.unsaved)
        self.troubles += sorted(troubles)
        return shown

    def stamp(self, game: Game, now: int, after: int = 0) -> None:
        """Mark a game as the one played last, even if the clock has been set back."""
        later = max(self._last_time, game.notes.active, game.notes.moved, after) + 1
        game.notes.active = self._latest = min(max(now, later), MAX_TIME)

    def keep(self, game: Game, plan: str = "") -> StoredGame:
        stored = self.unsaved.games[game.notes.id] = StoredGame.of(game, plan)
        self.unsaved.removed.pop(stored.id, None)
        self._unreadable.discard(stored.id)
        self.unsaved.add_result(result_of(game))
        return stored

    def keep_own(self, stored: StoredGame) -> None:
        """Keep one of the player's own tables. It has no result."""
        self.unsaved.add_stored(stored)
        self.unsaved.removed.pop(stored.id, None)
        self._unreadable.discard(stored.id)

    def later_than(self, now: int) -> int:
        """A time that comes after all that is known, even if the clock has been set back."""
        self._latest = min(max(now, self._last_time + 1), MAX_TIME)
        return self._latest

    def giving_up(self, game: Game, now: Moment) -> Work[bool]:
        """Book a game's loss, as the latest of all results. False if it does not count as one."""
        result = result_of(game, given_up_at=now.at)
        if result is None or result.won:
            return False
        yield from self.reading_sightings(game, now.day)
        self._latest = max(self._last_time + 1, now.at)
        after = self._latest if self._latest > now.at else 0
        self.unsaved.add_result(result._replace(after=after, seen=self.is_seen(game, now.day)))
        return True

    def remove(self, stored: StoredGame) -> None:
        self.unsaved.games.pop(stored.id, None)
        self.unsaved.removed[stored.id] = stored.updated

    def set_table(self, game: str, key: str) -> None:
        """Make the stored game with this id the current deal of Alaska, Russian or Yukon."""
        self._tables[game] = self.unsaved.tables[game] = key

    def note_dealt(self, game: Game) -> None:
        if game.notes.deal:
            self.unsaved.dealt.add(f"{game.position.rules.game}:{game.notes.deal}")

    def note_seen(self, game: Game, day: date) -> None:
        """Record that the page has shown a face-down card of this game's deal."""
        if game.notes.deal and (sighting := Sighting.of(game, day)) not in self._sightings:
            self._sightings.add(sighting)
            self.unsaved.dealt.add(str(sighting))

    def is_seen(self, game: Game, today: date) -> bool:
        """Whether its deal was seen in another game. Run `reading_sightings` before asking."""
        return any(sighting.helps(game, today) for sighting in self._sightings)

    def keep_document(self, document: Document) -> None:
        self.unsaved.add_document(NAMES[type(document)], document.write())

    def note_included(self, stored: StoredGame) -> None:
        """Record that the game in memory has taken in this stored copy."""
        self._based_on[stored.id] = stored.save

    def open(self, stored: StoredGame) -> Game | None:
        """The game, or None if its save does not open. That is then set aside."""
        try:
            game = stored.open()
        except AlaskaError as error:
            self.suspect(stored.id, error)
            return None
        self.note_included(stored)
        return game

    def saving(self) -> Work[dict[str, StoredGame]]:
        """Write what is unsaved. Returns the games that turned out to have gone on elsewhere."""
        sent = self.unsaved.copy()
        try:
            merge = yield from storing(sent, dict(self._based_on))
        except AlaskaError as error:
            self.failure = str(error.details["why"])
            return {}
        self.behind |= self.history.whole and merge.revision != self.history.revision
        if any(merge.writes):
            changed = self._changed_since(sent)
            results = {key: each for key, each in merge.results.items() if key not in changed}
            self.history.note_commit(merge.revision, results)
        self.failure = "newer" if merge.refused else None
        self.unsaved = self.unsaved.without(sent.without(merge.refused))
        for key in merge.games:
            self.note_included(sent.games[key])
        return {key: each for key, each in merge.games.items() if each.save != sent.games[key].save}

    def pending(self) -> Work[Merge]:
        """Work out what a save would write, without writing it."""
        merge = Merge(self.unsaved.copy(), dict(self._based_on))
        yield from merge.planning()
        return merge

    def game(self, key: str) -> Work[StoredGame | None]:
        (pairs,) = (yield from storage.read(named("games", [key]))).found
        return next(iter(self._games([value for _, value in pairs], lambda g: g.id == key)), None)

    def latest(self, game: str | None = None) -> Work[StoredGame | None]:
        """The stored game that was played or dealt last, of one game or of any."""
        index = ("table", game) if game else ("updated",)
        found = yield from self._newest(index, 1, lambda g: game in (None, g.variant) and not g.own)
        return next(iter(found), None)

    def table_of(self, game: str) -> Work[StoredGame | None]:
        """The current deal of Alaska, Russian or Yukon, which is the one last on the table."""
        (pairs,) = (yield from storage.read(named("meta", [table_key(game)]))).found
        key = (self.unsaved.tables | self._tables).get(game, dict(pairs).get(table_key(game)))
        if isinstance(key, str) and (stored := (yield from self.game(key))):
            return stored
        stored = yield from self.latest(game)
        return None if not stored or (yield from self.losses([stored])) else stored

    def of_deal(self, deal: str, *variants: str) -> Work[list[StoredGame]]:
        reading = yield from storage.read(*(newest("deal", each, deal) for each in variants))
        values = [value for found in reading.found for value in found]
        return self._games(values, lambda each: each.deal == deal and each.variant in variants)

    def on_shelf(self, shelf: str, most: int) -> Work[list[StoredGame]]:
        return self._newest(("shelved", shelf), most, lambda each: each.shelf == shelf)

    def _newest(
        self, index: tuple[str, ...], most: int, wanted: Callable[[StoredGame], bool]
    ) -> Work[list[StoredGame]]:
        asked = most + self._passed_over
        while True:
            (values,) = (yield from storage.read(newest(*index, most=asked))).found
            games = self._games(values, wanted)
            if len(games) >= most or len(values) < asked:
                return games[:most]
            asked *= 2  # Some are own tables, or belong on another shelf by now.

    def ever_played(self) -> Work[bool]:
        """Whether a game was ever moved in here."""
        unfinished, won = (yield from self.on_shelf(OPEN, 1)), (yield from self.on_shelf(WON, 1))
        return bool(unfinished or won or (yield from self.tally()).newest)

    def reading_sightings(self, game: Game, today: date) -> Work[None]:
        """Learn where and when the face-down cards of a game's deal were shown."""
        if not game.notes.deal:
            return
        deal = str(game.notes.deal)
        dated, undated, since = yield from self.marks(
            sightings.prefix_of(deal), UNDATED + deal, UNDATED_SINCE
        )
        self._sightings |= sightings.read_sightings(dated)
        if UNDATED + deal in undated:
            self._sightings.add(Sighting(deal, sightings.undated_since(since) or today, ""))
        # An earlier release stored no sightings, so its games are opened to look.
        known = {game.notes.id, *(each.game_id for each in self._sightings if each.deal == deal)}
        for stored in (yield from self.of_deal(deal, *VARIANTS)):
            with suppress(AlaskaError):
                if stored.id not in known and (other := stored.open()).showed_hidden_cards:
                    self.note_seen(other, day_at(stored.moved or stored.active) or today)

    def dating_sightings(self, today: date) -> Work[None]:
        """Sightings that have no day count from the first day on which they are found."""
        undated, since = yield from self.marks(UNDATED, UNDATED_SINCE)
        if undated and not since:
            self.unsaved.dealt.add(f"{UNDATED_SINCE}{today}")

    def marks(self, *starts: str) -> Work[list[list[str]]]:
        """For each of these starts, the keys in the store "dealt" that have it."""
        reading = yield from storage.read(*(storage.members("dealt", each) for each in starts))
        return [
            [*keys, *(key for key in self.unsaved.dealt if key.startswith(start))]
            for start, keys in zip(starts, reading.found, strict=True)
        ]

    def losses(self, games: list[StoredGame]) -> Work[dict[str, GameResult]]:
        """The losses that stand against these games, by the game's id."""
        keys = [result_id(game.id) for game in games]
        stored = dict((yield from storage.read(named("records", keys))).found[0])
        found = {}
        for game, key in zip(games, keys, strict=True):
            old = None
            with suppress(AlaskaError):
                old = GameResult.read(stored.get(key))
            result = prevailing(old, self.unsaved.results.get(key), game.active)
            if result and not result.won:
                found[game.id] = result
        return found

    def tally(self) -> Work[Tally]:
        """The results, counted. They are read again only after another tab has written."""
        history = self.history
        while True:
            yield from history.reading()
            revision, planned = history.revision, self.unsaved.copy()
            merge = yield from self.pending()
            if revision != history.revision or self._changed_since(planned):
                continue  # This tab has saved or played meanwhile.
            if merge.failure:
                history.revision = None
            elif merge.revision != revision:
                history.forget()
                continue
            history.note(merge.results)
            tally = yield from history.counting()
            if history.whole:
                self.behind = False
                return tally

    def career(self) -> Work[Career]:
        """All that the player has achieved. Whatever is new in it is stored, so that it stays."""
        from .career import Career  # The first answer does not need it.

        yield from self.tally()  # which may take long, and so comes first
        progress, puzzles, earned = yield from self._documents(Progress, DailyPuzzles, Earned)
        tally = yield from self.history.counting()
        career = Career(tally, progress or Progress(), puzzles or DailyPuzzles(), earned)
        if career.earned != earned:
            self.keep_document(career.earned)
        if tally.newest and career.new_milestones:
            self.reached.setdefault(tally.newest.result.id, career.new_milestones)
        return career

    def document(self, kind: type[Kind]) -> Work[Kind]:
        (found,) = yield from self._documents(kind)
        return cast(Kind, found or kind())

    def progress(self) -> Work[Progress]:
        return self.document(Progress)

    def _documents(self, *kinds: type[Document]) -> Work[list[Any]]:
        """Read documents, each merged with its unsaved copy. None stands for one with no copy."""
        reading = yield from storage.read(*(named("meta", keys_of(NAMES[kind])) for kind in kinds))
        found: list[Any] = []
        for kind, pairs in zip(kinds, reading.found, strict=True):
            whole = None
            for value in (*dict(pairs).values(), self.unsaved.documents.get(NAMES[kind])):
                with suppress(AlaskaError):
                    whole = whole.merged(kind.read(value)) if whole else kind.read(value)
            found.append(whole)
        return found

    def _changed_since(self, earlier: Changes) -> set[str]:
        """The ids whose results may have changed. An earlier plan must not be counted for them."""
        newer = self.unsaved.without(earlier)
        return {*newer.results, *map(result_id, newer.games)}

    @property
    def _last_time(self) -> int:
        """The latest time in anything stored. A wrong clock may have put it in the future."""
        return max(self._latest, min(self.history.latest, LATEST))

    @property
    def _passed_over(self) -> int:
        return len(self.unsaved.removed) + len(self._unreadable)

    def _games(self, values: list[Any], wanted: Callable[[StoredGame], bool]) -> list[StoredGame]:
        """The stored and the unsaved games together, the last played first."""
        games = {}
        for value in values:
            try:
                game = StoredGame.read(value)
            except AlaskaError as error:
                self.suspect(str(value.get("key")), error)
                continue
            removed = game.updated <= self.unsaved.removed.get(game.id, -1)
            if not removed and game.id not in self._unreadable:
                games[game.id] = game
        for key, game in self.unsaved.games.items():
            stored, games[key] = games.get(key), game
            if stored and stored.save != self._based_on.get(key):
                with suppress(AlaskaError):  # saving sets the damaged copy aside
                    games[key] = merged(stored, game)
        found = sorted(filter(wanted, games.values()), key=lambda game: -game.updated)
        self._latest = max([self._latest, *(game.updated for game in found)])
        return found

    def suspect(self, key: str, error: AlaskaError) -> None:
        """Pass over a stored game from now on. Saving looks at it again, and sets it aside."""
        if key not in self._unreadable:
            self._unreadable.add(key)
            self.unsaved.suspects.add(key)
            self.troubles.append(trouble_of(error))


def game_gone() -> AlaskaError:
    return AlaskaError("that game is no longer stored", "game-gone")
