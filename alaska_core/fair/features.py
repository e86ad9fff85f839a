"""Describes a view as the numbers of the features that it has. The weights depend on each one."""

from functools import cache, lru_cache
from itertools import accumulate, chain

from ..cards import DECK, KING, SUITS, Card, rank_of, suit_of
from ..rules import COLUMNS, VARIANTS
from ..view import KINGS, View

# How soon a card could be exposed, or moved. Then what else can be said of a card.
_NOW, _NEXT, _LATER, _OUT_OF_REACH, _FACE_DOWN, _HOME, _NO_CARD = range(7)
# Where a card lies from another in the same column.
_JUST_UNDER, _UNDER, _OVER = range(7, 10)
# What a face-up card lies on.
_ON_TABLE, _ON_FACE_DOWN, _ON_STRANGER, _ON_FIRST_NEIGHBOUR, _ON_SECOND_NEIGHBOUR = range(5)

_NONE = len(DECK)  # stands for a card, as the neighbour that a King or an Ace lacks
_MOST_IN_COLUMN = COLUMNS - 1  # face down, in a deal; a typed position may have more
_MOST_FACE_DOWN = 21

# Each family of features is a table, with the dimensions given here.
(
    _BY_NEIGHBOURS,
    _BY_RANK,
    _BY_COLUMN,
    _FACE_DOWN_BY_NEIGHBOURS,
    _FACE_DOWN_BY_RANK,
    _COLUMN,
    _SUIT,
    _TABLE,
    FEATURES,
) = accumulate(
    (
        3 * 10 * 10 * 2,  # lies on, first neighbour, second neighbour, buries
        13 * 5 * 4 * 2,  # rank, lies on, exposed when, buries
        7 * 5 * 4 * 2,  # face-down cards below, lies on, moves when, buries
        7 * 7 * 3,  # first neighbour, second neighbour, low or middle or high
        13,  # rank
        7 * 5 * 6,  # face-down cards, lowest face-up card moves when, cards on strangers
        14 * 6,  # cards home, next card exposed when
        22 * 4,  # face-down cards, columns in which one could be turned
    ),
    initial=0,
)

_SUIT_OF = tuple(map(suit_of, DECK))
_RANK_INDEX = tuple(rank_of(card) - 1 for card in DECK)


