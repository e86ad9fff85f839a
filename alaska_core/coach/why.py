"""Show me why: the proof that a card is stranded, as a few steps that a player can follow."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..cards import KING, NAMES, Card, suit_of
from ..fields import Json
from ..moves import Move
from ..position import Position
from ..solver import Verdict, search
from ..work import Work
from .cause import Cause, Strandings, described, is_face_down
from .prover import Line

_MOST_WAITS = 2  # sentences about the cards that a blocker waits for in turn
_HOME_NODES = 500


class Fact(NamedTuple):
    """One sentence, which is true of the step's table. The page has the words for each code."""

    code: str
    card: Card
    place: Card | None = None  # a card that it could go on
    other: Card | None = None  # the card that is in the way
    number: int = 0
    move: Move | None = None


@dataclass
class Step:
    line: Line  # from the position before the losing move to the table that is shown
    table: Position
    facts: list[Fact] = field(default_factory=list)
    waits: list[tuple[Card, Card]] = field(default_factory=list)  # the first waits for the second

    @property
    def face_down(self) -> list[Card]:
        """The cards that it names and that the table must show, though they lie face down."""
        named = (card for fact in self.facts for card in (fact.card, fact.place, fact.other))
        return [c for c in dict.fromkeys(named) if c is not None and is_face_down(self.table, c)]

    def as_json(self) -> Json:
        return {
            "facts": [
                {
                    "code": code,
                    "card": NAMES[card],
                    "place": None if place is None else NAMES[place],
                    "other": None if other is None else NAMES[other],
                    "count": number,
                    "move": move and described(self.table, move),
                }
                for code, card, place, other, number, move in self.facts
            ],
            "waits": [{"card": NAMES[card], "on": NAMES[on]} for card, on in self.waits],
            "faceDown": [NAMES[card] for card in self.face_down],
        }


def explaining(cause: Cause) -> Work[list[Step]]:
    """What the move did, each other place, what that buries, the better move, and its gain."""
    card, lost = cause.card, cause.position.after(cause.move)
    strandings = Strandings(lost)
    places: list[Card | None] = [
        place for place in lost.rules.goes_on[card] if not _rests_on(lost, card, place)
    ]
    if card in lost.rules.fills_space:
        places.append(None)

    steps = [Step((cause.move,), lost, [Fact("cause", card, cause.place, cause.move.card)])]
    if cause.kind and cause.card != cause.move.card:
        yield from _ruling_out(steps[0], strandings, card, cause.place, cause.move.card)
        places = [place for place in places if place != cause.place]
    for place in places:
        # A cause that is not tied to the move says too little for a step of its own.
        if cause.kind or len(steps[-1].facts) > 1:
            steps.append(Step((cause.move,), lost))
        steps[-1].facts.append(Fact("could-go", card, place))
        yield from _ruling_out(steps[-1], strandings, card, place)

    homeless = yield from _kept_from_home(lost, card)
    buries = Fact("buries", card, number=len(_pile_to(lost, card)) - 1)
    steps.append(Step((cause.move,), lost, [homeless, buries]))

    *way, last = cause.freeing
    if way:
        steps.append(Step((), cause.position, [Fact("better", way[0].card, move=way[0])]))
    freed = Fact("freed", last.card, number=len(way), move=last)
    return [*steps, Step(tuple(way), cause.position.after_all(way), [freed])]


def _ruling_out(
    step: Step, strandings: Strandings, card: Card, place: Card | None, mover: Card | None = None
) -> Work[None]:
    """Say why the stranded card never gets to one place. None stands for an empty column."""
    table, blocker = step.table, None
    cover = None if place is None else _cover_of(table, place)
    if place is None:
        fact = Fact("no-column" if all(table.columns) else "late", card)
    elif not table.locate(place):
        fact = Fact("home", card, place)
    elif place in _pile_to(table, card):
        fact = Fact("beneath", card, place)
    elif card in _pile_to(table, place) and (cover is None or cover != mover):
        fact = Fact("above", card, place)
        step.waits.append((card, place))
        blocker = place if (yield from strandings.proving(place)) else None
    elif cover is None:
        fact = Fact("late", card)
    else:
        blocker = cover if (yield from strandings.proving(cover)) else None
        codes = ("stays", "lingers") if cover == mover else ("blocked", "covered")
        fact = Fact(codes[blocker is None], card, place, cover)
        step.waits.append((card, cover))
    step.facts.append(fact)
    if blocker is None or (blocker == mover and _are_twins(table, card, blocker)):
        return
    for wait in (yield from _deadlock(table, strandings, (card, blocker))):
        step.facts.append(wait)
        if wait.other is not None:
            step.waits.append((wait.card, wait.other))


def _are_twins(table: Position, card: Card, other: Card) -> bool:
    """Two cards with the same places, so that the steps about one speak for both."""
    return table.rules.goes_on[card] == table.rules.goes_on[other]


def _deadlock(table: Position, strandings: Strandings, chain: tuple[Card, ...]) -> Work[list[Fact]]:
    """How the last of a chain of stranded cards waits for an earlier one, or for itself.

    A chain that does not close within a few links explains nothing, and is left out.
    """
    card, pile = chain[-1], _pile_to(table, chain[-1])
    waits = [
        Fact("waits-beneath", card, place)
        if place in pile
        else Fact("waits", card, place, _cover_of(table, place))
        for place in table.rules.goes_on[card]
        if place in pile or _cover_of(table, place) is not None
        if not _rests_on(table, card, place)
    ]
    if closing := [wait for wait in waits if wait.other in chain[:-1] or wait.other is None]:
        return closing[:1]
    for wait in waits if len(chain) <= _MOST_WAITS else ():
        if wait.other is None or not (yield from strandings.proving(wait.other)):
            continue
        if rest := (yield from _deadlock(table, strandings, (*chain, wait.other))):
            return [wait, *rest]
    return []


def _kept_from_home(table: Position, card: Card) -> Work[Fact]:
    lower = range(card - card % KING + table.foundations[suit_of(card)], card)
    if beneath := [other for other in lower if other in _pile_to(table, card)]:
        return Fact("lower-beneath", card, other=beneath[0])
    for other in lower:
        if (yield from search(table, _HOME_NODES, goal=other)).verdict is Verdict.LOST:
            return Fact("lower-doomed", card, other=other)
        yield None
    return Fact("never-home", card)


def _pile_to(table: Position, card: Card) -> bytes:
    """The card's column, as far as the card itself."""
    return next(column[: column.index(card) + 1] for column in table.columns if card in column)


def _rests_on(table: Position, card: Card, place: Card) -> bool:
    """Whether it lies right on that card, face up, and so has no need to go there."""
    return _pile_to(table, card)[-2:-1] == bytes([place]) and not is_face_down(table, place)


def _cover_of(table: Position, card: Card) -> Card | None:
    """The nearest face-up card that lies over this one."""
    if not (place := table.locate(card)):
        return None
    column, depth = place
    return next(iter(table.columns[column][max(depth + 1, table.hidden[column]) :]), None)
