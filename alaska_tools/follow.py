"""`alaska hint --follow`: a whole game with real cards, as a dialogue in the terminal."""

import re
from contextlib import suppress

from alaska_core.cards import NAMES, Card, rank_of, suit_of
from alaska_core.coach.advice import views_seen
from alaska_core.errors import AlaskaError
from alaska_core.fair import advising
from alaska_core.game.own_table import OwnTable, Slot
from alaska_core.game.typed_cards import not_a_card, read_cards
from alaska_core.moves import FOUNDATION, Move
from alaska_core.position import Position
from alaska_core.view import View
from alaska_core.visible import source_of
from alaska_core.work import run

from .tables import WITHOUT_A_MOVE, as_columns, why_no_move

_RANKS = ("Ace", *map(str, range(2, 11)), "Jack", "Queen", "King")
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_HELP = """Make the moves, then type the card that turned up, such as 7S or 10H. Or type:
  back      if your last answer was wrong
  7S is 7C  to correct any card
  table     to see the table
  quit      to stop"""


def follow(table: OwnTable) -> None:
    """However it ends, it prints the table with every answer, so that the game can go on."""
    answered: list[Slot] = []
    print(f"{_picture(table.view)}\n\n{_HELP}")
    with suppress(EOFError, KeyboardInterrupt):
        while (text := input(_next_question(table)).strip().lower()) not in ("quit", "q", "exit"):
            if not (text or table.asking):
                break
            try:
                _obey(table, answered, text)
            except AlaskaError as error:
                print(f"{error}.")
    if not table.positions[-1].won:
        if table.asking:
            table.undo()
        cards = table.layout(table.position)
        print(f'\nThe table before move {len(table.moves) + 1}: {table.variant} "{cards}"')


def _next_question(table: OwnTable) -> str:
    """Give and play the hinted moves, until a card must be named or there are no more."""
    while not (slot := table.asking):
        moves = run(advising(table.view, views_seen(table.positions)))
        print()
        if not moves:
            print(WITHOUT_A_MOVE[why_no_move(table.positions[-1])])
            return "Press Enter to stop, or correct a card: "
        for move in moves:
            print(f"{len(table.moves) + 1:>3}. {_instruction(table.positions[-1], move)}")
            table.play(move)
        if table.turned and (card := table.cards[table.turned]) is not None:
            print(f"That turns up the {_spoken(card)}.")
    left = " ".join(NAMES[card].replace("T", "10") for card in table.left)
    return f"Left: {left}\nWhich card turned up in column {slot.column + 1}? "


def _obey(table: OwnTable, answered: list[Slot], text: str) -> None:
    played = len(table.moves)
    wrong, *right = re.split(r"=|\bis\b|\bwas\b", text, maxsplit=1)
    if text == "table":
        print(_picture(table.view))
    elif text in ("back", "undo"):
        if not answered:
            raise AlaskaError("There is no answer to take back")
        table.forget(answered.pop())
    elif right:
        card = _read_card(wrong)
        slots = [slot for slot, known in table.cards.items() if known == card]
        if not slots:
            raise AlaskaError(f"The {_spoken(card)} has not been named in any column")
        table.name(slots[0], meant := _read_card(right[0]))
        print(f"The {_spoken(card)} is corrected to the {_spoken(meant)}.")
    elif (slot := table.asking) and text not in ("", "help", "?"):
        card = _read_card(text)
        if card not in table.left:
            why = f"If that was a mistake, type '{NAMES[card]} is' and the card that it really was"
            raise AlaskaError(f"The {_spoken(card)} has been seen already. {why}")
        table.name(slot, card)
        answered.append(slot)
    else:
        print(_HELP)
    if len(table.moves) < played:
        first = len(table.moves) + 1
        print(f"Go back to this table, from before move {first}:\n{_picture(table.view)}")


def _read_card(text: str) -> Card:
    card, *more = read_cards(text)
    if more:
        raise not_a_card(text)
    return card


def _instruction(position: Position, move: Move) -> str:
    source, depth = source_of(position, move)
    riders = len(position.columns[source]) - depth - 1
    card = f"the {_spoken(move.card)} from column {source + 1}"
    if move.target == FOUNDATION:
        return f"Move {card} to its foundation."
    if riders:
        card += ", with the card on it," if riders == 1 else f", with the {riders} cards on it,"
    if column := position.columns[move.target]:
        return f"Move {card} onto the {_spoken(column[-1])} in column {move.target + 1}."
    return f"Move {card} to the empty column {move.target + 1}."


def _spoken(card: Card) -> str:
    return f"{_RANKS[rank_of(card) - 1]} of {_SUITS[suit_of(card)]}"


def _picture(view: View) -> str:
    return as_columns(str(view).partition(" ")[0], view.foundations)
