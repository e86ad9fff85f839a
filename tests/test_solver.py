import csv
import random
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given

from alaska_core import Position
from alaska_core.cards import suit_of
from alaska_core.catalogue import winnable
from alaska_core.deal import deal
from alaska_core.errors import AlaskaError
from alaska_core.rules import GAMES, VARIANTS, Rules
from alaska_core.solver import Limit, Verdict, decide, engine, ordering, search, solve, traps
from alaska_core.solver.obstacles import watch
from alaska_core.solver.packed import HOME, Setup, step_of

from . import reference
from .endgames import Graph, graphs, positions_along, random_endgame, shape
from .strategies import all_positions
from .test_site_library import run_as_shipped

each_game = pytest.mark.parametrize("variant", GAMES)


def layouts_of(graph, setup):
    """Each position of a graph in the solver's form."""
    layouts = {graph.start: setup.start}
    for position, (parent, move) in graph.arrivals.items():
        layouts[position] = setup.after(layouts[parent], *step_of(parent, move))
    return layouts


def assert_agrees(graph, position):
    result = decide(position)
    assert result.verdict is (Verdict.WINNABLE if graph.is_winnable(position) else Verdict.LOST)


@each_game
def test_verdicts_match_a_search_that_prunes_nothing(variant):
    rng, outcomes = random.Random(1), Counter()
    for graph in graphs(variant):
        for position in rng.sample(graph.positions, min(12, len(graph.positions))):
            assert_agrees(graph, position)
            outcomes[graph.is_winnable(position)] += 1
    assert min(outcomes[True], outcomes[False]) > 20


@each_game
def test_no_endgame_that_is_called_lost_can_be_won(variant):
    rng, checked = random.Random(5), 0
    for _ in range(700):
        start = random_endgame(variant, rng)
        if decide(start).verdict is Verdict.LOST:
            with suppress(OverflowError):
                assert not Graph(start).is_winnable(start), start
                checked += 1
    assert checked > 30


class AnyOtherSuit(Rules):
    def suits_match(self, card, below):
        return suit_of(card) != suit_of(below)


@pytest.fixture
def moosehide(monkeypatch):
    """A game with three landing places: one rank higher, in any suit but the card's own."""
    monkeypatch.setitem(VARIANTS, "moosehide", AnyOtherSuit("moosehide", False, rank_steps=(1,)))
    return "moosehide"


def test_a_game_with_three_landing_places_matches_a_search_that_prunes_nothing(moosehide):
    rng, outcomes = random.Random(1), Counter()
    for _ in range(150):
        with suppress(OverflowError):
            graph = Graph(random_endgame(moosehide, rng), most=80)
            for position in graph.positions[::4]:
                assert_agrees(graph, position)
                outcomes[graph.is_winnable(position)] += 1
    assert min(outcomes[True], outcomes[False]) > 20
    assert len(VARIANTS[moosehide].goes_on[0]) == 3
    assert deal(moosehide, 2).after_all(solve(deal(moosehide, 2)).moves).won


@pytest.fixture
def learnt(monkeypatch):
    """Every trap that any search learns."""
    found, add = set(), traps.Traps.add

    def add_and_note(self, facts, cards):
        found.add(facts & self._packing.facts_about(cards))
        add(self, facts, cards)

    monkeypatch.setattr(traps.Traps, "add", add_and_note)
    return found


@pytest.fixture
def random_order(monkeypatch):
    """A search that tries moves at random walks into many more traps."""
    rng = random.Random(2)
    monkeypatch.setattr(ordering.Ordering, "merit", lambda *_: rng.random())


@each_game
def test_no_trap_holds_a_winnable_endgame(variant, learnt, random_order):
    checked = 0
    for graph in graphs(variant):
        if graph.has_a_losing_move:
            learnt.clear()
            for _ in range(12):
                assert_agrees(graph, graph.start)
            checked += len(learnt)
            for position, layout in layouts_of(graph, Setup(graph.start)).items():
                if graph.is_winnable(position):
                    assert all(trap & ~layout.facts for trap in learnt), position
    assert checked >= 5


