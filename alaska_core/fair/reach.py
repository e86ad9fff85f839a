"""A quick estimate of how soon each card could move, if no move ever covered a card.

It only informs the network's guess, and proves nothing: `fatal` has the proofs.
"""

from typing import NamedTuple

from ..cards import DECK, KING, Card
from ..rules import COLUMNS, VARIANTS
from ..view import View

SPACE = len(DECK)  # stands among the cards for an empty column
NEVER = 99


class Reach(NamedTuple):
    column_of: list[int]  # -1 unless the card is face up
    depth_of: list[int]
    waits: list[int]  # how many rounds of moves must come before the card's own, or NEVER
    # For a card that never moves, a bit for each face-down card, and SPACE, that would free it.
    keys: list[int]
    has_space: bool  # a column is empty, or can be emptied
    next_home: list[Card]  # for each unfinished suit, the first card that cannot get home


def reach(view: View, face_down: list[Card]) -> Reach:
    column_of, depth_of = [-1] * (SPACE + 1), [0] * SPACE
    for index, column in enumerate(view.columns):
        for depth, card in enumerate(column):
            column_of[card], depth_of[card] = index, depth
    rules, columns, hidden = VARIANTS[view.variant], view.columns, view.hidden
    takes = rules.takes
    waits, is_exposed = [NEVER] * SPACE, [False] * (SPACE + 1)
    home = [suit * KING + count for suit, count in enumerate(view.foundations)]
    wave = [column[-1] for column in columns if column]
    has_space = len(wave) + (view.turning is not None) < COLUMNS
    if has_space:
        wave.append(SPACE)

    cuts = [0] * COLUMNS  # a bit for each depth at which the column can be split
    carried = []  # cards that carry their landing place, and the cuts that would part the two
    for when in range(NEVER):
        movers = []
        for target in wave:
            is_exposed[target] = True
            if target == SPACE:
                movers += [
                    card
                    for card in rules.fills_space
                    if (at := column_of[card]) >= 0 and depth_of[card] + hidden[at]
                ]
                continue
            for card in takes[target]:
                at = column_of[card]
                if at != column_of[target]:
                    if at >= 0:
                        movers.append(card)
                elif depth_of[card] < depth_of[target]:
                    carried.append((card, (2 << depth_of[target]) - (2 << depth_of[card])))
                elif depth_of[card] > depth_of[target] + 1:
                    movers.append(card)
            suit = target // KING
            if target == home[suit]:
                while home[suit] < (suit + 1) * KING and is_exposed[home[suit]]:
                    movers.append(home[suit])
                    home[suit] += 1
        for card, between in carried:
            if cuts[column_of[card]] & between:
                movers.append(card)
        wave, moved = [], False
        for card in movers:
            if waits[card] == NEVER:
                at, depth = column_of[card], depth_of[card]
                waits[card], moved = when, True
                cuts[at] |= 1 << depth
                if depth:
                    wave.append(columns[at][depth - 1])
                elif not has_space and not hidden[at]:
                    has_space = True
                    wave.append(SPACE)
        if not moved:
            break

    next_home = [card for suit, card in enumerate(home) if card < (suit + 1) * KING]
    found = Reach(column_of, depth_of, waits, [0] * SPACE, has_space, next_home)
    _pass_keys(view, found, face_down, is_exposed)
    return found


def _pass_keys(view: View, found: Reach, face_down: list[Card], is_exposed: list[bool]) -> None:
    """What frees a card also exposes the one under it, and so frees those that can land there."""
    column_of, depth_of, waits, keys, has_space, next_home = found
    rules, columns, hidden = VARIANTS[view.variant], view.columns, view.hidden
    takes = [*rules.takes, rules.fills_space]
    goes_home_after = {}
    for card in next_home:
        last = card
        while (last + 1) % KING and is_exposed[last + 1]:
            last += 1
        goes_home_after[card] = range(card, last + 1)
        takes[card] = (*takes[card], *goes_home_after[card])
    pending = [(card, 1 << card) for card in face_down]
    if not has_space:
        pending.append((SPACE, 1 << SPACE))
    for target, key in pending:
        for card in takes[target]:
            at = column_of[card]
            if at < 0 or waits[card] != NEVER or not key & ~keys[card]:
                continue
            depth = depth_of[card]
            if target == SPACE:
                if not depth + hidden[at]:
                    continue
            elif (
                at == column_of[target]
                and depth <= depth_of[target] + 1
                and card not in goes_home_after.get(target, ())
            ):
                continue
            keys[card] |= key
            if depth:
                pending.append((columns[at][depth - 1], keys[card]))
            elif not has_space and not hidden[at]:
                pending.append((SPACE, keys[card]))
