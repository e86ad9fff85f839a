"""The stage on which a game is watched, reviewed and tried out. Nothing here changes its result."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count, pairwise
from typing import TYPE_CHECKING, NamedTuple

from ..cards import NAMES, Card
from ..coach import Prover
from ..coach.cause import Cause, described, finding_cause
from ..coach.choices import Ratings, rating
from ..coach.timeline import Timeline
from ..fields import Json
from ..game import Game
from ..game.links import Link
from ..game.notes import Moment
from ..game.tree import ANALYSIS, MAX_NODES, Node, moves_of
from ..learn.lessons import lesson_for
from ..moves import Move
from ..position import Position
from ..solver import Verdict, blockers
from ..visible import is_stuck
from ..work import Work
from .snapshots import describe, link_to
from .stage import Stage
from .taps import choices

if TYPE_CHECKING:
    from ..coach.review import Review
    from ..coach.why import Step

_PAGE = 100  # moves; a snapshot writes out three of these
_serials = count(1)  # lets the page tell one analysis from the next, even of the same game


class _Why(NamedTuple):
    """Show me why, and where it was asked for."""

    steps: list[Step]
    at: int
    fork: Node  # just before the losing move
    cause: Cause
    line: list[Node]
    cursor: Node


class AnalysisStage(Stage):
    def __init__(
        self, game: Game, prover: Prover, address: Link | None = None, end: Node | None = None
    ) -> None:
        """It shows the moves up to `end`, or else the game's last line.

        A game that came by a link is not the player's, and is kept in the address alone.
        """
        self.game, self.prover, self.address = game, prover, address
        self.played = (end or game.tree.line[-1]).path()
        self.line = self.played  # through the cursor; any other line is a variation
        # A win ends on an empty table, so it opens at its start.
        self.cursor = self.played[0 if self.played[-1].position.won else -1]
        self.showing: str | None = None  # "win" or "why": the coach's line, which is not stored
        self.kept_mistake = False  # the losing move is filed for Learn
        self.steered = False  # the player has chosen where to look
        self.rate = self.reveal = False  # the two switches
        self.reviewing: str | None = None  # "working", then "done"
        self.review: Review | None = None
        self.crossroads: dict[int, tuple[Move, ...]] = {}
        self._serial = next(_serials)
        self._origin = 0  # where the coach's line was asked for
        self._why: _Why | None = None
        self._causes: dict[tuple[Position, Move | None], Cause | None] = {}  # of variations
        self._unsaved = False
        self._ratings: tuple[Node | None, Ratings] = None, {}
        self._doomed: dict[Position, str | None] = {}
        self._stuck: set[Position] = set()
        self._searched: set[Position] = set()  # of variations

    @property
    def position(self) -> Position:
        return self.cursor.position

    def kept(self) -> Game | None:
        unsaved, self._unsaved = self._unsaved, False
        return self.game if unsaved and self.address is None else None

    def note_help(self, kind: str | None) -> None:
        """An unfinished game may be taken up again, with all that was seen here."""
        if kind:
            self.game.note_help(kind)
        self._unsaved = True

    def seek(self, index: int) -> None:
        self._leave_why()
        self.cursor = self.line[max(0, min(index, len(self.line) - 1))]
        self.steered = True

    def play(self, move: Move, when: Moment, *, alone: bool) -> list[Move]:
        """Follow the line that has this move, or start a variation."""
        node, tree = self.cursor.after(move), self.game.tree
        self._why = None
        if moves_of(self.line[node.depth : node.depth + 1]) != (move,):
            if node.number < 0:
                # A card that is turned here is as good as taken back.
                turned = node.position.hidden != self.position.hidden
                self.note_help("undo" if turned else None)
                if len(tree.nodes) + node.depth < MAX_NODES:
                    node = tree.add_line(tree.root, node.moves(), ANALYSIS)
            self.showing, self.line = None, self._line_through(node)
        self.seek(node.depth)
        return [move]

    def step(self, direction: int) -> list[Move]:
        self._leave_why()
        before = self.cursor.depth
        self.seek(before + direction)
        first, last = sorted((before, self.cursor.depth))
        return list(moves_of(self.line[first + 1 : last + 1]))

    def restart(self) -> None:
        self.seek(0)

    def show_win(self, node: Node, moves: Iterable[Move], origin: int) -> None:
        """Lay out a win from a node, to be played from the move `origin`."""
        self._leave_why()
        self.showing, self.line, self._origin = "win", _path(node, moves), origin
        self.seek(origin)

    def showing_why(self, index: int) -> Work[bool]:
        """Go to a step of the reason that this line is lost. False if no cause is known."""
        from ..coach.why import explaining  # late, for the reason given in coach.py

        if not (why := self._why):
            lost = self.bounds()[1]
            if not (cause := self._cause(lost)):
                return False
            fork, line, cursor = self.line[lost - 1], self.line, self.cursor
            why = _Why((yield from explaining(cause)), 0, fork, cause, line, cursor)
        self._why = why = why._replace(at=min(index, len(why.steps) - 1))
        self.showing, self.line = "why", _path(why.fork, why.steps[why.at].line)
        self.cursor, self.steered = self.line[-1], True
        return True

    def go_back(self) -> None:
        """From Show me why to where it was asked for, and from any other line to the game."""
        if self._why:
            self._leave_why()
        else:
            self.return_to_game()

    def return_to_game(self) -> None:
        self._leave_why()
        index = min(self._branch(), self._origin if self.showing else self.cursor.depth)
        self.showing, self.line = None, self.played
        self.seek(index)

    def link(self, *, with_moves: bool) -> Link:
        """A variation is shared as far as the position that is shown."""
        nodes = self.played if self.line is self.played else self.cursor.path()
        return link_to(self.game, moves_of(nodes) if with_moves else ())

    def bounds(self) -> tuple[int, int]:
        """Along the line: how many positions are proven winnable, and the first that is lost."""
        if not (self.reviewing or self.rate):
            return 0, len(self.line)
        shared = self._branch() + 1
        verdicts = [*self.review.verdicts[:shared]] if self.review else []
        verdicts += [Verdict.UNKNOWN] * (len(self.line) - len(verdicts))
        winnable, lost = 0, len(self.line)
        for node, verdict in zip(self.line, verdicts, strict=True):
            known = self.prover.known(node.position) if verdict is Verdict.UNKNOWN else verdict
            if known is Verdict.WINNABLE:
                winnable = node.depth + 1
            elif known is Verdict.LOST:
                return winnable, node.depth
        return winnable, lost

    def look_ahead(self) -> Work[None]:
        node = self.cursor
        if not (self.reviewing or self.rate):
            return
        if self.bounds()[1] <= node.depth:
            self.prover.add_loss(node.position)
        if self.rate:
            for ratings in rating(self.prover, node.position):
                if ratings:
                    self._ratings = node, ratings
                yield bool(ratings)
            proven = self._ratings[1] if self._ratings[0] is node else {}
            self._ratings = node, dict.fromkeys(node.position.legal_moves, Verdict.UNKNOWN) | proven
            yield True
        if self.reviewing and not self._why:
            yield from self._explaining(node)

    def snapshot(self) -> Json:
        node, (winnable, lost) = self.cursor, self.bounds()
        explained = bool(self.reviewing) and node.depth >= lost
        open_question = winnable <= node.depth < lost and node.position not in self._searched
        why = self._why
        cause = why.cause if why else self._cause(lost)
        doomed = self._doomed_card(lost) if self.reviewing and not cause else None
        named = _names(why.steps[why.at].face_down if why else [cause.card] if cause else [])
        table = describe(self.game, node.position)
        for column, cards in zip(table["columns"], node.position.columns, strict=True):
            names = (NAMES[card] for card in cards[: column["hidden"]])
            under = [name if self.reveal or name in (doomed, *named) else None for name in names]
            if any(under):
                column["under"] = under
        rated, ratings = self._ratings
        return {
            **table,
            **choices(node.position),
            "stage": "analysis",
            "address": self.address and str(self.address),
            "state": "replay",
            "moves": node.depth,
            "length": len(self.line) - 1,
            "analysis": {
                "serial": self._serial,
                "dealt": self.game.notes.deal is not None,
                "won": node.position.won,
                "last": node.parent and node.move and described(node.parent.position, node.move),
                "line": self.showing or ("game" if self.line is self.played else "variation"),
                "branch": self._branch(),
                "played": len(self.played) - 1,
                "written": self._written(),
                "ways": self._ways(),
                "winnable": winnable,
                "lost": lost,
                "deciding": bool(self.reviewing) and open_question and not self._on_game(),
                "rate": self.rate,
                "reveal": self.reveal,
                "ratings": _texts(ratings) if self.rate and rated is node else {},
                "cause": cause and cause.as_json(),
                "lesson": _lesson_on(cause),
                "why": why
                and {"at": why.at, "count": len(why.steps)} | why.steps[why.at].as_json(),
                "doomed": doomed,
                "blockers": _names(blockers(node.position)) if explained else [],
                "stuck": explained and node.position in self._stuck,
                "review": self._findings() if self.reviewing else None,
            },
        }

    def _explaining(self, node: Node) -> Work[None]:
        """Decide a variation, and find why the position is lost, if it is."""
        from ..coach.doom import doomed_card  # late, for the reason given in coach.py

        if node.depth > (branch := self._branch()):
            moves = moves_of(self.line[branch + 1 : node.depth + 1])
            timeline = Timeline(self.prover, self.line[branch].position, moves)
            yield from timeline.replay()
            yield from timeline.narrow()
            self._searched.add(node.position)
            yield True
        winnable, lost = self.bounds()
        if lost > node.depth:
            return
        first = self.line[lost]
        if lost > branch and first.parent and first.move:
            key = first.parent.position, first.move
            if winnable == lost and key not in self._causes:
                self._causes[key] = yield from finding_cause(self.prover, *key)
            if not self._causes.get(key) and first.position not in self._doomed:
                card = yield from doomed_card(first.position)
                self._doomed[first.position] = None if card is None else NAMES[card]
        if (yield from is_stuck(node.position)):
            self._stuck.add(node.position)
        yield True

    def _leave_why(self) -> None:
        if why := self._why:
            self._why, self.showing, self.line, self.cursor = None, None, why.line, why.cursor

    def _review_that_explains(self) -> Review | None:
        """The game's, from its first loss on; and just before that, where the move is drawn."""
        review, depth = self.review, self.cursor.depth
        if review and self._on_game() and depth == review.losing_index:
            return review if self.line is self.played else None
        lost = review and Verdict.LOST in review.verdicts[: min(self._branch(), depth) + 1]
        return review if lost else None

    def _cause(self, lost: int) -> Cause | None:
        if review := self._review_that_explains():
            return review.cause
        if not (self.reviewing and 0 < lost <= self.cursor.depth):
            return None
        return self._causes.get((self.line[lost - 1].position, self.line[lost].move))

    def _doomed_card(self, lost: int) -> str | None:
        if review := self._review_that_explains():
            return review.doomed
        return self._doomed.get(self.line[lost].position) if lost <= self.cursor.depth else None

    def _on_game(self) -> bool:
        return self.cursor.depth <= self._branch()

    def _branch(self) -> int:
        """How many moves the line shares with the game."""
        if self.line is self.played:
            return len(self.line) - 1
        return sum(a is b for a, b in zip(self.line, self.played, strict=False)) - 1

    def _line_through(self, node: Node) -> list[Node]:
        if node in self.played:
            return self.played
        while node.children:
            node = node.children[-1]
        return node.path()

    def _written(self) -> Json:
        first = max(self.cursor.depth // _PAGE - 1, 0) * _PAGE
        steps = pairwise(self.line[first : first + 3 * _PAGE + 1])
        moves = [described(before.position, node.move) for before, node in steps if node.move]
        return {"first": first + 1, "moves": moves}

    def _ways(self) -> list[Json]:
        """The moves that the tree has from here, the game's own first."""
        depth = self.cursor.depth + 1
        own, chosen = self.played[depth : depth + 1], self.line[depth : depth + 1]
        return [
            {
                **described(self.position, node.move),
                "kind": "game" if node in own else "undone" if node.played else "tried",
                "chosen": node in chosen,
            }
            for node in sorted(self.cursor.children, key=lambda child: child not in own)
            if node.move
        ]

    def _findings(self) -> Json:
        review, played = self.review, self.played
        here = self.crossroads.get(self.cursor.depth, ()) if self._on_game() else ()
        found: Json = {
            "done": self.reviewing == "done",
            "ending": "won" if played[-1].position.won else "unknown",
            "loss": None,
            "judgement": None,
            "saves": [],
            # Those where a move first threatens: it often goes on doing so for a while.
            "stops": [
                index
                for index, losing in self.crossroads.items()
                if {m.card for m in losing} - {m.card for m in self.crossroads.get(index - 1, ())}
            ],
            "losing": [described(self.position, move) for move in here],
        }
        if review is None:
            return found
        if found["ending"] != "won":
            ending = review.verdicts[-1]
            if ending is Verdict.UNKNOWN:  # a rating or a variation may have decided it since
                ending = self.prover.known(played[-1].position)
            found["ending"] = str(ending)
        if (index := review.losing_index) is not None and (move := played[index + 1].move):
            position, verdicts = played[index].position, [verdict for _, verdict in review.choices]
            found["loss"] = {
                "index": index,
                "played": described(position, move),
                "better": review.better_move and described(position, review.better_move),
                "kept": self.kept_mistake,
                "legal": len(verdicts),
                "winning": verdicts.count(Verdict.WINNABLE),
                "unsure": verdicts.count(Verdict.UNKNOWN),
            }
        found["judgement"] = "advised" if review.advised else review.judgement
        found["saves"] = [{"index": index, "move": str(move)} for index, move in review.saves]
        return found


def _path(node: Node, moves: Iterable[Move]) -> list[Node]:
    for move in moves:
        node = node.after(move)
    return node.path()


def _lesson_on(cause: Cause | None) -> str | None:
    return lesson_for(cause.position.variant, cause.kind).id if cause and cause.kind else None


def _names(cards: Iterable[Card]) -> list[str]:
    return [NAMES[card] for card in cards]


def _texts(ratings: Ratings) -> Json:
    return {str(move): str(verdict) for move, verdict in ratings.items()}
