"""What a losing move took away, and the move that would have kept it.

After the losing move some cards are stranded: they can never move again. Before it, a win could
free them. So that win has a step which the losing move made impossible, and that is the cause.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from ..cards import KING, NAMES, Card, rank_of
from ..fields import Json
from ..moves import FOUNDATION, Move
from ..position import Position
from ..solver import Limit, Verdict
from ..solver.packed import FLOOR, HOME, Setup, Step, step_of
from ..solver.shortening import brought_forward
from ..visible import source_of
from ..work import Work
from .choices import rating
from .freeing import index_of, known_win, soonest_win
from .prover import Line, Prover
from .stranding import stranded_cards
from .timeline import PASSES

KINDS = ("place-taken", "place-carried-off", "card-covered", "home-too-soon", "wrong-king")
TAKEN, CARRIED_OFF, COVERED, HOME_TOO_SOON, WRONG_KING = KINDS

_LONGER_IF_FACE_UP = 2  # moves; a story about a card that the player could see is worth so many

# For each code of a cause, its kind and its sentence.
_CODES = {
    "took": (TAKEN, "{mover} took {place}, which {deprived} needed."),
    "took-column": (TAKEN, "{mover} took the empty column, which {deprived} needed."),
    "carried-off": (
        CARRIED_OFF,
        "{mover} carried off {place}, which {deprived} needed: both are now in one column.",
    ),
    "joined": (
        CARRIED_OFF,
        "{mover} joined two piles that had to stay apart for {deprived} to reach {place}.",
    ),
    "buried": (COVERED, "{mover} buried {deprived}, which needed to go on top of it."),
    "covered": (COVERED, "{mover} covered {deprived}, which needed to go home first."),
    "home": (HOME_TOO_SOON, "{mover} went home too soon: {deprived} needed it."),
}


@dataclass(frozen=True)
class Cause:
    position: Position  # before the move
    move: Move
    stranded: Collection[Card]  # all that are proven never to move again after the move
    win: Line  # from `position`; its first move is the one to advise
    prevented: int  # the index in `win` of the first move that the losing move rules out
    freed: int  # and of the one that frees the stranded card

    @property
    def freeing(self) -> Line:
        """The win as far as the move that frees the stranded card."""
        return self.win[: self.freed + 1]

    @property
    def deprived(self) -> Card:
        """The card whose move was ruled out. As a rule it is the stranded card itself."""
        return self.win[self.prevented].card

    @property
    def place(self) -> Card | None:
        """The card that the deprived one needed to go on. None is an empty column, or home."""
        table = self.position.after_all(self.win[: self.prevented])
        return landing_of(table, self.win[self.prevented])

    @property
    def card(self) -> Card:
        """The stranded card. If the move keeps one from going home, that is the moved card."""
        last, mover = self.win[self.freed], self.move.card
        covers = last == (landing_of(self.position, self.move), FOUNDATION)
        return mover if covers and mover in self.stranded else last.card

    @property
    def unseen(self) -> list[Card]:
        """The cards that the cause names, and that were face down when the move was made."""
        named = dict.fromkeys((self.deprived, self.place, self.card))
        return [card for card in named if card is not None and is_face_down(self.position, card)]

    @property
    def direct(self) -> bool:
        """False if the move strands the card only by way of another."""
        return self.prevented == self.freed

    @property
    def code(self) -> str:
        """Which sentence says it."""
        position, move, place = self.position, self.move, self.place
        if move.target == FOUNDATION:
            return "home"
        if self.win[self.prevented].target == FOUNDATION:
            return "covered"
        if place is None:
            return "took-column"
        if place == landing_of(position, move):
            return "took"
        # What is left is that the deprived card would have to land on a card that it carries.
        if self.deprived in position.columns[move.target] and place in _group(position, move):
            return "buried" if place == move.card else "carried-off"
        return "joined"

    @property
    def kind(self) -> str:
        kings = rank_of(self.deprived) == rank_of(self.move.card) == KING
        return WRONG_KING if kings and self.code == "took-column" else _CODES[self.code][0]

    def is_repeated_by(self, move: Move) -> bool:
        """Whether another move from the same position does what the losing one is blamed for."""
        if self.code in ("home", "joined") or move.card == self.deprived:
            return False
        if self.code == "carried-off":
            group = _group(self.position, move)
            return self.place in list(group) and self.deprived not in group
        return step_of(self.position, move)[1] == step_of(self.position, self.move)[1]

    def __str__(self) -> str:
        values = self.as_json()
        sentences = [_CODES[self.code][1].format(mover=NAMES[self.move.card], **values)]
        if self.card != self.deprived:
            sentences.append(f"Now {values['card']} can never move again.")
        sentences += [f"{name} was face down." for name in values["unseen"]]
        return " ".join(sentences)

    def as_json(self) -> Json:
        return {
            "kind": self.kind,
            "code": self.code,
            **described(self.position, self.move),
            "card": NAMES[self.card],
            "deprived": NAMES[self.deprived],
            "place": None if self.place is None else NAMES[self.place],
            "faceDown": is_face_down(self.position, self.card),
            "unseen": [NAMES[card] for card in self.unseen],
        }


def finding_cause(prover: Prover, position: Position, move: Move) -> Work[Cause | None]:
    """None unless a win before the move, and a stranded card after it, are both proven.

    The story is that of the stranded card which a win frees soonest. That win starts with no move
    that repeats the fault, if another will do.
    """
    stranded = yield from stranded_cards(position.after(move))
    if not stranded:
        return None
    ratings = yield from rating(prover, position, PASSES[:1])
    first = [m for m, verdict in ratings.items() if m != move and verdict is not Verdict.LOST]
    if not any(prover.proof(position.after(other)) for other in first):
        yield from prover.proving(position, Limit(nodes=PASSES[-1]))

    def freeing(
        cards: Iterable[Card], first: Sequence[Move], longest: int | None = None
    ) -> Work[Cause | None]:
        wanted = _freeing_steps(position, move, cards)
        win = yield from soonest_win(prover, position, first, wanted, longest)
        if not (win or longest):
            win = yield from known_win(prover, position, first, wanted)
        if not win:
            return None
        # The advice is to make the prevented move, or else the first that it needs.
        sooner = yield from brought_forward(position, win, _first_prevented(position, move, win))
        win = sooner if sooner[0] in first else win
        prevented = _first_prevented(position, move, win)
        return Cause(position, move, stranded, win, prevented, index_of(position, win, wanted))

    if not (cause := (yield from freeing(stranded, first))):
        return None
    if is_face_down(position, cause.card):
        face_up = (card for card in stranded if not is_face_down(position, card))
        other = yield from freeing(face_up, first, len(cause.freeing) + _LONGER_IF_FACE_UP)
        cause = other if other and (other.direct or not cause.direct) else cause
    if cause.is_repeated_by(cause.win[0]):
        blameless = [other for other in first if not cause.is_repeated_by(other)]
        cause = (yield from freeing([cause.card], blameless)) or cause
    prover.add_proof(position, cause.win)
    return cause


def _freeing_steps(position: Position, move: Move, cards: Iterable[Card]) -> set[Step]:
    """The steps that free one of these cards. For the moved card, the one under it goes home."""
    steps, covered = set(), landing_of(position, move)
    for card in cards:
        if card != move.card:
            steps |= {(card, place) for place in (*position.rules.goes_on[card], FLOOR, HOME)}
        elif covered is not None:
            steps.add((covered, HOME))
    return steps


def _first_prevented(position: Position, move: Move, win: Line) -> int:
    """The index of the first move of a win that cannot be played if `move` is played before it."""
    setup = Setup(position.after(move))
    layout = setup.start
    for index, later in enumerate(win):
        card, place = step_of(position, later)
        position = position.after(later)
        if setup.allows(layout, card, place):
            layout = setup.after(layout, card, place)
        elif layout.under[card] not in (place, HOME):
            return index
    raise AssertionError("a move that strands a card cannot keep the win")


def _group(position: Position, move: Move) -> bytes:
    column, depth = source_of(position, move)
    return position.columns[column][depth:]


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
