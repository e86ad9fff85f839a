import pytest

from alaska_core import solve
from alaska_core.catalogue import winnable
from alaska_core.catalogue.par import MARGINS, par_of
from alaska_core.deal import Deal, deal
from alaska_core.rules import GAMES
from alaska_core.work import run


@pytest.mark.parametrize("game", GAMES)
def test_par_is_the_solvers_win_and_a_margin_under_either_rules(game):
    number = winnable(game)[0]
    expected = len(solve(deal(game, number)).moves) + MARGINS[game]
    for name in (game, f"{game}+any-card"):
        assert run(par_of(name, Deal.parse(number))) == expected


def test_par_is_pinned_since_players_compare_it():
    pars = [run(par_of(game, Deal.parse(winnable(game)[0]))) for game in GAMES]
    assert pars == [103, 83, 98]


def test_a_deal_with_no_known_win_has_no_par(monkeypatch):
    assert run(par_of("russian", Deal.parse(1))) is None
    monkeypatch.setattr("alaska_core.catalogue.par._NODES", 5)
    assert run(par_of("alaska", Deal.parse(2))) is None
