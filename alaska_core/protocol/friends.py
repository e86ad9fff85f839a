"""Requests about sharing results, and about the friends who have shared theirs."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from ..deal import Deal
from ..errors import AlaskaError
from ..fields import Fields, Json
from ..game.daily import check_day
from ..game.links import Link
from ..records.friend_links import FriendLink, subjects_of
from ..records.friends import Dated, Friend, Friends, Sent, tidy_name
from ..records.rivalry import describe_rivals, describe_score, name_of, own_score
from ..records.streaks import runs_of
from ..rules import ANY_CARD, rules_of
from ..work import Work
from .jobs import job
from .session import Session

_friends_job = job("friends", lasting=True, shared=True)


@_friends_job
def on_share(session: Session, request: Fields) -> Work[Json]:
    """A link with the player's results: of a `day`, of an earlier `win`, or of what is shown."""
    about = _subject_of(session, request)
    store, subjects = session.store, subjects_of(about)
    career, known = (yield from store.career()), (yield from store.document(Friends))
    friends = known.with_id(session.now.at)
    if request.has("name"):
        name = Dated(known.stamp(session.now.at), tidy_name(request.get("name", str)))
        friends = replace(friends, own_name=name)
    if friends is not known:
        store.keep_document(replace(friends, by_id={}))
    scores = tuple(own_score(career, subject) for subject in subjects)
    link = FriendLink(about, friends.own_id.text, friends.own_name.text, scores)
    day = link.day.toordinal() if link.day else 0
    puzzle = career.puzzles.days.get(str(link.day))
    return {
        "link": str(link),
        "name": link.name,
        "scores": list(map(describe_score, subjects, scores)),
        "puzzleSolved": bool(puzzle and puzzle.solved),
        "streak": next(
            (run.index(day) + 1 for run in runs_of(career.streak_days) if day in run), 0
        ),
    }


@_friends_job
def on_name(session: Session, request: Fields) -> Work[Json]:
    """Change the player's name, or with `friend` their name for a friend."""
    friends = yield from session.store.document(Friends)
    name = Dated(friends.stamp(session.now.at), tidy_name(request.get("name", str)))
    if (key := request.optional("friend", str)) is None:
        session.store.keep_document(Friends(own_name=name))
    elif friend := friends.present.get(key):
        session.store.keep_document(Friends(by_id={key: friend._replace(alias=name, results={})}))
    return {"name": name.text}


@_friends_job
def on_remove(session: Session, request: Fields) -> Work[Json]:
    friends, key = (yield from session.store.document(Friends)), request.get("friend", str)
    if key in friends.present:
        removed = Friend(Dated(), Dated(), friends.stamp(session.now.at), {})
        session.store.keep_document(Friends(by_id={key: removed}))
    return {}


@_friends_job
def on_compare(session: Session, request: Fields) -> Work[Json]:
    """What friends did with the puzzle that is shown."""
    (subject,) = subjects_of(session.stage.link(with_moves=False))
    career, friends = (
        (yield from session.store.career()),
        (yield from session.store.document(Friends)),
    )
    return {"rivals": describe_rivals(career, friends, subject)}


def hearing(session: Session, link: FriendLink) -> Work[str | None]:
    """Keep what a link brings, and give the sender's name. None if it is the player's own."""
    friends = yield from session.store.document(Friends)
    if link.day:
        check_day(link.day, session.now.day)
    if not link.sender or link.sender in friends.own_ids:
        return None
    scores = zip(subjects_of(link.about), link.scores, strict=True)
    results = {key: Sent(link.day or session.now.day, score) for key, score in scores if score}
    name = Dated(friends.stamp(session.now.at), link.name)
    news = Friends(by_id={link.sender: Friend(name, Dated(), 0, results)})
    session.store.keep_document(news)
    return name_of(friends.merged(news).by_id[link.sender])


def sharing_one_id(session: Session, imported: object = None) -> Work[None]:
    """Before an export or an import, so that both devices then share under the exporter's id."""
    known, adopted = (yield from session.store.document(Friends)), ""
    if imported is not None:
        with suppress(AlaskaError):  # The import itself keeps a damaged document aside.
            theirs = Friends.read(imported)
            adopted = "" if theirs.own_ids <= known.own_ids else theirs.own_id.text
    if (friends := known.with_id(session.now.at, adopted)) is not known:
        session.store.keep_document(replace(friends, by_id={}))


def _subject_of(session: Session, request: Fields) -> Link | date:
    if day := request.day("day"):
        return day
    if request.has("win"):
        win = request.child("win")
        variant = rules_of(win.get("game", str)).game
        if daily := win.day("daily"):
            return Link(variant, daily=daily)
        variant += f"+{ANY_CARD}" if win.get("anyCard", bool, False) else ""
        return Link(
            variant, Deal.parse(win.get("deal", str)), face_up=win.get("faceUp", bool, False)
        )
    if not ((link := session.stage.link(with_moves=False)).dealt() or link.puzzle):
        raise AlaskaError("what is shown has no result to share", "stale")
    return link
