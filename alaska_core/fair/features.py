"""Describes a view as the numbers of the features that it has.

The weights depend on each one. After a change, raise `VERSION`, make the same change in
alaska_tools/training/features.py, and run `alaska train`.
"""

from functools import cache, lru_cache
from itertools import accumulate

from ..cards import DECK, KING, SUITS, Card, rank_of
from ..rules import COLUMNS, VARIANTS
from ..view import View
from .reach import NEVER, Reach, reach

VERSION = 2

# How soon a card could be exposed. Its keys are the face-down cards that would free it.
NOW, NEXT, LATER, KEYED, LOCKED = range(5)
# What else can be said of a neighbour. A taken one has a card on it that fits there.
TAKEN, TAKEN_FOR_LONG, FACE_DOWN, HOME, NO_CARD = range(5, 10)
# Where a neighbour lies in the card's own column.
JUST_UNDER, JUST_OVER, UNDER, UNDER_FOR_LONG, OVER, OVER_FOR_LONG = range(10, 16)
# What a face-up card lies on.
ON_TABLE, ON_FACE_DOWN, ON_STRANGER, ON_FIRST_NEIGHBOUR, ON_SECOND_NEIGHBOUR = range(5)
# How freely a card moves: 0 to 3 by the rounds that it waits, then 4 to 7 by its number of keys.
FREEDOM_BY_WAIT = (0, 1, 2, 2) + (3,) * len(DECK)
FREEDOM_BY_KEYS = (7, 6, 5, 5) + (4,) * len(DECK)
EXPOSED_BY_FREEDOM = (NEXT, LATER, LATER, LATER, KEYED, KEYED, KEYED, LOCKED)
EMPTY, TURNING = 8, 9  # in place of the freedom of a column's lowest face-up card

NONE = len(DECK)  # stands for a card, as the neighbour that a King or an Ace lacks
MOST_IN_COLUMN = COLUMNS - 1  # face down, in a deal; a typed position may have more
MOST_FACE_DOWN = 21

# Each family of features is a table, with the dimensions given here.
(
    BY_NEIGHBOURS,
    BY_RANK,
    BY_COLUMN,
    FACE_DOWN_BY_NEIGHBOURS,
    FACE_DOWN_BY_RANK,
    COLUMN,
    SUIT,
    TABLE,
    TURN,
    SPACES,
    FEATURES,
) = accumulate(
    (
        3 * 16 * 16 * 2,  # lies on, first neighbour, second neighbour, buries
        13 * 5 * 5 * 2,  # rank, lies on, exposed when, buries
        5 * 5 * 8 * 2,  # kind of column, lies on, freedom, buries
        10 * 10 * 3,  # first neighbour, second neighbour, columns that it is a key to
        13 * 2,  # rank, holds up its foundation
        7 * 10 * 5,  # face-down cards, freedom of the lowest face-up card, cards on strangers
        14 * 10,  # cards home, next card exposed when
        22 * 4,  # face-down cards, columns in which one could be turned
        7 * 4,  # face-down cards where one is being turned, columns in which one could be turned
        4 * 5,  # empty columns, Kings that may want one
    ),
    initial=0,
)


def features(view: View) -> list[int]:
    """A feature occurs once for each card, column or suit that has it."""
    rules = VARIANTS[view.variant]
    if rules.any_card:
        # The weights know only the standard game, and guess best when they are shown that.
        return features(view._replace(variant=rules.game))
    face_up = b"".join(view.columns)
    in_play, start = _cards_in_play(view.foundations)
    face_down = list(in_play.translate(None, face_up))
    reached, state = reach(view, face_down), list(start)
    found = _of_face_up_cards(view, reached, state)

    neighbours, alike = neighbours_in(view.variant), not rules.same_suit
    open_columns = opens_one = opens_two = 0
    for column, hidden in zip(view.columns, view.hidden, strict=True):
        if column and hidden:
            open_columns += reached.waits[column[0]] != NEVER
            opens_two |= opens_one & reached.keys[column[0]]
            opens_one |= reached.keys[column[0]]
    for card in face_down:
        one, other = neighbours[card]
        first, second = state[one], state[other]
        if alike and first > second:
            first, second = second, first
        opens = (opens_one >> card & 1) + (opens_two >> card & 1)
        found.append(FACE_DOWN_BY_NEIGHBOURS + (first * 10 + second) * 3 + opens)
        found.append(FACE_DOWN_BY_RANK + card % KING * 2 + (card in reached.next_home))
    for suit, home in enumerate(view.foundations):
        found.append(SUIT + home * 10 + (state[suit * KING + home] if home < KING else HOME))

    open_columns = min(open_columns, 3)
    turning = 0 if view.turning is None else min(view.hidden[view.turning], MOST_IN_COLUMN)
    empty = view.columns.count(b"") - (turning > 0)
    kings = sum(
        state[king] != HOME
        and ((at := reached.column_of[king]) < 0 or reached.depth_of[king] + view.hidden[at] > 0)
        for king in rules.fills_space
    )
    found.append(TABLE + min(len(face_down), MOST_FACE_DOWN) * 4 + open_columns)
    found.append(TURN + turning * 4 + open_columns)
    found.append(SPACES + (min(empty, 2) + reached.has_space) * 5 + kings)
    return found


