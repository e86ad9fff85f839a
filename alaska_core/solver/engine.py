"""A depth-first search that learns why each dead end is dead.

Refuting a layout yields a trap: the cards that were watched to prove it lost (see `obstacles`).
If the move that led there moved none of them, the layout before it is in the same trap, and its
other moves need no trying. Traps are kept when the search starts again in a new order.
"""

from collections.abc import Generator
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import TypeAlias

from ..cards import Card
from ..position import Position
from .obstacles import watch
from .ordering import Ordering
from .packed import HOME, Cards, Layout, Setup, Step
from .result import Limit, Result, Verdict
from .traps import Traps

_FIRST_ATTEMPT_NODES = 400
_NODES_BETWEEN_YIELDS = 8
_MOVES_BETWEEN_YIELDS = 32
_TRAPS_IN_A_NODE = 8
_MOST_LAYOUTS_HELD = 20_000  # about 10 MB; past this the search starts again in another order

_Trail: TypeAlias = "tuple[_Trail, Step] | None"
# A refutation yields a layout to be sent the trap that it is in, or None to count a node.
_Refutation: TypeAlias = Generator[tuple[Layout, _Trail] | None, Cards, Cards]


@dataclass(slots=True)
class _Arrangement:
    """One of the layouts that differ only by moves that can be taken back."""

    layout: Layout
    trail: _Trail
    done: Cards = 0  # the watched cards whose moves have been dealt with
    trapped: bool = False


def search(
    position: Position,
    nodes: int | None = None,
    *,
    goal: Card | None = None,
    anywhere: bool = False,
) -> Generator[int, None, Result]:
    """Decide a position, yielding the node count about twice a millisecond.

    It gives the same answer everywhere, and may be dropped at any time. Without a limit it runs,
    in bounded memory, until it knows. With a `goal`, sending that one card home counts as the win.
    With `anywhere`, so does any move of it; it must not be a card that already fills a space.
    """
    return _Search(position, goal, anywhere).run(Limit(nodes=nodes).nodes)


