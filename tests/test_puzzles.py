"""The puzzles: the list, their ids, how they are mined, and how they are played and set."""

import gzip
import random
from collections import Counter
from datetime import date, timedelta
from itertools import islice

import pytest

from alaska_core import Move, ParseError, Position, Verdict, puzzles
from alaska_core.coach import Prover
from alaska_core.data import parse
from alaska_core.deal import deal
from alaska_core.errors import AlaskaError, excerpt
from alaska_core.game.notes import Moment
from alaska_core.learn.course import (
    PUZZLE_LEVELS,
    daily_puzzle,
    due_mistakes,
    form_of,
    next_puzzle,
    open_mistakes,
)
from alaska_core.learn.exercises import (
    BLOCKED,
    DONE,
    OPEN,
    SLOW,
    UNPROVEN,
    MistakeExercise,
    PuzzleExercise,
)
from alaska_core.learn.progress import FAILED, NUDGED, RETRY_MS, SOLVED, Attempt, Progress
from alaska_core.learn.puzzles import LENGTHS, Puzzle, by_length
from alaska_core.lookahead import shortest
from alaska_core.rules import GAMES
from alaska_core.solver import Result
from alaska_core.view import View
from alaska_core.work import run
from alaska_tools.cli import main
from alaska_tools.mining import mine
from alaska_tools.site.sources import CORE

each_game = pytest.mark.parametrize("game", GAMES)

TODAY = date(2026, 12, 25)


def at(time):
    return Moment(time, TODAY, time + 1)


def distance(position, most):
    """The fewest moves that turn a card, trying every legal move; None if more than `most`."""
    layer, seen = [position], set()
    for count in range(1, most + 1):
        afters = {}
        for after in (before.after(move) for before in layer for move in before.legal_moves):
            if after.hidden != position.hidden:
                return count
            afters[frozenset(after.columns)] = after  # the order of the columns is of no account
        layer = [after for key, after in afters.items() if key not in seen]
        seen.update(afters)
    return None


def play(exercise, moves):
    for move in moves:
        exercise.play(move)
        run(exercise.judging())
    return exercise.standing.state


def wrong_start(puzzle):
    position, left = puzzle.position, len(puzzle.solution) - 1
    return next(move for move in position.legal_moves if not distance(position.after(move), left))


@each_game
def test_there_are_hundreds_of_every_game_and_some_of_every_length(game):
    assert len(set(puzzles(game))) == len(puzzles(game.title())) >= 500
    assert list(by_length(game)) == list(LENGTHS)
    assert min(map(len, by_length(game).values())) >= 5


def test_the_file_is_small():
    assert len(gzip.compress((CORE / "data" / "puzzles.txt").read_bytes())) < 30_000


@each_game
def test_a_sample_is_proven_again(game):
    rng = random.Random(1)
    for length, group in by_length(game).items():
        for puzzle in rng.sample(group, 3 if length < 6 else 1):
            position = puzzle.position
            assert Puzzle.parse(game, puzzle.id) == puzzle
            assert distance(position, length) == len(puzzle.solution) == length
            assert wrong_start(puzzle)
            # The face-down cards have no part in it.
            other = View.of(position).imagine(rng)
            assert sum(other.after_all(puzzle.solution).hidden) == sum(other.hidden) - 1


@each_game
def test_every_way_that_is_as_short_is_accepted_and_no_other(game):
    seen = Counter()
    finds = (find for number in range(1, 100) for find in mine(game, number))
    for find in islice((find for find in finds if find.ideas > 1 and find.length <= 3), 2):
        exercise = PuzzleExercise(find.puzzle)

        def explore(left, exercise=exercise):
            before = exercise.tree.cursor.position
            for move in before.legal_moves:
                state, after = play(exercise, [move]), before.after(move)
                seen[state] += 1
                assert (state == DONE) == (after.hidden != before.hidden)
                if state != DONE:
                    assert (state == OPEN) == (distance(after, left - 1) is not None)
                if state == OPEN:
                    explore(left - 1)
                exercise.step(-1)

        explore(find.length)
    assert seen[DONE] >= 4 and seen[SLOW]


