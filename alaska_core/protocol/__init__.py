"""The JSON protocol between the page and Python. web/engine/protocol/ has each request's type."""

from ..fields import to_json
from .session import Session

_session = Session()


def handle(request: str) -> str:
    return to_json(_session.answer(request))
