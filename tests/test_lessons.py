"""What each lesson claims. The goal and the tempting move are proven by a search of their own."""

import re
from itertools import permutations

import pytest

from alaska_core import Move, ParseError, Position
from alaska_core.cards import KING, NAMES, parse_card, rank_of
from alaska_core.coach.cause import KINDS
from alaska_core.game.notes import Moment
from alaska_core.game.tree import PLAYED
from alaska_core.learn.course import next_lesson
from alaska_core.learn.exercises import BLOCKED, DONE, OPEN, LessonExercise
from alaska_core.learn.lessons import LESSONS, lesson_for, lesson_of, lessons_of
from alaska_core.learn.progress import Progress
from alaska_core.learn.puzzles import PROOF_NODES
from alaska_core.lookahead import shortest
from alaska_core.moves import FOUNDATION, parse_moves
from alaska_core.rules import GAMES
from alaska_core.visible import turns_card, useful_moves
from alaska_core.work import run
from alaska_tools.site.sources import WEB

WITH_A_GOAL = [lesson for lesson in LESSONS if lesson.turns]
each_lesson = pytest.mark.parametrize("lesson", WITH_A_GOAL, ids=lambda lesson: lesson.id)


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
        exercise.record(progress, Moment.now())
        assert (exercise.standing.state, progress.lessons) == (OPEN, set())
        exercise.play(move)
        run(exercise.judging())
    exercise.record(progress, Moment.now())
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
        assert exercise.sentence != "cost"
        exercise.play(move)
        run(exercise.judging())
    assert exercise.standing.state == BLOCKED
    assert exercise.sentence == "cost"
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


@pytest.mark.parametrize("game", GAMES)
def test_a_course_leads_through_its_own_unfinished_lessons_and_ends(game):
    course = first, second, third, *_ = lessons_of(game)
    assert next_lesson(Progress(), first) == second
    assert next_lesson(Progress(), second) == third
    assert next_lesson(Progress({first.id}), course[-1]) == second
    assert next_lesson(Progress({lesson.id for lesson in course[:-1]}), course[-1]) is None


def test_released_lessons_keep_their_ids():
    released = "groups both-ways kings deepest covering walking home russian yukon"
    assert [lesson_of(name).id for name in released.split()] == released.split()


def test_an_unknown_lesson_is_named():
    with pytest.raises(ParseError, match="no lesson 'queens'"):
        lesson_of("queens")


def steps_of(lesson):
    """The exercise, judged, at each position that a player can reach.

    Positions that differ only in which column holds which pile count as one.
    """
    exercise = LessonExercise(lesson)
    tree, seen = exercise.tree, set()
    waiting = [tree.root]
    for node in waiting:
        if (piles := frozenset(str(node.position).split("/"))) not in seen:
            seen.add(piles)
            tree.go_to(node)
            run(exercise.judging())
            yield exercise, node.position
            if not exercise.over:
                waiting += [tree.add(node, move, PLAYED) for move in node.position.legal_moves]


@pytest.mark.parametrize("game", GAMES)
def test_a_first_game_cannot_be_lost_and_says_what_its_next_move_does(game):
    told, first = set(), lessons_of(game)[0]
    for exercise, position in steps_of(first):
        (state, way), sentence = exercise.standing, exercise.sentence
        told.add(sentence)
        assert position.after_all(way).won and state == (DONE if position.won else OPEN)
        if sentence in ("text", "home"):
            assert way[0].target == FOUNDATION
        elif sentence != "done":
            assert all(move.target != FOUNDATION for move in position.legal_moves)
            assert turns_card(position, way[0]) == (sentence == "turn")
    assert told >= {"text", "home", "turn", "done"}
    first_move = LessonExercise(first).solution[0]
    assert named_cards("en")[first.id, "text"] == {NAMES[first_move.card]}
    assert len(b"".join(first.position.columns)) <= 6 and first.variant == game


@each_lesson
def test_a_sentence_that_names_cards_is_told_only_of_its_own_position(lesson):
    tempted = lesson.position.after_all(parse_moves(lesson.tempting))
    for exercise, position in steps_of(lesson):
        left = sum(position.hidden) > goal(lesson)
        open_ = left and bool(exercise.standing.way)
        if open_:
            assert sum(position.after_all(exercise.standing.way).hidden) == goal(lesson)
        assert {
            "text": position == lesson.position,
            "cost": position == tempted,
            "rule": open_,
            "done": not left,
            None: left and not open_,
        }[exercise.sentence]


def named_cards(language):
    """The cards that each sentence of each lesson names."""
    text = (WEB / "words" / language / "learn.ftl").read_text("utf-8")
    sentences = {
        (name, part): words
        for name, body in re.findall(r"(?m)^lesson-([\w-]+) = .*\n((?:    \..*\n)+)", text)
        for part, words in re.findall(r"\.(\w+) = (.*)", body)
    }

    def cards_in(words):
        borrowed = (sentences[key] for key in re.findall(r"{ lesson-([\w-]+)\.(\w+) }", words))
        return set(re.findall(r'CARD\("(..)"', " ".join([words, *borrowed])))

    return {key: cards_in(words) for key, words in sentences.items()}


