"""Links that carry a player's results: `?day=2026-12-25#friend=…`, or a deal's or a puzzle's.

What follows `#friend=` reaches no host. It is a version, the sender's id, their name as hexadecimal
UTF-8, and a score for each subject of the link, joined by dots. Then come `x` and a checksum.
A name can thus never be taken for a part of the link, and no chat program finds markup in it.
"""

import re
import zlib
from datetime import date
from typing import NamedTuple

from ..errors import ParseError
from ..game import links
from ..game.links import Link
from ..game.unescape import unescape
from ..rules import GAMES
from .friends import ID_PATTERN, LONGEST_NAME, tidy_name
from .stars import WON, Score

VERSION = 1
PARAMETERS = ("day", "friend")
PUZZLE = "puzzle"
DAY_PARTS = (*GAMES, PUZZLE)

_LINK = re.compile(r"\?([\w=&+.-]{1,400})#friend=([0-9a-f.-]{0,600}+)(?:x([0-9a-f]{6}))?", re.ASCII)
_DAY = re.compile(r"[?&]day=([\d-]{0,10})", re.ASCII)


class FriendLink(NamedTuple):
    about: Link | date  # a deal or a puzzle, or a whole day
    sender: str = ""  # empty where a day's link carries no results
    name: str = ""
    scores: tuple[Score | None, ...] = ()  # for each of its subjects

    @property
    def day(self) -> date | None:
        return self.about if isinstance(self.about, date) else self.about.daily

    def __str__(self) -> str:
        query = f"?day={self.about}" if isinstance(self.about, date) else str(self.about)
        scores = (str(score) if score else "" for score in self.scores)
        body = ".".join((str(VERSION), self.sender, self.name.encode().hex(), *scores))
        return f"{query}#friend={body}x{_checksum(self.about, body)}"


def subjects_of(about: Link | date) -> list[str]:
    """What a link's scores are for. Results are stored and compared under these names."""
    if isinstance(about, date):
        return [f"{about} {part}" for part in DAY_PARTS]
    if about.daily:
        return [f"{about.daily} {PUZZLE if about.puzzle else about.variant}"]
    if about.puzzle:
        return [f"{PUZZLE} {about.variant} {about.puzzle}"]
    return [f"{'up' if about.face_up else 'deal'} {about.variant} {about.deal}"]


def read_friend_link(text: str) -> FriendLink | None:
    """None for any text that is not such a link. The words around it are ignored."""
    if len(text) > links.MAX_LENGTH or not re.search("(?:friend|day)(?:=|%)", text):
        return None
    text = "".join(unescape(text).split())
    if not (found := _LINK.findall(text)):
        if "#friend=" in text:
            raise _damaged()
        return FriendLink(_day(day[1])) if (day := _DAY.search(text)) else None
    query, body, checksum = found[-1]
    version, *fields = body.split(".")
    if version.isdecimal() and int(version) > VERSION and checksum:
        raise ParseError("the link is from a newer version of the game", "friend-link-newer")
    about = _day(day[1]) if (day := _DAY.search(f"?{query}")) else links.read(f"?{query}")
    if checksum != _checksum(about, body):
        raise _damaged()
    try:
        sender, name, *scores = fields
        link = FriendLink(
            about,
            sender,
            bytes.fromhex(name).decode(),
            tuple(Score.parse(score) if score else None for score in scores),
        )
    except ValueError:
        raise _past_limit() from None
    if len(link.name) > LONGEST_NAME or not _is_possible(link):
        raise _past_limit()
    return link._replace(name=tidy_name(link.name))


def is_puzzle(subject: str) -> bool:
    return PUZZLE in subject.split()[:2]


def _is_possible(link: FriendLink) -> bool:
    about, subjects = link.about, subjects_of(link.about)
    if isinstance(about, Link) and not (about.dealt() or about.puzzle):
        return False
    if len(link.scores) != len(subjects) or not re.fullmatch(ID_PATTERN, link.sender):
        return False
    return all(
        score.stars in (0, 1, 3) and not (score.moves or score.ms)
        if is_puzzle(subject)
        else score.stars & WON and score.moves
        for subject, score in zip(subjects, link.scores, strict=True)
        if score
    )


def _checksum(about: Link | date, body: str) -> str:
    """It covers the subjects too, so a changed date or deal number is noticed."""
    return f"{zlib.crc32(f'{subjects_of(about)[0]} {body}'.encode()) % 16**6:06x}"


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise _damaged() from None


def _damaged() -> ParseError:
    return ParseError("the link was cut short or changed on its way", "friend-link-damaged")


def _past_limit() -> ParseError:
    return ParseError("the link has a name or a result that cannot be", "friend-link-limit")
