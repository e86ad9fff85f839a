"""The save format. A save holds moves, not positions: loading replays and checks them all."""

from ..deal import Deal
from ..errors import AlaskaError, ParseError
from ..fields import Fields, to_json
from ..moves import Move, format_moves, parse_moves
from ..position import Position
from .history import MAX_MOVES, MAX_TAKEBACK_MOVES, MAX_TAKEBACKS, History, Takeback
from .notes import Notes, Win

FORMAT = "alaska-game"
VERSION = 1
MAX_LENGTH = 1_000_000
MAX_ID_LENGTH = 64


def write(history: History, notes: Notes) -> str:
    start = history.positions[0]
    origin = {"deal": str(notes.deal)} if notes.deal else {"position": str(start)}
    return to_json(
        {
            "format": FORMAT,
            "version": VERSION,
            "id": notes.id,
            "game": start.variant,
            **origin,
            "moves": " ".join(history.words),
            "cursor": history.cursor,
            "mark": history.mark,
            "takebacks": [
                {"start": start, "moves": format_moves(moves)} for start, moves in history.takebacks
            ],
            "ms": notes.ms,
            "help": sorted(notes.help),
            "daily": notes.daily and notes.daily.isoformat(),
            "practice": notes.practice,
            "win": notes.win and notes.win._asdict(),
        }
    )


def read(text: str) -> tuple[History, Notes]:
    if len(text) > MAX_LENGTH:
        raise ParseError(f"a save holds at most {MAX_LENGTH} characters", "bad-save")
    save = Fields.parse(text, "save")
    if save.raw.get("format") != FORMAT:
        raise save.error("it is not a saved game of Alaska Solitaire")
    save.require_version(VERSION)
    try:
        notes = _read_notes(save)
        return _read_history(save, notes.deal), notes
    except AlaskaError as error:
        raise (error if error.code == "bad-save" else save.error(str(error))) from None


def _read_notes(save: Fields) -> Notes:
    notes = Notes(
        id=save.get("id", str),
        deal=Deal.parse(save.get("deal", str)) if save.has("deal") else None,
        daily=save.day("daily"),
        practice=save.get("practice", bool),
        ms=save.count("ms"),
        help=set(save.texts("help")),
    )
    if not 0 < len(notes.id) <= MAX_ID_LENGTH:
        raise save.error("its id is empty or too long")
    if save.has("win"):
        win = save.child("win")
        notes.win = Win(
            win.count("moves"), win.count("ms"), win.get("helped", bool), win.count("at")
        )
    return notes


def _read_history(save: Fields, deal: Deal | None) -> History:
    variant = save.get("game", str)
    history = History(
        deal.position(variant) if deal else Position.parse(variant, save.get("position", str))
    )
    words = save.get("moves", str).split()
    takebacks = save.get("takebacks", list)
    if len(words) > MAX_MOVES or len(takebacks) > MAX_TAKEBACKS:
        raise save.error(f"it has over {MAX_MOVES} moves or {MAX_TAKEBACKS} lines taken back")
    for word in words:
        history.play(Move.parse(word.removeprefix("+")), automatic=word.startswith("+"))
    history.cursor = save.count("cursor", len(words))
    history.mark = save.count("mark", len(words)) if save.has("mark") else None
    for value in takebacks:
        line = Fields(value, "save")
        start, moves = line.count("start", len(words)), parse_moves(line.get("moves", str))
        if len(moves) > MAX_TAKEBACK_MOVES:
            raise save.error("a line that was taken back is too long")
        history.positions[start].after_all(moves)
        history.takebacks.append(Takeback(start, tuple(moves)))
    return history
