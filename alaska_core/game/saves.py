"""The save format. A save holds moves, not positions: loading replays and checks them all."""

from ..deal import Deal
from ..errors import AlaskaError, ParseError
from ..fields import Fields, to_json
from ..moves import Move, parse_moves
from ..position import Position
from .notes import MAX_MS, MAX_TIME, Challenge, Notes, Win
from .tree import ANALYSIS, AUTOMATIC, MAX_NODES, PLAYED, Node, Tree

FORMAT = "alaska-game"
VERSION = 2
MAX_LENGTH = 1_000_000
MAX_ID_LENGTH = 64

_JUMP = "@"  # before the number of the node that the next move starts from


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
            "version": VERSION,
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
            "practice": notes.practice,
            "challenge": notes.challenge and notes.challenge._asdict(),
            "win": win,
            "moved": notes.moved,
            "updated": notes.updated,
        }
    )


def read(text: str) -> tuple[Tree, Notes]:
    if len(text) > MAX_LENGTH:
        raise ParseError(f"a save holds at most {MAX_LENGTH} characters", "bad-save")
    save = Fields.parse(text, "save")
    if save.raw.get("format") != FORMAT:
        raise save.error("it is not a saved game of Alaska Solitaire")
    save.require_version(VERSION)
    try:
        notes = _read_notes(save)
        return _read_tree(save, notes), notes
    except AlaskaError as error:
        raise (error if error.code == "bad-save" else save.error(str(error))) from None


def _read_notes(save: Fields) -> Notes:
    notes = Notes(
        id=save.get("id", str),
        deal=Deal.parse(save.get("deal", str)) if save.has("deal") else None,
        face_up=save.get("faceUp", bool, False),
        daily=save.day("daily"),
        level=save.get("level", str) if save.has("level") else None,
        practice=save.get("practice", bool),
        ms=save.capped("ms", MAX_MS),
        help=set(save.texts("help")),
        moved=save.capped("moved", MAX_TIME, 0),
        updated=save.capped("updated", MAX_TIME, 0),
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


def _read_tree(save: Fields, notes: Notes) -> Tree:
    variant = save.get("game", str)
    if notes.deal:
        tree = Tree(notes.deal.position(variant, face_up=notes.face_up))
    else:
        tree = Tree(Position.parse(variant, save.get("position", str)))
    nodes = _read_moves(save, tree)

    def place(fields: Fields, name: str, default: int | None = None) -> Node:
        node = nodes[fields.count(name, len(nodes) - 1, default)]
        if not node.played:
            raise save.error(f"its '{name}' is at a move that was never played")
        return node

    # Version 1 is one line, which Redo follows to its end, with the takebacks listed apart.
    tree.line = place(save, "redo", len(nodes) - 1).path()
    tree.go_to(place(save, "cursor"))
    tree.mark = place(save, "mark") if save.has("mark") else None
    for value in save.get("takebacks", list, []):
        line = Fields(value, "save")
        tree.add_line(place(line, "start"), parse_moves(line.get("moves", str)), PLAYED)
    if notes.win and save.child("win").has("node"):
        tree.win = place(save.child("win"), "node")
        if not tree.win.position.won:
            raise save.error("its winning line does not win")
    elif notes.win:
        ends = (node for node in tree.nodes if node.played and node.position.won)
        tree.win = next((node for node in ends if node.depth == notes.win.moves), None)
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
