"""Every refusal that the package makes."""


class AlaskaError(ValueError):
    """A refusal. The page words it from `code` and `details`; `str()` is for programs."""

    def __init__(self, message: str, code: str = "refused", **details: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.details = details


class ParseError(AlaskaError):
    """Text that is not the card, move, position, deal number, link or save it should be."""


class IllegalMoveError(AlaskaError):
    """A well-formed move that the rules do not allow in this position."""


def check_type(value: object, kind: type, rule: str) -> None:
    """For a program's mistake. `rule` says what is taken, as in "Coach takes a Game"."""
    if not isinstance(value, kind):
        raise TypeError(f"{rule}, not {type(value).__name__}")


def excerpt(value: object) -> str:
    """Enough of some bad input to recognise it in a message."""
    text = str(value).strip()
    return text if len(text) <= 40 else text[:39] + "…"
