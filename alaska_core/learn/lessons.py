"""The lessons, in the order that they are taught. Their words are the page's, under each id."""

from typing import NamedTuple

from ..errors import ParseError, excerpt
from ..position import Position
from ..rules import rules_of


class Lesson(NamedTuple):
    id: str
    variant: str
    layout: str
    turns: int  # the goal: this many cards turned
    tempting: str  # moves of which the last puts the goal out of reach
    victims: str  # the face-up cards that it leaves without the move that they needed

    @property
    def position(self) -> Position:
        return Position.parse(self.variant, self.layout)


LESSONS = (
    Lesson("groups", "alaska", "/KCTH//ksqhjs8h9HQSJH//KH/", 1, "TH-4", "9H TH"),
    Lesson("both-ways", "alaska", "/KCTS//ksqs9sjhqhJS//KH/", 2, "TS-4", "JS TS"),
    Lesson(
        "kings",
        "alaska",
        "9CJS/tsqhTC/qs8cthKHJD/6h7HKS/tdQC/jckdqd9H/kc8hJH",
        1,
        "9C-2 KS-1",
        "KH",
    ),
    Lesson("deepest", "alaska", "KC8HQSQC/9c9HTC//KSTH//js9sjcqhJHTS/KH", 3, "9H-4", "JH TH"),
    Lesson("covering", "alaska", "ksqsjsJD8SQC//KC9S//KDTS//7s9dqdjc9cTDTC", 1, "TS-3", "8S 9S"),
    Lesson("walking", "alaska", "/KC8H//kh7hQHJHTH9H///", 1, "8H-4", "QH"),
    Lesson("home", "alaska", "/KS8D//kdjdtsqstd9DJS//KCQD/", 1, "8D-F", "9D"),
    Lesson("russian", "russian", "KHTS/ksqhjh8h9sJSTH//KD9HQSQC//KC/", 1, "9H-2", "JS QS"),
    Lesson("yukon", "yukon", "khtdjdqd8dTH/9sjsjh8hqh9HQS//KSTS//KD9D/", 1, "9D-4", "9H TS"),
)


# For each game, the lesson on each kind of cause that Review can name.
_ON_CAUSE = {
    "alaska": {
        "place-taken": "covering",
        "place-carried-off": "groups",
        "card-covered": "both-ways",
        "home-too-soon": "home",
        "wrong-king": "kings",
    },
    "russian": {"wrong-king": "kings"},
    "yukon": {"wrong-king": "kings", "home-too-soon": "home"},
}


def lesson_for(game: str, kind: str) -> Lesson:
    """The lesson that teaches how to avoid a kind of cause. `game` may name the house rule."""
    game = rules_of(game).game
    return lesson_of(_ON_CAUSE[game].get(kind, game))


def lesson_of(text: str) -> Lesson:
    for lesson in LESSONS:
        if lesson.id == text.strip().lower():
            return lesson
    shown = excerpt(text)
    raise ParseError(f"there is no lesson {shown!r}", "unknown-lesson", text=shown)
