"""Quick games by the player that does not peek, for judging moves."""

from collections.abc import Generator

from ..lookahead import Plan
from ..position import Position
from ..solver import Verdict, search
from ..view import View
from .choice import plans_to_turn
from .evaluation import chance

_SOLVER_NODES = 5000


class Playouts:
    """Remembers its plans, since games that look alike so far are played alike."""

    def __init__(self, nodes: int) -> None:
        self._nodes = nodes
        self._plans: dict[View, list[Plan]] = {}

    def prepare(self, view: View, nodes: int) -> Generator[int, None, list[Plan]]:
        """The plans from a view, looking at `nodes` others if it has not been met before."""
        if view not in self._plans:
            self._plans[view] = yield from plans_to_turn(view, nodes, 4 * nodes)
        return self._plans[view]

    def outlook(self, position: Position, face_down: int) -> Generator[int, None, float]:
        """Play until only `face_down` cards are left to turn, and give the chance of a win then."""
        view = View.of(position)
        while any(view.hidden):
            plans = yield from self.prepare(view, self._nodes)
            if not plans:
                return 0.0
            if sum(view.hidden) <= face_down:
                return chance(plans[0].score)
            view = _turn(plans[0].end, position)
        return float((yield from _can_finish(view)))


def _turn(view: View, start: Position) -> View:
    """Face-down cards never move, so the starting position says which one is turned."""
    assert view.turning is not None
    return view.turned(start.columns[view.turning][view.hidden[view.turning] - 1])


def _can_finish(view: View) -> Generator[int, None, bool]:
    result = yield from search(Position(view.variant, view.columns, view.hidden), _SOLVER_NODES)
    return result.verdict is Verdict.WINNABLE
