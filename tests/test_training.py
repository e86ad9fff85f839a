"""The trainer, and its compiled twin of the player. Compiling takes most of the time."""

import random
import re
from base64 import b64decode
from itertools import islice

import pytest

from alaska_core import View, advise, data
from alaska_core.catalogue.levels import LEVELS, graded
from alaska_core.deal import deal
from alaska_core.errors import AlaskaError
from alaska_core.fair.evaluation import chance, scorer, scorer_from
from alaska_core.fair.fatal import locked_cards
from alaska_core.game.daily import daily_deals
from alaska_core.rules import GAMES
from alaska_core.solver.ordering import Merits, Ordering
from alaska_tools import grading
from alaska_tools.cli import main
from alaska_tools.players import PlainPlayer
from alaska_tools.trials import fastest_player

pytest.importorskip("numba", reason="the trainer needs Numba, from requirements/test.txt")

from alaska_tools.training import network, views
from alaska_tools.training.course import Course

each_game = pytest.mark.parametrize("variant", GAMES)


def wandering(variant, number, moves=120):
    """The views along a game that prefers to turn cards, so that it gets far."""
    rng, position = random.Random(number), deal(variant, number)
    view = View.of(position)
    for _ in range(moves):
        if not (steps := view.steps()):
            return
        yield view
        move, end = max(steps, key=lambda step: rng.random() + (step[1].turning is not None))
        yield end
        position = position.after(move)
        view = View.of(position)


@each_game
def test_the_twin_gives_every_view_the_same_score_as_play(variant):
    work, whole = views.workspace(variant), network.unpack(data.blob("weights", variant))
    seen = [view for number in graded(variant, "easy")[:8] for view in wandering(variant, number)]
    assert len({sum(view.hidden) for view in seen}) >= 20
    twins = [network.score(work, whole, views.encode(view)) for view in seen]
    assert twins == list(map(scorer(variant), seen))


@each_game
def test_the_twin_makes_the_same_choices(variant):
    plain, twin = PlainPlayer(), fastest_player(variant)

    def same(name, view, *arguments):
        turns = getattr(plain, name)(view, *arguments)
        expected = [turn._replace(end=twin.table(turn.end)) for turn in turns]
        assert getattr(twin, name)(twin.table(view), *arguments) == expected
        return turns

    position = deal(variant, graded(variant, "medium")[0])
    view = View.of(position)
    while hidden := sum(view.hidden):
        turns = same("good_turns", view, 80, 600)
        if hidden in (21, 14):
            turns = same("hinted_turn", view)
            assert not locked_cards(turns[0].end)
            *moves, last = advise(view)
            before = View.of(view.imagine(random.Random(0)).after_all(moves))
            assert dict(before.steps())[last] == turns[0].end
        _, column, end, _ = turns[0]
        card = position.columns[column][view.hidden[column] - 1]
        view = end.turned(card)
        assert twin.turned(twin.table(end), card) == twin.table(view)
    assert plain.finishes(view) == twin.finishes(twin.table(view))


@each_game
def test_the_twin_plays_the_same_casual_games(variant):
    plain, twin, ends = PlainPlayer(), fastest_player(variant), []
    for whim, habit in enumerate(grading.PANEL, 1):
        for ahead, level in enumerate(LEVELS):
            position = deal(variant, graded(variant, level)[whim])
            start, game = View.of(position), (position, habit, ahead, whim)
            ends.append(end := plain.casual_game(start, *game))
            assert twin.casual_game(twin.table(start), *game) == (end and twin.table(end))
    assert 0 < ends.count(None) < len(ends)


@each_game
def test_a_stored_level_is_what_grading_gives(variant):
    for deals in (graded, daily_deals):
        found = [grading.grade(variant, deals(variant, level)[123]) for level in LEVELS]
        assert found == list(LEVELS)
    assert grading.grade(variant, graded(variant, "gentlest")[-1], ["gentlest"])


def test_a_short_run_learns_and_stopping_it_changes_nothing(tmp_path, capsys):
    whole = Course("yukon", 7, 2, tmp_path / "whole.npz")
    first, last = whole.run()
    assert last.wins / last.games > first.wins / first.games + 0.1

    stopped = Course("yukon", 7, 2, tmp_path / "yukon-7-2.npz")
    assert list(islice(stopped.run(), 1)) == [first]
    stopped.save()
    out = tmp_path / "weights.txt"
    options = ["--seed", "7", "--rounds", "2", "--checkpoints", str(tmp_path), "--out", str(out)]
    assert main(["train", "yukon", *options]) == 0
    assert "1 of 2 rounds are done" in capsys.readouterr().out
    sections = data.parse(out.read_text())
    assert b64decode(sections["yukon"]) == (stored := whole.stored())
    assert sections["alaska"] == data.sections("weights")["alaska"]

    start, *_, nearly_won = wandering("yukon", graded("yukon", "easy")[0])
    assert 0 < chance(scorer_from(stored)(start)) < chance(scorer_from(stored)(nearly_won))


def test_a_checkpoint_of_another_run_or_a_damaged_one_is_refused(tmp_path):
    path = tmp_path / "run.npz"
    Course("yukon", 7, 2, path).save()
    with pytest.raises(AlaskaError, match=r"another run \(yukon, seed 7"):
        Course("yukon", 8, 2, path)
    path.write_bytes(path.read_bytes()[:500])
    with pytest.raises(AlaskaError, match="is not a checkpoint"):
        Course("yukon", 7, 2, path)


def test_fitting_the_ordering_from_nothing_saves_nodes(tmp_path, capsys):
    out, usual = tmp_path / "ordering.txt", Ordering.merits
    options = ["--from-nothing", "--rounds", "1", "--jobs", "1", "--out", str(out)]
    assert main(["train", "russian", "--ordering", "12", *options]) == 0
    before, after = map(float, re.findall(r"takes ([\d.]+) nodes", capsys.readouterr().out))
    assert after < before
    assert tuple(data.parse(out.read_text())) == Merits._fields
    assert Ordering.merits == usual
