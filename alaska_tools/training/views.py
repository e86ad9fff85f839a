"""The twin's form of a `View`: a row of bytes, which starts with what each card lies on."""

import numpy as np

from alaska_core.cards import DECK, KING, SUITS
from alaska_core.fair.evaluation import UNITS
from alaska_core.fair.features import NONE, neighbours_in
from alaska_core.moves import FOUNDATION
from alaska_core.rules import COLUMNS, VARIANTS
from alaska_core.view import View

from ..players import PATIENCE
from .jit import Array, Record, inner, record

# A card lies on another, on BASE plus its column if it is the lowest face-up one, or is:
BASE, UNSEEN, AT_HOME = NONE, 60, 61
# Then come each column's top card or NONE, its face-down cards, the foundations, and the column
# that is being turned, or COLUMNS.
TOPS = len(DECK)
HIDDEN = TOPS + COLUMNS
HOMES = HIDDEN + COLUMNS
TURNED = HOMES + len(SUITS)
WIDTH = TURNED + 2

MOST_VIEWS = 1 << 14  # in one search
SLOTS = 4 * MOST_VIEWS
_PLACES = NONE + 1


def workspace(variant: str, seed: int = 0) -> Record:
    """A game's rules, and all the memory that the twin works in."""
    work = record(
        [
            ("random", "u8"),
            ("alike", "?"),
            ("takes", "u1", (_PLACES, 4)),  # filled up with NONE
            ("neighbours", "u1", (NONE, 2)),
            # The view that was last laid out.
            ("columns", "u1", (COLUMNS, NONE)),
            ("heights", "u1", COLUMNS),
            ("column_of", "i1", _PLACES),
            ("depth_of", "u1", _PLACES),
            # For its features.
            *((name, "u1", _PLACES) for name in ("waits", "is_exposed", "state", "exposed")),
            *((name, "u1", _PLACES) for name in ("freedom", "wave", "home", "last", "lowest")),
            *((name, "u1", 4 * NONE) for name in ("movers", "carried")),
            *((name, "i8", 4 * NONE) for name in ("between", "keys", "cuts")),
            ("pending", "i8", (_PLACES * _PLACES * 2, 2)),
            ("found", "i4", 4 * NONE),
            ("units", "f4", (4, UNITS)),
            # For a search.
            ("steps", "u1", (4 * COLUMNS, 2)),
            ("views", "u1", (MOST_VIEWS, WIDTH)),
            *((name, "i8", MOST_VIEWS) for name in ("parents", "depths", "hashes", "frontier")),
            ("plans", "i8", MOST_VIEWS),
            ("scores", "i8", MOST_VIEWS),
            ("looked_at", "i8"),
            ("salts", "i8", (NONE, AT_HOME + 1)),
            ("visited", "i8", SLOTS),
            ("searches", "i8"),
            # For a choice.
            ("held", "u1", (16, WIDTH)),
            *((name, "i8", 16) for name in ("held_scores", "held_moves")),
            ("cards", "u1", NONE),
            ("trail", "i8", PATIENCE + 1),  # the hashes of a casual game's views since a turn
            ("line", "u1", (MOST_VIEWS, 3)),  # a card, what it lands on, and whether that can wait
        ]
    )
    work.random, work.alike = seed, not VARIANTS[variant].same_suit
    work.takes[:] = NONE
    for card, takers in enumerate((*VARIANTS[variant].takes, VARIANTS[variant].fills_space)):
        work.takes[card, : len(takers)] = takers
    work.neighbours[:] = neighbours_in(variant)
    work.salts[:] = np.random.default_rng(0).integers(1 << 62, size=work.salts.shape)
    return work


