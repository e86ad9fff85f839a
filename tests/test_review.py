import json
import random
from itertools import pairwise
from pathlib import Path

import pytest

from alaska_core import Game, IllegalMoveError, Position, advise
from alaska_core.cards import parse_card
from alaska_core.coach import Prover, advice
from alaska_core.coach import review as review_module
from alaska_core.coach.judgement import judge, weigh
from alaska_core.coach.review import review
from alaska_core.coach.timeline import Timeline
from alaska_core.deal import deal
from alaska_core.errors import AlaskaError
from alaska_core.moves import Move, format_moves, parse_moves
from alaska_core.solver import Result, Verdict, blockers, decide
from alaska_core.view import View
from alaska_core.work import run
from alaska_tools.benchmarks.simple_players import play_greedily
from alaska_tools.cli import main

from .endgames import positions_along
from .test_visible import STUCK

OLD_EXPORT = json.loads((Path(__file__).parent / "fixtures/export-1.json").read_text())


def simple_game(variant, number):
    start = deal(variant, number)
    return start, play_greedily(start, random.Random(1))


def answering(answer):
    def work(*_):
        yield
        return answer

    return work


@pytest.mark.parametrize(
    ("variant", "number"), [("alaska", 3015), ("russian", 36817), ("yukon", 2838)]
)
def test_every_claim_about_a_lost_game_holds(variant, number):
    start, moves = simple_game(variant, number)
    found = run(review(start, moves))
    positions = [start.after_all(moves[:index]) for index in range(len(moves) + 1)]
    assert found.done
    assert found.verdicts == tuple(decide(position).verdict for position in positions)
    index = found.losing_index
    assert found.verdicts[index : index + 2] == (Verdict.WINNABLE, Verdict.LOST)
    assert found.winning_line(index)[0] == found.better_move != moves[index]
    before = positions[index]
    assert dict(found.choices) == {m: decide(before.after(m)).verdict for m in before.legal_moves}
    assert positions[index + 1].locate(parse_card(found.doomed))
    for point, position in enumerate(positions):
        line = found.winning_line(point)
        assert position.after_all(line).won if point <= index else line is None
    blocked = [point for point, position in enumerate(positions) if blockers(position)]
    assert found.blocked_from == next(iter(blocked), None)
    assert found.blockers == (blockers(positions[blocked[0]]) if blocked else ())


def test_partial_reviews_only_ever_add_to_what_is_known():
    start, moves = simple_game("yukon", 2838)
    partial = [step for step in review(start, moves) if step]
    assert len(partial) > 2
    assert not any(step.done for step in partial)
    for earlier, later in pairwise(partial):
        assert earlier != later
        for was, now in zip(earlier.verdicts, later.verdicts, strict=True):
            assert was in (now, Verdict.UNKNOWN)
        for index, verdict in enumerate(earlier.verdicts):
            if verdict is Verdict.WINNABLE:
                assert start.after_all([*moves[:index], *earlier.winning_line(index)]).won


def test_no_move_is_blamed_across_an_unknown_stretch(monkeypatch):
    monkeypatch.setattr(review_module, "PASSES", (20,))
    found = run(review(*simple_game("alaska", 3015)))
    assert (found.verdicts[0], found.verdicts[-1]) == (Verdict.UNKNOWN, Verdict.LOST)
    assert (found.losing_index, found.better_move, found.judgement) == (None, None, None)
    assert found.winning_line(0) is None


def test_a_deal_that_was_never_winnable_blames_no_move():
    found = run(review(*simple_game("russian", 1)))
    assert set(found.verdicts) == {Verdict.LOST}
    assert (found.judgement, found.losing_index) == ("never-winnable", None)


def test_a_game_with_no_moves_has_one_verdict():
    start = deal("russian", 16)
    found = run(review(start, []))
    assert found.verdicts == (Verdict.WINNABLE,)
    assert start.after_all(found.winning_line(0)).won
    assert found.winning_line(-1) is found.winning_line(1) is None


def test_a_win_shows_only_the_takebacks_that_were_losing():
    start, lost = simple_game("yukon", 2838)
    index = run(review(start, lost)).losing_index
    won = [*lost[:index], *decide(start.after_all(lost[:index])).moves]
    takebacks = [(1, lost[1:index]), (index - 2, lost[index - 2 :]), (index, lost[index:][:1])]
    found = run(review(start, won, takebacks))
    assert set(found.verdicts) == {Verdict.WINNABLE}
    assert found.undone_losses == ((index - 2, lost[index]), (index, lost[index]))
    assert found.winning_line(3) == tuple(won[3:])


def test_moves_that_can_be_played_backwards_cost_no_searches():
    start = Position.parse("yukon", "KSQH/KC/KHQD/KD///")
    timeline = Timeline(Prover(), start, parse_moves("QH-2 QH-1 " * 2500))
    run(timeline.replay())
    nodes_left = run(timeline.narrow([1000], 1000))
    assert timeline.verdicts == (Verdict.WINNABLE,) * 5001
    assert 1000 - nodes_left == decide(start).nodes


