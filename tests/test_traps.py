"""An independent check of the solver's proofs of loss: docs/solver.md gives the argument."""

import inspect
from itertools import pairwise
from types import ModuleType

import pytest

from alaska_core.cards import DECK, KING, parse_card, rank_of
from alaska_core.deal import deal
from alaska_core.rules import COLUMNS
from alaska_core.solver import Verdict, engine, obstacles, packed, traps
from alaska_core.work import run

FLOOR, HOME, START = "floor", "home", "start"
# The first three reach the rare trap that holds only some arrangements of a group.
DEALS = [("alaska", 2001), ("alaska", 2072), ("yukon", 2005), ("alaska", 1), ("russian", 3)]
HOUSE_RULE_DEALS = [("alaska+any-card", 345), ("russian+any-card", 38), ("yukon+any-card", 357)]


class Proof:
    """The traps of one search, each a set of (card, place), judged by the rules alone."""

    def __init__(self, position, stored):
        self.position = position
        rules = position.rules
        self.places = [(*rules.goes_on[c], *[FLOOR] * (c in rules.fills_space)) for c in DECK]
        self.dealt_on, self.lids = {}, {}
        for column, hidden in zip(position.columns, position.hidden, strict=True):
            self.dealt_on.update(zip(column, (FLOOR, *column), strict=False))
            self.lids.update(pairwise(column[: hidden + 1]))
        self.traps = {self.read(facts) for facts in stored}

    def read(self, facts):
        width = max(map(len, self.places)) + 2
        return frozenset(
            (
                card,
                HOME if bits >> width - 1 else (START, *self.places[card])[bits.bit_length() - 1],
            )
            for card in DECK
            if (bits := (facts >> width * card) % 2**width)
        )

    def holds(self, placing):
        return any(trap <= placing for trap in self.traps)

    def ways_out(self):
        """The moves of a trap's cards that its cards do not prevent, and that lead to no trap."""
        for trap in self.traps:
            under = {card: self.dealt_on[card] if at == START else at for card, at in trap}
            for card, at in trap:
                if at == HOME or (self.lids.get(card), START) in trap:
                    continue
                for place in (*self.places[card], HOME):
                    moved = trap - {(card, at)} | {(card, place)}
                    if not self.prevents(under, card, place) and not self.holds(moved):
                        yield trap, card, place

    @staticmethod
    def prevents(under, card, place):
        covered = list(under.values())
        if place == under[card]:
            return True
        if place == FLOOR:
            return covered.count(FLOOR) == COLUMNS
        if place == HOME:
            lower = range(card - rank_of(card) + 1, card)
            return card in covered or any(c in covered or under.get(c, HOME) != HOME for c in lower)
        if place in covered or under.get(place) == HOME:
            return True
        while place in under:  # it may ride on the card that would move
            if (place := under[place]) == card:
                return True
        return False


def changed(right, wrong):
    """The engine, with one line replaced."""
    source = inspect.getsource(engine)
    assert source.count(right) == 1
    mutant = ModuleType(engine.__name__)
    mutant.__package__ = engine.__package__
    exec(source.replace(right, wrong), vars(mutant))
    return mutant


def prove(position, monkeypatch, *, solver=engine, goal=None):
    stored, add = [], traps.Traps.add

    def add_and_note(self, facts, cards):
        stored.append(facts & self._packing.facts_about(cards))
        add(self, facts, cards)

    with monkeypatch.context() as patch:
        patch.setattr(traps.Traps, "add", add_and_note)
        # A group is proven before its traps are stored, and a restart may cut the storing short.
        patch.setattr(solver, "_TRAPS_IN_A_NODE", 10**9)
        verdict = run(solver.search(position, 1500, goal=goal)).verdict
    return verdict, Proof(position, stored)


@pytest.mark.parametrize("start", DEALS + HOUSE_RULE_DEALS)
def test_every_trap_is_closed_under_the_moves_of_its_cards(start, monkeypatch):
    position = deal(*start)
    verdict, proof = prove(position, monkeypatch)
    assert proof.traps
    assert list(proof.ways_out()) == []
    assert all(any(at != HOME for _, at in trap) for trap in proof.traps)
    assert proof.holds(proof.read(packed.Setup(position).start.facts)) == (verdict is Verdict.LOST)


def test_the_traps_that_doom_a_card_all_keep_it_from_home(monkeypatch):
    position, goal = deal("alaska", 1), parse_card("TS")
    verdict, proof = prove(position, monkeypatch, goal=goal)
    assert verdict is Verdict.LOST
    assert proof.holds(proof.read(packed.Setup(position).start.facts))
    assert list(proof.ways_out()) == []
    assert all(dict(trap).get(goal, HOME) != HOME for trap in proof.traps)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("if not trap & bit[card]:", "if True:"),
        ("if step == tried and layout.facts == origin:", "if True:"),
        ("watched |= trap", "pass"),
        ("while watched != settled:", "for _ in range(1):"),
    ],
)
def test_the_check_catches_a_search_that_prunes_too_much(right, wrong, monkeypatch):
    mutant = changed(right, wrong)
    proofs = (prove(deal(*start), monkeypatch, solver=mutant)[1] for start in DEALS)
    assert any(next(proof.ways_out(), None) for proof in proofs)


def test_the_test_on_origin_changes_the_work_but_not_the_proof(monkeypatch):
    """docs/solver.md says why. The catalogue's node counts rest on it all the same."""
    mutant = changed(
        "if not (layout.facts ^ origin) & setup.packing.facts_about(trap):", "if True:"
    )
    position = deal("alaska", 1046)
    assert run(engine.search(position)).nodes == 1684 != run(mutant.search(position)).nodes
    assert list(prove(position, monkeypatch, solver=mutant)[1].ways_out()) == []


def test_the_check_catches_a_search_that_forgets_the_house_rule(monkeypatch):
    def watch_for_kings(*arguments):
        watched, steps = obstacles.watch(*arguments)
        return watched, [(c, at) for c, at in steps if at != packed.FLOOR or rank_of(c) == KING]

    monkeypatch.setattr(engine, "watch", watch_for_kings)
    assert next(prove(deal("russian+any-card", 38), monkeypatch)[1].ways_out(), None)


def test_a_line_that_does_not_win_is_an_error():
    search = engine._Search(deal("alaska", 2))
    search._asked = search._wanted = search._setup.fact[parse_card("AH")][packed.HOME]
    with pytest.raises(RuntimeError, match="does not win"):
        run(search.run(None))
