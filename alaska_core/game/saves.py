"""The save format. A save holds moves, not positions: loading replays and checks them all."""

from ..deal import Deal
from ..errors import AlaskaError, ParseError
from ..fields import Fields, to_json
from ..moves import Move
from ..position import Position
from ..rules import rules_of
from .notes import MAX_MS, MAX_TIME, Challenge, Notes, Win
from .tree import ANALYSIS, AUTOMATIC, MAX_NODES, PLAYED, Node, Tree
from .upgrade import from_save_1, upgraded

FORMAT = "alaska-game"
TABLE_FORMAT = "alaska-table"  # own_game.py writes the save of a player's own table.
VERSION = 3
MAX_LENGTH = 1_000_000
MAX_ID_LENGTH = 64

_JUMP = "@"  # before the number of the node that the next move starts from


def version_for(variant: str) -> int:
    """Only the house rule needs version 3, so an earlier release still opens every other game."""
    return VERSION if rules_of(variant).any_card else 2


def write(tree: Tree, notes: Notes) -> str:
    start = tree.root.position
    origin = {"deal": str(notes.deal)} if notes.deal else {"position": str(start)}
    words = [
        node.kind + node.text
        if node.parent.number == node.number - 1
        else f"{_JUMP}{node.parent.number} {node.kind}{node.text}"
        for node in tree.nodes
        if node.parent
    ]
    win = notes.win and {
        **notes.win._asdict(),
        "day": notes.win.day and notes.win.day.isoformat(),
        "node": tree.win and tree.win.number,
    }
    return to_json(
        {
            "format": FORMAT,
            "version": version_for(start.variant),
            "id": notes.id,
            "game": start.variant,
            **origin,
            "faceUp": notes.face_up,
            "moves": " ".join(words),
            "cursor": tree.cursor.number,
            "redo": tree.line[-1].number,
            "mark": tree.mark and tree.mark.number,
            "ms": notes.ms,
            "help": sorted(notes.help),
            "daily": notes.daily and notes.daily.isoformat(),
            "level": notes.level,
            "drawnAt": notes.drawn_at,
            "par": notes.par,
            "practice": notes.practice,
            "borrowed": notes.borrowed,
            "challenge": notes.challenge and notes.challenge._asdict(),
            "win": win,
            "begun": notes.begun and notes.begun.isoformat(),
            "moved": notes.moved,
            "updated": notes.active,
        }
    )


def holds_win(text: str) -> bool:
    """Whether a save that `write` gave was ever won. Lists ask this of many, so it parses none."""
    return '"win":{' in text


def read(text: str) -> tuple[Tree, Notes]:
    if len(text) > MAX_LENGTH:
        raise ParseError(f"a save holds at most {MAX_LENGTH} characters", "bad-save")
    save = Fields.parse(text, "save")
    if save.raw.get("format") != FORMAT:
        raise save.error("it is not a saved game of Alaska Solitaire")
    save = upgraded(save, VERSION, from_save_1)
    variant = save.variant()
    try:
        notes = _read_notes(save)
        return _read_tree(save, variant, notes), notes
    except AlaskaError as error:
        raise (error if error.code == "bad-save" else save.error(str(error))) from None


def _read_notes(save: Fields) -> Notes:
    notes = Notes(
        id=save.get("id", str),
        deal=Deal.parse(save.get("deal", str)) if save.has("deal") else None,
        face_up=save.get("faceUp", bool, False),
        daily=save.day("daily"),
        level=save.optional("level", str),
        # Before this field was written, only a deal that New deal had chosen had a level.
        drawn_at=save.optional("drawnAt" if "drawnAt" in save.raw else "level", str),
        par=save.count("par") if save.has("par") else None,
        borrowed=save.count("borrowed", default=0),
        begun=save.day("begun"),
        practice=save.get("practice", bool),
        ms=save.capped("ms", MAX_MS),
        help=set(save.texts("help")),
        moved=save.capped("moved", MAX_TIME, 0),
        active=save.capped("updated", MAX_TIME, 0),
    )
    if not 0 < len(notes.id) <= MAX_ID_LENGTH:
        raise save.error("its id is empty or too long")
    if save.has("challenge"):
        notes.challenge = Challenge(*_read_score(save.child("challenge")))
    if save.has("win"):
        win = save.child("win")
        notes.win = Win(*_read_score(win), win.capped("at", MAX_TIME), win.day("day"))
    return notes


def _read_score(score: Fields) -> tuple[int, int, bool]:
    return score.count("moves"), score.capped("ms", MAX_MS), score.get("helped", bool)


def _read_tree(save: Fields, variant: str, notes: Notes) -> Tree:
    if notes.deal:
        tree = Tree(notes.deal.position(variant, face_up=notes.face_up))
    else:
        tree = Tree(Position.parse(variant, save.get("position", str)))
    nodes = _read_moves(save, tree)

    def place(fields: Fields, name: str) -> Node:
        node = nodes[fields.count(name, len(nodes) - 1)]
        if not node.played:
            raise save.error(f"its '{name}' is at a move that was never played")
        return node

    tree.line = place(save, "redo").path()
    tree.go_to(place(save, "cursor"))
    tree.mark = place(save, "mark") if save.has("mark") else None
    if notes.win and save.child("win").has("node"):
        tree.win = place(save.child("win"), "node")
        if not tree.win.position.won:
            raise save.error("its winning line does not win")
    tree.trim()
    return tree


def _read_moves(save: Fields, tree: Tree) -> list[Node]:
    nodes, node = [tree.root], tree.root
    for word in save.get("moves", str).split():
        if word.startswith(_JUMP):
            digits = word[1:]
            if not (digits.isdecimal() and len(digits) < 9 and int(digits) < len(nodes)):
                raise save.error("a line starts from nowhere")
            node = nodes[int(digits)]
            continue
        kind = word[0] if word[0] in (AUTOMATIC, ANALYSIS) else PLAYED
        if len(nodes) > MAX_NODES or (kind != ANALYSIS and not node.played):
            raise save.error("it has too many moves, or a played one in a variation")
        node = tree.add(node, Move.parse(word[len(kind) :]), kind)
        nodes.append(node)
    return nodes
