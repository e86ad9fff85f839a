"""A strategy beside our player, on the same deals."""

from collections import Counter
from contextlib import closing
from typing import NamedTuple

from ..parallel import cores, progress
from .arena import Match, play_all
from .referee import Ending, Outcome
from .tally import Tally

_FAULTS = {
    Ending.LOOPED: "looped",
    Ending.RAISED: "raised an error",
    Ending.ILLEGAL: "made an illegal move",
    Ending.HUNG: "hung",
    Ending.CRASHED: "crashed",
}


class Contest(NamedTuple):
    player: str
    game: str
    numbers: range
    outcomes: dict[int, Outcome]  # the strategy's
    our_wins: set[int]

    @classmethod
    def hold(
        cls, player: str, game: str, numbers: range, jobs: int | None, seconds: float
    ) -> "Contest":
        contest = cls(player, game, numbers, {}, set())
        matches = (Match(game, number, ours) for number in numbers for ours in (False, True))
        results = play_all(player, matches, jobs or cores(), seconds)
        with closing(results), progress(game, len(numbers)) as bar:
            for match, outcome in results:
                if not match.ours:
                    contest.outcomes[match.number] = outcome
                    bar.update()
                elif outcome.ending is Ending.WON:
                    contest.our_wins.add(match.number)
        return contest

    def describe(self) -> str:
        wins, numbers = self._wins(), self.numbers
        lines = [f"{self.game.capitalize()}, deals {numbers[0]:,} to {numbers[-1]:,}:"]
        for name, won, other in (
            (self.player, wins, self.our_wins),
            ("our player", self.our_wins, wins),
        ):
            lines.append(
                f"  {name} won {len(won):,}, {len(won) / len(numbers):.1%} "
                f"({self._tally(won).describe_interval()}, 95% interval), "
                f"{len(won - other):,} of them alone"
            )
        faults = self._faults()
        for ending, count in Counter(outcome.ending for outcome in faults.values()).items():
            number = next(number for number in faults if faults[number].ending is ending)
            lines += [
                f"  It {_FAULTS[ending]} in {count:,} of the games that it lost. "
                f"Deal {number}: {faults[number].why}",
                f"    {faults[number].view}",
            ]
        return "\n".join(lines)

    def as_json(self) -> dict[str, object]:
        def score(won: set[int], other: set[int]) -> dict[str, object]:
            interval = self._tally(won).interval
            return {"won": len(won), "alone": len(won - other), "interval": interval}

        faults = self._faults().items()
        return {
            "first": str(self.numbers[0]),
            "deals": len(self.numbers),
            "player": score(self._wins(), self.our_wins),
            "ours": score(self.our_wins, self._wins()),
            "faults": [{"deal": str(number), **outcome._asdict()} for number, outcome in faults],
        }

    def _wins(self) -> set[int]:
        return {number for number in self.numbers if self.outcomes[number].ending is Ending.WON}

    def _faults(self) -> dict[int, Outcome]:
        return {n: self.outcomes[n] for n in self.numbers if self.outcomes[n].ending in _FAULTS}

    def _tally(self, won: set[int]) -> Tally:
        return Tally(len(won), len(self.numbers) - len(won), 0)