@each_game
def test_no_trap_lies_on_a_line_that_wins_a_whole_deal(variant, learnt, random_order):
    checked = 0
    for number in winnable(variant)[:10]:
        start = deal(variant, number)
        setup, on_a_win = Setup(start), set()
        learnt.clear()
        for _ in range(4):
            result, layout = decide(start, Limit(nodes=500)), setup.start
            assert result.verdict is not Verdict.LOST
            for position, move in zip(
                positions_along(start, result.moves), result.moves, strict=False
            ):
                layout = setup.after(layout, *step_of(position, move))
                on_a_win.add(layout.facts)
        assert all(trap & ~facts for facts in on_a_win for trap in learnt), number
        checked += len(learnt) if on_a_win else 0
    assert checked > 20


@pytest.mark.parametrize("start", [("alaska", 2001), ("alaska", 2072), ("yukon", 2005)])
def test_a_layout_is_given_up_only_inside_a_trap_that_was_proven(start, learnt, monkeypatch):
    """These deals reach the rare case of a trap that holds only some arrangements of a group."""
    refute, claimed = engine._Search._refute, set()

    def refute_and_note(self, layout, *rest):
        cards = yield from refute(self, layout, *rest)
        claimed.add(layout.facts & self._setup.packing.facts_about(cards))
        return cards

    monkeypatch.setattr(engine._Search, "_refute", refute_and_note)
    decide(deal(*start), Limit(nodes=1500))
    assert len(claimed) > 100
    assert claimed <= learnt


@each_game
def test_watched_cards_have_only_the_listed_moves_wherever_the_others_lie(variant):
    rng, elsewhere = random.Random(3), 0
    for graph in graphs(variant):
        setup = Setup(graph.start)
        layouts = layouts_of(graph, setup)
        for position in rng.sample(graph.positions, 4):
            layout = layouts[position]
            cards = b"".join(position.columns)
            if not cards:
                continue
            watched, steps = watch(setup, layout, setup.bit[rng.choice(cards)], 0)
            for other, other_layout in layouts.items():
                if not (layout.facts ^ other_layout.facts) & setup.packing.facts_about(watched):
                    elsewhere += other != position
                    for move in other.legal_moves:
                        if watched & setup.bit[move.card] and shape(other.after(move)) != shape(
                            other
                        ):
                            assert step_of(other, move) in steps, (position, other, move)
    assert elsewhere > 200


@each_game
def test_restarting_and_forgetting_change_no_verdict(variant, monkeypatch):
    monkeypatch.setattr(engine, "_FIRST_ATTEMPT_NODES", 5)
    monkeypatch.setattr(traps, "_MOST_TRAPS", 4)
    for graph in graphs(variant):
        assert_agrees(graph, graph.start)


@given(all_positions())
def test_the_packed_form_has_the_moves_of_the_rules(position):
    setup = Setup(position)
    steps = {
        (card, place)
        for card, landings in enumerate(setup.landings)
        for place in (*landings, HOME)
        if setup.allows(setup.start, card, place)
    }
    useful = [m for m in position.legal_moves if shape(position.after(m)) != shape(position)]
    assert steps == {step_of(position, move) for move in useful}
    assert set(setup.advances(setup.start)) == {
        (card, place)
        for card, place in steps
        if place == HOME or setup.start.facts & setup.bit[card]
    }


@given(all_positions())
def test_a_line_wins_and_repeats_no_position(position):
    result = decide(position, Limit(nodes=400))
    visited = positions_along(position, result.moves)
    assert visited[-1].won == (result.verdict is Verdict.WINNABLE)
    assert len(set(map(shape, visited))) == len(visited)