def test_a_search_that_is_cut_short_proves_nothing():
    position = by_length("alaska")[8][0].position
    assert run(shortest(position, 3)) == ((), False)
    assert len(run(shortest(position, 3, sure_of=8)).moves) == 8
    assert run(shortest(Position.parse("alaska", "ksQS//////"), 3)).moves
    assert run(shortest(Position.parse("russian", "jsksQS//////"), 3)) == ((), True)


def test_an_id_keeps_its_meaning():
    puzzle = Puzzle.parse("Russian", " 632-TJFV1 ")
    assert str(puzzle.position) == (
        "2H/6H/ts5C/9h6d2dKH3H5S4S7S3SAS8C7C8D7D3D4HAH8H7HQCADQH4D/6s8sqdtd5DJC9SJSKD/"
        "5h2cjhjd2s9D3CTHTC9C/6c4cacqsksKC"
    )


def test_an_id_holds_the_moves_from_the_deal():
    rng, position, moves = random.Random(3), deal("yukon", 7), []
    while position.legal_moves and len(moves) < 40:
        assert Puzzle.reached_by("yukon", 7, moves).position == position
        moves.append(rng.choice(position.legal_moves))
        position = position.after(moves[-1])
    assert len(moves) > 10


@pytest.mark.parametrize(
    ("game", "text", "code"),
    [
        ("russian", "", "unknown-puzzle"),
        ("russian", "99999", "unknown-puzzle"),
        ("russian", "<b>-abc", "unknown-puzzle"),
        ("russian", "1-" + "z" * 5000, "unknown-puzzle"),
        ("russian", "632-tjfv", "damaged-puzzle"),
        ("russian", "633-tjfv1", "damaged-puzzle"),
        ("alaska", "632-tjfv1", "damaged-puzzle"),
        ("spider", "632-tjfv1", "unknown-game"),
    ],
)
def test_a_bad_id_is_refused_with_its_cause(game, text, code):
    with pytest.raises(ParseError) as refusal:
        Puzzle.parse(game, text)
    quoted = game if code == "unknown-game" else excerpt(text)
    assert (refusal.value.code, refusal.value.details) == (code, {"text": quoted})


def test_mining_counts_the_wrong_starts():
    finds = [find for number in range(1, 6) for find in mine("alaska", number)]
    assert len(finds) > 5
    for find in finds:
        position = find.puzzle.position
        if find.length <= 4 and all(position.columns):
            afters = map(position.after, position.legal_moves)
            assert find.wrong_starts == sum(not distance(p, find.length - 1) for p in afters)


def test_the_command_writes_puzzles(tmp_path, capsys):
    out = tmp_path / "puzzles.txt"
    assert main(["puzzles", "--deals", "2", "--count", "2", "--jobs", "1", "--out", str(out)]) == 0
    assert "yukon: kept" in capsys.readouterr().out
    sections = parse(out.read_text())
    assert len(sections) >= 3
    for name, text in sections.items():
        game, length = name.split()
        assert {len(Puzzle.parse(game, id).solution) for id in text.split()} == {int(length)}


def test_only_the_first_try_counts():
    puzzle, progress = by_length("alaska")[3][0], Progress()
    exercise = PuzzleExercise(puzzle)
    assert play(exercise, [wrong_start(puzzle)]) in (SLOW, BLOCKED)
    assert exercise.record(progress, at(5))
    exercise.take_back()
    assert play(exercise, puzzle.solution) == DONE
    assert not exercise.record(progress, at(6))
    assert progress.attempts == {("alaska", puzzle.id): (5, False, FAILED, 3)}
    with pytest.raises(AlaskaError, match="no further move") as refusal:
        play(exercise, exercise.tree.cursor.position.legal_moves[:1] or [Move(0, 0)])
    assert refusal.value.code == "exercise-over"


