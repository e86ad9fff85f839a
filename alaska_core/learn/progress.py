"""Lessons, puzzles and mistakes done. Only facts are stored, so copies merge without a conflict.

Times are milliseconds since 1970.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..errors import AlaskaError
from ..fields import Fields, Json, is_newer
from ..moves import Move
from ..position import Position

VERSION = 2
FAILED, NUDGED, SOLVED = OUTCOMES = "failed", "nudged", "solved"
RETRY_MS = 3 * 24 * 60 * 60 * 1000

_LONGEST_ID = 400
_LAST_TIME = 2**52  # leaves room to count on from it


class Attempt(NamedTuple):
    """The first try at a puzzle. Of two copies, the lesser stands."""

    at: int  # when it first had an outcome, or a nudge
    unfinished: bool  # a nudge was given, and the puzzle can still be solved or failed
    outcome: str
    length: int  # the moves that the puzzle takes

    @classmethod
    def read(cls, fields: Fields) -> "Attempt":
        outcome, unfinished = fields.get("outcome", str), fields.get("unfinished", bool, False)
        if outcome not in OUTCOMES:
            raise fields.error(f"'outcome' must be one of {', '.join(OUTCOMES)}")
        return cls(fields.capped("at", _LAST_TIME), unfinished, outcome, fields.count("length"))

    def write(self) -> Json:
        fields = {"at": self.at, "outcome": self.outcome, "length": self.length}
        return fields | {"unfinished": True} if self.unfinished else fields

    def after(self, earlier: "Attempt | None") -> "Attempt":
        """The try that stands, when this one is made after another."""
        if earlier and earlier.unfinished:
            return self._replace(at=earlier.at)
        return earlier or self


class Mistake(NamedTuple):
    played: Move  # is proven to lose
    better: Move  # is proven to keep the win
    due: int  # when it is next set
    solved: bool = False
    kind: str | None = None  # of its cause, where one was proven


@dataclass
class Progress:
    lessons: set[str] = field(default_factory=set)  # the finished ones
    attempts: dict[tuple[str, str], Attempt] = field(default_factory=dict)  # by game and puzzle
    mistakes: dict[Position, Mistake] = field(default_factory=dict)

    @classmethod
    def read(cls, raw: object) -> "Progress":
        """Read what `write` gave. A refusal has the code `bad-progress` or `newer-progress`."""
        fields = Fields(raw, "progress")
        fields.require_version(VERSION)
        try:
            return cls(
                {_checked_id(lesson) for lesson in fields.texts("lessons")},
                dict(map(_read_attempt, fields.children("puzzles"))),
                dict(map(_read_mistake, fields.children("mistakes"))),
            )
        except AlaskaError as error:
            own = error.code == "bad-progress" or is_newer(error)
            raise error if own else fields.error(str(error)) from None

    def write(self) -> Json:
        """Equal progress is written alike, in whatever order it came about."""
        return {
            "version": VERSION,
            "lessons": sorted(self.lessons),
            "puzzles": [
                {"game": variant, "id": puzzle, **attempt.write()}
                for (variant, puzzle), attempt in sorted(self.attempts.items())
            ],
            "mistakes": [
                {
                    "game": position.variant,
                    "position": str(position),
                    "played": str(mistake.played),
                    "better": str(mistake.better),
                    "due": mistake.due,
                    "solved": mistake.solved,
                    "kind": mistake.kind,
                }
                for position, mistake in sorted(self.mistakes.items(), key=repr)
            ],
        }

    def merged(self, other: "Progress") -> "Progress":
        both = Progress(self.lessons | other.lessons, dict(self.attempts), dict(self.mistakes))
        for key, attempt in other.attempts.items():
            both.attempts[key] = min(attempt, both.attempts.get(key, attempt))
        for position, mistake in other.mistakes.items():
            both.mistakes[position] = _merged_mistake(mistake, both.mistakes.get(position, mistake))
        return both

    def note_attempt(self, variant: str, puzzle: str, attempt: Attempt) -> None:
        # Their order decides the level, so it must hold when the device's clock is put back.
        latest = max((each.at for each in self.attempts.values()), default=0)
        attempt = attempt._replace(at=max(attempt.at, latest + 1))
        self.attempts[variant, puzzle] = attempt.after(self.attempts.get((variant, puzzle)))

    def note_mistake(
        self, position: Position, played: Move, better: Move, at: int, kind: str | None = None
    ) -> None:
        """Keep a blunder that a review found. A second review can only add its kind."""
        known = self.mistakes.get(position, Mistake(played, better, due=at))
        self.mistakes[position] = known._replace(kind=known.kind or kind)

    def note_retry(self, position: Position, solved: bool, at: int) -> None:
        mistake = self.mistakes[position]
        due = max(mistake.due, at + RETRY_MS)
        self.mistakes[position] = mistake._replace(due=due, solved=solved or mistake.solved)


def _merged_mistake(*copies: Mistake) -> Mistake:
    """The solved copy prevails, or else the one due later. A kind that either knows is kept."""
    kept = max(copies, key=lambda copy: (copy.solved, copy.due, copy.played, copy.better))
    return kept._replace(kind=max(copy.kind or "" for copy in copies) or None)


def _checked_id(text: str) -> str:
    if not (0 < len(text) <= _LONGEST_ID and text.isascii() and text.replace("-", "").isalnum()):
        raise AlaskaError("an id holds more than letters, digits and hyphens, or is too long")
    return text


def _read_attempt(fields: Fields) -> tuple[tuple[str, str], Attempt]:
    return (fields.variant(), _checked_id(fields.get("id", str))), Attempt.read(fields)


def _read_mistake(fields: Fields) -> tuple[Position, Mistake]:
    position = Position.parse(fields.variant(), fields.get("position", str))
    played, better = (Move.parse(fields.get(name, str)) for name in ("played", "better"))
    if played == better or not (position.allows(played) and position.allows(better)):
        raise fields.error("a mistake needs two different legal moves")
    due, solved = fields.capped("due", _LAST_TIME), fields.get("solved", bool)
    kind = _checked_id(fields.get("kind", str)) if fields.has("kind") else None
    return position, Mistake(played, better, due, solved, kind)
