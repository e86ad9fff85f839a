"""The shorter win that Review makes from a player's own, checked by playing it."""

import json
import random
from functools import cache
from itertools import islice, pairwise

import pytest

from alaska_core import Coach, Game, Position, deals
from alaska_core.coach.waste import finding_waste
from alaska_core.deal import deal
from alaska_core.moves import format_moves, parse_moves
from alaska_core.rules import VARIANTS, rules_of
from alaska_core.view import View
from alaska_core.work import run
from alaska_tools.benchmarks.simple_players import play_greedily
from alaska_tools.cli import main

from .endgames import positions_along, shape


@cache
def greedy_wins(variant):
    starts = ((deal(variant, number), number) for number in deals(rules_of(variant).game, "easy"))
    games = ((n, start, play_greedily(start, random.Random(n))) for start, n in starts)
    return list(islice((game for game in games if game[1].after_all(game[2]).won), 4))


def waste_of(start, moves):
    return run(finding_waste(positions_along(start, moves), moves))


def seen(position):
    view = View.of(position)
    return sorted(zip(view.columns, view.hidden, strict=True))


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_short_form_reaches_the_same_table_however_the_face_down_cards_lie(variant):
    rng, found = random.Random(1), 0
    for _, start, moves in greedy_wins(variant):
        positions, (stretches, shorter) = positions_along(start, moves), waste_of(start, moves)
        savings = [stretch.saved for stretch in stretches]
        assert (shorter is None) == (not stretches)
        assert savings == sorted(savings, reverse=True)
        assert all(a.end <= b.start for a, b in pairwise(sorted(stretches)))
        if shorter:
            assert start.after_all(shorter).won
            assert len(shorter) == len(moves) - sum(savings)
        for first, end, short, dropped in stretches:
            assert shape(positions[first].after_all(short)) == shape(positions[end])
            assert len(dropped) >= end - first - len(short) > 0
            played, other = moves[first:end], View.of(positions[first]).imagine(rng)
            # A circle is waste whatever its moves were.
            assert not short or seen(other.after_all(short)) == seen(other.after_all(played))
            found += 1
    assert found


@pytest.mark.parametrize(
    ("table", "moves", "shorter"),
    [
        ("QH/KH/////", "QH-2 QH-F KH-F", "QH-F KH-F"),
        ("KH/KS/////", "KH-3 KH-4 KH-1 KH-F KS-F", "KH-F KS-F"),
        ("QH/KH/////", "QH-F KH-F", None),
        # Only the card that turned up showed that the Jack could have gone straight home.
        ("JH/QH/thKS/KH///", "JH-2 KS-F TH-F JH-F QH-F KH-F", None),
        ("JH/QH/THKS/KH///", "JH-2 KS-F TH-F JH-F QH-F KH-F", "KS-F TH-F JH-F QH-F KH-F"),
    ],
)
def test_only_what_the_face_up_cards_showed_to_be_needless_is_dropped(table, moves, shorter):
    game = Game(Position.parse("alaska", table))
    for move in moves.split():
        game.play(move)
    assert Coach(game).review().shorter == (shorter and tuple(parse_moves(shorter)))


def test_an_unfinished_game_has_no_shorter_win():
    assert Coach(Game.deal("russian", 16)).review().shorter is None


def test_the_command_gives_the_shorter_win_and_par(capsys):
    number, start, moves = greedy_wins("russian")[0]
    link = f"?game=russian&deal={number}#moves={format_moves(moves, ',')}"
    main(["review", link, "--json"])
    found, waste = json.loads(capsys.readouterr().out), waste_of(start, moves)
    assert found["shorter"] == list(map(str, waste.shorter))
    assert [each["index"] for each in found["stretches"]] == [s.start for s in waste.stretches]
    main(["review", link])
    told = capsys.readouterr().out
    assert f"in {len(waste.shorter)} moves instead of {len(moves)}" in told
    assert f"Par is {found['par']}" in told
    assert format_moves(waste.stretches[0].short) in told