def test_traps_are_found_whatever_was_looked_up_before():
    packing = Setup(deal("yukon", 1)).packing
    rng, store, known, bit = random.Random(4), traps.Traps(packing), [], packing.bit

    def random_facts():
        return sum(bit[card] << rng.randrange(4) for card in range(6))

    for _ in range(400):
        if rng.random() < 0.15:
            facts, cards = random_facts(), sum(bit[card] for card in rng.sample(range(6), 3))
            store.add(facts, cards)
            known.append((facts & packing.facts_about(cards), cards))
        facts = random_facts()
        assert store.holding(facts) in ([c for trap, c in known if not trap & ~facts] or [0])


def test_traps_are_forgotten_before_they_fill_memory(monkeypatch):
    monkeypatch.setattr(traps, "_MOST_TRAPS", 50)
    run = engine._Search(deal("yukon", 2232))
    for _ in run.run(2000):
        assert sum(map(len, run._traps._files)) <= 50


def test_node_counts_are_pinned():
    """The catalogue was proven by this very search: if these change, generate it again."""
    starts = [("alaska", 2), ("alaska", 2030), ("russian", 3), ("yukon", 2053)]
    results = [decide(deal(*start)) for start in starts]
    assert [(str(result.verdict), result.nodes) for result in results] == [
        ("winnable", 115),
        ("lost", 7028),
        ("lost", 20),
        ("winnable", 97),
    ]


def test_pyodide_gives_the_same_answers():
    answers = (
        "[repr(solve(deal(variant, number), Limit(nodes=1500)))"
        " for variant in ('alaska', 'russian', 'yukon') for number in (2, 16, 2030, 2232)]"
    )
    imports = "from alaska_core import Limit, solve; from alaska_core.deal import deal"
    assert run_as_shipped(f"{imports}\nresult = {answers}") == eval(answers)


def test_a_node_limit_is_exact_and_only_cuts_the_search_short():
    position = deal("alaska", 2)
    whole = decide(position)
    assert decide(position, Limit(nodes=whole.nodes)) == whole
    cut = decide(position, Limit(nodes=whole.nodes - 1))
    assert (cut.verdict, cut.moves, cut.nodes) == (Verdict.UNKNOWN, (), whole.nodes - 1)


def test_a_search_yields_often_and_keeps_to_itself():
    first, second = (search(deal("yukon", 2232), 800) for _ in range(2))
    assert list(zip(first, second, strict=True)) == [(n, n) for n in range(8, 801, 8)]


def test_a_limit_of_seconds_stops_the_search(monkeypatch):
    monkeypatch.setattr("time.monotonic", iter(range(100)).__next__)
    result = solve(deal("yukon", 2232), Limit(seconds=3))
    assert (result.verdict, result.nodes) == (Verdict.UNKNOWN, 24)


def test_a_won_position_needs_no_moves():
    result = solve(Position.parse("alaska", "//////"))
    assert (result.verdict, result.moves) == (Verdict.WINNABLE, ())


@pytest.mark.parametrize("name", ["seconds", "nodes"])
@pytest.mark.parametrize("value", [0, -1, True, "2", float("nan"), float("inf")])
def test_a_bad_limit_is_refused(name, value):
    with pytest.raises(AlaskaError, match=name):
        Limit(**{name: value})


@each_game
def test_reference_verdicts(variant):
    rows = list(csv.DictReader(reference.lines("verdicts.csv")))[
        : 1000 if variant == "russian" else 80
    ]
    verdicts = [decide(deal(variant, row["deal"]), Limit(nodes=3000)).verdict for row in rows]
    for verdict, row in zip(verdicts, rows, strict=True):
        assert {str(verdict), row[variant]} != {"winnable", "lost"}, row
    assert verdicts.count(Verdict.UNKNOWN) <= (0 if variant == "russian" else 5)


def test_reference_traps():
    for trap in reference.records("traps.jsonl"):
        position = Position.parse(trap["variant"], trap["position"])
        if trap.get("verdict") in ("winnable", "lost"):
            assert decide(position).verdict == trap["verdict"], trap
        if "losing_move" in trap:
            assert decide(position.after(trap["losing_move"])).verdict is Verdict.LOST, trap
