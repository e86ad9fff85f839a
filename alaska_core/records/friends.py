"""The player's name, and what friends have sent. Nothing vouches for it, so it earns nothing."""

import os
import re
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from ..fields import Fields, Json
from ..game.notes import MAX_TIME
from .stars import Score

VERSION = 1
MOST_FRIENDS = 50
LONGEST_NAME = 24
ID_PATTERN = "[0-9a-f]{12}"
_DAYS_KEPT = 366
_JOINERS = "\u200c\u200d"  # Some scripts and emoji need these, though they do not print.


class Dated(NamedTuple):
    """A text that can be changed. Of two copies the later stands."""

    at: int = 0  # 0 while it was never set
    text: str = ""


class Sent(NamedTuple):
    day: date  # of the deal or puzzle, or else on which it came
    score: Score


class Friend(NamedTuple):
    name: Dated  # their own, from the link that was opened last
    alias: Dated  # the player's name for them
    removed: int  # when; a link that is opened later brings them back
    results: dict[str, Sent]  # by the subjects of friend_links.py

    @property
    def present(self) -> bool:
        return self.name.at > self.removed

    def merged(self, other: "Friend") -> "Friend":
        name, alias = max(self.name, other.name), max(self.alias, other.alias)
        if (removed := max(self.removed, other.removed)) >= name.at and removed:
            return Friend(Dated(), Dated(), removed, {})
        results: dict[str, Sent] = {}
        for subject, sent in (*self.results.items(), *other.results.items()):
            known = results.get(subject, sent)
            best = max(known.score, sent.score, key=lambda score: (score.merit, score))
            results[subject] = Sent(max(known.day, sent.day), best)
        # Only the days that links name set the year, since this device's clock may be far ahead.
        named = (sent.day for key, sent in results.items() if key.startswith(str(sent.day)))
        last = max(named, default=date.min)
        recent = {key: sent for key, sent in results.items() if (last - sent.day).days < _DAYS_KEPT}
        return Friend(name, alias, removed, recent)


@dataclass
class Friends:
    own_ids: frozenset[str] = frozenset()  # of all the player's devices
    own_id: Dated = field(default_factory=Dated)  # the one that they share under
    own_name: Dated = field(default_factory=Dated)
    by_id: dict[str, Friend] = field(default_factory=dict)

    @classmethod
    def read(cls, raw: object) -> "Friends":
        fields = Fields(raw, "friends")
        fields.require_version(VERSION)
        own_ids, own_id = fields.texts("ownIds"), _read_dated(fields, "ownId")
        by_id = {each.get("id", str): _read_friend(each) for each in fields.children("friends")}
        ids = (*own_ids, *by_id, *([own_id.text] if own_id.at else []))
        if not all(re.fullmatch(ID_PATTERN, each) for each in ids):
            raise fields.error("an id is not twelve hexadecimal digits")
        return cls(frozenset(own_ids), own_id, _read_dated(fields, "ownName"), by_id)

    def write(self) -> Json:
        return {
            "version": VERSION,
            "ownIds": sorted(self.own_ids),
            "ownId": self.own_id._asdict(),
            "ownName": self.own_name._asdict(),
            "friends": [
                {
                    "id": key,
                    "name": friend.name._asdict(),
                    "alias": friend.alias._asdict(),
                    "removed": friend.removed,
                    "results": {
                        subject: f"{sent.day} {sent.score}"
                        for subject, sent in sorted(friend.results.items())
                    },
                }
                for key, friend in sorted(self.by_id.items())
            ],
        }

    def merged(self, other: "Friends") -> "Friends":
        own_ids, by_id = self.own_ids | other.own_ids, dict(self.by_id)
        for key, friend in other.by_id.items():
            by_id[key] = friend.merged(by_id.get(key, friend))
        both = Friends(
            own_ids,
            max(self.own_id, other.own_id),
            max(self.own_name, other.own_name),
            {key: friend for key, friend in by_id.items() if key not in own_ids},
        )
        for key in list(both.present)[MOST_FRIENDS:]:
            del both.by_id[key]
        return both

    @property
    def present(self) -> dict[str, Friend]:
        """Those who are not removed, the one heard from last first."""
        by_time = sorted(self.by_id.items(), key=lambda pair: (-pair[1].name.at, pair[0]))
        return {key: friend for key, friend in by_time if friend.present}

    def stamp(self, now: int) -> int:
        """A time that is later than all here, even if the clock has been set back."""
        times = (max(each.name.at, each.alias.at, each.removed) for each in self.by_id.values())
        return max(now, 1 + max(self.own_id.at, self.own_name.at, *times))

    def with_id(self, now: int, adopted: str = "") -> "Friends":
        """With an id to share under: another device's, or else its own, which may be new."""
        if self.own_id.text and adopted in ("", self.own_id.text):
            return self
        chosen = Dated(self.stamp(now), adopted or os.urandom(6).hex())
        return replace(self, own_ids=self.own_ids | {chosen.text}, own_id=chosen)


def tidy_name(text: str) -> str:
    """On one line, and without the marks that would turn the text around it."""
    printed = (each for each in " ".join(text.split()) if each.isprintable() or each in _JOINERS)
    return "".join(printed)[:LONGEST_NAME].strip()


def _read_dated(fields: Fields, name: str) -> Dated:
    dated = fields.child(name)
    return Dated(dated.capped("at", MAX_TIME), tidy_name(dated.get("text", str)))


def _read_friend(fields: Fields) -> Friend:
    results, sent = {}, fields.child("results")
    for subject in sent.raw:
        day, _, score = sent.get(subject, str).partition(" ")
        try:
            results[subject] = Sent(date.fromisoformat(day), Score.parse(score))
        except ValueError:
            raise fields.error("a friend's result is not a day and a score") from None
    name, alias = _read_dated(fields, "name"), _read_dated(fields, "alias")
    return Friend(name, alias, fields.capped("removed", MAX_TIME), results)
