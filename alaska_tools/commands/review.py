"""`alaska review`: where a game was lost and why, or where a win wasted moves."""

import argparse
import json
import os
import sys
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from alaska_core import Coach, Game
from alaska_core.cards import NAMES
from alaska_core.catalogue.par import par_of
from alaska_core.coach.cause import Cause, finding_cause
from alaska_core.coach.choices import crossroads
from alaska_core.coach.review import Review
from alaska_core.errors import AlaskaError, excerpt
from alaska_core.game.links import is_link, read
from alaska_core.moves import Move, format_moves
from alaska_core.records import backup
from alaska_core.solver import Verdict, shorten
from alaska_core.work import run as finish

from ..options import add_json, positive

_JUDGEMENTS = {
    "blunder": "That was a blunder: the visible cards already favoured the other move.",
    "bad-luck": "That was bad luck: with the face-down cards in another order, the move wins.",
    "too-close": "It is too close to call whether that was a blunder or bad luck.",
}


class Passed(NamedTuple):
    """A crossroads of a win."""

    after: int  # how many moves of the game come before it
    losing: tuple[Move, ...]
    causes: dict[Move, Cause | None]  # of those that were not on offer a move earlier


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "find the move that lost a game, or the moves that a win wasted"
    parser = subparsers.add_parser("review", help=summary, description=summary)
    parser.add_argument(
        "source",
        metavar="LINK_OR_FILE",
        help="a link to a game (in quotes), an exported file, or - for standard input",
    )
    parser.add_argument(
        "--pick",
        type=positive,
        metavar="N",
        help="the Nth newest game of the file (default: the newest that has a move)",
    )
    parser.add_argument("--list", action="store_true", help="only list the games of the file")
    add_json(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    saves = _read(arguments.source)
    if arguments.list:
        _list(saves, arguments.json)
        return 0
    number, game = _pick(saves, arguments.pick)
    coach = Coach(game)
    found = coach.review()
    passed = _crossroads(coach) if game.won else []
    notes = game.notes
    par = finish(par_of(game.position.variant, notes.deal)) if game.won and notes.deal else None
    if arguments.json:
        print(json.dumps(_as_json(game, found, passed) | _waste_as_json(found, par)))
        return 0
    if len(saves) > 1:
        print(f"Game {number} of {len(saves)} in the file: see --list and --pick.")
    print("\n".join([_title(game), *_timeline(found), *_findings(game, found), *_passed(passed)]))
    if game.won:
        print("\n".join(_waste(game, found, par)))
    return 0


def _read(source: str) -> list[str]:
    if source == "-":
        text = backup.decode(sys.stdin.buffer.read())
    elif os.path.exists(source):  # unlike Path.exists, it takes a link too long to be a name
        with Path(source).open("rb") as file:
            text = backup.decode(file.read())
    elif is_link(source):
        text = source
    else:
        raise AlaskaError(f"{excerpt(source)!r} is neither a file nor a link to a game")
    if text.lstrip().startswith("{") or not is_link(text):
        saves = backup.saves_in(text)
        if not saves:
            raise AlaskaError("the file holds no games")
        return saves
    return [Game.from_link(read(text)).dumps()]


def _load(save: str) -> Game | AlaskaError:
    try:
        game = Game.loads(save)
    except AlaskaError as error:
        return error
    if not game.moves:  # after Restart, there is still the line that Redo would play
        game.tree.go_to(game.tree.line[-1])
    return game


def _pick(saves: list[str], number: int | None) -> tuple[int, Game]:
    if number is None:
        untouched = None
        for place, game in enumerate(map(_load, saves), 1):
            if isinstance(game, Game):
                if game.moves:
                    return place, game
                untouched = untouched or place
        number = untouched or 1
    if number > len(saves):
        raise AlaskaError(f"--pick goes up to {len(saves)} here")
    game = _load(saves[number - 1])
    if isinstance(game, AlaskaError):
        raise game
    return number, game


def _list(saves: list[str], as_json: bool) -> None:
    games = [_load(save) for save in saves]
    if as_json:
        print(json.dumps([_summary(g) if isinstance(g, Game) else _damaged(g) for g in games]))
        return
    for number, game in enumerate(games, 1):
        print(f"{number}. {_title(game) if isinstance(game, Game) else f'Cannot be read: {game}'}")


def _damaged(error: AlaskaError) -> dict[str, object]:
    """It keeps its place and its keys, so that --pick and a program both count as the list does."""
    return {"game": None, "deal": None, "moves": [], "won": False, "error": str(error)}


def _title(game: Game) -> str:
    start = f"deal {game.notes.deal}" if game.notes.deal else "from a position"
    moves = f"{len(game.moves)} move{'' if len(game.moves) == 1 else 's'}"
    return f"{game.position.variant.capitalize()} {start}, {moves}{', won' if game.won else ''}"


def _timeline(found: Review) -> list[str]:
    lines, first = [], 0
    for verdict, group in groupby(found.verdicts):
        last = first + len(list(group)) - 1
        span = _point(first) if first == last else f"{_point(first)} to {_point(last)}"
        lines.append(f"  {verdict:<8}  {span}")
        first = last + 1
    return lines


def _point(index: int) -> str:
    return f"move {index}" if index else "the start"


def _findings(game: Game, found: Review) -> list[str]:
    lines = []
    if (index := found.losing_index) is not None:
        if found.cause:
            lines.append(str(found.cause))
        lines.append(
            f"Move {index + 1}, {game.moves[index]}, lost the game. "
            f"{found.better_move} would have kept the win."
        )
        lines.append(_choices(found))
    elif found.verdicts[-1] is Verdict.LOST and not found.judgement:
        lines.append("The game is lost, but no one move is proven to have lost it.")
    if found.advised:
        lines.append("From the visible cards, a hint could have given the same move.")
    elif found.judgement == "never-winnable":
        lines.append(f"This {'deal' if game.notes.deal else 'position'} was never winnable.")
    elif found.judgement:
        lines.append(_JUDGEMENTS[found.judgement])
    if unlucky := " or ".join(NAMES[card] for card in found.unlucky_cards):
        lines.append(f"The table did not show where {unlucky} lay.")
    if found.doomed:
        since = _point(found.verdicts.index(Verdict.LOST))
        lines.append(f"From {since} on, {found.doomed} can never go home.")
    if found.blocked_from is not None:
        cards = " ".join(NAMES[card] for card in found.blockers)
        why = "can never be played" if len(found.blockers) == 1 else "block each other for good"
        lines.append(f"From {_point(found.blocked_from)} on, {cards} {why}.")
    for index, move in found.undone_losses:
        lines.append(f"Going back to {_point(index)} undid {move}, a losing move.")
    index, win = _last_win(game, found)
    if win:
        lines.append(f"A win that follows {_point(index)}: {format_moves(win)}")
    return lines


def _choices(found: Review) -> str:
    verdicts = [verdict for _, verdict in found.choices]
    count = f"{verdicts.count(Verdict.WINNABLE)} of the {len(verdicts)} legal moves"
    return f"{'At least ' if Verdict.UNKNOWN in verdicts else ''}{count} would have won."


def _crossroads(coach: Coach) -> list[Passed]:
    passed: list[Passed] = []
    for after, losing in filter(None, crossroads(coach.prover, coach.game.tree.cursor)):
        old = passed[-1].losing if passed and passed[-1].after == after - 1 else ()
        position = coach.game.tree.line[after].position
        fresh = [move for move in losing if move not in old]
        causes = {move: finish(finding_cause(coach.prover, position, move)) for move in fresh}
        passed.append(Passed(after, losing, causes))
    return passed


def _passed(passed: list[Passed]) -> list[str]:
    return [
        f"Crossroads at move {after + 1}: {move} would lose. {cause or ''}".strip()
        for after, _, causes in passed
        for move, cause in causes.items()
    ]


def _waste(game: Game, found: Review, par: int | None) -> list[str]:
    if found.shorter is None:
        return ["No shorter win was found among these moves."]
    length, played = len(found.shorter), len(game.moves)
    lines = [f"The face-up cards showed a way to win in {length} moves instead of {played}."]
    if par is not None:
        made = "would have made" if length <= par else "would not have made"
        lines.append(f"Par is {par}, which {'the game made' if played <= par else f'that {made}'}.")
    for stretch in found.waste.stretches:
        short = stretch.short
        form = f"could be {format_moves(short)}" if short else "lead back to the same table"
        lines.append(f"  Moves {stretch.start + 1} to {stretch.end} {form}: {stretch.saved} fewer.")
    return [*lines, f"The shorter win: {format_moves(found.shorter)}"]


def _waste_as_json(found: Review, par: int | None) -> dict[str, object]:
    return {
        "shorter": found.shorter and list(map(str, found.shorter)),
        "stretches": [
            {"index": start, "end": end, "moves": list(map(str, short))}
            for start, end, short, _ in found.waste.stretches
        ],
        "par": par,
    }


def _last_win(game: Game, found: Review) -> tuple[int, tuple[Move, ...]]:
    index = found.verdicts.count(Verdict.WINNABLE) - 1
    line = found.winning_line(index)
    if not line:
        return index, ()
    kept = line[:1] if found.better_move else ()  # so that it starts with the move just named
    position = game.tree.line[index].position.after_all(kept)
    return index, kept + finish(shorten(position, line[len(kept) :]))


def _summary(game: Game) -> dict[str, object]:
    return {
        "game": game.position.variant,
        "deal": str(game.notes.deal) if game.notes.deal else None,
        "moves": [str(move) for move in game.moves],
        "won": game.won,
    }


def _as_json(game: Game, found: Review, passed: list[Passed]) -> dict[str, object]:
    index, win = _last_win(game, found)
    return {
        **_summary(game),
        "verdicts": [str(verdict) for verdict in found.verdicts],
        "losing_index": found.losing_index,
        "better_move": str(found.better_move) if found.better_move else None,
        "judgement": found.judgement,
        "advised": found.advised,
        "stranded": found.stranded,
        "cause": found.cause.as_json() if found.cause else None,
        "doomed": found.doomed,
        "choices": {str(move): str(verdict) for move, verdict in found.choices},
        "crossroads": [
            {
                "index": at,
                "losing": list(map(str, losing)),
                "causes": [cause.as_json() for cause in causes.values() if cause],
            }
            for at, losing, causes in passed
        ],
        "saves": [{"index": index, "move": str(move)} for index, move in found.undone_losses],
        "blockers": [NAMES[card] for card in found.blockers],
        "blocked_from": found.blocked_from,
        "win": {"index": index, "moves": [str(move) for move in win]} if win else None,
    }
