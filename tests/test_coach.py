import pytest

from alaska_core import Coach, Game, Limit, Move, Verdict
from alaska_core.catalogue import winnable
from alaska_core.coach import Prover, prover
from alaska_core.game.tree import AUTOMATIC
from alaska_core.rules import GAMES
from alaska_core.solver import Result, solve
from alaska_core.visible import safe_move_home
from alaska_core.work import run

from . import reference
from .test_visible import OPENING, STUCK


def played(variant, number, moves):
    game = Game.deal(variant, number)
    for move in moves.split():
        game.play(move)
    return game


def rewind(game):
    to, unknown = run(Coach(game).rewinding())
    return to and to.depth, unknown


@pytest.fixture
def searches(monkeypatch):
    """The positions that are searched. Those put in `searches.baffling` come out unknown."""

    class Log(list):
        baffling = frozenset()

    log, real = Log(), prover.search

    def search(position, nodes):
        log.append(position)
        if position in log.baffling:
            return Result(Verdict.UNKNOWN, (), nodes or 1)
        return (yield from real(position, nodes))

    monkeypatch.setattr(prover, "search", search)
    return log


@pytest.mark.parametrize("auto_home", [False, True])
@pytest.mark.parametrize("variant", GAMES)
def test_following_hints_wins_from_one_search_with_no_repeat(variant, auto_home, searches):
    for number in winnable(variant)[100::700]:
        searches.clear()
        game = Game.deal(variant, number)
        coach = Coach(game)
        while not game.won:
            hint = coach.hint()
            assert hint.verdict is Verdict.WINNABLE
            assert hint.reason
            game.play(hint.move)
            while auto_home and (move := safe_move_home(game.position)):
                game.make(move, AUTOMATIC)
            coach.follow()
        positions = [node.position for node in game.tree.line]
        assert len(set(positions)) == len(positions)
        assert len(searches) == 1


def test_a_lost_or_won_position_has_no_hint():
    hint = Coach(played("alaska", 2, STUCK)).hint()
    assert (hint.move, hint.verdict) == (None, Verdict.LOST)
    game = Game.deal("russian", 16)
    coach = Coach(game)
    while move := coach.hint().move:
        game.play(move)
    assert game.won


def test_an_unknown_position_gets_a_move_and_no_claim(searches):
    game = Game.deal("alaska", 2)
    searches.baffling = {game.position}
    hint = Coach(game).hint()
    assert hint.verdict is Verdict.UNKNOWN
    assert hint.move in game.position.legal_moves


def test_a_fair_hint_is_the_same_after_one_that_peeked():
    game = played("alaska", 2, OPENING)
    coach = Coach(game)
    coach.hint()
    assert coach.hint(peek=False) == Coach(game).hint(peek=False)


def test_undo_needs_no_new_search(searches):
    game = played("alaska", 2, OPENING)
    coach = Coach(game)
    while True:
        assert run(coach.judging()) is Verdict.WINNABLE
        if not game.undo():
            break
    assert len(searches) == 1


def test_rewind_finds_the_move_that_lost():
    traps = [t for t in reference.records("traps.jsonl") if t["kind"] == "low-card-home-loses"]
    assert traps
    for trap in traps:
        game = played(trap["variant"], trap["deal"], f"{trap['moves']} {trap['losing_move']}")
        assert rewind(game) == (len(game.moves) - 1, 0)


def test_rewind_counts_an_unknown_stretch(searches):
    game = played("alaska", 2, STUCK)
    assert rewind(game) == (14, 0)
    searches.baffling = {node.position for node in game.tree.line[12:15]}
    assert rewind(game) == (11, 3)


def test_a_rewind_is_help():
    game = played("alaska", 2, STUCK)
    assert not game.notes.help
    rewind(game)
    assert game.notes.help == {"verdict"}


def test_rewind_on_a_deal_that_was_never_winnable():
    assert rewind(played("alaska", 1, "AH-6")) == (None, 0)


def test_what_a_review_proved_is_known_to_every_other_question(searches):
    shared, game = Prover(), played("alaska", 2, STUCK)
    found = Coach(game, shared).review()
    searches.baffling = {node.position for node in game.tree.line}
    for node, verdict in zip(game.tree.line, found.verdicts, strict=True):
        assert run(Coach(Game(node.position), shared).judging()) is verdict
    assert Coach(Game(game.tree.line[13].position), shared).hint().verdict is Verdict.WINNABLE
    assert run(Coach(game, shared).rewinding()) == (game.tree.line[14], 0)


def test_what_a_hint_proved_is_known_to_a_review(searches):
    coach = Coach(played("alaska", 2, OPENING))
    coach.hint()
    searches.baffling = {node.position for node in coach.game.tree.line}
    assert set(coach.review().verdicts) == {Verdict.WINNABLE}


def test_a_search_that_gave_up_is_repeated_only_with_more_nodes(searches):
    shared, position = Prover(), Game.deal("alaska", 2).position
    spent = [run(shared.proving(position, Limit(nodes=n))).nodes for n in (10, 10, 5, 20)]
    assert spent == [10, 0, 0, 20]


def test_the_prover_forgets_the_oldest_and_keeps_only_true_wins(monkeypatch):
    monkeypatch.setattr(prover, "_MOST_POSITIONS", 40)
    shared, start = Prover(), Game.deal("russian", 16).position
    moves = solve(start).moves
    shared.add_win(start, [*moves[:-1], Move.parse("AS-1")])
    assert shared.known(start.after_all(moves[:-2])) is Verdict.UNKNOWN
    shared.add_win(start, moves)
    kept = [n for n in range(len(moves)) if shared.line(start.after_all(moves[:n])) == moves[n:]]
    assert 30 < len(kept) <= 40
    assert kept[-1] == len(moves) - 1


def test_a_coach_and_the_solver_say_what_they_take():
    game = Game.deal("alaska", 2)
    with pytest.raises(TypeError, match="Coach takes a Game"):
        Coach(game.position)
    with pytest.raises(TypeError, match=r"a Position, such as game\.position, not Game"):
        solve(game)
    with pytest.raises(TypeError, match="a Limit"):
        solve(game.position, 5)
