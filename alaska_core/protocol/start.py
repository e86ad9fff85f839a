"""The page's first request: take in the journals, put a game on the table, follow a link."""

from contextlib import suppress

from ..errors import AlaskaError
from ..fields import Fields, Json
from ..game import Game
from ..game.notes import new_id
from ..moves import Move
from ..records.journal import ShownTable
from ..rules import DEFAULT_GAME
from ..work import Work
from .deal import dealing, first_game, following, switching
from .jobs import IDLE, Job, refusal
from .play import on_configure
from .session import Session

_MOST_DAMAGED = 50  # games to pass over in search of one that opens


@dealing
def on_open(session: Session, request: Fields) -> Work[Json]:
    """The first of the journals is the one whose cards the page is showing."""
    on_configure(session, request)
    tables = [session.store.add_journal(text) for text in request.texts("journals")]
    yield from _reopening(session, tables or [ShownTable()])
    answer: Json = {"how": "stayed"}
    if request.has("link"):
        # That game stays out of sight: it is there for the link to leave and to come back to.
        session.hold_snapshot()
        revision = session.revision
        try:
            answer = yield from following(session, request, request.get("link", str))
        except AlaskaError as error:
            answer["badLink"] = refusal(error)["error"]
        if session.table and session.revision == revision:
            session.changed()
    if not (session.table or session.overlay):
        answer |= yield from switching(session, request, DEFAULT_GAME)
    if request.has("place"):
        from .analysis import restoring  # Most starts have no review to go back to.

        yield from restoring(session, request)
    dating = session.store.dating_sightings(session.now.day)
    session.jobs.start(Job("dating", dating, lasting=True, priority=IDLE))
    session.recount()
    return answer


def _reopening(session: Session, tables: list[ShownTable]) -> Work[None]:
    """Put the tab's own game on the table, or else the last that any tab had. No loss is lifted."""
    store, shown = session.store, tables[0]
    key = next((table.id for table in tables if table.id), None)
    stored = key and (store.unsaved.games.get(key) or (yield from store.game(key)))
    first = _shown_first(shown)
    if first and not stored and (shown.early or not (yield from store.latest())):
        return (yield from _catching_up(session, first, "", shown))
    for _ in range(_MOST_DAMAGED):
        if not (stored := stored or (yield from store.latest())):
            break
        if game := store.open(stored):
            on_show = shown if stored.id == shown.id else ShownTable()
            return (yield from _catching_up(session, game, stored.plan, on_show))
        stored = None
    return None


def _shown_first(shown: ShownTable) -> Game | None:
    """The game that a first visit shows before Python is up. The page has given it its id."""
    with suppress(AlaskaError):
        if shown.first_deal:
            game = first_game(*shown.first_deal)
            game.notes.id = shown.id or new_id()
            return game
    return None


def _catching_up(session: Session, game: Game, plan: str, shown: ShownTable) -> Work[None]:
    """Put a game on the table, and play what the page has shown of it while Python loaded."""
    yield from session.store.reading_sightings(game, session.now.day)
    game.note_time(shown.ms)
    session.put_on_table(game, plan)
    if shown.moves != game.tree.cursor.depth:
        return  # It has gone on in another tab.
    with suppress(AlaskaError):
        for count, step in enumerate(shown.early, 1):
            if step == "restart":
                session.playing.restart()
            elif step in ("undo", "redo"):
                session.playing.step(-1 if step == "undo" else 1)
            else:
                # The page sent no card home by itself, so only the last move may be followed so.
                session.playing.play(Move.parse(step), session.now, alone=count < len(shown.early))
            session.changed(moved=True)
