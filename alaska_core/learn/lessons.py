"""The lessons, in their order on each journey. Their words are the page's, under each id."""

from typing import NamedTuple

from ..errors import ParseError, excerpt
from ..position import Position
from ..rules import rules_of


class Lesson(NamedTuple):
    id: str
    variant: str
    before: int  # it stands before this deal of the journey, counted from 0
    layout: str
    turns: int = 0  # the goal: this many cards turned, or with 0 a win
    tempting: str = ""  # moves of which the last puts the goal out of reach
    victims: str = ""  # the face-up card that it strands, then the other that its answer is about
    teaches: str = ""  # the kinds of cause, as Review names them, of which it is the example

    @property
    def position(self) -> Position:
        return Position.parse(self.variant, self.layout)


# fmt: off
LESSONS = (
    Lesson("first-game", "alaska", 0, "/KHQH//jsQS//KS/"),
    Lesson("groups", "alaska", 0, "/KCTH//ksqhjs8h9HQSJH//KH/",
           1, "TH-4", "9H TH", "place-carried-off"),
    Lesson("both-ways", "alaska", 2, "/KCTS//ksqs9sjhqhJS//KH/",
           2, "TS-4", "JS TS"),
    Lesson("kings", "alaska", 4, "9CJS/tsqhTC/qs8cthKHJD/6h7HKS/tdQC/jckdqd9H/kc8hJH",
           1, "9C-2 KS-1", "KH", "wrong-king"),
    Lesson("deepest", "alaska", 7, "KC8HQSQC/9c9HTC//KSTH//js9sjcqhJHTS/KH",
           3, "9H-4", "JH TH"),
    Lesson("covering", "alaska", 10, "ksqsjsJD8SQC//KC9S//KDTS//7s9dqdjc9cTDTC",
           1, "TS-3", "8S 9S", "place-taken"),
    Lesson("way-home", "alaska", 15, "/ksjhkhJS//KCQSQH///",
           1, "QS-2", "JS", "card-covered"),
    Lesson("home", "alaska", 20, "/KS8D//kdjdtsqstd9DJS//KCQD/",
           1, "8D-F", "9D", "home-too-soon"),
    Lesson("walking", "alaska", 30, "/KC8H//kh7hQHJHTH9H///",
           1, "8H-4", "QH", "card-covered"),

    Lesson("russian-first", "russian", 0, "/KHQH//jsQS//KS/"),
    Lesson("russian-groups", "russian", 0, "/KCTH//ksqhjs8h9HQSJH//KH/",
           1, "TH-4", "9H TH"),
    Lesson("russian-kings", "russian", 4, "/tsksJS/QSKH/QDKC/qctcJC/qhthJH/kdjd9dTD",
           1, "KC-1", "KH QS", "wrong-king"),
    Lesson("russian", "russian", 10, "KHTS/ksqhjh8h9sJSTH//KD9HQSQC//KC/",
           1, "9H-2", "JS QS", "place-carried-off"),
    Lesson("russian-cover", "russian", 20, "/khksJS//KDTSQSQC//KC/",
           1, "TS-2", "JS QS", "card-covered"),

    Lesson("yukon-first", "yukon", 0, "/KD//qhjsQS//KH/KS"),
    Lesson("yukon-groups", "yukon", 0, "/KCTS//kskhqhjsth9s9HQSJH///",
           1, "TS-4", "9H TS", "place-carried-off"),
    Lesson("yukon-kings", "yukon", 4, "QD/qsqckhKS/JHKC/8hTH/qh9H/8djdTD/kd9D",
           1, "QD-3 KC-1", "KS", "wrong-king"),
    Lesson("yukon", "yukon", 10, "khtdjdqd8dTH/9sjsjh8hqh9HQS//KSTS//KD9D/",
           1, "9D-4", "9H TS", "place-taken"),
    Lesson("yukon-cover", "yukon", 20, "/tsksqsjdqhJS//KHJHTHQD//KD/",
           1, "TH-2", "JS QD", "card-covered"),
    Lesson("yukon-home", "yukon", 30, "/KHJS//qskstdjhTHJD//KDQDQH/",
           1, "JS-F", "TH", "home-too-soon"),
)
# fmt: on


def lessons_of(game: str) -> list[Lesson]:
    """The course of a game. `game` may name the house rule."""
    return [lesson for lesson in LESSONS if lesson.variant == rules_of(game).game]


def lesson_for(game: str, kind: str) -> Lesson:
    """The lesson that teaches how to avoid a kind of cause.

    In Russian no two cards share a place, and going home never hurts. The lesson that is named
    after the game says both.
    """
    course = lessons_of(game)
    named = next((lesson for lesson in course if lesson.id == lesson.variant), course[0])
    return next((lesson for lesson in course if kind in lesson.teaches.split()), named)


def lesson_of(text: str) -> Lesson:
    for lesson in LESSONS:
        if lesson.id == text.strip().lower():
            return lesson
    shown = excerpt(text)
    raise ParseError(f"there is no lesson {shown!r}", "unknown-lesson", text=shown)