def _of_face_up_cards(view: View, reached: Reach, state: list[int]) -> list[int]:
    """Also fills in `state`: what each card is, as a neighbour to one in another column."""
    column_of, depth_of, waits, keys, _, _ = reached
    rules, neighbours = VARIANTS[view.variant], neighbours_in(view.variant)
    takes, alike = rules.takes, not rules.same_suit  # the two neighbours play the same part
    freedom, exposed = [0] * NONE, [NOW] * NONE
    for column in view.columns:
        when, over = NOW, NONE
        for card in column[::-1]:
            exposed[card] = when
            state[card] = TAKEN + (when > LATER) if over in takes[card] else when
            wait = waits[card]
            freedom[card] = free = (
                FREEDOM_BY_KEYS[keys[card].bit_count()] if wait == NEVER else FREEDOM_BY_WAIT[wait]
            )
            when, over = EXPOSED_BY_FREEDOM[free], card

    found: list[int] = []
    for index, column in enumerate(view.columns):
        hidden = min(view.hidden[index], MOST_IN_COLUMN)
        if not column:
            found.append(COLUMN + (hidden * 10 + (TURNING if hidden else EMPTY)) * 5)
            continue
        kind = (hidden + 3) // 2 if hidden else int(column[0] in rules.fills_space)
        lowest = [NONE] * len(SUITS)
        strangers, under = 0, -1
        for depth, card in enumerate(column):
            one, other = neighbours[card]
            if column_of[one] != index:
                first = state[one]
            elif one == under:
                first = JUST_UNDER
            elif depth_of[one] == depth + 1:
                first = JUST_OVER
            else:
                first = (UNDER if depth_of[one] < depth else OVER) + (exposed[one] > LATER)
            if column_of[other] != index:
                second = state[other]
            elif other == under:
                second = JUST_UNDER
            elif depth_of[other] == depth + 1:
                second = JUST_OVER
            else:
                second = (UNDER if depth_of[other] < depth else OVER) + (exposed[other] > LATER)
            buries = lowest[card // KING] < card  # it must move before its suit can go home
            if not buries:
                lowest[card // KING] = card
            base = lies = ON_STRANGER if depth else ON_FACE_DOWN if hidden else ON_TABLE
            if under == one:
                lies = ON_FIRST_NEIGHBOUR
            elif under == other:
                lies = ON_FIRST_NEIGHBOUR if alike else ON_SECOND_NEIGHBOUR
            elif depth:
                strangers += 1
            if alike and first > second:
                first, second = second, first
            found += (
                BY_NEIGHBOURS + ((base * 16 + first) * 16 + second) * 2 + buries,
                BY_RANK + ((card % KING * 5 + lies) * 5 + exposed[card]) * 2 + buries,
                BY_COLUMN + ((kind * 5 + lies) * 8 + freedom[card]) * 2 + buries,
            )
            under = card
        found.append(COLUMN + (hidden * 10 + freedom[column[0]]) * 5 + min(strangers, 4))
    return found


@cache
def neighbours_in(variant: str) -> tuple[tuple[Card, ...], ...]:
    """The two cards nearest each: its landing places, or those beside it in its suit."""
    rules = VARIANTS[variant]
    if not rules.same_suit:
        return tuple(rules.goes_on[card] or (NONE, NONE) for card in DECK)
    return tuple(
        (card + 1 if rank_of(card) < KING else NONE, card - 1 if card % KING else NONE)
        for card in DECK
    )


@lru_cache(maxsize=256)
def _cards_in_play(foundations: tuple[int, ...]) -> tuple[bytes, tuple[int, ...]]:
    """The cards that are not home, and each card's state if all of those lay face down."""
    in_play = bytes(card for card in DECK if card % KING >= foundations[card // KING])
    return in_play, (*(FACE_DOWN if card in in_play else HOME for card in DECK), NO_CARD)
