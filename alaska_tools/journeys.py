"""Chooses a journey's deals from the graded ones. docs/levels.md has the method."""

import gzip
from collections.abc import Collection
from functools import partial
from itertools import cycle

from alaska_core.catalogue import PROOF_NODES
from alaska_core.catalogue.journey import REGION_DEALS, REGIONS
from alaska_core.catalogue.levels import graded
from alaska_core.coach import Prover
from alaska_core.coach.cause import finding_cause
from alaska_core.deal import deal
from alaska_core.errors import AlaskaError
from alaska_core.learn.lessons import Lesson, lessons_of
from alaska_core.moves import Move
from alaska_core.position import Position
from alaska_core.solver import Limit, Verdict, decide, solve
from alaska_core.visible import useful_moves
from alaska_core.work import run

from .grading import PANEL
from .parallel import parallel_map
from .site.opening_book import MOST_BYTES, opening_book
from .trials import Trials

_CANDIDATES = 150  # for each region, the first of its level
_GAMES = 192  # of the panel, at each depth
# The panel looks so many moves ahead, so that it tells the deals of each region apart.
_AHEAD = {"coast": (0, 2), "forest": (1, 2), "tundra": (1, 2), "ice": (2, 3), "lights": (2, 4)}
_MOST_AFTER_COAST = 0.96
_HARDEST_EASY = 60
_EARLY_MOVES = 24  # A lesson's mistake must be on offer within these.
_PLAIN_LOSS = Limit(nodes=100)  # A loss that takes longer to prove teaches a player nothing.


def choose_journey(game: str, taken: Collection[int], jobs: int | None) -> list[list[int]]:
    """Each region goes from the easier end of its level to the harder. `taken` are left out."""
    lessons = {lesson.before: lesson for lesson in lessons_of(game)}
    used, regions = set(taken), []
    for index, (region, level) in enumerate(REGIONS.items()):
        listed = graded(game, level if index else "gentlest")
        numbers = [number for number in listed if number not in used][:_CANDIDATES]
        shares = parallel_map(partial(_share_won, game, _AHEAD[region]), numbers, jobs)
        ranked = sorted(zip((-share for share in shares), numbers, strict=True))
        easiest_first = [number for _, number in ranked]
        if index:
            # The easier of the Easy deals are no harder than those of the first region.
            pool = [number for share, number in ranked if -share <= _MOST_AFTER_COAST]
            pool = pool[-_HARDEST_EASY:] if level == "easy" else pool
            places = range(index * REGION_DEALS, (index + 1) * REGION_DEALS)
            regions.append(_spread(game, pool, [lessons.get(place) for place in places]))
        else:
            first = next(n for n in easiest_first if _has_small_book(game, n))
            regions.append([first, *(n for n in easiest_first if n != first)][:REGION_DEALS])
        used.update(listed if not index else regions[-1])
    return regions


def mistake_on_offer(start: Position, kind: str) -> tuple[Move, ...]:
    """The first moves of the solver's win, then one that is proven to lose by this kind of cause.

    Empty if there is no such line.
    """
    position, win = start, solve(start, Limit(nodes=10 * PROOF_NODES)).moves
    for count, move in enumerate(win[:_EARLY_MOVES]):
        for wrong in useful_moves(position):
            if wrong != move and decide(position.after(wrong), _PLAIN_LOSS).verdict is Verdict.LOST:
                cause = run(finding_cause(Prover(), position, wrong))
                if cause and cause.kind == kind:
                    return (*win[:count], wrong)
        position = position.after(move)
    return ()


def _spread(game: str, pool: list[int], lessons: list[Lesson | None]) -> list[int]:
    """Deals at even steps through the pool. After a lesson, the nearest that offers its mistake."""
    chosen: list[int] = []
    for step, lesson in enumerate(lessons):
        aim = len(pool) * step // len(lessons)
        nearest = sorted((abs(at - aim), n) for at, n in enumerate(pool) if n not in chosen)
        fitting = (
            n for _, n in nearest if not lesson or mistake_on_offer(deal(game, n), lesson.teaches)
        )
        if (number := next(fitting, None)) is None:
            raise AlaskaError(f"no {game} deal offers the mistake of the lesson before it")
        chosen.append(number)
    return chosen


def _share_won(game: str, depths: tuple[int, ...], number: int) -> float:
    trials = Trials(game, number)
    # These attempts are numbered past those that graded the deal, so they are new games.
    attempts = list(zip(range(_GAMES + 1, 2 * _GAMES + 1), cycle(PANEL)))
    wins = sum(trials.casual(habit, ahead, n) for ahead in depths for n, habit in attempts)
    return wins / (_GAMES * len(depths))


def _has_small_book(game: str, number: int) -> bool:
    """The page fetches it before the first cards, so half of the limit is better."""
    return len(gzip.compress(opening_book(game, str(number)))) <= MOST_BYTES // 2