def test_a_card_that_is_turned_late_does_not_solve_a_puzzle():
    puzzle, late = next(
        (puzzle, (move, *way))
        for puzzle in by_length("alaska")[2]
        for move in puzzle.position.legal_moves
        if len(way := run(shortest(puzzle.position.after(move), 500)).moves) >= 2
    )
    exercise = PuzzleExercise(puzzle)
    assert (play(exercise, late), exercise.over, exercise.outcome) == (SLOW, True, FAILED)


def test_the_puzzle_of_the_day_grows_through_the_week_and_is_new_for_two_years():
    monday = date(2026, 12, 28)
    set_ = [daily_puzzle(monday + timedelta(days)) for days in range(2 * 366)]
    assert len(set(set_)) == len(set_)
    assert [len(puzzle.solution) for puzzle in set_[:7]] == [2, 3, 4, 5, 6, 7, 8]
    assert len({puzzle.variant for puzzle in set_[:3]}) == 3


def test_a_nudge_is_not_a_clean_solve():
    puzzle = by_length("yukon")[2][0]
    exercise = PuzzleExercise(puzzle)
    play(exercise, puzzle.solution[:1])
    exercise.nudge()
    assert exercise.nudged.moves() == puzzle.solution[:1]
    assert len(exercise.standing.way) == 1
    play(exercise, puzzle.solution[1:])
    assert exercise.outcome == NUDGED


def test_the_solution_is_stepped_through_or_played():
    puzzle = by_length("russian")[4][0]
    exercise = PuzzleExercise(puzzle)
    exercise.reveal()
    assert (exercise.outcome, exercise.tree.cursor.depth) == (FAILED, 0)
    play(exercise, puzzle.solution[:1])
    assert exercise.standing == (OPEN, puzzle.solution[1:])
    for _ in range(5):
        exercise.step(1)
    assert exercise.tree.cursor.moves() == puzzle.solution
    assert exercise.revealed and exercise.standing.state == DONE
    exercise.reveal()
    play(exercise, [wrong_start(puzzle)])
    assert not exercise.revealed


def test_every_try_at_a_short_puzzle_is_judged_as_a_plain_search_does(monkeypatch):
    # With no nodes to spare, the judge still has to try every way that would be in time.
    monkeypatch.setattr("alaska_core.learn.exercises.PROOF_NODES", 0)
    states = set()
    for puzzle in by_length("russian")[2][:12]:
        for first in puzzle.position.legal_moves:
            position = puzzle.position.after(first)
            state = play(PuzzleExercise(puzzle), [first])
            assert (state == OPEN) == bool(distance(position, 1))
            for second in position.legal_moves:
                turned = position.after(second).hidden != position.hidden
                states.add(state := play(PuzzleExercise(puzzle), [first, second]))
                assert state == DONE if turned else state in (SLOW, BLOCKED)
    assert states >= {DONE, SLOW}


def test_a_move_after_which_no_card_turns_is_told_from_a_slow_one():
    puzzle, move = next(
        (puzzle, move)
        for puzzle in puzzles("russian")
        for move in puzzle.position.legal_moves
        if run(shortest(puzzle.position.after(move), 50)).impossible
    )
    assert play(PuzzleExercise(puzzle), [move]) == BLOCKED


def attempt(progress, outcome):
    puzzle = next_puzzle(progress, "alaska", TODAY)
    length = next(n for n, group in by_length("alaska").items() if puzzle in group)
    progress.note_attempt("alaska", puzzle.id, Attempt(0, False, outcome, length))
    return length