@pytest.mark.parametrize("language", [path.parent.name for path in WEB.glob("words/*/learn.ftl")])
def test_only_the_sentences_of_one_position_name_cards(language):
    named = named_cards(language)
    assert named == named_cards("en")
    assert {part for (_, part), cards in named.items() if cards} == {"text", "cost"}
    for lesson in WITH_A_GOAL:
        assert {part for name, part in named if name == lesson.id} == {
            "rule",
            "text",
            "cost",
            "done",
        }


def holds(position, claim):
    card, verb, *rest = claim.split()
    card, other = parse_card(card), parse_card(rest[0]) if rest and len(rest[0]) == 2 else None
    place = position.locate(card)
    if verb == "is-home" or place is None:
        return verb == "is-home" and place is None
    column, depth = position.columns[place[0]], place[1]
    moves = [move for move in position.legal_moves if move.card == card]
    match verb:
        case "goes-home":
            return Move(card, FOUNDATION) in moves
        case "goes-on":
            return any(
                position.after(m).locate(card) and below(position.after(m), card) == other
                for m in moves
            )
        case "needs":
            return position.rules.fits(card, other)
        case "lies-on":
            return below(position, card) == other
        case "carries":
            return other in column[depth:]
        case "hides":
            return depth == position.hidden[place[0]] == int(rest[0])
        case "is-face-down":
            return depth < position.hidden[place[0]]
        case "is-covered":
            return card != column[-1]
        case "has-no-move":
            return not moves
        case "is-stuck":
            later = reachable(position, sum(position.hidden) - 1, useful_moves)
            return all(move.card != card for each in later for move in each.legal_moves)


def below(position, card):
    column, depth = position.locate(card)
    return position.columns[column][depth - 1] if depth else None


# What .text says of the start, and what .cost says of the position after the tempting move.
CLAIMS = {
    "groups": ("9H goes-on TH", "9H carries TH, 9H needs TH, 9H is-stuck"),
    "russian-groups": ("9H goes-on TH", "9H carries TH, 9H needs TH, 9H is-stuck"),
    "yukon-groups": ("9H goes-on TS", "9H carries TS, 9H needs TS, 9H is-stuck"),
    "both-ways": ("", "JS needs TS, JS is-stuck"),
    "kings": ("", "KH hides 3, KH is-stuck"),
    "deepest": ("9H goes-on TH, JH goes-on TH, 9H hides 1", "JH hides 4, JH is-stuck"),
    "covering": ("TS goes-on 9S, 8S goes-on 9S", "8S needs 9S, 8S lies-on JD, 8S is-stuck"),
    "walking": ("QH has-no-move, 9H goes-on 8H", "QH carries 8H, QH is-stuck"),
    "way-home": ("QS goes-on JS, JS goes-home", "JS is-covered, JS is-stuck"),
    "home": ("8D goes-home", "9D is-covered, 9D needs 8D, 8D is-home, 9D is-stuck"),
    "russian": ("JS needs QS", "JS carries QS, JS is-stuck"),
    "russian-cover": ("TS goes-on JS, TS carries QS", "JS carries QS, JS needs QS, JS is-stuck"),
    "russian-kings": ("JS needs QS, KH lies-on QS", "KH lies-on QS, JS needs QS, KH is-stuck"),
    "yukon": (
        "9H goes-on TS, 9D goes-on TS",
        "9D lies-on TS, 9H needs TS, TC is-home, 9H is-stuck",
    ),
    "yukon-cover": ("TH goes-on JS, TH carries QD", "JS carries QD, QH is-face-down, JS is-stuck"),
    "yukon-kings": ("QD goes-on KS", "KS hides 3, KS is-stuck"),
    "yukon-home": ("JS goes-home", "JS is-home, JC is-home, TH needs JS, TH is-stuck"),
}


@each_lesson
def test_the_cards_bear_out_each_sentence_that_names_them(lesson):
    positions = lesson.position, lesson.position.after_all(parse_moves(lesson.tempting))
    for part, position, claims in zip(("text", "cost"), positions, CLAIMS[lesson.id], strict=True):
        assert [each for each in claims.split(", ") if each and not holds(position, each)] == []
        assert named_cards("en")[lesson.id, part] <= set(re.findall(r"[2-9TJQK][CDHS]", claims))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("game", GAMES)
def test_the_lesson_on_a_kind_of_cause_shows_that_kind_in_that_game(game, kind):
    lesson = lesson_for(game, kind)
    assert lesson.variant == game and lesson == lesson_for(f"{game}+any-card", kind)
    *before, move = parse_moves(lesson.tempting)
    position = lesson.position.after_all(before)
    after, victim = position.after(move), lesson.victims.split()[0]
    places = [NAMES[card] for card in position.rules.goes_on[parse_card(victim)]]
    moved, onto = NAMES[move.card], move.target != FOUNDATION and below(after, move.card)
    if game == "russian" and kind in ("place-taken", "home-too-soon"):
        # Neither can happen: a card takes only the next of its suit, which goes home before it.
        assert all(set(takes) <= {card - 1} for card, takes in enumerate(position.rules.takes))
    elif kind == "place-taken":
        assert NAMES[onto] in places
    elif kind == "place-carried-off":
        assert any(holds(after, f"{moved} carries {place}") for place in places)
    elif kind == "card-covered":
        assert NAMES[onto] == victim
    elif kind == "home-too-soon":
        assert move.target == FOUNDATION and moved in places
    else:
        assert rank_of(move.card) == rank_of(parse_card(victim)) == KING and onto is None
