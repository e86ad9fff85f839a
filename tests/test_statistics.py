import json
from itertools import groupby

from hypothesis import given, settings
from hypothesis import strategies as st

from alaska_core.records.results import GameRecord
from alaska_core.records.tally import Tally

from .page import Page, page_on


def record(at, won, *, ms=1000, moves=90, helped=False, game="alaska", level=None):
    return GameRecord(
        at, f"id{at}", game, "2", won, moves, ms, helped, None, False, level, False, at
    )


def page_with(*records):
    page = Page()
    page.database.records.update({each.id: each.write() for each in records})
    page.start(link="?deal=2")
    return page


def test_statistics_are_derived_in_order_of_time():
    summary = page_with(
        record(5, True, ms=700, helped=True),
        record(1, True, ms=900),
        record(4, False, ms=1, moves=1),
        record(2, True, moves=80),
        record(3, True),
        record(6, False, game="yukon"),
    ).statistics()
    assert (summary["played"], summary["streak"], summary["bestStreak"]) == (5, 1, 3)
    assert summary["won"] == {"wins": 4, "ms": 700, "moves": 80}
    assert summary["unaided"] == {"wins": 3, "ms": 900, "moves": 80}
    assert [each["at"] for each in summary["recent"]] == [5, 4, 3, 2, 1]


def test_levels_count_apart_and_the_trend_compares_like_numbers_of_games():
    hard = [record(at, at > 7, ms=at * 1000, level="hard") for at in range(1, 12)]
    page = page_with(*hard, record(20, True, level="easy"), record(21, False))
    assert page.statistics()["levels"] == {
        "easy": {"played": 1, "wins": 1},
        "medium": {"played": 0, "wins": 0},
        "hard": {"played": 11, "wins": 4},
        "expert": {"played": 0, "wins": 0},
        "other": {"played": 1, "wins": 0},
    }
    assert page.statistics(level="hard")["trend"] == [
        {"played": 5, "wins": 0, "ms": None},
        {"played": 5, "wins": 4, "ms": 9500},
    ]
    assert page.statistics(level="easy")["trend"] is None


def test_an_unreadable_record_spoils_no_other():
    page = page_with(record(1, True))
    page.database.records.update(a={"id": "a"}, b={"id": "b", "version": 9})
    summary = page.statistics()
    assert (summary["played"], summary["unreadable"]) == (1, 2)


def test_a_win_and_the_statistics_read_little_however_many_results_there_are():
    page = page_with(*(record(at, at % 3 > 0) for at in range(3000)))
    page.database.values_read = 0
    page.win()
    assert (page.ask("records.win")["streak"], page.statistics()["played"]) == (3, 3001)
    assert page.database.values_read < 30


def test_a_loss_from_long_ago_can_still_be_lifted():
    page = page_on(2)
    page.play("QH-2")
    game = page.new()["left"]
    later = [record(page.now + at, True) for at in range(100)]
    page.take(json.dumps(json.loads(page.export()) | {"records": [r.write() for r in later]}))
    assert page.statistics()["played"] == 101
    page.ask("deal.resume", key=game)
    assert page.statistics()["played"] == 100


def test_a_damaged_cache_is_only_counted_again():
    page = page_with(record(1, True))
    cache = page.database.stores["meta"]["tally"]
    cache["text"] = cache["text"].replace("true", "false")
    assert page.statistics()["won"]["wins"] == 1


@settings(max_examples=30)
@given(st.lists(st.tuples(st.booleans(), st.booleans()), min_size=70, max_size=150))
def test_a_tally_kept_up_game_by_game_is_that_of_all_the_results(games):
    tally, standing = Tally(), []
    for at, (won, lifted) in enumerate(games):
        standing.append(record(at, won))
        assert tally.change(None, standing[-1])
        if lifted and not won:
            assert tally.change(standing.pop(), None)
    totals = Tally.read(tally.write(), len(standing)).book("alaska", False).totals()
    runs = [len(list(run)) * won for won, run in groupby(each.won for each in standing)] or [0]
    assert totals[:3] == (len(standing), runs[-1], max(runs))
