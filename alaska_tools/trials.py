"""Whole games of one deal, by players that do not peek. A game goes from turned card to card."""

import random
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from itertools import pairwise
from typing import Any, Protocol

from alaska_core.cards import rank_of
from alaska_core.deal import deal
from alaska_core.fair.choice import plans_to_turn, second_look, shortlist, turns_card
from alaska_core.fair.evaluation import SCALE
from alaska_core.fair.player import FULL
from alaska_core.fair.trimming import trimmed
from alaska_core.lookahead import Plan, find_plans
from alaska_core.moves import FOUNDATION, Move
from alaska_core.rules import VARIANTS
from alaska_core.view import View
from alaska_core.work import run

from .training.ways import CORNERED_VIEWS, FINISH_VIEWS, Table, Way

_CAREFUL_VIEWS = (80, 600)  # enough, and at most
_DOUBT = 0.6  # in log-odds: a plan judged at 40% is sometimes tried before one judged at 50%


class Player(Protocol[Table]):
    def table(self, view: View) -> Table: ...

    def turned(self, table: Table, card: int) -> Table: ...

    def good_ways(self, table: Table, enough: int, most: int) -> list[Way[Table]]:
        """The network's shortlist."""

    def hinted_way(self, table: Table) -> list[Way[Table]]:
        """The one that wins the second look, if there is any, less the moves that can wait."""

    def hasty_way(self, table: Table, sight: int, eager: bool, whim: int) -> list[Way[Table]]:
        """Turn a card if a way shows within `sight` views. Until then, make tidy moves by whim.

        A tidy move sends a card home, or takes one from where it does not fit. An `eager`
        player sends home whatever it can before it looks, and makes no other.
        No network helps.
        """

    def finishes(self, table: Table) -> bool:
        """Whether it finds a win, with every card face up."""


class PlainPlayer:
    """Needs nothing installed. `training.twin` makes the same choices far faster."""

    def table(self, view: View) -> View:
        return view

    def turned(self, table: View, card: int) -> View:
        return table.turned(card)

    def good_ways(self, table: View, enough: int, most: int) -> list[Way[View]]:
        return _ways(run(shortlist(run(plans_to_turn(table, enough, most)))))

    def hinted_way(self, table: View) -> list[Way[View]]:
        plans = run(shortlist(run(plans_to_turn(table, FULL.enough, FULL.most)), start=table))
        best = run(second_look(plans))[:1]
        return _ways([plan._replace(end=trimmed(table, plan)[-1][1]) for plan in best])

    def hasty_way(self, table: View, sight: int, eager: bool, whim: int) -> list[Way[View]]:
        while True:
            steps = table.steps()
            if eager and steps and steps[0][0].target == FOUNDATION:
                table = steps[0][1]
                if turns_card(table):
                    return _ways([Plan(0, (), table)])
                continue
            tidy = [after for move, after in steps if not eager and _is_tidy(table, move)]
            most, whim = sight if tidy else CORNERED_VIEWS, whim * 75 % 65537
            if plans := run(find_plans(table, turns_card, enough=0, most=most)):
                return _ways([plans[whim % len(plans)]._replace(score=0)])
            if not tidy:
                return []
            table = tidy[whim % len(tidy)]

    def finishes(self, table: View) -> bool:
        def score(view: View, _: int) -> int:
            return -_disorder(view)

        def is_sorted(view: View) -> bool:
            return not _disorder(view)

        finding = find_plans(table, is_sorted, enough=0, most=FINISH_VIEWS, score=score)
        return is_sorted(table) or bool(run(finding))


def _ways(plans: list[Plan]) -> list[Way[View]]:
    return [Way(plan.score, plan.end.turning or 0, plan.end) for plan in plans]


def _is_tidy(view: View, move: Move) -> bool:
    fits = (bytes([under, move.card]) for under in VARIANTS[view.variant].goes_on[move.card])
    return move.target == FOUNDATION or not any(map(b"\xff".join(view.columns).__contains__, fits))


def _disorder(view: View) -> int:
    """0 if no card lies on a lower one, so that all go home in order of rank."""
    on_lower = sum(rank_of(a) < rank_of(b) for column in view.columns for a, b in pairwise(column))
    return 2 * on_lower + sum(map(len, view.columns)) if on_lower else 0


@cache
def fastest_player(variant: str) -> Player[Any]:
    if find_spec("numba") is None:
        return PlainPlayer()
    from .training.twin import CompiledPlayer

    return CompiledPlayer(variant)


class Trials:
    """Games that look alike so far share their searches."""

    def __init__(self, variant: str, number: int, player: Player[Any] | None = None) -> None:
        self._player = player = player or fastest_player(variant)
        self._position = deal(variant, number)
        self._start = player.table(View.of(self._position))
        self._good_ways = cache(lambda table: player.good_ways(table, *_CAREFUL_VIEWS))
        self._finishes = cache(player.finishes)

    def hinted(self) -> bool:
        """Whether it is won by the choices that hints make."""
        return self._wins(self._player.hinted_way)

    def careful(self, rng: random.Random) -> bool:
        """Whether it is won by good play that guesses between plans which are nearly equal."""

        def choose(table: object) -> list[Way[Any]]:
            ways = self._good_ways(table)
            return sorted(ways, key=lambda way: -way.score - rng.random() * _DOUBT * SCALE)

        return self._wins(choose)

    def hasty(self, rng: random.Random, sight: int, eager: bool) -> bool:
        """Whether it is won by taking the first move that tempts, with little looking ahead."""
        way = self._player.hasty_way
        return self._wins(lambda table: way(table, sight, eager, 1 + int(rng.random() * 65536)))

    def _wins(self, choose: Callable[[Any], list[Way[Any]]]) -> bool:
        """`choose` gives the way to follow first, or none."""
        table, hidden = self._start, list(self._position.hidden)
        while any(hidden):
            if not (ways := choose(table)):
                return False
            _, column, end = ways[0]
            hidden[column] -= 1
            table = self._player.turned(end, self._position.columns[column][hidden[column]])
        return self._finishes(table)
