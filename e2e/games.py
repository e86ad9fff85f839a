"""Games with something to show, as moves from a deal."""

from alaska_core.deal import deal
from alaska_core.moves import FOUNDATION, parse_moves

from .table import winning_line

# Alaska 2. The last move loses a game that could be won until then.
STUCK = "QH-2 9D-1 4S-5 9H-1 7C-6 8D-3 AH-F 5H-4 AS-F AD-F 2S-F 3H-6 KS-1 QH-4 9S-7".split()  # noqa: SIM905


def after(variant, number, moves):
    return deal(variant, number).after_all(parse_moves(" ".join(moves)))


def link(variant, number, moves=()):
    return f"?game={variant}&deal={number}" + (f"#moves={','.join(moves)}" if moves else "")


def until_all_face_up(variant, number):
    moves = winning_line(variant, number)
    count = next(n for n in range(len(moves)) if not any(after(variant, number, moves[:n]).hidden))
    return moves[:count]


def tall_column():
    """An Alaska deal, and moves that pile 32 cards or more in one column that can still move."""
    for number in range(1, 2000):
        position, moves = deal("alaska", number), []
        for _ in range(25):
            options = [move for move in position.legal_moves if move.target != FOUNDATION]
            if not options:
                break
            tallest = max(position.columns, key=len)
            if len(tallest) >= 32 and any(move.card in tallest for move in options):
                return number, moves
            move = max(options, key=lambda each: max(map(len, position.after(each).columns)))
            position = position.after(move)
            moves.append(str(move))
    raise AssertionError("no deal gave a tall column")
