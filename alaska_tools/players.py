"""The players that try a deal without peeking, in plain Python.

`training.twin` compiles the same players, and a test checks that the two choose alike.
"""

from itertools import pairwise
from typing import Generic, NamedTuple, Protocol, TypeVar

from alaska_core.cards import rank_of
from alaska_core.fair.choice import plans_to_turn, second_look, shortlist
from alaska_core.fair.player import FULL
from alaska_core.fair.trimming import trimmed
from alaska_core.lookahead import Plan, find_plans, nearest_turns
from alaska_core.moves import FOUNDATION, Move
from alaska_core.position import Position
from alaska_core.rules import VARIANTS
from alaska_core.view import View
from alaska_core.work import run

Table = TypeVar("Table")  # a player's own form of a view

FINISH_VIEWS = 3000
PATIENCE = 150  # a casual player gives up after so many moves that turn no card
WHIM_FACTOR, WHIMS = 48271, 2**31 - 1  # a generator of chance that compiles as it stands
# A casual player makes the move with the most appeal, and none that has no appeal.
WANDER, TIDY, HOME, TURN, EAGER_HOME = 1, 2, 3, 20, 40


class Turn(NamedTuple, Generic[Table]):
    """The end of a plan that turns a card."""

    score: int
    column: int
    end: Table
    moves: int


class Habit(NamedTuple):
    """What sets one casual player apart from another."""

    digs: int = 0  # 1 prefers to turn a card of the deepest column, and -1 of the shallowest
    home: int = HOME  # the appeal of sending a card home
    tidy: int = TIDY  # of taking a card from where it does not fit
    wander: int = WANDER  # of any other move


class TrialPlayer(Protocol[Table]):
    def table(self, view: View) -> Table: ...

    def view(self, table: Table) -> View: ...

    def turned(self, table: Table, card: int) -> Table: ...

    def good_turns(self, table: Table, enough: int, most: int) -> list[Turn[Table]]:
        """The network's shortlist."""

    def hinted_turn(self, table: Table) -> list[Turn[Table]]:
        """The one that wins the second look, if there is any, less the moves that can wait."""

    def casual_game(
        self, table: Table, deal: Position, habit: Habit, ahead: int, whim: int
    ) -> Table | None:
        """Play a deal with no network until every card is face up. None if it gives up first.

        It looks for the nearest turns with up to `ahead` moves before them. `whim` breaks ties.
        """

    def finishes(self, table: Table) -> bool:
        """Whether it finds a win, with every card face up."""


class PlainPlayer:
    """It needs nothing installed, and its tables are views."""

    def table(self, view: View) -> View:
        return view

    def view(self, table: View) -> View:
        return table

    def turned(self, table: View, card: int) -> View:
        return table.turned(card)

    def good_turns(self, table: View, enough: int, most: int) -> list[Turn[View]]:
        return _turns(run(shortlist(run(plans_to_turn(table, enough, most)))))

    def hinted_turn(self, table: View) -> list[Turn[View]]:
        plans = run(shortlist(run(plans_to_turn(table, FULL.enough, FULL.most)), start=table))
        if not (plans := run(second_look(plans))):
            return []
        moves, views = zip(*trimmed(table, plans[0]), strict=True)
        return _turns([Plan(plans[0].score, moves, views[-1])])

    def casual_game(
        self, table: View, deal: Position, habit: Habit, ahead: int, whim: int
    ) -> View | None:
        trail: list[View] = []
        while any(table.hidden):
            trail.append(table)
            appeals = {
                after: _appeal(table, move, habit)
                for move, after in table.steps(home_first=False)
                if after not in trail
            }
            for end in nearest_turns(table, ahead):
                depth = end.hidden[end.turning or 0]
                appeals[end] = max(appeals.get(end, 0), TURN + habit.digs * depth)
            most = max(appeals.values(), default=0)
            if not most or len(trail) > PATIENCE:
                return None
            best = [after for after, appeal in appeals.items() if appeal == most]
            whim = whim * WHIM_FACTOR % WHIMS
            table = best[whim % len(best)]
            if (column := table.turning) is not None:
                table, trail = table.turned(deal.columns[column][table.hidden[column] - 1]), []
        return table

    def finishes(self, table: View) -> bool:
        def score(view: View, _: int) -> int:
            return -_disorder(view)

        def is_sorted(view: View) -> bool:
            return not _disorder(view)

        finding = find_plans(table, is_sorted, enough=0, most=FINISH_VIEWS, score=score)
        return is_sorted(table) or bool(run(finding))


def _turns(plans: list[Plan]) -> list[Turn[View]]:
    return [Turn(plan.score, plan.end.turning or 0, plan.end, len(plan.moves)) for plan in plans]


def _appeal(view: View, move: Move, habit: Habit) -> int:
    if move.target == FOUNDATION:
        return habit.home
    fits = (bytes([under, move.card]) for under in VARIANTS[view.variant].goes_on[move.card])
    lies_well = any(pair in column for pair in fits for column in view.columns)
    return habit.wander if lies_well else habit.tidy


def _disorder(view: View) -> int:
    """0 if no card lies on a lower one, so that all go home in order of rank."""
    on_lower = sum(rank_of(a) < rank_of(b) for column in view.columns for a, b in pairwise(column))
    return 2 * on_lower + sum(map(len, view.columns)) if on_lower else 0
