"""Show me why: the proof that a card is stranded, as a few steps that a player can follow.

A step has one idea. It takes at most two sentences, names at most four cards, and draws at most
two arrows.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..cards import KING, NAMES, Card, suit_of
from ..fields import Json
from ..moves import Move
from ..position import Position
from .cause import Cause, is_face_down, landing_of
from .prover import Line

_MOST_WAITS = 3  # steps about the cards that a blocker waits for in turn
_MOST_UNLUCKY = 2


class Fact(NamedTuple):
    """One sentence, which is true of the step's table. The page has the words for each code."""

    code: str
    card: Card | None = None
    place: Card | None = None  # a card that it could go on
    other: Card | None = None  # the card that is in the way
    number: int = 0
    move: Move | None = None
    onto: Card | None = None  # the card that the move lands on

    @property
    def cards(self) -> list[Card]:
        named = (self.card, self.place, self.other, self.move and self.move.card, self.onto)
        return [card for card in named if card is not None]


class Step(NamedTuple):
    line: Line  # from the position before the losing move to the table that is shown
    table: Position
    facts: tuple[Fact, ...]
    wait: tuple[Card, Card] | None = None  # an arrow: the first card waits for the second
    unseen: tuple[Card, ...] = ()  # those of its cards that were face down before the losing move
    peeked: bool = False  # its proof had face-down cards in view

    @property
    def cards(self) -> list[Card]:
        return list(dict.fromkeys(card for fact in self.facts for card in fact.cards))

    @property
    def face_down(self) -> list[Card]:
        """The cards that it names and that the table must show, though they lie face down."""
        return [card for card in self.cards if is_face_down(self.table, card)]

    def as_json(self) -> Json:
        return {
            "facts": [
                {
                    "code": fact.code,
                    "card": _name(fact.card),
                    "place": _name(fact.place),
                    "other": _name(fact.other),
                    "count": fact.number,
                    "move": fact.move and {"move": str(fact.move), "onto": _name(fact.onto)},
                }
                for fact in self.facts
            ],
            "wait": self.wait and {"card": NAMES[self.wait[0]], "on": NAMES[self.wait[1]]},
            "faceDown": [NAMES[card] for card in self.face_down],
            "unseen": [NAMES[card] for card in self.unseen],
            "peeked": self.peeked,
        }


def steps_of(cause: Cause) -> list[Step]:
    """What the move did, each place that the card could go to, and how the win frees it."""
    position = cause.position
    first, *proof = _Proof(cause).steps()
    proof = [step._replace(peeked=any(position.hidden)) for step in proof]
    return [
        step._replace(unseen=tuple(card for card in step.cards if is_face_down(position, card)))
        for step in (first, *proof, *_remedy(cause))
    ]


def unlucky_cards(cause: Cause) -> list[Card]:
    """The first face-down cards that the story of a loss turns on.

    If the story names none, they are the ones nearest beneath a card that can never move again.
    """
    named = (card for step in _Proof(cause).steps() for card in step.cards)
    position = cause.position
    lids = (
        column[hidden - 1]
        for card in (cause.card, *sorted(cause.stranded))
        for column, hidden in zip(position.columns, position.hidden, strict=True)
        if hidden and column[hidden] == card
    )
    cards = dict.fromkeys(card for card in named if is_face_down(position, card))
    return cause.unseen or list(cards)[:_MOST_UNLUCKY] or list(islice(lids, 1))


