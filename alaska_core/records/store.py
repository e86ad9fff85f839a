"""A player's games, results and progress: those in the database, under those not written yet."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ..errors import AlaskaError
from ..fields import to_json
from ..game import Game
from ..game.notes import MAX_TIME
from ..rules import VARIANTS
from ..work import Work
from . import storage
from .changes import Changes
from .journal import ShownTable, read_journal
from .merging import PROGRESS_KEYS, Merge, is_newer, storing, table_key
from .results import GameResult, prevailing, result_id, result_of
from .statistics import counted
from .storage import named, newest
from .stored_games import LATEST, OPEN, WON, StoredGame, merged

if TYPE_CHECKING:
    from ..learn.progress import Progress


class PlayerStore:
    """A change takes effect at once, and `saving` writes it. Questions wait for the database."""

    def __init__(self) -> None:
        self.unsaved = Changes()
        self.failure: str | None = None  # why the last attempt to save failed
        self.troubles: list[str] = []  # "damaged" or "newer", for each thing that was set aside
        self.unreadable_results = 0  # at the last count
        self._tables: dict[str, str] = {}  # this tab's own, which no other tab changes
        self._based_on: dict[str, str] = {}
        self._unreadable: set[str] = set()
        self._latest = 0

    def add_journal(self, text: str) -> ShownTable:
        known = set(self.unsaved.aside)
        shown = read_journal(text, self.unsaved)
        # A journal also carries what an earlier visit set aside, and that is no news.
        if any(to_json(each) not in text for each in self.unsaved.aside - known):
            self.troubles.append("damaged")
        return shown

    def stamp(self, game: Game, now: int, after: int = 0) -> None:
        """Mark a game as the one played last, even if the clock has been set back."""
        later = max(self._latest, game.notes.active, game.notes.moved, after) + 1
        game.notes.active = self._latest = min(max(now, later), MAX_TIME)

    def keep(self, game: Game, plan: str = "") -> StoredGame:
        stored = self.unsaved.games[game.notes.id] = StoredGame.of(game, plan)
        self.unsaved.removed.pop(stored.id, None)
        self._unreadable.discard(stored.id)
        self.unsaved.add_result(result_of(game))
        return stored

    def give_up(self, game: Game, now: int) -> bool:
        """Book a game's loss, and say whether it counts as one."""
        result = result_of(game, given_up_at=now)
        self.unsaved.add_result(result)
        return result is not None and not result.won

    def remove(self, stored: StoredGame) -> None:
        self.unsaved.games.pop(stored.id, None)
        self.unsaved.removed[stored.id] = stored.updated

    def set_table(self, game: str, key: str) -> None:
        """Make one of the three games lead back to the stored game with this id."""
        self._tables[game] = self.unsaved.tables[game] = key

    def note_dealt(self, game: Game) -> None:
        if game.notes.deal:
            self.unsaved.dealt.add(f"{game.position.rules.game}:{game.notes.deal}")

    def note_met(self, game: Game) -> None:
        """Remember that a deal's face-down cards were seen, where no stored game will show it."""
        if game.notes.deal:
            self.unsaved.dealt.add(f"met:{game.notes.deal}")

    def keep_progress(self, progress: Progress) -> None:
        self.unsaved.add_progress(progress.write())

    def note_included(self, stored: StoredGame) -> None:
        """Whatever is kept of this game from now on holds all that this copy does."""
        self._based_on[stored.id] = stored.save

    def open(self, stored: StoredGame) -> Game | None:
        """The game, or None if its save does not open. That is then set aside."""
        try:
            game = stored.open()
        except AlaskaError as error:
            self._suspect(stored.id, error)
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
        self.failure = "newer" if merge.refused else None
        self.unsaved = self.unsaved.without(sent.without(merge.refused))
        for key in merge.games:
            self.note_included(sent.games[key])
        return {key: each for key, each in merge.games.items() if each.save != sent.games[key].save}

    def pending(self) -> Work[Merge]:
        """What saving would change, whether or not it can."""
        merge = Merge(self.unsaved.copy(), dict(self._based_on))
        yield from merge.planning()
        return merge

    def game(self, key: str) -> Work[StoredGame | None]:
        (pairs,) = (yield from storage.read(named("games", [key]))).found
        return next(iter(self._games([value for _, value in pairs], lambda g: g.id == key)), None)

    def latest(self, game: str | None = None) -> Work[StoredGame | None]:
        """The stored game that was played or dealt last, of one game or of any."""
        most = 1 + self._passed_over
        selection = newest("table", game, most=most) if game else newest("updated", most=most)
        (values,) = (yield from storage.read(selection)).found
        return next(iter(self._games(values, lambda each: game in (None, each.variant))), None)

    def table_of(self, game: str) -> Work[StoredGame | None]:
        """What one of the three games leads back to: the game that was on its table last."""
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
        selection = newest("shelved", shelf, most=most + self._passed_over)
        (values,) = (yield from storage.read(selection)).found
        return self._games(values, lambda each: each.shelf == shelf)[:most]

    def ever_played(self) -> Work[bool]:
        """Whether a game was ever moved in here."""
        unfinished, won = (yield from self.on_shelf(OPEN, 1)), (yield from self.on_shelf(WON, 1))
        return bool(unfinished or won or (yield from self.results()))

    def has_met(self, game: Game) -> Work[bool]:
        """Whether the player has seen face-down cards of a game's deal, other than in that game."""
        mark = f"met:{game.notes.deal}"
        if mark in self.unsaved.dealt or (yield from storage.read(named("dealt", [mark]))).found[0]:
            return True
        for stored in (yield from self.of_deal(str(game.notes.deal), *VARIANTS)):
            with suppress(AlaskaError):
                if stored.id != game.notes.id and stored.open().showed_hidden_cards:
                    return True
        return False

    def dealt(self, game: str) -> Work[set[str]]:
        """The numbers of the deals that the player has had in one of the three games."""
        start = f"{game}:"
        (keys,) = (yield from storage.read(storage.members("dealt", start))).found
        return {key[len(start) :] for key in (*keys, *self.unsaved.dealt) if key.startswith(start)}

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

    def results(self) -> Work[list[GameResult]]:
        """Every result that counts, oldest first."""
        changed = (yield from self.pending()).writes.records
        (values,) = (yield from storage.read(storage.everything("records"))).found
        values = [value for value in values if str(value.get("id")) not in changed]
        values += filter(None, changed.values())
        results = []
        for count, value in enumerate(values, 1):
            with suppress(AlaskaError):
                results.append(GameResult.read(value))
            if count % 100 == 0:
                yield None
        self.unreadable_results = len(values) - len(results)
        # What is played next must come after them all, also after one from a clock that was ahead.
        self._latest = max([self._latest, *(min(result.order, LATEST) for result in results)])
        return counted(results)

    def progress(self) -> Work[Progress]:
        from ..learn.progress import Progress

        (pairs,) = (yield from storage.read(named("meta", PROGRESS_KEYS))).found
        both = Changes(progress=self.unsaved.progress)
        both.add_progress(*dict(pairs).values())
        return Progress.read(both.progress) if both.progress else Progress()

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
                self._suspect(str(value.get("key")), error)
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

    def _suspect(self, key: str, error: AlaskaError) -> None:
        """Pass over a stored game from now on. Saving looks at it again, and sets it aside."""
        if key not in self._unreadable:
            self._unreadable.add(key)
            self.unsaved.suspects.add(key)
            self.troubles.append("newer" if is_newer(error) else "damaged")


def game_gone() -> AlaskaError:
    return AlaskaError("that game is no longer stored", "game-gone")
