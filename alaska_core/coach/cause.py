"""What a losing move took away: a card that the win needs to move, and that now never can."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..cards import KING, NAMES, Card, rank_of
from ..fields import Json
from ..moves import FOUNDATION, Move
from ..position import Position
from ..solver import Limit, Verdict, search
from ..work import Work
from .prover import Line, Prover

KINDS = ("place-taken", "place-carried-off", "card-covered", "home-too-soon", "wrong-king")
TAKEN, CARRIED_OFF, COVERED, HOME_TOO_SOON, WRONG_KING = KINDS

_WIN_NODES = 16_000
_CARD_NODES = 1_500
_ALL_NODES = 20_000

_ENGLISH = {
    "took": "{mover} took {place}, which {card} needed.",
    "took-column": "{mover} took the empty column, which {card} needed.",
    "carried-off": "{mover} carried off {place}, which {card} needed.",
    "carried-onto": "{mover} carried off {place}, which {card} needed: both are now in one column.",
    "buried": "{mover} buried {card}, which needed to go on top of it.",
    "covered": "{mover} covered {place}, and can never move off it again.",
    "home": "{mover} went home too soon: {card} needed it.",
    "stranded": "After {move}, {card} can never move again.",
}


@dataclass(frozen=True)
class Cause:
    position: Position  # before the move
    move: Move
    card: Card  # is proven never to move again after the move
    kind: str | None  # one of KINDS, or None if the move touched nothing that the win gives it
    # The card that it needed to go on, or None for an empty column. If the card that was moved
    # is itself the stranded one, this is the card that it covered.
    place: Card | None
    freeing: Line  # the start of a win from `position`, up to the move that is no longer possible

    @property
    def code(self) -> str:
        """Which sentence says it."""
        if self.kind in (TAKEN, WRONG_KING):
            return "took-column" if self.place is None else "took"
        if self.kind == COVERED:
            return "covered" if self.card == self.move.card else "buried"
        if self.kind == CARRIED_OFF:
            onto = self.card in self.position.columns[self.move.target]
            return "carried-onto" if onto else "carried-off"
        return "home" if self.kind else "stranded"

    def __str__(self) -> str:
        values = self.as_json()
        unseen = f" {values['card']} was face down." if values["faceDown"] else ""
        return _ENGLISH[self.code].format(mover=NAMES[self.move.card], **values) + unseen

    def as_json(self) -> Json:
        return {
            "kind": self.kind,
            "code": self.code,
            **described(self.position, self.move),
            "card": NAMES[self.card],
            "place": None if self.place is None else NAMES[self.place],
            "faceDown": is_face_down(self.position, self.card),
        }


class Strandings:
    """Proves cards of one position unable ever to move, within one budget of nodes."""

    def __init__(self, position: Position) -> None:
        self._position, self._nodes = position, _ALL_NODES
        # A card that fills a space may change columns at will, and lies on no card.
        bases = (column[0] for column in position.columns if column)
        self._known = {card: False for card in bases if card in position.rules.fills_space}

    def proving(self, card: Card) -> Work[bool]:
        if card not in self._known and self._nodes > 0 and self._position.locate(card):
            nodes = min(self._nodes, _CARD_NODES)
            result = yield from search(self._position, nodes, goal=card, anywhere=True)
            self._nodes -= result.nodes
            self._known |= {move.card: False for move in result.moves}
            self._known[card] = result.verdict is Verdict.LOST
            yield None
        return self._known.get(card, False)


def finding_cause(
    prover: Prover, position: Position, move: Move, win: Line = ()
) -> Work[Cause | None]:
    """None unless a win before the move, and a stranded card after it, are both proven.

    `win` is the line from `position` to explain it by, if not the prover's own.
    """
    if not win:
        yield from prover.proving(position, Limit(nodes=_WIN_NODES))
        win = yield from prover.shortening(position)
    strandings = Strandings(position.after(move))
    for cause in sorted(_suspects(position, move, win), key=_preference):
        if (yield from strandings.proving(cause.card)):
            return cause
    return None


def _preference(cause: Cause) -> tuple[int, bool, int]:
    """A place that was carried to some third column is a weaker tie than any other."""
    tie = {"stranded": 2, "carried-off": 1}.get(cause.code, 0)
    return tie, is_face_down(cause.position, cause.card), len(cause.freeing)


def _suspects(position: Position, move: Move, win: Line) -> Iterator[Cause]:
    """Each move of the win, as the cause that it would be if its card were stranded."""
    source, depth = position.locate(move.card) or (0, 0)
    group = position.columns[source][depth:]
    target = b"" if move.target == FOUNDATION else position.columns[move.target]
    later, moved = position, set()
    for count, step in enumerate(win, 1):
        card, place = step.card, landing_of(later, step)
        blamed, kind = card, None
        if move.target == FOUNDATION:
            kind = HOME_TOO_SOON if place == move.card else None
        elif step.target == FOUNDATION:
            if target[-1:] == bytes([card]) and move.card not in moved:
                blamed, place, kind = move.card, card, COVERED
        elif place == landing_of(position, move) and card != move.card:
            kings = rank_of(card) == rank_of(move.card) == KING
            kind = WRONG_KING if kings and place is None else TAKEN
        elif place is not None and place in group and card not in group:
            if place != move.card:
                kind = CARRIED_OFF
            elif card in target:
                kind = COVERED
        if kind or card not in moved:
            yield Cause(position, move, blamed, kind, place if kind else None, win[:count])
        moved.add(card)
        later = later.after(step)


def landing_of(position: Position, move: Move) -> Card | None:
    """The card that a move lands on, unless it goes home or to an empty column."""
    column = b"" if move.target == FOUNDATION else position.columns[move.target]
    return column[-1] if column else None


def described(position: Position, move: Move) -> Json:
    """A move with the card that it lands on, which the page cannot tell from another position."""
    onto = landing_of(position, move)
    return {"move": str(move), "onto": None if onto is None else NAMES[onto]}


def is_face_down(position: Position, card: Card) -> bool:
    place = position.locate(card)
    return place is not None and place[1] < position.hidden[place[0]]