class _Search:
    def __init__(
        self, position: Position, goal: Card | None = None, anywhere: bool = False
    ) -> None:
        self._goal, self._anywhere = goal, anywhere
        self._setup = setup = Setup(position, unmoved=goal if anywhere else None)
        # The search ends at a layout whose facts, among those asked about, are the wanted ones.
        self._asked = self._wanted = setup.packing.won if goal is None else setup.fact[goal][HOME]
        if goal is not None and anywhere:
            self._asked, self._wanted = setup.bit[goal], 0
        self._traps = Traps(setup.packing)
        self._nodes = 0
        self._held = 0

    def run(self, limit: int | None) -> Generator[int, None, Result]:
        allowance = _FIRST_ATTEMPT_NODES
        for attempt in count():
            stop = self._nodes + allowance
            result = yield from self._attempt(attempt, min(stop, limit or stop))
            if result.verdict is not Verdict.UNKNOWN or self._nodes == limit:
                break
            allowance += allowance // 5
        return result

    def _attempt(self, attempt: int, stop: int) -> Generator[int, None, Result]:
        """Drive the refutations from a stack of its own: WebAssembly's is shallow."""
        ordering = Ordering(self._setup, attempt)
        stack: list[_Refutation] = []
        request: tuple[Layout, _Trail] | None = (self._setup.start, None)
        self._held = 0
        while self._nodes < stop and self._held < _MOST_LAYOUTS_HELD:
            self._nodes += 1
            if self._nodes % _NODES_BETWEEN_YIELDS == 0:
                yield self._nodes
            if request is not None:
                layout, trail = request
                if layout.facts & self._asked == self._wanted:
                    return (yield from self._replay(trail))
                stack.append(self._refute(layout, trail, ordering))
            trap = 0
            while True:
                try:
                    request = stack[-1].send(trap) if trap else next(stack[-1])
                    break
                except StopIteration as refuted:
                    trap = refuted.value
                    stack.pop()
                    if not stack:
                        return Result(Verdict.LOST, (), self._nodes)
        return Result(Verdict.UNKNOWN, (), self._nodes)

    def _replay(self, trail: _Trail) -> Generator[int, None, Result]:
        steps = []
        while trail is not None:
            trail, step = trail
            steps.append(step)
        played = []
        for entry in self._setup.replay(reversed(steps)):
            played.append(entry)
            if len(played) % _MOVES_BETWEEN_YIELDS == 0:
                yield self._nodes
        end = played[-1][1] if played else self._setup.position
        if self._goal is None:
            reached = end.won
        else:
            reached = (
                played[-1][0].card == self._goal if self._anywhere else not end.locate(self._goal)
            )
        if not reached:
            raise RuntimeError("the solver's line does not win")
        return Result(Verdict.WINNABLE, tuple(move for move, _ in played), self._nodes)

    def _refute(self, layout: Layout, trail: _Trail, ordering: Ordering) -> _Refutation:
        """Return the cards of a trap that this layout is in. A win ends the search instead."""
        setup = self._setup
        tried = max(setup.advances(layout), key=partial(ordering.merit, layout), default=None)
        if tried is None:
            watched = self._cheapest_to_watch(layout)
        else:
            card, place = tried
            child = setup.after(layout, card, place)
            watched = self._traps.holding(child.facts) or (yield child, (trail, tried))
            if not watched & setup.bit[card]:
                return watched
        group = [_Arrangement(layout, trail)]
        watched = yield from self._exhaust(group, watched, tried, ordering)
        self._held -= len(group) - 1
        return watched

    def _exhaust(
        self, group: list[_Arrangement], watched: Cards, tried: Step | None, ordering: Ordering
    ) -> _Refutation:
        """Try every move of the watched cards, in every arrangement that such moves reach.

        Moves that can be taken back run in circles, so their layouts are refuted together, with
        one set of watched cards. All other moves lead to layouts that can never lead back.
        """
        setup, traps, bit = self._setup, self._traps, self._setup.bit
        origin = group[0].layout.facts
        seen = {origin}
        settled = 0
        while watched != settled:
            settled = watched
            for member in group:
                if member.trapped or member.done == watched:
                    continue
                yield None
                layout = member.layout
                watched, steps = watch(setup, layout, watched, member.done)
                member.done = watched
                steps.sort(key=partial(ordering.merit, layout), reverse=True)
                for step in steps:
                    if step == tried and layout.facts == origin:
                        continue
                    card, place = step
                    child = setup.after(layout, card, place)
                    if child.facts in seen:
                        continue
                    trap = traps.holding(child.facts)
                    if not trap and place != HOME and not layout.facts & bit[card]:
                        seen.add(child.facts)
                        group.append(_Arrangement(child, (member.trail, step)))
                        self._held += 1
                        continue
                    trap = trap or (yield child, (member.trail, step))
                    watched |= trap
                    if not trap & bit[card]:  # so the member was in that trap before the move
                        if not (layout.facts ^ origin) & setup.packing.facts_about(trap):
                            return trap
                        member.trapped = True
                        break
        for index, member in enumerate(group, 1):
            if not member.trapped:
                traps.add(member.layout.facts, watched)
            if index % _TRAPS_IN_A_NODE == 0:
                yield None
        return watched

    def _cheapest_to_watch(self, layout: Layout) -> Cards:
        """Where no move advances, each foundation's next card is covered: start from one cover."""
        bit = self._setup.bit
        if self._goal is not None:
            return bit[self._goal]  # every trap grows from here, so each keeps the goal from home
        options = []
        for card in layout.next_home():
            watched, steps = watch(self._setup, layout, bit[layout.over[card]], 0)
            moved = watched & ~layout.facts
            options.append((len(steps), moved.bit_count(), watched.bit_count(), watched))
        return min(options)[-1]
