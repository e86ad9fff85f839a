import pytest

from alaska_core import Coach, Game, Verdict
from alaska_core.catalogue import winnable
from alaska_core.coach import verdicts
from alaska_core.protocol.table import Table
from alaska_core.rules import VARIANTS
from alaska_core.solver import Result
from alaska_core.work import run

from . import reference
from .test_game import played
from .test_visible import OPENING, STUCK


@pytest.fixture
def searches(monkeypatch):
    """The positions that are searched. Those put in `searches.baffling` come out unknown."""

    class Log(list):
        baffling = frozenset()

    log, real = Log(), verdicts.search

    def search(position):
        log.append(position)
        if position in log.baffling:
            return Result(Verdict.UNKNOWN, (), 0)
        return (yield from real(position))

    monkeypatch.setattr(verdicts, "search", search)
    return log


@pytest.mark.parametrize("auto_home", [False, True])
@pytest.mark.parametrize("variant", VARIANTS)
def test_following_hints_wins_from_one_search_with_no_repeat(variant, auto_home, searches):
    for number in winnable(variant)[100::700]:
        searches.clear()
        table = Table(Game.deal(variant, number))
        while not table.game.won:
            hint = table.coach.hint()
            assert hint.verdict is Verdict.WINNABLE
            assert hint.reason
            table.play(hint.move, auto_home=auto_home)
        positions = table.game.history.positions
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
    known = Coach(game).verdicts
    while True:
        assert run(known.decide(game.history.cursor, 1)) is Verdict.WINNABLE
        if not game.undo():
            break
    assert len(searches) == 1


def test_rewind_finds_the_move_that_lost():
    for trap in reference.records("traps.jsonl"):
        if trap["kind"] == "low-card-home-loses":
            game = played(trap["variant"], trap["deal"], f"{trap['moves']} {trap['losing_move']}")
            assert run(Coach(game).verdicts.last_winnable()) == (len(game.moves) - 1, 0)


def test_rewind_counts_an_unknown_stretch(searches):
    game = played("alaska", 2, STUCK)
    assert run(Coach(game).verdicts.last_winnable()) == (14, 0)
    searches.baffling = set(game.history.positions[12:15])
    assert run(Coach(game).verdicts.last_winnable()) == (11, 3)


def test_rewind_on_a_deal_that_was_never_winnable():
    assert run(Coach(played("alaska", 1, "AH-6")).verdicts.last_winnable()) == (None, 0)
