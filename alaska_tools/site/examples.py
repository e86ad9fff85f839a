"""The positions and figures that the guides show. web/guides/types.d.ts has their shapes."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from alaska_core import Move, Position
from alaska_core.cards import NAMES, SUITS, card_of
from alaska_core.deal import deal
from alaska_core.learn.exercises import LessonExercise
from alaska_core.learn.lessons import LESSONS, Lesson
from alaska_core.moves import FOUNDATION, parse_moves
from alaska_core.rules import ANY_CARD, GAMES

from ..study.odds import odds
from ..study.tally import Tally

Json = dict[str, Any]

# A deal that opens with the cards of the game's rule (web/dialogs/topics.js), and the start of a
# line that wins it. The line has a group move and a King's move, which each turn a card.
SAMPLES = {
    "alaska": (
        303126,
        "7C-4 JH-3 QC-4 7D-6 AS-F 6D-4 5S-7 4H-4 AH-F 8S-2 2H-F 4H-5 9D-5 KS-4 KC-1",
    ),
    "russian": (194796, "AS-F 5S-1 QH-7 AD-F 2D-F 3D-F 7S-2 4D-F 5D-F QC-6 QD-5 6S-2 KC-1"),
    "yukon": (209020, "7S-1 AD-6 7D-3 TC-6 7H-5 8D-4 KC-1 3S-2 AC-F 9C-3 AH-F 2C-F 8C-7"),
}


def facts(courts: Mapping[str, Json]) -> dict[str, Json]:
    """By game. `courts` has the pictures of the court cards."""
    tallies = odds()
    return {
        game: _sample(game, courts)
        | {
            "examples": [
                _example(lesson) for lesson in LESSONS if lesson.variant == game and lesson.tempting
            ],
            "odds": _odds(tallies[game]),
            "houseOdds": (house := tallies.get(f"{game}+{ANY_CARD}")) and _odds(house),
        }
        for game in GAMES
    }


def _sample(game: str, courts: Mapping[str, Json]) -> Json:
    number, line = SAMPLES[game]
    position = deal(game, number)
    uncovered = [NAMES[column[-1]] for column in position.columns]
    found: Json = {
        "deal": str(number),
        "opening": _table(position),
        "courts": {card: courts[card] for card in uncovered if card in courts},
    }
    for move in parse_moves(line):
        after = position.after(move)
        if move.target != FOUNDATION and sum(after.hidden) < sum(position.hidden):
            target = position.columns[move.target]
            kind = "group" if target else "space"
            if len(after.columns[move.target]) - len(target) > 1 and kind not in found:
                found[kind] = {
                    "before": _table(position),
                    "after": _table(after),
                    "move": _landings(position, [move])[0],
                    "link": f"?game={game}&position={position}",
                }
        position = after
    return found


def _example(lesson: Lesson) -> Json:
    return {
        "lesson": lesson.id,
        "table": _table(lesson.position),
        "turns": lesson.turns,
        "tempting": _landings(lesson.position, parse_moves(lesson.tempting)),
        "solution": _landings(lesson.position, LessonExercise(lesson).solution),
    }


def _table(position: Position) -> Json:
    columns = [
        {"hidden": hidden, "cards": [NAMES[card] for card in column[hidden:]]}
        for column, hidden in zip(position.columns, position.hidden, strict=True)
    ]
    home = {
        SUITS[suit]: NAMES[card_of(suit, rank)] if rank else None
        for suit, rank in enumerate(position.foundations)
    }
    return {"columns": columns, "home": home}


def _landings(position: Position, moves: Iterable[Move]) -> list[str]:
    """Each move with the card that it lands on, as `MOVE` in a message takes it."""
    named = []
    for move in moves:
        if move.target == FOUNDATION:
            named.append(str(move))
        else:
            column = position.columns[move.target]
            named.append(f"{move}-{NAMES[column[-1]] if column else ''}")
        position = position.after(move)
    return named


def _odds(tally: Tally) -> Json:
    low, high = tally.interval
    # The ends are rounded outwards, so that the page claims no more than the study.
    ends = {"low": math.floor(low * 1000) / 1000, "high": math.ceil(high * 1000) / 1000}
    return tally._asdict() | {"deals": tally.deals} | ends
