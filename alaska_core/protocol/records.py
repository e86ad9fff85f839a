"""Requests about what is stored: unfinished games, export and import."""

from binascii import a2b_base64

from ..errors import AlaskaError
from ..fields import Fields, Json
from ..game.upgrade import day_at
from ..records.friends import Friends
from ..records.store import game_gone
from ..records.stored_games import OPEN, OWN, UNTOUCHED, WON, StoredGame
from ..rules import GAMES, rules_of
from ..stages.snapshots import describe_rules
from ..work import Work
from .jobs import job
from .session import Removal, Session


def on_sync(session: Session, _: Fields) -> Json:
    """Save the clock, retry any write that failed, and catch up with other tabs."""
    if session.table:
        session.keep(session.table.game)
    if session.overlay:
        session.overlay.keep()
    session.retry_saving()
    session.recount()
    return {}


@job("list", lasting=True)
def on_unfinished(session: Session, request: Fields) -> Work[Json]:
    most = request.count("most")
    games = yield from session.store.on_shelf(OPEN, most + 2)
    tables = yield from session.store.on_shelf(OWN, most + 2)
    found = sorted(games + tables, key=lambda stored: -stored.updated)
    others = [stored for stored in found if not _is_open_here(session, stored)]
    losses = yield from session.store.losses(others[:most])
    rows = [
        listing(each) | {"lost": each.id in losses, "own": each.own, "entered": _entered(each)}
        for each in others[:most]
    ]
    return {"games": rows, "more": len(others) > most}


def _entered(stored: StoredGame) -> int | None:
    """How many cards an own table has, until its play begins. Damage is told when it is opened."""
    try:
        own = stored.open_own() if stored.own and not stored.moves else None
    except AlaskaError:
        return None
    return own.setup.layout.count if own and own.setup and not own.table else None


@job("remove", lasting=True)
def on_remove(session: Session, request: Fields) -> Work[Json]:
    """Removing a game that was moved in gives it up."""
    store = session.store
    stored = yield from store.game(request.get("key", str))
    if not stored or stored.shelf == WON or _is_open_here(session, stored):
        raise game_gone()
    if stored.own:
        store.remove(stored)
        session.last_removal = Removal(stored, booked_loss=False)
        return {"lost": False}
    lost_before = yield from store.losses([stored])
    if (game := store.open(stored)) is None:
        return {"lost": False}
    lost = not lost_before and (yield from store.giving_up(game, session.now))
    if game.showed_hidden_cards:  # An earlier release's game has no sighting to leave behind.
        store.note_seen(game, day_at(stored.moved) or session.now.day)
    if game.tree.win:  # It was being played again. Its win stays, to be watched.
        game.go_to(game.tree.win)
        store.keep(game)
    else:
        store.remove(stored)
    session.last_removal = Removal(stored, lost)
    return {"lost": lost}


def on_restore(session: Session, _: Fields) -> Json:
    """Undo the last removal, and the loss if that booked one."""
    if session.last_removal is None:
        raise game_gone()
    (stored, lost), session.last_removal = session.last_removal, None
    if stored.own:
        session.store.keep_own(stored)
    elif game := session.store.open(stored):
        game.notes.active += lost
        session.store.keep(game, stored.plan)
    return {}


@job("export", lasting=True)
def on_export(session: Session, request: Fields) -> Work[Json]:
    from ..records import backup  # late, as a start needs the rest of this module
    from .friends import sharing_one_id

    on_sync(session, request)
    yield from session.store.career()
    yield from sharing_one_id(session)
    return (yield from backup.exporting(session.store, request.get("settings", dict, {})))


@job("import", lasting=True)
def on_import(session: Session, request: Fields) -> Work[Json]:
    """An import only adds, and the answer names all that it brought."""
    from ..records import backup
    from .friends import sharing_one_id

    try:
        data = a2b_base64(request.get("file", str), strict_mode=True)
    except ValueError:
        raise request.error("'file' is not base64") from None
    store, export = session.store, backup.read_export(data)
    del data, request.raw["file"]  # a large file would take its room three times over
    played_here, before = (yield from store.ever_played()), (yield from store.career())
    for name in GAMES:
        if stored := (yield from store.table_of(name)):
            store.set_table(name, stored.id)  # A later game in the file must not replace it.
    friends = yield from store.document(Friends)
    yield from sharing_one_id(session, export.raw.get("friends"))
    imported = yield from backup.importing(export)
    yield from store.dating_sightings(session.now.day)
    after, heard = (yield from store.career()), (yield from store.document(Friends))
    yield from _filling_untouched_tables(session, list(imported.games.values()))
    on_sync(session, request)
    old, new = before.progress, after.progress
    daily_puzzles = after.puzzles.days.items() - before.puzzles.days.items()
    return {
        "games": len(imported.games),
        "results": len(imported.results),
        "lessons": len(new.lessons - old.lessons),
        "puzzles": len(new.attempts.items() - old.attempts.items()) + len(daily_puzzles),
        "mistakes": len(new.mistakes.items() - old.mistakes.items()),
        "friends": sum(friend != friends.by_id.get(key) for key, friend in heard.present.items()),
        "settings": {} if played_here else imported.settings,
        "unreadable": imported.unreadable,
    }


def listing(stored: StoredGame) -> Json:
    """What a list shows of a stored game."""
    fields = {name: value for name, value in stored.write().items() if name not in ("save", "plan")}
    return fields | describe_rules(stored.variant)


def _is_open_here(session: Session, stored: StoredGame) -> bool:
    """Whether it is the game on the table, or an own table that lies over that."""
    overlay = session.overlay
    stages = [session.table, *((overlay, overlay.under) if overlay and stored.own else ())]
    return any(stage and stage.game.notes.id == stored.id for stage in stages)


def _filling_untouched_tables(session: Session, imported: list[StoredGame]) -> Work[None]:
    """Make the file's last unfinished deal of each game current, unless one is begun here."""
    store = session.store
    for name in GAMES:
        own = yield from store.table_of(name)
        theirs = [stored for stored in imported if rules_of(stored.variant).game == name]
        begun = [stored for stored in theirs if stored.shelf == OPEN]
        given_up = yield from store.losses(begun)
        going = (stored for stored in begun if stored.id not in given_up)
        last = max(going, key=lambda stored: stored.updated, default=None)
        if not last or (own and own.shelf != UNTOUCHED):
            continue
        table = session.table and session.table.game
        if not table or table.position.rules.game != name:
            store.set_table(name, last.id)
        elif not (table.tree.touched or session.overlay) and (game := store.open(last)):
            session.put_on_table(game, last.plan)
