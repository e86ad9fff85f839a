"""How the player's results compare with those that friends have sent."""

from ..fields import Json
from ..learn.progress import FAILED, NUDGED, SOLVED, Attempt
from .career import Career
from .friend_links import PUZZLE, is_puzzle
from .friends import Friend, Friends
from .stars import UNAIDED, WON, Score, star_names
from .tally import DealKey

_PUZZLE_STARS = {FAILED: 0, NUDGED: WON, SOLVED: WON | UNAIDED}
_OUTCOMES = {stars: outcome for outcome, stars in _PUZZLE_STARS.items()}


def own_score(career: Career, subject: str) -> Score | None:
    """None until the player has won that deal, or had their first try at that puzzle."""
    match subject.split():
        case ["deal" | "up" as kind, variant, deal]:
            return career.tally.scores.get(DealKey(variant, deal, kind == "up"))
        case [_, game, puzzle]:
            return _puzzle_score(career.progress.attempts.get((game, puzzle)))
        case [day, part] if part == PUZZLE:
            return _puzzle_score(kept.first if (kept := career.puzzles.days.get(day)) else None)
        case [day, game] if win := career.tally.daily_wins.get(day, {}).get(game):
            return Score(win.stars, win.moves, win.ms)
    return None


def describe_score(subject: str, score: Score | None) -> Json | None:
    if score and is_puzzle(subject):
        return {"outcome": _OUTCOMES.get(score.stars, FAILED)}
    return score and {"stars": star_names(score.stars), "moves": score.moves, "ms": score.ms}


def lead(own: Score | None, theirs: Score | None) -> int | None:
    """1 if the player did better, -1 if worse, 0 if alike. None unless both have finished."""
    if own is None or theirs is None:
        return None
    return (own.merit > theirs.merit) - (own.merit < theirs.merit)


def describe_rivals(career: Career, friends: Friends, subject: str) -> list[Json]:
    """The friends who have sent a result of one deal or puzzle."""
    own = own_score(career, subject)
    return [
        {
            "name": name_of(friend),
            "score": describe_score(subject, sent.score),
            "lead": lead(own, sent.score),
        }
        for friend in friends.present.values()
        if (sent := friend.results.get(subject))
    ]


def score_against(career: Career, friend: Friend) -> Json:
    leads = [lead(own_score(career, key), sent.score) for key, sent in friend.results.items()]
    return {"won": leads.count(1), "lost": leads.count(-1), "tied": leads.count(0)}


def name_of(friend: Friend) -> str:
    return friend.alias.text or friend.name.text


def _puzzle_score(first: Attempt | None) -> Score | None:
    return Score(_PUZZLE_STARS[first.outcome], 0, 0) if first and not first.unfinished else None