def test_bad_games_are_refused():
    start = deal("alaska", 2)
    with pytest.raises(IllegalMoveError):
        run(review(start, parse_moves("KS-F")))
    with pytest.raises(AlaskaError, match="takeback"):
        run(review(start, [], [(1, [])]))


def test_a_losing_move_with_nothing_hidden_is_a_blunder():
    view = View.of(Position.parse("alaska", "KSQS/JS/////"))
    assert run(judge(view, Move.parse("JS-F"), Move.parse("JS-1"))) == "blunder"


@pytest.mark.parametrize(
    ("variant", "number", "judgement"),
    [("alaska", 3020, "blunder"), ("yukon", 2838, "blunder"), ("alaska", 3021, "bad-luck")],
)
def test_clear_cases_are_told_apart(variant, number, judgement):
    assert run(review(*simple_game(variant, number))).judgement == judgement


@pytest.mark.parametrize("asked_before", [0, 1])
def test_a_move_that_a_hint_gave_is_never_called_a_blunder(asked_before, monkeypatch):
    def advising(view, _):
        yield
        return tuple(moves[index - asked_before : index + 1]) if view == asked_at else ()

    start, moves, index = deal("alaska", 2), parse_moves(STUCK), 14
    asked_at = View.of(start.after_all(moves[: index - asked_before]))
    monkeypatch.setattr(review_module, "judge", answering("blunder"))
    monkeypatch.setattr(advice, "quick_advice", lambda *_: ())
    monkeypatch.setattr(advice, "advising", advising)
    found = run(review(start, moves))
    assert (found.losing_index, found.judgement, found.advised) == (index, "too-close", True)
    asked_at = None
    assert run(review(start, moves)).judgement == "blunder"


@pytest.mark.parametrize(
    ("could_win", "judgement"), [(True, "bad-luck"), (None, "too-close"), (False, "blunder")]
)
def test_bad_luck_needs_a_shuffle_in_which_the_move_wins(monkeypatch, could_win, judgement):
    monkeypatch.setattr("alaska_core.coach.judgement._could_have_won", answering(could_win))
    monkeypatch.setattr("alaska_core.coach.judgement._compare", answering("bad-luck"))
    view = View.of(deal("alaska", 2))
    assert run(judge(view, *view.legal_moves[:2])) == judgement


def test_a_move_that_is_fatal_in_every_shuffle_is_a_blunder_however_short_playouts_go(monkeypatch):
    monkeypatch.setattr("alaska_core.coach.judgement._compare", answering("bad-luck"))
    found = run(review(*simple_game("yukon", 2838)))
    assert found.judgement == "blunder"
    assert found.unlucky_cards == []
    unlucky = run(review(*simple_game("alaska", 3020)))
    assert unlucky.judgement == "bad-luck"
    assert set() < set(unlucky.unlucky_cards) <= set(View.of(unlucky.cause.position).unseen())


def test_a_move_is_judged_against_the_fair_players_whatever_is_advised(monkeypatch):
    compared = []
    monkeypatch.setattr(review_module, "judge", lambda *given: compared.append(given) or ())
    found = run(review(*simple_game("yukon", 2838)))
    assert [better for _, _, better in compared] == [advise(View.of(found.cause.position))[0]]


def test_a_shuffle_that_is_lost_after_both_moves_blames_neither(monkeypatch):
    lost = answering(Result(Verdict.LOST, (), 1))
    monkeypatch.setattr("alaska_core.coach.judgement.search", lost)
    monkeypatch.setattr("alaska_core.coach.judgement._compare", answering("too-close"))
    view = View.of(deal("alaska", 2))
    assert run(judge(view, *view.legal_moves[:2])) == "too-close"


@pytest.mark.parametrize(
    ("first", "judgement"), [(Verdict.LOST, "blunder"), (Verdict.UNKNOWN, "too-close")]
)
def test_a_move_is_not_called_fatal_while_one_shuffle_is_undecided(monkeypatch, first, judgement):
    def search(position, _):
        yield
        was_played = position.locate(played.card)[0] == played.target
        return Result(next(after_played, Verdict.LOST) if was_played else Verdict.WINNABLE, (), 1)

    monkeypatch.setattr("alaska_core.coach.judgement.search", search)
    monkeypatch.setattr("alaska_core.coach.judgement._compare", answering("too-close"))
    view, after_played = View.of(deal("alaska", 2)), iter([first])
    played, better = view.legal_moves[:2]
    assert run(judge(view, played, better)) == judgement


def test_only_views_since_the_last_gain_can_come_again():
    line = positions_along(deal("alaska", 2), parse_moves(STUCK))
    for end in range(1, len(line) + 1):
        now = line[end - 1].hidden, line[end - 1].foundations
        same = {View.of(p) for p in line[: end - 1] if (p.hidden, p.foundations) == now}
        assert advice.views_seen(line[:end]) == same


