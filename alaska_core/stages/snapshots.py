"""All that the page needs to draw a position and take a move. No face-down card is named."""

from ..cards import NAMES, SUITS, card_of
from ..catalogue.journey import journey_places
from ..fields import Json
from ..game import Game
from ..game.links import Link
from ..moves import Move
from ..position import Position
from ..rules import COLUMNS, GAMES, rules_of
from ..view import View


def describe(game: Game, position: Position) -> Json:
    """The cards of a position, and which game it belongs to."""
    notes = game.notes
    return {
        "id": notes.id,
        **describe_rules(position.variant),
        "byColour": not position.rules.same_suit,
        "deal": str(notes.deal) if notes.deal else None,
        "daily": notes.daily.isoformat() if notes.daily else None,
        "level": notes.level,
        "faceUp": notes.face_up,
        "practice": notes.practice,
        "stop": None if (place := journey_place(game)) is None else place + 1,
        "ms": notes.ms,
        **describe_piles(View.of(position)),
        "legal": {},
        "taps": {},
    }


def journey_place(game: Game) -> int | None:
    """Where a game's deal is on its journey, if a win of it would pass that stop."""
    variant, notes = game.position.variant, game.notes
    if variant not in GAMES or notes.face_up or notes.practice:
        return None
    return journey_places(variant).get(str(notes.deal))


def shows_hidden_cards(snapshot: Json) -> bool:
    """Whether a snapshot of a numbered deal shows a card that the deal lays face down."""
    columns = snapshot["columns"]
    turned = [column["hidden"] for column in columns] != list(range(COLUMNS))
    on_table = any(column["cards"] for column in columns)
    return (turned and on_table) or any(any(column.get("under", ())) for column in columns)


def describe_piles(view: View) -> Json:
    return {
        "columns": [
            {"hidden": hidden, "cards": [NAMES[card] for card in column]}
            for column, hidden in zip(view.columns, view.hidden, strict=True)
        ],
        "foundations": {
            letter: [NAMES[card_of(suit, rank + 1)] for rank in range(view.foundations[suit])]
            for suit, letter in enumerate(SUITS)
        },
    }


def describe_rules(variant: str) -> Json:
    """The page knows a game by its bare name, with the house rule beside it."""
    rules = rules_of(variant)
    return {"game": rules.game, "anyCard": rules.any_card}


def link_to(game: Game, moves: tuple[Move, ...] = ()) -> Link:
    notes, start = game.notes, game.tree.root.position
    if notes.daily:
        return Link(start.variant, moves=moves, daily=notes.daily)
    position = None if notes.deal else start
    return Link(start.variant, notes.deal, moves, position, face_up=notes.face_up)


def whereabouts(position: Position, card: int) -> Json:
    """Where a card is, as far as the player can tell."""
    place = position.locate(card)
    if place is None:
        return {"card": NAMES[card], "place": "home"}
    column, depth = place
    if depth < position.hidden[column]:
        return {"card": NAMES[card], "place": "hidden"}
    under = len(position.columns[column]) - depth - 1
    return {"card": NAMES[card], "place": "column", "column": column + 1, "under": under}
