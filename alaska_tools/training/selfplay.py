"""Games that the network plays against the shuffle, and what it learns from them.

A lesson is about one choice. It holds the last views of the best plan and of a rival. Both are
shown the same turned card, and the next search says what each was worth. Luck is then much the
same for the two, so their difference, which is all that a choice needs, is learnt far sooner.
"""

import math

import numpy as np

from alaska_core.fair.choice import MOVE_COST
from alaska_core.fair.evaluation import SCALE
from alaska_core.fair.features import NONE
from alaska_core.rules import COLUMNS

from . import network
from .jit import Array, Record, compiled, inner
from .search import can_finish, find_plans
from .views import (
    BASE,
    HIDDEN,
    TOPS,
    TURNED,
    UNSEEN,
    WIDTH,
    copy,
    face_down,
    shuffle_unseen,
    turn,
    uniform,
)

LESSON = np.dtype(
    [
        ("turning", "u1", (2, WIDTH)),  # the best plan's last view, and the rival's
        ("settled", "u1", (2, WIDTH)),  # for each, a view on the way to the next plan
        ("worth", "f4", 2),
        ("hindsight", "f4"),  # how much better the game then went than the next search thought
        ("plans", "u1"),  # 1 if there was no rival
    ],
    align=True,
)
LONGEST_GAME = 21  # lessons

_HINDSIGHT = 0.5  # the lambda of temporal-difference learning
_CONTRAST = 3.0  # the weight of an error in the difference, beside that of one in either
_SETTLED = 0.5  # and of one in a settled view, which only guides the search
_HOPELESS = 0.08  # a game with less of a chance is the more likely to be dropped
_BATCH = 256
_DECAY = 0.02


@compiled
def play(work: Record, whole: Array, lessons: Array, views: int) -> tuple[int, int, int]:
    """Nearly fill `lessons`, searching `views` a choice. Counts the lessons, games and wins."""
    count = games = wins = 0
    view = work.held[0]
    while count + LONGEST_GAME <= len(lessons):
        first, games = count, games + 1
        _deal(work, view)
        plans = find_plans(work, whole, view, views, 4 * views)
        while plans:
            lesson = lessons[count]
            count += 1
            lesson.plans = min(plans, 2)
            copy(lesson.turning[0], work.views[work.plans[0]])
            copy(lesson.turning[1], work.views[_rival(work, plans)])
            shuffle_unseen(work, view)
            for which in range(min(plans, 2) - 1, -1, -1):
                copy(view, lesson.turning[which])
                turn(view, work.cards[0])
                copy(lesson.settled[which], view)
                if face_down(view):
                    plans = find_plans(work, whole, view, views, 4 * views)
                    lesson.worth[which] = _worth(work, lesson.settled[which]) if plans else 0
                else:
                    plans, lesson.worth[which] = 0, can_finish(work, view)
            if uniform(work) * _HOPELESS > lesson.worth[0]:
                break
        wins += not face_down(view) and lessons[count - 1].worth[0] == 1
        hindsight = 0.0
        for index in range(count - 1, first - 1, -1):
            lessons[index].hindsight = hindsight
            if index > first:
                surprise = lessons[index].worth[0] - lessons[index - 1].worth[0]
                hindsight = _HINDSIGHT * (surprise + hindsight)
    return count, games, wins


@inner
def _deal(work: Record, view: Array) -> None:
    for index in range(WIDTH):
        view[index] = UNSEEN if index < NONE else 0
    left = shuffle_unseen(work, view)
    view[TURNED] = COLUMNS
    for column in range(COLUMNS):
        under = BASE + column
        for _ in range(5 if column else 1):
            left -= 1
            view[work.cards[left]] = under
            under = int(work.cards[left])
        view[TOPS + column], view[HIDDEN + column] = under, column


@inner
def _rival(work: Record, plans: int) -> int:
    """Mostly a plan that is nearly as good as the best, and often one in another column."""
    rival, highest = work.plans[0], -math.inf
    column, whim = work.views[rival, TURNED], uniform(work) ** 2 * SCALE
    elsewhere = 8 * SCALE * (uniform(work) < 0.4)
    for index in range(1, plans):
        node = work.plans[index]
        appeal = work.scores[node] - whim * math.log(-math.log(uniform(work)))
        appeal += elsewhere * (work.views[node, TURNED] != column)
        if appeal > highest:
            rival, highest = node, appeal
    return int(rival)


@inner
def _worth(work: Record, on_the_way: Array) -> float:
    """The chance after the best plan. Also picks one of the views that it passes through."""
    node = best = work.plans[0]
    for _ in range(1 + int(uniform(work) * work.depths[best])):
        node = work.parents[node]
    copy(on_the_way, work.views[node])
    return network.chance(work.scores[best] + work.depths[best] * MOVE_COST)


@compiled
def learn(
    work: Record, other: Record, state: Array, lessons: Array, order: Array, rate: float
) -> float:
    """Study lessons in this order, and return the mean squared error in their differences.

    `state` holds the weights, their slopes, and the two running means of the Adam method.
    """
    weights, slopes, total = state[0], state[1], 0.0
    for done in range(len(order)):
        lesson = lessons[order[done]]
        best, rival = lesson.worth[0], lesson.worth[1]
        for is_turning in range(2):
            views = lesson.turning if is_turning else lesson.settled
            weight = 1.0 if is_turning else _SETTLED
            guess, count = network.predict(work, weights, views[0])
            error, contrast = guess - best, 0.0
            if lesson.plans == 2:
                guess, rival_count = network.predict(other, weights, views[1])
                contrast = error - (guess - rival)
                total += is_turning * contrast * contrast
                hindsight = lesson.hindsight * min(1.0, rival / (best + 1e-6))
                blame = weight * (guess - rival - hindsight - _CONTRAST * contrast)
                network.blame(other, weights, rival_count, blame, slopes)
            blame = weight * (error - lesson.hindsight + _CONTRAST * contrast)
            network.blame(work, weights, count, blame, slopes)
        if (done + 1) % _BATCH == 0:
            _adjust(state, np.float32(rate))
    return total / len(order)


@inner
def _adjust(state: Array, rate: np.float32) -> None:
    """The floor under the spread keeps a rare feature's weights small, and so cheap to store."""
    keep = np.float32(1 - rate * _DECAY)
    for row in range(state.shape[1]):
        for unit in range(state.shape[2]):
            slope = state[1, row, unit]
            mean = np.float32(0.9) * state[2, row, unit] + np.float32(0.1) * slope
            square = np.float32(0.995) * state[3, row, unit] + np.float32(0.005) * slope * slope
            change = rate * mean / (np.sqrt(square) + np.float32(0.02))
            weight = keep * state[0, row, unit] - change
            # Numbers that fade to nearly nothing are very slow to work with.
            state[0, row, unit] = weight if abs(weight) > np.float32(1e-12) else np.float32(0)
            state[1, row, unit] = 0
            state[2, row, unit] = mean if abs(mean) > np.float32(1e-12) else np.float32(0)
            state[3, row, unit] = max(square, np.float32(1e-12))