def test_evidence_is_weighed_by_its_size_and_spread():
    assert weigh([(0.2, 0.6), (0.3, 0.5)] * 12) == "blunder"
    assert weigh([(0.5, 0.5), (0.6, 0.5)] * 24) == "bad-luck"
    assert weigh([(0.0, 1.0), (1.0, 0.0), (0.0, 1.0)] * 8) == "too-close"
    assert weigh([(0.9, 1.0)] * 96) == "too-close"  # a sure cost, but a small one
    assert weigh([(0.0, 0.0)] * 96) == "too-close"
    assert weigh([(0.0, 0.0)] * 95 + [(0.0, 1.0)]) == "too-close"


def test_equal_moves_are_seldom_called_a_blunder():
    rng = random.Random(7)
    called = 0
    for _ in range(300):
        pairs = [(rng.random() ** 3, rng.random() ** 3) for _ in range(96)]
        called += any(weigh(pairs[:count]) == "blunder" for count in (24, 48, 96))
    assert called <= 9


def test_the_command_reviews_a_link(capsys):
    start, moves = simple_game("yukon", 2838)
    link = f"https://example.org/?game=yukon&deal=2838#moves={format_moves(moves, ',')}"
    assert main(["review", link, "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    index, win = found["losing_index"], parse_moves(" ".join(found["win"]["moves"]))
    assert start.after_all([*moves[:index], *win]).won
    assert main(["review", link]) == 0
    assert f"Move {index + 1}, {moves[index]}, lost the game. {win[0]} " in (
        told := capsys.readouterr().out
    )
    assert f"From move {index + 1} on, {found['doomed']} can never go home." in told


def export(folder, *saves):
    games = [{"key": str(n), "save": save, "updated": n} for n, save in enumerate(saves)]
    file = folder / "export.json"
    file.write_text(json.dumps({**OLD_EXPORT, "games": games}), encoding="utf-16")
    return file


def test_one_damaged_game_hides_no_other(tmp_path, capsys):
    game = Game.deal("russian", 1)
    game.play(game.position.legal_moves[0])
    game.restart()
    file = str(export(tmp_path, game.dumps(), game.dumps()[:-9]))
    assert main(["review", file, "--list"]) == 0
    damaged, whole = capsys.readouterr().out.splitlines()
    assert damaged.startswith("1. Cannot be read: ")
    assert whole == "2. Russian deal 1, 1 move"
    assert main(["review", file, "--list", "--json"]) == 0
    assert ["error" in entry for entry in json.loads(capsys.readouterr().out)] == [True, False]
    assert main(["review", file]) == 0
    assert "Game 2 of 2" in capsys.readouterr().out
    assert main(["review", file, "--pick", "1"]) == 2


def test_the_command_lists_the_crossroads_of_a_win(capsys):
    start, lost = simple_game("russian", 36817)
    index = run(review(start, lost)).losing_index
    won = [*lost[:index], *decide(start.after_all(lost[:index])).moves]
    assert (
        main(["review", f"?game=russian&deal=36817#moves={format_moves(won, ',')}", "--json"]) == 0
    )
    passed = {at["index"]: at for at in json.loads(capsys.readouterr().out)["crossroads"]}
    assert str(lost[index]) in passed[index]["losing"]
    assert str(lost[index]) in [cause["move"] for at in passed.values() for cause in at["causes"]]


def test_the_command_picks_a_game_from_an_export(tmp_path, capsys):
    played, untouched = Game.deal("russian", 1), Game.deal("russian", 16)
    played.play(played.position.legal_moves[0])
    file = export(tmp_path, played.dumps(), untouched.dumps())
    for options, expected in [
        ([], "This deal was never winnable."),
        (["--pick", "1"], "A win that follows the start"),
        (["--list"], "1. Russian deal 16, 0 moves\n2. Russian deal 1, 1 move\n"),
    ]:
        assert main(["review", str(file), *options]) == 0
        assert expected in capsys.readouterr().out
    assert main(["review", str(file), "--pick", "3"]) == 2
    assert "up to 2" in capsys.readouterr().err


def test_the_command_replays_no_game_older_than_the_one_it_picks(tmp_path, monkeypatch):
    played, loaded, loads = Game.deal("russian", 1), [], Game.loads
    played.play(played.position.legal_moves[0])
    file = export(tmp_path, *[played.dumps()] * 50, Game.deal("russian", 16).dumps())
    monkeypatch.setattr(Game, "loads", lambda save: loaded.append(save) or loads(save))
    assert main(["review", str(file)]) == 0
    assert len(loaded) == 2


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("missing.json", "neither a file nor a link"),
        ("?game=alaska", "no deal number"),
        ("?deal=2#moves=QH-2,KS-F", "move 2 of the link"),
        (__file__, "alaska: "),
    ],
)
def test_the_command_refuses_bad_input(source, message, capsys):
    assert main(["review", source]) == 2
    assert message in capsys.readouterr().err
