"""Checked reading of JSON that came from storage, a file or the page."""

import json
import re
from datetime import date
from typing import Any, TypeAlias, TypeVar

from .errors import AlaskaError, ParseError, excerpt
from .rules import rules_of

Json: TypeAlias = dict[str, Any]
T = TypeVar("T")

_MAX_COUNT = 2**53 - 1  # the largest integer that JavaScript keeps
_MAX_DEPTH = 32
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


class Fields:
    """A JSON object. A missing or mistyped field is a ParseError with the code `bad-<kind>`."""

    def __init__(self, value: object, kind: str) -> None:
        self.kind = kind
        if not isinstance(value, dict):
            raise self.error("it is not a JSON object")
        self.raw: Json = value

    @classmethod
    def parse(cls, text: str, kind: str) -> "Fields":
        blank = cls({}, kind)
        if _nests_too_deeply(text):
            raise blank.error("it is not JSON of the expected shape")
        try:
            value = json.loads(text.lstrip("\ufeff"))
        except ValueError as error:
            raise blank.error(f"it is not JSON ({error})") from None
        return cls(value, kind)

    def error(self, why: str) -> ParseError:
        return ParseError(f"bad {self.kind}: {why}", f"bad-{self.kind}")

    def require_version(self, newest: int) -> None:
        version = self.count("version")
        if version > newest:
            raise self._newer(f"format {version}")
        if version < 1:
            raise self.error("there is no format version 0")

    def variant(self) -> str:
        """The stored "game". A well-formed name that is not known here is a later release's."""
        text = self.get("game", str)
        try:
            return rules_of(text).name
        except ParseError as error:
            is_name = re.fullmatch(r"[a-z][a-z0-9+-]*", text)
            raise self._newer(excerpt(text)) if is_name else self.error(str(error)) from None

    def has(self, name: str) -> bool:
        return self.raw.get(name) is not None

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        value = self.raw.get(name)
        if value is None:
            value = default
        if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
            raise self.error(f"'{name}' is missing or of the wrong type")
        return value

    def optional(self, name: str, kind: type[T]) -> T | None:
        return self.get(name, kind) if self.has(name) else None

    def count(self, name: str, most: int = _MAX_COUNT, default: int | None = None) -> int:
        value = self.get(name, int, default)
        if not 0 <= value <= most:
            raise self.error(f"'{name}' is out of range")
        return value

    def capped(self, name: str, most: int, default: int | None = None) -> int:
        """A count that is still of use when it is absurdly large, such as a time."""
        value = self.get(name, int, default)
        if value < 0:
            raise self.error(f"'{name}' is out of range")
        return min(value, most)

    def texts(self, name: str) -> list[str]:
        values = self.get(name, list, [])
        if not all(isinstance(value, str) for value in values):
            raise self.error(f"'{name}' must hold only text")
        return values

    def day(self, name: str) -> date | None:
        if not self.has(name):
            return None
        text = self.get(name, str)
        try:
            return date.fromisoformat(text)
        except ValueError:
            raise self.error(f"{excerpt(text)!r} is not a date") from None

    def child(self, name: str) -> "Fields":
        return Fields(self.raw.get(name), self.kind)

    def children(self, name: str) -> list["Fields"]:
        return [Fields(value, self.kind) for value in self.get(name, list, [])]

    def _newer(self, sign: str) -> ParseError:
        message = f"this {self.kind} is from a newer version of the game ({sign})"
        return ParseError(message, f"newer-{self.kind}")


def is_newer(error: AlaskaError) -> bool:
    """Whether stored data was refused because only a later release can read it."""
    return error.code.startswith("newer-")


def _nests_too_deeply(text: str) -> bool:
    """The JSON parser recurses in C, which kills the interpreter in a browser."""
    plain = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    outside_strings = plain.translate(None, _NOT_STRUCTURE).replace(b'""', b"").split(b'"')[::2]
    depth = 0
    for bracket in b"".join(outside_strings):
        depth += 1 if bracket in b"[{" else -1
        if depth > _MAX_DEPTH:
            return True
    return False
