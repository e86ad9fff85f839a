"""The opening book of a game's first deal, with which the page plays until Python is up.

`positions` has a text for each position in which one of the first moves is made, nearest first. It
lists the legal moves, each like `7S-4!/9D>12` or `AS-F+2S`:

- `!`: one tap plays it;
- `+`: these cards could still land on the card that it sends home;
- `/`: the card that it turns up;
- `>`: the number of the position that it leads to. Without this it leads to one that is new, and
  those are numbered as they come. A number past the last is the book's edge.

web/session/opening.js reads it.
"""

from alaska_core.cards import NAMES
from alaska_core.coach import Prover
from alaska_core.fields import to_json
from alaska_core.position import Position
from alaska_core.protocol.deal import first_game
from alaska_core.stages.game import GameStage
from alaska_core.stages.stage import Preferences
from alaska_core.stages.taps import choices
from alaska_core.visible import source_of, turns_card

MOVES = 6
MOST_BYTES = 30_000  # gzipped


def opening_book(game: str, deal: str | None = None) -> bytes:
    stage = GameStage(first_game(game, deal), Prover(), Preferences())
    snapshot = stage.snapshot() | {"id": "", "first": True}
    return to_json({"snapshot": snapshot, "positions": _positions(stage.position)}).encode()


def _positions(start: Position) -> list[str]:
    numbers, frontier, texts = {start: 0}, [start], []
    for moves_left in reversed(range(MOVES)):
        reached = []
        for position in frontier:
            offered, words = choices(position), []
            for move in position.legal_moves:
                after, (card, target) = position.after(move), str(move).split("-")
                word = f"{move}{'!' if offered['taps'].get(card) == target else ''}"
                if target == "F" and card in offered["neededBy"]:
                    word += "+" + "".join(offered["neededBy"][card])
                if turns_card(position, move):
                    word += "/" + NAMES[after.columns[source_of(position, move)[0]][-1]]
                if after in numbers:
                    word += f">{numbers[after]}"
                elif moves_left:
                    numbers[after] = len(numbers)
                    reached.append(after)
                words.append(word)
            texts.append(" ".join(words))
        frontier = reached
    return texts