def features(view: View) -> list[int]:
    """A feature occurs once for each card, column or suit that has it."""
    column_of, depth_of = [-1] * (_NONE + 1), [0] * _NONE
    exposed = list(_home_or_face_down(view.foundations))
    for index, column in enumerate(view.columns):
        for depth, card in enumerate(column):
            column_of[card], depth_of[card], exposed[card] = index, depth, _OUT_OF_REACH
    moves = _spread(view, column_of, depth_of, exposed)

    neighbours = _neighbours(view.variant)
    alike = not VARIANTS[view.variant].same_suit  # the two neighbours play the same part
    found = []
    open_columns = 0
    for index, column in enumerate(view.columns):
        hidden = min(view.hidden[index], _MOST_IN_COLUMN)
        lowest = [_NONE] * len(SUITS)
        strangers = 0
        under = -1
        for depth, card in enumerate(column):
            one, other = neighbours[card]
            if column_of[one] != index:
                first = exposed[one]
            else:
                first = _JUST_UNDER if one == under else _UNDER if depth_of[one] < depth else _OVER
            if column_of[other] != index:
                second = exposed[other]
            elif other == under:
                second = _JUST_UNDER
            else:
                second = _UNDER if depth_of[other] < depth else _OVER
            buries = lowest[_SUIT_OF[card]] < card  # it must move before its suit can go home
            if not buries:
                lowest[_SUIT_OF[card]] = card
            base = lies = _ON_STRANGER if depth else _ON_FACE_DOWN if hidden else _ON_TABLE
            if under == one:
                lies = _ON_FIRST_NEIGHBOUR
            elif under == other:
                lies = _ON_FIRST_NEIGHBOUR if alike else _ON_SECOND_NEIGHBOUR
            elif depth:
                strangers += 1
            if alike and first > second:
                first, second = second, first
            rank = _RANK_INDEX[card]
            found.append(_BY_NEIGHBOURS + ((base * 10 + first) * 10 + second) * 2 + buries)
            found.append(_BY_RANK + ((rank * 5 + lies) * 4 + exposed[card]) * 2 + buries)
            found.append(_BY_COLUMN + ((hidden * 5 + lies) * 4 + moves[card]) * 2 + buries)
            under = card
        clears = moves[column[0]] if column else _FACE_DOWN
        open_columns += hidden > 0 and clears < _OUT_OF_REACH
        found.append(_COLUMN + (hidden * 5 + clears) * 6 + min(strangers, 5))

    for card in DECK:
        if exposed[card] == _FACE_DOWN:
            one, other = neighbours[card]
            first, second = exposed[one], exposed[other]
            if alike and first > second:
                first, second = second, first
            rank = _RANK_INDEX[card]
            found.append(_FACE_DOWN_BY_NEIGHBOURS + (first * 7 + second) * 3 + rank // 5)
            found.append(_FACE_DOWN_BY_RANK + rank)
    for suit, home in enumerate(view.foundations):
        found.append(_SUIT + home * 6 + (exposed[suit * KING + home] if home < KING else _HOME))
    found.append(_TABLE + min(sum(view.hidden), _MOST_FACE_DOWN) * 4 + min(open_columns, 3))
    return found


def _spread(view: View, column_of: list[int], depth_of: list[int], exposed: list[int]) -> list[int]:
    """How soon each card could move, if no move ever covered a card. Also fills in `exposed`."""
    takes, columns, hidden = VARIANTS[view.variant].takes, view.columns, view.hidden
    moves = [_OUT_OF_REACH] * _NONE
    home = list(view.foundations)
    wave = [column[-1] for column in columns if column]
    for card in wave:
        exposed[card] = _NOW
    has_space = len(wave) + (view.turning is not None) < COLUMNS
    if has_space:
        wave.append(_NONE)  # an empty column
    when = _NOW
    while wave:
        later = min(when + 1, _LATER)
        uncovered = []
        for target in wave:
            if target == _NONE:
                movers = [
                    k for k in KINGS if (at := column_of[k]) >= 0 and depth_of[k] + hidden[at]
                ]
            else:
                movers = []
                for card in takes[target]:
                    at = column_of[card]
                    if at >= 0 and (
                        at != column_of[target] or (when and depth_of[card] > depth_of[target] + 1)
                    ):
                        movers.append(card)
                suit = _SUIT_OF[target]
                if _RANK_INDEX[target] == home[suit]:
                    while home[suit] < KING and exposed[suit * KING + home[suit]] <= _LATER:
                        movers.append(suit * KING + home[suit])
                        home[suit] += 1
            for card in movers:
                if moves[card] == _OUT_OF_REACH:
                    moves[card] = when
                    if depth_of[card]:
                        under = columns[column_of[card]][depth_of[card] - 1]
                        exposed[under] = later
                        uncovered.append(under)
                    elif not has_space and not hidden[column_of[card]]:
                        has_space = True
                        uncovered.append(_NONE)
        wave, when = uncovered, later
    return moves


@cache
def _neighbours(variant: str) -> tuple[tuple[Card, ...], ...]:
    """The two cards nearest each: its landing places, or those beside it in its suit."""
    rules = VARIANTS[variant]
    if not rules.same_suit:
        return tuple(rules.goes_on[card] or (_NONE, _NONE) for card in DECK)
    return tuple(
        (card + 1 if rank_of(card) < KING else _NONE, card - 1 if _RANK_INDEX[card] else _NONE)
        for card in DECK
    )


@lru_cache(maxsize=256)
def _home_or_face_down(foundations: tuple[int, ...]) -> tuple[int, ...]:
    suits = ((_HOME,) * home + (_FACE_DOWN,) * (KING - home) for home in foundations)
    return (*chain.from_iterable(suits), _NO_CARD)
