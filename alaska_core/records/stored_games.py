"""A stored game, and the one way in which two copies of it merge, for tabs and imports alike."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ..errors import AlaskaError, ParseError
from ..fields import Fields, Json
from ..game import Game
from ..game.notes import MAX_MS, MAX_TIME
from ..game.saves import MAX_ID_LENGTH, TABLE_FORMAT, holds_win, version_for
from ..game.upgrade import from_entry_1, upgraded

if TYPE_CHECKING:
    from ..game.own_game import OwnGame

VERSION = 4  # Only an own table needs it, so an earlier release still opens every game.
LATEST = MAX_TIME // 2  # leaves room for later stamps after an absurd date
UNTOUCHED, OPEN, WON = SHELVES = ("untouched", "open", "won")
# The player's own tables have shelves of their own. One that is won or still blank is idle.
OWN, OWN_IDLE = OWN_SHELVES = ("own", "own-idle")


class StoredGame(NamedTuple):
    """A save, with all that is needed to find and list it without replaying it."""

    id: str
    shelf: str
    variant: str
    deal: str | None
    face_up: bool
    daily: str | None
    practice: bool
    moves: int
    home: int
    ms: int
    moved: int
    active: int
    save: str
    plan: str  # the winning line in hand, so that hints keep to it after a reload

    @classmethod
    def of(cls, game: Game, plan: str = "") -> StoredGame:
        notes, position = game.notes, game.position
        return cls(
            notes.id,
            # A win that was only undone is still won. One that is played again is open.
            WON if game.tree.line[-1].position.won else OPEN if game.tree.touched else UNTOUCHED,
            position.variant,
            str(notes.deal) if notes.deal else None,
            notes.face_up,
            notes.daily.isoformat() if notes.daily else None,
            notes.practice,
            game.tree.cursor.depth,
            sum(position.foundations),
            notes.ms,
            notes.moved,
            notes.active,
            game.dumps(),
            plan,
        )

    @classmethod
    def of_own(cls, own: OwnGame) -> StoredGame:
        table = own.table
        home = sum(table.position.foundations) if table else 0
        return cls(
            own.id,
            OWN_IDLE if own.blank or home == 52 else OWN,
            own.variant,
            deal=None,
            face_up=False,
            daily=None,
            practice=False,
            moves=len(table.moves) if table else 0,
            home=home,
            ms=0,
            moved=0,
            active=own.used,
            save=own.dumps(),
            plan="",
        )

    @classmethod
    def read(cls, value: object) -> StoredGame:
        """Only `open` checks the save. A damaged summary is made again from the save."""
        stored = upgraded(Fields(value, "save"), VERSION, from_entry_1)
        key, save, plan = stored.get("key", str), stored.get("save", str), stored.raw.get("plan")
        if not 0 < len(key) <= MAX_ID_LENGTH:
            raise stored.error("its key is empty or too long")
        try:
            found = cls._summary(stored, key, save, plan if isinstance(plan, str) else "")
        except AlaskaError:
            if _is_own(save):
                return cls.of_own(_open_own(key, save))
            game = Game.loads(save)
            game.notes.id = key
            return cls.of(game)
        # Releases have differed on the shelf of a win that was taken back.
        taken_back = found.home < 52 and not found.own and holds_win(save)
        return found._replace(shelf=cls.of(found.open()).shelf) if taken_back else found

    @classmethod
    def _summary(cls, stored: Fields, key: str, save: str, plan: str) -> StoredGame:
        shelf, daily = stored.get("shelf", str), stored.day("daily")
        if shelf not in (OWN_SHELVES if _is_own(save) else SHELVES):
            raise stored.error("it has no shelf")
        return cls(
            key,
            shelf,
            stored.variant(),
            stored.optional("deal", str),
            stored.get("faceUp", bool, False),
            daily.isoformat() if daily else None,
            stored.get("practice", bool),
            stored.count("moves"),
            stored.count("home", 52),
            stored.capped("ms", MAX_MS),
            stored.capped("moved", LATEST),
            stored.capped("active", LATEST * 3 // 2, 0),
            save,
            plan,
        )

    @property
    def updated(self) -> int:
        """The time by which games are listed."""
        return max(self.moved, self.active)

    @property
    def own(self) -> bool:
        return self.shelf in OWN_SHELVES

    def write(self) -> Json:
        fields = self._asdict()
        fields["game"], fields["faceUp"] = fields.pop("variant"), fields.pop("face_up")
        version = VERSION if self.own else version_for(self.variant)
        return {"version": version, "key": self.id, "updated": self.updated, **fields}

    def open(self) -> Game:
        game = Game.loads(self.save)
        game.notes.id, game.notes.moved, game.notes.active = self.id, self.moved, self.active
        game.note_time(self.ms)
        return game

    def open_own(self) -> OwnGame:
        return _open_own(self.id, self.save)


def merged(old: StoredGame, new: StoredGame) -> StoredGame:
    """Merge two copies of a game. The result is `old` itself if `new` adds nothing to it."""
    return merged_all(old, new)[0]


def merged_all(old: StoredGame, new: StoredGame) -> list[StoredGame]:
    """The copy that keeps the id, and then any that must stay beside it under another."""
    if old.save == new.save:
        return [new if new.ms > old.ms else old]
    if old.own != new.own:
        raise ParseError("bad save: another game has its id", "bad-save")
    if old.own:
        from ..game import own_game

        copies = set(map(StoredGame.of_own, own_game.merged(old.open_own(), new.open_own())))
        return sorted(copies, key=lambda copy: copy.id != old.id)
    game = old.open()
    before = game.dumps()
    absorb(game, new.open())
    return [old if game.dumps() == before else StoredGame.of(game)]


def absorb(game: Game, other: Game, *, its_win_first: bool = False) -> None:
    """Add another copy's lines, time and help to a game. The later copy gives the table.

    A copy that is won is the later. So is one that holds all of the other's played moves and more,
    whatever the clocks say. Otherwise the last move, Undo or Restart decides.
    """
    tree, notes, theirs = game.tree, game.notes, other.notes
    if tree.root.position != other.tree.root.position:
        raise ParseError("bad save: another game has its id", "bad-save")
    played_here = {node for node in tree.nodes if node.played}
    places = tree.graft(other.tree)
    played_there = {place for node, place in places.items() if node.played}
    there = bool(theirs.win), played_there > played_here, theirs.moved, theirs.active
    if there > (bool(notes.win), played_here > played_there, notes.moved, notes.active):
        tree.line = places[other.tree.line[-1]].path()
        tree.go_to(places[other.tree.cursor])
        tree.mark = places[other.tree.mark] if other.tree.mark else tree.mark
        notes.challenge = theirs.challenge or notes.challenge
        notes.moved, notes.active = theirs.moved, theirs.active
    if theirs.win and (its_win_first or not notes.win):
        notes.win, tree.win = theirs.win, other.tree.win and places[other.tree.win]
    tree.mark = tree.mark or (other.tree.mark and places[other.tree.mark])
    tree.trim()
    notes.help |= theirs.help
    notes.daily, notes.level = notes.daily or theirs.daily, notes.level or theirs.level
    notes.challenge, notes.par = notes.challenge or theirs.challenge, notes.par or theirs.par
    notes.begun = min(filter(None, (notes.begun, theirs.begun)), default=None)
    game.note_time(theirs.ms)


def _is_own(save: str) -> bool:
    return save.startswith(f'{{"format":"{TABLE_FORMAT}"')


def _open_own(key: str, save: str) -> OwnGame:
    from ..game.own_game import OwnGame  # Most starts need no own table.

    own = OwnGame.loads(save)
    own.id = key
    return own
