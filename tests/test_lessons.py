"""What each lesson claims. The goal and the tempting move are proven by a search of their own."""

from itertools import permutations

import pytest

from alaska_core import Move, ParseError, Position
from alaska_core.cards import parse_card
from alaska_core.learn.course import next_lesson
from alaska_core.learn.exercises import BLOCKED, DONE, OPEN, LessonExercise
from alaska_core.learn.lessons import LESSONS, lesson_of
from alaska_core.learn.progress import Progress
from alaska_core.learn.puzzles import PROOF_NODES
from alaska_core.lookahead import shortest
from alaska_core.moves import parse_moves
from alaska_core.visible import useful_moves
from alaska_core.work import run

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)


def reachable(position, face_down, moves=lambda position: position.legal_moves):
    """Every position up to the goal, which is that only `face_down` cards are left to turn."""
    seen, waiting = {position}, [position]
    while waiting:
        yield (current := waiting.pop())
        if sum(current.hidden) > face_down:
            fresh = {current.after(move) for move in moves(current)} - seen
            seen |= fresh
            waiting += fresh


def can_reach(position, face_down):
    return any(sum(found.hidden) <= face_down for found in reachable(position, face_down))


def goal(lesson):
    return sum(lesson.position.hidden) - lesson.turns


@each_lesson
def test_the_goal_is_reached_in_a_few_moves(lesson):
    exercise, progress = LessonExercise(lesson), Progress()
    assert 1 <= len(exercise.solution) <= 4
    for move in exercise.solution:
        exercise.record(progress, 0)
        assert (exercise.standing.state, progress.lessons) == (OPEN, set())
        exercise.play(move)
        run(exercise.judging())
    exercise.record(progress, 0)
    assert (exercise.standing.state, progress.lessons) == (DONE, {lesson.id})
    assert sum(lesson.position.after_all(exercise.solution).hidden) == goal(lesson)


@each_lesson
def test_the_tempting_move_fails_and_can_be_taken_back(lesson):
    *before, last = moves = parse_moves(lesson.tempting)
    position = lesson.position.after_all(before)
    assert can_reach(position, goal(lesson))
    assert not can_reach(position.after(last), goal(lesson))

    exercise = LessonExercise(lesson)
    for move in moves:
        assert not exercise.tempted
        exercise.play(move)
        run(exercise.judging())
    assert exercise.standing.state == BLOCKED
    assert exercise.tempted
    assert all(card in str(exercise.tree.cursor.position) for card in lesson.victims.split())
    exercise.take_back()
    assert exercise.tree.cursor.position == position


@each_lesson
def test_a_lesson_is_small_enough_to_search_whole(lesson):
    assert len(list(reachable(lesson.position, goal(lesson), useful_moves))) < PROOF_NODES


def test_the_deepest_column_is_the_better_bet_however_the_cards_lie():
    lesson = lesson_of("deepest")
    start = lesson.position
    piles = list(zip(start.columns, start.hidden, strict=True))
    deep = shallow = 0
    for order in permutations(b"".join(column[:hidden] for column, hidden in piles)):
        cards = iter(order)
        columns = (bytes(next(cards) for _ in range(n)) + column[n:] for column, n in piles)
        position = Position(start.variant, tuple(columns), start.hidden)
        deep += bool(run(shortest(position.after("JH-4"), PROOF_NODES, lesson.turns - 1)).moves)
        shallow += not run(
            shortest(position.after("9H-4"), PROOF_NODES, lesson.turns - 1)
        ).impossible
    assert (deep, shallow) == (120, 48)


@pytest.mark.parametrize(("name", "other"), [("both-ways", "russian"), ("yukon", "alaska")])
def test_a_lesson_on_a_rule_needs_that_rule(name, other):
    lesson = lesson_of(name)
    assert (
        LessonExercise(lesson).solution[0] not in Position.parse(other, lesson.layout).legal_moves
    )


def test_russian_refuses_the_move_that_alaska_would_allow():
    lesson, upwards = lesson_of("russian"), Move(parse_card("JS"), 0)
    assert Position.parse("alaska", lesson.layout).allows(upwards)
    assert not lesson.position.allows(upwards)


def test_the_next_lesson_is_the_next_unfinished_one():
    first, second, *_, last = LESSONS
    assert next_lesson(Progress()) == first
    assert next_lesson(Progress({first.id}), after=last) == second
    assert next_lesson(Progress({lesson.id for lesson in LESSONS})) is None


def test_an_unknown_lesson_is_named():
    with pytest.raises(ParseError, match="no lesson 'queens'"):
        lesson_of("queens")
