"""The page's first request: take in the journals, put a game on the table, follow a link."""

from contextlib import suppress

from ..errors import AlaskaError
from ..fields import Fields, Json
from ..game import Game
from ..moves import Move
from ..records.journal import ShownTable
from ..rules import DEFAULT_GAME
from ..work import Work
from .deal import dealing, following, switching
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
        try:
            answer = yield from following(session, request, request.get("link", str))
        except AlaskaError as error:
            answer["badLink"] = refusal(error)["error"]
            if session.table:
                session.changed()
    if not (session.table or session.overlay):
        answer |= yield from switching(session, request, DEFAULT_GAME)
    dating = session.store.dating_sightings(session.now.day)
    session.jobs.start(Job("dating", dating, lasting=True, priority=IDLE))
    session.recount()
    return answer


def _reopening(session: Session, tables: list[ShownTable]) -> Work[None]:
    """Put the tab's own game on the table, or else the last that any tab had. No loss is lifted."""
    store, shown = session.store, tables[0]
    key = next((table.id for table in tables if table.id), None)
    stored = key and (store.unsaved.games.get(key) or (yield from store.game(key)))
    for _ in range(_MOST_DAMAGED):
        if not (stored := stored or (yield from store.latest())):
            break
        if game := store.open(stored):
            on_show = stored.id == shown.id
            game.note_time(shown.ms if on_show else 0)
            session.put_on_table(game, stored.plan)
            if on_show:
                _play_queued(session, shown)
            return
        stored = None
    if shown.first_deal:
        with suppress(AlaskaError):
            game = Game.deal(DEFAULT_GAME, shown.first_deal)
            game.notes.level = game.notes.drawn_at = "easy"
            session.put_on_table(game)
            _play_queued(session, shown)


def _play_queued(session: Session, shown: ShownTable) -> None:
    """Play the move that was made before Python was up, if the table is still the one shown."""
    if shown.queued and shown.moves == session.playing.game.tree.cursor.depth:
        with suppress(AlaskaError):
            session.playing.play(Move.parse(shown.queued), session.now, alone=False)
            session.changed(moved=True)
