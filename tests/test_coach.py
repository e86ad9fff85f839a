import random
from itertools import count

import pytest

from alaska_core import Coach, Game, Limit, Move, Position, Verdict
from alaska_core.catalogue import winnable
from alaska_core.coach import Prover, prover
from alaska_core.game.tree import AUTOMATIC
from alaska_core.rules import GAMES
from alaska_core.solver import Result, solve
from alaska_core.view import View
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
    to, unknown, _ = run(Coach(game).rewinding())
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


def test_a_fair_hint_searches_nothing_and_is_the_same_however_the_cards_lie(searches):
    position = Game.deal("russian", 16).position
    hint = Coach(Game(position)).hint(peek=False)
    assert (hint.verdict, searches) == (Verdict.UNKNOWN, [])
    assert hint == Coach(Game(View.of(position).imagine(random.Random(1)))).hint(peek=False)


def test_a_fair_hint_has_no_move_where_there_is_none():
    assert Coach(Game(Position.parse("russian", "qsKS//////"))).hint(peek=False).move
    assert Coach(Game(Position.parse("russian", "jsksQS//////"))).hint(peek=False).move is None


def test_a_win_that_redo_leads_to_gives_the_hint_where_the_search_gives_up(searches):
    game = played("alaska", 2, OPENING)
    coach = Coach(game)
    coach.hint()
    searches.baffling = {node.position for node in game.tree.line}
    while game.undo():
        pass
    while not game.won:
        hint = coach.hint()
        assert hint.verdict is Verdict.WINNABLE
        game.play(hint.move)


def test_a_loss_holds_for_all_that_follows_and_not_for_the_position_before(searches):
    game = played("alaska", 2, OPENING.split()[0])
    coach = Coach(game)
    coach.prover.add_loss(game.position)
    game.undo()
    assert coach.known() is Verdict.UNKNOWN
    for move in OPENING.split()[:2]:
        game.play(move)
    searches.clear()
    assert set(coach.rate_moves().values()) == {Verdict.LOST}
    assert not searches


def test_a_rated_move_is_not_sure_where_the_search_gives_up_and_one_win_proves_the_table(searches):
    game = Game.deal("alaska", 2)
    start, winning = game.position, Move.parse(OPENING.split()[0])
    others = [move for move in start.legal_moves if move != winning]
    searches.baffling = {start, *map(start.after, others)}
    coach = Coach(game)
    ratings = coach.rate_moves()
    assert ratings[winning] is coach.known() is Verdict.WINNABLE
    assert set(ratings.values()) == {Verdict.WINNABLE, Verdict.UNKNOWN}


def test_only_a_fresh_deal_is_searched_on_when_the_time_is_up(monkeypatch):
    monkeypatch.setattr("alaska_core.coach.coach._PATIENT", Limit(seconds=1e-9))
    assert run(Coach(Game.deal("alaska", 2)).judging()) is Verdict.WINNABLE
    assert run(Coach(played("alaska", 2, "QH-2")).judging()) is Verdict.UNKNOWN


def test_auto_finish_waits_until_every_card_is_face_up():
    game = Game.deal("russian", 16)
    coach = Coach(game)
    while any(game.position.hidden):
        move = coach.hint().move
        assert coach.finishing_move() is None
        game.play(move)
    assert coach.finishing_move() == coach.hint().move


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


def test_rewind_stays_where_the_game_is_known_to_be_winnable():
    coach = Coach(played("alaska", 2, OPENING))
    coach.hint()
    assert run(coach.rewinding()) == (coach.game.tree.cursor, 0, None)


@pytest.mark.parametrize(
    ("ask", "kind"),
    [
        (Coach.hint, "hint"),
        (Coach.rate_moves, "verdict"),
        (Coach.review, "verdict"),
        (lambda coach: run(coach.judging()), "verdict"),
        (lambda coach: run(coach.rewinding()), "verdict"),
    ],
)
def test_each_question_is_noted_as_its_kind_of_help(ask, kind):
    game = Game.deal("russian", 16)
    assert not game.notes.help
    ask(Coach(game))
    assert game.notes.help == {kind}


def test_rewind_on_a_deal_that_was_never_winnable():
    assert rewind(played("alaska", 1, "AH-6")) == (None, 0)


def test_what_a_review_proved_is_known_to_every_other_question(searches):
    shared, game = Prover(), played("alaska", 2, STUCK)
    found = Coach(game, shared).review()
    searches.baffling = {node.position for node in game.tree.line}
    for node, verdict in zip(game.tree.line, found.verdicts, strict=True):
        assert run(Coach(Game(node.position), shared).judging()) is verdict
    assert Coach(Game(game.tree.line[13].position), shared).hint().verdict is Verdict.WINNABLE
    assert run(Coach(game, shared).rewinding()) == (game.tree.line[14], 0, game.moves[14])


def test_what_a_hint_proved_is_known_to_a_review(searches):
    coach = Coach(played("alaska", 2, OPENING))
    coach.hint()
    searches.baffling = {node.position for node in coach.game.tree.line}
    assert set(coach.review().verdicts) == {Verdict.WINNABLE}


def test_a_search_that_gave_up_is_repeated_only_with_more_nodes(searches):
    shared, position = Prover(), Game.deal("alaska", 2).position
    spent = [run(shared.proving(position, Limit(nodes=n))).nodes for n in (10, 10, 5, 20)]
    assert spent == [10, 0, 0, 20]


def test_a_limit_in_seconds_adds_up_the_slices_of_the_search(monkeypatch):
    monkeypatch.setattr(prover, "perf_counter", count(100).__next__)  # each slice takes a second
    slices = Prover().proving(Game.deal("alaska", 2).position, Limit(seconds=3))
    assert len(list(slices)) == 3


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
