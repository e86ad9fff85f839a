"""The stored progress in lessons and puzzles: its format, and how two copies merge."""

import json
import random
from pathlib import Path

import pytest

from alaska_core.deal import deal
from alaska_core.errors import AlaskaError
from alaska_core.learn.progress import OUTCOMES, RETRY_MS, Attempt, Progress

FIXTURES = Path(__file__).with_name("fixtures")
START = deal("alaska", 1)
PLAYED, BETTER = START.legal_moves[:2]


def stored(version=2):
    return json.loads((FIXTURES / f"progress-{version}.json").read_text())


def some_progress(rng):
    progress = Progress(set(rng.sample(["ride", "kings", "dig"], rng.randrange(3))))
    for _ in range(rng.randrange(5)):
        progress.note_attempt(
            "yukon",
            rng.choice("abc"),
            Attempt(rng.randrange(9), rng.random() < 0.3, rng.choice(OUTCOMES), 3),
        )
    for variant in rng.sample(["alaska", "yukon"], rng.randrange(3)):
        position = deal(variant, 1)
        kind = rng.choice([None, "place-taken", "wrong-king"])
        progress.note_mistake(
            position, *rng.sample(position.legal_moves, 2), rng.randrange(3), kind
        )
        if rng.random() < 0.5:
            progress.note_retry(position, rng.random() < 0.5, rng.randrange(3))
    return progress


def test_version_1_opens_whole():
    progress = Progress.read(stored(1))
    assert progress.lessons == {"kings", "ride"}
    assert list(progress.attempts.values()) == [Attempt(1798190000000, False, "solved", 2)]
    assert progress.mistakes == {START: (PLAYED, BETTER, 1798190060000, False, None)}
    assert Progress.read(progress.write()) == progress


def test_version_2_keeps_the_kind_and_the_house_rule_of_a_mistake():
    progress = Progress.read(stored())
    kept = {(position.variant, mistake.kind) for position, mistake in progress.mistakes.items()}
    assert kept == {("alaska", None), ("alaska+any-card", "home-too-soon")}
    assert progress.write() == stored()


def test_a_kind_that_is_found_later_is_added_to_its_mistake():
    old, reviewed = Progress.read(stored(1)), Progress.read(stored(1))
    reviewed.note_mistake(START, PLAYED, BETTER, 0, "place-taken")
    reviewed.note_mistake(START, PLAYED, BETTER, 0, None)
    assert reviewed.mistakes[START] == old.mistakes[START]._replace(kind="place-taken")
    old.note_retry(START, True, 0)
    assert old.merged(reviewed).mistakes[START][-2:] == (True, "place-taken")


def test_the_first_try_wins_a_merge():
    for first, second in (("solved", "failed"), ("failed", "solved")):
        earlier, later = Progress(), Progress()
        earlier.note_attempt("alaska", "a", Attempt(10, False, first, 2))
        later.note_attempt("alaska", "a", Attempt(20, False, second, 2))
        assert earlier.merged(later) == later.merged(earlier) == earlier


def test_merging_ignores_order_and_repeats():
    rng = random.Random(1)
    for _ in range(200):
        a, b, c = (some_progress(rng) for _ in range(3))
        before = a.write()
        both = a.merged(b)
        assert both.write() == b.merged(a).write() == both.merged(b).write()
        assert both.merged(c) == a.merged(b.merged(c))
        assert a.merged(Progress()) == a == Progress.read(before)


def test_a_solved_mistake_stays_solved():
    here, there = Progress(), Progress()
    for progress, solved, at in ((here, True, 10), (there, False, 20)):
        progress.note_mistake(START, PLAYED, BETTER, 0)
        progress.note_retry(START, solved, at)
        progress.note_mistake(START, PLAYED, BETTER, 30)
    assert there.mistakes[START].due == 20 + RETRY_MS
    assert there.merged(here).mistakes[START].solved


def test_attempts_keep_their_order_when_the_clock_goes_back():
    progress = Progress()
    progress.note_attempt("alaska", "a", Attempt(1000, False, "solved", 2))
    progress.note_attempt("alaska", "b", Attempt(5, False, "failed", 2))
    assert progress.attempts["alaska", "b"].at > 1000


@pytest.mark.parametrize(
    ("part", "name", "value"),
    [
        (None, "version", 0),
        (None, "lessons", [1]),
        (None, "lessons", ["<b>"]),
        (None, "puzzles", {}),
        (None, "mistakes", [None]),
        ("puzzles", "game", "sp?der"),
        ("puzzles", "id", "x" * 1000),
        ("puzzles", "outcome", "won"),
        ("puzzles", "at", -1),
        ("mistakes", "position", "AS"),
        ("mistakes", "played", "KS-F"),
        ("mistakes", "better", "?"),
        ("mistakes", "solved", 1),
        ("mistakes", "kind", "<b>"),
    ],
)
def test_damage_is_refused(part, name, value):
    raw = stored()
    (raw[part][0] if part else raw)[name] = value
    with pytest.raises(AlaskaError) as refusal:
        Progress.read(raw)
    assert refusal.value.code == "bad-progress"


def test_a_part_that_is_left_out_is_empty():
    assert Progress.read({"version": 1}) == Progress()


def test_a_newer_format_is_refused_as_such():
    with pytest.raises(AlaskaError) as refusal:
        Progress.read({"version": 3})
    assert refusal.value.code == "newer-progress"