def encode(view: View) -> Array:
    row = [AT_HOME if card % KING < view.foundations[card // KING] else UNSEEN for card in DECK]
    for index, column in enumerate(view.columns):
        for card, under in zip(column, (BASE + index, *column), strict=False):
            row[card] = under
    tops = [column[-1] if column else NONE for column in view.columns]
    turning = COLUMNS if view.turning is None else view.turning
    return np.array([*row, *tops, *view.hidden, *view.foundations, turning, 0], np.uint8)


def decode(variant: str, row: bytes) -> View:
    """The reverse of `encode`, for a view in which no card is being turned."""
    columns = []
    for card in row[TOPS:HIDDEN]:
        column = b""
        while card < BASE:
            column, card = bytes([card]) + column, row[card]
        columns.append(column)
    return View(variant, tuple(columns), tuple(row[HIDDEN:HOMES]), tuple(row[HOMES:TURNED]))


@inner
def uniform(work: Record) -> float:
    """SplitMix64, so that a run's whole state is in its workspace."""
    work.random += np.uint64(0x9E3779B97F4A7C15)
    bits = work.random
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return (float((bits ^ bits >> np.uint64(31)) >> np.uint64(12)) + 0.5) / 2.0**52


@inner
def copy(target: Array, view: Array) -> None:
    for index in range(WIDTH):
        target[index] = view[index]


@inner
def same(view: Array, other: Array) -> bool:
    differences = 0
    for index in range(WIDTH):
        differences += view[index] != other[index]
    return differences == 0


@inner
def face_down(view: Array) -> int:
    count = 0
    for column in range(COLUMNS):
        count += view[HIDDEN + column]
    return count


@inner
def shuffle_unseen(work: Record, view: Array) -> int:
    """Put the face-down cards into `work.cards` in a random order, and count them."""
    count = 0
    for card in range(NONE):
        if view[card] == UNSEEN:
            other = int(uniform(work) * (count + 1))
            work.cards[count] = work.cards[other]
            work.cards[other] = card
            count += 1
    return count


@inner
def turn(view: Array, card: int) -> None:
    column = view[TURNED]
    view[card], view[TOPS + column], view[TURNED] = BASE + column, card, COLUMNS
    view[HIDDEN + column] -= 1


@inner
def lay_out(work: Record, view: Array) -> None:
    for card in range(_PLACES):
        work.column_of[card] = -1
    for column in range(COLUMNS):
        height, card = 0, view[TOPS + column]
        while card < BASE:
            work.wave[height] = card
            height, card = height + 1, view[card]
        work.heights[column] = height
        for depth in range(height):
            card = work.wave[height - 1 - depth]
            work.columns[column, depth] = card
            work.column_of[card], work.depth_of[card] = column, depth


@inner
def list_steps(work: Record, view: Array, home_first: bool) -> int:
    """As `View.steps`, in the same order. A step is a card and its target."""
    lay_out(work, view)
    count = 0
    for column in range(COLUMNS):
        card = view[TOPS + column]
        if card != NONE and card % KING == view[HOMES + card // KING]:
            one, other = work.takes[card, 0], work.takes[card, 1]
            is_needed = (one != NONE and view[one] != AT_HOME) or (
                other != NONE and view[other] != AT_HOME
            )
            if home_first and not is_needed:
                work.steps[0, 0], work.steps[0, 1] = card, FOUNDATION
                return 1
            work.steps[count, 0], work.steps[count, 1] = card, FOUNDATION
            count += 1
    has_space = False
    for target in range(COLUMNS):
        top = view[TOPS + target]
        if top == NONE:
            if has_space:
                continue
            has_space = True
        for index in range(4):
            card = work.takes[top, index]
            source = work.column_of[card]
            if source < 0 or source == target:
                continue
            if top != NONE or work.depth_of[card] or view[HIDDEN + source]:
                work.steps[count, 0], work.steps[count, 1] = card, target
                count += 1
    return count


@inner
def place_of(view: Array, target: int) -> int:
    """What a card lies on once it has moved to a target."""
    if target == FOUNDATION:
        return AT_HOME
    return BASE + target if view[TOPS + target] == NONE else int(view[TOPS + target])


@inner
def step(view: Array, card: int, target: int) -> None:
    base = card
    while base < BASE:
        base = view[base]
    source, under = base - BASE, view[card]
    view[card] = place_of(view, target)
    if target == FOUNDATION:
        view[HOMES + card // KING] += 1
    else:
        view[TOPS + target] = view[TOPS + source]
    view[TOPS + source] = min(under, NONE)
    if under >= BASE and view[HIDDEN + source]:
        view[TURNED] = source