class _Proof:
    """The steps on the table after the losing move."""

    def __init__(self, cause: Cause) -> None:
        self._cause, self._card, self._stranded = cause, cause.card, cause.stranded
        self._table = cause.position.after(cause.move)

    def steps(self) -> Iterator[Step]:
        cause, card, table = self._cause, self._card, self._table
        move, place, deprived = cause.move, cause.place, cause.deprived
        losing = Fact("lost", move=move, onto=landing_of(cause.position, move))
        waits = place is not None and table.locate(place)
        yield self._step(
            losing,
            Fact("cause", deprived, place, move.card),
            on=place if waits else None,
            card=deprived,
        )
        if card != deprived:
            gap = cause.freed - cause.prevented
            way = _about_move("way", cause, cause.prevented, card)._replace(number=gap)
            moves_later = gap > 0 and cause.win[cause.freed].card == card
            yield self._step(*[way] * moves_later, Fact("stranded", card))

        told: list[Fact] = []
        for place in self._places():
            fact = self._ruling_out(place)
            asked = Fact("could-fill" if place is None else "could-go", card, place)
            yield self._step(asked, fact, on=place if fact.other is None else fact.other)
            blocker = place if fact.code == "tied" else fact.other
            if fact.code in ("blocked", "tied") and blocker is not None:
                waits_in_turn = [
                    wait for wait in self._deadlock((card, blocker)) if wait not in told
                ]
                if len(told) + len(waits_in_turn) <= _MOST_WAITS:
                    told += waits_in_turn
                    for wait in waits_in_turn:
                        on = wait.place if wait.other is None else wait.other
                        yield self._step(*self._with_other_places(wait), on=on, card=wait.card)
        homeless = self._kept_from_home()
        yield self._step(homeless, Fact("no-win"), on=homeless.other)

    def _step(self, *facts: Fact, on: Card | None = None, card: Card | None = None) -> Step:
        """With an arrow to `on`, if that is on the table, from `card` or else the stranded one."""
        waiting = self._card if card is None else card
        wait = (waiting, on) if on is not None and self._table.locate(on) else None
        return Step((self._cause.move,), self._table, facts, wait)

    def _places(self) -> list[Card | None]:
        """Where the stranded card could go, the place that it lost first. None is a column."""
        card, rules = self._card, self._table.rules
        places: list[Card | None] = [p for p in rules.goes_on[card] if not self._rests_on(card, p)]
        places += [None] * (card in rules.fills_space)
        return sorted(places, key=lambda place: place != self._cause.place)

    def _ruling_out(self, place: Card | None) -> Fact:
        """Why the stranded card never gets to one place."""
        card, table = self._card, self._table
        if place is None:
            return Fact("no-column" if all(table.columns) else "late", card)
        if not table.locate(place):
            return Fact("home", card, place)
        covers, over = self._covers(place), self._over(card)
        between = over[: over.find(place) + 1]
        if card in covers:
            return Fact("beneath", card, place)
        if between and all(other in self._stranded for other in between):
            return Fact("tied", card, place)
        if (blocker := self._blocker_of(place)) is not None:
            return Fact("blocked", card, place, blocker)
        if between:
            return Fact("late", card) if is_face_down(table, card) else Fact("above", card, place)
        return Fact("covered", card, place, covers[0]) if covers else Fact("late", card)

    def _deadlock(self, chain: tuple[Card, ...]) -> list[Fact]:
        """How the last of a chain of stranded cards waits for an earlier one, or for itself.

        A chain that does not close within a few links explains nothing, and is left out. So is
        one of a card that has the same places as the first, since the steps speak for both.
        """
        card, goes_on = chain[-1], self._table.rules.goes_on
        if len(chain) > _MOST_WAITS + 1 or goes_on[card] == goes_on[chain[0]]:
            return []
        chains = []
        for place in goes_on[card]:
            if self._rests_on(card, place) or not self._table.locate(place):
                continue
            if card in self._covers(place):
                return [Fact("beneath", card, place)]
            if (blocker := self._blocker_of(place, chain)) in chain:
                return [Fact("waits", card, place, blocker)]
            if blocker is not None and (rest := self._deadlock((*chain, blocker))):
                chains.append([Fact("waits", card, place, blocker), *rest])
        return min(chains, key=len, default=[])

    def _with_other_places(self, wait: Fact) -> tuple[Fact, ...]:
        """A stranded card is said to wait for a place only if it has no other.

        Otherwise a second sentence rules out the rest, which has room to name one more card.
        """
        card, rules = wait.cards[0], self._table.rules
        place = next((place for place in rules.goes_on[card] if place != wait.place), None)
        if card in rules.fills_space:
            code = "other-column" if place is None else "other-both"
        elif place is None:
            return (wait,) if wait.code == "waits" else (Fact("could-go", card, wait.place), wait)
        elif not self._table.locate(place):
            code = "other-home"
        elif card in self._covers(place):
            code = "other-beneath"
        else:
            code = "other-never" if self._blocker_of(place) is None else "other-blocked"
        one = "one-beneath" if wait.other is None else "one-blocked"
        return wait._replace(code=one), Fact(code, card, place)

    def _kept_from_home(self) -> Fact:
        card = self._card
        lower = range(card - card % KING + self._table.foundations[suit_of(card)], card)
        if beneath := [other for other in lower if card in self._covers(other)]:
            return Fact("lower-beneath", card, beneath[0])
        if (blocker := self._blocker_of(card)) is not None:
            return Fact("pinned", card, other=blocker)
        # A card that the player could see makes the better reason.
        for other in sorted(lower, key=lambda other: is_face_down(self._table, other)):
            if (blocker := self._blocker_of(other)) is not None:
                return Fact("lower-blocked", card, other, blocker)
        return Fact("never-home", card)

    def _blocker_of(self, card: Card, preferred: tuple[Card, ...] = ()) -> Card | None:
        """A stranded card that keeps this one covered for good."""
        blockers = [cover for cover in self._covers(card) if cover in self._stranded]
        return min(blockers, key=lambda blocker: blocker not in preferred, default=None)

    def _covers(self, card: Card) -> bytes:
        """The cards that must each move before this one is exposed, the face-up one first."""
        column, depth = self._table.locate(card) or (0, 0)
        last = max(depth + 1, self._table.hidden[column])
        return self._table.columns[column][depth + 1 : last + 1][::-1]

    def _over(self, card: Card) -> bytes:
        column, depth = self._table.locate(card) or (0, 0)
        return self._table.columns[column][depth + 1 :]

    def _rests_on(self, card: Card, place: Card) -> bool:
        """Whether it lies right on that card, face up, and so has no need to go there."""
        on_table = self._table.locate(place) and not is_face_down(self._table, place)
        return bool(on_table) and self._over(place)[:1] == bytes([card])


def _remedy(cause: Cause) -> Iterator[Step]:
    """The better move, the move that the losing one ruled out, and the one that frees the card."""
    before = 0
    for index in sorted({0, cause.prevented, cause.freed}):
        freed = Fact("free-at-once", cause.win[index].card)
        if index == 0:
            facts = [_about_move("better", cause, 0), *([] if cause.freed else [freed])]
        else:
            code = "freed" if index == cause.freed else "possible"
            facts = [_about_move(code, cause, index, freed.card)._replace(number=index - before)]
        line, before = cause.win[:index], index
        yield Step(line, cause.position.after_all(line), tuple(facts))


def _about_move(code: str, cause: Cause, index: int, card: Card | None = None) -> Fact:
    """A sentence about a move of the win."""
    move = cause.win[index]
    onto = landing_of(cause.position.after_all(cause.win[:index]), move)
    return Fact(code, card, move=move, onto=onto)


def _name(card: Card | None) -> str | None:
    return None if card is None else NAMES[card]