def test_puzzles_get_harder_and_easier():
    progress = Progress()
    outcomes = [FAILED, *[SOLVED] * 5, NUDGED, FAILED, SOLVED, SOLVED]
    assert [attempt(progress, outcome) for outcome in outcomes] == [2, 2, 2, 3, 3, 4, 4, 4, 3, 4]
    assert form_of(progress, "alaska") == (3, 2, 7)
    assert form_of(progress, "yukon") == (1, 0, 0)


def test_one_failure_at_the_top_level_is_one_level_down():
    progress = Progress()
    for number in range(3 * PUZZLE_LEVELS):
        progress.note_attempt("yukon", str(number), Attempt(0, False, SOLVED, LENGTHS[-1]))
    assert form_of(progress, "yukon").level == PUZZLE_LEVELS
    progress.note_attempt("yukon", "last", Attempt(0, False, FAILED, LENGTHS[-1]))
    assert form_of(progress, "yukon").level == PUZZLE_LEVELS - 1


def test_a_puzzle_far_from_the_level_leaves_it_alone():
    progress = Progress()
    for _ in range(4):
        attempt(progress, SOLVED)
    for name, length, outcome in (("a", 9, FAILED), ("b", 2, SOLVED), ("c", 2, SOLVED)):
        progress.note_attempt("alaska", name, Attempt(0, False, outcome, length))
    assert form_of(progress, "alaska").level == 3


def test_none_comes_twice_until_all_are_met_and_none_is_of_the_next_three_months():
    coming = {daily_puzzle(TODAY + timedelta(days)) for days in range(-2, 93)}
    progress, others = Progress(), set(puzzles("alaska")) - coming
    for _ in others:
        attempt(progress, SOLVED)
    assert {name for _, name in progress.attempts} == {puzzle.id for puzzle in others}
    assert form_of(progress, "alaska") == (PUZZLE_LEVELS, len(others), len(others))
    assert next_puzzle(progress, "alaska", TODAY) in by_length("alaska")[LENGTHS[-1]]


# Sending the 8 home strands the 9. The 9 on the 8 keeps the win, and so does the King's move.
BLUNDERED = Position.parse("alaska", "KS8D/qdTD9DJDJS/QSKD////")


def retry(moves, prover=None):
    progress = Progress()
    progress.note_mistake(BLUNDERED, Move.parse("8D-F"), Move.parse("9D-1"), at=7)
    exercise = MistakeExercise(BLUNDERED, progress.mistakes[BLUNDERED], prover or Prover())
    state = play(exercise, map(Move.parse, moves))
    exercise.record(progress, at(100))
    return state, open_mistakes(progress)


def test_a_mistake_is_due_from_the_start_of_its_day():
    progress = Progress()
    progress.note_mistake(BLUNDERED, Move.parse("8D-F"), Move.parse("9D-1"), at=7)
    assert [due_mistakes(progress, Moment(0, TODAY, midnight)) for midnight in (7, 8)] == [
        [],
        [BLUNDERED],
    ]


def test_a_mistake_comes_back_until_it_is_solved():
    assert retry([]) == (OPEN, [(7, BLUNDERED)])
    assert retry(["8D-F"]) == retry(["QS-2"]) == (BLOCKED, [(100 + RETRY_MS, BLUNDERED)])
    assert retry(["9D-1"]) == retry(["KD-5"]) == (DONE, [])


def test_a_move_that_is_not_proven_either_way_counts_for_nothing():
    class Undecided(Prover):
        def proving(self, position, limit):
            yield None
            return Result(Verdict.UNKNOWN, (), limit.nodes)

    assert retry(["KD-5"], Undecided()) == (UNPROVEN, [(7, BLUNDERED)])


def test_the_site_serves_the_list_apart_from_the_package(site):
    files = {name.partition("/")[2]: data for name, data in site.items() if name.startswith("app-")}
    assert files["puzzles.txt"] == (CORE / "data" / "puzzles.txt").read_bytes()
    assert b"data/puzzles.txt" not in files["core.bin"] and b"data/daily.txt" in files["core.bin"]
