"""Requests about lessons and puzzles."""

from ..errors import AlaskaError
from ..fields import Json
from ..game.links import Link
from ..work import Work
from .session import Session


def following(session: Session, link: Link) -> Work[Json]:
    """Show the lesson or puzzle that a link names."""
    yield None
    raise AlaskaError("the link has no deal number", "link-no-deal")
