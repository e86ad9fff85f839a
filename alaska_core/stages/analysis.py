"""The stage on which a game is watched, reviewed and tried out. Nothing here changes its result."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from ..cards import NAMES
from ..coach import Prover
from ..coach.cause import Cause, described
from ..coach.choices import Ratings, rating
from ..fields import Json
from ..game import Game
from ..game.links import Link
from ..game.notes import Moment
from ..game.tree import ANALYSIS, MAX_NODES, Node, moves_of
from ..learn.lessons import lesson_for
from ..moves import Move
from ..position import Position
from ..solver import Verdict, blockers
from ..work import Work
from .findings import Findings
from .place import WHY, Aside, Place, line_from, shared_moves
from .snapshots import describe, link_to
from .stage import Stage
from .taps import choices

if TYPE_CHECKING:
    from ..coach.why import Step

_PAGE = 100  # A snapshot writes out three times so many moves, around the position.


class AnalysisStage(Stage):
    def __init__(
        self, game: Game, prover: Prover, address: Link | None = None, end: Node | None = None
    ) -> None:
        """It shows the moves up to `end`, or else the game's last line.

        A game that came by a link is not the player's, and is kept in the address alone.
        """
        self.game, self.prover, self.address = game, prover, address
        self.played = (end or game.tree.line[-1]).path()
        self.findings: Findings | None = None  # until a review is asked for
        self.rate = self.reveal = False  # the two switches
        super().__init__()
        self._unsaved = False
        self._ratings: tuple[Node | None, Ratings] = None, {}
        # A win ends on an empty table, so it opens at its start.
        self.go(Place(self.played, 0 if self.played[-1].position.won else len(self.played) - 1))

    def go(self, place: Place) -> None:
        """Every change of place comes this way. The line and the cursor follow from the place."""
        line, at, aside = place
        if aside and aside.kind == WHY:
            steps = self._steps(line[aside.fork], aside.moves[0])
            aside = aside._replace(at=min(aside.at, len(steps) - 1))
            line = line_from(line[aside.fork], steps[aside.at].line)
            at = len(line) - 1
        elif aside:
            line, at = line_from(line[aside.fork], aside.moves), aside.at
        self.place: Place = place if aside is place.aside else place._replace(aside=aside)
        self.line: list[Node] = line
        self.cursor: Node = line[min(at, len(line) - 1)]

    @property
    def position(self) -> Position:
        return self.cursor.position

    @property
    def branch(self) -> int:
        """How many moves the line that is shown shares with the game."""
        return shared_moves(self.line, self.played)

    @property
    def game_depth(self) -> int | None:
        """How far into the game the position is. None in a variation, or in an aside."""
        depth = self.cursor.depth
        return depth if depth <= self.branch and not self.place.aside else None

    def kept(self) -> Game | None:
        unsaved, self._unsaved = self._unsaved, False
        return self.game if unsaved and self.address is None else None

    def note_help(self, kind: str | None) -> None:
        """What is seen here is help, since the player may go on with an unfinished game."""
        if kind:
            self.game.note_help(kind)
        self._unsaved = True

    def seek(self, index: int) -> None:
        """Go along the line that is shown. Show me why has none, so that is left."""
        line, _, aside = self.place
        if aside and aside.kind != WHY:
            at = max(0, min(index, len(self.line) - 1))
            self.go(self.place._replace(aside=aside._replace(at=at)))
        else:
            self.go(Place(line, max(0, min(index, len(line) - 1))))

    def play(self, move: Move, when: Moment, *, alone: bool) -> list[Move]:
        """Follow the line that has this move, or start a variation."""
        node, tree = self.cursor.after(move), self.game.tree
        if moves_of(self.line[node.depth : node.depth + 1]) == (move,):
            self.seek(node.depth)
            return [move]
        if node.number < 0:
            # To turn a card here shows as much as to turn it in the game and take that back.
            turned = node.position.hidden != self.position.hidden
            self.note_help("undo" if turned else None)
            if len(tree.nodes) + node.depth < MAX_NODES:
                node = tree.add_line(tree.root, node.moves(), ANALYSIS)
        self.go(Place(self._line_through(node), node.depth))
        return [move]

    def step(self, direction: int) -> list[Move]:
        line, at = self.place[:2] if self.place.why else (self.line, self.cursor.depth)
        if not 0 <= at + direction < len(line):
            return []
        self.seek(at + direction)
        return list(moves_of([line[max(at, at + direction)]]))

    def restart(self) -> None:
        self.seek(0)

    def show(self, aside: Aside) -> None:
        self.go(self.place._replace(aside=aside))

    def go_back(self) -> None:
        """From an aside to where it was asked for, and from a variation to the game."""
        line, at, aside = self.place
        self.go(Place(line, at) if aside else Place(self.played, min(at, self.branch)))

    def link(self, *, with_moves: bool) -> Link:
        """The game's moves, or a variation's as far as it has been played. Never an aside's."""
        line, at, _ = self.place
        nodes = line[: at + 1] if at > shared_moves(line, self.played) else self.played
        return link_to(self.game, moves_of(nodes) if with_moves else ())

    def bounds(self) -> tuple[int, int]:
        """How many positions of the line are proven winnable, and which is the first lost one."""
        if not (self.findings or self.rate):
            return 0, len(self.line)
        review = self.findings and self.findings.review
        verdicts = [*review.verdicts[: self.branch + 1]] if review else []
        verdicts += [Verdict.UNKNOWN] * (len(self.line) - len(verdicts))
        winnable, lost = 0, len(self.line)
        for node, verdict in zip(self.line, verdicts, strict=True):
            known = self.prover.known(node.position) if verdict is Verdict.UNKNOWN else verdict
            if known is Verdict.WINNABLE:
                winnable = node.depth + 1
            elif known is Verdict.LOST:
                return winnable, node.depth
        return winnable, lost

    def blamed(self) -> tuple[int, Move] | None:
        """The losing move that this position is about, and how many moves come before it."""
        findings, depth = self.findings, self.game_depth
        if why := self.place.why:
            return why.fork, why.moves[0]
        if self.place.aside or not findings:
            return None
        if depth is not None and depth == findings.losing_index:
            return depth, moves_of(self.played)[depth]
        if depth is not None and (losing := findings.losing_moves(depth)):
            return depth, losing[0]
        winnable, lost = self.bounds()
        if winnable == lost <= self.cursor.depth and (move := self.line[lost].move):
            return lost - 1, move
        return None

    def cause(self) -> Cause | None:
        if not (self.findings and (blamed := self.blamed())):
            return None
        return self.findings.causes.get((self.place.line[blamed[0]].position, blamed[1]))

    def lesson(self) -> str | None:
        cause = self.cause()
        return lesson_for(cause.position.variant, cause.kind).id if cause else None

    def look_ahead(self) -> Work[None]:
        node = self.cursor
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
        if self.findings and not self.place.why:
            yield from self._explaining(self.findings)

    def _explaining(self, findings: Findings) -> Work[None]:
        """Decide a variation, and find the cause of any loss but the game's, which Review finds."""
        node, branch = self.cursor, self.branch
        if node.depth > branch:
            yield from findings.deciding(self.line[branch : node.depth + 1])
            yield True
        blamed, lost = self.blamed(), self.bounds()[1]
        if blamed and (lost > branch or findings.losing_moves(blamed[0])):
            yield from findings.finding_cause(self.line[blamed[0]].position, blamed[1])
        if branch < lost <= node.depth and not self.cause():
            yield from findings.finding_doomed(self.line[lost].position)
        if lost <= node.depth:
            yield from self.finding_stuck()
        yield True

    def snapshot(self) -> Json:
        analysis, offered = self._analysis(), choices(self.position)
        table, named = describe(self.game, self.position), _named_in(analysis, self.game_depth)
        for column, cards in zip(table["columns"], self.position.columns, strict=True):
            names = (NAMES[card] for card in cards[: column["hidden"]])
            under = [name if self.reveal or name in named else None for name in names]
            if any(under):
                column["under"] = under
        return {
            **table,
            # A stray tap must not end the steps of Show me why, so there it only selects a card.
            **({"legal": offered["legal"]} if analysis["why"] else offered),
            "stage": "analysis",
            "address": self.address and str(self.address),
            "state": "replay",
            "moves": self.cursor.depth,
            "length": len(self.line) - 1,
            "analysis": analysis,
        }

    def _analysis(self) -> Json:
        node, findings, (line, _, aside) = self.cursor, self.findings, self.place
        (winnable, lost), (rated, ratings), cause = self.bounds(), self._ratings, self.cause()
        undecided = max(winnable, self.branch + 1) <= node.depth < lost
        known_lost = bool(findings) and node.depth >= lost
        return {
            "serial": self.serial,
            "place": self._bookmark(),
            "dealt": self.game.notes.deal is not None,
            "won": node.position.won,
            "endsWon": self.played[-1].position.won,
            "last": self._describe(node),
            "line": aside.kind if aside else "game" if line is self.played else "variation",
            "branch": self.branch,
            "played": len(self.played) - 1,
            "written": self._written(),
            "ways": self._ways(),
            "winnable": winnable,
            "lost": lost,
            "deciding": bool(findings and undecided and node.position not in findings.searched),
            "rate": self.rate,
            "reveal": self.reveal,
            "ratings": {str(m): str(v) for m, v in ratings.items() if self.rate and rated is node},
            "cause": cause and cause.as_json(),
            "lesson": self.lesson(),
            "why": self._why(),
            "doomed": None if cause or aside else self._doomed_card(lost),
            "blockers": [NAMES[card] for card in blockers(node.position)] if known_lost else [],
            "stuck": known_lost and self.stuck,
            "review": findings and findings.as_json(self.game_depth),
        }

    def _bookmark(self) -> Json:
        """All that a new Python needs to show the same again."""
        return {
            "key": self.game.notes.id,
            "address": self.address and str(self.address),
            "win": self.played[-1] is self.game.tree.win,
            "review": self.findings is not None,
            "rate": self.rate,
            "reveal": self.reveal,
            **self.place.write(self.played),
        }

    def _steps(self, fork: Node, move: Move) -> list[Step]:
        from ..coach.why import steps_of  # Imported late, so that a replay opens quickly.

        cause = self.findings and self.findings.causes[fork.position, move]
        assert cause, "Show me why starts only where the cause is known"
        return steps_of(cause)

    def _why(self) -> Json | None:
        if not (why := self.place.why):
            return None
        steps = self._steps(self.place.line[why.fork], why.moves[0])
        return {"at": why.at, "count": len(steps)} | steps[why.at].as_json()

    def _doomed_card(self, lost: int) -> str | None:
        """From the first lost position on, and just before it where the losing move is drawn."""
        findings, depth = self.findings, self.game_depth
        if findings and depth is not None and depth == findings.losing_index:
            return findings.doomed.get(self.played[depth + 1].position)
        if findings and lost <= self.cursor.depth:
            return findings.doomed.get(self.line[lost].position)
        return None

    def _line_through(self, node: Node) -> list[Node]:
        if node in self.played:
            return self.played
        while node.children:
            node = node.children[-1]
        return node.path()

    def _describe(self, node: Node) -> Json | None:
        """The move that leads to a node, and whether it was played, taken back or only tried."""
        if not (node.parent and node.move):
            return None
        own = node in self.played[node.depth : node.depth + 1]
        kind = "game" if own else "undone" if node.played else "tried"
        return described(node.parent.position, node.move) | {"kind": kind}

    def _written(self) -> Json:
        first = max(self.cursor.depth // _PAGE - 1, 0) * _PAGE
        steps = pairwise(self.line[first : first + 3 * _PAGE + 1])
        moves = [described(before.position, node.move) for before, node in steps if node.move]
        wasted = self.findings.wasted() if self.findings else set()
        shown = range(first, min(first + len(moves), self.branch))
        return {"first": first + 1, "moves": moves, "wasted": [i + 1 for i in shown if i in wasted]}

    def _ways(self) -> list[Json]:
        """The moves that the tree has from here, the game's own first."""
        chosen = self.line[self.cursor.depth + 1 :][:1]
        ways = [
            way | {"chosen": node in chosen}
            for node in self.cursor.children
            if (way := self._describe(node))
        ]
        return sorted(ways, key=lambda way: way["kind"] != "game")


def _named_in(analysis: Json, game_depth: int | None) -> list[str]:
    """The cards that the findings speak of, which the table shows even if they lie face down."""
    why, cause, review = analysis["why"], analysis["cause"], analysis["review"]
    if why:
        return list(why["faceDown"])
    loss = review and review["loss"]
    unlucky = loss["unseen"] if loss and loss["index"] == game_depth else []
    return [analysis["doomed"], *(cause["unseen"] if cause else ()), *unlucky]
