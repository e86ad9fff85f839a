"""A stored game, and the one way in which two copies of it merge, for tabs and imports alike."""

from __future__ import annotations

from typing import NamedTuple

from ..errors import AlaskaError, ParseError
from ..fields import Fields, Json
from ..game import Game
from ..game.notes import MAX_MS, MAX_TIME
from ..game.saves import MAX_ID_LENGTH
from ..rules import rules_of

VERSION = 2
LATEST = MAX_TIME // 2  # leaves room for later stamps after an absurd date
UNTOUCHED, OPEN, WON = SHELVES = ("untouched", "open", "won")


class Entry(NamedTuple):
    """A save, with all that is needed to find and list it without replaying it."""

    id: str
    shelf: str
    game: str
    deal: str | None
    face_up: bool
    daily: str | None
    practice: bool
    moves: int
    home: int
    ms: int  # may be ahead of the save: a page that is closing has no time to ask for a new one
    moved: int
    active: int  # `Notes.updated`, which is 0 until a version 1 game is taken up
    save: str
    plan: str  # the winning line in hand, so that hints keep to it after a reload

    @classmethod
    def of(cls, game: Game, plan: str = "") -> Entry:
        notes, position = game.notes, game.position
        return cls(
            notes.id,
            WON if notes.win else OPEN if game.tree.touched else UNTOUCHED,
            position.variant,
            str(notes.deal) if notes.deal else None,
            notes.face_up,
            notes.daily.isoformat() if notes.daily else None,
            notes.practice,
            game.tree.cursor.depth,
            sum(position.foundations),
            notes.ms,
            notes.moved,
            notes.updated,
            game.dumps(),
            plan,
        )

    @classmethod
    def read(cls, value: object) -> Entry:
        """Only `open` checks the save. A damaged summary is made again from it."""
        entry = Fields(value, "save")
        entry.require_version(VERSION)
        key, save, plan = entry.get("key", str), entry.get("save", str), entry.raw.get("plan")
        if not 0 < len(key) <= MAX_ID_LENGTH:
            raise entry.error("its key is empty or too long")
        try:
            return cls._summary(entry, key, save, plan if isinstance(plan, str) else "")
        except AlaskaError:
            game = Game.loads(save)
            game.notes.id = key
            return cls.of(game)

    @classmethod
    def _summary(cls, entry: Fields, key: str, save: str, plan: str) -> Entry:
        shelf, daily = entry.get("shelf", str), entry.day("daily")
        if shelf not in SHELVES:
            raise entry.error("it has no shelf")
        flags = entry if entry.has("practice") else Fields.parse(save, "save")
        return cls(
            key,
            shelf,
            rules_of(entry.get("game", str)).name,
            entry.get("deal", str) if entry.has("deal") else None,
            entry.get("faceUp", bool, False),
            daily.isoformat() if daily else None,
            flags.get("practice", bool),
            entry.count("moves"),
            entry.count("home", 52),
            entry.capped("ms", MAX_MS),
            entry.capped("moved", LATEST, entry.capped("updated", LATEST)),
            entry.capped("active", MAX_TIME, 0),
            save,
            plan,
        )

    @property
    def updated(self) -> int:
        return max(self.moved, self.active)

    @property
    def cleared(self) -> bool:
        """A won game is not, once it has been taken back or restarted."""
        return self.home == 52

    def listing(self) -> Json:
        fields = self._asdict()
        fields["faceUp"] = fields.pop("face_up")
        del fields["save"], fields["plan"]
        return {**fields, "updated": self.updated}

    def write(self) -> Json:
        texts = {"save": self.save, "plan": self.plan}
        return {"version": VERSION, "key": self.id, **self.listing(), **texts}

    def open(self) -> Game:
        game = Game.loads(self.save)
        game.notes.id, game.notes.moved = self.id, self.moved
        game.note_time(self.ms)
        return game


def merged(old: Entry, new: Entry) -> Entry:
    """`old` itself, if `new` adds nothing to it."""
    if old.save == new.save:
        return new if new.ms > old.ms else old
    game = old.open()
    before = game.dumps()
    absorb(game, new.open())
    return old if game.dumps() == before else Entry.of(game)


def absorb(game: Game, other: Game, *, its_win_first: bool = False) -> None:
    """Add another copy's lines, time and help. The table is that of the copy played last."""
    tree, notes, theirs = game.tree, game.notes, other.notes
    if tree.root.position != other.tree.root.position:
        raise ParseError("bad save: another game has its id", "bad-save")
    places = tree.graft(other.tree)
    ahead = (bool(theirs.win), theirs.updated, theirs.moved)
    if ahead > (bool(notes.win), notes.updated, notes.moved):
        tree.line = places[other.tree.line[-1]].path()
        tree.go_to(places[other.tree.cursor])
        tree.mark = places[other.tree.mark] if other.tree.mark else tree.mark
        notes.challenge = theirs.challenge or notes.challenge
    if theirs.win and (its_win_first or not notes.win):
        notes.win, tree.win = theirs.win, other.tree.win and places[other.tree.win]
    tree.mark = tree.mark or (other.tree.mark and places[other.tree.mark])
    tree.trim()
    notes.help |= theirs.help
    notes.daily = notes.daily or theirs.daily
    notes.moved, notes.updated = max(notes.moved, theirs.moved), max(notes.updated, theirs.updated)
    game.note_time(theirs.ms)
