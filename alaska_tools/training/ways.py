"""What the plain player and its compiled twin share."""

from typing import Generic, NamedTuple, TypeVar

Table = TypeVar("Table")  # a player's own form of a view

FINISH_VIEWS = 3000
CORNERED_VIEWS = 150  # that the hasty player looks at when no move suggests itself


class Way(NamedTuple, Generic[Table]):
    """A way to turn a card."""

    score: int
    column: int
    end: Table
